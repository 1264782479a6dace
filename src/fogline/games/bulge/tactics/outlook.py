"""The map as one side sizes it up: where it wants to go, and where it is safe."""

from typing import Final

from fogline.games.bulge.names import AXIS, DIE, TANK, TRUCK
from fogline.games.bulge.pieces import NOTHING, ONE, Force
from fogline.games.bulge.rules import routes
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.estimate import worth, worth_of

FAR: Final = 9
UNKNOWN: Final = -1000.0

# What a unit gains by where it stands, in the units of WORTH. Pairs are by side, and tuned by self-play.
TAKE_TOWN: Final = 3.2  # these three for each VP
GUARD_TOWN: Final = (1.9, 2.8)
DEEPEN_GARRISON: Final = (0.4, 1.6)
STEP_NEARER: Final = (1.6, 0.6)
BLOCK_ROAD: Final = (0.2, 1.0)
CAUTION: Final = (0.2, 0.4)
THREATEN: Final = (0.3, 0.2)
KEEP_TOGETHER: Final = (0.1, 0.2)
STAY_SUPPLIED: Final = 0.2

LURE: Final = 0.7  # in hexes, for each VP of a town
CROWDING: Final = 0.25  # in hexes, for each unit that is in it already
ENOUGH_TOKENS: Final = 3


class Outlook:
    def __init__(self, state: Bulge, side: int) -> None:
        self.state = state
        self.side = side
        setup = self.setup = state.setup
        enemies = [at for at in range(setup.size) if state.has_units(1 - side, at)]
        self.menace = [0] * setup.size  # the enemy's dice next to each hex
        for at in enemies:
            for near in setup.neighbours[at]:
                self.menace[near] += state.power_in(at)
        self.gap = self._distances_from(enemies)
        self.exposed = self._enemy_reach(enemies)
        self.goals = [at for at in setup.towns if self._is_goal(at)]
        self.lures = [self._lure(at) for at in self.goals]
        self.tokens_near = [0] * setup.size
        for at, force in enumerate(state.forces):
            if force.supplies and state.owner[at] == side:
                for near in setup.vicinity[at]:
                    self.tokens_near[near] += force.supplies
        self._pull = [UNKNOWN] * setup.size
        self._hunger = [UNKNOWN] * setup.size

    def _distances_from(self, hexes: list[int]) -> list[int]:
        gap, reached = [FAR] * self.setup.size, hexes.copy()
        for at in hexes:
            gap[at] = 0
        for at in reached:
            for near in self.setup.neighbours[at]:
                if gap[near] > gap[at] + 1:
                    gap[near] = gap[at] + 1
                    reached.append(near)
        return gap

    def _enemy_reach(self, enemies: list[int]) -> list[bool]:
        """The hexes that the enemy's tanks could drive or blitz to, or his other units walk to."""
        state, enemy = self.state, 1 - self.side
        roads = [to for at in enemies if state.forces[at].tanks for to in self.setup.roads[at]]
        driven = routes.onward(state, enemy, TANK, [to for to in roads if not state.has_units(self.side, to)])
        exposed = [gap <= 1 for gap in self.gap]
        for at in driven:
            for near in self.setup.vicinity[at]:
                exposed[near] = True
        return exposed

    def _is_goal(self, town: int) -> bool:
        state = self.state
        if self.side == AXIS:
            return state.control[town] != AXIS and not state.has_units(AXIS, town)
        return state.control[town] == AXIS or self.exposed[town] or self.gap[town] <= 2

    def _lure(self, town: int) -> float:
        """How many hexes out of its way a town draws a unit. Whoever is in it already lessens that."""
        return LURE * self.setup.vp[town] - CROWDING * self.state.forces[town].units()

    def pull(self, at: int) -> float:
        """Rises by one with each hex nearer to the most alluring goal."""
        if self._pull[at] == UNKNOWN:
            distances, best = self.setup.grid.distances[at], -float(self.gap[at] + FAR)
            for number, goal in enumerate(self.goals):
                best = max(best, self.lures[number] - distances[goal])
            self._pull[at] = best
        return self._pull[at]

    def friends(self, at: int) -> Force:
        return self.state.forces[at] if self.state.owner[at] == self.side else NOTHING

    def post(self, kind: int, at: int, others: Force) -> float:
        """What a unit is worth in a hex, beside these other pieces."""
        state, side, company = self.state, self.side, others.units()
        vp, menace, power = self.setup.vp[at], self.menace[at], self.setup.unit_dice.count(kind)
        score = STEP_NEARER[side] * self.pull(at) + KEEP_TOGETHER[side] * min(company, 4)
        if self.tokens_near[at]:
            score += STAY_SUPPLIED
        if not company:
            score += self._first_in(at, others)
        elif self.gap[at] <= 2:
            score += DEEPEN_GARRISON[side] * vp / (1 + company / 2)
        if menace and state.turn < self.setup.last_turn:
            options = self.setup.options
            # The hits that it can expect, scaled so that 2 of them destroy it.
            hits = menace * options.hit_on / DIE / (company + 1) * 2 / options.hits_to_destroy
            score -= CAUTION[side] * worth_of(self.setup, kind) * hits * hits / (hits * hits + 3)
            score += THREATEN[side] * power * min(1.5, (self.setup.power(others) + power) / menace)
        return (
            score
            if others.has_room_for(ONE[kind], self.setup.stack_limit)
            else score - worth_of(self.setup, kind)
        )

    def _first_in(self, at: int, others: Force) -> float:
        """What only the first unit in a hex gains: the town, the road, the booty."""
        state, side, vp = self.state, self.side, self.setup.vp[at]
        score = worth(self.setup, state.forces[at]) if state.owner[at] == 1 - side else 0.0
        if state.control[at] != side:
            score += TAKE_TOWN * vp
        elif self.exposed[at]:
            score += GUARD_TOWN[side] * vp
        if self.exposed[at]:
            score += worth(self.setup, others) / 3 + (BLOCK_ROAD[side] if self.setup.roads[at] else 0.0)
        return score

    def hunger(self, at: int) -> float:
        """How badly the units in a hex want more tokens within reach."""
        if self._hunger[at] == UNKNOWN:
            power = min(self.setup.power(self.friends(at)), 12)
            lacking = max(0, ENOUGH_TOKENS - self.tokens_near[at]) if power else 0
            self._hunger[at] = (1 + power) * lacking * (0.2 if self.gap[at] <= 2 else 0.1)
        return self._hunger[at]

    def delivery(self, at: int, truck: Force) -> float:
        """What it is worth to stop a loaded truck in a hex."""
        there, score = self.friends(at), -0.1 * self.gap[at]
        if truck.supplies:
            for near in self.setup.vicinity[at]:
                score += self.hunger(near)
        for kind in range(TRUCK):
            for _ in range(truck.count(kind)):
                score += self.post(kind, at, there)
                there = there.plus(ONE[kind])
        if self.menace[at]:  # it will be shot at, and cannot be recalled
            score -= 3.0
        if self.exposed[at] and not there.units():
            score -= worth(self.setup, truck) / 2
        return score if self.state.has_room(self.side, at, truck) else score - worth(self.setup, truck)
