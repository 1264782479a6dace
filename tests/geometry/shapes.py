"""Random shapes, and their twins in shapely. A coarse grid makes grazes and exact ranges common."""

from math import atan2

import shapely
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from shapely import affinity

from fogline.geometry.facings import FACINGS
from fogline.geometry.footprints import Footprint

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
GRID = [(x, y) for x in range(0, 181, 30) for y in range(0, 181, 30)]
spots = st.sampled_from(GRID) | st.tuples(st.integers(0, 200), st.integers(0, 200))
# Drawing is what Hypothesis spends its time on, so each example tries many lines from one seed.
sources = st.randoms(use_true_random=True)


def some_lines(source, count=25):
    def spot():
        return (
            source.choice(GRID) if source.random() < 0.8 else (source.randrange(200), source.randrange(200))
        )

    return [(*spot(), *spot()) for _ in range(count)]


def _hull(corners):
    hull = shapely.MultiPoint(corners).convex_hull
    return [(int(x), int(y)) for x, y in hull.exterior.coords[:-1]] if hull.area else []


def _star(corners):
    ring = sorted(corners, key=lambda spot: atan2(spot[1] - 91, spot[0] - 89))
    return ring if shapely.Polygon(ring).is_valid else []


corner_lists = st.lists(st.sampled_from(GRID), min_size=4, max_size=8, unique=True)
outlines = (corner_lists.map(_hull) | corner_lists.map(_star)).filter(bool)


def some_footprint(source, facings=FACINGS):
    x, y = source.choice(GRID)
    return Footprint(x, y, source.choice(facings), source.choice([60, 120]), source.choice([30, 60]))


def line_twin(ax, ay, bx, by):
    return shapely.Point(ax, ay) if (ax, ay) == (bx, by) else shapely.LineString([(ax, ay), (bx, by)])


def footprint_twin(footprint, shrink=0):
    wide, deep = footprint.width / 2 - shrink, footprint.depth / 2 - shrink
    turned = affinity.rotate(shapely.box(-wide, -deep, wide, deep), -footprint.facing, origin=(0, 0))
    return affinity.translate(turned, footprint.x, footprint.y)


def interiors_meet(a, b):
    return a.relate_pattern(b, "T********")
