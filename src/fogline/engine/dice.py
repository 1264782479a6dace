"""The one source of chance. Rules are handed their dice, so play, replays and odds run the same code."""

from collections.abc import Callable, Sequence
from random import Random, SystemRandom
from typing import Any, Final, TypeVar

from mypy_extensions import mypyc_attr

from fogline.base.errors import InvalidInput, OutOfFaces
from fogline.base.modifier import Modifier
from fogline.base.seeds import seed_from
from fogline.engine.events import Log, Roll

T = TypeVar("T")
MOST_DRAWS_RESUMED: Final = 10_000_000


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """Fair dice: repeatable with a seed, the system's randomness without one."""

    def __init__(self, seed: int | None = None) -> None:
        # Python's generator drops a seed's sign.
        self.seed = seed_from("below zero", seed) if seed is not None and seed < 0 else seed
        self.used = 0
        self.log: Log | None = None
        self._source = SystemRandom() if seed is None else Random(self.seed)
        self._random: Callable[[], float] = self._source.random

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy of seeded dice rolls what they will roll, and does not move them on."""
        if type(self) is not Dice:
            raise TypeError(f"{type(self).__name__} cannot be copied or pickled.")
        return _resumed, (self.seed, self.used, None if self.seed is None else self._source.getstate())

    def skip(self, count: int) -> None:
        """Go on from where seeded dice stood after `count` uses."""
        for _ in range(count):
            self.fraction()

    def roll(self, sides: int) -> int:
        face = self.next_face(sides)
        if self.log is not None:
            self.log.rolls.append(Roll(sides, face))
            self.log.dice.append(Roll(sides, face))
        return face

    def total(self, count: int, sides: int) -> int:
        """The sum of several dice."""
        return sum(self.roll(sides) for _ in range(count))

    def tally(self, count: int, boxes: Sequence[int]) -> list[int]:
        """How many of `count` dice land in each box. `boxes` has one box number for each face of the die."""
        landed = [0] * (max(boxes) + 1)
        for _ in range(count):
            landed[boxes[self.roll(len(boxes)) - 1]] += 1
        return landed

    def hits(self, count: int, sides: int, low: int, high: int) -> int:
        """How many of `count` dice show from `low` to `high`."""
        return self.tally(count, [0 if low <= face <= high else 1 for face in range(1, sides + 1)])[0]

    def draw(self, counts: Sequence[int]) -> int:
        """The index of one card from a deck that holds `counts[i]` cards of kind i."""
        # Compiled, a plain loop over a list is several times as fast as `sum` over any sequence.
        held: list[int] = counts if isinstance(counts, list) else list(counts)
        cards = 0
        for copies in held:
            cards += copies
        place = self.next_card(cards)
        if self.log is not None:
            self.log.rolls.append(Roll(cards, place))
        kind = 0
        while place > held[kind]:
            place -= held[kind]
            kind += 1
        return kind

    def modifier(self, amount: int, reason: str, rule: str) -> int:
        """Returns `amount`, and notes why it applies."""
        if amount and self.log is not None:
            self.log.modifiers.append(Modifier(amount, reason, rule))
        return amount

    def next_face(self, sides: int) -> int:
        self.used += 1
        return int(self._random() * sides) + 1

    def next_card(self, cards: int) -> int:
        return self.next_face(cards)

    # For bots and guesses. Rules never call these: they are not logged, and have no exact odds.

    def fraction(self) -> float:
        self.used += 1
        return self._random()

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def weighted(self, weights: Sequence[float]) -> int:
        """An index, chosen in proportion to its weight."""
        left = self.fraction() * sum(weights)
        chosen = 0
        for index, weight in enumerate(weights):
            if weight > 0:
                chosen = index
                left -= weight
                if left < 0:
                    break
        return chosen


def _resumed(seed: int | None, used: int, position: Any) -> Dice:
    dice = Dice(seed)
    dice.used = used
    if position is not None:
        dice._source.setstate(position)
    return dice


class ScriptedDice(Dice):
    """Shows the given faces in order, for replays and tests. A draw takes a face too."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__(0)
        self.faces = list(faces)

    def __reduce__(self) -> tuple[Any, ...]:
        return (ScriptedDice, (self.faces,)) if type(self) is ScriptedDice else super().__reduce__()

    def next_face(self, sides: int) -> int:
        if not self.faces or not 1 <= self.faces[0] <= sides:
            raise OutOfFaces(sides)
        return self.faces.pop(0)


class TypedDice(ScriptedDice):
    """Real dice: people give the faces, and `deck` draws the cards.

    When the faces run out it stops with OutOfFaces. The caller asks for one more and runs the move again
    on a clone, passing on `cards` so that the same cards are drawn.
    """

    def __init__(self, faces: Sequence[int], deck: Dice, cards: list[int]) -> None:
        super().__init__(faces)
        self.deck = deck
        self.cards = cards
        self.drawn = 0

    def refuse_spare_faces(self) -> None:
        if self.faces:
            raise InvalidInput(f"Too many dice were given: the rules leave {len(self.faces)} of them unused.")

    def next_face(self, sides: int) -> int:
        if self.faces and not 1 <= self.faces[0] <= sides:
            raise InvalidInput(f"A die of {sides} sides cannot show {self.faces[0]}.")
        return super().next_face(sides)

    def next_card(self, cards: int) -> int:
        if self.drawn == len(self.cards):
            self.cards.append(self.deck.next_card(cards))
        self.drawn += 1
        return min(self.cards[self.drawn - 1], cards)
