"""What a designer drags in the workshop."""

from collections.abc import Iterator
from functools import partial

from fogline.engine.scenarios.handles import Edit, Handle, OpenTable, Workshop
from fogline.games.continent.names import SEATS
from fogline.games.continent.pieces import Unit
from fogline.games.continent.scenario import Force
from fogline.games.continent.scene.deploying import as_written
from fogline.games.continent.state import Continent
from fogline.geometry.lines import Spot


def _posed(force: Force, unit: Unit, shift: Spot) -> Edit:
    listing = unit.listing
    x, y, facing = listing.pose or (unit.x, unit.y, unit.facing)
    words = force.units[listing.place]
    words = words.rpartition("@")[0].rstrip() if listing.pose else words
    return Edit(
        (SEATS[listing.side], "units", listing.place), f"{words} @{x + shift[0]},{y + shift[1]},{facing}"
    )


def _dragged(table: OpenTable, force: Force, unit: Unit, right: float, down: float) -> list[Edit]:
    return [_posed(force, unit, table.shift([(unit.x, unit.y)], right, down))]


def _carried(force: Force, units: list[Unit], shift: Spot) -> list[Edit]:
    return [_posed(force, unit, shift) for unit in units if unit.listing.pose]


def _force(table: OpenTable, seat: str, force: Force, units: list[Unit]) -> Iterator[Handle]:
    for key, area, hides in (("zone", force.zone, False), ("ambush-zone", force.ambush_zone, True)):
        if area:
            within = [unit for unit in units if unit.listing.ambush == hides]
            yield from table.area(f"{seat}.{key}", (seat, key), area, True, partial(_carried, force, within))
    for unit in units:
        if unit.is_on_table():
            path, outline = (seat, "units", unit.listing.place), table.drawn(unit.footprint.corners())
            yield Handle(unit.listing.name, path, outline, partial(_dragged, table, force, unit))


def handles(state: Continent) -> list[Handle]:
    scenario, written = state.setup.scenario, as_written(state)
    table = OpenTable(scenario.width, scenario.height)
    found = [*table.terrain("terrain", scenario.terrain)]
    for number, goal in enumerate(scenario.objectives):
        found += table.area(f"{goal.name} (objective)", ("objectives", number), goal, is_hollow=True)
    for side, force in enumerate(scenario.forces):
        found += _force(table, SEATS[side], force, [*written.force(side)])
    return found


WORKSHOP = Workshop(
    handles,
    {
        "terrain": [],
        "objectives": [],
        "defender.title": "The defenders",
        "defender.units": ["soldiers 4 breech-loader chief=ordinary"],
        "attacker.title": "The attackers",
        "attacker.units": ["warriors 6 spear chief=ordinary", "warriors 6 spear"],
        "attacker.ambush-zone": None,
    },
)
