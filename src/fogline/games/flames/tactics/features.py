"""A position as numbers for the learned value. They hold in any mission, and name no scenario."""

from math import sqrt
from typing import Final

from fogline.engine.network import Features, flag
from fogline.games.flames.names import NONE
from fogline.games.flames.pieces import Plane
from fogline.games.flames.state import Flames
from fogline.games.flames.tactics.cardsense import KEEPING
from fogline.games.flames.tactics.worth import promise, prospects, rounds_left

WEIGHT: Final = 0.25  # of each aircraft


def features(state: Flames, seat: int) -> Features:
    left = min(state.setup.rounds, rounds_left(state))
    points, future = state.scores(), min(1.0, left / 3)
    lead, hopes = float(points[seat] - points[1 - seat]), 0.0
    rows: list[list[list[float]]] = [[], []]
    for plane in state.planes:
        if plane.flying:
            hope = prospects(state, plane, future)
            hopes += hope if plane.side == seat else -hope
            rows[plane.side].append([WEIGHT, hope / 2, *_aircraft(state, plane, left), *_hand(state, plane)])
    doubt = 2 * sqrt(left - _share_played(state) + 0.3)
    whole = [
        left / 6,
        flag(left == 1),
        flag(not state.round),
        1 / doubt,
        1.0 if state.to_act == seat else -1.0,
        max(-2.0, min(2.0, lead / 8)),
        max(-1.0, min(1.0, lead)) / doubt,
        max(-4.0, min(4.0, lead / doubt)),
        max(-4.0, min(4.0, (lead + hopes) / doubt)),
    ]
    return Features(seat, whole, rows[seat], rows[1 - seat])


def _share_played(state: Flames) -> float:
    """Of this round."""
    return state.order.index(state.element) / len(state.order) if state.element in state.order else 0.0


def _aircraft(state: Flames, plane: Plane, left: int) -> list[float]:
    model, order = state.model(plane), state.order
    to_come = plane.element not in order or (
        state.element in order and order.index(plane.element) > order.index(state.element)
    )
    hunters = prey = near = 0.0
    for enemy in state.planes:
        if enemy.flying and enemy.side != plane.side:
            is_level = enemy.altitude == plane.altitude
            hunters += flag(is_level and enemy.role != "formation") / 2
            near += flag(abs(enemy.altitude - plane.altitude) == 1) / 3
            prey = max(prey, flag(is_level) * 2 / (1 + state.model(enemy).destroyed_at - enemy.damage))
    return [
        flag(plane.role == "leader"),
        flag(plane.role == "formation"),
        flag(to_come),
        flag(plane.element == state.element != NONE),
        min(4, left - 1 + int(to_come)) / 4,
        plane.altitude / 4,
        plane.damage / model.destroyed_at,
        2 / (1 + model.destroyed_at - plane.damage),
        0.0 if state.crippled(plane) else 2 / (1 + model.crippled_at - plane.damage),
        flag(state.crippled(plane)),
        (model.kill_points - state.points_for(plane)) / 5,
        len(plane.counters) / 2,
        flag(plane.fire != "none"),
        flag(plane.leaking),
        flag(plane.loaded),
        promise(state, plane) / 4,
        max(0, plane.position) / 2,
        max(0, -plane.position) / 2,
        state.rating(plane, "horsepower") / 2,
        state.rating(plane, "bursts") / 2,
        state.rating(plane, "offensive") / 2,
        state.rating(plane, "defensive") / 2,
        hunters,
        near,
        prey,
    ]


def _hand(state: Flames, plane: Plane) -> list[float]:
    guns = damage = aces = dodges = turns = 0.0
    for number in plane.hand if plane.role == "leader" else []:
        card = state.setup.cards[number]
        if card.is_gun:
            guns += 1
            damage += card.damage / card.bursts
        elif card.type == "ace-pilot":
            aces += 1
        elif card.type in ("tight-turn", "barrel-roll", "vertical-roll"):
            dodges += KEEPING[card.type]
        else:
            turns += KEEPING[card.type]
    return [guns / 3, damage / 4, aces, dodges / 2, turns / 2, plane.throttles / 2]
