"""Keeps each side's knowledge of the other up to date: who is spotted, and who was last seen where."""

from fogline.engine.dice import Dice
from fogline.games.steel.names import CM
from fogline.games.steel.pieces import Sighting, Unit
from fogline.games.steel.rules import cues
from fogline.games.steel.rules.telling import privately
from fogline.games.steel.state import Steel


def spotting_rule(state: Steel) -> str:
    if state.starshell:
        return "steel.night.starshell"
    if not state.setup.night.spotting:
        return "steel.spot.day"
    return "steel.night.moonlight" if state.setup.light == "moonlight" else "steel.night.spotting"


def come_into_view(state: Steel, unit: Unit, dice: Dice) -> None:
    unit.spotted, unit.last_seen = True, None
    if log := dice.log:
        how = "is given away by its fire" if unit.fired else "is spotted"
        watchers = privately(state, 1 - unit.profile.side)
        cue = cues.sighting(log, unit, watchers)
        log.tell(spotting_rule(state), f"{unit.profile.name} {how}.", only=watchers, cue=cue)


def drop_from_view(state: Steel, unit: Unit, dice: Dice) -> None:
    """Leaves a marker, so call it while the unit is still as it was last seen."""
    unit.spotted = False
    unit.last_seen = Sighting(unit.x, unit.y, state.turn, unit.pinned, unit.immobilized, unit.fired)
    if log := dice.log:
        watchers = privately(state, 1 - unit.profile.side)
        log.tell("steel.secret.last-seen", f"{unit.profile.name} is lost from sight.", only=watchers)


def look_at(state: Steel, unit: Unit, dice: Dice) -> None:
    """steel.night.spotting-lapses, for a unit on the table that has not itself moved."""
    revealed = state.sight().reveals(state.armies[1 - unit.profile.side], unit)
    if revealed and not unit.spotted:
        come_into_view(state, unit, dice)
    elif unit.spotted and not revealed and not state.setup.lasting_spots:
        drop_from_view(state, unit, dice)


def look_afresh(state: Steel, dice: Dice) -> None:
    for army in state.armies:
        for unit in army:
            if unit.on_table:
                look_at(state, unit, dice)


def look_around(state: Steel, mover: Unit, enemies: list[Unit], dice: Dice) -> bool:
    """Updates what a side sees of these after one step of its unit. True if a hidden one came into view."""
    sight, found = state.sight(), False
    reach = sight.limits(mover).farthest + 2 * CM  # nothing farther was in its view a step ago
    for enemy in enemies:
        if not (mover.is_within(enemy, reach) and enemy.on_table):
            continue
        is_seen = enemy.fired or sight.spots(mover, enemy.x, enemy.y)
        if enemy.spotted and not is_seen:
            look_at(state, enemy, dice)
        elif is_seen and not enemy.spotted:
            come_into_view(state, enemy, dice)
            found = True
    return found
