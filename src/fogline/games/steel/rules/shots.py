"""One shot, whether on a fire card or in panic: its light, its range, its die and its words."""

from typing import Final, TypedDict

from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.games.steel import procedures
from fogline.games.steel.names import CM, Band, Light
from fogline.games.steel.pieces import Unit
from fogline.games.steel.procedures import LONGEST_SHOT, Shot
from fogline.games.steel.rules import cues
from fogline.games.steel.rules.losses import RESULT_WORDS, hit_numbers
from fogline.games.steel.rules.reasons import Reason
from fogline.games.steel.rules.sightings import look_at
from fogline.games.steel.rules.telling import in_cm
from fogline.games.steel.state import Steel

NO_WEAPON: Final = Reason("steel.fire.card", "{unit} has no weapon that can harm {target}.")
OUT_OF_REACH: Final = Reason("steel.fire.card", "{target} is {away} away, and {unit} reaches {reach}.")
TOO_FAR_AT_NIGHT: Final = Reason(
    "steel.night.fire",
    "{target} is {away} away, and night fire reaches {night}. Move closer first.",
)


class ShotInputs(TypedDict):
    distance_mm: int
    light: Light
    flares: bool
    infrared: bool
    die: int
    reach_cm: int
    pin_at: int
    kill_at: int
    long_penalty: int
    panic: bool
    night_fire_cm: int


def firing_light(state: Steel) -> Light:
    return state.light() if state.setup.night.fire else "day"


def band_at(state: Steel, unit: Unit, distance: int, light: Light) -> Band:
    night, profile = state.setup.night, unit.profile
    flares, infrared = profile.flares and night.flares, profile.infrared and night.infrared
    return procedures.fire_band(
        distance, profile.reach_cm, light, flares, infrared, state.setup.options.night_fire_cm
    )


def why_no_shot(state: Steel, unit: Unit, target: Unit) -> Reason | None:
    """A shot needs a die for that target, and a range that the weapon and the light allow."""
    if not unit.profile.die_against(target.profile):
        return NO_WEAPON
    if not unit.is_within(target, CM * unit.profile.reach_cm):
        return OUT_OF_REACH
    if band_at(state, unit, unit.distance_to(target), firing_light(state)) == "none":
        return TOO_FAR_AT_NIGHT
    return None


def has_line_of_fire(state: Steel, unit: Unit, target: Unit) -> bool:
    return unit.profile.indirect or state.setup.ground.has_sight(unit.x, unit.y, target.x, target.y)


def firing_die(unit: Unit, target: Unit) -> int:
    """steel.night.friendly-fire-shot: in panic, a unit without the right die fires the one that it has."""
    profile = unit.profile
    return profile.die_against(target.profile) or profile.soft_die or profile.anti_armour_die


def shot_inputs(state: Steel, unit: Unit, target: Unit) -> ShotInputs:
    night, house, profile = state.setup.night, state.setup.options, unit.profile
    pin_at, kill_at = hit_numbers(state, target)
    return {
        "distance_mm": min(unit.distance_to(target), LONGEST_SHOT),
        "light": firing_light(state),
        "flares": profile.flares and night.flares,
        "infrared": profile.infrared and night.infrared,
        "die": firing_die(unit, target),
        "reach_cm": profile.reach_cm,
        "pin_at": pin_at,
        "kill_at": kill_at,
        "long_penalty": house.long_penalty,
        "panic": house.friendly_fire_always_shoots and target.profile.side == profile.side,
        "night_fire_cm": house.night_fire_cm,
    }


def open_fire(state: Steel, unit: Unit, target: Unit, dice: Dice) -> Shot:
    """The muzzle flash gives the firer away, whatever the shot does."""
    unit.fired = True
    look_at(state, unit, dice)
    return procedures.fire(dice, **shot_inputs(state, unit, target))


def shot_cue(state: Steel, unit: Unit, target: Unit, shot: Shot, title: str) -> Cue:
    die, modifier = (
        firing_die(unit, target),
        procedures.band_modifier(shot.band, state.setup.options.long_penalty),
    )
    return cues.hit(title, unit.profile.piece, target, die, modifier, hit_numbers(state, target), shot.result)


def shot_in_words(state: Steel, unit: Unit, target: Unit, shot: Shot) -> str:
    pin_at, kill_at = hit_numbers(state, target)
    return (
        f"{unit.profile.name} fires on {target.profile.name} at {in_cm(unit.distance_to(target))}, "
        f"needing {pin_at}+ to pin and {kill_at}+ to kill: {RESULT_WORDS[shot.result]}."
    )
