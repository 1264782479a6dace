"""The scripted bot, and the parts of it to which a player may leave a decision."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.steel.names import NO_UNIT
from fogline.games.steel.phases.arrival import Arrive
from fogline.games.steel.phases.assault_card import Assault, support_bonus
from fogline.games.steel.phases.deployment import next_to_place
from fogline.games.steel.phases.fire_card import OpenFire
from fogline.games.steel.phases.move_card import GiveOrders
from fogline.games.steel.phases.support_card import CallSupport
from fogline.games.steel.pieces import Status, Unit
from fogline.games.steel.state import Steel
from fogline.games.steel.tactics.appraise import assault_worth, shot_worth
from fogline.games.steel.tactics.errands import SURE_THING, is_attacker
from fogline.games.steel.tactics.gunnery import call_support
from fogline.games.steel.tactics.manoeuvre import bring_on, deploy, give_orders
from fogline.games.steel.tactics.style import CAREFUL_ATTACK, CAREFUL_DEFENCE, CAREFUL_MEETING, PLAIN, Style

WORTH_A_FLASH: Final = 0.15  # points; for less, a unit that has not fired keeps quiet


def choose(state: Steel, dice: Dice) -> int:
    return _choose(state, PLAIN, dice)


def choose_carefully(state: Steel, dice: Dice) -> int:
    if not is_attacker(state, state.to_act):
        return _choose(state, CAREFUL_DEFENCE, dice)
    return _choose(state, CAREFUL_MEETING if is_attacker(state, 1 - state.to_act) else CAREFUL_ATTACK, dice)


def _choose(state: Steel, style: Style, dice: Dice) -> int:
    ask, legal = state.asking(), state.legal()
    if len(legal) == 1:
        return legal[0]
    if isinstance(ask, GiveOrders):
        return give_orders(state, ask.side, style, dice)
    if isinstance(ask, OpenFire):
        return _best_shot(state, ask)
    if isinstance(ask, Assault):
        return _best_assault(state, ask, SURE_THING if style.spares_itself else 0.0)
    if isinstance(ask, CallSupport):
        return call_support(state, ask)
    if isinstance(ask, Arrive):
        return bring_on(state, ask.unit(state), dice)
    return deploy(state, state.to_act, style, dice)


def _best_shot(state: Steel, ask: OpenFire) -> int:
    done, *shots = state.legal()
    best, most = done, 0.0
    menaces: dict[int, float] = {}
    for move in shots:
        unit, target = ask.pair(state, move)
        if target.profile.index not in menaces:
            menaces[target.profile.index] = _menace(state, target)
        worth = shot_worth(state, unit, target) * menaces[target.profile.index]
        if worth > most and (unit.fired or worth >= WORTH_A_FLASH):
            best, most = move, worth
    return best


def _menace(state: Steel, enemy: Unit) -> float:
    """Stop first whoever is about to assault."""
    near = any(enemy.is_within(unit, 80) and unit.on_table for unit in state.armies[1 - enemy.profile.side])
    return 1.4 if near and not enemy.pinned else 1.0


def _best_assault(state: Steel, ask: Assault, least_worth: float) -> int:
    done, *assaults = state.legal()
    best, most = done, least_worth
    for move in assaults:
        unit, target = ask.pair(state, move)
        worth = assault_worth(state, unit, target, support_bonus(state, unit, target))
        if worth > most:
            best, most = move, worth
    return best


def pass_if_idle(state: Steel, dice: Dice) -> int | None:
    """A fire card is idle too if no shot could do any harm."""
    ask, done = state.asking(), state.setup.moves.done.of()
    useful = [move for move in state.legal() if move != done]
    if isinstance(ask, OpenFire):
        pairs = [ask.pair(state, move) for move in useful]
        return None if any(shot_worth(state, unit, target) for unit, target in pairs) else done
    return None if useful else done


def why_idle(state: Steel) -> str:
    """For a card that `pass_if_idle` ends."""
    ask = state.asking()
    if isinstance(ask, OpenFire):
        return "Fire card ended: no useful shot."
    if isinstance(ask, Assault):
        return "Assault card ended: nobody can assault."
    if isinstance(ask, GiveOrders):
        return "Move card ended: no orders left."
    return "Support card ended: nothing to use."


def fire_at_will(state: Steel, dice: Dice) -> int | None:
    return choose(state, dice) if isinstance(state.asking(), OpenFire) else None


def assault_at_will(state: Steel, dice: Dice) -> int | None:
    return choose(state, dice) if isinstance(state.asking(), Assault) else None


def hold_position(state: Steel, dice: Dice) -> int | None:
    idle = isinstance(state.asking(), GiveOrders) and state.orders.unit == NO_UNIT
    return state.setup.moves.done.of() if idle else None


def secret_choice(state: Steel) -> str | None:
    army = state.armies[state.to_act]
    is_begun = any(unit.status is not Status.UNPLACED and unit.profile.start is None for unit in army)
    return None if is_begun or next_to_place(army) is None else "deployment"
