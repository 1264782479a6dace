import re
from xml.etree import ElementTree

import pytest

from fogline.drawing.labels import Labels
from fogline.drawing.svg import document
from fogline.drawing.table import marks
from fogline.drawing.table.courses import COURSES
from fogline.drawing.table.darkness import Pool, darkness
from fogline.drawing.table.palette import DAY, NIGHT, SAVANNA
from fogline.drawing.table.plot import Plot
from fogline.drawing.table.tabletop import Tabletop
from fogline.drawing.table.terrain import PAINTERS, Feature, captions, ground
from fogline.geometry.bands import band
from fogline.geometry.polygons import rectangle_corners

TABLE = Tabletop(1200, 900)
FIELD = [(120, 300), (360, 280), (380, 520), (140, 540)]
AWKWARD = [
    [(0, 0), (400, 0), (400, 300), (300, 300), (300, 60), (0, 60)],
    [(0, 0), (1, 0), (0, 1)],
    [(0, 0), (1200, 900), (1199, 900)],
    [(0, 0), (50, 0), (99, 0), (50, 70)],
]


def labelled(width, height, **more):
    return Tabletop(width, height, labels=Labels((0, 0, width, height), 1), **more)


def parsed(svg):
    return ElementTree.fromstring(document(TABLE.box, svg))


@pytest.mark.parametrize("palette", [DAY, SAVANNA, NIGHT], ids=["day", "savanna", "night"])
@pytest.mark.parametrize("kind", PAINTERS)
def test_every_kind_is_sound_svg_on_any_outline(kind, palette):
    art = ground(Tabletop(1200, 900, palette), [Feature(kind, corners) for corners in [FIELD, *AWKWARD]])
    ids = [node.get("id") for node in parsed(art).iter() if node.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', art)) <= set(ids)
    assert " style=" not in art


@pytest.mark.parametrize("kind", COURSES)
def test_a_line_is_drawn_as_wide_as_the_ground_that_it_covers(kind):
    line = [(0, 100), (400, 150), (900, 100)]
    art = parsed(ground(TABLE, [Feature(kind, band(line, 40).corners, line=line, width=40)]))
    strokes = [node for node in art.iter() if node.get("points") == TABLE.outline(line)]
    assert "40" in [node.get("stroke-width") for node in strokes]


def test_each_painter_has_a_look_of_its_own():
    looks = {ground(TABLE, [Feature(kind, FIELD)]) for kind in PAINTERS}
    assert len(looks) == len(set(PAINTERS.values()))


def test_a_trench_lies_on_its_hill_whichever_is_listed_first():
    hill, trench = Feature("hill", FIELD), Feature("trench", rectangle_corners(200, 350, 300, 380))
    assert ground(TABLE, [hill, trench]) == ground(TABLE, [trench, hill])


def test_trees_stand_inside_their_wood_and_always_in_the_same_places():
    plot = Plot(TABLE, FIELD, {})
    places = plot.scatter(20, 5)
    assert len(places) > 40
    assert all(plot.area.contains(round(x), round(y)) for x, y in places)
    assert places == Plot(TABLE, FIELD, {}).scatter(20, 5)


@pytest.mark.parametrize("kind", PAINTERS)
def test_terrain_over_the_whole_table_stays_small(kind):
    assert len(ground(TABLE, [Feature(kind, rectangle_corners(0, 0, 1200, 900))])) < 45_000


def test_a_caption_is_a_label_on_its_terrain_and_stays_text():
    table, woods = labelled(1200, 900), [Feature("woods", FIELD, "<b>Oak & ash")]
    (caption,) = captions(table, woods)
    table.label(caption)
    assert caption.place == table.place((250, 410))
    assert "<b>Oak & ash" in parsed(table.labels.drawn()).itertext()
    assert "<text" not in ground(table, woods)


def test_north_is_up():
    assert TABLE.place((100, 900)) == (100, 0)
    assert TABLE.around([(100, 850), (300, 700)], 100) == (0, 0, 400, 300)


@pytest.mark.parametrize(
    ("unit", "end", "reading"),
    [
        ("in", (90, 120), "6 in"),
        ("in", (151, 0), "6.1 in"),
        ("cm", (100, 0), "10 cm"),
        ("cm", (100, 1), "10.1 cm"),
    ],
)
def test_a_ruler_never_reads_short(unit, end, reading):
    table = labelled(600, 450, unit=unit)
    marks.ruler(table, (0, 0), end)
    assert list(parsed(table.labels.drawn()).itertext()) == [reading]


def test_a_fan_runs_to_its_limit_or_up_to_what_stops_it():
    outline = marks.fan((500, 500), 200, lambda x, y: x <= 550)
    assert 548 <= max(x for x, _ in outline) <= 550
    assert {(300, 500), (500, 700)} <= set(outline)


def test_an_arc_opens_about_its_facing():
    wedge = re.search(r' d="([^"]+)"', marks.arc(TABLE, (500, 500), 45, 100))[1]
    assert wedge.startswith("M500,400 500,300A")  # north, in the drawing
    assert wedge.endswith("600,400Z")  # east
    wide = re.search(r' d="([^"]+)"', marks.arc(TABLE, (500, 500), 0, 100, front=60))[1]
    assert wide.startswith("M470,400 399.29,329.29A")
    assert wide.endswith("600.71,329.29L530,400Z")


def test_a_blocked_line_differs_by_more_than_colour():
    assert "dasharray" in marks.sight_line(TABLE, (0, 0), (90, 90), clear=False)
    assert "dasharray" not in marks.sight_line(TABLE, (0, 0), (90, 90))


def test_darkness_opens_at_each_pool_and_takes_no_click():
    night = darkness(TABLE, [Pool((100, 200), 50), Pool((700, 100), 0)])
    assert re.findall(r'transform="([^"]+)"', night) == ["translate(100 700) scale(0.5)"]
    assert parsed(night)[0].get("pointer-events") == "none"
    assert re.findall(r"dark-\w+", night) != re.findall(r"dark-\w+", darkness(TABLE, []))
