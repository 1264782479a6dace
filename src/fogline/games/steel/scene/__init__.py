"""How a view looks, and what can be clicked."""

from collections.abc import Callable
from math import dist

from fogline.drawing.scene import Scene
from fogline.drawing.screen import Screen
from fogline.games.steel.names import FIRST, NEITHER, SECOND
from fogline.games.steel.phases.arrival import Arrive
from fogline.games.steel.phases.assault_card import Assault
from fogline.games.steel.phases.deployment import Deploy
from fogline.games.steel.phases.fire_card import OpenFire
from fogline.games.steel.phases.move_card import GiveOrders
from fogline.games.steel.phases.support_card import CallSupport
from fogline.games.steel.rules.sightings import spotting_rule
from fogline.games.steel.scene import arriving, attacking, deck, deploying, moving, panels, supporting
from fogline.games.steel.scene.board import draw_board
from fogline.games.steel.scene.builder import SteelBuilder, spot_of
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot
from fogline.scenes.focus import read_focus
from fogline.scenes.pointer import PointerFocus

CONTROLS: dict[type, Callable[[SteelBuilder], None]] = {
    Deploy: deploying.deploy,
    Arrive: arriving.arrive,
    GiveOrders: moving.give_orders,
    OpenFire: attacking.open_fire,
    Assault: attacking.assault,
    CallSupport: supporting.call_support,
}


def draw(state: Steel, seat: int | None, focus: str, screen: Screen) -> Scene:
    builder = SteelBuilder(_goal(state, seat), state, seat, read_focus(PointerFocus, focus), screen)
    scene = builder.scene
    scene.facts, scene.panels, scene.tray_height = (
        panels.facts(state, seat),
        [panels.armies(state)],
        deck.HEIGHT,
    )
    if state.over:
        scene.interest = scene.box
    elif state.turn:
        builder.look_at(_front(builder))
    if not state.over:
        scene.standing = tuple(_standing(state, side, screen) for side in (FIRST, SECOND))
    if not state.turn:
        deploying.show_zones(builder)
    if builder.is_my_move:
        CONTROLS[type(state.asking())](builder)
        _tips(builder)
    if screen.narrow and scene.previews:  # a phone shows the odds in the tray's place
        scene.panels.insert(0, deck.sequence_cards(state, seat, 0))
    else:
        scene.tray = deck.sequence_cards(state, seat, screen.tray_width)
    return draw_board(builder)


def _standing(state: Steel, side: int, screen: Screen) -> str:
    """Its kills, those that would break the enemy, and its score if the game ended as the view has it."""
    lost, breaking = state.lost[1 - side], panels.losses_for(state, 1 - side, 2)
    kills, score = f"{lost} of {breaking}", f"{state.final_score(side)} with flags"
    if screen.narrow:  # a phone's header has room for five signs
        kills, score = (
            f"{lost}/{breaking}" if breaking < 100 else str(lost),
            f"{state.final_score(side)} in all",
        )
    return f"{kills} · {score}" if state.setup.objectives else kills


def _front(builder: SteelBuilder) -> list[Spot]:
    """Every unit in view and every objective, beginning where the seat's units are nearest the enemy."""
    state, side = builder.state, builder.seat or FIRST
    own, other = (
        [spot_of(unit) for unit in state.armies[each] if unit.on_table] for each in (side, 1 - side)
    )
    flags = [(objective.x, objective.y) for objective in state.setup.objectives]
    towards = other or [state.setup.forces[1 - side].zone.area.centre]
    spots = [*own, *other]
    first = min(own or other, key=lambda spot: min(dist(spot, goal) for goal in towards), default=(0, 0))
    return sorted(spots, key=lambda spot: dist(spot, first)) + flags


def _goal(state: Steel, seat: int | None) -> str:
    ending = f"lead on kills and flags after turn {state.setup.turns}"
    if seat is None:
        return f"To win, break the other army or {ending}."
    owners = {objective.owner for objective in state.setup.objectives}
    task = "Hold the flags. " if owners == {seat} else "Take the enemy's flags. " if owners else ""
    if NEITHER in owners:
        task = "Take the flags: a white one is nobody's yet. "
    return f"{task}Win at once with {panels.losses_for(state, 1 - seat, 2)} points of kills, or {ending}."


def _tips(builder: SteelBuilder) -> None:
    state = builder.state
    enemies = state.armies[1 - state.to_act]
    if state.turn:
        words = "You see an enemy only inside the pools of light, and one in cover only from much nearer."
        builder.tip(spotting_rule(state), words)
    if any(enemy.last_seen for enemy in enemies):
        words = "A hollow counter shows where an enemy was last seen. It may have gone."
        builder.tip("steel.secret.last-seen", words)
    if any(unit.pinned for unit in builder.army):
        words = "A unit with yellow chevrons is pinned. It can only spot until it rallies."
        builder.tip("steel.fire.pinned", words)
    if any(enemy.fired for enemy in enemies):
        words = "A muzzle flash marks a unit that has fired. It stays in view until it moves."
        builder.tip("steel.night.spotting-lapses", words)
