"""The game's verbs. A move's code is its verb and arguments: `move d2 750 480 15 4`."""

from typing import Final

from fogline.engine.moves import Field, MoveTable, Verb
from fogline.engine.scenarios.open_table import FACING, X, Y
from fogline.games.continent.pieces import Unit
from fogline.geometry.facings import FACING_STEP

MENU_SLOTS: Final = 26
GOINGS: Final = ("good", "difficult")


class Moves:
    def __init__(self, ids: list[str], most_files: int) -> None:
        unit, target = Field("unit", ids), Field("target", ids)
        files = Field("formation", ["square", *range(1, most_files + 1)])
        table = self.table = MoveTable()

        self.done = table.verb("done", confirms=True)
        self.delay = table.verb("delay", unit)
        self.rally = table.verb("rally", unit)
        self.rally_both = table.verb("rally-both", unit, unit)
        self.stay = table.verb("stay", unit)
        self.all_stay = table.verb("all-stay")
        self.roll = table.verb("roll", unit, Field("going", GOINGS))
        self.retire = table.verb("retire", unit)
        self.dismount = table.verb("dismount", unit)
        self.burn = table.verb("burn", unit)
        self.charge = table.verb("charge", unit, target)
        self.fire = table.verb("fire", confirms=True)

        # Menu entries. Each stands for one of the unlisted moves, and that is what a record holds.
        self.menu_pose = table.verb("menu-pose", Field("slot", range(MENU_SLOTS)))
        self.menu_form = table.verb("menu-form", unit)
        self.menu_aim = table.verb("menu-aim", target)
        self.menu_hold = table.verb("menu-hold")

        self.place = table.unlisted("place", unit, X, Y, FACING, files)
        self.move = table.unlisted("move", unit, X, Y, FACING, files)
        self.form = table.unlisted("form", unit, FACING, files)
        self.aim = table.unlisted("aim", unit, target)
        self.hold = table.unlisted("hold", unit)


def move_to(verb: Verb, posed: Unit) -> int:
    """The `place` or `move` that gives a unit this pose."""
    return verb.of(posed.listing.number, posed.x, posed.y, posed.facing // FACING_STEP, posed.files)


def pose_of(verb: Verb, move: int, units: list[Unit]) -> Unit:
    number, x, y, facing, files = verb.args(move)
    return units[number].posed(x, y, facing * FACING_STEP, files)
