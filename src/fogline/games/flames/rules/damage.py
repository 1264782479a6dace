"""Damage, crippling, the loss of an aircraft and the promotion of its wingman."""

from typing import Final, TypeAlias

from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.events import Cue, Gain
from fogline.games.flames.names import NONE, SIDES, Fate
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules import cues
from fogline.games.flames.rules.critical_tables import AS_LEADER
from fogline.games.flames.rules.position import break_off
from fogline.games.flames.state import Flames

LEAVINGS: Final = {"destroyed": "Shot down", "home": "Home"}
Test: TypeAlias = tuple[object, dict[str, object]]  # a procedure's outcome, and the deck that it drew from


def take_damage(state: Flames, plane: Plane, amount: int, dice: Dice, firer: int = NONE) -> None:
    """flames.damage.limits: the first limit cripples, and the second destroys.

    Only a `firer`'s hit is staged here: other damage was shown with the card that did it.
    """
    model, was_crippled = state.model(plane), state.crippled(plane)
    plane.damage += amount
    if log := dice.log:
        tally = f"{min(plane.damage, model.destroyed_at)} of {model.destroyed_at}"
        cue = None
        if firer != NONE:
            title = f"{state.callsign(state.planes[firer])} hits {state.callsign(plane)}"
            cue = Cue(state.spot(state.planes[firer]), state.spot(plane), title, effect=f"{amount} damage")
        log.tell("flames.damage.limits", f"{state.name(plane)} takes {amount} damage ({tally}).", cue=cue)
    if plane.damage >= model.destroyed_at:
        _take_out(state, plane, "destroyed", "flames.damage.limits", "is shot down", was_crippled, dice)
    elif state.crippled(plane) and not was_crippled:
        _cripple(state, plane, dice)


def _cripple(state: Flames, plane: Plane, dice: Dice) -> None:
    if log := dice.log:
        gains = cues.enemy_gains(state, plane, False)
        text = f"{state.name(plane)} is crippled.{_worth(gains)}"
        log.tell(
            "flames.damage.flip",
            text,
            cue=cues.befalls(state, plane, "{} is crippled", "Crippled"),
            gains=gains,
        )
    if plane.store == "rockets":
        plane.store = "none"
        if log := dice.log:
            log.tell(
                "flames.rockets.crippled",
                f"{state.name(plane)} must jettison its rockets.",
                cue=cues.befalls(state, plane, "{} loses its rockets", "Rockets lost"),
            )
    _check_performance(state, plane, dice)


def _check_performance(state: Flames, plane: Plane, dice: Dice) -> None:
    """flames.critical.wingman-zero: only a leader has a Performance to lose."""
    if plane.role == "leader" and state.rating(plane, "performance") <= 0:
        destroy(state, plane, "flames.critical.performance", "has no Performance left, and is lost", dice)


def lose_store(state: Flames, plane: Plane) -> None:
    if plane.store == "drop-tanks":
        plane.tanks_lost = state.round
    plane.store = "none"


def destroy(state: Flames, plane: Plane, rule: str, how: str, dice: Dice, test: Test | None = None) -> None:
    """`test` is the aircraft's own test that it has failed, if that is yet to be told."""
    _take_out(state, plane, "destroyed", rule, how, state.crippled(plane), dice, test)


def remove(state: Flames, plane: Plane, fate: Fate, rule: str, how: str, dice: Dice) -> None:
    """Takes an aircraft out of play, for whatever reason."""
    _take_out(state, plane, fate, rule, how, state.crippled(plane), dice)


def _worth(gains: list[Gain]) -> str:
    return "".join([f" The {SIDES[gain.seat]} score {gain.points}." for gain in gains])


def _take_out(
    state: Flames,
    plane: Plane,
    fate: Fate,
    rule: str,
    how: str,
    already_crippled: bool,
    dice: Dice,
    test: Test | None = None,
) -> None:
    plane.fate, plane.fire = fate, "none"
    if log := dice.log:
        gains, title = (
            cues.enemy_gains(state, plane, already_crippled),
            "{} is lost" if fate == "destroyed" else "{} leaves",
        )
        cue = cues.befalls(state, plane, title, LEAVINGS.get(fate, "Leaves"))
        text = f"{state.name(plane)} {how}.{_worth(gains)}"
        if test is None:
            log.tell(rule, text, cue=cue, gains=gains)
        else:
            log.report(
                test[0], text, roller=plane.side, rule=rule, unseen_inputs=test[1], cue=cue, gains=gains
            )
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
