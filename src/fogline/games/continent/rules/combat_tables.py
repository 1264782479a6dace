"""The close combat tables: one against troops, and one against guns."""

from typing import Annotated, Final, NamedTuple

from fogline.base.errors import InvalidInput
from fogline.engine.dice import Dice
from fogline.engine.odds.procedure import procedure
from fogline.engine.odds.signature import Input
from fogline.games.continent.names import (
    DISCIPLINED,
    MACHINE_GUNS,
    MOST_BASES,
    MOST_MARKERS,
    MOUNTED,
    OUTSTANDING,
    Chief,
    Gun,
    HandWeapon,
    Quality,
    Troop,
)
from fogline.games.continent.options import (
    DESTROYED_AT,
    ROUT_ON,
    WORKS_PENALTY,
    DestroyedAt,
    RoutOn,
    WorksPenalty,
)
from fogline.games.continent.procedures import check_markers

# By the total, from 1 or less to 6 or more, short of a rout
RESULTS: Final = ("bloody-repulse", "repulse", "repulse", "break-in", "struggle", "driven-back")
# The attackers' markers, the defenders' markers, and the D6s of the fall-back
EFFECTS: Final = {
    "bloody-repulse": (2, 0, 2),
    "repulse": (2, 0, 2),
    "break-in": (1, 1, 1),
    "struggle": (0, 0, 0),
    "driven-back": (0, 2, 2),
    "rout": (0, 0, 0),
}
FIRST_ROUND_FIRE: Final = {"musket": -1, "breech-loader": -2, "repeater": -2, "elephant-gun": -2}
LATER_FIRE: Final = {"breech-loader": -1, "repeater": -1}

AttackerInput = Annotated[Troop, Input("Attackers")]
AttackerQualityInput = Annotated[Quality, Input("Attackers' quality")]
AttackerBasesInput = Annotated[int, Input("Attackers' bases", 1, MOST_BASES)]
AttackerMarkersInput = Annotated[int, Input("Markers on the attackers", 0, MOST_MARKERS - 1)]


class Round(NamedTuple):
    modifier: int
    result: str
    attacker_markers_gained: int
    attacker_bases_lost: int
    defender_markers_gained: int
    defender_bases_lost: int
    attacker_destroyed: bool
    defender_destroyed: bool
    fall_back_dice: int


class GunCharge(NamedTuple):
    modifier: int
    result: str
    attacker_markers_gained: int
    attacker_bases_lost: int
    attacker_destroyed: bool
    fall_back_dice: int


@procedure("close-combat", rule="continent.combat.die")
def close_combat(
    dice: Dice,
    *,
    attacker: AttackerInput = "warriors",
    defender: Annotated[Troop, Input("Defenders")] = "soldiers",
    attacker_quality: AttackerQualityInput = "average",
    defender_quality: Annotated[Quality, Input("Defenders' quality")] = "average",
    attacker_bases: AttackerBasesInput = 4,
    defender_bases: Annotated[int, Input("Defenders' bases", 1, MOST_BASES)] = 4,
    attacker_markers: AttackerMarkersInput = 0,
    defender_markers: Annotated[int, Input("Markers on the defenders", 0, MOST_MARKERS - 1)] = 0,
    attacker_chief: Annotated[Chief, Input("Attackers' Chief within 2 in")] = "none",
    defender_chief: Annotated[Chief, Input("Defenders' Chief within 2 in")] = "none",
    defender_weapon: Annotated[HandWeapon, Input("Defenders' weapon")] = "breech-loader",
    square: Annotated[bool, Input("Defenders in square")] = False,
    works: Annotated[bool, Input("Defenders behind works")] = False,
    flank: Annotated[bool, Input("Flank or rear, with its front engaged")] = False,
    first_round: Annotated[bool, Input("First round", rare=True)] = True,
    good_going: Annotated[bool, Input("Good going", rare=True)] = True,
    works_penalty: WorksPenalty = WORKS_PENALTY,
    rout_on: RoutOn = ROUT_ON,
    destroyed_at: DestroyedAt = DESTROYED_AT,
) -> Round:
    """One round against foot or mounted troops: a D6, on which 3 or less is a repulse and 7 a rout."""
    check_markers("attacker_markers", attacker_markers, destroyed_at)
    check_markers("defender_markers", defender_markers, destroyed_at)
    if square and defender != "soldiers":
        raise InvalidInput(f"square needs defenders who are soldiers, not {defender}.")
    modifier = (
        _for_attackers(dice, attacker, attacker_quality, attacker_markers, attacker_chief)
        + _for_defenders(dice, defender_quality, defender_markers, defender_chief)
        + _for_defenders_arms(dice, defender, defender_weapon, first_round)
        + _for_position(dice, defender, square, works_penalty if works else 0, flank)
    )
    total = dice.roll(6) + modifier
    result = "rout" if total >= rout_on else RESULTS[min(max(total, 1), len(RESULTS)) - 1]
    attackers_gain, defenders_gain, fall_back = EFFECTS[result]
    attackers_gain = min(attackers_gain, destroyed_at - attacker_markers)
    defenders_gain = min(defenders_gain, destroyed_at - defender_markers)
    attackers_lose = int(
        result == "bloody-repulse" or (result in ("break-in", "struggle") and defender == "warriors")
    )
    defenders_lose = min(_defenders_loss(result, attacker, good_going, defender_bases), defender_bases)
    return Round(
        modifier,
        result,
        attackers_gain,
        attackers_lose,
        defenders_gain,
        defenders_lose,
        attacker_markers + attackers_gain == destroyed_at or attackers_lose == attacker_bases,
        defender_markers + defenders_gain == destroyed_at or defenders_lose == defender_bases,
        fall_back,
    )


def _defenders_loss(result: str, attacker: Troop, good_going: bool, bases: int) -> int:
    if result == "rout":
        return bases
    if result == "driven-back" and attacker == "heavy-cavalry" and good_going:
        return 3
    return int(attacker == "warriors" and result in ("break-in", "struggle", "driven-back"))


def _for_attackers(dice: Dice, troop: Troop, quality: Quality, markers: int, chief: Chief) -> int:
    total = 0
    drilled = troop in ("soldiers", "skirmishers")
    if troop in ("warriors", "heavy-cavalry") or (drilled and quality == "elite"):
        total += dice.modifier(2, "shock troops", "continent.combat.shock")
    if quality == "elite" and not drilled:
        total += dice.modifier(1, "Elite attackers", "continent.combat.elite-attacker")
    if quality == "raw":
        total += dice.modifier(-2, "Raw attackers", "continent.combat.raw-attacker")
    if chief != "none":
        lead = 2 if chief in OUTSTANDING else 1
        total += dice.modifier(lead, "attackers' Chief", "continent.combat.attacker-chief")
    return total + dice.modifier(-markers, "attackers' disorder", "continent.combat.disorder")


def _for_defenders(dice: Dice, quality: Quality, markers: int, chief: Chief) -> int:
    total = dice.modifier(markers, "defenders' disorder", "continent.combat.disorder")
    if quality == "raw":
        total += dice.modifier(2, "Raw defenders", "continent.combat.raw-defender")
    if quality == "elite":
        total += dice.modifier(-1, "Elite defenders", "continent.combat.elite-defender")
    if chief != "none":
        lead = -2 if chief in DISCIPLINED else -1
        total += dice.modifier(lead, "defenders' Chief", "continent.combat.defender-chief")
    return total


def _for_defenders_arms(dice: Dice, troop: Troop, weapon: HandWeapon, first_round: bool) -> int:
    total = 0
    if troop in ("skirmishers", "light-horse") or (troop == "pygmies" and weapon == "bow"):
        total += dice.modifier(2, "light defenders", "continent.combat.light")
    if troop != "warriors" and troop not in MOUNTED:
        fire = (FIRST_ROUND_FIRE if first_round else LATER_FIRE).get(weapon, 0)
        total += dice.modifier(fire, "defenders' fire", "continent.combat.fire")
    return total


def _for_position(dice: Dice, troop: Troop, square: bool, works: int, flank: bool) -> int:
    total = 0
    if flank and not square:
        total += dice.modifier(2, "flank or rear", "continent.combat.flank")
    if square or troop in ("warriors", "heavy-cavalry"):
        total += dice.modifier(-1, "square" if square else "solid defenders", "continent.combat.solid")
    if works and troop not in MOUNTED:
        total += dice.modifier(-works, "behind works", "continent.combat.works")
    return total


@procedure("charge-guns", rule="continent.guns.result")
def charge_guns(
    dice: Dice,
    *,
    attacker: AttackerInput = "warriors",
    attacker_quality: AttackerQualityInput = "average",
    attacker_bases: AttackerBasesInput = 4,
    attacker_markers: AttackerMarkersInput = 0,
    weapon: Annotated[Gun, Input("Gun")] = "maxim",
    jammed: Annotated[bool, Input("Jammed")] = False,
    outside_arc: Annotated[bool, Input("Charge began outside its arc")] = False,
    destroyed_at: DestroyedAt = DESTROYED_AT,
) -> GunCharge:
    """A charge against artillery, rockets or a machine gun: a D6, on which 6 or more destroys the gun."""
    check_markers("attacker_markers", attacker_markers, destroyed_at)
    if jammed and weapon != "early-mg":
        raise InvalidInput(f"jammed needs an early-mg, and the weapon is {weapon}.")
    modifier = 0
    for applies, amount, reason in (
        (outside_arc, 2, "from outside the arc"),
        (attacker in MOUNTED, 1, "mounted"),
        (attacker_quality == "elite", 1, "Elite attackers"),
        (weapon == "rocket", 1, "rockets"),
        (attacker_quality == "raw", -1, "Raw attackers"),
        (weapon in MACHINE_GUNS and not jammed, -2, "machine gun"),
    ):
        if applies:
            modifier += dice.modifier(amount, reason, "continent.guns.modifiers")
    total = dice.roll(6) + modifier
    if total >= 6:
        return GunCharge(modifier, "overrun", 0, 0, False, 0)
    gained, lost = min(2, destroyed_at - attacker_markers), int(total <= 3)
    destroyed = attacker_markers + gained == destroyed_at or lost == attacker_bases
    return GunCharge(modifier, "bloody-repulse" if lost else "repulse", gained, lost, destroyed, 2)
