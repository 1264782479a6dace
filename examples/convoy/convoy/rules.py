"""The position, and what happens in a night."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from fogline import kit

SHIP, SUBMARINE = 0, 1
NAMES = [f"{row}{column}" for row in "abc" for column in range(1, 6)]
# Each hex has a number and a cell, (x, row). Neighbours in a row are 2 apart in x, and odd rows start at 1.
SEA = kit.HexGrid({number: (2 * (number % 5) + number // 5 % 2, number // 5) for number in range(15)})
START, PORT = NAMES.index("b1"), NAMES.index("b5")

MOVES = kit.MoveTable()
GO = MOVES.verb("go", kit.Field("hex", NAMES))


class Shot(NamedTuple):
    sunk: bool


@kit.procedure("torpedo", rule="convoy.night.torpedo")
def torpedo(
    dice: kit.Dice, *, distance: Annotated[int, kit.Input("Hexes away", 0, 1)] = 1, bonus: int = 0
) -> Shot:
    """The ship sinks if one die, plus the bonus and less the distance, comes to 5 or more."""
    modifier = dice.modifier(bonus, "Full moon", "convoy.night.moon")
    return Shot(dice.roll(6) + modifier - distance >= 5)


@dataclass(kw_only=True)
class Convoy(kit.State):
    setup: kit.Setup = field(compare=False)
    night: kit.Public[int] = 1
    ship: kit.Public[int] = START
    submarine: kit.Secret[int | None] = PORT  # None in a view that may not know it

    def seen_by(self, seat):
        seen = self.clone()
        if seat != SUBMARINE:
            seen.submarine = None
        return seen

    def guess(self, dice):
        world = self.clone()
        if world.submarine is None:
            world.submarine = dice.choice(SEA.hexes)
        return world

    def faults(self):
        return [] if self.ship in SEA.hexes and self.submarine in SEA.hexes else ["a vessel is off the map"]

    def move_table(self):
        return MOVES

    def heading(self):
        return f"Night {self.night}"

    def verdict(self):
        return "The ship reached port." if self.winner == SHIP else "The ship never arrived."


class Steer(kit.Ask):
    """What the two seats' decisions share. `why_not` is the rule, and `choices` follows from it."""

    def why_not(self, state, move):
        here = state.ship if self.seat(state) == SHIP else state.submarine
        if SEA.distance(here, GO.arg(move)) != 1:
            return kit.Refusal("convoy.night.move", f"Choose a hex next to {NAMES[here]}.")
        return None

    def choices(self, state):
        return [move for move in map(GO.of, SEA.hexes) if not self.why_not(state, move)]

    def prompt(self, state):
        return "Move to a neighbouring hex."


@dataclass(frozen=True)
class Sail(Steer):
    def seat(self, state):
        return SHIP

    def play(self, state, move, dice):
        state.ship = GO.arg(move)
        if dice.log:
            dice.log.tell("convoy.night.move", f"The ship sails to {NAMES[state.ship]}.")
        if state.ship == PORT:
            state.finish(SHIP)
        else:
            state.then(Hunt(), Attack(), Dawn())


@dataclass(frozen=True)
class Hunt(Steer):
    def seat(self, state):
        return SUBMARINE

    def play(self, state, move, dice):
        state.submarine = GO.arg(move)
        if dice.log:
            dice.log.tell("convoy.night.dive", f"You move to {NAMES[state.submarine]}.", only=SUBMARINE)


@dataclass(frozen=True)
class Attack(kit.Step):
    def run(self, state, dice):
        distance = SEA.distance(state.submarine, state.ship)
        if distance > 1:
            return
        bonus = 1 if state.setup.options.full_moon else 0
        shot = torpedo(dice, distance=distance, bonus=bonus)
        if dice.log:
            dice.log.report(shot, "A torpedo hits." if shot.sunk else "A torpedo misses.")
        if shot.sunk:
            state.finish(SUBMARINE)


@dataclass(frozen=True)
class Dawn(kit.Step):
    def run(self, state, dice):
        if state.night == state.setup.scenario.nights:
            state.finish(SUBMARINE)
        else:
            state.night += 1
            state.then(Sail())
