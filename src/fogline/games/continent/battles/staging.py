"""Makes a scenario of two forces: a table, its objectives, and a line of battle for each side."""

from collections.abc import Iterator
from typing import Final, Literal, cast

from fogline.engine.dice import Dice
from fogline.engine.scenarios import battles
from fogline.engine.scenarios.open_table import Area
from fogline.engine.scenarios.scenario import SCENARIO_FORMAT
from fogline.games.continent.battles.armies import ARMIES, Line
from fogline.games.continent.battles.country import ZONE_DEPTH, Country
from fogline.games.continent.names import FACING_IN_FROM, MOST_UNITS, Edge
from fogline.games.continent.options import BY_THE_SHEET
from fogline.games.continent.pieces import Status, Unit, mustered
from fogline.games.continent.rules.forces import Listing, Wording
from fogline.games.continent.rules.placement import why_not_deploy
from fogline.games.continent.rules.terrain import Ground
from fogline.games.continent.scenario import ContinentScenario, Force, Objective
from fogline.geometry.polygons import Polygon

# Up to so many points: the table's width and height, and the turns.
TABLES: Final = {
    250: (1200, 1100, 10),
    500: (1800, 1200, 12),
    750: (2400, 1400, 13),
    1000: (3000, 1500, 14),
}
HOMES: Final[tuple[Edge, Edge]] = ("south", "north")
FRONT_LINE, SECOND_LINE, REAR = 260, 160, 60  # how far their centres are from the side's edge
ELBOW_ROOM: Final = 40
SHORT_OF_MIDDLE: Final = 60  # where an ambush zone ends


def stage(battle: battles.Battle, dice: Dice) -> ContinentScenario:
    width, height, turns = next(table for points, table in TABLES.items() if battle.points <= points)
    country = Country(dice, width, height)
    terrain, worth = tuple(country.land.terrain), 5 * round(battle.points / 80)
    ground, armies = Ground(width, height, terrain), [force.army.title for force in battle.forces]
    titles = armies if armies[0] != armies[1] else [f"{armies[0]} of the {home}" for home in HOMES]
    defender, attacker = (_force(ground, side, battle.forces[side], titles[side]) for side in (0, 1))
    costs = " and ".join(dict.fromkeys(str(force.points) for force in battle.forces))
    return ContinentScenario(
        format=SCENARIO_FORMAT,
        game="continent",
        name=f"battle-{battle.seed}",
        title=f"Battle {country.region.title}",
        summary=f"{titles[0]} meets t{titles[1][1:]}, at {costs} points.",
        minutes=5 * round((len(defender.units) + len(attacker.units)) * turns / 40),
        width=width,
        height=height,
        turns=turns,
        cloth=cast(Literal["savanna", "grass"], country.region.cloth),
        terrain=terrain,
        objectives=tuple(
            Objective(kind="hold", name=each.name, rectangle=each.rectangle, points=each.points, score=worth)
            for each in country.prizes
        ),
        defender=defender,
        attacker=attacker,
    )


def _force(ground: Ground, side: int, picked: battles.Force, title: str) -> Force:
    written = [
        f"{troops.title}{f' {number}' * (count > 1)}: {cast(Line, troops).written}"
        for troops, count in picked.listed()
        for number in range(1, count + 1)
    ] + ["Baggage: baggage"]
    units = [
        mustered(Listing(Wording(each), side, place, place, BY_THE_SHEET))
        for place, each in enumerate(written)
    ]
    zone, placed = _strip(ground, side, 0, ZONE_DEPTH), list[Unit]()
    for unit in sorted(units, key=_precedence):
        if not unit.listing.ambush and (posed := _place(ground, zone.polygon(), placed, unit)):
            posed.status = Status.VISIBLE
            placed.append(posed)
            written[unit.listing.place] += f" @{posed.x},{posed.y},{posed.facing}"
    hides = any(unit.listing.ambush for unit in units)
    ambush_zone = _strip(ground, side, SECOND_LINE, ground.height // 2 - SHORT_OF_MIDDLE) if hides else None
    return Force(title=title, home=HOMES[side], zone=zone, ambush_zone=ambush_zone, units=tuple(written))


def _strip(ground: Ground, side: int, nearest: int, farthest: int) -> Area:
    """So far from the side's own edge."""
    south, north = (ground.height - farthest, ground.height - nearest) if side else (nearest, farthest)
    return Area(rectangle=(0, south, ground.width, north))


def _precedence(unit: Unit) -> tuple[bool, bool, bool, int]:
    """From the middle outwards: the Chief, the guns, the foot by their range, and then the riders."""
    listing = unit.listing
    return listing.chief == "none", listing.is_mounted, not listing.is_gun, -listing.maximum_range


def _place(ground: Ground, zone: Polygon, placed: list[Unit], unit: Unit) -> Unit | None:
    """As near the middle of its line as there is room."""
    side, facing = unit.listing.side, FACING_IN_FROM[HOMES[unit.listing.side]]
    for depth in (REAR,) if unit.listing.is_baggage else (FRONT_LINE, SECOND_LINE, REAR):
        y = ground.height - depth if side else depth
        for x in _outwards(ground.width):
            posed = unit.posed(x, y, facing, unit.files)
            is_apart = not any(posed.footprint.is_within(each.footprint, ELBOW_ROOM - 1) for each in placed)
            if is_apart and why_not_deploy(ground, placed, posed, zone) is None:
                return posed
    return None


def _outwards(width: int) -> Iterator[int]:
    for aside in range(0, width // 2, 10):
        yield from (width // 2 - aside, width // 2 + aside)


# Every force also has its baggage, which is free.
QUICK_BATTLES: Final = battles.QuickBattles(ARMIES, 200, 400, max(TABLES), MOST_UNITS - 1, stage)
