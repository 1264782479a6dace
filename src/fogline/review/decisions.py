"""The decisions that cost most. Each is replayed in worlds guessed from its maker's view, with fresh dice.

Many doubts are raised and most are dropped. The few that remain are measured again in new worlds, since
the first figures of any that were picked for their size are too large.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from math import inf, sqrt
from statistics import fmean, stdev

from fogline.bots.budget import Budget, Spent
from fogline.bots.plans import other_move
from fogline.bots.rollouts import Rollouts
from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.engine.view import View
from fogline.review.findings import Option, TurningPoint
from fogline.review.moments import Moment

MOST_NAMED = 3
FINALISTS = 5
STANDARD_ERRORS = 3.0
SMALLEST_LOSS = 0.03
FEWEST_WORLDS = 12
MOST_WORLDS = 400
MOST_ALTERNATIVES = 6
# The shares of the budget at which raising doubts, and then sifting them, must end.
RAISING, SIFTING = 0.35, 0.6


class Decision:
    """All that is known of one: the view, the move, and the moves that followed before any news came."""

    def __init__(self, moment: Moment, sequel: list[int]) -> None:
        self.made, self.seat = moment.made, moment.before.to_act
        self.seen = moment.before.seen_by(self.seat)
        self.move, self.sequel = moment.move, sequel
        self.tried: set[int] = set()

    def is_played_as(self, move: int) -> bool:
        return self.move in (move, self.seen.asking().spelled_out(self.seen, move))


class Doubt:
    """Would `better` have been better? The player has the benefit of both his own sequel and the script's."""

    def __init__(self, decision: Decision, better: int) -> None:
        self.decision, self.better = decision, better
        self.losses: list[list[float]] = [[]]

    def start_afresh(self) -> None:
        self.losses = [[], []] if self.decision.sequel else [[]]

    def weigh(self, rollouts: Rollouts, dice: Dice) -> None:
        decision = self.decision
        world, plans = (
            rollouts.world(decision.seen, dice),
            [[decision.move, *decision.sequel], [decision.move]],
        )
        ideal = rollouts.worth(world, [self.better])
        worths = [rollouts.worth(world, plan) for plan in plans[: len(self.losses)]]
        for losses, worth in zip(self.losses, worths, strict=True):
            losses.append(ideal - worth)

    @property
    def worlds(self) -> int:
        return len(self.losses[0])

    @property
    def loss(self) -> float:
        return min(map(fmean, self.losses)) if self.worlds else 0.0

    @property
    def error(self) -> float:
        return max(map(stdev, self.losses)) / sqrt(self.worlds) if self.worlds > 1 else inf

    @property
    def promise(self) -> float:
        return self.loss * self.worlds / (self.worlds + 3)

    def is_clear(self) -> bool:
        return self.worlds >= FEWEST_WORLDS and self.loss >= max(SMALLEST_LOSS, STANDARD_ERRORS * self.error)


def decisions_in(moments: list[Moment]) -> list[Decision]:
    sequels: list[list[int]] = [[]]
    for following, moment in pairwise(reversed(moments)):
        before, seat = moment.before, moment.before.to_act
        goes_on = following.made == moment.made + 1 and following.before.to_act == seat and not moment.rolls
        blind = goes_on and not before.asking().discloses(before.seen_by(seat), moment.move)
        sequels.append([following.move, *sequels[-1]] if blind else [])
    pairs = zip(moments, reversed(sequels), strict=False)
    return [Decision(moment, sequel) for moment, sequel in pairs if len(moment.before.legal()) > 1]


class Inquiry:
    def __init__(self, match: Match, decisions: list[Decision], budget: Budget, dice: Dice) -> None:
        self.match, self.decisions, self.budget, self.dice = match, decisions, budget, dice
        self.game = match.terms.game
        self.examined: set[int] = set()

    def turning_points(self) -> list[TurningPoint]:
        finalists: list[Doubt] = []
        with suppress(Spent):
            finalists = self._sift(self._raise_doubts())
            self._measure(finalists)
        clear = sorted(filter(Doubt.is_clear, finalists), key=lambda doubt: -doubt.loss)
        return [self._told(doubt) for doubt in clear[:MOST_NAMED]]

    def _weigh(self, doubt: Doubt) -> None:
        seat, seen = doubt.decision.seat, doubt.decision.seen
        doubt.weigh(Rollouts(self.game, seat, self.game.hints_for(seen), self.budget), self.dice)

    def _alternatives(self) -> Iterator[Doubt]:
        """First the script's move wherever it differs, then other moves. The order is shuffled."""
        decisions = sorted(self.decisions, key=lambda _: self.dice.fraction())
        for attempt in range(MOST_ALTERNATIVES):
            for decision in decisions:
                seen = decision.seen
                move = (
                    other_move(seen, decision.move, self.dice)
                    if attempt
                    else self.game.tactics(seen, self.dice)
                )
                if move not in decision.tried and not decision.is_played_as(move):
                    decision.tried.add(move)
                    yield Doubt(decision, move)

    def _raise_doubts(self) -> list[Doubt]:
        doubts = []
        for doubt in self._alternatives():
            if self.budget.share_used() > RAISING:
                break
            self._weigh(doubt)
            self.examined.add(doubt.decision.made)
            doubts.append(doubt)
        return doubts

    def _sift(self, doubts: list[Doubt]) -> list[Doubt]:
        """Each pass gives the most promising more worlds. One doubt is kept for each seat and heading."""
        kept = len(doubts)
        while doubts and self.budget.share_used() < SIFTING and doubts[0].worlds < MOST_WORLDS:
            kept = max(3 * FINALISTS, kept * 2 // 3)
            doubts.sort(key=lambda doubt: -doubt.promise)
            for doubt in doubts[:kept]:
                if self.budget.share_used() < SIFTING:
                    self._weigh(doubt)
        best: dict[tuple[int, object], Doubt] = {}
        for doubt in sorted(doubts, key=lambda doubt: -doubt.promise):
            best.setdefault((doubt.decision.seat, doubt.decision.seen.period()), doubt)
        finalists = list(best.values())[:FINALISTS]
        for doubt in finalists:
            doubt.start_afresh()
        return finalists

    def _measure(self, finalists: list[Doubt]) -> None:
        for worlds in range(MOST_WORLDS):
            for doubt in finalists:
                if worlds < FEWEST_WORLDS // 2 or doubt.loss + doubt.error >= SMALLEST_LOSS:
                    self._weigh(doubt)

    def _told(self, doubt: Doubt) -> TurningPoint:
        decision, seat = doubt.decision, self.match.seats[doubt.decision.seat]
        view = View(self.match.terms, seat, decision.seen)
        played, better = view.move(decision.move), view.move(doubt.better)
        return TurningPoint(
            move=decision.made,
            line=self.match.history.lines_after(decision.seat, decision.made),
            heading=decision.seen.heading(),
            seat=seat,
            played=Option(played.code, played.text),
            better=Option(better.code, better.text),
            loss=round(doubt.loss, 3),
            error=round(doubt.error, 3),
            worlds=doubt.worlds,
        )
