"""The weather is drawn at dusk, and may change before the bombers move."""

from dataclasses import dataclass

from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Step
from fogline.games.duel.phases.planning import (
    Replot,
)
from fogline.games.duel.rules.weather import COMPASS
from fogline.games.duel.state import Duel


def draw_card(state: Duel, dice: Dice) -> int:
    deck = list(state.deck) if any(state.deck) else [1] * len(state.deck)
    card = dice.draw(deck)
    deck[card] = 0
    state.deck = tuple(deck)
    return card


@dataclass(frozen=True)
class DrawWeather(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        state.card = draw_card(state, dice)
        if log := dice.log:
            weather = state.weather()
            change = f" It changes in turn {weather.changes_on}." if state.setup.rules.weather_change else ""
            log.tell(
                "duel.weather.deck",
                f"The weather: {weather.in_words()}.{change}",
                cue=Cue(title="Tonight's weather"),
            )


@dataclass(frozen=True)
class ChangeWeather(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        rules = state.setup.rules
        if not rules.weather_change or state.turn != state.weather().changes_on or not state.raid_goes_on():
            return
        state.new_wind = state.setup.weather[draw_card(state, dice)].wind
        if log := dice.log:
            words = (
                f"The wind now blows towards the {COMPASS[state.new_wind]}, and the weather drifts two hexes."
            )
            log.tell("duel.advanced.weather-change", words, cue=Cue(title="The weather changes"))
        if rules.replot_after_weather:
            flying = [number for number, bomber in enumerate(state.bombers) if not bomber.finished]
            state.then(Replot(tuple(flying), after_strike=False))
