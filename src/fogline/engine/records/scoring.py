"""Where a seat's points came from."""

from collections.abc import Iterable

from fogline.base.modifier import Modifier
from fogline.engine.events import Gain
from fogline.engine.state import State

UNEXPLAINED = "Other points"


def score_sheet(seen: State, gains: Iterable[Gain], seat: int) -> list[Modifier]:
    """Lines that add up to the seat's score: the state's own, or else the log's gains by their source."""
    lines = seen.score_reasons(seat)
    if lines is None:
        totals: dict[str, Modifier] = {}
        for gain in gains:
            if gain.seat == seat:
                before = totals.get(gain.source, Modifier(0, gain.source, gain.rule))
                totals[gain.source] = Modifier(before.amount + gain.points, gain.source, before.rule)
        lines = [line for line in totals.values() if line.amount]
    # A record from before events had gains leaves a remainder.
    rest = seen.scores()[seat] - sum(line.amount for line in lines)
    return [*lines, Modifier(rest, UNEXPLAINED, "")] if rest else lines
