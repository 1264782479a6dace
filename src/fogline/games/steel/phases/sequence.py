"""The sequence of play: deployment, then turns, each a pass through the shuffled sequence deck.

Deployment                      deployment.py
The turn, and its deck          this file
    Reinforcements              arrival.py
    Move card                   move_card.py
    Fire card                   fire_card.py, on attack_cards.py
    Assault card                assault_card.py, on attack_cards.py
    Rally card                  rally_card.py
    Support card                support_card.py
    Random event card           event_card.py
Victory                         rules/losses.py
"""

from dataclasses import dataclass
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Step
from fogline.games.steel.names import FIRST, SECOND, SEQUENCE_CARDS, Card, card_at
from fogline.games.steel.phases.arrival import AnnounceArrivals, Arrive
from fogline.games.steel.phases.assault_card import Assault
from fogline.games.steel.phases.deployment import Deploy
from fogline.games.steel.phases.event_card import DrawEvent
from fogline.games.steel.phases.fire_card import OpenFire
from fogline.games.steel.phases.move_card import GiveOrders, RollCommand
from fogline.games.steel.phases.rally_card import RallyUnits
from fogline.games.steel.phases.support_card import CallSupport, DrawSupport, burn_out
from fogline.games.steel.pieces import at_the_outset
from fogline.games.steel.rules.losses import score_the_game
from fogline.games.steel.rules.sightings import look_afresh
from fogline.games.steel.setup import Setup
from fogline.games.steel.state import Steel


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


@dataclass(frozen=True)
class BeginTurn(Step):
    def run(self, state: Steel, dice: Dice) -> None:
        if state.starshell:
            burn_out(state, dice)  # first, so that the markers it leaves bear the turn that it lit
        state.turn += 1
        state.sequence, state.impacts = [1] * SEQUENCE_CARDS, ()
        if log := dice.log:
            words = f"Turn {state.turn} of {state.setup.turns}: the cards are shuffled."
            cue = Cue(title="The last turn") if state.turn == state.setup.turns else None
            log.tell("steel.turn.deck", words, cue=cue)
        if state.turn == 1:  # steel.setup.deploy: spotting begins
            look_afresh(state, dice)
        state.then(DrawCard())
        for side in (SECOND, FIRST):  # the last to be stacked comes first
            if state.turn in state.setup.forces[side].arrivals:
                state.then(AnnounceArrivals(side))


@dataclass(frozen=True)
class DrawCard(Step):
    def run(self, state: Steel, dice: Dice) -> None:
        if 1 in state.sequence:
            drawn = dice.draw(state.sequence)
            state.sequence[drawn] = 0
            card, side = card_at(drawn)
            state.card = card
            state.then(step_of(card, side), self)
            if (log := dice.log) and card in ("fire", "assault"):  # the others announce themselves
                log.tell("steel.turn.cards", f"{state.army_name(side)} {card} card.")
        elif state.turn < state.setup.turns:
            state.then(BeginTurn())
        else:
            score_the_game(state, dice)


def begin(setup: Setup) -> Steel:
    return Steel(
        setup=setup,
        stack=[BeginTurn(), Deploy(SECOND), Deploy(FIRST)],
        armies=[[at_the_outset(profile) for profile in force.profiles] for force in setup.forces],
        sequence=[1] * SEQUENCE_CARDS,
        support=[force.support_deck.copy() for force in setup.forces],
        events=setup.event_deck(),
        lost=[0, 0],
        radio_failed=[False, False],
    )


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
    "announce-arrivals": AnnounceArrivals,
    "arrive": Arrive,
}
