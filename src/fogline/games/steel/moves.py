"""The game's verbs. A move's code is its verb and arguments: `fire 3 7`, `leg 240 185`."""

from typing import Final

from fogline.engine.moves import Field, MoveTable, Verb
from fogline.engine.scenarios.open_table import X, Y
from fogline.games.steel.names import GRID
from fogline.geometry.lines import Spot

BEARINGS: Final = 16
UNTESTED: Final = 0
TESTED: Final = 1


class Moves:
    def __init__(self, units: int, objectives: int, width: int, height: int) -> None:
        unit, enemy = Field("unit", range(1, units + 1)), Field("enemy", range(1, units + 1))
        carrier = Field("carrier", unit.words)
        test = Field("test", ("untested", "tested"))
        column, row = Field("column", range(width // GRID + 1)), Field("row", range(height // GRID + 1))
        heading = Field("heading", range(BEARINGS + objectives + units))
        table = self.table = MoveTable()

        self.done = table.verb("done")
        self.ready = table.verb("ready", confirms=True)
        self.load = table.verb("load", carrier, unit)
        self.start_over = table.verb("start-over")
        self.order = table.verb("order", unit, test)
        self.join = table.verb("join", unit, test)
        self.board = table.verb("board", carrier)
        self.halt = table.verb("halt")
        self.fire = table.verb("fire", unit, enemy)
        self.assault = table.verb("assault", unit, enemy)
        self.starshell = table.verb("starshell")
        self.strike = table.verb("strike", enemy)

        # steel.table.menu: each of these stands for a point, and a record holds that point.
        self.deploy_menu = table.verb("deploy-grid", column, row)
        self.leg_menu = table.verb("leg-menu", heading, Field("share", ("all", "half", "quarter")))
        self.bombard_menu = table.verb("bombard-grid", column, row)
        self.bombard_enemy = table.verb("bombard-enemy", enemy)

        self.deploy = table.unlisted("deploy", X, Y)
        self.redeploy = table.unlisted("redeploy", unit, X, Y)
        self.leg = table.unlisted("leg", X, Y)
        self.march = table.unlisted("march", unit, X, Y)  # an order and one leg towards the point
        self.bombard = table.unlisted("bombard", X, Y)


def grid_move(verb: Verb, x: int, y: int) -> int:
    return verb.of(x // GRID, y // GRID)


def grid_point(verb: Verb, move: int) -> Spot:
    return GRID * verb.arg(move), GRID * verb.arg(move, 1)
