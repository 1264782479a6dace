"""The review of a finished game: the chances over time, the luck, and the decisions that cost most."""

import time
from collections.abc import Callable

from fogline.base.errors import InvalidInput
from fogline.bots.budget import Budget
from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.review.chances import chances
from fogline.review.decisions import Inquiry, decisions_in
from fogline.review.findings import Review
from fogline.review.luck import luck
from fogline.review.moments import moments

USUAL_SECONDS = 10
SHARE_FOR_CHANCES = 0.2
LONGEST_STRETCH = 3


def patient_clock() -> Callable[[], float]:
    """Counts CPU time, so that a busy machine finds as much, but never runs too far behind the wall's."""
    cpu, wall = time.process_time(), time.perf_counter()
    return lambda: max(time.process_time() - cpu, (time.perf_counter() - wall) / LONGEST_STRETCH)


def review(
    match: Match,
    seconds: float = USUAL_SECONDS,
    seed: int = 0,
    clock: Callable[[], float] | None = None,
) -> Review:
    """`seconds` is for the search. The luck account is exact, and takes what it takes."""
    if not match.over:
        raise InvalidInput("Only a finished game can be reviewed, since a review opens both sides' secrets.")
    game, walked, dice = match.terms.game, list(moments(match)), Dice(seed)
    account = luck(match, walked, dice)
    clock = clock or patient_clock()
    over_time = chances(match, walked, Budget(0, seconds * SHARE_FOR_CHANCES, clock), dice)
    decisions = decisions_in(walked)
    inquiry = Inquiry(match, decisions, Budget(0, seconds * (1 - SHARE_FOR_CHANCES), clock), dice)
    turning_points = inquiry.turning_points()
    return Review(
        game=game.id,
        title=f"{game.title}: {match.terms.scenario.title}",
        titles=dict(zip(match.seats, game.side_titles, strict=True)),
        winner=match.winner,
        verdict=match.view().prompt,
        chances=over_time,
        luck=account,
        turning_points=turning_points,
        decisions=len(decisions),
        decisions_examined=len(inquiry.examined),
    )
