"""The shooting tables."""

from typing import Annotated, Final, NamedTuple

from fogline.base.errors import InvalidInput
from fogline.engine.dice import Dice
from fogline.engine.odds.procedure import procedure
from fogline.engine.odds.signature import Input, Output
from fogline.games.continent.names import (
    CANNON,
    GUNS,
    INCH,
    MACHINE_GUNS,
    MEDIUM_CANNON,
    MISSILES,
    MOST_BASES,
    MOST_MARKERS,
    MOUNTED,
    SMALL_ARMS,
    Arm,
    Combatant,
    Quality,
    Shelter,
    Weapon,
)
from fogline.games.continent.options import (
    BASE_LOST_ON,
    COVER_PENALTY,
    DESTROYED_AT,
    DISORDER_ON,
    LONG_RANGE_PENALTY,
    MAXIM_DICE,
    WALL_PENALTY,
    BaseLostOn,
    CoverPenalty,
    DestroyedAt,
    DisorderOn,
    LongRangePenalty,
    MaximDice,
    Options,
    WallPenalty,
)
from fogline.games.continent.procedures import check_markers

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


def is_field_gun(weapon: Weapon, light_is_field: bool) -> bool:
    return weapon in CANNON if light_is_field else weapon in MEDIUM_CANNON


def is_pierced(shelter: Shelter, weapon: Weapon, field_gun: bool) -> bool:
    """Whether the sheet has this weapon ignore these works."""
    if shelter == "boma":
        return field_gun or weapon in MACHINE_GUNS
    return field_gun and shelter in ("trench", "laager")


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
    bases: Annotated[int, Input("Bases shooting", 1, MOST_BASES)] = 4,
    target_bases: Annotated[int, Input("Target's bases", 1, MOST_BASES)] = 6,
    markers: Annotated[int, Input("Markers on the shooters", 0, MOST_MARKERS - 1)] = 0,
    target_markers: Annotated[int, Input("Markers on the target", 0, MOST_MARKERS - 1)] = 0,
    range_mm: Annotated[int, Input("Range", 0, 2200, unit="in", per_unit=INCH)] = 200,
    protected: Annotated[bool, Input("Target is protected", rare=True)] = False,
    square: Annotated[bool, Input("Target is in square", rare=True)] = False,
    cover: Annotated[Shelter, Input("Target's shelter")] = "open",
    light_is_field: Annotated[bool, Input("Light cannon are field guns", rare=True, lasting=True)] = True,
    pygmy_stack: Annotated[bool, Input("Pygmies' cover stacks", rare=True, lasting=True)] = False,
    disorder_on: DisorderOn = DISORDER_ON,
    base_lost_on: BaseLostOn = BASE_LOST_ON,
    maxim_dice: MaximDice = MAXIM_DICE,
    long_range_penalty: LongRangePenalty = LONG_RANGE_PENALTY,
    cover_penalty: CoverPenalty = COVER_PENALTY,
    wall_penalty: WallPenalty = WALL_PENALTY,
    destroyed_at: DestroyedAt = DESTROYED_AT,
) -> Volley:
    """One unit's volley: each D20 gives a disorder marker on 14, and also removes a base on 19."""
    _check(shooter, target, weapon, untrained, protected, square)
    check_markers("markers", markers, destroyed_at)
    check_markers("target_markers", target_markers, destroyed_at)
    effective, maximum = ranges(weapon, untrained)
    if range_mm > maximum:
        return Volley(0, 0, 0, 0, False, False)
    close = range_mm <= effective
    field_gun = is_field_gun(weapon, light_is_field)
    modifier = (
        _for_weapon(dice, weapon, close, moved and range_mm > POINT_BLANK, long_range_penalty)
        + _for_shooters(dice, shooter, weapon, quality, untrained, markers)
        + _for_target(dice, target, weapon, protected, square)
        + _for_shelter(dice, target, cover, weapon, field_gun, pygmy_stack, cover_penalty, wall_penalty)
    )
    count = _dice_for(weapon, bases, field_gun and close, maxim_dice)
    fallen = dice.tally(count, _faces(markers, weapon, disorder_on - modifier, base_lost_on - modifier))
    gained = min(fallen[KILL] + fallen[MARKER], destroyed_at - target_markers)
    lost = min(fallen[KILL], target_bases)
    destroyed = target_markers + gained == destroyed_at or lost == target_bases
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


def _dice_for(weapon: Weapon, bases: int, field_gun_in_effective_range: bool, maxim_dice: int) -> int:
    """continent.shoot.dice, continent.shoot.per-base: how many D20s the volley rolls."""
    if weapon == "maxim":
        return maxim_dice
    if weapon == "early-mg" or field_gun_in_effective_range:
        return 3
    return 1 if weapon in GUNS else bases


def _faces(markers: int, weapon: Weapon, least_to_disorder: int, least_to_kill: int) -> list[int]:
    """How each face of the D20 is read."""
    read = [
        KILL if face >= least_to_kill else MARKER if face >= least_to_disorder else MISS
        for face in range(1, 21)
    ]
    if markers <= 1:  # continent.disorder.critical
        read[-1] = KILL
    if weapon == "early-mg":  # no modifier can make a hit of its 1
        read[0] = JAM
    return read


def faces_that_hit(
    modifier: int, markers: int, weapon: Weapon, options: Options
) -> tuple[list[int], list[int]]:
    """The faces that give a marker, and those among them that also remove a base."""
    read = _faces(markers, weapon, options.disorder_on - modifier, options.base_lost_on - modifier)
    hits = [face for face in range(1, 21) if read[face - 1] <= MARKER]
    return hits, [face for face in hits if read[face - 1] == KILL]


# continent.shoot.signs: each line below counts once, and those without a plus on the sheet are negative.


def _for_weapon(
    dice: Dice, weapon: Weapon, close: bool, moved_beyond_point_blank: bool, long_range: int
) -> int:
    total = 0
    if close and weapon == "repeater":
        total += dice.modifier(3, "repeaters in effective range", "continent.shoot.repeater")
    if close and (weapon in ("breech-loader", "medium-rifled") or weapon in MACHINE_GUNS):
        what = "breech-loaders" if weapon == "breech-loader" else "gun"
        total += dice.modifier(2, f"{what} in effective range", "continent.shoot.rifle")
    if moved_beyond_point_blank:  # only firearms reach so far
        total += dice.modifier(-2, "moved or turned", "continent.shoot.moved")
    if not close or weapon == "rocket":
        total += dice.modifier(-long_range, "rockets" if close else "long range", "continent.shoot.long")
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
    dice: Dice,
    target: Combatant,
    shelter: Shelter,
    weapon: Weapon,
    field_gun: bool,
    stack: bool,
    cover: int,
    wall: int,
) -> int:
    """continent.shoot.shelter: the modifier for the one shelter that the target counts."""
    if target in MOUNTED or shelter == "open" or is_pierced(shelter, weapon, field_gun):
        return 0
    if shelter == "cover":
        usual = dice.modifier(-cover, "cover", "continent.shoot.cover") if stack or target != "pygmies" else 0
        if target != "pygmies" or (stack and is_pierced("boma", weapon, field_gun)):
            return usual
        return usual + dice.modifier(-1, "Pygmies in cover", "continent.shoot.boma")
    if shelter == "boma":
        return dice.modifier(-1, "boma", "continent.shoot.boma")
    if shelter in ("trench", "laager"):
        return dice.modifier(-3, shelter, "continent.shoot.trench")
    return dice.modifier(-wall, shelter.replace("-", " "), "continent.shoot.wall")
