"""How a view looks, and what can be clicked."""

from collections.abc import Callable

from fogline.drawing.scene import Scene
from fogline.drawing.svg import join
from fogline.games.duel.basing import BaseSquadrons
from fogline.games.duel.bomber import ChooseAltitude
from fogline.games.duel.defences import PlaceMarkers
from fogline.games.duel.mosquito import FlyMosquito, MosquitoOverHex
from fogline.games.duel.names import BRITISH, GERMAN, UNCHOSEN
from fogline.games.duel.planning import PlanRaid
from fogline.games.duel.scene import board, chart, deploying, flying, palette, panels, plotting, sky
from fogline.games.duel.scene.table import Table
from fogline.games.duel.squadrons import MoveSquadrons
from fogline.games.duel.state import Duel

GOALS = {
    BRITISH: "Strike a city and slip home past the fighters. The higher score wins.",
    GERMAN: "Guess the bomber's route and wait in its path. The higher score wins.",
    None: "The British score for the city, the German for catching the bomber.",
}
CONTROLS: dict[type, Callable[[Table], None]] = {
    BaseSquadrons: deploying.base_squadrons,
    PlanRaid: plotting.plan_raid,
    PlaceMarkers: deploying.place_markers,
    FlyMosquito: flying.fly_mosquito,
    MosquitoOverHex: flying.over_hex,
    MoveSquadrons: flying.move_squadrons,
    ChooseAltitude: flying.choose_altitude,
}


def draw(state: Duel, seat: int | None, focus: str) -> Scene:
    setup = state.setup
    scene = Scene(chart.frame(setup), palette.NIGHT, GOALS[None if seat is None else state.side_of(seat)])
    table = Table(state, seat, focus, scene)
    weather = None if state.card == UNCHOSEN else state.weather()
    scene.ground = join(chart.land_and_sea(setup), sky.weather_layer(setup, weather), chart.landmarks(setup))
    scene.facts, scene.tray = panels.facts(table), panels.compass_cards(table)
    scene.panels.append(panels.gauges(table))
    if seat == state.to_act:
        CONTROLS[type(state.asking())](table)
    scene.board = board.pieces(table)
    if state.turn and not state.over:
        hexes = table.offered or [state.bomber.hex, *setup.grid.neighbours[state.bomber.hex]]
        scene.interest = chart.box_round([table.place(at) for at in hexes], 1.5 * palette.RADIUS)
    return scene
