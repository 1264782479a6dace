"""Where everything lies: five bands of sky, a strip of ground, and the table's edge with its cards."""

from dataclasses import dataclass, field

from fogline.drawing.scene import Box
from fogline.drawing.svg import Point
from fogline.games.flames.names import ALLIES, ALTITUDES, NONE
from fogline.games.flames.pieces import Plane
from fogline.games.flames.scene.aircraft_cards import HEIGHT, WIDTH
from fogline.games.flames.state import Flames

BOARD_WIDTH, BOARD_HEIGHT = 1100, 570
SKY_HEIGHT = 392
TABLE_TOP = 440
ROW = HEIGHT + 16
EMPTY_BAND = 26
ROW_WIDTH = 1030
LONGEST_ROW = 980  # before scaling: six aircraft, which a phone can still show
SCALES = [share / 20 for share in range(24, 5, -1)]
WINGMAN_GAP, ENGAGED_GAP, FLIGHT_GAP = 4, 64, 22

Flight = list[Plane]  # aircraft that lie side by side, from left to right


@dataclass
class Layout:
    places: dict[int, Point] = field(default_factory=dict)  # by aircraft
    bands: dict[int, tuple[float, float]] = field(default_factory=dict)  # each level's top and bottom
    scale: float = 1.0

    def box_of(self, number: int) -> Box:
        (x, y), width, height = self.places[number], WIDTH * self.scale, HEIGHT * self.scale
        return x - width / 2, y - height / 2, width, height


def _flights(state: Flames, level: int) -> list[Flight]:
    """Allies on the left and Axis on the right, each leader nose to nose with its opponent."""
    left: list[Flight] = []
    middle: list[Flight] = []
    right: list[Flight] = []
    for plane in state.planes:
        follows = plane.role == "wingman" and state.leader(plane.element).flying
        if not plane.flying or plane.altitude != level or follows:
            continue
        flight = [plane] if plane.role == "formation" else state.members(plane.element)
        if plane.opponent != NONE and state.planes[plane.opponent].altitude == level:
            if plane.side == ALLIES:
                middle.append(flight + state.members(state.planes[plane.opponent].element)[::-1])
        elif plane.side == ALLIES:
            left.append(flight)
        else:
            right.append(flight[::-1])
    return left + middle + right


def _offsets(row: list[Flight]) -> tuple[dict[int, float], float]:
    """Each aircraft's middle from the row's left end, and the row's width."""
    offsets, right = {}, -float(FLIGHT_GAP)
    for flight in row:
        for place, plane in enumerate(flight):
            gap = WINGMAN_GAP if plane.side == flight[place - 1].side else ENGAGED_GAP
            right += (gap if place else FLIGHT_GAP) + WIDTH
            offsets[plane.number] = right - WIDTH / 2
    return offsets, right


def _rows(flights: list[Flight], scale: float) -> list[list[Flight]]:
    rows: list[list[Flight]] = []
    for flight in flights:
        if rows and _offsets([*rows[-1], flight])[1] <= min(LONGEST_ROW, ROW_WIDTH / scale):
            rows[-1].append(flight)
        else:
            rows.append([flight])
    return rows


def _share_out(needs: list[float]) -> list[float]:
    """Heights that meet every need and are otherwise as even as can be."""
    even = SKY_HEIGHT / len(needs)
    for _ in needs:
        modest = [need for need in needs if need <= even] or [0.0]
        even = (SKY_HEIGHT - sum(need for need in needs if need > even)) / len(modest)
    return [max(need, even) for need in needs]


def lay_out(state: Flames) -> Layout:
    """The aircraft are drawn as large as the sky has room for."""
    levels = range(len(ALTITUDES))
    flights = [_flights(state, level) for level in levels]
    offered = () if state.round else range(state.setup.lowest_start, state.setup.highest_start + 1)
    for scale in SCALES:
        rows = [_rows(flights[level], scale) for level in levels]
        needs = [max(len(rows[level]), level in offered) * ROW * scale or EMPTY_BAND for level in levels]
        if sum(needs) <= SKY_HEIGHT:
            break
    layout, bottom = Layout(scale=scale), float(SKY_HEIGHT)
    for level, height in enumerate(_share_out(needs)):
        layout.bands[level] = (bottom - height, bottom)
        for number, row in enumerate(rows[level]):
            y = bottom - height / 2 + (number - (len(rows[level]) - 1) / 2) * ROW * scale
            offsets, width = _offsets(row)
            for plane, offset in offsets.items():
                layout.places[plane] = (BOARD_WIDTH / 2 + 26 + (offset - width / 2) * scale, y)
        bottom -= height
    return layout


def box_round(boxes: list[Box], margin: float) -> Box:
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    right, bottom = max(box[0] + box[2] for box in boxes), max(box[1] + box[3] for box in boxes)
    return left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin
