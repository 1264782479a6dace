"""How a view looks, and what can be clicked."""

from collections.abc import Callable
from typing import Any

from fogline.drawing.scene import Scene
from fogline.drawing.screen import DESKTOP, Screen
from fogline.drawing.svg import Svg, join
from fogline.games.flames.names import NONE, SIDES
from fogline.games.flames.phases.altitude import MayFollow, Pay
from fogline.games.flames.phases.attack import ReturnFire
from fogline.games.flames.phases.briefing import ChooseAltitudes, Pick
from fogline.games.flames.phases.choice import Choice
from fogline.games.flames.phases.engine_fire import RollOut
from fogline.games.flames.phases.exchange import Answer
from fogline.games.flames.phases.sequence import NameElement
from fogline.games.flames.phases.strike import FireRockets
from fogline.games.flames.phases.wingman import WingmanCards
from fogline.games.flames.scene import controls, palette, panels, turn
from fogline.games.flames.scene.builder import Picked, SkyBuilder, Stage
from fogline.games.flames.scene.landscape import backdrop, survey
from fogline.games.flames.scene.layout import lay_out
from fogline.games.flames.scene.sky import aloft
from fogline.games.flames.scene.table_edge import table_edge
from fogline.games.flames.scene.tips import tips_for
from fogline.games.flames.state import Flames
from fogline.scenes.focus import read_focus

# Any other question is a step of the element's own turn.
CONTROLS: dict[type, Callable[[SkyBuilder, Stage, Any], None]] = {
    Pick: controls.pick,
    ChooseAltitudes: controls.choose_altitudes,
    NameElement: controls.name_element,
    WingmanCards: controls.wingman_cards,
    ReturnFire: controls.return_fire,
    Answer: controls.answer,
    Pay: controls.discard,
    MayFollow: controls.may_follow,
    RollOut: controls.roll_out,
    FireRockets: controls.fire_rockets,
}


def draw(state: Flames, seat: int | None, focus: str, screen: Screen) -> Scene:
    layout = lay_out(state, screen)
    scene = Scene((0, 0, layout.width, layout.height), palette.BACKDROP, _goal(state, seat))
    scene.helper, scene.facts, scene.tips = "Play this for me", panels.facts(state), tips_for(state, seat)
    scene.tray_height = panels.tray_height(screen)
    builder = SkyBuilder(scene, state, seat, read_focus(Picked, focus), screen)
    if not state.over:
        _offer(builder)
    scene.ground = backdrop(state.setup, layout)
    scene.bands = tuple(sorted(bottom for _, bottom in layout.bands.values()))
    panels.lay_out_cards(builder)
    scene.panels += panels.points(state)
    return builder.finish(aloft(builder, layout), table_edge(state, layout))


def plan(state: Flames) -> Scene:
    scene = draw(state, None, "", DESKTOP)
    scene.board = join(Svg(scene.board), survey(state.setup, lay_out(state, DESKTOP)))
    return scene


def _offer(builder: SkyBuilder) -> None:
    ask = builder.state.asking()
    if isinstance(ask, Choice):
        builder.actor = ask.plane(builder.state)
    if builder.is_my_move and type(ask) in CONTROLS:
        CONTROLS[type(ask)](builder, builder.now, ask)
    elif builder.is_my_move:
        turn.offer(builder)


def _goal(state: Flames, seat: int | None) -> str:
    setup, target = state.setup, state.setup.mission.target
    if setup.mission_side == NONE:
        kill, cripple = setup.models[0].kill_points, setup.models[0].cripple_points
        return f"Shoot down the enemy: {kill} points a kill, {cripple} for a cripple. The higher score wins."
    mission = f"strike {target}" if any(setup.mission.values) else f"get the supplies through to {target}"
    if seat == setup.mission_side:
        return f"{mission[0].upper()}{mission[1:]}, and keep your aircraft alive. The higher score wins."
    stop = " Shoot them down." if seat is not None else ""
    return f"The {SIDES[setup.mission_side]} mean to {mission}.{stop} The higher score wins."
