"""The assault card."""

from dataclasses import dataclass
from typing import Final, TypedDict

from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.moves import Verb
from fogline.games.steel import procedures
from fogline.games.steel.names import CONTACT, LIGHT_COVER
from fogline.games.steel.phases.attack_cards import Attack
from fogline.games.steel.pieces import Unit
from fogline.games.steel.procedures import AssaultResult
from fogline.games.steel.rules.cues import die_in_words
from fogline.games.steel.rules.losses import eliminate
from fogline.games.steel.rules.reasons import Reason
from fogline.games.steel.rules.telling import in_cm
from fogline.games.steel.state import Steel

RULE: Final = "steel.assault.card"
PINNED_DIE: Final = 4
MOST_SUPPORT: Final = 2
OUTCOME_WORDS: Final[dict[AssaultResult, str]] = {
    "attacker-wins": "it carries the position",
    "defender-wins": "it is cut down",
    "both-eliminated": "a tie, and in the dark that is the end of both",
    "tie": "a tie, and nothing comes of it",
}
EFFECTS: Final[dict[AssaultResult, str]] = {
    "attacker-wins": "Overrun",
    "defender-wins": "Holds",
    "both-eliminated": "Both fall",
    "tie": "A tie",
}

IMMOBILIZED: Final = Reason(RULE, "{unit} is immobilized, and cannot assault.")
UNARMED: Final = Reason(RULE, "{unit} is unarmed, and cannot assault.")
TOO_FAR: Final = Reason(RULE, f"{{target}} is {{away}} away, and an assault reaches {in_cm(CONTACT)}.")


def support_bonus(state: Steel, unit: Unit, target: Unit) -> int:
    army = state.armies[unit.profile.side]
    near = [
        friend
        for friend in army
        if friend.is_within(target, CONTACT) and friend.effective and friend is not unit
    ]
    return min(len(near), MOST_SUPPORT)


def cover_bonus(state: Steel, target: Unit) -> int:
    return bonus_in(state.setup.ground.cover_at(target.x, target.y)) if target.profile.foot else 0


def bonus_in(cover: int) -> int:
    """For a defender on foot: 1 in hard cover and 2 in a bunker."""
    return max(0, cover - LIGHT_COVER)


def defending_die(target: Unit) -> int:
    return PINNED_DIE if target.pinned else target.profile.assault_die


class AssaultInputs(TypedDict):
    attacker_die: int
    defender_die: int
    attacker_bonus: int
    defender_bonus: int
    night: bool


def assault_inputs(state: Steel, unit: Unit, target: Unit) -> AssaultInputs:
    return {
        "attacker_die": unit.profile.assault_die,
        "defender_die": defending_die(target),
        "attacker_bonus": support_bonus(state, unit, target),
        "defender_bonus": cover_bonus(state, target),
        "night": state.setup.night.assault,  # steel.night.starshell-reading: under a starshell too
    }


def dice_in_words(state: Steel, unit: Unit, target: Unit) -> str:
    attack = die_in_words(unit.profile.assault_die, support_bonus(state, unit, target))
    return f"{attack} against {die_in_words(defending_die(target), cover_bonus(state, target))}"


@dataclass(frozen=True)
class Assault(Attack):
    def verb(self, state: Steel) -> Verb:
        return state.setup.moves.assault

    def why_out_of_reach(self, state: Steel, unit: Unit, target: Unit) -> Reason | None:
        if unit.immobilized:
            return IMMOBILIZED
        if not unit.profile.armed:
            return UNARMED
        return None if unit.is_within(target, CONTACT) else TOO_FAR

    def resolve(self, state: Steel, unit: Unit, target: Unit, dice: Dice) -> None:
        fought = procedures.assault(dice, **assault_inputs(state, unit, target))
        result = fought.result
        rule = "steel.night.assault" if result == "both-eliminated" else "steel.assault.result"
        if log := dice.log:
            words = f"{unit.profile.name} assaults {target.profile.name}: {OUTCOME_WORDS[result]}."
            needs = f"{dice_in_words(state, unit, target)}: the lower total falls"
            title = f"{unit.profile.name} assaults"
            cue = Cue(unit.profile.piece, target.profile.piece, title, needs, EFFECTS[result])
            log.report(fought, words, roller=self.side, rule=rule, cue=cue)
        if result in ("attacker-wins", "both-eliminated"):
            eliminate(state, target, rule, dice)
        if result in ("defender-wins", "both-eliminated"):
            eliminate(state, unit, rule, dice)

    def prompt(self, state: Steel) -> str:
        if len(state.legal()) == 1:
            return "Your assault card: nobody is left who can assault."
        return f"Your assault card: each unit may assault one enemy within {in_cm(CONTACT)}."

    def describe(self, state: Steel, move: int) -> str:
        if state.setup.moves.done.has(move):
            return "End the assault card"
        unit, target = self.pair(state, move)
        return f"{unit.profile.name} assaults {target.profile.name}"
