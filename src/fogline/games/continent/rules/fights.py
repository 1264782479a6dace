"""Reads a fight off the table, as inputs for the combat tables. A forecast passes the attacker as posed."""

from typing import Final, TypedDict, cast

from fogline.games.continent.names import INCH, Chief, Gun, HandWeapon, Quality, Troop
from fogline.games.continent.pieces import Fight, Unit
from fogline.games.continent.rules.works import guards
from fogline.games.continent.state import Continent
from fogline.geometry.contact import FRONT

CHIEF_LEADS_WITHIN: Final = 2 * INCH


class AttackerInputs(TypedDict):
    attacker: Troop
    attacker_quality: Quality
    attacker_bases: int
    attacker_markers: int
    destroyed_at: int


class GunChargeInputs(AttackerInputs):
    weapon: Gun
    jammed: bool
    outside_arc: bool


class RoundInputs(AttackerInputs):
    defender: Troop
    defender_quality: Quality
    defender_bases: int
    defender_markers: int
    attacker_chief: Chief
    defender_chief: Chief
    defender_weapon: HandWeapon
    square: bool
    works: bool
    flank: bool
    first_round: bool
    good_going: bool
    works_penalty: int
    rout_on: int


def is_flanking(state: Continent, fight: Fight) -> bool:
    """continent.combat.terms: the defender must be engaged frontally too."""
    return fight.face != FRONT and any(
        other.attacker == fight.defender or (other.defender == fight.defender and other.face == FRONT)
        for other in state.fights
    )


def is_behind_works(state: Continent, fight: Fight) -> bool:
    setup, defender, (x, y) = state.setup, state.units[fight.defender], fight.origin
    return any(guards(setup, patch, defender, fight.face, x, y) for patch in setup.ground.works)


def _troop(unit: Unit) -> Troop:
    troop = unit.listing.troop
    assert troop != "gun" and troop != "baggage"
    return troop


def _attacker_inputs(attacker: Unit) -> AttackerInputs:
    return {
        "attacker": _troop(attacker),
        "attacker_quality": attacker.listing.quality,
        "attacker_bases": attacker.bases,
        "attacker_markers": attacker.markers,
        "destroyed_at": attacker.listing.destroyed_at,
    }


def gun_charge_inputs(state: Continent, fight: Fight, attacker: Unit) -> GunChargeInputs:
    gun = state.units[fight.defender]
    return {
        **_attacker_inputs(attacker),
        "weapon": cast(Gun, gun.listing.weapon),
        "jammed": gun.jammed_until >= state.turn,
        "outside_arc": fight.outside_arc,
    }


def round_inputs(state: Continent, fight: Fight, attacker: Unit) -> RoundInputs:
    defender, ground = state.units[fight.defender], state.setup.ground
    return {
        **_attacker_inputs(attacker),
        "defender": _troop(defender),
        "defender_quality": defender.listing.quality,
        "defender_bases": defender.bases,
        "defender_markers": defender.markers,
        "attacker_chief": state.chief_within(attacker, CHIEF_LEADS_WITHIN),
        "defender_chief": state.chief_within(defender, CHIEF_LEADS_WITHIN),
        "defender_weapon": cast(HandWeapon, defender.listing.weapon),
        "square": defender.in_square(),
        "works": is_behind_works(state, fight),
        "flank": is_flanking(state, fight),
        "first_round": fight.began == state.turn,
        "good_going": ground.is_good_going(attacker.x, attacker.y)
        and ground.is_good_going(defender.x, defender.y),
        "works_penalty": state.setup.options.works_penalty,
        "rout_on": state.setup.options.rout_on,
    }


def fight_inputs(state: Continent, fight: Fight, attacker: Unit) -> GunChargeInputs | RoundInputs:
    if state.units[fight.defender].listing.is_gun:
        return gun_charge_inputs(state, fight, attacker)
    return round_inputs(state, fight, attacker)
