"""The German's reading of a raid: where its cards so far say that it goes next."""

from functools import lru_cache
from typing import Final

from fogline.games.duel.names import ROUTE_CARDS
from fogline.games.duel.tactics.courses import NO_WAY, Course, Flow
from fogline.games.duel.tactics.outlook import Outlook

HORIZON: Final = 5  # turns
DOUBT: Final = 0.04  # keeps a target in mind when the bomber plays an unlikely card for it
LURE_OF_A_MARKER: Final = 1.0


def belief_in(course: Course, stops: tuple[int, ...], strike_card: int) -> float:
    """How likely a bomber on this course was to fly these hexes."""
    belief = 1.0
    for card in range(len(stops) - 1):
        leg = course.homeward if course.homeward and 0 < strike_card <= card else course
        way = course.grid.neighbours[stops[card]].index(stops[card + 1])
        belief *= DOUBT + leg.shares(stops[card], ROUTE_CARDS - card)[way]
    return belief


@lru_cache(maxsize=512)
def read_raid(
    outlook: Outlook, stops: tuple[int, ...], strike_card: int, marked: tuple[int, ...]
) -> list[list[float]]:
    """For each coming turn, the chance that the bomber enters each hex. `stops` begins at its airfield."""
    here, flow = stops[-1], Flow(outlook.setup.grid.size, ROUTE_CARDS + 1 - len(stops))
    courses: list[Course] = []
    beliefs: list[float] = []
    for atlas in (outlook.wary, outlook.direct):
        if strike_card:
            courses.append(atlas.home)
            beliefs.append(belief_in(atlas.raids[stops[strike_card]], stops, strike_card))
            continue
        for city, course in atlas.raids.items():
            if city != here and course.toll_from(here, flow.left) < NO_WAY:
                lure = (1 + LURE_OF_A_MARKER * marked.count(city)) * (DOUBT if city in stops else 1.0)
                courses.append(course)
                beliefs.append((DOUBT + outlook.threats[city]) * lure * belief_in(course, stops, 0))
    total = sum(beliefs)
    for course, belief in zip(courses, beliefs, strict=True):
        flow.add(course, here, belief / total)
    return [flow.fly_a_card() for _ in range(HORIZON)]
