"""Says which real dice a match's move needs next: whose, what for, and how many."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from fogline.base.errors import OutOfFaces
from fogline.engine.companion.entry import (
    Die,
    Entered,
    Wanted,
    instruction_for,
    shared_start,
    ways_to_make_up,
)
from fogline.engine.events import Call, Cue, Event, Log
from fogline.engine.match import Match


class _Run(Entered):
    """Notes where in its move's log the first made-up die falls."""

    def __init__(self, faces: Sequence[int], make_up: Callable[[int], int], cards: Sequence[int]) -> None:
        super().__init__(faces, make_up, cards)
        self.first: tuple[Log, int] | None = None

    def next_face(self, sides: int) -> int:
        if not self.faces and self.first is None and self.log:
            self.first = self.log, len(self.log.rolls)
        return super().next_face(sides)

    def first_roll(self) -> tuple[list[Die], Call | None, Event | None]:
        """The dice up to the end of that die's procedure, with its call and event if the run got so far."""
        log, place = self.first or (Log(), 0)
        for number, call in enumerate(log.calls):
            if place in call.rolls:
                return self.ahead[: call.rolls.stop - place], call, log.reports.get(number)
        return self.ahead, None, None


def wanted_for(match: Match, moves: Sequence[str], faces: Sequence[int], cards: Sequence[int]) -> Wanted:
    """For a gesture that has run out of faces. It changes nothing, and tells only what all runs agree on."""
    runs = [_Run(faces, make_up, cards) for make_up in ways_to_make_up()]
    for run in runs:
        with suppress(OutOfFaces):
            Match.from_state(match.terms, match.state, run).play_gesture(moves)
    rolls = [run.first_roll() for run in runs]
    dice = shared_start([ahead for ahead, _, _ in rolls])
    events = [event for _, _, event in rolls if event]
    cues = [event.cue if event.cue and match.to_act in event.seen_by else Cue() for event in events]
    titles = {each.procedure.name: each.title for each in match.terms.game.calculations}
    what = _agreed([cue.title for cue in cues]) or _agreed([titles.get(c.name, "") for _, c, _ in rolls if c])
    roller = _agreed([event.roller or "" for event in events])
    briefing = match.terms.game.companion.briefing(_agreed([call.name for _, call, _ in rolls if call]))
    needs = _agreed([cue.needs for cue in cues])
    if briefing.is_for_both_sides:
        roller, needs = "", briefing.needs(next(call.inputs for _, call, _ in rolls if call))
    whose = match.view().title_of(roller) if roller else "Both sides" * briefing.is_for_both_sides
    return Wanted(dice, instruction_for(dice, needs), whose, what)


def _agreed(texts: Sequence[str]) -> str:
    return texts[0] if len({*texts}) == 1 else ""
