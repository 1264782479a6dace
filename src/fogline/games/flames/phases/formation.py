"""The formation step (flames.formation.step): bombers and transports fly on, and nobody is asked."""

from dataclasses import dataclass

from fogline.base.modifier import Modifier
from fogline.engine.dice import Dice
from fogline.engine.events import Cue, Gain, Log
from fogline.engine.state import Step
from fogline.games.flames.names import GROUND_TARGET, NONE
from fogline.games.flames.phases.engine_fire import burn_out, dive_alone
from fogline.games.flames.phases.leaving import leave_if_short_of_fuel
from fogline.games.flames.phases.strike import BOMB_LOADS, drop_bombs, take_flak
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.damage import remove
from fogline.games.flames.state import CANISTER_POINTS, Flames


@dataclass(frozen=True)
class FormationStep(Step):
    def run(self, state: Flames, dice: Dice) -> None:
        state.element = NONE
        for plane in state.planes:
            if plane.role == "formation" and plane.flying:
                _fly(state, plane, dice)


def speed(state: Flames, plane: Plane) -> int:
    return max(1, state.rating(plane, "speed"))


def has_a_load(plane: Plane) -> bool:
    return plane.store != "none" or plane.cargo > 0


def _fly(state: Flames, plane: Plane, dice: Dice) -> None:
    setup = state.setup
    leave_if_short_of_fuel(state, plane, dice)
    if plane.fire != "none":
        dive_alone(state, plane, "flames.fire.formation", dice)
    if not plane.flying:
        return
    plane.distance += speed(state, plane)
    if log := dice.log:
        log.tell("flames.formation.step", f"{state.name(plane)} flies on, to distance {plane.distance}.")
    if plane.distance >= setup.target_distance and plane.fire != "ablaze" and has_a_load(plane):
        _go_over_target(state, plane, dice)
    if plane.distance >= setup.home_distance:
        come_home(state, plane, dice)


def _go_over_target(state: Flames, plane: Plane, dice: Dice) -> None:
    """flames.formation.over-target: it takes the flak, and then drops or delivers what it still has."""
    take_flak(state, plane, dice)
    if not plane.flying:
        return
    if plane.store in BOMB_LOADS:
        drop_bombs(state, plane, dice)
    canisters = int(plane.store == "canisters")
    state.cargo_delivered += plane.cargo
    state.canisters_delivered += canisters
    if has_a_load(plane) and (log := dice.log):
        _tell_delivery(state, plane, log)
    plane.store, plane.cargo = "none", 0


def _tell_delivery(state: Flames, plane: Plane, log: Log) -> None:
    rule, loads = "flames.score.mission", []
    if plane.cargo:
        loads.append(Modifier(state.setup.cargo_points * plane.cargo, f"{plane.cargo} cargo", rule))
    if plane.store == "canisters":
        loads.append(Modifier(CANISTER_POINTS, "its canisters", rule))
    points = sum([load.amount for load in loads])
    text = f"{state.name(plane)} delivers {' and '.join([load.reason for load in loads])}: {points} points."
    cue = Cue(
        state.spot(plane), GROUND_TARGET, f"{state.callsign(plane)} gets through", effect=f"{points} points"
    )
    log.tell(rule, text, cue=cue, gains=[Gain(plane.side, points, "The mission", rule, tuple(loads))])


def come_home(state: Flames, plane: Plane, dice: Dice) -> None:
    settle_fire_and_leak(state, plane, dice)
    if plane.flying:
        remove(state, plane, "home", "flames.formation.step", "is home", dice)


def settle_fire_and_leak(state: Flames, plane: Plane, dice: Dice) -> None:
    """For an aircraft whose flight ends before its next turn."""
    burn_out(state, plane, dice)
    if plane.flying and plane.leaking:
        remove(state, plane, "disengaged", "flames.critical.leak-timing", "limps home, leaking", dice)
