"""The sides, the kinds of piece, and the numbers that the sheet fixes."""

from typing import Final, Literal

AXIS: Final = 0  # bulge.game.sides
ALLIES: Final = 1
SIDES: Final = ("Axis", "Allies")
ADJECTIVES: Final = ("Axis", "Allied")

# bulge.combat.strip: the kinds are numbered in the order of their boxes.
INFANTRY: Final = 0
TANK: Final = 1
ARTILLERY: Final = 2
TRUCK: Final = 3
SUPPLY: Final = 4
FIGHTER: Final = 5
BOMBER: Final = 6
UNITS: Final = (INFANTRY, TANK, ARTILLERY)  # the combat units
PIECES: Final = (INFANTRY, TANK, ARTILLERY, TRUCK, SUPPLY)
CARGO: Final = (SUPPLY, INFANTRY, ARTILLERY)
WORDS: Final = ("infantry", "tank", "artillery", "truck", "supply", "fighter", "bomber")
PLURALS: Final = ("infantry", "tanks", "artillery", "trucks", "supplies", "fighters", "bombers")

AIR: Final = 0
GROUND: Final = 1
MOVEMENT: Final = 2
UPKEEP: Final = 3
PHASES: Final = ("air combat", "ground combat", "movement", "upkeep")

DIE: Final = 12  # bulge.game.dice
LAST_TURN: Final = 8
MOST_TURNS: Final = 12  # in a scenario file
VICTORY_TARGET: Final = 24
KIND_LIMITS: Final = (6, 6, 3)

# The sheet's value of each house rule. Play reads the options instead.
HIT_ON: Final = 6
HITS_TO_DESTROY: Final = 2
INFANTRY_DICE: Final = 1
TANK_DICE: Final = 2
ARTILLERY_DICE: Final = 3
FIGHTER_DICE: Final = 1
BOMBER_DICE: Final = 4
FLAK_DICE: Final = 1
CLEAR_FROM_TURN: Final = 5
SURPRISE_TURNS: Final = 1
STACK_LIMIT: Final = 12
TRUCK_CAPACITY: Final = 6

WayOut = Literal["all", "infantry", "none"]  # which units have a hex to retreat to


def counted(count: int, kind: int) -> str:
    return f"{count} {WORDS[kind] if count == 1 else PLURALS[kind]}"
