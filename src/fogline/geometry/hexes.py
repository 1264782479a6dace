"""A map of pointy-topped hexes at (x, row), where neighbours in a row are 2 apart in x."""

from collections.abc import Mapping
from typing import Final

Cell = tuple[int, int]
OFF_MAP: Final = -1
DIRECTIONS: Final = ("E", "SE", "SW", "W", "NW", "NE")  # clockwise
OFFSETS: Final = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


def opposite(direction: int) -> int:
    return (direction + 3) % 6


def cell_distance(a: Cell, b: Cell) -> int:
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return down + max(0, (across - down) // 2)


class HexGrid:
    """Hexes go by small numbers of the game's choosing, which index these tables."""

    def __init__(self, cells: Mapping[int, Cell]) -> None:
        self.cells = dict(cells)
        self.hexes = sorted(cells)
        self.size = max(cells) + 1
        numbers = {cell: number for number, cell in cells.items()}
        self.beyond = [[OFF_MAP] * 6 for _ in range(self.size)]  # by hex and direction
        self.distances = [[0] * self.size for _ in range(self.size)]
        for number, (x, row) in cells.items():
            self.beyond[number] = [numbers.get((x + across, row + down), OFF_MAP) for across, down in OFFSETS]
            for other, cell in cells.items():
                self.distances[number][other] = cell_distance((x, row), cell)
        self.neighbours = [sorted(other for other in around if other != OFF_MAP) for around in self.beyond]

    def has(self, number: int) -> bool:
        return number in self.cells

    def distance(self, a: int, b: int) -> int:
        return self.distances[a][b]

    def direction(self, origin: int, neighbour: int) -> int:
        return self.beyond[origin].index(neighbour)
