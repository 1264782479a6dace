"""The rest of duel.bomber.step: what befalls a bomber in the hex that it has entered, up to its landing."""

from dataclasses import dataclass
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.duel.names import UNCHOSEN
from fogline.games.duel.phases.medals import CancelInterception, EarnMedals, Suppress, may_cancel
from fogline.games.duel.phases.planning import Replot
from fogline.games.duel.phases.window import wilde_sau_attacks
from fogline.games.duel.rules import tolls
from fogline.games.duel.rules.bomber_combat import bomb_target, fire_flak, intercept, show_roles
from fogline.games.duel.state import Duel


@dataclass(frozen=True)
class MeetSquadrons(Step):
    number: int

    def run(self, state: Duel, dice: Dice) -> None:
        if not state.airborne_at(state.bombers[self.number].hex):
            return
        show_roles(state, dice)
        if may_cancel(state, self.number):
            state.then(CancelInterception(self.number))
        else:
            intercept(state, self.number, 0, dice)


@dataclass(frozen=True)
class RunTheGauntlet(Step):
    number: int

    def run(self, state: Duel, dice: Dice) -> None:
        wilde_sau_attacks(state, self.number, dice)
        fire_flak(state, self.number, dice)
        if state.bombers[self.number].is_striking():
            bomb_target(state, self.number, dice)


@dataclass(frozen=True)
class EndMoves(Step):
    def run(self, state: Duel, dice: Dice) -> None:
        for number, bomber in enumerate(state.bombers):
            if bomber.moved and bomber.is_on_last_card():
                land(state, number, dice)
            elif bomber.is_striking() and state.setup.rules.replot_after_target:
                state.then(Replot((number,), after_strike=True))


def land(state: Duel, number: int, dice: Dice) -> None:
    bomber, title = state.bombers[number], state.bomber_title(number)
    bomber.finished = True
    if bomber.plan.home == UNCHOSEN:
        if log := dice.log:
            log.tell("duel.blitz.spoof", "The Spoof Raid has done its work, and leaves play.")
        return
    if log := dice.log:
        log.tell(
            "duel.route.shape", f"{title} lands on airfield {state.setup.airfield_names[bomber.plan.home]}."
        )
    if state.weather().fog[bomber.hex]:
        state.pay(dice, tolls.FOGGY_LANDING, title, bomber.hex)


EARN_MEDALS: Final = EarnMedals()
END_MOVES: Final = EndMoves()
RESOLUTION: Final[list[list[Step]]] = [[Suppress(n), MeetSquadrons(n), RunTheGauntlet(n)] for n in range(2)]
