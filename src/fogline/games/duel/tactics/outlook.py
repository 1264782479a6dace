"""What both sides can expect of a night from its weather alone, worked out once for each weather."""

from functools import lru_cache
from typing import Final

from fogline.games.duel.names import FLAK, SEARCHLIGHT, Moon, Sky
from fogline.games.duel.procedures import interception, strike
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.rules.weather import Weather
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.courses import Atlas, Flow, softened

# How many squadrons a bomber meets in a hex, on average: few on the coast, and it outruns some inland.
MET_AT_SEA: Final = 0.15
MET_BY_CARDS_FROM_HOME: Final = (0.4, 0.45, 1.4, 1.25, 0.9)
TOLL_OF_A_CARD: Final = 0.4
TOLL_OF_HASTE: Final = 2.2
DAWDLE: Final = 0.3  # of the squadrons' toll ashore, which is all that it minds
ROUNDS: Final = 14
FORESIGHT: Final = 2.0  # like TARGET_WHIM, but the German fears the best raids most


def bag_of_a_squadron(setup: Setup, sky: Sky, moon: Moon, radar: int) -> int:
    rules = setup.rules
    return interception(
        NO_DICE,
        sky=sky,
        moon=moon,
        radar=radar,
        squadron_value=rules.squadron_value,
        radar_value=rules.radar_value,
        searchlight_value=rules.searchlight_value,
    ).german_vp


def prize_of(setup: Setup, weather: Weather, at: int) -> int:
    value, numbers = setup.city_values[at], setup.rules.strike_numbers
    return strike(NO_DICE, value=value, sky=weather.sky[at], fog=weather.fog[at], **numbers).british_vp


def toll_of_a_gun(setup: Setup) -> float:
    """On average, over the flak and the searchlights beside it."""
    flak, lights = setup.stock[FLAK], setup.stock[SEARCHLIGHT]
    return (flak * setup.rules.flak_value + lights * setup.rules.searchlight_value) / max(1, flak + lights)


def fighter_tolls(setup: Setup, weather: Weather) -> list[float]:
    tolls = [0.0] * setup.grid.size
    for at in setup.grid.hexes:
        sky, ashore = weather.sky[at], at in setup.continent
        each = bag_of_a_squadron(setup, sky, weather.moon, int(ashore))
        met = MET_BY_CARDS_FROM_HOME[min(4, setup.cards_home[at])] if ashore else MET_AT_SEA
        openness = len(setup.grid.neighbours[at]) / 6
        tolls[at] = TOLL_OF_A_CARD + met * openness * each + (2 if sky == "storm" else 0)
    return tolls


class Outlook:
    """The German adds guns, round by round, wherever the British would now most like to fly."""

    def __init__(self, setup: Setup, weather: Weather) -> None:
        self.setup = setup
        self.fighters: list[float] = fighter_tolls(setup, weather)
        self.prizes: dict[int, float] = {at: float(prize_of(setup, weather, at)) for at in setup.targets}
        self.guns: list[float] = [0.0] * setup.grid.size  # flak and searchlights
        self.traffic: list[float] = [0.0] * setup.grid.size  # how often the bomber enters each hex
        self.threats: list[float] = [0.0] * setup.grid.size  # how often each city is its target
        for _ in range(ROUNDS):
            self._add_guns((setup.stock[FLAK] + setup.stock[SEARCHLIGHT]) / ROUNDS)
        self.wary: Atlas = self._atlas(setup.rules.baby_blitz)  # for a bomber that expects those guns
        # And for one that flies straight.
        self.direct: Atlas = Atlas(
            setup, [TOLL_OF_HASTE] * setup.grid.size, self.prizes, setup.rules.baby_blitz
        )
        # And for one that dawdles and doubles back, so that the squadrons burn their fuel.
        tolls = [DAWDLE * toll * int(at in setup.continent) for at, toll in enumerate(self.fighters)]
        self.dawdling: Atlas = Atlas(setup, tolls, self.prizes, setup.rules.baby_blitz)

    def _atlas(self, spoofs: bool) -> Atlas:
        tolls = [toll + self.guns[at] * toll_of_a_gun(self.setup) for at, toll in enumerate(self.fighters)]
        return Atlas(self.setup, tolls, self.prizes, spoofs)

    def _add_guns(self, guns: float) -> None:
        setup, atlas = self.setup, self._atlas(False)
        raids = [(city, start) for city in setup.targets for start in setup.british_airfields]
        shares = softened([atlas.worth(city, start, setup.route_cards) for city, start in raids], FORESIGHT)
        flow, uses = Flow(setup.grid.size, setup.route_cards), [0.0] * setup.grid.size
        for (city, start), share in zip(raids, shares, strict=True):
            flow.add(atlas.raids[city], start, share)
            uses[city] += share
            self.threats[city] += share / ROUNDS
        for _ in range(setup.route_cards):
            for at, chance in enumerate(flow.fly_a_card()):
                uses[at] += chance
                self.traffic[at] += chance / ROUNDS
        for place, share in enumerate(softened([uses[at] for at in setup.continent], 0.12)):
            self.guns[setup.continent[place]] += guns * share


@lru_cache(maxsize=128)
def _outlook(setup: Setup, weather: Weather) -> Outlook:
    return Outlook(setup, weather)


def outlook_in(state: Duel) -> Outlook:
    return _outlook(state.setup, state.setup.weather[state.card])
