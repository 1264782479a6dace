"""What a designer measures by: a grid with the file's own coordinates, a scale, and the zones."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from fogline.drawing.labels import overlaps
from fogline.drawing.lettering import fitted, width_of
from fogline.drawing.scene import Scene
from fogline.drawing.svg import Box, Content, Svg, el, join, text
from fogline.drawing.table.tabletop import MILLIMETRES_IN, Tabletop
from fogline.geometry.lines import Spot

MOST_COLUMNS = 20
MARGIN = 52  # pens round the table, for the numbers
INK = "#f4ead2"  # on the backdrop, which is dark by day and by night


class Zone(NamedTuple):
    corners: list[Spot]
    name: str
    colour: str


def surveyed(scene: Scene, table: Tabletop, zones: Iterable[Zone]) -> Scene:
    """The same scene, with all three under its pieces, and the zones' names on top."""
    zones = list(zones)
    margin = MARGIN * table.pen
    box = -margin, -margin / 2, table.width + 1.6 * margin, table.height + 2 * margin
    art = (
        el("g", _grid(table), class_="grid"),
        el("g", _scale(table), class_="scale"),
        [el("g", _zone(table, zone), class_="zone") for zone in zones],
    )
    return replace(
        scene,
        box=box,
        ground=join(Svg(scene.ground), art),
        board=join(Svg(scene.board), _names(table, zones)),
    )


def _grid(table: Tabletop) -> Iterator[Content]:
    pen, width, height = table.pen, table.width, table.height
    step = next(step for step in (100, 200, 500) if max(width, height) <= step * MOST_COLUMNS)
    columns, rows = range(0, width + 1, step), range(0, height + 1, step)
    lines = [f"M{x} 0V{height}" for x in columns] + [f"M0 {height - y}H{width}" for y in rows]
    yield el("path", d="".join(lines), stroke=table.palette.ink, stroke_width=0.7 * pen, opacity=0.3)
    yield (text((x, height + 22 * pen), x, 12 * pen, INK) for x in columns)
    yield (text((-15 * pen, height - y), y, 12 * pen, INK, text_anchor="end") for y in rows)


def _scale(table: Tabletop) -> Iterator[Content]:
    pen = table.pen
    length = MILLIMETRES_IN[table.unit] * (12 if table.unit == "in" else 20)
    y, tick = round(table.height + 50 * pen), round(4 * pen)
    bar = f"M0 {y - tick}v{2 * tick}M0 {y}H{length}M{length} {y - tick}v{2 * tick}"
    yield el("path", d=bar, stroke=INK, stroke_width=1.5 * pen, fill="none")
    words = f"{table.measure(length)}. The grid is in mm, from the south-west corner."
    yield text((length + 8 * pen, y), words, 12 * pen, INK, text_anchor="start")


def _zone(table: Tabletop, zone: Zone) -> Iterator[Content]:
    pen = table.pen
    edge = {
        "stroke": zone.colour,
        "stroke_width": 2 * pen,
        "stroke_dasharray": f"{8 * pen:.0f} {5 * pen:.0f}",
    }
    yield el("polygon", points=table.outline(zone.corners), fill=zone.colour, fill_opacity=0.14, **edge)


def _names(table: Tabletop, zones: list[Zone]) -> Iterator[Svg]:
    """Each stands in its zone's north-west corner, below any that is there already."""
    size, taken = 13 * table.pen, list[Box]()
    for zone in zones:
        x, y = table.place(min(zone.corners, key=lambda corner: corner[0] - corner[1]))
        width = width_of(zone.name, size)
        box: Box = min(x + size / 2, table.width - width), y + size / 2, width, 1.2 * size
        while any(overlaps(box, other) for other in taken):
            box = box[0], box[1] + box[3], *box[2:]
        taken.append(box)
        yield fitted(
            (box[0] + width / 2, box[1] + size / 2), zone.name, size, table.palette.ink, table.palette.paper
        )
