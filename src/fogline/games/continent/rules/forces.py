"""Force lists: how a unit is written, what it costs, and all about it that a battle does not change."""

import re
from typing import Final, cast

from fogline.base.errors import quoted, suggestion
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
from fogline.games.continent.options import Options
from fogline.games.continent.rules.shooting_tables import ranges
from fogline.geometry.facings import FACINGS

LONGEST_NAME: Final = 40
SQUARE_BASES: Final = 4
UNIT: Final = re.compile(
    r"(?P<troop>[a-z-]+)(?: (?P<bases>[0-9]{1,3}))?(?P<words>(?: [a-z][a-z0-9=,-]*)*)"
    r"(?: @(?P<x>[0-9]{1,4}),(?P<y>[0-9]{1,4}),(?P<facing>[0-9]{1,3}))?"
)
PLAIN_FLAGS: Final = ("raw", "elite", "untrained", "protected", "square", "ambush")
FLAG: Final = re.compile(
    "|".join(PLAIN_FLAGS) + r"|chief=(ordinary|outstanding|disciplined|both)"
    r"|late=[0-9]{1,2},(north|south|east|west)"
)
WRITTEN_AS: Final = {
    "chief": "chief=ordinary, chief=outstanding, chief=disciplined or chief=both",
    "late": "a turn and an edge, as in late=3,north",
}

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


class Wording:
    """continent.force.list: `[name:] type [bases] weapon [flags] [@x,y,facing]`, as it is written."""

    def __init__(self, written: str) -> None:
        name, _, rest = " ".join(written.split()).rpartition(":")
        rest = re.sub(r" ?([=,]) ?", r"\1", rest.lower()).strip()
        found = UNIT.fullmatch(rest)
        self.is_readable = found is not None and ":" not in name
        self.name = name.strip()
        self.troop: str = found["troop"] if found else rest.partition(" ")[0]
        self.bases = int(found["bases"] or 1) if found else 1
        self.pose = (int(found["x"]), int(found["y"]), int(found["facing"])) if found and found["x"] else None
        self.words: list[str] = found["words"].split() if found else rest.split()[1:]
        self.weapons = [word for word in self.words if word in WEAPON_POINTS]
        self.weapon = self.weapons[0] if self.weapons else "none"
        self.flags = {
            word.partition("=")[0]: word.partition("=")[2] for word in self.words if FLAG.fullmatch(word)
        }
        self.due_turn = int(self.flags["late"].split(",")[0]) if "late" in self.flags else 0

    def mistakes(self) -> list[str]:
        """Each is worded to follow the unit's name."""
        found = [] if self.is_readable else ["is not written 'name: type bases weapon flags @x,y,facing'"]
        # Where the colon is missing, the first word is the unit's name.
        if self.troop not in TROOP_POINTS and (self.is_readable or not TROOP_POINTS.keys() & {*self.words}):
            types = ", ".join(TROOP_POINTS) + suggestion(self.troop, TROOP_POINTS)
            found.append(f"has the type {quoted(self.troop)}, which is none of {types}")
        if not self.is_readable:
            return found
        strange = [word for word in self.words if word not in WEAPON_POINTS and not FLAG.fullmatch(word)]
        found += [_what_is_wrong_with(word) for word in strange]
        checks = self._checks()
        if self.troop in TROOP_POINTS:
            checks += self._checks_by_type()
            if not strange:  # one of them may be its weapon, misspelt
                checks += self._checks_by_weapon()
        return found + [mistake for wrong, mistake in checks if wrong]

    def _checks(self) -> list[tuple[bool, str]]:
        flags = self.flags
        return [
            (len(self.name) > LONGEST_NAME, f"has a name of more than {LONGEST_NAME} letters"),
            (not self.name.isprintable(), "has a name that cannot be printed"),
            (not 1 <= self.bases <= MOST_BASES, f"must have 1 to {MOST_BASES} bases"),
            (len(self.weapons) > 1, f"has the weapons {' and '.join(self.weapons)}, and may have only one"),
            ("raw" in flags and "elite" in flags, "cannot be both raw and elite"),
            ("ambush" in flags and "late" in flags, "cannot both be late and lie in ambush"),
            (
                "late" in flags and not 1 <= self.due_turn <= MOST_TURNS,
                f"must be due on turn 1 to {MOST_TURNS}",
            ),
            ("late" in flags and self.pose is not None, "is late, and so takes no pose"),
            (self.pose is not None and self.pose[2] not in FACINGS, "must face a multiple of 15 below 360"),
        ]

    def _checks_by_type(self) -> list[tuple[bool, str]]:
        troop, flags = self.troop, self.flags
        return [
            (troop in ("gun", "muzungu", "baggage") and self.bases > 1, "must be a single base"),
            ("protected" in flags and troop != "heavy-cavalry", "must be heavy-cavalry to be protected"),
            ("chief" in flags and troop in ("gun", "baggage"), "cannot hold the Chief"),
            (
                "ambush" in flags and ("chief" in flags or troop not in FOOT),
                "must be foot without a Chief to ambush",
            ),
            (
                "square" in flags and (troop != "soldiers" or self.bases < SQUARE_BASES),
                f"must be soldiers of {SQUARE_BASES} or more bases to form square",
            ),
        ]

    def _checks_by_weapon(self) -> list[tuple[bool, str]]:
        troop, weapons = self.troop, self.weapons
        has_gun, has_small_arms = (
            any(each in GUNS for each in weapons),
            any(each in SMALL_ARMS for each in weapons),
        )
        return [
            (troop == "gun" and not has_gun, f"needs one of the weapons {', '.join(GUNS)}"),
            (troop not in ("gun", "baggage") and has_gun, "must be a gun to have that weapon"),
            (troop == "baggage" and self.weapon != "none", "cannot be armed"),
            ("untrained" in self.flags and not has_small_arms, "needs small arms to be untrained"),
        ]


def _what_is_wrong_with(word: str) -> str:
    flag = word.partition("=")[0]
    if flag in WRITTEN_AS:
        return f"has {quoted(word)}, where it needs {WRITTEN_AS[flag]}"
    meant = suggestion(flag, [each for each in [*WEAPON_POINTS, *PLAIN_FLAGS, *WRITTEN_AS] if each != word])
    return f"has the word {quoted(word)}, which is no weapon or flag{meant}"


class Listing:
    """A unit as its force lists it. Its wording has no mistakes."""

    def __init__(
        self, wording: Wording, side: int, place: int, number: int, options: Options, dismounted: bool = False
    ) -> None:
        flags = wording.flags
        self.side = side
        self.place = place  # in its own force
        self.number = number  # among the units of both sides
        self.id = f"{'da'[side]}{place + 1}"
        self.troop = cast(UnitType, wording.troop)
        self.name: str = wording.name or f"{self.troop.capitalize()} {self.id}"
        self.bases: int = wording.bases
        self.weapon = cast(Weapon, wording.weapon)
        self.pose: tuple[int, int, int] | None = wording.pose
        self.quality: Quality = "raw" if "raw" in flags else "elite" if "elite" in flags else "average"
        self.untrained = "untrained" in flags
        self.protected = "protected" in flags
        self.ambush = "ambush" in flags
        self.chief = cast(Chief, flags.get("chief", "none"))  # continent.chief.base
        self.due_turn: int = wording.due_turn
        self.edge: str = flags["late"].split(",")[1] if "late" in flags else ""
        self.files = SQUARE if "square" in flags else usual_files(self.bases)
        self.shaken_at: int = options.shaken_at  # markers
        self.destroyed_at: int = options.destroyed_at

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
            Listing(wording, side, place, number, options, True) if self.troop == "camels" else None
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


def usual_files(bases: int) -> int:
    return bases if bases <= 4 else (bases + 1) // 2
