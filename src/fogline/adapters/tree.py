"""A game as a tree in which every die and every draw is a node, and each seat remembers what it was told."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, Self

import msgspec

from fogline.base.errors import IllegalMove
from fogline.engine.dice import Dice
from fogline.engine.events import Log
from fogline.engine.game import Terms
from fogline.engine.records.history import History
from fogline.engine.records.record import Happened
from fogline.engine.registry import PackedTerms
from fogline.engine.state import State


class Undecided(Exception):
    """The rules want one more roll or draw. `weights` has the number of ways to each of its outcomes."""

    def __init__(self, weights: Sequence[int]) -> None:
        self.weights = tuple(weights)


class ChosenDice(Dice):
    """Gives chosen outcomes in order: a die's face less one, or the kind of card drawn."""

    def __init__(self, outcomes: Sequence[int]) -> None:
        super().__init__()
        self.left = list(reversed(outcomes))

    def next_face(self, sides: int) -> int:
        return self.draw([1] * sides) + 1

    def draw(self, counts: Sequence[int]) -> int:
        if not self.left:
            raise Undecided(counts)
        return self.left.pop()


@dataclass(eq=False, repr=False, slots=True)
class Node:
    """A point of the tree. It never changes, so copies share it.

    While a move waits for its dice the node is a chance node, and `state` is still the one before that move.
    """

    terms: Terms
    state: State | None  # None until the opening's dice have fallen
    parent: "Node | None" = None  # where the latest move was chosen; None in the opening
    move: int = 0
    outcomes: tuple[int, ...] = ()  # of that move's dice so far
    weights: tuple[int, ...] = ()  # of the next outcome, at a chance node
    memories: dict[int, bytes] = field(default_factory=dict)  # by seat, worked out when first asked for

    @classmethod
    def root(cls, terms: Terms) -> "Node":
        return cls(terms, None)._resolve()

    @classmethod
    def at(cls, terms: Terms, state: State) -> "Node":
        """A position without a past: each seat knows its view of it, and remembers nothing else."""
        return cls(terms, state, memories={0: b"", 1: b""})

    def child(self, action: int) -> "Node":
        """The node after a legal move or, at a chance node, after a possible outcome."""
        if not self.weights:
            return Node(self.terms, self.state, self, action)._resolve()
        if not (0 <= action < len(self.weights) and self.weights[action]):
            raise IllegalMove(f"Chance has no outcome {action} now.")
        return Node(self.terms, self.state, self.parent, self.move, (*self.outcomes, action))._resolve()

    def resampled(self, seat: int, dice: Dice) -> "Node":
        """A node that this seat cannot tell from this one. The other seat's memory is secret, so it goes."""
        if self.state is None or self.weights:
            raise IllegalMove("A chance node cannot be resampled: let its dice fall first.")
        twin = Node.at(self.terms, self.state.seen_by(seat).guess(dice))
        twin.memories[seat] = self.memory(seat)
        return twin

    def memory(self, seat: int) -> bytes:
        """A digest of the seat's past, in order: its own moves, the lines it was told, each view it had."""
        unread: list[Node] = []
        node: Node | None = self
        while node is not None and seat not in node.memories:
            unread.append(node)
            node = node.parent
        memory = b"" if node is None else node.memories[seat]
        for node in reversed(unread):
            # A move that tells the seat nothing leaves no trace, or it could count the other's secret moves.
            if news := node._news(seat):
                memory = blake2b(memory + msgspec.json.encode(news), digest_size=16).digest()
            node.memories[seat] = memory
        return memory

    def stored(self, seat: int | None = None) -> Any:
        """The state as plain data: the whole of it, or a seat's view."""
        if self.state is None:
            return None
        return self.terms.game.codec.encode(self.state if seat is None else self.state.seen_by(seat))

    def _run(self, log: Log | None = None) -> State:
        dice = ChosenDice(self.outcomes)
        dice.log = log
        if self.parent is None or self.parent.state is None:
            return self.terms.start(dice)
        state = self.parent.state.clone()
        if log is not None:
            log.heading = state.heading
        state.apply(self.move, dice)
        return state

    def _resolve(self) -> Self:
        try:
            self.state = self._run()
        except Undecided as undecided:
            self.weights = undecided.weights
        return self

    def _news(self, seat: int) -> dict[str, object]:
        """What the latest move taught a seat. It is run again with a log, so that rollouts need none."""
        before = None if self.parent is None else self.parent.state
        news: dict[str, object] = {"move": self.move} if before and before.to_act == seat else {}
        if self.weights:
            return news
        log = Log(self.terms.game.seats)
        after = self._run(log)
        if lines := History(self.terms.game.seats, Happened((), tuple(log.events))).lines[seat]:
            news["lines"] = lines
        if before is None or before.seen_by(seat) != after.seen_by(seat):
            news["view"] = self.stored(seat)
        return news

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles as plain data, and without the past but for the seats' memories of it."""
        if self.weights and self.parent is not None:
            return _follow, (self.parent, (self.move, *self.outcomes))
        terms = PackedTerms.of(self.terms)
        if self.state is None:
            return _restore_opening, (terms, self.outcomes)
        return _restore, (terms, self.stored(), {seat: self.memory(seat) for seat in (0, 1)})


def _follow(node: Node, actions: Sequence[int]) -> Node:
    for action in actions:
        node = node.child(action)
    return node


def _restore_opening(packed: PackedTerms, outcomes: Sequence[int]) -> Node:
    return _follow(Node.root(packed.unpack()), outcomes)


def _restore(packed: PackedTerms, state: Any, memories: dict[int, bytes]) -> Node:
    terms = packed.unpack()
    return Node(terms, terms.decode(state), memories=memories)
