"""Each side's chance of winning over time, with every secret open."""

from fogline.engine.match import Match
from fogline.engine.records.history import EVERYTHING
from fogline.review.estimates import Estimator, Start
from fogline.review.findings import Chance
from fogline.review.moments import Moment

MOST_POINTS = 60


def chances(match: Match, moments: list[Moment], estimator: Estimator, seconds: float) -> list[Chance]:
    """A point for each period of play, and one for the end."""
    turns = [moment for moment in moments if moment.after.period() != moment.before.period()]
    points = [(moment.made, moment.before) for moment in moments[:1]]
    points += [(moment.made + 1, moment.after) for moment in turns[:: len(turns) // MOST_POINTS + 1]]
    points = [(made, state) for made, state in points if not state.over]
    estimates = estimator.chances([Start(state) for _, state in points], seconds)
    points.append((len(match.history.steps), match.state))
    found = []
    for (made, state), first in zip(points, [*estimates, estimator.game.value(match.state, 0)], strict=True):
        shares = dict(zip(match.seats, (round(first, 3), round(1 - first, 3)), strict=True))
        heading = "The end" if state.over else state.heading()
        found.append(Chance(made, match.history.lines_after(EVERYTHING, made), heading, shares))
    return found
