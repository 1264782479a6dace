"""What a review finds. `move` counts the moves made, and `line` the lines told in the whole log."""

from typing import Literal

from msgspec import Struct

Cause = Literal["roll", "decision", "secret", "unclear"]


class Chance(Struct):
    """Each seat's estimated chance of winning at one point, a draw counting half."""

    move: int
    line: int
    heading: str
    chances: dict[str, float]


class Entry(Struct):
    """A line of the luck account: all of one procedure's rolls that were `seat`'s. More is better for it."""

    procedure: str
    title: str
    measure: str
    seat: str | None  # None for a roll that is nobody's
    rolls: int
    rolled: float
    expected: float
    expected_exactly: str
    full_deck: bool  # cards are held against the full standard deck, whatever was left of it
    deviation: float  # the standard deviation of `rolled`


class LuckyRoll(Struct):
    """One roll. `odds` is the exact chance of a result at least that far out; `swing` is an estimate."""

    move: int
    line: int
    heading: str
    text: str
    seat: str  # whom it helped
    measure: str
    rolled: float
    expected: float
    odds: str
    swing: float
    roller: str


class Luck(Struct):
    account: list[Entry]
    strokes: list[LuckyRoll]  # each seat's luckiest rolls, which are the other's least lucky


class Swing(Struct):
    """A large change in the chances, with the one move that did most of it, unless that is unclear."""

    move: int
    line: int
    heading: str
    seat: str  # who gained
    before: float
    after: float
    cause: Cause
    by: str  # whose roll or move it was
    text: str


class NamedMove(Struct):
    code: str
    text: str


class TurningPoint(Struct):
    move: int
    line: int  # of that seat's own log
    heading: str
    seat: str
    played: NamedMove
    better: NamedMove
    loss: float  # in the chance of winning
    error: float  # the standard error of the loss
    worlds: int
    sequel: int = 0  # how many of the next moves share the blame, where no one move bears it


class Review(Struct):
    game: str
    title: str
    titles: dict[str, str]
    winner: str | None
    verdict: str
    chances: list[Chance]
    luck: Luck
    turning_points: list[TurningPoint]
    decisions: int  # with more than one move to choose from
    decisions_examined: int
    swings: list[Swing]
    reader: str  # whose decisions come first
