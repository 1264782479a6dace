"""The shooting tables."""

from typing import Annotated, Final, NamedTuple

from fogline.base.errors import InvalidInput
from fogline.engine.dice import Dice
from fogline.engine.odds.procedure import procedure
from fogline.engine.odds.signature import Input, Output
from fogline.games.continent.names import (
    CANNON,
    DESTROYED_AT,
    GUNS,
    INCH,
    MACHINE_GUNS,
    MEDIUM_CANNON,
    MISSILES,
    MOUNTED,
    SMALL_ARMS,
    Arm,
    Combatant,
    Quality,
    Shelter,
    Weapon,
)

# continent.shoot.ranges: effective and maximum, in inches
RANGES: Final = {
    "spear": (3, 3),
    "bow": (3, 3),
    "crossbow": (3, 3),
    "throwing-knife": (3, 3),
    "musket": (4, 4),
    "elephant-gun": (4, 8),
    "breech-loader": (8, 20),
    "repeater": (8, 20),
    "light-smoothbore": (8, 20),
    "medium-smoothbore": (8, 20),
    "early-mg": (8, 20),
    "light-rifled": (12, 48),
    "medium-rifled": (12, 48),
    "rocket": (12, 48),
    "maxim": (16, 24),
    "none": (0, 0),
}
POINT_BLANK: Final = 4 * INCH
DISORDERS_ON: Final = 14
KILLS_ON: Final = 19
# How a die can fall
KILL: Final = 0
MARKER: Final = 1
JAM: Final = 2
MISS: Final = 3


class Volley(NamedTuple):
    dice: Annotated[int, Output("D20s rolled")]
    modifier: int
    markers_gained: int
    bases_lost: int
    destroyed: bool
    jammed: bool


def ranges(weapon: Weapon, untrained: bool) -> tuple[int, int]:
    effective, maximum = RANGES["musket" if untrained else weapon]
    return effective * INCH, maximum * INCH


@procedure("shooting", rule="continent.shoot.result")
def shooting(
    dice: Dice,
    *,
    shooter: Annotated[Combatant, Input("Shooters")] = "soldiers",
    target: Annotated[Combatant, Input("Target")] = "warriors",
    weapon: Annotated[Arm, Input("Weapon")] = "breech-loader",
    quality: Annotated[Quality, Input("Quality of the shooters")] = "average",
    untrained: Annotated[bool, Input("Untrained", rare=True)] = False,
    moved: Annotated[bool, Input("Moved or turned")] = False,
    bases: Annotated[int, Input("Bases shooting", 1, 8)] = 4,
    target_bases: Annotated[int, Input("Target's bases", 1, 8)] = 6,
    markers: Annotated[int, Input("Markers on the shooters", 0, 4)] = 0,
    target_markers: Annotated[int, Input("Markers on the target", 0, 4)] = 0,
    range_mm: Annotated[int, Input("Range", 0, 2200, unit="in", per_unit=INCH)] = 200,
    protected: Annotated[bool, Input("Target is protected", rare=True)] = False,
    square: Annotated[bool, Input("Target is in square", rare=True)] = False,
    cover: Annotated[Shelter, Input("Target's shelter")] = "open",
    light_is_field: Annotated[bool, Input("Light cannon are field guns", rare=True, lasting=True)] = True,
    pygmy_stack: Annotated[bool, Input("Pygmies' cover stacks", rare=True, lasting=True)] = False,
) -> Volley:
    """One unit's volley: each D20 gives a disorder marker on 14, and also removes a base on 19."""
    _check(shooter, target, weapon, untrained, protected, square)
    effective, maximum = ranges(weapon, untrained)
    if range_mm > maximum:
        return Volley(0, 0, 0, 0, False, False)
    close = range_mm <= effective
    field_gun = weapon in (CANNON if light_is_field else MEDIUM_CANNON)
    modifier = (
        _for_weapon(dice, weapon, close, moved and range_mm > POINT_BLANK)
        + _for_shooters(dice, shooter, weapon, quality, untrained, markers)
        + _for_target(dice, target, weapon, protected, square)
        + _for_shelter(dice, target, cover, field_gun, weapon in MACHINE_GUNS, pygmy_stack)
    )
    count = _dice_for(weapon, bases, field_gun and close)
    fallen = dice.tally(count, [_read(face, modifier, markers, weapon) for face in range(1, 21)])
    gained = min(fallen[KILL] + fallen[MARKER], DESTROYED_AT - target_markers)
    lost = min(fallen[KILL], target_bases)
    destroyed = target_markers + gained == DESTROYED_AT or lost == target_bases
    return Volley(count, modifier, gained, lost, destroyed, fallen[JAM] > 0)


def _check(
    shooter: Combatant, target: Combatant, weapon: Weapon, untrained: bool, protected: bool, square: bool
) -> None:
    if (weapon in GUNS) != (shooter == "gun"):
        raise InvalidInput(f"shooter must be gun with the weapons {', '.join(GUNS)}, and only with those.")
    if untrained and weapon not in SMALL_ARMS:
        raise InvalidInput(f"untrained needs small arms, and the weapon is {weapon}.")
    if protected and target != "heavy-cavalry":
        raise InvalidInput(f"protected needs a target of heavy-cavalry, not {target}.")
    if square and target != "soldiers":
        raise InvalidInput(f"square needs a target of soldiers, not {target}.")


def _dice_for(weapon: Weapon, bases: int, field_gun_in_effective_range: bool) -> int:
    """continent.shoot.dice, continent.shoot.per-base: how many D20s the volley rolls."""
    if weapon == "maxim":
        return 5
    if weapon == "early-mg" or field_gun_in_effective_range:
        return 3
    return 1 if weapon in GUNS else bases


def _read(face: int, modifier: int, markers: int, weapon: Weapon) -> int:
    critical = face == 20 and markers <= 1  # continent.disorder.critical
    if critical or face + modifier >= KILLS_ON:
        return KILL
    if face + modifier >= DISORDERS_ON:
        return MARKER
    return JAM if face == 1 and weapon == "early-mg" else MISS


def faces_that_hit(modifier: int, markers: int, weapon: Weapon) -> tuple[list[int], list[int]]:
    """The faces that give a marker, and those among them that also remove a base."""
    read = {face: _read(face, modifier, markers, weapon) for face in range(1, 21)}
    return [face for face in read if read[face] <= MARKER], [face for face in read if read[face] == KILL]


# continent.shoot.signs: each line below counts once, and those without a plus on the sheet are negative.


def _for_weapon(dice: Dice, weapon: Weapon, close: bool, moved_beyond_point_blank: bool) -> int:
    total = 0
    if close and weapon == "repeater":
        total += dice.modifier(3, "repeaters in effective range", "continent.shoot.repeater")
    if close and (weapon in ("breech-loader", "medium-rifled") or weapon in MACHINE_GUNS):
        what = "breech-loaders" if weapon == "breech-loader" else "gun"
        total += dice.modifier(2, f"{what} in effective range", "continent.shoot.rifle")
    if moved_beyond_point_blank:  # only firearms reach so far
        total += dice.modifier(-2, "moved or turned", "continent.shoot.moved")
    if not close or weapon == "rocket":
        total += dice.modifier(-3, "rockets" if close else "long range", "continent.shoot.long")
    return total


def _for_shooters(
    dice: Dice, shooter: Combatant, weapon: Weapon, quality: Quality, untrained: bool, markers: int
) -> int:
    total = dice.modifier(-markers, "shooters' disorder", "continent.shoot.disorder")
    if (
        shooter == "muzungu"
        or (shooter == "pygmies" and weapon == "bow")
        or (quality == "elite" and shooter in ("soldiers", "skirmishers", "light-horse"))
    ):
        total += dice.modifier(1, "marksmen", "continent.shoot.marksmen")
    if quality == "raw" or untrained:
        total += dice.modifier(-2, "Untrained" if untrained else "Raw", "continent.shoot.raw")
    if shooter in MOUNTED and weapon in SMALL_ARMS:
        total += dice.modifier(-3, "firing from the saddle", "continent.shoot.mounted")
    return total


def _for_target(dice: Dice, target: Combatant, weapon: Weapon, protected: bool, square: bool) -> int:
    if square and (weapon in CANNON or weapon in MACHINE_GUNS):
        return dice.modifier(2, "guns against a square", "continent.shoot.square")
    if target == "warriors" and weapon in ("bow", "spear"):
        return dice.modifier(-1, "Warriors' shields", "continent.shoot.shields")
    if protected and weapon in MISSILES:
        return dice.modifier(-2, "protected cavalry", "continent.shoot.protected")
    if target in ("skirmishers", "pygmies"):
        return dice.modifier(-2, "dispersed target", "continent.shoot.dispersed")
    return 0


def _for_shelter(
    dice: Dice, target: Combatant, cover: Shelter, field_gun: bool, machine_gun: bool, stack: bool
) -> int:
    """continent.shoot.shelter: the modifier for the one shelter that the target counts."""
    if target in MOUNTED or cover == "open":
        return 0
    pierced = field_gun or machine_gun
    if cover == "cover":
        if target != "pygmies":
            return dice.modifier(-2, "cover", "continent.shoot.cover")
        usual = dice.modifier(-2, "cover", "continent.shoot.cover") if stack else 0
        return usual + dice.modifier(
            0 if stack and pierced else -1, "Pygmies in cover", "continent.shoot.boma"
        )
    if cover == "boma":
        return dice.modifier(0 if pierced else -1, "boma", "continent.shoot.boma")
    if cover in ("trench", "laager"):
        return dice.modifier(0 if field_gun else -3, cover, "continent.shoot.trench")
    return dice.modifier(-4, cover.replace("-", " "), "continent.shoot.wall")
