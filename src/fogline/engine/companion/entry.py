"""Real dice and cards, as people tap them in.

The rules ask for one die at a time. To ask for a handful at once, they are run ahead on made-up faces, and
whatever every such run would roll next is asked for together.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from msgspec import Struct

from fogline.base.errors import InvalidInput, OutOfFaces
from fogline.base.words import listed
from fogline.engine.dice import Dice

MOST_MADE_UP = 200  # some rolls go on for as long as they tie
RANDOM_RUNS = 3


class Die(Struct, frozen=True, omit_defaults=True):
    sides: int
    labels: tuple[str, ...] = ()  # of a turned card: what each face stands for
    purpose: str = ""  # of a turned card: what to read on it


class Wanted(Struct):
    """What to roll next."""

    dice: list[Die]
    instruction: str  # "Roll 5 d20. 17+ disorders."
    whose: str = ""
    what: str = ""


class FacesWanted(OutOfFaces):
    def __init__(self, wanted: Wanted) -> None:
        super().__init__(wanted.dice[0].sides)
        self.wanted = wanted

    def __reduce__(self) -> tuple[Any, ...]:
        return FacesWanted, (self.wanted,)


class Entered(Dice):
    """Shows the given faces. After them it shows those that `make_up` gives, or else raises OutOfFaces."""

    def __init__(
        self, faces: Sequence[int], make_up: Callable[[int], int] | None = None, cards: Sequence[int] = ()
    ) -> None:
        super().__init__()
        self.faces, self.make_up, self.cards = [*faces], make_up, [*cards]
        self.shown: list[tuple[Die, int]] = []
        self.ahead: list[Die] = []  # asked for after the given faces

    def read(self, die: Die) -> int:
        if self.faces:
            if not 1 <= self.faces[0] <= die.sides:
                raise InvalidInput(f"A die of {die.sides} sides cannot show {self.faces[0]}.")
            self.shown.append((die, self.faces.pop(0)))
            return self.shown[-1][1]
        if self.make_up is None or len(self.ahead) == MOST_MADE_UP:
            raise OutOfFaces(die.sides)
        self.ahead.append(die)
        return self.make_up(die.sides)

    def next_face(self, sides: int) -> int:
        return self.read(Die(sides))

    def next_card(self, cards: int) -> int:
        return min(self.cards.pop(0), cards) if self.cards else int(self.fraction() * cards) + 1


def ways_to_make_up() -> Iterator[Callable[[int], int]]:
    yield from (lambda sides: 1, lambda sides: sides)
    yield from (Dice(seed).roll for seed in range(RANDOM_RUNS))


def shared_start(runs: Sequence[Sequence[Die]]) -> list[Die]:
    return [dice[0] for dice in takewhile(lambda dice: len({*dice}) == 1, zip(*runs, strict=False))]


def next_dice(run: Callable[[Entered], object], faces: Sequence[int]) -> list[Die]:
    """What is sure to be rolled after these faces. Cards that are read in different ways are kept apart."""
    runs = [Entered(faces, make_up) for make_up in ways_to_make_up()]
    for dice in runs:
        with suppress(OutOfFaces):
            run(dice)
    ahead = shared_start([dice.ahead for dice in runs])
    return [*takewhile(lambda die: die.labels == ahead[0].labels, ahead)]


def instruction_for(dice: Sequence[Die], needs: str) -> str:
    needs = needs and f" {needs[0].upper()}{needs[1:].rstrip('.')}."
    if dice[0].labels:
        cards = "a card" if len(dice) == 1 else f"{len(dice)} cards"
        return f"Turn up {cards} for {dice[0].purpose}.{needs}"
    counts = Counter(die.sides for die in dice)
    handfuls = [f"{count if count > 1 else 'a'} d{sides}" for sides, count in counts.items()]
    return f"Roll {listed(handfuls)}.{needs}"
