"""Where everything lies, in pixels: five bands of sky, a strip of land, and the table's edge."""

from dataclasses import dataclass, field
from itertools import pairwise

from fogline.drawing.screen import Screen
from fogline.drawing.svg import Box, Point
from fogline.games.flames.names import ALLIES, ALTITUDES, NONE
from fogline.games.flames.pieces import Plane
from fogline.games.flames.state import Flames

LEAST_WIDTH, LEAST_HEIGHT = 300, 240  # a smaller frame gets this board, scaled down
LARGEST_CARD = (190, 126)
CARD_SHAPE = 1.6  # the width to height that makes the best use of a card's room
COLUMNS = range(4, 13)  # two engaged elements must fit in one row
ROW_GAP = 6
EMPTY_BAND = 18
WINGMAN_GAP = 3
AMPLE = 260  # with this much to spare, a row lies in the middle
ROOMY_HEIGHT = 440

Flight = list[Plane]  # aircraft that lie side by side, from left to right
Row = list[Flight]


@dataclass
class Layout:
    width: int
    height: int
    gutter: int  # on the left, for the names of the levels
    engaged_gap: int
    flight_gap: int
    land_top: float
    horizon: float
    table_top: float
    card: Point = LARGEST_CARD  # the size of every aircraft's card
    places: dict[int, Point] = field(default_factory=dict)  # by aircraft
    bands: dict[int, tuple[float, float]] = field(default_factory=dict)  # each level's top and bottom
    clear: dict[int, list[Box]] = field(default_factory=dict)  # the open sky at each level

    @property
    def route(self) -> float:
        return (self.horizon + self.table_top) / 2

    @property
    def sky_width(self) -> float:
        return self.width - self.gutter - 3

    def gaps(self, row: Row) -> list[float]:
        """What lies before each aircraft of a row."""
        gaps: list[float] = []
        for flight in row:
            gaps.append(self.flight_gap if gaps else 0)
            for before, plane in pairwise(flight):
                gaps.append(WINGMAN_GAP if plane.side == before.side else self.engaged_gap)
        return gaps


def board_size(screen: Screen) -> tuple[int, int]:
    return max(LEAST_WIDTH, screen.width), max(LEAST_HEIGHT, screen.height)


def _frame(state: Flames, screen: Screen) -> Layout:
    width, height = board_size(screen)
    roomy = not screen.narrow and height >= ROOMY_HEIGHT
    table_top = height - (58 if roomy else 44)
    horizon = table_top - (16 if state.setup.mission.formation else 6)
    above = 8 if state.setup.mission_side == NONE else 28 if roomy else 20
    gutter, engaged_gap, flight_gap = (16, 20, 9) if screen.narrow else (62, 68, 20)
    return Layout(width, height, gutter, engaged_gap, flight_gap, horizon - above, horizon, table_top)


def _pair(state: Flames, plane: Plane) -> Flight:
    """A pair that is in formation lies wing to wing. A larger group would not fit a phone's rows."""
    partners = state.supporters(plane) if len(state.setup.companions[plane.number]) == 1 else []
    return sorted([plane, *partners], key=lambda each: each.number)


def _flights(state: Flames, level: int) -> list[Flight]:
    """Allies on the left and Axis on the right, each leader nose to nose with its opponent."""
    left: list[Flight] = []
    middle: list[Flight] = []
    right: list[Flight] = []
    for plane in state.planes:
        follows = plane.role == "wingman" and state.leader(plane.element).flying
        if not plane.flying or plane.altitude != level or follows:
            continue
        flight = _pair(state, plane) if plane.role == "formation" else state.members(plane.element)
        if plane.role == "formation" and plane is not flight[0]:
            continue
        if plane.opponent != NONE and state.planes[plane.opponent].altitude == level:
            if plane.side == ALLIES:
                middle.append(flight + state.members(state.planes[plane.opponent].element)[::-1])
        elif plane.side == ALLIES:
            left.append(flight)
        else:
            right.append(flight[::-1])
    return left + middle + right


def _rows(flights: list[Flight], columns: int) -> list[Row]:
    """Each flight joins the first row that has room for it."""
    rows: list[Row] = []
    for flight in flights:
        row = next((row for row in rows if sum(map(len, row)) + len(flight) <= columns), None)
        if row is None:
            rows.append([flight])
        else:
            row.append(flight)
    return rows


def _card_size(layout: Layout, levels: list[list[Row]], depths: list[int]) -> Point:
    gaps = [layout.gaps(row) for rows in levels for row in rows]
    width = min([LARGEST_CARD[0], *((layout.sky_width - sum(row)) / len(row) for row in gaps)])
    height = (layout.land_top - EMPTY_BAND * depths.count(0)) / max(1, sum(depths)) - ROW_GAP
    return int(width), int(min(LARGEST_CARD[1], height))


def _share_out(needs: list[float], total: float) -> list[float]:
    """Heights that meet every need and are otherwise as even as can be."""
    even = total / len(needs)
    for _ in needs:
        modest = [need for need in needs if need <= even] or [0.0]
        even = (total - sum(need for need in needs if need > even)) / len(modest)
    return [max(need, even) for need in needs]


def lay_out(state: Flames, screen: Screen) -> Layout:
    """The aircraft are drawn as large as the sky has room for, and an empty level shrinks to a line."""
    layout, levels = _frame(state, screen), range(len(ALTITUDES))
    flights = [_flights(state, level) for level in levels]
    offered = () if state.round else range(state.setup.lowest_start, state.setup.highest_start + 1)
    plans = []
    for columns in COLUMNS:
        rows = [_rows(flights[level], columns) for level in levels]
        depths = [max(len(rows[level]), level in offered) for level in levels]
        plans.append((_card_size(layout, rows, depths), rows, depths))
    layout.card, rows, depths = max(plans, key=lambda plan: min(plan[0][0], CARD_SHAPE * plan[0][1]))
    needs = [depth * (layout.card[1] + ROW_GAP) or EMPTY_BAND for depth in depths]
    bottom = layout.land_top
    for level, height in enumerate(_share_out(needs, layout.land_top)):
        layout.bands[level] = (bottom - height, bottom)
        _fill_band(layout, level, rows[level])
        bottom -= height
    return layout


def _fill_band(layout: Layout, level: int, rows: list[Row]) -> None:
    (top, bottom), width = layout.bands[level], layout.card[0]
    layout.clear[level] = [] if rows else [(62, top, layout.width - 65, bottom - top)]
    for number, row in enumerate(rows):
        pitch, gaps = (bottom - top) / len(rows), layout.gaps(row)
        spare, y = layout.sky_width - sum(gaps) - width * len(gaps), top + pitch * number
        # Where room is short a side keeps to its own edge, which leaves the open sky in one piece.
        sides = {plane.side for flight in row for plane in flight}
        before = spare / 2 if len(sides) > 1 or spare > AMPLE else 0 if ALLIES in sides else spare
        right = layout.gutter + before
        for plane, gap in zip([plane for flight in row for plane in flight], gaps, strict=True):
            right += gap + width
            layout.places[plane.number] = (round(right - width / 2), round(y + pitch / 2))
        layout.clear[level] += [(layout.gutter, y, before, pitch), (right, y, spare - before, pitch)]
