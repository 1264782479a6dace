"""Boarding a carrier in one gesture: the order, the shortest leg that reaches it, and the climb aboard."""

from math import cos, dist, pi, sin

from fogline.drawing.scene import Action
from fogline.games.steel.moves import TESTED, UNTESTED
from fogline.games.steel.names import CONTACT
from fogline.games.steel.pieces import Unit, passenger_of
from fogline.games.steel.rules.legs import Way
from fogline.games.steel.rules.orders import may_join, must_test, standing_place
from fogline.games.steel.rules.telling import in_cm
from fogline.games.steel.scene.builder import SteelBuilder, called, sentence, spot_of
from fogline.games.steel.scene.forecasts import farthest, order_preview
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot, distance_up, within

RULE = "steel.move.transport"
_ALONGSIDE = [
    (int(radius * cos(way * pi / 18)), int(radius * sin(way * pi / 18)))
    for radius in (CONTACT, CONTACT - 15)
    for way in range(36)
]


def carriers_of(builder: SteelBuilder, unit: Unit) -> list[Unit]:
    """Full or empty, but not the one that it is in."""
    friends = [friend for friend in builder.army if friend.on_table and friend.profile.index != unit.carrier]
    return [friend for friend in friends if friend.profile.carrier and unit.profile.foot]


def _way_to(way: Way, carrier: Unit) -> Spot | None:
    """The nearest place from which it could board, which may be its own."""
    start = spot_of(way.unit)
    if within(*start, carrier.x, carrier.y, CONTACT):
        return start
    ends = sorted(
        ((carrier.x + east, carrier.y + north) for east, north in _ALONGSIDE),
        key=lambda end: dist(start, end),
    )
    return next((end for end in ends if way.why_not_end_at(*end) is None), None)


def _on_the_best_roll(view: Steel, unit: Unit, tested: bool) -> Way:
    state = view.clone()
    state.armies[state.to_act][unit.profile.index].put_at(*spot_of(standing_place(view, unit)))
    orders = state.orders
    orders.unit, orders.allowance, orders.tested = unit.profile.index, farthest(view, unit, tested), tested
    return Way(state)


def board(builder: SteelBuilder, unit: Unit, carrier: Unit) -> Action:
    """If the roll falls short the gesture ends there, and the player spends the allowance as he likes."""
    state, moves, label = builder.state, builder.moves, f"Board the {carrier.profile.title}"
    if passenger := passenger_of(builder.army, carrier):
        return Action(
            label, refusal=f"{sentence(called(carrier))} is full: it carries {called(passenger)}.", rule=RULE
        )
    under_orders, start = state.orders.unit == unit.profile.index, spot_of(standing_place(state, unit))
    tests = [state.orders.tested] if under_orders else [True] if must_test(state, unit) else [False, True]
    for tested in tests:
        end = _way_to(Way(state) if under_orders else _on_the_best_roll(state, unit, tested), carrier)
        if end is None:
            continue
        steps = [*([moves.leg.of(*end)] if end != start else []), moves.board.of(carrier.profile.index)]
        if under_orders:
            return builder.action(*steps, label=label)
        verb = moves.join if may_join(state, unit) else moves.order
        order = verb.of(unit.profile.index, TESTED if tested else UNTESTED)
        odds = order_preview(state, unit, tested, max(distance_up(*start, *end), 1), "to get aboard")
        return builder.action(order, *steps, label=label, previews=[odds])
    away = in_cm(distance_up(*start, carrier.x, carrier.y))
    words = f"It is {away} away. This order cannot get near enough to board."
    return Action(label, refusal=words, rule=RULE)


def nearest_ride(builder: SteelBuilder, unit: Unit) -> Action | None:
    """Boards the nearest carrier that it can, or else says why it cannot board the nearest of all."""
    place = standing_place(builder.state, unit)
    rides = [
        board(builder, unit, carrier) for carrier in sorted(carriers_of(builder, unit), key=place.distance_to)
    ]
    return min(rides, key=lambda ride: bool(ride.refusal), default=None)
