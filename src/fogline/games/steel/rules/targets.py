"""Which enemies may be fired on, assaulted or struck from the air."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.steel.pieces import Status, Unit
from fogline.games.steel.rules.reasons import Reason
from fogline.games.steel.rules.sightings import spotting_rule
from fogline.games.steel.state import Steel

ELIMINATED: Final = Reason("steel.secret.public", "{target} is already eliminated.")
NOT_SPOTTED: Final = Reason("{spotting_rule}", "{target} is not spotted, so it cannot be attacked.")


def why_no_target(enemy: Unit) -> Reason | None:
    """The same reason for every hidden enemy, wherever it is."""
    if enemy.status is Status.ELIMINATED:
        return ELIMINATED
    return None if enemy.in_view else NOT_SPOTTED


def targets_of(state: Steel, side: int) -> list[Unit]:
    return [enemy for enemy in state.armies[1 - side] if why_no_target(enemy) is None]


def why_no_attack_on(state: Steel, side: int, index: int) -> Refusal | None:
    enemies = state.armies[1 - side]
    if index >= len(enemies):
        return Refusal("steel.secret.public", f"The enemy has only {len(enemies)} units.")
    if reason := why_no_target(enemies[index]):
        return reason.refusal(target=enemies[index].profile.name, spotting_rule=spotting_rule(state))
    return None
