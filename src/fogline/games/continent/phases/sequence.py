"""The sequence of play, with the file of each phase.

Set-up               deployment.py
Initiative           this file
1. Rally             rally.py
2. Late arrivals     arrivals.py
3. Retirement moves  retirement.py
4. Movement          activation.py, and march_or_charge.py once a unit has rolled
5. Shooting          shooting.py
6. Close combat      close_combat.py
7. Morale tests      morale.py
8. Victory check     this file
"""

from dataclasses import dataclass
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Step
from fogline.games.continent.names import ATTACKER, DEFENDER, SEATS
from fogline.games.continent.phases.activation import ALTERNATE, Activate, Alternate
from fogline.games.continent.phases.arrivals import Enter, LateArrivals, RollToArrive
from fogline.games.continent.phases.close_combat import CloseCombat
from fogline.games.continent.phases.deployment import Deploy, DeployFixed
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.phases.morale import MoraleTests, posts_of
from fogline.games.continent.phases.rally import AllotChiefDice, RallyByChief, RallyUnits
from fogline.games.continent.phases.retirement import Retirements
from fogline.games.continent.phases.shooting import Aim, Volleys
from fogline.games.continent.procedures import initiative
from fogline.games.continent.rules.scoring import WINNING_LEAD, has_got_away
from fogline.games.continent.setup import Setup
from fogline.games.continent.state import Continent


def begin(setup: Setup) -> Continent:
    state = Continent(setup=setup, units=[unit.clone() for unit in setup.army])
    state.then(DeployFixed(), Deploy(DEFENDER), Deploy(ATTACKER), Turn())
    return state


@dataclass(frozen=True)
class VictoryCheck(Step):
    def run(self, state: Continent, dice: Dice) -> None:
        broken = [side for side in (DEFENDER, ATTACKER) if state.is_broken(side)]
        exited = has_got_away(state.baggage(DEFENDER)) or has_got_away(state.baggage(ATTACKER))
        if len(broken) == 1:
            state.finish(1 - broken[0])
        elif broken or exited or state.turn == state.setup.turns:
            defender, attacker = state.scores()
            lead = defender - attacker
            state.finish(None if abs(lead) < WINNING_LEAD else DEFENDER if lead > 0 else ATTACKER)
        else:
            state.then(Turn())
            return
        if log := dice.log:
            log.tell(
                "continent.victory.break" if len(broken) == 1 else "continent.victory.points", state.verdict()
            )


def _sequence(first: int, immediate_fall_back: bool) -> list[Step]:
    """continent.turn.sequence: one turn's steps, when `first` is Side 1."""
    return [
        RallyUnits(),
        RallyByChief(first),
        RallyByChief(1 - first),
        LateArrivals(),
        Retirements(),
        ALTERNATE[first],
        Aim(first),
        Aim(1 - first),
        Volleys(),
        CloseCombat(),
        *([Retirements()] if immediate_fall_back else []),
        MoraleTests(),
        VictoryCheck(),
    ]


SEQUENCES: Final = [[_sequence(first, False), _sequence(first, True)] for first in (DEFENDER, ATTACKER)]


@dataclass(frozen=True)
class Turn(Step):
    def run(self, state: Continent, dice: Dice) -> None:
        state.turn += 1
        state.staying = ()
        for unit in state.units:
            unit.began_hidden, unit.posts, unit.tests_ignored = unit.is_hidden(), posts_of(state, unit), 0
            unit.activated = unit.moved = False
        if state.turn == 1 or not state.setup.options.fixed_initiative:
            _roll_for_initiative(state, dice)
        state.then(*SEQUENCES[state.side_one][int(state.setup.options.immediate_fall_back)])


def _roll_for_initiative(state: Continent, dice: Dice) -> None:
    outcome = initiative(dice)
    while outcome.result == "tie":
        outcome = initiative(dice)
    state.side_one = SEATS.index(outcome.result)
    if log := dice.log:
        higher = max([roll.face for roll in log.call_of(outcome).dice])
        cue = Cue(title=f"Turn {state.turn}: who moves first?", hits=(higher,))
        log.report(
            outcome, f"{state.setup.titles[state.side_one]} won the initiative.", roller=DEFENDER, cue=cue
        )


STEPS: Final[dict[str, type[Step]]] = {
    "deploy-fixed": DeployFixed,
    "deploy": Deploy,
    "turn": Turn,
    "rally-units": RallyUnits,
    "rally-by-chief": RallyByChief,
    "allot-chief-dice": AllotChiefDice,
    "late-arrivals": LateArrivals,
    "roll-to-arrive": RollToArrive,
    "enter": Enter,
    "retirements": Retirements,
    "alternate": Alternate,
    "activate": Activate,
    "move": Move,
    "aim": Aim,
    "volleys": Volleys,
    "close-combat": CloseCombat,
    "morale-tests": MoraleTests,
    "victory-check": VictoryCheck,
}
