"""Force lists: how a unit is written, what it costs, and all about it that a battle does not change."""

import re
from typing import Final, cast

from fogline.base.errors import InvalidInput, quoted, suggestion
from fogline.games.continent.names import (
    FOOT,
    GUNS,
    MEDIUM_CANNON,
    MOST_BASES,
    MOST_TURNS,
    MOUNTED,
    SMALL_ARMS,
    SQUARE,
    Chief,
    Quality,
    UnitType,
    Weapon,
)
from fogline.games.continent.rules.shooting_tables import ranges
from fogline.geometry.facings import FACINGS

LONGEST_NAME: Final = 40
SQUARE_BASES: Final = 4
UNIT: Final = re.compile(
    r"(?:(?P<name>[^:]*):)? *(?P<troop>[a-z-]+)(?: (?P<bases>[0-9]{1,3}))?(?P<words>(?: [a-z][a-z0-9=,-]*)*)"
    r"(?: @(?P<x>[0-9]{1,4}),(?P<y>[0-9]{1,4}),(?P<facing>[0-9]{1,3}))?"
)
PLAIN_FLAGS: Final = ("raw", "elite", "untrained", "protected", "square", "ambush")
FLAG: Final = re.compile(
    "|".join(PLAIN_FLAGS) + r"|chief=(ordinary|outstanding|disciplined|both)"
    r"|late=[0-9]{1,2},(north|south|east|west)"
)

# continent.force.points
UNIT_POINTS: Final = 10
CHIEF_POINTS: Final = {"none": 0, "ordinary": 0, "disciplined": 15, "outstanding": 25, "both": 40}
QUALITY_POINTS: Final = {"raw": -2, "average": 0, "elite": 2}
TROOP_POINTS: Final = {
    "baggage": 0,
    "gun": 0,
    "skirmishers": 3,
    "pygmies": 4,
    "warriors": 5,
    "soldiers": 5,
    "light-horse": 5,
    "camels": 5,
    "heavy-cavalry": 8,
    "muzungu": 10,
}
WEAPON_POINTS: Final = {
    "none": 0,
    "spear": 0,
    "bow": 1,
    "crossbow": 1,
    "throwing-knife": 1,
    "musket": 1,
    "elephant-gun": 4,
    "breech-loader": 6,
    "repeater": 8,
    "rocket": 10,
    "light-smoothbore": 15,
    "medium-smoothbore": 18,
    "light-rifled": 20,
    "early-mg": 25,
    "medium-rifled": 30,
    "maxim": 45,
}


class Listing:
    """continent.force.list: `[name:] type [bases] weapon [flags] [@x,y,facing]`."""

    def __init__(self, written: str, side: int, place: int, number: int, dismounted: bool = False) -> None:
        found = UNIT.fullmatch(_tidied(written))
        if found is None or found["troop"] not in TROOP_POINTS:
            raise InvalidInput(
                f"is not written 'type [bases] weapon [flags] [@x,y,facing]' with a type out of "
                f"{', '.join(TROOP_POINTS)}{suggestion(found['troop'] if found else '', TROOP_POINTS)}"
            )
        words: list[str] = found["words"].split()
        self.side = side
        self.number = number  # among the units of both sides
        self.id = f"{'da'[side]}{place + 1}"
        self.troop = cast(UnitType, found["troop"])
        self.name: str = (found["name"] or "").strip() or f"{self.troop.capitalize()} {self.id}"
        self.bases = int(found["bases"] or 1)
        self.weapon = cast(Weapon, words.pop(0) if words and words[0] in WEAPON_POINTS else "none")
        self.pose = (int(found["x"]), int(found["y"]), int(found["facing"])) if found["x"] else None

        flags = _flags(words)
        self.quality: Quality = "raw" if "raw" in flags else "elite" if "elite" in flags else "average"
        self.untrained = "untrained" in flags
        self.protected = "protected" in flags
        self.ambush = "ambush" in flags
        self.chief = cast(Chief, flags.get("chief", "none"))  # continent.chief.base
        self.due_turn = int(flags["late"].split(",")[0]) if "late" in flags else 0
        self.edge = flags["late"].split(",")[1] if "late" in flags else ""
        self.files = SQUARE if "square" in flags else usual_files(self.bases)
        if mistake := self._mistake(flags):
            raise InvalidInput(mistake)

        self.is_gun = self.troop == "gun"
        self.is_baggage = self.troop == "baggage"
        self.base_cost = (
            TROOP_POINTS[self.troop]
            + WEAPON_POINTS[self.weapon] // (2 if self.untrained else 1)
            + QUALITY_POINTS[self.quality]
            + int(self.protected)
        )
        self.cost = (
            0 if self.is_baggage else UNIT_POINTS + self.bases * self.base_cost + CHIEF_POINTS[self.chief]
        )

        if dismounted:  # continent.move.dismount
            self.troop = "soldiers" if self.weapon in SMALL_ARMS else "warriors"
        self.on_foot: Listing | None = (
            Listing(written, side, place, number, True) if self.troop == "camels" else None
        )
        self.is_foot = self.troop in FOOT
        self.is_mounted = self.troop in MOUNTED
        self.is_medium = self.weapon in MEDIUM_CANNON
        self.is_lone_chief = self.chief != "none" and self.bases == 1  # continent.chief.attach
        self.is_individual = self.is_lone_chief or self.troop == "muzungu"
        self.has_firearm = self.weapon in SMALL_ARMS or self.weapon in GUNS
        self.wheels_slowly = self.troop in ("soldiers", "warriors", "heavy-cavalry", "camels")
        self.base_depth = 30 if self.is_foot else 60  # continent.unit.footprint
        self.effective_range, self.maximum_range = ranges(self.weapon, self.untrained)

    def _mistake(self, flags: dict[str, str]) -> str:
        troop, weapon = self.troop, self.weapon
        has_chief = self.chief != "none"
        checks = [
            (len(self.name) > LONGEST_NAME, f"has a name of more than {LONGEST_NAME} letters"),
            (not self.name.isprintable(), "has a name that cannot be printed"),
            (not 1 <= self.bases <= MOST_BASES, f"must have 1 to {MOST_BASES} bases"),
            (troop in ("gun", "muzungu", "baggage") and self.bases > 1, "must be a single base"),
            (troop == "gun" and weapon not in GUNS, f"needs one of the weapons {', '.join(GUNS)}"),
            (troop != "gun" and weapon in GUNS, "must be a gun to have that weapon"),
            (troop == "baggage" and weapon != "none", "cannot be armed"),
            ("raw" in flags and "elite" in flags, "cannot be both raw and elite"),
            (self.untrained and weapon not in SMALL_ARMS, "needs small arms to be untrained"),
            (self.protected and troop != "heavy-cavalry", "must be heavy-cavalry to be protected"),
            (has_chief and troop in ("gun", "baggage"), "cannot hold the Chief"),
            (self.ambush and (has_chief or troop not in FOOT), "must be foot without a Chief to ambush"),
            (self.ambush and "late" in flags, "cannot both be late and lie in ambush"),
            ("late" in flags and not 1 <= self.due_turn <= MOST_TURNS, f"must be due by turn {MOST_TURNS}"),
            ("late" in flags and self.pose is not None, "is late, and so takes no pose"),
            (
                self.files == SQUARE and (troop != "soldiers" or self.bases < SQUARE_BASES),
                f"must be soldiers of {SQUARE_BASES} or more bases to form square",
            ),
            (self.pose is not None and self.pose[2] not in FACINGS, "must face a multiple of 15 below 360"),
        ]
        return next((mistake for wrong, mistake in checks if wrong), "")


def _tidied(written: str) -> str:
    """Only the name keeps its letter case."""
    name, colon, rest = " ".join(written.split()).rpartition(":")
    return name + colon + re.sub(r" ?([=,]) ?", r"\1", rest.lower())


def _flags(words: list[str]) -> dict[str, str]:
    for word in words:
        if not FLAG.fullmatch(word):
            meant = suggestion(word, [*WEAPON_POINTS, *PLAIN_FLAGS])
            raise InvalidInput(f"has the word {quoted(word)}, which is no weapon or flag{meant}")
    return {word.partition("=")[0]: word.partition("=")[2] for word in words}


def usual_files(bases: int) -> int:
    return bases if bases <= 4 else (bases + 1) // 2
