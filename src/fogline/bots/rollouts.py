"""What a plan is worth: play it in a guessed world, let the scripted bots go on, and value the result."""

from typing import Final

from fogline.bots.budget import Budget, Spent
from fogline.engine.dice import Dice
from fogline.engine.game import Game, SearchHints
from fogline.engine.state import State

MODULUS: Final = 2**31 - 1  # Park and Miller's generator, whose whole state is one small number
MULTIPLIER: Final = 48271
MOST_QUESTIONS: Final = 1024


class Streams(Dice):
    """Dice in many streams, so that two plans meet the same luck even after one has rolled more often."""

    def __init__(self) -> None:
        super().__init__(0)
        self.luck = 0
        self.stream = -1
        self.position = 0  # in the stream, or 0 until it is first used
        self.positions: dict[int, int] = {}

    def restart(self, luck: int) -> None:
        self.luck, self.stream, self.position = luck, -1, 0
        self.positions.clear()

    def switch_to(self, stream: int) -> None:
        if self.position:
            self.positions[self.stream] = self.position
        self.stream, self.position = stream, self.positions.get(stream, 0)

    def fraction(self) -> float:
        if not self.position:
            self.position = hash((self.luck, self.stream, 0)) % (MODULUS - 1) + 1
        self.position = self.position * MULTIPLIER % MODULUS
        return self.position / MODULUS

    def next_face(self, sides: int) -> int:
        return int(self.fraction() * sides) + 1


class World:
    """One guess at the secrets, and at all the luck to come."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.luck = int(dice.fraction() * MODULUS)


class Rollouts:
    def __init__(self, game: Game, seat: int, hints: SearchHints, budget: Budget) -> None:
        """A rollout ends when the log's heading has changed a set number of times, so all end level."""
        self.tactics = game.tactics
        self.own_tactics = hints.tactics or game.tactics
        self.value = game.value
        self.has_secrets = game.has_secrets
        self.seat = seat
        self.headings: int = hints.foresight
        self.caution: float = hints.caution
        self.imagine = hints.imagine
        self.budget = budget
        self.dice = Streams()
        self.whims = Streams()
        self.questions: dict[type, int] = {}

    def world(self, seen: State, dice: Dice) -> World:
        return World(seen.guess(dice) if self.imagine is None else self.imagine(seen, dice), dice)

    def scripted(self, state: State, dice: Dice) -> int:
        """The scripted move. Even in a guessed world, each side decides on its own view."""
        legal = state.legal()
        if len(legal) == 1:
            return legal[0]
        tactics = self.own_tactics if state.to_act == self.seat else self.tactics
        return tactics(state.seen_by(state.to_act) if self.has_secrets else state, dice)

    def worth(self, world: World, plan: list[int]) -> float:
        """A mean of the values on the way, the later counting more: far steadier than the last alone."""
        self.budget.count_rollout()
        self.dice.restart(world.luck)
        state, total = world.state.clone(), 0.0
        for passed in range(self.headings):
            self._play_heading(state, passed, [] if passed else plan)
            total += (passed + 1) * self.value(state, self.seat)
        return 2 * total / (self.headings * (self.headings + 1))

    def _play_heading(self, state: State, passed: int, plan: list[int]) -> None:
        """The same move gets the same dice whenever it is made, and the same question the same whims."""
        heading, made = state.heading(), 0
        while not state.over and state.heading() == heading:
            if self.budget.is_out_of_time():
                raise Spent
            question = self.questions.setdefault(type(state.asking()), len(self.questions))
            occasion = 2 * (passed * MOST_QUESTIONS + question) + state.to_act
            if made < len(plan) and state.to_act == self.seat and state.allows(plan[made]):
                move, made = plan[made], made + 1
            else:
                self.whims.restart(self.dice.luck + MODULUS * (occasion + 1))
                move, made = self.scripted(state, self.whims), len(plan)
            self.dice.switch_to(occasion * MODULUS + move)
            state.apply(move, self.dice)
