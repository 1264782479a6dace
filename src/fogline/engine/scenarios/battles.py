"""Quick battles: two forces of equal points from a game's army lists. The game then sets a table."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from msgspec import Struct

from fogline.base.errors import InvalidInput, unknown
from fogline.base.words import folded
from fogline.engine.dice import Dice
from fogline.engine.scenarios.scenario import Scenario

DRAFTS = 60


class Troops(Struct, frozen=True):
    """A line of an army list: one kind of unit."""

    name: str
    title: str
    points: int
    most: int  # in a battle of the usual points, and in proportion in a larger one
    least: int = 0
    about: str = ""  # its ratings, in a few words
    unique: bool = False  # `most` does not grow with the battle


class ArmyList(Struct, frozen=True):
    name: str
    title: str
    enemies: tuple[str, ...]  # the lists of its period that it is drawn against
    troops: tuple[Troops, ...]


class ForcePick(Struct, frozen=True, forbid_unknown_fields=True):
    """What a player asks of one side's force. Whatever he leaves out is drawn."""

    army: str | None = None
    units: dict[str, int] | None = None  # how many of each line


class Force(Struct, frozen=True):
    army: ArmyList
    units: dict[str, int]

    def listed(self) -> list[tuple[Troops, int]]:
        """Its lines in the list's order, each with how many there are."""
        return [(each, self.units[each.name]) for each in self.army.troops if self.units.get(each.name)]

    @property
    def points(self) -> int:
        return sum(troops.points * count for troops, count in self.listed())


@dataclass(frozen=True)
class Battle:
    seed: int
    points: int  # the most that a force may cost
    forces: tuple[Force, Force]


@dataclass(frozen=True)
class QuickBattles:
    armies: tuple[ArmyList, ...]
    least_points: int
    usual_points: int
    most_points: int
    most_units: int  # in one force
    # The whole scenario. Its dice depend on the seed alone, so the table stays while forces are picked.
    stage: Callable[[Battle, Dice], Scenario]

    def battle(
        self, seed: int, points: int | None = None, picks: Sequence[ForcePick] = (ForcePick(), ForcePick())
    ) -> Battle:
        points = self.usual_points if points is None else points
        if not self.least_points <= points <= self.most_points:
            raise InvalidInput(
                f"A battle has {self.least_points} to {self.most_points} points, not {points}."
            )
        dice = _dice(seed, 1)
        drawn = self._equal_forces(self._armies(picks, dice), points, dice)
        first, second = (
            force if pick.units is None else self._picked(force.army, pick.units, points)
            for force, pick in zip(drawn, picks, strict=True)
        )
        return Battle(seed, points, (first, second))

    def scenario(self, battle: Battle) -> Scenario:
        return self.stage(battle, _dice(battle.seed, 0))

    def most_of(self, troops: Troops, points: int) -> int:
        grown = -(-troops.most * points // self.usual_points)
        return troops.most if troops.unique else max(grown, troops.most)

    def army(self, name: str) -> ArmyList:
        by_name = {army.name: army for army in self.armies}
        if folded(name) not in by_name:
            raise unknown("army", name, by_name)
        return by_name[folded(name)]

    def _armies(self, picks: Sequence[ForcePick], dice: Dice) -> tuple[ArmyList, ArmyList]:
        if any(pick.units is not None and pick.army is None for pick in picks):
            raise InvalidInput("Name the army that those units are picked from.")
        first, second = (self.army(pick.army) if pick.army else None for pick in picks)
        anyone, share = dice.choice(self.armies), dice.fraction()

        def enemy_of(army: ArmyList) -> ArmyList:
            return self.army(army.enemies[int(share * len(army.enemies))])

        first = first or (enemy_of(second) if second else anyone)
        return first, second or enemy_of(first)

    def _equal_forces(self, armies: Sequence[ArmyList], points: int, dice: Dice) -> list[Force]:
        """Of many drafts for each side, the dearest two that cost exactly the same."""
        first: dict[int, Force] = {}
        second: dict[int, Force] = {}
        for _ in range(DRAFTS):
            for drafts, army in zip((first, second), armies, strict=True):
                self._draft(army, points, dice, drafts)
            if points in first and points in second:
                break
        if not first.keys() & second.keys():
            raise InvalidInput(f"{armies[0].title} and {armies[1].title} need more than {points} points.")
        cost = max(first.keys() & second.keys())
        return [first[cost], second[cost]]

    def _draft(self, army: ArmyList, points: int, dice: Dice, drafts: dict[int, Force]) -> None:
        """Adds units at random while any fits, and keeps the first force that it meets of each cost."""
        units = Counter({troops.name: troops.least for troops in army.troops if troops.least})
        cost = Force(army, units).points
        while cost <= points:
            if cost and cost not in drafts:
                drafts[cost] = Force(army, dict(units))
            left, places = points - cost, self.most_units - units.total()
            room = [
                self.most_of(troops, points) - units[troops.name] if troops.points <= left else 0
                for troops in army.troops
            ]
            if not places or not any(room):
                return
            # Where places would run out before points, the dearer units are preferred.
            weights = [
                count * min(1, troops.points * places / left) ** 4
                for count, troops in zip(room, army.troops, strict=True)
            ]
            added = army.troops[dice.weighted(weights)]
            units[added.name] += 1
            cost += added.points

    def _picked(self, army: ArmyList, units: Mapping[str, int], points: int) -> Force:
        names = [troops.name for troops in army.troops]
        if strangers := [name for name in units if name not in names]:
            raise unknown(f"unit of {army.name}:", strangers[0], names)
        for troops in army.troops:
            count, most = units.get(troops.name, 0), self.most_of(troops, points)
            if not troops.least <= count <= most:
                raise InvalidInput(
                    f"{army.title} may have {troops.least} to {most} of {troops.title}, not {count}."
                )
        force, count = Force(army, dict(units)), sum(units.values())
        if not 1 <= count <= self.most_units:
            raise InvalidInput(f"A force has 1 to {self.most_units} units, and {army.title} has {count}.")
        if force.points > points:
            raise InvalidInput(
                f"This force of {army.title} costs {force.points} points, and the limit is {points}."
            )
        return force


def _dice(seed: int, stream: int) -> Dice:
    """Unrelated to the dice of a match that is played on the same seed."""
    return Dice(Random(f"battle {stream} {seed}").getrandbits(62))
