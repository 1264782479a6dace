"""Using a support card."""

from typing import Final

from fogline.games.steel.names import NEITHER
from fogline.games.steel.phases.support_card import AIR_DIE, ARTILLERY_DIE, BLAST, CallSupport
from fogline.games.steel.pieces import Unit
from fogline.games.steel.state import Steel
from fogline.games.steel.tactics.appraise import best_shot, contacts, hit_worth
from fogline.games.steel.tactics.errands import is_attacker
from fogline.geometry.lines import LARGEST_TABLE, within

REACH: Final = 2 * BLAST  # of a bombardment that drifts
TRUE_SHARE: Final = 0.75  # of shells that reach a unit under the impact point, drift allowed for
STRAY_SHARE: Final = 0.08  # and of those that reach one within a drift of it
LIT_SHOT: Final = 0.6  # points, for a unit that can fire only once the table is lit


class Stake:
    """Points that shells would win at a place, or lose."""

    def __init__(self, x: int, y: int, worth: float) -> None:
        self.x = x
        self.y = y
        self.worth = worth


def call_support(state: Steel, ask: CallSupport) -> int:
    moves, stakes = state.setup.moves, _by_square(_stakes(state, ask.side))
    best, most = moves.done.of(), 0.05
    for move in state.legal():
        worth = 0.0
        if moves.starshell.has(move):
            worth = _starshell_worth(state, ask.side)
        elif moves.strike.has(move):
            worth = hit_worth(state, state.armies[1 - ask.side][moves.strike.arg(move)], AIR_DIE, 0)
        elif (point := ask.impact(state, move)) is not None:
            worth = _shell_worth(stakes.get(_square(point[0], point[1]), []), point[0], point[1])
        if worth > most:
            best, most = move, worth
    return best


def _stakes(state: Steel, side: int) -> list[Stake]:
    known = contacts(state, side)
    stakes = [Stake(unit.x, unit.y, hit_worth(state, unit, ARTILLERY_DIE, 0)) for unit in known]
    for unit in state.armies[side]:
        if unit.on_table:
            stakes.append(Stake(unit.x, unit.y, -1.2 * hit_worth(state, unit, ARTILLERY_DIE, 0)))
    for enemy in state.armies[1 - side]:
        if marker := enemy.last_seen:
            stakes.append(Stake(marker.x, marker.y, 1.0 / (1 + state.turn - marker.turn)))
    for objective in state.setup.objectives:
        if objective.owner != side and not (objective.owner == NEITHER and state.claimants(side, objective)):
            stakes.append(Stake(objective.x, objective.y, 1.0))
    return stakes


def _by_square(stakes: list[Stake]) -> dict[int, list[Stake]]:
    """Each is filed under every square of the table from which shells could reach it."""
    filed: dict[int, list[Stake]] = {}
    for stake in stakes:
        for east in (-REACH, 0, REACH):
            for north in (-REACH, 0, REACH):
                filed.setdefault(_square(stake.x + east, stake.y + north), []).append(stake)
    return filed


def _square(x: int, y: int) -> int:
    return y // REACH * LARGEST_TABLE + x // REACH


def _shell_worth(stakes: list[Stake], x: int, y: int) -> float:
    worth = 0.0
    for stake in stakes:
        if within(stake.x, stake.y, x, y, REACH):
            worth += stake.worth * (TRUE_SHARE if within(stake.x, stake.y, x, y, BLAST) else STRAY_SHARE)
    return worth


def _starshell_worth(state: Steel, side: int) -> float:
    """Light pays when our fire card is still to come, and most when theirs is gone."""
    if state.starshell or not state.is_to_come("fire", side):
        return 0.0
    enemies = contacts(state, side)
    idle = [unit for unit in state.armies[side] if _waits_for_light(state, unit, enemies)]
    worth = LIT_SHOT * len(idle) * (0.15 if is_attacker(state, side) else 1.0)
    return worth * (0.6 if state.is_to_come("fire", 1 - side) else 1.0)


def _waits_for_light(state: Steel, unit: Unit, enemies: list[Unit]) -> bool:
    sees_already = unit.profile.infrared and state.setup.night.infrared
    return unit.effective and not sees_already and best_shot(state, unit, enemies) == 0.0
