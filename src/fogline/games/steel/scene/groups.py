"""Advancing a group on a point, and ending the move card."""

from fogline.base.words import counted
from fogline.drawing.labels import box_at, overlaps
from fogline.drawing.scene import Action
from fogline.drawing.table import marks
from fogline.games.steel.names import BASE, CONTACT, OBJECTIVE_RADIUS
from fogline.games.steel.pieces import Unit
from fogline.games.steel.procedures import NORMAL_RANGE
from fogline.games.steel.rules.orders import (
    awaits_order,
    longest_move,
    may_join,
    needs_test_towards,
    next_point,
    pay_for_order,
)
from fogline.games.steel.scene import symbols
from fogline.games.steel.scene.builder import SteelBuilder
from fogline.games.steel.scene.forecasts import bog_warning, group_preview
from fogline.games.steel.setup import Objective
from fogline.games.steel.state import Steel
from fogline.games.steel.tactics.errands import is_attacker
from fogline.geometry.lines import Spot, clamp_to_reach, distance_up, within
from fogline.scenes.focus import write_focus
from fogline.scenes.pointer import Movable, PointerFocus

GOAL = Movable("group", "a group to advance on", None, BASE, 0)
DEPTH = (
    350  # by how much its last unit may be farther off than its first, so that other fronts keep their orders
)


def group_for(view: Steel, goal: Spot) -> list[Unit]:
    """The armed units nearest to the goal that are not there yet, as many as the command points will move."""
    state, group = view.clone(), []
    waiting = [
        unit
        for unit in state.armies[state.to_act]
        if unit.effective and awaits_order(state, unit) and not within(unit.x, unit.y, *goal, CONTACT)
    ]
    waiting.sort(key=lambda unit: distance_up(unit.x, unit.y, *goal))
    if waiting:
        farthest = distance_up(waiting[0].x, waiting[0].y, *goal) + DEPTH
        waiting = [unit for unit in waiting if within(unit.x, unit.y, *goal, farthest)]
    while able := [unit for unit in waiting if may_join(state, unit)] or (
        waiting if state.orders.cpts else []
    ):
        unit = able[0]
        pay_for_order(state, unit, may_join(state, unit))
        group.append(unit)
        waiting = [other for other in waiting if other is not unit]
    return group


def send_a_group(builder: SteelBuilder, goal: Spot) -> None:
    state, table = builder.state, builder.table
    group = group_for(state, goal)
    builder.ready = {unit.profile.piece for unit in group}
    for unit in group:
        farthest = clamp_to_reach(unit.x, unit.y, *next_point(state, unit, *goal), longest_move(state, unit))
        builder.under.append(marks.sight_line(table, builder.drawn_at(unit), farthest))
    verdict = Action("Advance", refusal="No armed unit is left to send there. Drag one to move it alone.")
    if group:
        verdict = builder.action(
            *(builder.moves.march.of(unit.profile.index, *goal) for unit in group),
            label=f"Advance {counted(len(group), 'unit')}",
            previews=[group_preview(state, group, goal)],
            warning=bog_warning(state, [unit for unit in group if needs_test_towards(state, unit, *goal)]),
        )
    builder.scene.prompt = "The nearest units will head there, until one sights an enemy."
    builder.over.append(builder.pointer.propose(symbols.crosshairs(9, table.palette.ink), lambda _: verdict))


def _next_objective(builder: SteelBuilder, units: list[Unit]) -> Objective | None:
    """Of those that the enemy seems to hold, the nearest to the units that a phone has in sight."""
    state, table = builder.state, builder.table
    if builder.screen.narrow and (sight := builder.scene.interest):
        units = [u for u in units if overlaps(box_at(table.place((u.x, u.y)), BASE, BASE), sight)] or units
    wanted = [each for each in state.setup.objectives if units and state.holder(each) != state.to_act]
    return min(
        wanted, key=lambda each: min(distance_up(u.x, u.y, each.x, each.y) for u in units), default=None
    )


def _guards_a_flag(state: Steel, unit: Unit) -> bool:
    """One that a defender began with. No button suggests leaving it."""
    if is_attacker(state, unit.profile.side):
        return False
    own = [each for each in state.setup.objectives if each.owner == unit.profile.side]
    return any(within(unit.x, unit.y, each.x, each.y, OBJECTIVE_RADIUS) for each in own)


def _is_engaged(builder: SteelBuilder, unit: Unit) -> bool:
    posted = any(
        within(unit.x, unit.y, each.x, each.y, OBJECTIVE_RADIUS) for each in builder.state.setup.objectives
    )
    return posted or any(unit.is_within(enemy, NORMAL_RANGE) for enemy in builder.enemies)


def offer_advance_or_end(builder: SteelBuilder, able: list[Unit]) -> None:
    """A side that holds every flag may well stand still, and is not nagged to move."""
    orders, warning = builder.state.orders, ""
    armed = [unit for unit in able if unit.effective]
    if objective := _next_objective(builder, armed):
        group = group_for(builder.state, (objective.x, objective.y))
        if group and not any(_guards_a_flag(builder.state, unit) for unit in group):
            focus = write_focus(PointerFocus(GOAL.name, builder.table.place((objective.x, objective.y))))
            label = f"Advance on {objective.name}".replace(" on The ", " on the ")
            builder.scene.buttons.append(Action(label, focus=focus, primary=True))
        if 2 * orders.cpts > orders.rolled and not all(_is_engaged(builder, unit) for unit in armed):
            warning = f"Unspent command points are lost. You have {orders.cpts}, and flags still to take."
    builder.button(builder.moves.done.of(), warning=warning, primary=not able)
