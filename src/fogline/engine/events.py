"""What happened in a move, and who may know it."""

from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

from msgspec import Struct

from fogline.base.modifier import Modifier


class Roll(Struct, frozen=True):
    sides: int
    face: int


class Cue(Struct, frozen=True, omit_defaults=True):
    """How the page stages an event. `actor` and `target` are names among a scene's `spots`.

    All who are told the event get its cue, so it must name no piece that is hidden from them.
    """

    actor: str = ""
    target: str = ""
    title: str = ""  # who acts on whom: "Marines fire at Amarar"
    needs: str = ""  # "17+ disorders, 19+ also removes a base"
    effect: str = ""  # a word or two to put on the target: "Pinned"
    hits: tuple[int, ...] = ()  # the faces that count, for the page to light
    cards: tuple[str, ...] = ()  # the cards turned up or played, where cards stand for dice
    routine: bool = False  # its dice need no staging
    afterwards: bool = False  # it is staged on the board as the move left it, and not as the move found it
    again: tuple[
        int, ...
    ] = ()  # the places, from 0, of those of the event's dice that are a hit rolled again


ROUTINE: Final = Cue(routine=True)


class Gain(Struct, frozen=True):
    """Points that a seat scores in an event. The amounts of its `reasons` add up to them."""

    seat: int
    points: int
    source: str  # the line of the final score sheet that it counts towards: "Interceptions"
    rule: str
    reasons: tuple[Modifier, ...]


class Event(Struct, frozen=True, omit_defaults=True):
    """One line of the log. `procedure`, `inputs` and `outcome` are only ever shown in a record."""

    rule: str
    text: str
    seen_by: tuple[str, ...]
    heading: str = ""
    modifiers: tuple[Modifier, ...] = ()
    dice: tuple[Roll, ...] = ()
    procedure: str | None = None
    inputs: dict[str, Any] | None = None
    outcome: dict[str, Any] | None = None
    cue: Cue | None = None
    gains: tuple[Gain, ...] = ()
    roller: str | None = None  # whose roll or turned card it tells
    echo: bool = False  # it tells one seat what another event tells the other, so the whole log leaves it out


class Call(NamedTuple):
    """A procedure that has run and that an event may report."""

    name: str
    rule: str
    inputs: dict[str, Any]
    outcome: Any
    modifiers: tuple[Modifier, ...]
    dice: tuple[Roll, ...]
    rolls: range  # its places among the move's dice and draws


class Log:
    """Collects one move's rolls and events. Rules find it on the dice, and find None there in search."""

    def __init__(self, seats: Sequence[str] = ("", ""), heading: Callable[[], str] = str) -> None:
        self.seats = tuple(seats)
        self.heading = heading
        self.events: list[Event] = []
        self.rolls: list[Roll] = []  # dice and draws alike, for replays
        self.dice: list[Roll] = []  # dice alone, for people
        self.modifiers: list[Modifier] = []
        self.calls: list[Call] = []
        self.reports: dict[int, Event] = {}  # the first event that told each call, by the call's place

    def tell(
        self,
        rule: str,
        text: str,
        *,
        only: int | None = None,
        dice: int = 0,
        modifiers: Sequence[Modifier] = (),
        cue: Cue | None = None,
        gains: Sequence[Gain] = (),
        echo: bool = False,
    ) -> None:
        """Tell everyone, or `only` one seat. `dice` is how many of the latest dice to show with it."""
        shown = tuple(self.dice[len(self.dice) - dice :])
        self.events.append(
            Event(
                rule,
                text,
                self._audience(only),
                self.heading(),
                tuple(modifiers),
                shown,
                cue=cue,
                gains=tuple(gains),
                echo=echo,
            )
        )

    def report(
        self,
        outcome: object,
        text: str,
        *,
        roller: int | None = None,
        rule: str | None = None,
        only: int | None = None,
        unseen_inputs: dict[str, Any] | None = None,
        cue: Cue | None = None,
        gains: Sequence[Gain] = (),
    ) -> None:
        """Tell a procedure's outcome with its dice and modifiers. `unseen_inputs` join its inputs.

        `roller` is the seat whose luck it was: the one that its calculation's `merit` favours.
        """
        call = self.call_of(outcome)
        self.events.append(
            Event(
                rule or call.rule,
                text,
                self._audience(only),
                self.heading(),
                call.modifiers,
                call.dice,
                call.name,
                call.inputs | (unseen_inputs or {}),
                call.outcome._asdict(),
                cue,
                tuple(gains),
                None if roller is None else self.seats[roller],
            )
        )
        place = next(place for place, each in enumerate(self.calls) if each is call)
        self.reports.setdefault(place, self.events[-1])

    def call_of(self, outcome: object) -> Call:
        """The run of a procedure that gave this very outcome."""
        return [call for call in self.calls if call.outcome is outcome][-1]

    def _audience(self, only: int | None) -> tuple[str, ...]:
        return self.seats if only is None else (self.seats[only],)
