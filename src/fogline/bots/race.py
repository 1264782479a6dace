"""The search: rival plans race the leading one in world after world, and must beat it clearly to lead."""

from math import sqrt
from typing import Final

from fogline.bots.budget import Spent
from fogline.bots.plans import Plan, Planner

RIVALS_A_WORLD: Final = 5
TRIES_FOR_NEW_RIVALS: Final = 8
BORROWED_WORLDS: Final = 2  # the weight of all rivals' scatter in the estimate of one's own
NEGLIGIBLE: Final = 1e-4
HOPE: Final = 1.5  # standard errors by which a rival may yet turn out better than it looks
# A rival must be ahead by the side's `caution` in standard errors, or less if it is a scripted plan.
CAUTION_IF_SCRIPTED: Final = 0.3
EARLY_CAUTION: Final = 1.2  # more, to take the lead before the budget ends
FEWEST_WORLDS_TO_LEAD: Final = 4
# A race that can save its time for later ends once no rival could plausibly gain this much.
WORTH_FINDING: Final = 0.01
FEWEST_WORLDS_TO_END: Final = 2
LEAST_SHARE: Final = 0.5  # of its time, so that Hard at its quickest outlasts Medium at its slowest
DECIDED: Final = 0.02  # a game so near to won or lost is not worth the player's wait


class Rival:
    """A plan, and its gains over the leader in the worlds that both have played."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.worlds = 0
        self.gain = 0.0  # the mean
        self.squares = 0.0  # of the differences from the mean

    def note(self, gain: float) -> None:
        self.worlds += 1
        surprise = gain - self.gain
        self.gain += surprise / self.worlds
        self.squares += surprise * (gain - self.gain)

    def error(self, usual_variance: float) -> float:
        variance = (self.squares + BORROWED_WORLDS * usual_variance) / (self.worlds - 1 + BORROWED_WORLDS)
        return sqrt(variance / self.worlds) + NEGLIGIBLE


class Race:
    def __init__(self, planner: Planner, leader: Plan) -> None:
        self.planner = planner
        self.all_worlds = 0
        self.leader = leader
        self.rivals: list[Rival] = []
        self.entered = {tuple(leader.moves)}
        self.worlds = 0  # that this leader has played
        self.par = 0.0  # its mean worth in them

    def run(self, may_end_early: bool) -> Plan:
        try:
            while not (may_end_early and self._is_settled()):
                self._play_a_world()
                self._change_leader()
        except Spent:
            pass
        return self._winner()

    def _is_settled(self) -> bool:
        """A longer plan has more ways to be bettered, so it takes longer to trust."""
        if self.worlds < FEWEST_WORLDS_TO_END + len(self.leader.forks):
            return False
        if self.planner.rollouts.budget.share_used() < LEAST_SHARE and DECIDED < self.par < 1 - DECIDED:
            return False
        variance = self._usual_variance()
        return all(rival.gain + HOPE * rival.error(variance) < WORTH_FINDING for rival in self.rivals)

    def _play_a_world(self) -> None:
        rollouts = self.planner.rollouts
        self._look_further()
        world = rollouts.world(self.planner.seen, self.planner.dice)
        par = rollouts.worth(world, self.leader.moves)
        self.worlds += 1
        self.par += (par - self.par) / self.worlds
        for rival in self._field():
            rival.note(rollouts.worth(world, rival.plan.moves) - par)
            if rival.worlds == 1:
                self.rivals.append(rival)

    def _look_further(self) -> None:
        """Short rollouts scatter less, but share the value's errors, which no number of them removes.

        So they gain a period each time that the worlds have doubled.
        """
        self.all_worlds += 1
        if self.all_worlds > 2 and (self.all_worlds + 1).bit_count() == 1:
            self.planner.rollouts.lengthen()

    def _field(self) -> list[Rival]:
        """Those who are ahead stay in. New plans take the other places, or else those with most hope."""
        variance = self._usual_variance()
        ranked = sorted(self.rivals, key=lambda rival: -rival.gain - HOPE * rival.error(variance))
        field = [rival for rival in ranked if rival.gain > NEGLIGIBLE][:RIVALS_A_WORLD]
        for _ in range(TRIES_FOR_NEW_RIVALS):
            if len(field) < RIVALS_A_WORLD:
                plan = self.planner.variation(self.leader, self.planner.rollouts.budget.share_used())
                if tuple(plan.moves) not in self.entered:
                    self.entered.add(tuple(plan.moves))
                    field.append(Rival(plan))
        hopeful = [rival for rival in ranked if -HOPE * rival.error(variance) < rival.gain <= NEGLIGIBLE]
        return (field + hopeful)[:RIVALS_A_WORLD] or ranked[:RIVALS_A_WORLD]

    def _usual_variance(self) -> float:
        """The scatter of one gain. Until some rivals have played again, all gains count as noise."""
        squares, repeats, gains = 0.0, 0, 0.0
        for rival in self.rivals:
            squares += rival.squares
            repeats += rival.worlds - 1
            gains += rival.gain * rival.gain
        return (squares + BORROWED_WORLDS * gains / max(1, len(self.rivals))) / (repeats + BORROWED_WORLDS)

    def _change_leader(self) -> None:
        variance, needed = self._usual_variance(), self.planner.rollouts.caution + EARLY_CAUTION
        for rival in sorted(self.rivals, key=lambda rival: -rival.gain):
            if rival.worlds >= FEWEST_WORLDS_TO_LEAD and rival.gain > needed * rival.error(variance):
                self.leader, self.rivals, self.worlds = rival.plan, [], 0
                self.entered = {tuple(rival.plan.moves)}
                return

    def _winner(self) -> Plan:
        variance, best, most = self._usual_variance(), self.leader, 0.0
        for rival in self.rivals:
            needed = CAUTION_IF_SCRIPTED if rival.plan.is_scripted else self.planner.rollouts.caution
            margin = (rival.gain - needed * rival.error(variance)) * rival.worlds / (rival.worlds + 4)
            if margin > most:
                best, most = rival.plan, margin
        return best
