"""How a view looks, and what can be clicked."""

from collections.abc import Callable

from fogline.drawing.scene import Scene
from fogline.games.steel.phases.assault_card import Assault
from fogline.games.steel.phases.deployment import Deploy
from fogline.games.steel.phases.fire_card import OpenFire
from fogline.games.steel.phases.move_card import GiveOrders
from fogline.games.steel.phases.support_card import CallSupport
from fogline.games.steel.rules.sightings import spotting_rule
from fogline.games.steel.scene import attacking, deploying, moving, panels, supporting
from fogline.games.steel.scene.board import draw_board
from fogline.games.steel.scene.layout import Layout, spot_of
from fogline.games.steel.state import Steel

MARGIN = 90  # round the units, on a small screen
CONTROLS: dict[type, Callable[[Layout], None]] = {
    Deploy: deploying.deploy,
    GiveOrders: moving.give_orders,
    OpenFire: attacking.open_fire,
    Assault: attacking.assault,
    CallSupport: supporting.call_support,
}


def draw(state: Steel, seat: int | None, focus: str) -> Scene:
    layout = Layout(state, seat, focus, _goal(state, seat))
    scene = layout.scene
    scene.facts, scene.tray = panels.facts(state, seat), panels.sequence_cards(state)
    scene.panels.append(panels.armies(state))
    if not state.turn:
        deploying.show_zones(layout)
    if seat == state.to_act:
        CONTROLS[type(state.asking())](layout)
        _tips(layout, seat)
    scene.board = draw_board(layout)
    if state.turn and not state.over:
        places = [spot_of(unit) for unit in layout.units if unit.on_table]
        scene.interest = layout.table.around(places, MARGIN)
    return scene


def _goal(state: Steel, seat: int | None) -> str:
    ending = f"lead on objectives and kills after turn {state.setup.turns}"
    if seat is None:
        return f"To win, break the other army or {ending}."
    owned = [objective.owner == seat for objective in state.setup.objectives]
    task = "Hold the flags. " if owned and all(owned) else "Take the enemy's flags. " if owned else ""
    return f"You lead the {state.army_name(seat)} side. {task}Break the enemy army, or {ending}."


def _tips(layout: Layout, seat: int) -> None:
    state = layout.state
    own, enemies = state.armies[seat], state.armies[1 - seat]
    if state.turn:
        layout.tip(
            spotting_rule(state),
            "You see an enemy only inside the pools of light, and one in cover only from much nearer.",
        )
    if any(enemy.last_seen for enemy in enemies):
        layout.tip(
            "steel.secret.last-seen", "A hollow counter shows where an enemy was last seen. It may have gone."
        )
    if any(unit.pinned for unit in own):
        layout.tip(
            "steel.fire.pinned", "A unit with yellow chevrons is pinned. It can only spot until it rallies."
        )
    if any(enemy.fired for enemy in enemies):
        layout.tip(
            "steel.night.spotting-lapses",
            "A muzzle flash marks a unit that has fired. It stays in view until it moves.",
        )
