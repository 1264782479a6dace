"""What a plan is worth: play it in a guessed world, let the scripted bots go on, and value the result."""

from typing import Final

from fogline.bots.budget import Budget, Spent
from fogline.engine.dice import Dice
from fogline.engine.game import Game, SearchHints
from fogline.engine.state import State

MODULUS: Final = 2**31 - 1  # Park and Miller's generator, whose whole state is one small number
MULTIPLIER: Final = 48271
MOST_ASKS: Final = 1024


class PairedDice(Dice):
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


def even_handed(game: Game, state: State, seat: int) -> float:
    """The seat's chance as both seats put it, since `value` may go by one seat's knowledge alone."""
    return (game.value(state, seat) + 1 - game.value(state, 1 - seat)) / 2


class World:
    """A determinization: one guess at the secrets, and at all the luck to come."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.luck = int(dice.fraction() * MODULUS)


class Rollouts:
    def __init__(self, game: Game, seat: int, hints: SearchHints, budget: Budget) -> None:
        """In one world every rollout must play as many `periods`, or their values cannot be compared."""
        self.tactics = game.tactics
        self.own_tactics = hints.tactics or game.tactics
        self.value = game.value
        self.has_secrets = game.has_secrets
        self.seat = seat
        self.periods: int = hints.foresight
        self.farthest: int = hints.farthest
        self.fresh_noise: bool = hints.fresh_noise
        self.caution: float = hints.caution
        self.imagine = hints.imagine
        self.budget = budget
        self.dice = PairedDice()
        self.noise = PairedDice()
        self.asks: dict[type, int] = {}

    def lengthen(self) -> None:
        """By one period, as far as the hints allow."""
        if self.periods < self.farthest:
            self.periods += 1

    def world(self, seen: State, dice: Dice) -> World:
        return World(seen.guess(dice) if self.imagine is None else self.imagine(seen, dice), dice)

    def scripted(self, state: State, dice: Dice) -> int:
        """The scripted move. Even in a guessed world, each side decides on its own view."""
        legal = state.legal()
        if len(legal) == 1:
            return legal[0]
        tactics = self.own_tactics if state.to_act == self.seat else self.tactics
        return tactics(state.seen_by(state.to_act) if self.has_secrets else state, dice)

    def worth(self, world: World, plan: list[int], gone: int = 0, unvalued: int = 0) -> float:
        """A mean of the values on the way, the later counting more: far steadier than the last alone.

        Where the world is already `gone` periods on from another, it looks no further ahead than that would.
        The first `unvalued` periods do not count.
        """
        self.budget.count_rollout()
        self.dice.restart(world.luck)
        state, total = world.state.clone(), 0.0
        for passed in range(self.periods):
            if passed >= gone:
                self._play_period(state, passed, [] if passed else plan)
            if passed >= unvalued:
                total += (passed + 1) * self.value(state, self.seat)
        return 2 * total / (self.periods * (self.periods + 1) - unvalued * (unvalued + 1))

    def _play_period(self, state: State, passed: int, plan: list[int]) -> None:
        """Common random numbers: in every rollout of one world, a given move gets the same dice whenever
        it is made, and the scripted bots get the same noise at the same kind of decision.
        """
        period, made = state.period(), 0
        earlier: dict[int, int] = {}  # choices of each kind
        while not state.over and state.period() == period:
            if self.budget.is_out_of_time():
                raise Spent
            ask = self.asks.setdefault(type(state.asking()), len(self.asks))
            occasion = 2 * (passed * MOST_ASKS + ask) + state.to_act
            repeats = 0
            if self.fresh_noise:
                repeats = earlier[ask] = earlier.get(ask, 0) + 1
            if made < len(plan) and state.to_act == self.seat and state.allows(plan[made]):
                move, made = plan[made], made + 1
            else:
                self.noise.restart(self.dice.luck + repeats + MODULUS * (occasion + 1))
                move, made = self.scripted(state, self.noise), len(plan)
            self.dice.switch_to(occasion * MODULUS + move)
            state.apply(move, self.dice)
