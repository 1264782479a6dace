"""How a view looks, and what can be clicked."""

from collections.abc import Callable
from math import ceil, log2

from fogline.drawing.scene import Scene
from fogline.drawing.screen import Screen
from fogline.drawing.svg import join
from fogline.games.duel.names import BRITISH, GERMAN, UNCHOSEN
from fogline.games.duel.phases.basing import BaseSquadrons
from fogline.games.duel.phases.bomber import ChooseAltitude, MayAbort
from fogline.games.duel.phases.ground_markers import MoveRailFlak, PlaceMarkers
from fogline.games.duel.phases.he177 import ChooseHe177Altitude, PlanHe177, SiteRaiders
from fogline.games.duel.phases.home_defence import AimGuns, AimMosquito
from fogline.games.duel.phases.medals import CancelInterception, Repair, StakeMedals, Suppress
from fogline.games.duel.phases.mosquito import FlyMosquito, MosquitoOverHex
from fogline.games.duel.phases.planning import PlanRaids, Replot, StationBritish
from fogline.games.duel.phases.squadrons import MoveSquadrons
from fogline.games.duel.phases.v1 import FlyV1
from fogline.games.duel.phases.window import DeployWildeSau, SendWildeSau, TakeWindow
from fogline.games.duel.scene import board, chart, palette, panels, sky, tray
from fogline.games.duel.scene.builder import DuelBuilder, Picked
from fogline.games.duel.scene.choices import (
    bombing,
    deploying,
    escorting,
    hunting,
    plotting,
    raiding,
    reserves,
)
from fogline.games.duel.scene.forecasts import possible_next_hexes
from fogline.games.duel.state import Duel
from fogline.scenes.focus import read_focus

GOALS = {
    BRITISH: "Strike a city and slip home past the fighters. The higher score wins.",
    GERMAN: "Guess the bomber's route and wait in its path. The higher score wins.",
    None: "The British score for the city, the German for catching the bomber.",
}
BLITZ_GOALS = {
    BRITISH: "Strike two cities, slip home, and guard Britain. The higher score wins.",
    GERMAN: "Find the Main Raid and wait in its path, and strike Britain. The higher score wins.",
    None: "Each side scores for the cities that it strikes and the raiders that it catches.",
}
CONTROLS: dict[type, Callable[[DuelBuilder], None]] = {
    TakeWindow: plotting.take_window,
    BaseSquadrons: deploying.base_squadrons,
    StationBritish: plotting.station,
    SiteRaiders: raiding.site_raiders,
    PlanRaids: plotting.plan_raids,
    PlanHe177: raiding.plan_he177,
    PlaceMarkers: deploying.place_markers,
    DeployWildeSau: deploying.deploy_wilde_sau,
    FlyMosquito: escorting.fly_mosquito,
    MosquitoOverHex: escorting.over_hex,
    Repair: reserves.repair,
    MoveSquadrons: hunting.move_squadrons,
    MoveRailFlak: reserves.roll_rail_flak,
    SendWildeSau: reserves.send_wilde_sau,
    StakeMedals: reserves.stake_medals,
    MayAbort: bombing.may_abort,
    Replot: plotting.replot,
    ChooseAltitude: bombing.choose_altitude,
    Suppress: bombing.suppress,
    CancelInterception: bombing.cancel,
    ChooseHe177Altitude: raiding.choose_altitude,
    FlyV1: raiding.fly_v1,
    AimMosquito: raiding.aim_mosquito,
    AimGuns: raiding.aim_guns,
}


# In pixels to a unit: the least at which a finger is sure of its hex, the most that leaves room to plan a
# detour, and that at which a hex has room for all that it commonly holds.
FAR, MIDDLING, CLOSE = 0.37, 0.44, 0.6


def aim_the_camera(builder: DuelBuilder) -> None:
    """A small screen closes in on the choices and on what they depend on, and otherwise on the bombers."""
    scene, state, screen = builder.scene, builder.state, builder.screen
    hexes = builder.watched or builder.offered or (possible_next_hexes(state) if state.turn else [])
    scene.interest = builder.around(hexes, 0.9) if hexes else scene.box
    # The page draws for zooms that are a fourth of a doubling apart, so stop exactly on one of them.
    whole = 1 / (builder.px * screen.zoom)
    far, middling, close = (
        1.001 * whole * 2 ** (max(0, ceil(4 * log2(scale / whole))) / 4) for scale in (FAR, MIDDLING, CLOSE)
    )
    if not builder.is_my_move:
        scene.scales = (0, close)
    elif isinstance(state.asking(), PlanRaids):
        scene.scales = (far, middling)
    else:
        scene.scales = (close if scene.interest[2] * close <= 1.12 * screen.width else far, close)


def draw(state: Duel, seat: int | None, focus: str, screen: Screen) -> Scene:
    setup, side = state.setup, None if seat is None else state.side_of(seat)
    scene = Scene(chart.frame(setup), palette.NIGHT, (BLITZ_GOALS if setup.rules.baby_blitz else GOALS)[side])
    builder = DuelBuilder(scene, state, seat, read_focus(Picked, focus), screen)
    weather = None if state.card == UNCHOSEN else state.weather()
    scene.ground = join(
        chart.land_and_sea(setup), sky.weather_layer(setup, weather), chart.grid_and_cities(setup)
    )
    scene.facts = panels.facts(builder)
    scene.panels = [panels.gauges(builder), panels.marker_key(builder)]
    if not state.turn:
        scene.helper = "Set up for me"
    if builder.is_my_move:
        CONTROLS[type(state.asking())](builder)
    tray.fill(builder)
    aim_the_camera(builder)
    return builder.finish(board.pieces(builder))
