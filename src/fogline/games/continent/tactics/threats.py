"""What each unit could do to the enemy soon, and the enemy to it. These are rough: a network weighs them."""

from typing import Final

from fogline.games.continent.names import INCH
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.charges import why_not_charge_at_all
from fogline.games.continent.rules.sight import why_not_shoot
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics.bearings import Bearing, Bearings, Stand
from fogline.geometry.contact import FRONT
from fogline.geometry.lines import within

NOBODY_NEAR: Final = 60 * INCH
DISPERSED: Final = 0.72  # the share of a volley's harm that troops in open order take
MASKED: Final = 0.25  # and that gets past a friend
DRIVEN_BACK: Final = 0.45  # of a unit
REPULSED: Final = 0.35


class Threats:
    """Of one unit that is on the table. Fire is in markers, and fights are in units."""

    def __init__(self, state: Continent, unit: Unit, stand: Stand) -> None:
        self.unit = unit
        self.stand = stand
        self.may_move = not unit.activated and not unit.engaged and unit.listing.side not in state.staying
        self.to_chief = NOBODY_NEAR
        for number in state.setup.chiefs[unit.listing.side]:
            chief = state.units[number]
            if chief is unit:
                self.to_chief = 0
            elif chief.is_visible() and within(unit.x, unit.y, chief.x, chief.y, 20 * INCH):
                self.to_chief = min(self.to_chief, unit.footprint.gap(chief.footprint))
        self.to_enemy = NOBODY_NEAR
        self.faces_enemy = False
        self.volley = self.next_volley = 0.0
        self.aimed_at = self.under_fire = self.next_fire = 0.0
        self.charge = self.later_charge = 0.0
        self.charged = self.charged_later = self.flanked = 0.0
        self.fight = self.fight_risk = 0.0


def threats_in(state: Continent, bearings: Bearings) -> list[list[Threats]]:
    """For each side."""
    sides: list[list[Threats]] = [[], []]
    for unit in state.units:
        if unit.is_on_table():
            sides[unit.listing.side].append(Threats(state, unit, bearings.stand(state, unit)))
    for side in (0, 1):
        for own in sides[side]:
            _face(state, bearings, own, sides[side], sides[1 - side])
    for fight in state.fights:
        pair = [each for side in sides for each in side if each.unit.listing.number == fight.attacker]
        pair += [each for side in sides for each in side if each.unit.listing.number == fight.defender]
        if len(pair) == 2:
            pinned = len([each for each in state.fights if fight.defender in (each.attacker, each.defender)])
            won, lost = _chances(bearings, pair[0], pair[1], fight.face != FRONT and pinned > 1)
            pair[0].fight, pair[0].fight_risk = won, max(pair[0].fight_risk, lost)
            pair[1].fight_risk += won * (1 - pair[1].fight_risk)
    return sides


def _face(
    state: Continent, bearings: Bearings, own: Threats, friends: list[Threats], enemies: list[Threats]
) -> None:
    unit = own.unit
    shoots = unit.listing.maximum_range > 0 and not unit.engaged and why_not_shoot(unit, state.turn) is None
    charges = not unit.engaged and not unit.fall_back_dice and why_not_charge_at_all(unit) is None
    fire, later_fire = bearings.fire(unit, unit.moved), bearings.fire(unit, False)
    target: Threats | None = None
    for enemy in enemies:
        bearing, other = bearings.bearing(own.stand, enemy.stand), enemy.unit
        if bearing.gap < own.to_enemy and not other.listing.is_baggage:
            own.to_enemy, own.faces_enemy = bearing.gap, bearing.is_ahead
        if not bearing.is_clear or other.is_hidden():
            continue
        if charges and bearing.reached:
            _note_charge(bearings, own, enemy, bearing)
        if bearing.gap > unit.listing.maximum_range or other.listing.is_baggage:
            continue
        share = own.stand.guns * enemy.stand.exposure * (DISPERSED if _is_dispersed(other) else 1.0)
        later = share * later_fire.at(bearing.gap) * (1.0 if bearing.is_ahead else 0.7)
        own.next_volley = max(own.next_volley, later)
        enemy.next_fire += later
        if shoots and not other.engaged and (bearing.is_ahead or own.may_move):
            now = share * fire.at(bearing.gap) * (1.0 if bearing.is_ahead else 0.7)
            now *= MASKED if _is_masked(unit, other, friends) or _is_masked(unit, other, enemies) else 1.0
            enemy.under_fire += now
            if now > own.volley:
                own.volley, target = now, enemy
    if target is not None:
        target.aimed_at += own.volley


def _is_dispersed(unit: Unit) -> bool:
    return unit.listing.is_foot and not unit.listing.wheels_slowly


def _is_masked(unit: Unit, target: Unit, others: list[Threats]) -> bool:
    for each in others:
        other = each.unit
        is_between = other is not unit and other is not target and not other.listing.is_individual
        if is_between and other.footprint.is_cut_by(unit.x, unit.y, target.x, target.y):
            return True
    return False


def _note_charge(bearings: Bearings, own: Threats, enemy: Threats, bearing: Bearing) -> None:
    won, lost = _chances(bearings, own, enemy, bearing.is_on_flank and enemy.unit.engaged)
    gain = bearing.reached * max(0.0, won - lost)
    if own.may_move:
        own.charge = max(own.charge, gain)
        enemy.charged += gain
    own.later_charge = max(own.later_charge, gain)
    enemy.charged_later += gain
    if bearing.is_on_flank:
        enemy.flanked += bearing.reached


def _chances(bearings: Bearings, attacker: Threats, defender: Threats, on_flank: bool) -> tuple[float, float]:
    """About how much of itself the defender would lose in a fight, and how much the attacker would."""
    unit, target = attacker.unit, defender.unit
    if target.listing.is_baggage:
        return DRIVEN_BACK, 0.0
    modifier = bearings.modifier(unit, target, defender.stand.in_works)
    repulse = 1.0 if unit.markers + 2 >= unit.listing.destroyed_at else REPULSED
    if target.listing.is_gun:
        overrun = _at_least(6 - modifier)
        return overrun, (1 - overrun) * repulse
    modifier += target.markers - unit.markers + 2 * int(on_flank)
    modifier += int(attacker.to_chief <= 2 * INCH) - int(defender.to_chief <= 2 * INCH)
    routed, beaten = _at_least(bearings.setup.options.rout_on - modifier), _at_least(6 - modifier)
    driven = 1.0 if target.markers + 2 >= target.listing.destroyed_at else DRIVEN_BACK
    return routed + max(0.0, beaten - routed) * driven, (1 - _at_least(4 - modifier)) * repulse


def _at_least(face: int) -> float:
    return max(0, min(6, 7 - face)) / 6
