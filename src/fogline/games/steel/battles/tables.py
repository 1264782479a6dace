"""Sets the table for a quick battle.

Both sides advance on neutral objectives. Whatever lies on one side of the middle has its like on the other.
"""

from math import isqrt
from string import ascii_uppercase

from fogline.engine.dice import Dice
from fogline.engine.scenarios.battles import Battle, Force, QuickBattles
from fogline.engine.scenarios.landscape import Bounds, Landscape
from fogline.engine.scenarios.open_table import Area, Terrain
from fogline.games.steel.battles.armies import ARMY_LISTS, NATIONS, SUPPORT, roster
from fogline.games.steel.names import MOST_COMMAND_DICE, MOST_UNITS
from fogline.games.steel.scenario import Army, Objective, SteelScenario, UnitType
from fogline.geometry.lines import Spot

USUAL_POINTS = 60
ZONE_GAP = 400  # between the two zones, so that infantry meets in good time on any table
FRONTAGE = 300  # for each objective
ROAD = 40
RIVER = 50
# What an objective may stand on: its kind of terrain, and names for it.
LANDMARKS = {
    "buildings": ("The farm", "The mill", "The hamlet", "The chapel", "The station", "The school"),
    "hill": ("The knoll", "The ridge", "The spur", "The beacon", "The saddle", "The mound"),
    "woods": ("The copse", "The grove", "The spinney", "The orchard", "The thicket", "The pines"),
}
SCATTERED = (
    "bush",
    "bush",
    "woods",
    "woods",
    "hedge",
    "hedge",
    "wall",
    "rough",
    "hill",
    "buildings",
    "impassable",
)


class Table:
    """It depends on the dice and the points, and never on the forces."""

    def __init__(self, points: int, dice: Dice) -> None:
        self.dice = dice
        self.is_moonlit = dice.roll(2) == 1
        self.width = 100 * isqrt(81 * points // USUAL_POINTS)
        self.depth = 150 + 50 * (points // 150)  # of a zone
        self.height = ZONE_GAP + 2 * self.depth
        self.middle = self.height // 2
        self.land = Landscape(dice, self.width, self.height, gap=30)
        self.sites: list[tuple[str, Spot]] = []
        fronts = max(2, self.width // FRONTAGE)
        columns = [10 * (self.width * (2 * n + 1) // (20 * fronts)) for n in range(fronts)]
        self.has_river = dice.roll(4) == 1
        if self.has_river:
            self._lay_river(columns)
        else:
            self._lay_landmarks(columns)
        for _ in range(self.width // 140):
            self._scatter_a_pair(dice.choice(SCATTERED))

    def _lay_river(self, columns: list[int]) -> None:
        """It runs between the armies, and its bridges are the objectives."""
        middle, bends, sway = self.middle, [], self.dice.choice((-40, 40))
        for number, x in enumerate(columns):
            bends += [(x, middle)]
            if number + 1 < len(columns):
                bends += [((x + columns[number + 1]) // 20 * 10, middle + sway * (-1) ** number)]
            self.land.course("road", (x, 0), (x, self.height), ROAD, sway=0)
            self.sites.append((f"Bridge {ascii_uppercase[number]}", (x, middle)))
        self.land.add(Terrain(kind="river", line=((0, middle), *bends, (self.width, middle)), width=RIVER))

    def _lay_landmarks(self, columns: list[int]) -> None:
        """One that is nearer to one side is matched, across the table, by one as near to the other."""
        dice, count = self.dice, len(columns)
        if dice.roll(2) == 1:
            x = (columns[0] + columns[1]) // 20 * 10
            self.land.course("road", (x, 0), (x, self.height), ROAD, sway=10)
        kinds, first = list(LANDMARKS), dice.roll(len(LANDMARKS))
        drawn = [kinds[(first + number) % len(kinds)] for number in range(count // 2 + 1)]
        halves = [(kind, 10 * self.land.between(-7, 7)) for kind in drawn[:-1]]
        centre = [(drawn[-1], 0)] * (count % 2)
        plan = halves + centre + [(kind, -north) for kind, north in reversed(halves)]
        names = {kind: list(each) for kind, each in LANDMARKS.items()}
        for x, (kind, north) in zip(columns, plan, strict=True):
            y = self.middle + north
            name = names[kind].pop(dice.roll(len(names[kind])) - 1)
            self.sites.append((name if self._lay(kind, (x, y, x, y)) else "The open field", (x, y)))

    def _scatter_a_pair(self, kind: str) -> None:
        """Or neither, if there is no room for both. What bars the way lies outside the zones."""
        south = self.depth + 50 if kind in ("wall", "impassable") else 90
        for _ in range(6):
            x, y = self.land.spot_in((70, south, self.width - 70, self.middle - 50))
            laid = len(self.land.terrain)
            if all(
                self._lay(kind, (east - 20, north - 10, east + 20, north + 10))
                for east, north in ((x, y), (self.width - x, self.height - y))
            ):
                return
            del self.land.terrain[laid:]

    def _lay(self, kind: str, centred_in: Bounds) -> Terrain | None:
        land = self.land
        if kind == "buildings":
            return land.plot(kind, (110, 80), centred_in)
        if kind in ("hedge", "wall"):
            return land.stretch(kind, 160, 20, centred_in)
        return land.patch(kind, {"hill": 75, "impassable": 36}.get(kind, 58), centred_in)

    def zone(self, side: int) -> Area:
        south = 15 if side == 0 else self.height - self.depth
        return Area(rectangle=(15, south, self.width - 15, south + self.depth - 15))


def _army(force: Force, points: int, zone: Area, types: dict[str, UnitType], is_mirror: bool) -> Army:
    """Adds its types to those of the scenario."""
    nation, units = NATIONS[force.army.name], []
    for choice in nation.choices:
        if count := force.units.get(choice.name):
            name = choice.title.lower().replace(" ", "-") or choice.type
            types[name] = choice.kind
            units.append(choice.units(name, count))
    return Army(
        name=f"Rival {nation.adjective}" if is_mirror else nation.adjective,
        skilled=nation.skilled,
        command_dice=min(MOST_COMMAND_DICE, max(1, (points + 15) // 30)),
        command_die=8 if points > 30 * MOST_COMMAND_DICE else 6,
        support=SUPPORT,
        zone=zone,
        units=tuple(units),
    )


def stage(battle: Battle, dice: Dice) -> SteelScenario:
    table, types = Table(battle.points, dice), dict[str, UnitType]()
    is_mirror = battle.forces[0].army == battle.forces[1].army
    first, second = (
        _army(force, battle.points, table.zone(side), types, is_mirror and side == 1)
        for side, force in enumerate(battle.forces)
    )
    worth = max(4, battle.points // (2 * len(table.sites)))
    light = "under a full moon" if table.is_moonlit else "in the dark"
    prize = "the bridges" if table.has_river else "the middle ground"
    return SteelScenario(
        format=1,
        game="steel",
        name=f"battle-{battle.seed}",
        title=f"{first.name} against {second.name}",
        summary=f"A race for {prize}, {light}, with up to {battle.points} points a side.",
        minutes=5 * (2 + battle.points // 20),
        light="moonlight" if table.is_moonlit else "dark",
        width=table.width,
        height=table.height,
        turns=14,
        terrain=tuple(table.land.terrain),
        objectives=tuple(Objective(name, spot, worth, "neutral") for name, spot in table.sites),
        first=first,
        second=second,
        events=roster().events,
        types=types,
    )


QUICK_BATTLES = QuickBattles(ARMY_LISTS, 30, USUAL_POINTS, 300, MOST_UNITS, stage)
