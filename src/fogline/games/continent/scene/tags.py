"""The name tag beside each unit, with its disorder markers."""

from fogline.drawing.scene import Box
from fogline.drawing.svg import Point, Svg, at, el, piece, text
from fogline.drawing.table.tabletop import Tabletop
from fogline.games.continent.pieces import Unit
from fogline.games.continent.scene import figures
from fogline.games.continent.state import Continent
from fogline.geometry.facings import FINE, cosine, sine

LETTERING = 11  # in pens
LETTER_WIDTH = 0.56
MARKER_RADIUS = 0.62  # of the lettering's size


def condition(state: Continent, unit: Unit) -> str:
    if unit.is_hidden():
        return "hidden"
    if unit.fall_back_dice:
        return "falling back"
    return "jammed" if unit.jammed_until >= max(state.turn, 1) else ""


def _bounds(table: Tabletop, unit: Unit) -> Box:
    (x, y), across, down = (
        table.place((unit.x, unit.y)),
        int(unit.footprint.span_x),
        int(unit.footprint.span_y),
    )
    return x - across, y - down, 2 * across, 2 * down


def _shared(one: Box, other: Box) -> float:
    across = min(one[0] + one[2], other[0] + other[2]) - max(one[0], other[0])
    down = min(one[1] + one[3], other[1] + other[3]) - max(one[1], other[1])
    return max(across, 0) * max(down, 0)


def _places(table: Tabletop, unit: Unit, across: float, down: float) -> list[Point]:
    """Just behind the unit, and then before, above, below, beside and on top of it."""
    (x, y), (left, top, width, height) = table.place((unit.x, unit.y)), _bounds(table, unit)
    east, north, gap = int(sine(unit.facing)) / FINE, int(cosine(unit.facing)) / FINE, 4 * table.pen
    away = int(unit.footprint.half_depth) + abs(east) * across + abs(north) * down + gap
    found = [(x - east * away, y + north * away), (x + east * away, y - north * away)]
    found += [(x, top - down - gap), (x, top + height + down + gap)]
    found += [(left - across - gap, y), (left + width + across + gap, y), (x, y)]
    return [table.keep_inside(place, across, down) for place in found]


def laid_out(table: Tabletop, state: Continent, units: list[Unit]) -> list[Svg]:
    """Each tag takes the first place where it covers least."""
    size, taken, drawn = LETTERING * table.pen, [_bounds(table, unit) for unit in units], []
    for unit in units:
        notes = [f"{unit.bases} bases"] * unit.in_square() + [condition(state, unit)]
        words = " · ".join(filter(None, [unit.listing.name, *notes]))
        written, radius = LETTER_WIDTH * size * len(words) + size * 0.8, MARKER_RADIUS * size
        across, down = written / 2 + unit.markers * radius, size * 0.68
        boxes = {
            (x, y): (x - across, y - down, 2 * across, 2 * down)
            for x, y in _places(table, unit, across, down)
        }
        others = [box for box in taken if box != _bounds(table, unit) or unit.facing % 90 == 0]
        place = min(boxes, key=lambda each: sum(_shared(boxes[each], box) for box in others) // (size * size))
        taken.append(boxes[place])
        colour = figures.LIVERIES[unit.listing.side].colour
        plate, ink = (colour, figures.PAPER) if unit.listing.side else (figures.PAPER, colour)
        drawn.append(
            piece(
                f"{unit.listing.id}-tag",
                place,
                el(
                    "rect",
                    x=-across,
                    y=-down,
                    width=2 * across,
                    height=2 * down,
                    rx=down,
                    fill=plate,
                    opacity=0.9,
                ),
                text((written / 2 - across, 0), words, size, ink, font_weight=600),
                at((written - across, 0), figures.markers(unit.markers, radius)),
            )
        )
    return drawn
