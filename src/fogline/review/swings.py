"""What caused each large swing of the chances: a roll, a decision, or a secret coming out."""

from itertools import pairwise
from math import log2

from fogline.engine.match import Match
from fogline.engine.records.history import EVERYTHING
from fogline.engine.view import View
from fogline.review.estimates import Estimator, Start
from fogline.review.findings import Cause, Chance, Swing
from fogline.review.moments import Moment

LARGE_SWING = 0.2
MOST_SWINGS = 5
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
    for _, start, end in large:
        if stretch := [moment for moment in moments if start.move <= moment.made < end.move]:
            found.append(_Trace(match, stretch, estimator, seconds / len(large)).swing(start, end))
    return sorted(found, key=lambda swing: swing.move)


class _Trace:
    def __init__(self, match: Match, stretch: list[Moment], estimator: Estimator, seconds: float) -> None:
        self.match, self.stretch, self.estimator = match, stretch, estimator
        self.seconds = seconds / (log2(len(stretch)) + 3)  # for each estimate

    def swing(self, start: Chance, end: Chance) -> Swing:
        seats = self.match.seats
        gainer = seats[end.chances[seats[0]] < start.chances[seats[0]]]
        moment = self._steepest(1 if gainer == seats[0] else -1)
        cause, mover = self._cause(moment), seats[moment.before.to_act]
        rolls = [event for event in moment.log.events if event.dice or event.roller]
        rolls.sort(key=lambda event: not (event.cue and event.cue.effect))
        if cause == "roll" and rolls:
            by, text = rolls[0].roller or mover, rolls[0].text
        else:
            seen = moment.before.seen_by(moment.before.to_act)
            by, text = mover, View(self.match.terms, mover, seen).move(moment.move).text
        line = self.match.history.lines_after(EVERYTHING, moment.made + 1)
        chances = start.chances[gainer], end.chances[gainer]
        return Swing(moment.made + 1, line, moment.before.heading(), gainer, *chances, cause, by, text)

    def _after(self, moment: Moment, since: int) -> Start:
        between = (each for each in self.stretch if since <= each.made <= moment.made)
        return Start(
            moment.after, passed=sum(each.after.period() != each.before.period() for each in between)
        )

    def _steepest(self, way: int) -> Moment:
        """Bisects the moves, keeping the half in which the chances went further that way."""
        moments = self.stretch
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

    def _cause(self, moment: Moment) -> Cause:
        """A move's effect is that of choosing it over the scripted bot's, plus that of its dice."""
        before, move = moment.before, moment.move
        starts = [Start(before), Start(before, move), self._after(moment, moment.made)]
        usual, chosen, rolled = self.estimator.chances(starts, self.seconds)
        if moment.rolls and abs(rolled - chosen) >= abs(chosen - usual):
            return "roll"
        if not self.match.terms.game.has_secrets:
            return "decision"
        blind = [Start(before, guessed=True), Start(before, move, guessed=True)]
        usual_blind, chosen_blind = self.estimator.chances(blind, 2 * self.seconds)
        effect, foreseen = chosen - usual, chosen_blind - usual_blind
        return "decision" if effect and foreseen / effect >= FORESEEN_SHARE else "secret"
