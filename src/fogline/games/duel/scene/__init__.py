"""How a view looks, and what can be clicked."""

from collections.abc import Callable

from fogline.drawing.scene import Scene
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
from fogline.games.duel.scene import (
    board,
    bombing,
    chart,
    deploying,
    escorting,
    hunting,
    palette,
    panels,
    plotting,
    raiding,
    sky,
)
from fogline.games.duel.scene.table import Table
from fogline.games.duel.state import Duel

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
CONTROLS: dict[type, Callable[[Table], None]] = {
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
    Repair: hunting.repair,
    MoveSquadrons: hunting.move_squadrons,
    MoveRailFlak: hunting.roll_rail_flak,
    SendWildeSau: hunting.send_wilde_sau,
    StakeMedals: hunting.stake_medals,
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


def draw(state: Duel, seat: int | None, focus: str) -> Scene:
    setup, side = state.setup, None if seat is None else state.side_of(seat)
    scene = Scene(chart.frame(setup), palette.NIGHT, (BLITZ_GOALS if setup.rules.baby_blitz else GOALS)[side])
    table = Table(state, seat, focus, scene)
    weather = None if state.card == UNCHOSEN else state.weather()
    scene.ground = join(chart.land_and_sea(setup), sky.weather_layer(setup, weather), chart.landmarks(setup))
    scene.facts = panels.facts(table)
    scene.panels.append(panels.gauges(table))
    if seat == state.to_act:
        CONTROLS[type(state.asking())](table)
    scene.tray = scene.tray or panels.plans(table)
    scene.board = board.pieces(table)
    if hexes := table.offered or (bombing.possible_next_hexes(state) if state.turn else []):
        scene.interest = chart.box_round([table.place(at) for at in hexes], 1.5 * palette.RADIUS)
    return scene
