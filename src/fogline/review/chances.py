"""Each side's chance of winning over time, with every secret open."""

from contextlib import suppress
from statistics import fmean

from fogline.bots.budget import Budget, Spent
from fogline.bots.rollouts import Rollouts, World
from fogline.engine.dice import Dice
from fogline.engine.game import SearchHints
from fogline.engine.match import Match
from fogline.engine.records.history import EVERYTHING
from fogline.review.findings import Chance
from fogline.review.moments import Moment

MOST_POINTS = 60
MOST_ROLLOUTS_A_POINT = 200


def chances(match: Match, moments: list[Moment], budget: Budget, dice: Dice) -> list[Chance]:
    """A point for each period of play, and one for the end."""
    game = match.terms.game
    turns = [moment for moment in moments if moment.after.period() != moment.before.period()]
    points = [(moment.made, moment.before) for moment in moments[:1]]
    points += [(moment.made + 1, moment.after) for moment in turns[:: len(turns) // MOST_POINTS + 1]]
    points = [(made, state) for made, state in points if not state.over]
    samples: list[list[float]] = [[] for _ in points]
    rollouts = Rollouts(game, 0, SearchHints(max(hints.foresight for hints in game.search_hints)), budget)
    with suppress(Spent):
        for _ in range(MOST_ROLLOUTS_A_POINT):
            for (_, state), sample in zip(points, samples, strict=True):
                sample.append(rollouts.worth(World(state, dice), []))
    points.append((len(match.history.steps), match.state))
    found = []
    for (made, state), sample in zip(points, [*samples, []], strict=True):
        first = round(fmean(sample or [game.value(state, 0)]), 3)
        shares = dict(zip(match.seats, (first, round(1 - first, 3)), strict=True))
        heading = "The end" if state.over else state.heading()
        found.append(Chance(made, match.history.lines_after(EVERYTHING, made), heading, shares))
    return found
