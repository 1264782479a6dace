"""The sequence of play: deployment, then turns, each a pass through the shuffled sequence deck."""

from dataclasses import dataclass
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.steel.names import CARDS, FIRST, SECOND, SEQUENCE_CARDS, Card
from fogline.games.steel.phases.assault import Assault
from fogline.games.steel.phases.command import GiveOrders, RollCommand
from fogline.games.steel.phases.deployment import Deploy
from fogline.games.steel.phases.events import DrawEvent
from fogline.games.steel.phases.fire import OpenFire
from fogline.games.steel.phases.rally import RallyUnits
from fogline.games.steel.phases.support import CallSupport, DrawSupport, burn_out
from fogline.games.steel.pieces import unplaced
from fogline.games.steel.rules.losses import score_the_game
from fogline.games.steel.rules.spotting import look_afresh
from fogline.games.steel.setup import Setup
from fogline.games.steel.state import Steel


def begin(setup: Setup) -> Steel:
    return Steel(
        setup=setup,
        stack=[BeginTurn(), Deploy(SECOND), Deploy(FIRST)],
        armies=[[unplaced(profile) for profile in force.profiles] for force in setup.forces],
        sequence=[1] * SEQUENCE_CARDS,
        support=[force.support_deck.copy() for force in setup.forces],
        events=setup.event_deck(),
        lost=[0, 0],
        radio_failed=[False, False],
    )


@dataclass(frozen=True)
class BeginTurn(Step):
    def run(self, state: Steel, dice: Dice) -> None:
        if state.starshell:
            burn_out(state, dice)  # first, so that the markers it leaves bear the turn that it lit
        state.turn += 1
        state.sequence, state.impacts = [1] * SEQUENCE_CARDS, ()
        if log := dice.log:
            log.tell("steel.turn.deck", f"Turn {state.turn} of {state.setup.turns}: the cards are shuffled.")
        if state.turn == 1:  # steel.setup.deploy: spotting begins
            look_afresh(state, dice)
        state.then(DrawCard())


@dataclass(frozen=True)
class DrawCard(Step):
    def run(self, state: Steel, dice: Dice) -> None:
        if 1 in state.sequence:
            drawn = dice.draw(state.sequence)
            state.sequence[drawn] = 0
            card = state.card = CARDS[drawn // 2]
            state.then(step_of(card, drawn % 2), self)
            if (log := dice.log) and card in ("fire", "assault"):  # the others announce themselves
                log.tell("steel.turn.cards", f"{state.army_name(drawn % 2)} {card} card.")
        elif state.turn < state.setup.turns:
            state.then(BeginTurn())
        else:
            score_the_game(state, dice)


def step_of(card: Card, side: int) -> Step:
    match card:
        case "move":
            return RollCommand(side)
        case "fire":
            return OpenFire(side)
        case "assault":
            return Assault(side)
        case "rally":
            return RallyUnits(side)
        case "support":
            return DrawSupport(side)
    return DrawEvent()


STEPS: Final[dict[str, type[Step]]] = {
    "deploy": Deploy,
    "begin-turn": BeginTurn,
    "draw-card": DrawCard,
    "roll-command": RollCommand,
    "give-orders": GiveOrders,
    "open-fire": OpenFire,
    "assault": Assault,
    "rally": RallyUnits,
    "draw-support": DrawSupport,
    "call-support": CallSupport,
    "draw-event": DrawEvent,
}
