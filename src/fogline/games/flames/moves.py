"""The game's verbs. A move's code is its verb and arguments: `target black-2`, `play sights-1-2`."""

from fogline.engine.moves import Field, MoveTable
from fogline.games.flames.names import ALTITUDES, STORES


class Moves:
    def __init__(self, cards: list[str], types: list[str], elements: list[str], planes: list[str]) -> None:
        card = Field("card", cards)
        element = Field("element", elements)
        plane = Field("aircraft", planes)
        altitude = Field("altitude", ALTITUDES)
        table = self.table = MoveTable()

        self.pass_ = table.verb("pass").first
        self.play = table.verb("play", card)
        self.throttle = table.verb("throttle").first
        self.discard = table.verb("discard", card)
        self.target = table.verb("target", plane)
        self.release = table.verb("release").first

        self.climb = table.verb("climb").first
        self.dive = table.verb("dive").first
        self.follow = table.verb("follow").first
        self.roll_up = table.verb("roll-up", card)
        self.roll_down = table.verb("roll-down", card)

        self.strafe = table.verb("strafe").first
        self.bomb = table.verb("bomb").first
        self.rockets = table.verb("rockets").first
        self.jettison = table.verb("jettison", plane)
        self.disengage = table.verb("disengage", plane)

        self.go = table.verb("go", element)
        self.pick = table.verb("pick", Field("type", types), Field("store", STORES))
        self.start = table.verb("start", element, altitude)
        self.ready = table.verb("ready", confirms=True).first

        # Changes a starting altitude. Unlisted, so that random play cannot go in circles.
        self.restart = table.unlisted("restart", element, altitude)
