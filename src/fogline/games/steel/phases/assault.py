"""The assault card."""

from dataclasses import dataclass
from typing import Any, Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.moves import Verb
from fogline.games.steel import procedures
from fogline.games.steel.names import CONTACT, LIGHT_COVER
from fogline.games.steel.phases.attacks import Attack
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.losses import eliminate
from fogline.games.steel.rules.telling import in_cm
from fogline.games.steel.state import Steel

RULE: Final = "steel.assault.card"
PINNED_DIE: Final = 4
MOST_SUPPORT: Final = 2
OUTCOME_WORDS: Final = {
    "attacker-wins": "it carries the position",
    "defender-wins": "it is cut down",
    "both-eliminated": "a tie, and in the dark that is the end of both",
    "tie": "a tie, and nothing comes of it",
}


def support_bonus(state: Steel, unit: Unit, target: Unit) -> int:
    army = state.armies[unit.profile.side]
    near = [
        friend
        for friend in army
        if friend.is_within(target, CONTACT) and friend.effective and friend is not unit
    ]
    return min(len(near), MOST_SUPPORT)


def cover_bonus(state: Steel, target: Unit) -> int:
    """1 in hard cover and 2 in a bunker, on foot."""
    return max(0, state.setup.ground.cover_at(target.x, target.y) - LIGHT_COVER) if target.profile.foot else 0


def defending_die(target: Unit) -> int:
    return PINNED_DIE if target.pinned else target.profile.assault_die


def assault_inputs(state: Steel, unit: Unit, target: Unit) -> dict[str, Any]:
    return {
        "attacker_die": unit.profile.assault_die,
        "defender_die": defending_die(target),
        "attacker_bonus": support_bonus(state, unit, target),
        "defender_bonus": cover_bonus(state, target),
        "night": state.setup.night.assault,  # steel.night.starshell-reading: under a starshell too
    }


@dataclass(frozen=True)
class Assault(Attack):
    def verb(self, state: Steel) -> Verb:
        return state.setup.moves.assault

    def reaches(self, state: Steel, unit: Unit, target: Unit) -> bool:
        return unit.is_within(target, CONTACT) and unit.profile.armed and not unit.immobilized

    def why_out_of_reach(self, state: Steel, unit: Unit, target: Unit) -> Refusal:
        if not unit.profile.armed or unit.immobilized:
            state_of_it = "immobilized" if unit.immobilized else "unarmed"
            return Refusal(RULE, f"{unit.profile.name} is {state_of_it}, and cannot assault.")
        away = in_cm(unit.distance_to(target))
        return Refusal(RULE, f"{target.profile.name} is {away} away, and an assault reaches 5 cm.")

    def resolve(self, state: Steel, unit: Unit, target: Unit, dice: Dice) -> None:
        fought = procedures.assault(dice, **assault_inputs(state, unit, target))
        result = fought.result
        rule = "steel.night.assault" if result == "both-eliminated" else "steel.assault.result"
        if log := dice.log:
            words = f"{unit.profile.name} assaults {target.profile.name}: {OUTCOME_WORDS[result]}."
            log.report(fought, words, rule=rule)
        if result in ("attacker-wins", "both-eliminated"):
            eliminate(state, target, rule, dice)
        if result in ("defender-wins", "both-eliminated"):
            eliminate(state, unit, rule, dice)

    def prompt(self, state: Steel) -> str:
        if len(state.legal()) == 1:
            return "Your assault card: nobody is left who can assault."
        return "Your assault card: each unit may assault one enemy within 5 cm."

    def describe(self, state: Steel, move: int) -> str:
        if state.setup.moves.done.has(move):
            return "End the assault card"
        unit, target = self.pair(state, move)
        return f"{unit.profile.name} assaults {target.profile.name}"
