"""Ways round ground that cannot be crossed, for the listed moves and the scripted bot. No rule needs them."""

from typing import Final

from fogline.games.continent.rules.terrain import Ground, Patch
from fogline.geometry.lines import Spot, distance, on_table, side_of, towards, within

BERTH: Final = 45  # how far a waypoint lies from what it leads round
APART: Final = 60  # of two waypoints so near each other, one will do
MOST_WAYPOINTS: Final = 120
ROUTES_KEPT: Final = 2000
NO_WAY: Final = 1_000_000


class Route:
    """The shortest ways to one point. `left` is how far each waypoint is from it."""

    def __init__(
        self, ground: Ground, foot: bool, goal: Spot, waypoints: list[Spot], left: list[int]
    ) -> None:
        self.ground, self.foot, self.goal = ground, foot, goal
        self.leads = [(waypoints[each], way) for each, way in enumerate(left) if way < NO_WAY]

    def onwards(self, x: int, y: int) -> tuple[Spot, int]:
        """The point to make for from here, and the length of the whole way, which is `NO_WAY` without one."""
        goal_x, goal_y = self.goal
        if not self.ground.bars(self.foot, x, y, goal_x, goal_y):
            return self.goal, distance(x, y, goal_x, goal_y)
        ways = [distance(x, y, spot[0], spot[1]) + way for spot, way in self.leads]
        for _ in range(len(ways)):
            shortest = min(ways)
            place = ways.index(shortest)
            lead_x, lead_y = self.leads[place][0]
            if (lead_x != x or lead_y != y) and not self.ground.bars(self.foot, x, y, lead_x, lead_y):
                return (lead_x, lead_y), shortest
            ways[place] = NO_WAY
        return self.goal, NO_WAY


class Routes:
    """For foot, or for all others: waypoints at each end of every crossing, and off every jutting corner."""

    def __init__(self, ground: Ground, foot: bool) -> None:
        self.ground, self.foot = ground, foot
        self._waypoints: list[Spot] = []
        self._legs: list[list[tuple[int, int]]] = []  # from each waypoint: another in plain view, and how far
        self._found: dict[Spot, Route] = {}

    def to(self, goal: Spot) -> Route:
        if not self._found:
            self._survey()
        route = self._found.get(goal)
        if route is None:
            route = Route(self.ground, self.foot, goal, self._waypoints, self._lengths_to(goal))
            if len(self._found) > ROUTES_KEPT:
                self._found = {}
            self._found[goal] = route
        return route

    def _is_open(self, one: Spot, other: Spot) -> bool:
        return not self.ground.bars(self.foot, one[0], one[1], other[0], other[1])

    def _survey(self) -> None:
        ground, barriers = self.ground, self.ground.barred(self.foot)
        spots = [spot for patch in barriers for road in ground.roads for spot in _bridgeheads(patch, road)]
        kept = [spot for spot in spots if self._is_open(spot, spot)][:MOST_WAYPOINTS]
        for x, y in [spot for patch in barriers for spot in _off_corners(patch)]:
            is_new = len(kept) < MOST_WAYPOINTS and not any(
                within(x, y, other[0], other[1], APART) and self._is_open((x, y), other) for other in kept
            )
            if (
                is_new
                and on_table(x, y, ground.width, ground.height, BERTH)
                and self._is_open((x, y), (x, y))
            ):
                kept.append((x, y))
        legs: list[list[tuple[int, int]]] = [[] for _ in kept]
        for one, start in enumerate(kept):
            for other, end in enumerate(kept[:one]):
                if self._is_open(start, end):
                    length = distance(start[0], start[1], end[0], end[1])
                    legs[one].append((other, length))
                    legs[other].append((one, length))
        self._waypoints, self._legs = kept, legs

    def _lengths_to(self, goal: Spot) -> list[int]:
        """Dijkstra's algorithm."""
        left = [
            distance(spot[0], spot[1], goal[0], goal[1]) if self._is_open(spot, goal) else NO_WAY
            for spot in self._waypoints
        ]
        unsettled = left.copy()
        while unsettled and (shortest := min(unsettled)) < NO_WAY:
            settled = unsettled.index(shortest)
            unsettled[settled] = NO_WAY
            for other, length in self._legs[settled]:
                if shortest + length < left[other]:
                    left[other] = unsettled[other] = shortest + length
        return left


def _bridgeheads(barrier: Patch, road: Patch) -> list[Spot]:
    """Points in the middle of the road: each side of the barrier, and at each bend upon it."""
    if road.area not in barrier.roads:
        return []
    line = road.line or _spine(road)
    found = [spot for spot in line if barrier.area.is_near(spot[0], spot[1], BERTH)]
    along = [
        towards(start[0], start[1], end[0], end[1], length)
        for start, end in zip(line, line[1:], strict=False)  # noqa: RUF007 (this form compiles to a plain loop)
        for length in range(0, distance(start[0], start[1], end[0], end[1]), BERTH // 3)
    ]
    near = [barrier.area.is_near(x, y, BERTH) for x, y in along]
    return found + [along[each] for each in range(1, len(along)) if near[each] != near[each - 1]]


def _spine(road: Patch) -> list[Spot]:
    """For a road that is given as an outline: through its centre, between its two shortest sides."""
    shortest = sorted(
        [(distance(ax, ay, bx, by), (ax + bx) // 2, (ay + by) // 2) for ax, ay, bx, by in road.area.sides]
    )
    return [shortest[0][1:], road.area.centre, shortest[1][1:]]


def _off_corners(barrier: Patch) -> list[Spot]:
    found: list[Spot] = []
    corners = barrier.area.corners
    for place, (x, y) in enumerate(corners):
        (ax, ay), (bx, by) = corners[place - 1], corners[(place + 1) % len(corners)]
        if side_of(ax, ay, x, y, bx, by) > 0:
            # Out between the two sides, each carried on past the corner.
            past_x, past_y = towards(x, y, ax, ay, -1000)
            other_x, other_y = towards(x, y, bx, by, -1000)
            found.append(towards(x, y, past_x + other_x - x, past_y + other_y - y, BERTH))
    return found
