"""The German's reading of a raid: where its cards so far say that it goes next."""

from functools import lru_cache
from typing import Final

from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.courses import NO_WAY, Atlas, Course, Flow
from fogline.games.duel.tactics.outlook import Outlook

HORIZON: Final = 5  # turns
DOUBT: Final = 0.07  # keeps a target in mind when the bomber plays an unlikely card for it
OPEN_MIND: Final = 0.07  # and one that the British should not have chosen
LURE_OF_A_MARKER: Final = 2.0
# How likely a bomber is to fly straight, or to dawdle, for each that is wary of the guns.
DIRECT: Final = 0.25
DAWDLING: Final = 0.6
WORTH_OF_THE_SPOOF: Final = 0.6

# A bomber's hexes from its airfield on, its green cards if it has turned for home,
# and whether it may be the Main Raid, and the Spoof Raid.
Trail = tuple[tuple[int, ...], int, bool, bool]


def belief_in(course: Course, stops: tuple[int, ...], outbound: int) -> float:
    """How likely a bomber on this course was to fly these hexes."""
    belief = 1.0
    for card in range(len(stops) - 1):
        leg = course.homeward if course.homeward and 0 < outbound <= card else course
        way = course.grid.neighbours[stops[card]].index(stops[card + 1])
        belief *= DOUBT + leg.shares(stops[card], course.cards - card)[way]
    return belief


def belief_in_target(
    outlook: Outlook, course: Course, stops: tuple[int, ...], marked: tuple[int, ...]
) -> float:
    city = course.target
    lure = (1 + LURE_OF_A_MARKER * marked.count(city)) * (DOUBT if city in stops else 1.0)
    return (OPEN_MIND + outlook.threats[city]) * lure * belief_in(course, stops, 0)


def courses_for(atlas: Atlas, main: bool, spoof: bool) -> list[Course]:
    return (list(atlas.raids.values()) if main else []) + (list(atlas.spoofs.values()) if spoof else [])


@lru_cache(maxsize=512)
def suspected_courses(outlook: Outlook, trail: Trail, marked: tuple[int, ...]) -> list[tuple[Course, float]]:
    stops, outbound, main, spoof = trail
    here, left = stops[-1], outlook.setup.route_cards + 1 - len(stops)
    courses: list[Course] = []
    beliefs: list[float] = []
    for atlas, prior in ((outlook.wary, 1.0), (outlook.direct, DIRECT), (outlook.dawdling, DAWDLING)):
        if outbound:
            courses.append(atlas.home)
            beliefs.append(
                prior * (belief_in(atlas.raids[stops[outbound]], stops, outbound) if main else 1.0)
            )
            continue
        for course in courses_for(atlas, main, spoof):
            city = course.target
            if city != here and course.toll_from(here, left) < NO_WAY:
                courses.append(course)
                beliefs.append(prior * belief_in_target(outlook, course, stops, marked))
    total = sum(beliefs)
    return [(course, belief / total) for course, belief in zip(courses, beliefs, strict=True)]


@lru_cache(maxsize=512)
def read_raid(outlook: Outlook, trail: Trail, marked: tuple[int, ...]) -> list[list[float]]:
    """For each coming turn, the chance that the bomber enters each hex."""
    stops = trail[0]
    flow = Flow(outlook.setup.grid.size, outlook.setup.route_cards + 1 - len(stops))
    for course, belief in suspected_courses(outlook, trail, marked):
        flow.add(course, stops[-1], belief)
    return [flow.fly_a_card() for _ in range(HORIZON)]


@lru_cache(maxsize=512)
def foreseen(outlook: Outlook, stops: tuple[int, ...], outbound: int, spoof: bool) -> list[float]:
    """For each card of a whole route, how surely the German will expect it when its turn comes."""
    chances: list[float] = []
    for card in range(1, len(stops)):
        here, left, chance = stops[card - 1], outlook.setup.route_cards + 1 - card, 0.0
        way = outlook.setup.grid.neighbours[here].index(stops[card])
        trail = (stops[:card], outbound if outbound < card else 0, not spoof, spoof)
        for course, belief in suspected_courses(outlook, trail, ()):
            chance += belief * course.shares(here, left)[way]
        chances.append(chance)
    return chances


def trails_in(state: Duel) -> tuple[Trail, ...]:
    """Made of what has been shown, so the British can ask what the German expects."""
    trails: list[Trail] = []
    for bomber in state.bombers[:1] if state.is_joint() else state.bombers:
        plan, unknown = bomber.plan, len(state.bombers) == 2 and not state.roles_shown
        turned = bomber.has_struck() or 0 < plan.outbound < bomber.flown
        if not bomber.finished:
            stops = (plan.origin, *plan.route[: bomber.flown])
            trails.append(
                (stops, plan.outbound if turned else 0, unknown or not plan.spoof, unknown or plan.spoof)
            )
    return tuple(trails)


def read_raids(outlook: Outlook, trails: tuple[Trail, ...], marked: tuple[int, ...]) -> list[list[float]]:
    if len(trails) == 1:
        return read_raid(outlook, trails[0], marked)
    chances = [[0.0] * outlook.setup.grid.size for _ in range(HORIZON)]
    for trail in trails:
        for turn, row in enumerate(read_raid(outlook, trail, marked)):
            for at, chance in enumerate(row):
                chances[turn][at] += chance if trail[2] else chance * WORTH_OF_THE_SPOOF
    return chances
