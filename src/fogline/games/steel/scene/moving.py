"""What can be clicked on a move card: one unit, a whole group, or the legs of an open order."""

from fogline.drawing.scene import Action, Bar, Preview
from fogline.drawing.table import marks
from fogline.drawing.table.pointer import Movable, Pose
from fogline.engine.odds.calculation import bar, chance, grouped, mean, percent
from fogline.engine.values import Values
from fogline.games.steel.moves import TESTED, UNTESTED
from fogline.games.steel.names import CM, CONTACT, NO_UNIT
from fogline.games.steel.phases.move_card import points_in_words
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.legs import Way
from fogline.games.steel.rules.orders import (
    awaits_order,
    longest_move,
    may_join,
    movement_rule,
    must_test,
    needs_test_towards,
    pay_for_order,
    why_not_order,
)
from fogline.games.steel.scene import symbols
from fogline.games.steel.scene.calculations import MOVE
from fogline.games.steel.scene.layout import Layout, movable, name_of, spot_of
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot, clamp_to_reach, distance_up, within

GROUP = "group"
MOST_BARS = 8


def give_orders(layout: Layout) -> None:
    layout.scene.helper = "Move for me"
    if layout.state.orders.unit == NO_UNIT:
        _choose_a_unit(layout)
    else:
        _carry_out_the_order(layout)


def _choose_a_unit(layout: Layout) -> None:
    state, able = layout.state, []
    for unit in state.armies[state.to_act]:
        if refusal := why_not_order(state, unit, may_join(state, unit)):
            layout.grips[name_of(unit)] = Action(unit.profile.name, refusal=refusal.text, rule=refusal.rule)
        else:
            able.append(unit)
    standing = [unit for unit in able if unit.on_table]
    layout.ready = set(map(name_of, standing))
    group = [Movable(GROUP, "a group to advance on", None)] if standing else []
    pointer = layout.point_with(
        [*(movable(unit, longest_move(state, unit)) for unit in standing), *group], GROUP
    )
    if picked := layout.picked_unit():
        _send_one(layout, picked)
        return
    if pointer.pose:
        _send_a_group(layout, pointer.pose.spot)
        return
    layout.done_button()
    for passenger in able:
        if not passenger.on_table:
            _set_down_buttons(layout, passenger)
    if standing:
        left = points_in_words(state.orders.cpts)
        layout.scene.prompt = (
            f"Your move card: {left} left. Drag a unit, or click the ground to advance a group."
        )
        _movement_tip(layout)


def _movement_tip(layout: Layout) -> None:
    night = layout.state.setup.night
    if night.movement:
        layout.tip(
            "steel.night.move-dice",
            "At night a unit heads where you send it, and gets as far as its die allows.",
        )
    if not night.no_detachments:
        layout.tip(
            "steel.command.detachment",
            "After a paid order, three units within 6 cm of that one may move for free.",
        )


def _move_inputs(state: Steel, unit: Unit, tested: bool) -> Values:
    return {"unit": unit.profile.moves_as, "night": state.setup.night.movement, "difficult": tested}


def _allowance_preview(state: Steel, unit: Unit, tested: bool, wanted: int = 0) -> Preview:
    odds = MOVE.procedure.odds(_move_inputs(state, unit, tested))
    band = 1 + (len(odds) - 1) // MOST_BARS
    groups = grouped(odds, lambda rolled: -1 if rolled.immobilized else rolled.distance_cm // band * band)
    bars = (
        bar("immobilized" if low < 0 else f"{low} to {low + band - 1} cm" if band > 1 else f"{low} cm", p)
        for low, p in sorted(groups.items())
    )
    title = unit.profile.name + (", with a difficulty test" if tested else "")
    if wanted:
        title += f": {percent(chance(odds, lambda rolled: CM * rolled.distance_cm >= wanted))} to go so far"
    return Preview(title, MOVE.headline(odds), movement_rule(state), bars=tuple(bars))


def _group_preview(state: Steel, group: list[Unit], goal: Spot) -> Preview:
    bars: dict[str, Bar] = {}
    farthest = max(longest_move(state, unit) for unit in group)
    for unit in group:
        tested = needs_test_towards(state, unit, *goal)
        odds = MOVE.procedure.odds(_move_inputs(state, unit, tested))
        usual, stranded = (
            mean(odds, lambda each: each.distance_cm),
            chance(odds, lambda each: each.immobilized),
        )
        risk = f", {percent(stranded)} to bog" if stranded else ", tested" if tested else ""
        label = unit.profile.title + risk
        bars[label] = Bar(label, float(CM * usual / farthest), f"{float(usual):.1f} cm", str(usual))
    return Preview(
        "The group's advance", "Average allowances", movement_rule(state), bars=tuple(bars.values())
    )


def _order_button(layout: Layout, unit: Unit, tested: bool, label: str) -> None:
    verb = layout.moves.join if may_join(layout.state, unit) else layout.moves.order
    move = verb.of(unit.profile.index, TESTED if tested else UNTESTED)
    layout.button(move, label, [_allowance_preview(layout.state, unit, tested)])


def _set_down_buttons(layout: Layout, passenger: Unit) -> None:
    label = f"Set down {passenger.profile.name}"
    if not must_test(layout.state, passenger):
        _order_button(layout, passenger, False, label)
    _order_button(layout, passenger, True, f"{label}, with a test")


def _send_one(layout: Layout, unit: Unit) -> None:
    state, pointer, name = layout.state, layout.pointer, unit.profile.name

    def judge(pose: Pose) -> Action:
        tested, wanted = needs_test_towards(state, unit, *pose.spot), distance_up(*spot_of(unit), *pose.spot)
        march = layout.moves.march.of(unit.profile.index, *pose.spot)
        label = "Go there for free" if may_join(state, unit) else "Go there"
        return layout.action(march, label, [_allowance_preview(state, unit, tested, wanted)])

    layout.under.append(marks.reach(layout.table, spot_of(unit), longest_move(state, unit)))
    layout.scene.prompt = f"Where should {name} head? Or give the order first, and then choose its path."
    if pointer.pose is None:
        if not must_test(state, unit):
            _order_button(layout, unit, False, "Order it first")
        _order_button(layout, unit, True, "Order it with a difficulty test")
        if may_join(state, unit) and state.orders.cpts:
            layout.button(
                layout.moves.order.of(unit.profile.index, must_test(state, unit)), "Start a new detachment"
            )
    else:
        layout.scene.prompt = f"{name} will head there, and stop if it sights an enemy."
    layout.over.append(pointer.propose(symbols.counter(unit), judge, on_release=True))


def group_for(view: Steel, goal: Spot) -> list[Unit]:
    """The armed units nearest to the goal that are not there yet, as many as the command points will move."""
    state, group = view.clone(), []
    waiting = [
        unit
        for unit in state.armies[state.to_act]
        if unit.effective and awaits_order(state, unit) and not within(unit.x, unit.y, *goal, CONTACT)
    ]
    waiting.sort(key=lambda unit: distance_up(unit.x, unit.y, *goal))
    while able := [unit for unit in waiting if may_join(state, unit)] or (
        waiting if state.orders.cpts else []
    ):
        unit = able[0]
        pay_for_order(state, unit, may_join(state, unit))
        group.append(unit)
        waiting = [other for other in waiting if other is not unit]
    return group


def _send_a_group(layout: Layout, goal: Spot) -> None:
    state, moves, table = layout.state, layout.moves, layout.table
    group = group_for(state, goal)
    layout.ready = set(map(name_of, group))
    for unit in group:
        farthest = clamp_to_reach(unit.x, unit.y, *goal, longest_move(state, unit))
        layout.under.append(marks.sight_line(table, spot_of(unit), farthest))
    verdict = Action(
        f"Advance {len(group)} unit{'' if len(group) == 1 else 's'}",
        tuple(moves.table.code(moves.march.of(unit.profile.index, *goal)) for unit in group),
        previews=(_group_preview(state, group, goal),) if group else (),
        refusal="" if group else "No armed unit is left to send there. Drag one to move it alone.",
    )
    layout.scene.prompt = "The nearest units will head there, and stop if they sight an enemy."
    layout.over.append(layout.pointer.propose(symbols.crosshairs(10, table.palette.ink), lambda _: verdict))


def _carry_out_the_order(layout: Layout) -> None:
    state, moves, way = layout.state, layout.moves, Way(layout.state)
    layout.ready = {name_of(way.unit)}
    layout.button(moves.halt.of(), "Halt here", primary=True)
    for move in filter(moves.board.has, state.legal()):
        layout.button(move)
    if way.allowance:
        _offer_a_leg(layout, way)


def _offer_a_leg(layout: Layout, way: Way) -> None:
    moves, unit = layout.moves, way.unit
    pointer = layout.point_with([movable(unit, way.allowance)], name_of(unit))
    layout.under.append(
        marks.reach(
            layout.table, spot_of(unit), way.allowance, lambda x, y: way.why_not_pass_to(x, y) is None
        )
    )
    layout.over.append(
        pointer.propose(
            symbols.counter(unit),
            lambda pose: layout.action(moves.leg.of(*pose.spot), "Move there"),
            on_release=True,
        )
    )
    layout.tip(
        "steel.move.halt",
        "A unit halts as soon as it sights an enemy. It may then go on, turn aside or stay.",
    )
