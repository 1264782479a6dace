"""What happened in a move, and who may know it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from fogline.base.modifier import Modifier


class Roll(Struct, frozen=True):
    sides: int
    face: int


class Event(Struct, frozen=True, omit_defaults=True):
    """One line of the log. The last three fields are only ever shown in a record."""

    rule: str
    text: str
    seen_by: tuple[str, ...]
    heading: str = ""
    modifiers: tuple[Modifier, ...] = ()
    dice: tuple[Roll, ...] = ()
    procedure: str | None = None
    inputs: dict[str, Any] | None = None
    outcome: dict[str, Any] | None = None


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

    def tell(
        self,
        rule: str,
        text: str,
        *,
        only: int | None = None,
        dice: int = 0,
        modifiers: Sequence[Modifier] = (),
    ) -> None:
        """Tell everyone, or `only` one seat. `dice` is how many of the latest dice to show with it."""
        shown = tuple(self.dice[len(self.dice) - dice :])
        self.events.append(Event(rule, text, self._audience(only), self.heading(), tuple(modifiers), shown))

    def report(
        self,
        outcome: object,
        text: str,
        *,
        rule: str | None = None,
        only: int | None = None,
        unseen_inputs: dict[str, Any] | None = None,
    ) -> None:
        """Tell a procedure's outcome with its dice and modifiers. `unseen_inputs` join its inputs."""
        call = next(call for call in reversed(self.calls) if call.outcome is outcome)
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
            )
        )

    def _audience(self, only: int | None) -> tuple[str, ...]:
        return self.seats if only is None else (self.seats[only],)
