"""steel.move.way-round: the shortest way round what a unit cannot cross, found on a fine lattice."""

from heapq import heappop, heappush
from typing import Final

from fogline.games.steel.names import BARRED
from fogline.games.steel.rules.ground import BARRIER_KINDS, Ground
from fogline.geometry.lines import Spot, distance_up

PITCH: Final = 20  # no terrain is thinner, so none slips between two neighbours
DIAGONAL: Final = 28
NO_WAY: Final = 1_000_000
MOST_CHARTS: Final = 40
LOOKS: Final = [16, 11, 7, 4, 2, 1]  # how many points ahead on the way a unit tries to head for


class Chart:
    """For each point of the lattice, the length of the way to one goal and the next point on it."""

    def __init__(self, size: int) -> None:
        self.lengths = [NO_WAY] * size
        self.onward = list(range(size))


class Routes:
    """For units on foot, or for all others."""

    def __init__(self, ground: Ground, foot: bool) -> None:
        barred = [patch for patch in ground.patches if patch.going(foot) == BARRED]
        # Any bearing leads round a convex forest or bunker, so a table with nothing worse needs no routes.
        self.may_wind = any(patch.kind in BARRIER_KINDS or not patch.area.convex for patch in barred)
        self._barred = barred if self.may_wind else []
        self._ground = ground
        self._foot = foot
        # The outermost points are too near the edge to be open, so every open one has eight neighbours.
        self._columns = ground.width // PITCH + 2
        self._size = self._columns * (ground.height // PITCH + 2)
        self._open: list[bool] = []
        self._charts: dict[int, Chart] = {}  # the last used comes last

    def is_straight(self, ax: int, ay: int, bx: int, by: int) -> bool:
        return not any(patch.lies_across(ax, ay, bx, by) for patch in self._barred)

    def next_point(self, x: int, y: int, goal_x: int, goal_y: int) -> Spot:
        """Where to head: the goal itself, if the way there is straight or there is none."""
        if self.is_straight(x, y, goal_x, goal_y):
            return goal_x, goal_y
        chart = self._chart(goal_x, goal_y)
        point, length = self._way_in(chart, x, y)
        if length >= NO_WAY:
            return goal_x, goal_y
        way = [point]
        for _ in range(LOOKS[0]):
            way.append(chart.onward[way[-1]])
        for look in LOOKS:
            ahead_x, ahead_y = self._spot(way[look])
            if self.is_straight(x, y, ahead_x, ahead_y):
                return ahead_x, ahead_y
        return self._spot(point)

    def length(self, x: int, y: int, goal_x: int, goal_y: int) -> int:
        """Along the lattice, which is a little longer than the true way, or else `NO_WAY`."""
        return self._way_in(self._chart(goal_x, goal_y), x, y)[1]

    def leads(self, x: int, y: int, goal_x: int, goal_y: int) -> bool:
        return self.is_straight(x, y, goal_x, goal_y) or self.length(x, y, goal_x, goal_y) < NO_WAY

    def _spot(self, point: int) -> Spot:
        return point % self._columns * PITCH, point // self._columns * PITCH

    def _points_near(self, x: int, y: int, rings: int) -> list[int]:
        """The open points of the square that holds the spot, and of so many rings round that."""
        column, row, rows = x // PITCH, y // PITCH, self._size // self._columns
        found: list[int] = []
        for north in range(max(0, row - rings), min(rows, row + rings + 2)):
            for east in range(max(0, column - rings), min(self._columns, column + rings + 2)):
                if self._open[north * self._columns + east]:
                    found.append(north * self._columns + east)
        return found

    def _way_in(self, chart: Chart, x: int, y: int) -> tuple[int, int]:
        """The best point at which to join the lattice, and the length of the whole way."""
        best, least = 0, NO_WAY
        for rings in range(2):
            for point in self._points_near(x, y, rings):
                near_x, near_y = self._spot(point)
                length = chart.lengths[point] + distance_up(x, y, near_x, near_y)
                if length < least and self.is_straight(x, y, near_x, near_y):
                    best, least = point, length
            if least < NO_WAY:
                break
        return best, least

    def _chart(self, x: int, y: int) -> Chart:
        key = (y + self._ground.height) * 4 * self._ground.width + x
        chart = self._charts.pop(key, None) or self._survey(x, y)
        if len(self._charts) >= MOST_CHARTS:
            self._charts.pop(next(iter(self._charts)), None)
        self._charts[key] = chart
        return chart

    def _ends(self, x: int, y: int) -> list[int]:
        """The points beside a goal. One in barred terrain is approached from any side."""
        if self._ground.admits(x, y, self._foot):
            near = [(point, self._spot(point)) for point in self._points_near(x, y, 1)]
            return [point for point, spot in near if self.is_straight(x, y, spot[0], spot[1])]
        for rings in range(1, 8):
            if points := self._points_near(x, y, rings):
                return points
        return []

    def _survey(self, x: int, y: int) -> Chart:
        """Dijkstra's search, outwards from the goal. An entry of its queue is a length and a point in one."""
        size, columns = self._size, self._columns
        if not self._open:
            spots = [self._spot(point) for point in range(size)]
            self._open = [self._ground.admits(east, north, self._foot) for east, north in spots]
        chart, is_open = Chart(size), self._open
        lengths = chart.lengths
        queue: list[int] = []
        for point in self._ends(x, y):
            end_x, end_y = self._spot(point)
            lengths[point] = distance_up(x, y, end_x, end_y)
            heappush(queue, lengths[point] * size + point)
        steps = [(east, north * columns) for east in (-1, 0, 1) for north in (-1, 0, 1) if east or north]
        while queue:
            entry = heappop(queue)
            length, point = entry // size, entry % size
            if length > lengths[point]:
                continue
            for east, north in steps:
                beside, farther = point + east + north, length + (DIAGONAL if east and north else PITCH)
                if (
                    farther < lengths[beside]
                    and is_open[beside]
                    and is_open[point + east]
                    and is_open[point + north]
                ):
                    lengths[beside], chart.onward[beside] = farther, point
                    heappush(queue, farther * size + beside)
        return chart
