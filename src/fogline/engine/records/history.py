"""What has happened in a match: its moves, each audience's log, and enough positions to go back."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from fogline.base.errors import FoglineError, InvalidInput
from fogline.engine.events import Event
from fogline.engine.records.record import Happened, Played
from fogline.engine.state import State
from fogline.engine.view import Line

SPECTATOR = 2  # audiences 0 and 1 are the seats
EVERYTHING = 3  # for a finished game
MOVES_BETWEEN_POSITIONS = 40


class StandIn(Struct):
    """A run of moves that were made for a seat, when its log had `line` lines."""

    line: int
    by: str
    moves: int


class History:
    def __init__(self, seats: tuple[str, str], opening: Happened) -> None:
        self.seats = seats
        self.opening = opening
        self.steps: list[Played] = []
        # By the number of moves made. A stored position is decoded only when it is needed.
        self.positions: dict[int, State | Callable[[], State]] = {}
        self.lines: tuple[list[Line], ...] = ([], [], [], [])
        self._moves_at_line: tuple[list[int], ...] = ([], [], [], [])
        self._tell(opening.events)

    def copy(self) -> "History":
        """Steps, lines and stored positions never change, so the copy shares them."""
        other = History(self.seats, self.opening)
        other.steps, other.positions = self.steps.copy(), self.positions.copy()
        other.lines = tuple(lines.copy() for lines in self.lines)
        other._moves_at_line = tuple(moves.copy() for moves in self._moves_at_line)
        return other

    def append(self, played: Played) -> None:
        self.steps.append(played)
        if played.events:
            self._tell(played.events)

    def keep_position(self, state: State, seat_changed: bool) -> None:
        if seat_changed or len(self.steps) - next(reversed(self.positions)) >= MOVES_BETWEEN_POSITIONS:
            self.positions[len(self.steps)] = state.clone()

    def truncate(self, moves: int) -> None:
        del self.steps[moves:]
        while self.positions and next(reversed(self.positions)) > moves:
            self.positions.popitem()
        for lines, moves_at_line in zip(self.lines, self._moves_at_line, strict=True):
            kept = bisect_right(moves_at_line, moves)
            del lines[kept:], moves_at_line[kept:]

    def position(self, moves: int) -> State:
        stored = self.positions[moves]
        return stored.clone() if isinstance(stored, State) else stored()

    def state_after(self, moves: int) -> State | None:
        """The state after that many moves, or None if today's rules no longer lead there."""
        start = self.position_before(moves)
        state = self.position(start)
        try:
            for played in self.steps[start:moves]:
                played.replay(state)
        except FoglineError:
            return None
        return state

    def position_before(self, moves: int) -> int:
        return next(after for after in reversed(self.positions) if after <= moves)

    def moves_at(self, audience: int, lines: int) -> int:
        """How many moves had been made when this audience had been told that many lines."""
        if not 0 <= lines <= len(self.lines[audience]):
            raise InvalidInput(f"The log has {len(self.lines[audience])} lines, so there is no line {lines}.")
        return self._moves_at_line[audience][lines - 1] if lines else 0

    def lines_after(self, audience: int, moves: int) -> int:
        """How many lines this audience had been told after that many moves."""
        return bisect_right(self._moves_at_line[audience], moves)

    def stand_ins(self, seat: int) -> list[StandIn]:
        found, made = [], 0
        for (mover, by), run in groupby(self.steps, attrgetter("seat", "by")):
            moves = len(list(run))
            if by and mover == self.seats[seat]:
                found.append(StandIn(self.lines_after(seat, made), by, moves))
            made += moves
        return found

    def _tell(self, events: Sequence[Event]) -> None:
        for audience, lines in enumerate(self.lines):
            told = [event for event in events if self._may_know(audience, event)]
            for event in told:
                last = event is told[-1]
                lines.append(
                    Line(
                        event.rule,
                        event.text,
                        event.heading,
                        last,
                        event.modifiers,
                        event.dice,
                        event.cue,
                        event.gains,
                    )
                )
                self._moves_at_line[audience].append(len(self.steps))

    def _may_know(self, audience: int, event: Event) -> bool:
        if audience == SPECTATOR:
            return len(event.seen_by) == len(self.seats)
        return not event.echo if audience == EVERYTHING else self.seats[audience] in event.seen_by
