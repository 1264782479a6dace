"""A plan is the moves that a seat can make before it learns anything new. The scripted bot drafts it."""

from typing import Final

from fogline.bots.rollouts import Rollouts
from fogline.engine.dice import Dice
from fogline.engine.state import State

SHARE_SCRIPTED: Final = 0.4  # of a plan's variations only run the scripted bot again, with other noise
SWEEP_WIDTH: Final = 0.5  # of a plan, the part in which it is being varied at any one time


def other_move(state: State, usual: int, dice: Dice) -> int:
    """Each kind of move is as likely as any other, or one `pass` would be lost among fifty places."""
    table = state.move_table()
    kinds: dict[str, list[int]] = {}
    for move in state.legal():
        if move != usual:
            kinds.setdefault(table.verb_of(move).word, []).append(move)
    return dice.choice(dice.choice(list(kinds.values())))


class Plan:
    def __init__(self) -> None:
        self.moves: list[int] = []
        self.states: list[State] = []  # before each move, in the planner's guessed world
        self.forks: list[int] = []  # where there was more than one move to choose from
        self.is_scripted = True
        self.hands_over = False

    def up_to(self, length: int) -> "Plan":
        start = Plan()
        start.moves, start.states = self.moves[:length], self.states[:length]
        start.forks = [fork for fork in self.forks if fork < length]
        return start


class Planner:
    def __init__(self, seen: State, rollouts: Rollouts, dice: Dice) -> None:
        self.seen = seen
        self.rollouts = rollouts
        self.dice = dice
        self.world = seen.guess(dice)

    def usual(self) -> int:
        return self.rollouts.scripted(self.world, self.dice)

    def scripted(self) -> Plan:
        return self._finish(Plan(), self.world, self.usual())

    def only(self, move: int) -> Plan:
        return self._finish(Plan(), self.world, move, True)

    def variation(self, plan: Plan, progress: float) -> Plan:
        """The plan as far as one fork, then another way. Early forks first: a change undoes the rest."""
        place = progress + SWEEP_WIDTH * (2 * self.dice.fraction() - 1)
        fork = plan.forks[max(0, min(len(plan.forks) - 1, int(place * len(plan.forks))))]
        state, start = plan.states[fork], plan.up_to(fork)
        if self.dice.fraction() < SHARE_SCRIPTED:
            return self._finish(start, state, self.rollouts.scripted(state, self.dice))
        start.is_scripted = False
        return self._finish(start, state, other_move(state, plan.moves[fork], self.dice))

    def choices_left_in_turn(self, most: int) -> int:
        state, choices = self.world.clone(), 0
        while state.to_act == self.seen.to_act and choices < most:
            if self.rollouts.budget.is_out_of_time():
                break
            choices += len(state.legal()) > 1
            state.apply(self.rollouts.scripted(state, self.dice), self.dice)
        return choices

    def _finish(self, plan: Plan, state: State, move: int, stops: bool = False) -> Plan:
        seat, place, period = state.to_act, state.acting_place(), state.period()
        while True:
            if len(state.legal()) > 1:
                plan.forks.append(len(plan.moves))
            plan.moves.append(move)
            plan.states.append(state)
            discloses, rolled = state.asking().discloses(state.seen_by(seat), move), self.dice.used
            state = state.clone()
            state.apply(move, self.dice)
            plan.hands_over = state.to_act != seat
            if stops or discloses or self.dice.used > rolled or plan.hands_over:
                return plan
            if (state.acting_place(), state.period()) != (place, period):
                return plan
            if self.rollouts.budget.is_out_of_time():
                return plan
            move = self.rollouts.scripted(state, self.dice)
