"""What can be clicked on a move card: one unit, a whole group, or the legs of an open order."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec.structs import replace

from fogline.drawing.scene import Action
from fogline.drawing.table import marks
from fogline.games.steel.moves import TESTED, UNTESTED
from fogline.games.steel.names import BARRED, DIFFICULT, EDGE, NO_UNIT
from fogline.games.steel.phases.move_card import points_in_words
from fogline.games.steel.pieces import Unit, passenger_of
from fogline.games.steel.procedures import NORMAL_RANGE
from fogline.games.steel.rules.legs import Way
from fogline.games.steel.rules.orders import (
    longest_move,
    may_join,
    must_test,
    needs_test_towards,
    next_point,
    standing_place,
    why_not_order,
)
from fogline.games.steel.scene import boarding, groups, symbols
from fogline.games.steel.scene.builder import SteelBuilder, called, sentence, spot_of
from fogline.games.steel.scene.forecasts import bog_warning, order_preview
from fogline.geometry.lines import Spot, clamp, clamp_to_reach, distance_up
from fogline.scenes.pointer import Movable, PointerFocus, Pose


def give_orders(builder: SteelBuilder) -> None:
    builder.scene.helper = "Move for me"
    if builder.state.orders.unit == NO_UNIT:
        _choose_a_unit(builder)
    else:
        _carry_out_the_order(builder)


def _movable(builder: SteelBuilder, unit: Unit, reach: int) -> Movable:
    start, table = spot_of(standing_place(builder.state, unit)), builder.table

    def settle(spot: Spot) -> Spot:
        x, y = clamp(spot[0], EDGE, table.width - EDGE), clamp(spot[1], EDGE, table.height - EDGE)
        return clamp_to_reach(*start, x, y, reach)

    return builder.movable(unit, settle)


def _propose(builder: SteelBuilder, unit: Unit, go_to: Callable[[Spot], Action]) -> None:
    """Dropped on a carrier a foot unit boards it, and anywhere else it goes there."""
    pointer, start = builder.pointer, spot_of(standing_place(builder.state, unit))
    carrier = builder.unit_at([pointer.finger], boarding.carriers_of(builder, unit))

    def judge(pose: Pose) -> Action:
        verdict = boarding.board(builder, unit, carrier) if carrier else go_to(pose.spot)
        builder.over.append(marks.ruler(builder.table, start, pose.spot, allowed=not verdict.refusal))
        return verdict

    if carrier:
        builder.scene.prompt = (
            f"{sentence(called(unit))} will go to the {carrier.profile.title} and board it."
        )
        builder.under.append(marks.halo(builder.table, builder.drawn_at(carrier), 24))
    proposal = pointer.propose(symbols.counter(unit), judge, on_release=True)
    builder.over.append(proposal)


def _choose_a_unit(builder: SteelBuilder) -> None:
    state, army = builder.state, builder.army
    refusals = [why_not_order(state, unit, may_join(state, unit)) for unit in army]
    able = [unit for unit, refusal in zip(army, refusals, strict=True) if refusal is None]
    for unit, refusal in zip(army, refusals, strict=True):
        if refusal:
            builder.grips[unit.profile.piece] = Action(
                unit.profile.name, refusal=refusal.text, rule=refusal.rule
            )
    for unit in able:
        place = standing_place(state, unit)
        builder.ready.add(place.profile.piece)
        if place is not unit:
            _offer_a_passenger(builder, unit, place, refusals[place.profile.index] is None)
    if state.orders.ordered:  # the camera stays with the player's last order
        builder.look_at([spot_of(standing_place(state, army[state.orders.ordered[-1]]))])
    movables = [_movable(builder, unit, longest_move(state, unit)) for unit in able]
    group = [groups.GOAL] if any(unit.effective for unit in able) else []
    pointer = builder.point_with([*movables, *group], groups.GOAL.name)
    if picked := builder.picked_unit():
        _send_one(builder, picked)
    elif pointer.pose:
        groups.send_a_group(builder, pointer.pose.spot)
    else:
        groups.offer_advance_or_end(builder, able)
        if able:
            left = points_in_words(state.orders.cpts) if state.orders.cpts else "only free orders"
            builder.scene.prompt = f"Move card: {left}. Drag a unit, or choose a spot for a group."
            _movement_tips(builder)


def _offer_a_passenger(builder: SteelBuilder, passenger: Unit, carrier: Unit, carrier_is_able: bool) -> None:
    """In hand, it stands beside its carrier. A carrier that can take no order itself hands it over."""
    if builder.focus.piece == passenger.profile.piece:
        builder.show(passenger, spot_of(carrier))
    elif not carrier_is_able:
        focus = PointerFocus(passenger.profile.piece)
        builder.grips[carrier.profile.piece] = builder.pick(f"Set down {passenger.profile.name}", focus)
    builder.tip(
        boarding.RULE, "Pick a carrier to set its passenger down. Drop a foot unit on one to board it."
    )


def _movement_tips(builder: SteelBuilder) -> None:
    night = builder.state.setup.night
    if night.movement:
        words = "At night a unit heads where you send it, and gets only as far as its die allows."
        builder.tip("steel.night.move-dice", words)
    if not night.no_detachments:
        words = "After a paid order, three units within 6 cm of that one may move for free."
        builder.tip("steel.command.detachment", words)


def _send_one(builder: SteelBuilder, unit: Unit) -> None:
    state, pointer, scene = builder.state, builder.pointer, builder.scene
    start = spot_of(standing_place(state, unit))

    def march(goal: Spot) -> Action:
        if goal == start:
            return Action("Go there", refusal="It stands there already. Choose another spot.")
        tested = needs_test_towards(state, unit, *goal)
        if not state.setup.ground.admits(*goal, unit.profile.foot):
            return Action(
                "Go there",
                refusal=f"That terrain is barred to the {unit.profile.title}.",
                rule="steel.table.terrain",
            )
        return builder.action(
            builder.moves.march.of(unit.profile.index, *goal),
            label="Go there for free" if may_join(state, unit) else "Go there",
            previews=[order_preview(state, unit, tested, distance_up(*start, *goal))],
            warning=bog_warning(state, [unit] if tested else []),
        )

    builder.ready = {unit.profile.piece}
    builder.under.append(marks.reach(builder.table, start, longest_move(state, unit)))
    if pointer.pose is None:
        first = "roll first" if state.setup.night.movement else "order it first"
        scene.prompt = (
            f"{'Move' if unit.on_table else 'Set down'} {called(unit)}: drag it, choose a spot, or {first}."
        )
        _order_buttons(builder, unit)
    else:
        scene.prompt = _outlook(builder, unit, start, pointer.pose.spot)
    _propose(builder, unit, march)


def _outlook(builder: SteelBuilder, unit: Unit, start: Spot, goal: Spot) -> str:
    """Says beforehand what would keep it from the spot."""
    others = [other for other in builder.units if other.on_table and other is not unit]
    if blocker := next((other for other in others if other.crowds(*goal)), None):
        later = " Assaults wait for your assault card." * (blocker.profile.side != unit.profile.side)
        return f"It will stop 3 cm from {called(blocker)}.{later}"
    if next_point(builder.state, unit, *goal) != goal:
        return f"{sentence(called(unit))} cannot go straight there, and will start on the way round."
    barred = [each for each in builder.state.setup.ground.patches if each.going(unit.profile.foot) == BARRED]
    if patch := next((each for each in barred if each.lies_across(*start, *goal)), None):
        kind = "impassable ground" if patch.kind == "impassable" else patch.kind
        return f"It cannot cross the {kind}, and will get as near as it can."
    return f"{sentence(called(unit))} will head there, and halt if it sights an enemy."


def _order_buttons(builder: SteelBuilder, unit: Unit) -> None:
    state, moves, index = builder.state, builder.moves, unit.profile.index
    if passenger := passenger_of(builder.army, unit):
        label = f"Set down the {passenger.profile.title}"
        refusal = why_not_order(state, passenger, False)
        setting_down = builder.pick(label, PointerFocus(passenger.profile.piece))
        builder.scene.buttons.append(
            Action(label, refusal=refusal.text, rule=refusal.rule) if refusal else setting_down
        )
    if unit.on_table and (ride := boarding.nearest_ride(builder, unit)):
        builder.scene.buttons.append(ride)
    verb, forced = moves.join if may_join(state, unit) else moves.order, must_test(state, unit)
    label = "Roll first" if state.setup.night.movement else "Order first"
    orders = [(verb, forced, label)]
    if not forced and _is_near_difficult_ground(builder, unit):
        orders.append((verb, True, f"{label}, with a test"))
    if verb is moves.join and state.orders.cpts:
        orders.append((moves.order, forced, "Lead a new detachment"))
    for each, tested, words in orders:
        odds, warning = order_preview(state, unit, tested), bog_warning(state, [unit] if tested else [])
        builder.button(
            each.of(index, TESTED if tested else UNTESTED), label=words, previews=[odds], warning=warning
        )


def _is_near_difficult_ground(builder: SteelBuilder, unit: Unit) -> bool:
    state = builder.state
    place, reach = standing_place(state, unit), longest_move(state, unit)
    difficult = [patch for patch in state.setup.ground.patches if patch.going(unit.profile.foot) == DIFFICULT]
    return any(patch.area.is_near(place.x, place.y, reach) for patch in difficult)


@dataclass(frozen=True)
class _Surroundings:
    """All that decides where a leg may go, so that a drag works it out only once."""

    facts: object
    way: Way = field(compare=False)


@lru_cache(maxsize=8)
def _open_ground(surroundings: _Surroundings) -> list[Spot]:
    way = surroundings.way
    return marks.fan(spot_of(way.unit), way.allowance, lambda x, y: way.why_not_pass_to(x, y) is None)


def _carry_out_the_order(builder: SteelBuilder) -> None:
    state, moves, scene, way = builder.state, builder.moves, builder.scene, Way(builder.state)
    unit = way.unit
    builder.ready = {unit.profile.piece}
    builder.look_at([spot_of(unit), *map(spot_of, sorted(builder.enemies, key=unit.distance_to))])
    scene.prompt = state.asking().prompt(state).replace(unit.profile.name, called(unit), 1)
    scene.prompt = sentence(scene.prompt)
    if way.allowance:
        builder.point_with([_movable(builder, unit, way.allowance)], unit.profile.piece)
    if builder.pointer.pose is None:
        ride = boarding.nearest_ride(builder, unit)
        if ride:
            scene.buttons.append(replace(ride, primary=not way.allowance and not ride.refusal))
        in_contact = any(unit.is_within(enemy, NORMAL_RANGE) for enemy in builder.enemies)
        has_come_somewhere = way.allowance > 0 and (state.orders.legs > 0 or in_contact)
        builder.button(moves.halt.of(), label="Halt here", primary=has_come_somewhere)
        for carrier in boarding.carriers_of(builder, unit):
            builder.grips[carrier.profile.piece] = replace(
                boarding.board(builder, unit, carrier), confirm=True
            )
    if way.allowance:
        facts = spot_of(unit), way.allowance, *way.closed, *map(spot_of, way.enemies)
        builder.under.append(marks.zone(builder.table, _open_ground(_Surroundings(facts, way))))
        _propose(builder, unit, lambda end: builder.action(moves.leg.of(*end), label="Move there"))
        words = "A unit halts as soon as it sights an enemy. It may then go on, turn aside or stay."
        builder.tip("steel.move.halt", words)
