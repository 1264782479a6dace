"""What a game tells the companion, and taking one step with it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec import Struct

from fogline.base.errors import InvalidInput, unknown
from fogline.engine.companion.briefing import Briefing
from fogline.engine.companion.case import Case, Paused, Progress, lifetimes
from fogline.engine.companion.sitting import Offer, Piece, Sitting, Step
from fogline.engine.odds.calculation import Calculation
from fogline.engine.values import Setting, Values, read_values


class Deed(NamedTuple):
    title: str
    run: Callable[[Case], object]


class Phase(Struct):
    title: str
    text: str  # what the players do in it
    rule: str
    deeds: tuple[str, ...] = ()


class Status(Struct):
    """A piece at a glance."""

    about: str
    flags: list[str]  # its markers, damage and counters
    is_out: bool = False
    owes: list[Offer] = []  # tests that it has yet to take


@dataclass(frozen=True)
class Forces:
    noun: str  # for one piece
    traits: tuple[Setting, ...]  # those in the group "rare" are folded away
    templates: Callable[[], Mapping[str, Values]]  # common pieces, by name
    status: Callable[[Piece, Sitting, Any], Status]  # the last is the options
    # The other traits that must change with the one that is named.
    suit: Callable[[Piece, str], Values] = lambda piece, changed: {}


@dataclass(frozen=True)
class Companion:
    briefings: Mapping[str, Briefing] = field(default_factory=dict)  # by procedure
    phases: tuple[Phase, ...] = ()
    deeds: Mapping[str, Deed] = field(default_factory=dict)
    forces: Forces | None = None
    muster: Callable[[Any, Sitting], None] | None = None  # fills a new sitting from a game's `setup`
    standing: Callable[[Sitting, Any], str] | None = None  # how the game stands, in a few words
    sides_that_score: int = 0  # counted from the first
    settings: tuple[str, ...] = ()  # options, besides the house rules, that the deeds follow
    uses_cards: bool = False  # where other games use dice

    def briefing(self, procedure: str) -> Briefing:
        return self.briefings.get(procedure) or Briefing()

    def unfold(self, sitting: Sitting) -> None:
        """Checks every piece, gives it all its traits, and drops the marks that have run out."""
        for piece in sitting.pieces:
            try:
                piece.values = read_values("trait", self._traits, piece.values)
            except InvalidInput as error:
                raise InvalidInput(f"{piece.name}: {error}") from None
            piece.marks = {
                key: piece.marks[key] for key in lifetimes(sitting).values() if piece.marks.get(key)
            }

    def fold(self, sitting: Sitting) -> None:
        """Leaves out the defaults, so that a large army still makes a small request."""
        for piece in sitting.pieces:
            piece.values = {t.name: piece[t.name] for t in self._traits if piece[t.name] != t.default}
            piece.marks = {key: marks for key, marks in piece.marks.items() if marks}

    def take(self, sitting: Sitting, step: Step, options: Any) -> tuple[Sitting, Progress]:
        """The sitting changes only if the step is final and needs nothing more."""
        if step.deed not in self.deeds:
            raise unknown("step", step.deed, self.deeds)
        case = Case(after := deepcopy(sitting), step, options, self.briefing)
        phases = [number for number, phase in enumerate(self.phases) if step.deed in phase.deeds]
        if phases and after.phase not in phases and step.replaces is None:
            after.phase = phases[0]
        try:
            with suppress(Paused):
                self.deeds[step.deed].run(case)
                case.progress.is_complete = not case.progress.complaint
        except InvalidInput as error:
            case.progress.complaint = str(error)
        return (after if step.is_final and case.progress.is_complete else sitting), case.progress

    @property
    def _traits(self) -> Sequence[Setting]:
        return self.forces.traits if self.forces else ()


def plain(calculation: Calculation) -> Deed:
    """A procedure that involves no piece."""
    return Deed(calculation.title, lambda case: case.roll(calculation, case.inputs(calculation)))
