"""What a scenario may hold that can be played, but can hardly be meant. Each warning starts with its key."""

from collections.abc import Sequence
from typing import Final

from fogline.engine.scenarios.open_table import Terrain
from fogline.games.continent.names import FACING_IN_FROM, SEATS, SQUARE, unit_key
from fogline.games.continent.rules.forces import Listing, Wording
from fogline.games.continent.rules.routes import NO_WAY, Routes
from fogline.games.continent.rules.terrain import NO_ROAD_OPENS, Ground
from fogline.geometry.facings import in_arc, offset
from fogline.geometry.lines import Spot
from fogline.geometry.polygons import Polygon

NARROWEST_CROSSING: Final = 40
USUAL_WIDTH: Final = Terrain(kind="wall").width
SAMPLES_ACROSS: Final = 6


def in_terrain(terrain: Sequence[Terrain], ground: Ground) -> list[str]:
    found = []
    for place, piece in enumerate(terrain):
        if not piece.line and piece.width != USUAL_WIDTH:
            found.append(f"terrain[{place + 1}].width: only a line has a width, so this one is ignored")
        if piece in terrain[:place]:
            found.append(f"terrain[{place + 1}]: this piece is listed twice")
    for road in ground.roads:
        key = f"terrain[{road.number + 1}]"
        for patch in ground.barred(True):
            if patch.kind in NO_ROAD_OPENS and any(patch.area.is_cut_by(*leg) for leg in _legs(road.line)):
                found.append(f"{key}: this road runs through {patch.name}, where no unit can follow it")
            elif road.area in patch.roads and 0 < road.width < NARROWEST_CROSSING:
                found.append(
                    f"{key}: this road needs a width of {NARROWEST_CROSSING} to cross {patch.name} with ease"
                )
    return found


def _legs(line: list[Spot]) -> list[tuple[int, int, int, int]]:
    return [(line[each - 1][0], line[each - 1][1], x, y) for each, (x, y) in enumerate(line) if each]


def in_units(listings: list[Listing], wordings: list[Wording], turns: int) -> list[str]:
    """`listings` are the whole of one force."""
    found = []
    names = [listing.name for listing in listings]
    for place, listing in enumerate(listings):
        flags = [word.partition("=")[0] for word in wordings[place].words]
        cases = [
            (
                listing.due_turn > turns,
                f"is due on turn {listing.due_turn}, and the game ends after turn {turns}",
            ),
            (listing.name in names[:place], "has the name of an earlier unit"),
            (
                not wordings[place].weapons and not listing.is_baggage,
                "has no weapon. If that is meant, write none",
            ),
            (len(set(flags)) < len(flags), "has a flag twice, and only the last counts"),
        ]
        found += [
            f"{unit_key(listing.side, place)}: {listing.name} {words}" for applies, words in cases if applies
        ]
    return found


def in_facings(listings: list[Listing], home: str) -> list[str]:
    facings = [
        each.pose[2] for each in listings if each.pose and each.files != SQUARE and not each.is_baggage
    ]
    ahead = FACING_IN_FROM[home]
    if not facings or any(facing != (ahead + 180) % 360 for facing in facings):
        return []
    return [f"{SEATS[listings[0].side]}.units: all face their own {home} edge. Away from it is {ahead}"]


def in_zones(ground: Ground, zones: list[Polygon], homes: list[str]) -> list[str]:
    found = []
    if any(zones[1 - side].contains(x, y) for side in (0, 1) for x, y in _inner_points(zones[side])):
        found.append("attacker.zone: it overlaps the defender's zone")
    if homes[0] == homes[1]:
        found.append(f"attacker.home: the defender's home is the {homes[0]} edge too")
    for side, home in enumerate(homes):
        (x, y), (enemy_x, enemy_y) = zones[side].centre, zones[1 - side].centre
        if (x, y) != (enemy_x, enemy_y) and in_arc(enemy_x, enemy_y, FACING_IN_FROM[home], x, y, 30):
            found.append(
                f"{SEATS[side]}.home: the enemy's zone lies between this force's zone and the {home} edge"
            )
    if not has_way(ground, True, zones[0], zones[1]):
        found.append(
            "terrain: no unit can get from one zone to the other. A road over a river is a ford or bridge"
        )
    return found


def _inner_points(area: Polygon) -> list[Spot]:
    """A few that are spread over it, clear of its outline."""
    spacing = max(10, int(max(area.east - area.west, area.north - area.south)) // SAMPLES_ACROSS)
    nudged = [offset(x, y, facing, 10) for x, y in area.corners for facing in (45, 135, 225, 315)]
    spots = [area.centre, *area.grid(spacing), *nudged]
    return [
        (x, y)
        for x, y in spots
        if area.contains(x, y) and all(edge.distance_squared_to(x, y) for edge in area.edges)
    ]


def has_way(ground: Ground, foot: bool, start: Polygon, end: Polygon) -> bool:
    if not ground.barred(foot):
        return True
    routes, starts = Routes(ground, foot), _inner_points(start)
    return any(routes.to(goal).onwards(x, y)[1] < NO_WAY for goal in _inner_points(end) for x, y in starts)
