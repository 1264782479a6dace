"""Replays a record under today's rules."""

from fogline.base.errors import FoglineError
from fogline.engine.events import Event
from fogline.engine.match import Match
from fogline.engine.records.record import Happened, Played, recorded_dice


def first_difference(stored: Match) -> str | None:
    """Where today's rules first disagree with the record, or None. Wording may differ; results may not."""
    history = stored.history
    where = "The opening"
    try:
        again = Match.start(stored.terms, recorded_dice(history.opening.rolls))
        if difference := _difference(history.opening, again.history.opening):
            return f"{where}: {difference}"
        for number, played in enumerate(history.steps, 1):
            where = f"Move {number} ({played.seat}: {played.move})"
            if again.to_act != played.seat:
                return f"{where}: today it is not this seat's move."
            again.play_gesture([played.move], dice=recorded_dice(played.rolls))
            if difference := _difference(played, again.history.steps[-1]):
                return f"{where}: {difference}"
            if number in history.positions and again.state != history.position(number):
                return f"{where}: the position after it differs from the stored one."
        if stored.resigned:
            again.resign(stored.resigned)
    except FoglineError as error:
        return f"{where}: {error}"
    return None if again.state == stored.state else "The last position differs from the stored one."


def _difference(stored: Happened | Played, today: Happened | Played) -> str | None:
    if stored.rolls != today.rolls:
        return "today it rolls other dice."
    for then, now in zip(stored.events, today.events, strict=False):
        if not _agree(then, now):
            return f"the record has {_told(then)}, and today's rules give {_told(now)}."
    if len(stored.events) != len(today.events):
        return f"the record has {len(stored.events)} events, and today's rules give {len(today.events)}."
    return None


def _agree(then: Event, now: Event) -> bool:
    """A roll that was stored before it became a procedure has no outcome to compare."""
    same_result = not then.procedure or (then.procedure, then.outcome) == (now.procedure, now.outcome)
    return same_result and (then.rule, then.seen_by) == (now.rule, now.seen_by)


def _told(event: Event) -> str:
    return f"{event.text!r} ({event.outcome or event.rule})"
