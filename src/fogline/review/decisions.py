"""The decisions that cost most. Each is replayed in determinizations of its maker's view, with fresh dice.

Many alternatives are tried and most are dropped. The few that remain are measured again in new worlds,
because estimates that were picked for being large are too large (selection bias).
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from math import inf, sqrt
from statistics import fmean, stdev

from fogline.bots.budget import Budget, Spent
from fogline.bots.lookahead import Looker
from fogline.bots.openings.book import informed_hints
from fogline.bots.plans import other_move
from fogline.bots.rollouts import Rollouts
from fogline.engine.dice import Dice
from fogline.engine.game import SearchHints
from fogline.engine.match import Match
from fogline.engine.state import State
from fogline.engine.view import View
from fogline.review.findings import NamedMove, TurningPoint
from fogline.review.moments import Moment

FINALISTS = 5
STANDARD_ERRORS = 3.0
SMALLEST_LOSS = 0.03
FEWEST_WORLDS = 12
MOST_WORLDS = 400
MOST_ALTERNATIVES = 6
QUICK_LOOKS = 3  # moves compared by value, where each has many ways to be finished
# The shares of the budget at which screening the alternatives, and then sifting them, must end.
SCREENING, SIFTING = 0.35, 0.6


class Decision:
    """A move with its maker's view. Its `sequel` is his next moves, made before he learnt anything new."""

    def __init__(self, moment: Moment, sequel: list[int]) -> None:
        self.made, self.seat = moment.made, moment.before.to_act
        self.seen = moment.before.seen_by(self.seat)
        self.move, self.sequel = moment.move, sequel
        self.tried: set[int] = set()
        self.hints: SearchHints | None = None  # made once, if it is ever weighed

    def is_played_as(self, move: int) -> bool:
        return self.move in (move, self.seen.asking().spelled_out(self.seen, move))


class Alternative:
    """A move that might have been `better` than the one played, and how much was lost by not making it.

    The played move is valued twice: followed by the player's own next moves, and followed by the scripted
    bot's. The smaller loss counts, so a move is blamed only if neither way of going on redeems it.
    """

    def __init__(self, decision: Decision, better: int) -> None:
        self.decision, self.better = decision, better
        self.losses: list[list[float]] = [[]]
        self.sequel = 0  # how many of the player's next moves share the blame

    def with_sequel(self) -> "Alternative":
        """Against the played move and its sequel together, as when every unit was left idle."""
        whole = Alternative(self.decision, self.better)
        whole.losses, whole.sequel = self.losses[:1], len(self.decision.sequel)
        return whole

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
        finalists: list[Alternative] = []
        with suppress(Spent):
            finalists = self._sift(self._screen())
            self._measure(finalists)
        clear = [each for each in finalists if each.is_clear()]
        if not clear:  # but not a whole set-up, since no one secret choice is the right one
            runs = [each.with_sequel() for each in finalists if not each.decision.seen.is_setting_up()]
            clear = [each for each in runs if each.is_clear()]
        return [self._told(alternative) for alternative in sorted(clear, key=lambda each: -each.loss)]

    def _weigh(self, alternative: Alternative, periods: int = 0) -> None:
        decision = alternative.decision
        if decision.hints is None:
            decision.hints = informed_hints(self.game, decision.seen)
        rollouts = Rollouts(self.game, decision.seat, decision.hints, self.budget)
        rollouts.periods = periods or rollouts.periods
        alternative.weigh(rollouts, self.dice)

    def _alternatives(self) -> Iterator[Alternative]:
        """First the bots' own move wherever it differs, then other moves. The order is shuffled."""
        decisions = sorted(self.decisions, key=lambda _: self.dice.fraction())
        for attempt in range(MOST_ALTERNATIVES):
            for decision in decisions:
                seen = decision.seen
                move = other_move(seen, decision.move, self.dice) if attempt else self._advice(seen)
                if move not in decision.tried and not decision.is_played_as(move):
                    decision.tried.add(move)
                    yield Alternative(decision, move)

    def _advice(self, seen: State) -> int:
        hints, usual = self.game.hints_for(seen), self.game.tactics(seen, self.dice)
        if not (hints.lookahead and (moves := hints.lookahead.candidates(seen, True))):
            return usual
        budget = Budget(
            len(moves) if hints.lookahead.is_under_way(seen) else QUICK_LOOKS, 0, self.budget.clock
        )
        looker = Looker(hints.lookahead, Rollouts(self.game, seen.to_act, hints, budget), self.dice)
        return looker.ranked(seen, moves, usual)[0].move

    def _screen(self) -> list[Alternative]:
        alternatives = []
        for alternative in self._alternatives():
            if self.budget.share_used() > SCREENING:
                break
            self._weigh(alternative)
            self.examined.add(alternative.decision.made)
            alternatives.append(alternative)
        return alternatives

    def _sift(self, alternatives: list[Alternative]) -> list[Alternative]:
        """Each pass gives the most promising more worlds. One is kept for each seat and period."""
        kept = len(alternatives)
        while alternatives and self.budget.share_used() < SIFTING and alternatives[0].worlds < MOST_WORLDS:
            kept = max(3 * FINALISTS, kept * 2 // 3)
            alternatives.sort(key=lambda alternative: -alternative.promise)
            for alternative in alternatives[:kept]:
                if self.budget.share_used() < SIFTING:
                    self._weigh(alternative)
        best: dict[tuple[int, object], Alternative] = {}
        for alternative in sorted(alternatives, key=lambda alternative: -alternative.promise):
            best.setdefault((alternative.decision.seat, alternative.decision.seen.period()), alternative)
        finalists = list(best.values())[:FINALISTS]
        for alternative in finalists:
            alternative.start_afresh()
        return finalists

    def _measure(self, finalists: list[Alternative]) -> None:
        """With the longest rollouts that the game asks for, since short ones share the value's errors."""
        periods = max(max(hints.foresight, hints.farthest) for hints in self.game.search_hints)
        for worlds in range(MOST_WORLDS):
            for alternative in finalists:
                whole = alternative.with_sequel()
                if worlds < FEWEST_WORLDS // 2 or whole.loss + whole.error >= SMALLEST_LOSS:
                    self._weigh(alternative, periods)

    def _told(self, alternative: Alternative) -> TurningPoint:
        decision, seat = alternative.decision, self.match.seats[alternative.decision.seat]
        view = View(self.match.terms, seat, decision.seen)
        played, better = view.move(decision.move), view.move(alternative.better)
        return TurningPoint(
            move=decision.made,
            line=self.match.history.lines_after(decision.seat, decision.made),
            heading=decision.seen.heading(),
            seat=seat,
            played=NamedMove(played.code, played.text),
            better=NamedMove(better.code, better.text),
            loss=round(alternative.loss, 3),
            error=round(alternative.error, 3),
            worlds=alternative.worlds,
            sequel=alternative.sequel,
        )
