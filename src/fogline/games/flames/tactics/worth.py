"""What the things in a position are worth, all in victory points."""

from typing import Final

from fogline.games.flames.names import LOW
from fogline.games.flames.phases.formation import speed
from fogline.games.flames.pieces import Plane
from fogline.games.flames.state import CANISTER_POINTS, Flames

CARD_IN_HAND: Final = 0.15
STEP_OF_POSITION: Final = 0.3
POINT_OF_RATING: Final = 0.13
PROMISE_KEPT: Final = 0.25  # the rest is lost on the way, or paid for in damage from flak
STRAFING_CARD: Final = 0.49  # the mean strafe value of the standard deck


def rounds_left(state: Flames) -> int:
    """Counting this one."""
    return state.setup.rounds - state.round + 1


def strikes_left(state: Flames, plane: Plane) -> int:
    """The strike rounds in which it could still be low enough."""
    if plane.side != state.setup.mission_side or plane.role == "formation":
        return 0
    order, element = state.order, plane.element
    gone = element in order and state.element in order and order.index(element) < order.index(state.element)
    first = max(1, state.round + int(gone)) + max(0, plane.altitude - LOW - 1)
    return len([number for number in state.setup.strike_rounds if number >= first])


def bomb_points(state: Flames, plane: Plane) -> float:
    hit, direct, vital = state.setup.mission.values
    cards = max(0, state.rating(plane, "bomb")) + int(state.norden(plane))
    return cards * (
        0.3 * int(direct if plane.store == "torpedo" else hit) + 0.15 * int(direct) + 0.05 * int(vital)
    )


def strafing_points(state: Flames, plane: Plane) -> float:
    bursts = state.rating(plane, "bursts")
    guns = 0.0 if bursts < 0 else (bursts + int(plane.store == "gun-pods")) * STRAFING_CARD
    return guns * 1.75 if plane.store == "anti-tank-guns" else guns


def rocket_points(state: Flames, plane: Plane) -> float:
    return state.setup.rocket_cards * STRAFING_CARD if plane.store == "rockets" else 0.0


def promise(state: Flames, plane: Plane) -> float:
    """The mission points that an aircraft should still bring if it is left alone."""
    bombs = bomb_points(state, plane) if plane.store in ("bombs", "torpedo") else 0.0
    if plane.role == "formation":
        if plane.distance + speed(state, plane) * rounds_left(state) < state.setup.target_distance:
            return 0.0
        canisters = CANISTER_POINTS * int(plane.store == "canisters")
        return bombs + state.setup.cargo_points * plane.cargo + canisters
    strikes = strikes_left(state, plane) if state.setup.strike_rounds else 0
    if not strikes:
        return 0.0
    return bombs + rocket_points(state, plane) + 0.5 * strikes * strafing_points(state, plane)


def prospects(state: Flames, plane: Plane, future: float) -> float:
    """What a flying aircraft is likely to add to its side's lead, beyond the present score."""
    model = state.model(plane)
    at_stake = model.kill_points - state.points_for(plane)
    wear = plane.damage / model.destroyed_at
    if plane.fire != "none":
        return -0.6 * at_stake
    if plane.leaking:
        return 0.0 if state.crippled(plane) else -float(model.cripple_points)
    strength = 0.0
    if plane.role != "formation":
        vigour = state.printed(plane, "horsepower") + state.printed(plane, "offensive")
        strength = POINT_OF_RATING * vigour - 0.3 * len(plane.counters)
    if plane.role == "leader":
        strength += CARD_IN_HAND * (len(plane.hand) + plane.throttles) + STEP_OF_POSITION * plane.position
    return PROMISE_KEPT * promise(state, plane) * (1 - 0.5 * wear) + future * (
        strength - 0.7 * wear * at_stake
    )
