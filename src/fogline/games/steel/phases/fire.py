"""The fire card."""

from dataclasses import dataclass
from typing import Any, Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.moves import Verb
from fogline.games.steel import procedures
from fogline.games.steel.names import CM, Band, Light
from fogline.games.steel.phases.attacks import Attack
from fogline.games.steel.pieces import Unit
from fogline.games.steel.procedures import Shot
from fogline.games.steel.rules.losses import RESULT_WORDS, hit_numbers, suffer
from fogline.games.steel.rules.spotting import look_at
from fogline.games.steel.rules.telling import in_cm
from fogline.games.steel.state import Steel

RULE: Final = "steel.fire.card"


def firing_light(state: Steel) -> Light:
    return state.light() if state.setup.night.fire else "day"


def band_at(state: Steel, unit: Unit, distance: int, light: Light) -> Band:
    night, profile = state.setup.night, unit.profile
    flares, infrared = profile.flares and night.flares, profile.infrared and night.infrared
    return procedures.fire_band(distance, profile.reach_cm, light, flares, infrared)


def can_hit(state: Steel, unit: Unit, target: Unit) -> bool:
    """Whether it has a die for that target and the range allows a shot."""
    if not unit.profile.die_against(target.profile) or not unit.is_within(target, CM * unit.profile.reach_cm):
        return False
    return band_at(state, unit, unit.distance_to(target), firing_light(state)) != "none"


def has_line_of_fire(state: Steel, unit: Unit, target: Unit) -> bool:
    return unit.profile.indirect or state.setup.ground.has_sight(unit.x, unit.y, target.x, target.y)


def shot_inputs(state: Steel, unit: Unit, target: Unit) -> dict[str, Any]:
    night, profile = state.setup.night, unit.profile
    pin_at, kill_at = hit_numbers(state, target)
    return {
        "distance_mm": unit.distance_to(target),
        "light": firing_light(state),
        "flares": profile.flares and night.flares,
        "infrared": profile.infrared and night.infrared,
        "die": profile.die_against(target.profile),
        "reach_cm": profile.reach_cm,
        "pin_at": pin_at,
        "kill_at": kill_at,
    }


def open_fire(state: Steel, unit: Unit, target: Unit, dice: Dice) -> Shot:
    """The muzzle flash gives the firer away, whatever the shot does."""
    unit.fired = True
    look_at(state, unit, dice)
    return procedures.fire(dice, **shot_inputs(state, unit, target))


def shot_in_words(state: Steel, unit: Unit, target: Unit, shot: Shot) -> str:
    pin_at, kill_at = hit_numbers(state, target)
    return (
        f"{unit.profile.name} fires on {target.profile.name} at {in_cm(unit.distance_to(target))} "
        f"({pin_at} pins, {kill_at} kills): {RESULT_WORDS[shot.result]}."
    )


@dataclass(frozen=True)
class OpenFire(Attack):
    def verb(self, state: Steel) -> Verb:
        return state.setup.moves.fire

    def reaches(self, state: Steel, unit: Unit, target: Unit) -> bool:
        return can_hit(state, unit, target) and has_line_of_fire(state, unit, target)

    def why_out_of_reach(self, state: Steel, unit: Unit, target: Unit) -> Refusal:
        profile, distance = unit.profile, unit.distance_to(target)
        away = f"{target.profile.name} is {in_cm(distance)} away"
        if not profile.die_against(target.profile):
            return Refusal(RULE, f"{profile.name} has no weapon that can harm {target.profile.name}.")
        if distance > CM * profile.reach_cm:
            return Refusal(RULE, f"{away}, and {profile.name} reaches {profile.reach_cm} cm.")
        if not can_hit(state, unit, target):
            return Refusal("steel.night.fire", f"{away}, and night fire reaches 20 cm. Move closer first.")
        return Refusal("steel.table.sight", f"{profile.name} has no line of sight to {target.profile.name}.")

    def resolve(self, state: Steel, unit: Unit, target: Unit, dice: Dice) -> None:
        shot = open_fire(state, unit, target, dice)
        if log := dice.log:
            log.report(shot, shot_in_words(state, unit, target, shot))
        suffer(state, target, shot.result, "steel.fire.result", dice)

    def prompt(self, state: Steel) -> str:
        if len(state.legal()) == 1:
            return "Your fire card: nobody has a shot left to take."
        return "Your fire card: each unit may fire once at a spotted enemy."

    def describe(self, state: Steel, move: int) -> str:
        if state.setup.moves.done.has(move):
            return "End the fire card"
        unit, target = self.pair(state, move)
        return f"{unit.profile.name} fires on {target.profile.name}"
