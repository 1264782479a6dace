"""The game's verbs. A move's code is its verb and arguments: `fly me1 20 high`."""

from fogline.engine.moves import Field, MoveTable
from fogline.games.duel.names import AIMS, ALTITUDES, MARKERS


class Moves:
    def __init__(self, hexes: int, squadrons: list[str], airfields: list[str]) -> None:
        at = Field("hex", range(hexes))
        squadron = Field("squadron", squadrons)
        airfield = Field("airfield", airfields)
        altitude = Field("altitude", ALTITUDES)
        marker = Field("marker", MARKERS)
        table = self.table = MoveTable()

        self.done = table.verb("done", confirms=True)
        self.base = table.verb("base", squadron, at)
        self.target = table.verb("target", at)
        self.start = table.verb("start", airfield)
        self.plot = table.verb("plot", at)
        self.home = table.verb("home", airfield)
        self.escort = table.verb("escort", airfield)
        self.place = table.verb("place", marker, at)

        self.mosquito = table.verb("mosquito", at, altitude)
        self.mark = table.verb("mark")
        self.bomb = table.verb("bomb", Field("aim", AIMS))
        self.onward = table.verb("onward", at)
        self.hold = table.verb("hold")
        self.touch_down = table.verb("touch-down", airfield)

        self.fly = table.verb("fly", squadron, at, altitude)
        self.land = table.verb("land", squadron)
        self.wait = table.verb("wait", squadron)
        self.ditch = table.verb("ditch", squadron)

        self.bomber = table.verb("bomber", altitude)

        # Changes to a set-up that is not yet confirmed. Unlisted, so that random play cannot go in circles.
        self.unbase = table.unlisted("unbase", squadron)
        self.unplot = table.unlisted("unplot")
        self.lift = table.unlisted("lift", marker, at)
