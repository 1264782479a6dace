"""The game's fixed words and numbers. Lengths are in millimetres."""

from typing import Final, Literal

Troop = Literal[
    "skirmishers", "warriors", "soldiers", "muzungu", "pygmies", "heavy-cavalry", "light-horse", "camels"
]
Missile = Literal["spear", "bow", "crossbow", "throwing-knife"]
SmallArm = Literal["musket", "elephant-gun", "breech-loader", "repeater"]
Gun = Literal[
    "light-smoothbore", "medium-smoothbore", "light-rifled", "medium-rifled", "rocket", "early-mg", "maxim"
]
Combatant = Literal[Troop, "gun"]
UnitType = Literal[Troop, "gun", "baggage"]
HandWeapon = Literal["none", Missile, SmallArm]
Arm = Literal[Missile, SmallArm, Gun]
Weapon = Literal["none", Arm]
Quality = Literal["raw", "average", "elite"]
Chief = Literal["none", "ordinary", "outstanding", "disciplined", "both"]
Works = Literal["boma", "trench", "laager", "wall", "tembe", "building", "town-wall"]
Shelter = Literal["open", "cover", Works]
Post = Literal["none", "square", "boma", "trench", "village", "tembe"]  # what may steady Soldiers
Cause = Literal["friend", "base", "ambush", "firearms", "terror", "chief", "baggage", "village"]  # of a test
Edge = Literal["south", "west", "north", "east"]

DEFENDER: Final = 0
ATTACKER: Final = 1
SEATS: Final = ("defender", "attacker")
SIDES: Final = ("Defender", "Attacker")
INCH: Final = 25  # continent.table.measure

# continent.unit.types
FOOT: Final = ("skirmishers", "warriors", "soldiers", "muzungu", "pygmies")
MOUNTED: Final = ("heavy-cavalry", "light-horse", "camels")

# continent.unit.weapons
MISSILES: Final = ("spear", "bow", "crossbow", "throwing-knife")
SMALL_ARMS: Final = ("musket", "elephant-gun", "breech-loader", "repeater")
MEDIUM_CANNON: Final = ("medium-smoothbore", "medium-rifled")
CANNON: Final = ("light-smoothbore", "light-rifled", *MEDIUM_CANNON)
MACHINE_GUNS: Final = ("early-mg", "maxim")
GUNS: Final = (*CANNON, "rocket", *MACHINE_GUNS)

OUTSTANDING: Final = ("outstanding", "both")
DISCIPLINED: Final = ("disciplined", "both")

USUAL_UNITS: Final = 9  # continent.unit.size: the most in a usual game
USUAL_BASES: Final = 8
MOST_UNITS: Final = 24  # continent.unit.club
MOST_BASES: Final = 16
MOST_MARKERS: Final = 7  # that house rules may allow a unit
MOST_TURNS: Final = 30
MOST_OBJECTIVES: Final = 4
SQUARE: Final = 0  # the formation that has no files

FACING_IN_FROM: Final = {"south": 0, "west": 90, "north": 180, "east": 270}


def inches(length: int) -> str:
    """Rounded up to a tenth, so that a length just over a limit never reads as the limit."""
    return f"{-(-length * 10 // INCH) / 10:g}″"


def unit_key(side: int, place: int) -> str:
    """Where a unit is in a scenario file."""
    return f"{SEATS[side]}.units[{place + 1}]"
