"""The army lists. Each line is a type of the roster at its own points, under the army's name for it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from fogline.engine.scenarios.battles import ArmyList, Troops
from fogline.engine.scenarios.scenario import read_file
from fogline.games.steel.pieces import points_of
from fogline.games.steel.scenario import EventDeck, SupportDeck, Units, UnitType

ROSTER = Path(__file__).parents[1] / "scenarios" / "parts" / "roster.toml"
SUPPORT = SupportDeck(artillery_1=2, artillery_2=1, air_strike=1, no_support=4)


class Roster(msgspec.Struct):
    events: EventDeck
    types: dict[str, UnitType]


@cache
def roster() -> Roster:
    return msgspec.convert(dict(read_file(ROSTER)), Roster)


class Choice(NamedTuple):
    type: str
    most: int
    title: str = ""  # if not the roster's
    least: int = 0
    flares: bool = False
    infrared: bool = False

    @property
    def name(self) -> str:
        return self.type + "-flares" * self.flares + "-infrared" * self.infrared

    @property
    def kind(self) -> UnitType:
        kind = roster().types[self.type]
        return replace(kind, title=self.title or kind.title)

    def units(self, type_name: str, count: int) -> Units:
        return Units(type_name, count, self.flares, self.infrared)

    def troops(self) -> Troops:
        kind = self.kind
        title = (
            kind.title[0].upper()
            + kind.title[1:]
            + " with flares" * self.flares
            + " with infrared" * self.infrared
        )
        points = points_of(kind, self.units(self.type, 1))
        return Troops(self.name, title, points, self.most, self.least, _ratings(kind))


def _ratings(kind: UnitType) -> str:
    ratings = (
        f"fire d{kind.soft_die} to {kind.reach_cm} cm" if kind.soft_die else "unarmed",
        kind.anti_armour_die and f"d{kind.anti_armour_die} at armour",
        f"assault d{kind.assault_die}",
        kind.armour != "none" and f"{kind.armour} armour",
        kind.indirect and "needs no line of sight",
        kind.carrier and "carries one foot unit",
    )
    return ", ".join(rating for rating in ratings if rating)


class Nation(NamedTuple):
    title: str
    adjective: str
    enemies: tuple[str, ...]
    choices: tuple[Choice, ...]
    skilled: bool = False


RIFLES = Choice("rifle", 10, least=3)
MORTARS = Choice("mortar", 1)
TRUCK = Choice("truck", 1)

NATIONS = {
    "japanese": Nation(
        "Japanese, 1942 (skilled night fighters)",
        "Japanese",
        ("marines", "british"),
        (
            Choice("rifle", 12, least=3),
            Choice("assault-infantry", 4),
            Choice("tank-hunters", 2),
            Choice("hmg", 2),
            MORTARS,
            Choice("light-gun", 1, "battalion gun"),
            Choice("light-tank", 2, "Ha-Go troop"),
        ),
        skilled=True,
    ),
    "marines": Nation(
        "US Marines, 1942",
        "Marine",
        ("japanese",),
        (
            RIFLES,
            Choice("rifle", 3, flares=True),
            Choice("assault-infantry", 4, "raider platoon"),
            Choice("hmg", 2, flares=True),
            MORTARS,
            Choice("light-gun", 1, "37 mm gun"),
            Choice("light-tank", 2, "Stuart platoon"),
        ),
    ),
    "german": Nation(
        "German, 1944 to 1945",
        "German",
        ("american", "british", "soviet"),
        (
            Choice("rifle", 9, "grenadier platoon", least=3),
            Choice("assault-infantry", 2, "pioneer platoon"),
            Choice("assault-infantry", 1, "pioneer platoon", infrared=True),
            Choice("tank-hunters", 2),
            Choice("hmg", 2, flares=True),
            MORTARS,
            Choice("light-gun", 1, "anti-tank gun"),
            Choice("half-track", 2),
            Choice("medium-tank", 2, "Panzer IV platoon"),
            Choice("battle-tank", 1, "Panther platoon"),
        ),
    ),
    "american": Nation(
        "US Army, 1944",
        "US",
        ("german",),
        (
            RIFLES,
            Choice("assault-infantry", 3, "ranger platoon"),
            Choice("tank-hunters", 2, "bazooka team"),
            Choice("hmg", 2, flares=True),
            MORTARS,
            Choice("light-gun", 1, "57 mm gun", flares=True),
            Choice("half-track", 1),
            Choice("light-tank", 1, "Stuart platoon"),
            Choice("medium-tank", 3, "Sherman platoon"),
            TRUCK,
        ),
    ),
    "british": Nation(
        "British, 1944",
        "British",
        ("german", "japanese"),
        (
            RIFLES,
            Choice("assault-infantry", 3, "commando troop"),
            Choice("tank-hunters", 1, "PIAT team"),
            Choice("hmg", 2, flares=True),
            MORTARS,
            Choice("light-gun", 1, "six-pounder"),
            Choice("half-track", 2, "carrier section"),
            Choice("medium-tank", 2, "Cromwell troop"),
            Choice("heavy-tank", 1, "Churchill troop"),
        ),
    ),
    "soviet": Nation(
        "Soviet, 1944 to 1945",
        "Soviet",
        ("german",),
        (
            RIFLES,
            Choice("assault-infantry", 4, "SMG platoon"),
            Choice("hmg", 2),
            MORTARS,
            Choice("light-gun", 2, "field gun", flares=True),
            Choice("medium-tank", 3, "T-34 platoon"),
            Choice("heavy-tank", 1, "IS-2 platoon"),
            TRUCK,
        ),
    ),
    "chinese": Nation(
        "Chinese, 1950 (skilled night fighters)",
        "Chinese",
        ("united-nations",),
        (
            Choice("rifle", 12, least=3),
            Choice("assault-infantry", 4, "grenade platoon"),
            Choice("tank-hunters", 2),
            Choice("hmg", 2),
            Choice("mortar", 2),
            Choice("horse-cart", 1),
        ),
        skilled=True,
    ),
    "united-nations": Nation(
        "United Nations, 1950",
        "UN",
        ("chinese",),
        (
            RIFLES,
            Choice("rifle", 3, flares=True),
            Choice("assault-infantry", 3, "ranger platoon"),
            Choice("hmg", 2, flares=True),
            MORTARS,
            Choice("light-tank", 2, "Chaffee platoon"),
            Choice("medium-tank", 2, "Sherman platoon"),
            TRUCK,
        ),
    ),
}

ARMY_LISTS = tuple(
    ArmyList(name, nation.title, nation.enemies, tuple(choice.troops() for choice in nation.choices))
    for name, nation in NATIONS.items()
)
