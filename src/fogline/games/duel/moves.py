"""The game's verbs. A move's code is its verb and arguments: `fly me1 20 high`."""

from fogline.engine.moves import Field, MoveTable, Verb
from fogline.games.duel.names import AIDS, AIMS, ALTITUDES, BOMBERS, LONGEST_DELAY, MARKERS, ROUTE_CARDS, V1S
from fogline.geometry.hexes import DIRECTIONS

MOST_MEDALS_OFFERED = 40


class Moves:
    def __init__(
        self, hexes: int, squadrons: list[str], airfields: list[str], cards: int, aided: bool
    ) -> None:
        at = Field("hex", range(hexes))
        squadron = Field("squadron", squadrons)
        airfield = Field("airfield", airfields)
        altitude = Field("altitude", ALTITUDES)
        marker = Field("marker", MARKERS)
        aim = Field("aim", AIMS)
        bomber = Field("bomber", BOMBERS)
        card = Field("card", range(max(cards, ROUTE_CARDS) + 1))
        table = self.table = MoveTable()

        self.done = table.verb("done", confirms=True)
        self.pass_ = table.verb("pass")
        self.take_window = table.verb("take-window", Field("number", range(3)))
        self.base = table.verb("base", squadron, at)
        self.site = table.verb("site", at)
        self.place = table.verb("place", marker, at)
        self.wilde_sau = table.verb("wilde-sau", at)

        self.main = table.verb("main", bomber)
        self.target = table.verb("target", at)
        self.feint = table.verb("feint")
        self.start = table.verb("start", airfield)
        self.split = table.verb("split", card)
        self.plot = table.verb("plot", at)
        self.home = table.verb("home", airfield)
        self.escort = table.verb("escort", airfield)
        self.window = table.verb("window", bomber, card)
        self.delay = table.verb("delay", bomber, Field("turns", range(LONGEST_DELAY + 1)))

        self.mosquito = table.verb("mosquito", at, altitude)
        self.mark = table.verb("mark")
        self.medal_mark = table.verb("medal-mark")
        self.bomb = table.verb("bomb", aim)
        self.medal_bomb = table.verb("medal-bomb", aim)
        self.onward = table.verb("onward", at)
        self.hold = table.verb("hold")
        self.touch_down = table.verb("touch-down", airfield)

        self.repair = table.verb("repair", aim, at)
        self.fly = table.verb("fly", squadron, at, altitude)
        self.boost = table.verb("boost", squadron, at, altitude, Field("aid", AIDS if aided else ()))
        self.land = table.verb("land", squadron)
        self.wait = table.verb("wait", squadron)
        self.ditch = table.verb("ditch", squadron)
        self._squadron_verbs: list[Verb] = [self.fly, self.land, self.wait, self.boost, self.ditch]
        self.rail = table.verb("rail", at, Field("direction", DIRECTIONS))
        self.sortie = table.verb("sortie", Field("marker", (1, 2)), at)
        self.stake = table.verb("stake", at)

        self.abort = table.verb("abort")
        self.replot = table.verb("replot")
        self.bomber = table.verb("bomber", altitude)
        self.suppress = table.verb("suppress", marker)
        self.cancel = table.verb("cancel", Field("number", range(MOST_MEDALS_OFFERED + 1)))

        self.launch = table.verb("launch")
        self.dive = table.verb("dive")
        self.engage = table.verb("engage", Field("raider", [*V1S, "aircraft"]))

        # Changes to a set-up that is not yet confirmed. Unlisted, so that random play cannot go in circles.
        self.unbase = table.unlisted("unbase", squadron)
        self.unplot = table.unlisted("unplot")
        self.lift = table.unlisted("lift", marker, at)

    def squadron_verb(self, move: int) -> Verb | None:
        """The verb of a squadron's move, which names the squadron first."""
        for verb in self._squadron_verbs:
            if verb.has(move):
                return verb
        return None
