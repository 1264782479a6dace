"""What a designer drags in the workshop."""

from collections.abc import Iterator
from functools import partial

import msgspec

from fogline.engine.scenarios.handles import Edit, Handle, OpenTable, Workshop
from fogline.engine.scenarios.toml import KeyPath
from fogline.games.steel.names import BASE
from fogline.games.steel.scenario import Army, Units
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot
from fogline.geometry.polygons import rectangle_corners

FLAG = 8  # half the side of an objective's handle, which must leave a unit under it within reach


def _square(spot: Spot, half: int) -> list[Spot]:
    return rectangle_corners(spot[0] - half, spot[1] - half, spot[0] + half, spot[1] + half)


def _moved(table: OpenTable, path: KeyPath, spot: Spot, right: float, down: float) -> list[Edit]:
    return [Edit((*path, "at"), [*table.moved(spot, right, down)])]


def _taken_out(
    table: OpenTable, path: KeyPath, entry: Units, end: int, spot: Spot, right: float, down: float
) -> list[Edit]:
    """One of several that the player would deploy becomes an entry of its own, with a fixed place."""
    own = {key: value for key, value in msgspec.to_builtins(entry).items() if value and key != "count"}
    placed = own | {"at": [*table.moved(spot, right, down)]}
    return [Edit((*path, "count"), entry.count - 1), Edit((*path[:-1], end), placed)]


def _army(state: Steel, table: OpenTable, side: int, key: str, army: Army) -> Iterator[Handle]:
    yield from table.area(f"{army.name} zone", (key, "zone"), army.zone, is_hollow=True)
    units = iter(state.armies[side])
    for number, entry in enumerate(army.units):
        path = key, "units", number
        if entry.zone:
            yield from table.area(f"{army.name} arrivals", (*path, "zone"), entry.zone, is_hollow=True)
        for _, unit in zip(range(entry.count), units, strict=False):
            if not unit.on_table:
                continue
            spot = unit.x, unit.y
            if entry.at or entry.count == 1:
                dragged = partial(_moved, table, path, entry.at or spot)
            else:
                dragged = partial(_taken_out, table, path, entry, len(army.units), spot)
            outline = table.drawn(_square(spot, BASE // 2))
            yield Handle(unit.profile.name, (*path, unit.profile.piece), outline, dragged)


def handles(state: Steel) -> list[Handle]:
    scenario = state.setup.scenario
    table = OpenTable(scenario.width, scenario.height)
    found = [*table.terrain("terrain", scenario.terrain)]
    for number, piece in enumerate(scenario.scenery):
        found += table.area(piece.kind, ("scenery", number), piece)
    for number, goal in enumerate(scenario.objectives):
        path = "objectives", number
        outline = table.drawn(_square(goal.at, FLAG))
        found.append(Handle(goal.name, path, outline, partial(_moved, table, path, goal.at)))
    for side, (key, army) in enumerate((("first", scenario.first), ("second", scenario.second))):
        found += _army(state, table, side, key, army)
    return found


_RIFLES = [{"type": "rifle", "count": 3}]
WORKSHOP = Workshop(
    handles,
    {
        "terrain": [],
        "scenery": [],
        "objectives": [{"name": "The middle", "at": [300, 200], "points": 10}],
        "first.units": _RIFLES,
        "second.units": _RIFLES,
    },
)
