"""The game's verbs. A move's code is its verb and arguments: `retreat tank f8`."""

from fogline.engine.moves import Field, MoveTable
from fogline.games.bulge.names import FIGHTER, SUPPLY, TRUCK, WORDS


class Moves:
    def __init__(self, hexes: list[str], formations: list[str]) -> None:
        at = Field("hex", hexes)
        unit = Field("unit", WORDS[:TRUCK])
        formation = Field("formation", formations or ["none"])
        table = self.table = MoveTable()

        self.done = table.verb("done")
        self.pay = table.verb("pay", at)
        self.retreat = table.verb("retreat", unit, at)

        self.place_first = table.verb("place-first", Field("side", ("axis", "allies")))
        self.fly = table.verb("fly", Field("aircraft", WORDS[FIGHTER:]), at)
        self.resolve = table.verb("resolve", at)

        self.decline = table.verb("pass")
        self.attack = table.verb("attack", at)
        self.target = table.verb("target", at)
        self.commit = table.verb("commit", unit)
        self.commit_all = table.verb("commit-all")
        self.fire = table.verb("fire", at)

        self.recall = table.verb("recall", at)
        self.activate = table.verb("activate", at)
        self.blitz = table.verb("blitz", at)
        self.move = table.verb("move", unit, at)
        self.to = table.verb("to", at)
        self.truck = table.verb("truck", at)
        self.load = table.verb("load", Field("piece", WORDS[: SUPPLY + 1]))
        self.drive = table.verb("drive", at)
        self.unload = table.verb("unload")

        self.enter = table.verb("enter", unit, formation)
        self.enter_blitz = table.verb("enter-blitz", formation)
        self.enter_truck = table.verb("enter-truck")
        self.board = table.verb("board", unit, formation)

        self.destroy = table.verb("destroy", Field("piece", WORDS[:SUPPLY]))
