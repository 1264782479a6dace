"""The review of a finished game: the chances over time, the luck, and the decisions that cost most."""

import time
from collections.abc import Callable

from msgspec.structs import replace

from fogline.base.errors import InvalidInput
from fogline.base.seeds import seed_from
from fogline.bots.budget import Budget
from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.review.chances import chances
from fogline.review.decisions import Inquiry, decisions_in
from fogline.review.estimates import Estimator
from fogline.review.findings import Review
from fogline.review.luck import luck
from fogline.review.moments import moments
from fogline.review.swings import explain_swings

USUAL_SECONDS = 10
SHARE_FOR_CHANCES = 0.2
SHARE_FOR_SWINGS = 0.2
READERS_SHARE = 0.75  # of what is left for the decisions
MOST_OWN_DECISIONS, MOST_OTHER_DECISIONS = 3, 2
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
    reader: str | None = None,
) -> Review:
    """`seconds` is for the search. The luck account is exact, and takes what it takes.

    The decisions of the `reader`, or else of the loser, get most of the search and come first.
    """
    own = _loser(match) if reader is None else match.terms.game.seat_number(reader)
    found = _examine(match, seconds, seed, clock or patient_clock(), own, READERS_SHARE)
    return _as_read_by(found, match.seats[own])


def review_for_all(
    match: Match, seconds: float, clock: Callable[[], float], favoured: str | None
) -> dict[str | None, Review]:
    """One search, told to each seat and to a spectator. It is shared evenly unless a seat is `favoured`."""
    first = match.seats.index(favoured) if favoured else _loser(match)
    found = _examine(match, seconds, 0, clock, first, READERS_SHARE if favoured else 0.5)
    return {reader: _as_read_by(found, reader or match.seats[first]) for reader in (*match.seats, None)}


def _loser(match: Match) -> int:
    return int(match.winner == match.seats[0])


def _as_read_by(found: Review, reader: str) -> Review:
    own = [point for point in found.turning_points if point.seat == reader][:MOST_OWN_DECISIONS]
    other = [point for point in found.turning_points if point.seat != reader][:MOST_OTHER_DECISIONS]
    return replace(found, turning_points=own + other, reader=reader)


def _examine(
    match: Match, seconds: float, seed: int, clock: Callable[[], float], own: int, own_share: float
) -> Review:
    if not match.over:
        raise InvalidInput("Only a finished game can be reviewed, since a review opens both sides' secrets.")
    game, walked, dice = match.terms.game, list(moments(match)), Dice(seed_from("review", seed))
    account = luck(match, walked, dice)
    estimator, whole = Estimator(game, clock, dice), Budget(0, seconds, clock)
    over_time = chances(match, walked, estimator, seconds * SHARE_FOR_CHANCES)
    explained = explain_swings(match, walked, over_time, estimator, seconds * SHARE_FOR_SWINGS)
    decisions, turning_points, examined = decisions_in(walked), [], 0
    for seat, share in ((own, own_share), (1 - own, 1)):
        budget = Budget(0, share * max(seconds - whole.seconds_used(), seconds / 10), clock)
        inquiry = Inquiry(match, [each for each in decisions if each.seat == seat], budget, dice)
        turning_points += inquiry.turning_points()
        examined += len(inquiry.examined)
    view = match.view()
    return Review(
        game=game.id,
        title=f"{game.title}: {match.terms.scenario.title}",
        titles={seat: view.title_of(seat) for seat in match.seats},
        winner=match.winner,
        verdict=view.prompt,
        chances=over_time,
        luck=account,
        turning_points=turning_points,
        decisions=len(decisions),
        decisions_examined=examined,
        swings=explained,
        reader=match.seats[own],
    )
