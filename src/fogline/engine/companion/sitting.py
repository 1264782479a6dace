"""What the companion remembers of a game at a real table. The page keeps it, and sends it with each step."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from fogline.engine.values import Values

LONGEST_WORDS = 80
Words = Annotated[str, Meta(max_length=LONGEST_WORDS)]
Side = Annotated[int, Meta(ge=0, le=1)]
Points = Annotated[int, Meta(ge=-999, le=999)]
MOST_PIECES = 200
MOST_LINES = 400


class Piece(Struct):
    """A unit or an aircraft. Its values are those of its game's `traits`."""

    id: Words
    side: Side
    name: Words
    values: Values = {}
    marks: dict[str, Values] = {}  # what the rules note of it, by how long that lasts

    def __getitem__(self, trait: str) -> Any:
        return self.values[trait]

    def __setitem__(self, trait: str, value: Any) -> None:
        self.values[trait] = value


class ScoreLine(Struct):
    title: Words
    points: tuple[Points, Points]
    turn: int
    deed: Words = ""  # with `given`, what it was worked out from
    given: Values = {}


class Sitting(Struct):
    sides: tuple[Words, Words]
    turn: Annotated[int, Meta(ge=1, le=999)] = 1
    phase: Annotated[int, Meta(ge=0, le=99)] = 0
    options: Values = {}  # its house rules
    conditions: Values = {}  # what lasts from one step to the next, such as the moon, by its label
    pieces: Annotated[list[Piece], Meta(max_length=MOST_PIECES)] = []
    lines: Annotated[list[ScoreLine], Meta(max_length=MOST_LINES)] = []

    def totals(self) -> tuple[int, int]:
        return sum(line.points[0] for line in self.lines), sum(line.points[1] for line in self.lines)


class Step(Struct, forbid_unknown_fields=True):
    """One thing that the players are doing, as far as they have got with it."""

    deed: Words
    picks: Annotated[list[Words], Meta(max_length=4)] = []
    given: Values = {}
    # None leaves the rolling to the companion.
    faces: Annotated[list[int], Meta(max_length=1000)] | None = []
    is_final: bool = False  # otherwise it is only shown, and the sitting stays as it was
    replaces: Annotated[int, Meta(ge=0)] | None = None  # a line of the score, which it works out again


class Offer(Struct):
    """A step that may well come next."""

    label: str
    deed: str
    picks: list[str] = []
    given: Values = {}
