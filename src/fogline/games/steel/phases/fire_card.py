"""The fire card."""

from dataclasses import dataclass
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.moves import Verb
from fogline.games.steel.phases.attack_cards import Attack
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.losses import suffer
from fogline.games.steel.rules.reasons import Reason
from fogline.games.steel.rules.shots import has_line_of_fire, open_fire, shot_cue, shot_in_words, why_no_shot
from fogline.games.steel.state import Steel

NO_SIGHT: Final = Reason("steel.table.sight", "{unit} has no line of sight to {target}.")


@dataclass(frozen=True)
class OpenFire(Attack):
    def verb(self, state: Steel) -> Verb:
        return state.setup.moves.fire

    def why_out_of_reach(self, state: Steel, unit: Unit, target: Unit) -> Reason | None:
        if reason := why_no_shot(state, unit, target):
            return reason
        return None if has_line_of_fire(state, unit, target) else NO_SIGHT

    def resolve(self, state: Steel, unit: Unit, target: Unit, dice: Dice) -> None:
        shot = open_fire(state, unit, target, dice)
        if log := dice.log:
            cue = shot_cue(state, unit, target, shot, f"{unit.profile.name} fires")
            log.report(shot, shot_in_words(state, unit, target, shot), roller=self.side, cue=cue)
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
