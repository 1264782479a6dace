"""Damage, crippling, the loss of an aircraft and the promotion of its wingman."""

from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.games.flames.names import SIDES, Fate
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.critical_tables import AS_LEADER
from fogline.games.flames.rules.position import break_off
from fogline.games.flames.state import Flames


def take_damage(state: Flames, plane: Plane, amount: int, dice: Dice) -> None:
    """flames.damage.limits: the first limit cripples, and the second destroys."""
    model, was_crippled = state.model(plane), state.crippled(plane)
    plane.damage += amount
    if log := dice.log:
        tally = f"{min(plane.damage, model.destroyed_at)} of {model.destroyed_at}"
        log.tell("flames.damage.limits", f"{state.name(plane)} takes {amount} damage ({tally}).")
    if plane.damage >= model.destroyed_at:
        destroy(state, plane, "flames.damage.limits", "is shot down", dice)
    elif state.crippled(plane) and not was_crippled:
        _cripple(state, plane, dice)


def _cripple(state: Flames, plane: Plane, dice: Dice) -> None:
    if log := dice.log:
        log.tell("flames.damage.flip", f"{state.name(plane)} is crippled.")
    if plane.store == "rockets":
        plane.store = "none"
        if log := dice.log:
            log.tell("flames.rockets.crippled", f"{state.name(plane)} must jettison its rockets.")
    _check_performance(state, plane, dice)


def _check_performance(state: Flames, plane: Plane, dice: Dice) -> None:
    """flames.critical.wingman-zero: only a leader has a Performance to lose."""
    if plane.role == "leader" and state.rating(plane, "performance") <= 0:
        destroy(state, plane, "flames.critical.performance", "has no Performance left, and is lost", dice)


def lose_store(state: Flames, plane: Plane) -> None:
    if plane.store == "drop-tanks":
        plane.tanks_lost = state.round
    plane.store = "none"


def destroy(state: Flames, plane: Plane, rule: str, how: str, dice: Dice) -> None:
    remove(state, plane, "destroyed", rule, how, dice)


def remove(state: Flames, plane: Plane, fate: Fate, rule: str, how: str, dice: Dice) -> None:
    """Takes an aircraft out of play, for whatever reason."""
    plane.fate, plane.fire = fate, "none"
    if log := dice.log:
        points = state.points_for(plane)
        worth = f" It is worth {points} points to the {SIDES[1 - plane.side]}." if points else ""
        log.tell(rule, f"{state.name(plane)} {how}.{worth}")
    state.discard_hand(plane)
    break_off(state, plane, "flames.position.engaged", dice)
    if plane.role == "leader" and state.has_wingman(plane.element) and not state.over:
        _promote(state, state.number_two(plane.element), dice)


def _promote(state: Flames, wingman: Plane, dice: Dice) -> None:
    """flames.damage.promotion, flames.critical.promotion: it leads, with a leader's counters and a hand."""
    wingman.role = "leader"
    wingman.counters = tuple([AS_LEADER[counter] for counter in wingman.counters])
    performance = state.rating(wingman, "performance")
    # flames.critical.horsepower-detail
    drawn = state.draw(wingman, performance - 1, dice) if state.rating(wingman, "horsepower") > 0 else 0
    if log := dice.log:
        log.tell(
            "flames.damage.promotion", f"{state.name(wingman)} takes the lead, with {counted(drawn, 'card')}."
        )
    _check_performance(state, wingman, dice)
