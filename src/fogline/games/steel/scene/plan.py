"""The picture that a scenario's designer measures by."""

from fogline.drawing.labels import Label
from fogline.drawing.scene import Scene
from fogline.drawing.screen import Screen
from fogline.drawing.table.survey import Zone, surveyed
from fogline.games.steel.names import BASE
from fogline.games.steel.scene.board import draw_board
from fogline.games.steel.scene.builder import SteelBuilder
from fogline.games.steel.scene.deploying import arrivals_in, zone_colour
from fogline.games.steel.state import Steel
from fogline.scenes.pointer import PointerFocus

SHEET = Screen(1200, 800, 1200)


def draw_plan(state: Steel) -> Scene:
    builder = SteelBuilder(state.setup.scenario.title, state, None, PointerFocus(), SHEET)
    zones = []
    for side, force in enumerate(state.setup.forces):
        colour = zone_colour(builder, side)
        zones.append(Zone(force.zone.area.corners, f"{force.name} zone", colour))
        zones += [Zone(entry.area.corners, arrivals_in(force, entry), colour) for entry in force.entries]
    for army in state.armies:
        named = {unit.profile.formation: unit for unit in reversed(army) if unit.on_table}
        for name, unit in named.items():
            place, palette = builder.table.place((unit.x, unit.y)), builder.table.palette
            builder.labels.add(
                Label(place, name, palette.ink, halo=palette.paper, clear_of=(BASE / 2, BASE / 2), rank=3)
            )
    return surveyed(draw_board(builder), builder.table, zones)
