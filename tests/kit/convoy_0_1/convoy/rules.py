"""The position, the two questions of a night, and the one roll."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from fogline.engine.dice import Dice
from fogline.engine.moves import Field, MoveTable
from fogline.engine.procedure import procedure
from fogline.engine.state import Ask, State

SHIP, SUBMARINE = 0, 1
LANES = ("north", "middle", "south")
MOVES = MoveTable()
STEER = MOVES.verb("steer", Field("lane", LANES))


class Attack(NamedTuple):
    sunk: bool


@procedure("torpedo", rule="convoy.night.torpedo")
def torpedo(dice: Dice) -> Attack:
    """The ship sinks on a 3 or more."""
    return Attack(dice.roll(6) >= 3)


class ChooseLane(Ask):
    def choices(self, state):
        return [STEER.of(lane) for lane in range(len(LANES))]

    def prompt(self, state):
        return "Choose a lane."

    def describe(self, state, move):
        return f"Take the {LANES[STEER.arg(move)]} lane"

    def phase(self, state):
        return "choosing a lane"


@dataclass(frozen=True)
class Sail(ChooseLane):
    def seat(self, state):
        return SHIP

    def play(self, state, move, dice):
        state.lane = STEER.arg(move)
        state.then(Hunt())


@dataclass(frozen=True)
class Hunt(ChooseLane):
    def seat(self, state):
        return SUBMARINE

    def play(self, state, move, dice):
        lane, state.lane = state.lane, None
        if dice.log:
            dice.log.tell("convoy.night.lanes", f"The ship takes the {LANES[lane]} lane.")
        if lane == STEER.arg(move) and self.attack(dice):
            state.finish(SUBMARINE)
        elif state.night == state.setup.nights:
            state.finish(SHIP)
        else:
            state.night += 1
            state.then(Sail())

    def attack(self, dice):
        attack = torpedo(dice)
        if dice.log:
            dice.log.report(attack, "The torpedo hits." if attack.sunk else "The torpedo misses.")
        return attack.sunk


@dataclass(kw_only=True)
class Convoy(State):
    setup: object = field(compare=False)
    night: int = 1
    lane: int | None = None  # the ship's secret

    def clone(self):
        other = Convoy(setup=self.setup, night=self.night, lane=self.lane)
        self.copy_flow_to(other)
        return other

    def seen_by(self, seat):
        return replace(self.clone(), lane=self.lane if seat == SHIP else None)

    def guess(self, dice):
        world = self.clone()
        if self.to_act == SUBMARINE and self.lane is None:
            world.lane = dice.choice(range(len(LANES)))
        return world

    def move_table(self):
        return MOVES

    def heading(self):
        return f"Night {self.night}"

    def scores(self):
        return int(self.winner == SHIP), int(self.winner == SUBMARINE)

    def verdict(self):
        return "The ship reached port." if self.winner == SHIP else "The ship was sunk."

    def faults(self):
        return ["the ship has no lane"] if self.to_act == SUBMARINE and self.lane is None else []
