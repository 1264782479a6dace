"""What caused each large swing of the chances: a roll, a decision, or a secret coming out."""

from itertools import pairwise
from math import log2, sqrt
from statistics import fmean, stdev

from fogline.engine.match import Match
from fogline.engine.records.history import EVERYTHING
from fogline.engine.view import View
from fogline.review.estimates import Estimator, Start
from fogline.review.findings import Cause, Chance, Swing
from fogline.review.moments import Moment
from fogline.review.rolls import rolls_in

LARGE_SWING = 0.2
MOST_SWINGS = 5
LEAST_SHARE = 0.3  # of a swing, for one move to be named as its cause
FEWEST_WORLDS = 4
FORESEEN_SHARE = 0.5  # of a move's effect that its maker could have known, for it to count as his decision


def explain_swings(
    match: Match, moments: list[Moment], points: list[Chance], estimator: Estimator, seconds: float
) -> list[Swing]:
    first = match.seats[0]
    steps = [(abs(end.chances[first] - start.chances[first]), start, end) for start, end in pairwise(points)]
    large = [step for step in sorted(steps, key=lambda step: -step[0]) if step[0] >= LARGE_SWING][
        :MOST_SWINGS
    ]
    found = []
    weight = sum(size**2 for size, _, _ in large)  # the largest gets most of the time
    for size, start, end in large:
        if stretch := [moment for moment in moments if start.move <= moment.made < end.move]:
            found.append(_Trace(match, stretch, estimator, seconds * size**2 / weight).swing(start, end))
    return sorted(found, key=lambda swing: swing.move)


def _is_clear(shares: list[float]) -> bool:
    """Bisection ends at some move even in pure noise, so that move is measured again in new worlds."""
    if len(shares) < FEWEST_WORLDS:
        return False
    return fmean(shares) >= max(LEAST_SHARE, 2 * stdev(shares) / sqrt(len(shares)))


class _Trace:
    def __init__(self, match: Match, stretch: list[Moment], estimator: Estimator, seconds: float) -> None:
        self.match, self.stretch, self.estimator = match, stretch, estimator
        self.seconds = seconds / (log2(len(stretch)) + 4)  # for each estimate

    def swing(self, start: Chance, end: Chance) -> Swing:
        seats = self.match.seats
        change = end.chances[seats[0]] - start.chances[seats[0]]
        gainer, way = seats[change < 0], -1 if change < 0 else 1
        moment = self._steepest(way)
        cause, by = self._cause(moment, change), seats[moment.before.to_act]
        text = View(self.match.terms, by, moment.before.seen_by(moment.before.to_act)).move(moment.move).text
        if cause == "roll" and (rolls := list(rolls_in(self.estimator.game, moment))):
            event = max(rolls, key=lambda roll: way * roll.swing(self.estimator.dice)).event
            by, text = event.roller or by, event.text
        elif cause == "roll":
            text = f"The draw after this move: {text}"
        made = end.move if cause == "unclear" else moment.made + 1
        line, chances = (
            self.match.history.lines_after(EVERYTHING, made),
            (start.chances[gainer], end.chances[gainer]),
        )
        return Swing(made, line, moment.before.heading(), gainer, *chances, cause, by, text)

    def _after(self, moment: Moment, since: int) -> Start:
        between = (each for each in self.stretch if since <= each.made <= moment.made)
        return Start(
            moment.after, passed=sum(each.after.period() != each.before.period() for each in between)
        )

    def _steepest(self, way: int) -> Moment:
        """Bisects the moves, keeping the half in which the chances went further that way."""
        moments = self.stretch
        if self.estimator.is_learned:  # quick enough to ask about every move
            states = [Start(state) for moment in moments for state in (moment.before, moment.after)]
            chances = self.estimator.chances(states, self.seconds)
            changes = [
                way * (after - before) for before, after in zip(chances[::2], chances[1::2], strict=True)
            ]
            return moments[changes.index(max(changes))]
        while len(moments) > 1:
            half, since = len(moments) // 2, moments[0].made
            starts = [
                Start(moments[0].before),
                self._after(moments[half - 1], since),
                self._after(moments[-1], since),
            ]
            start, middle, end = self.estimator.chances(starts, self.seconds)
            moments = moments[:half] if way * (middle - start) > way * (end - middle) else moments[half:]
        return moments[0]

    def _cause(self, moment: Moment, change: float) -> Cause:
        """A move's effect is that of choosing it over the scripted bot's, plus that of its dice."""
        before, move = moment.before, moment.move
        starts = [Start(before), Start(before, move), self._after(moment, moment.made)]
        rounds = self.estimator.rounds(starts, 2 * self.seconds)
        shares = [(rolled - usual) / change for usual, _, rolled in rounds]
        if not (shares if self.estimator.is_learned else _is_clear(shares)):
            return "unclear"
        usual, chosen, rolled = (fmean(sample) for sample in zip(*rounds, strict=True))
        if moment.rolls and abs(rolled - chosen) >= abs(chosen - usual):
            return "roll"
        if not self.match.terms.game.has_secrets:
            return "decision"
        blind = [Start(before, guessed=True), Start(before, move, guessed=True)]
        usual_blind, chosen_blind = self.estimator.chances(blind, 2 * self.seconds)
        effect, foreseen = chosen - usual, chosen_blind - usual_blind
        return "decision" if effect and foreseen / effect >= FORESEEN_SHARE else "secret"
