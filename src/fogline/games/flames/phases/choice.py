"""What every question to a player shares."""

from fogline.engine.dice import Dice
from fogline.engine.state import Ask
from fogline.games.flames.names import HIDDEN
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.state import Flames


class Choice(Ask):
    """A question about one aircraft, put to its owner.

    flames.secret.passing: `applies` may read how many cards a hand holds, but never which.
    """

    def plane(self, state: Flames) -> Plane:
        """Unless a step says otherwise, the leader whose turn it is."""
        return state.leader(state.element)

    def seat(self, state: Flames) -> int:
        return self.plane(state).side

    def phase(self, state: Flames) -> str:
        return f"flying {state.name(self.plane(state))}"

    def discloses(self, state: Flames, move: int) -> bool:
        return any(HIDDEN in plane.hand and _may_discard_unasked(state, plane) for plane in state.planes)


def _may_discard_unasked(state: Flames, plane: Plane) -> bool:
    """A mini-hand goes face up when the attack ends, and a hand when its leader is forced out of play."""
    short_of_fuel = 0 < state.last_round_of_fuel(plane) <= state.round + 1
    return plane.role != "leader" or plane.leaking or plane.fire != "none" or short_of_fuel


def discards(state: Flames, plane: Plane) -> list[int]:
    discard = state.setup.moves.discard
    return [discard.of(card.row) for card in state.held(plane)]


def discard(state: Flames, plane: Plane, move: int, rule: str, dice: Dice) -> None:
    card = state.take(plane, state.setup.moves.discard.arg(move))
    state.deck.pile[card.number] += 1
    if log := dice.log:
        log.tell(rule, f"{state.name(plane)} discards {card}.")


def card_played(state: Flames, move: int) -> Card | None:
    """The card or counter that a `play` or a `throttle` names."""
    setup = state.setup
    if move == setup.moves.throttle:
        return setup.counter
    return setup.rows[setup.moves.play.arg(move)] if setup.moves.play.has(move) else None


def card_named(state: Flames, move: int) -> str:
    """The card or counter that a move plays or discards."""
    setup = state.setup
    if move == setup.moves.throttle:
        return str(setup.counter)
    return str(setup.rows[setup.moves.table.verb_of(move).arg(move)])


def modifiers_noted(dice: Dice) -> int:
    """Marks a place in the log's modifiers, so that a line can carry those that follow."""
    log = dice.log
    return 0 if log is None else len(log.modifiers)
