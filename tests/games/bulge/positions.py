"""Positions on the campaign map, set up in a line: `position(MOVE, axis="F9 3i 2t 1s", allies="F8 1i")`."""

from fogline.engine.state import NOBODY
from fogline.games.bulge.game import GAME
from fogline.games.bulge.names import ALLIES, AXIS, GROUND, MOVEMENT
from fogline.games.bulge.phases import air, ground, movement, reinforcement, upkeep
from fogline.games.bulge.pieces import NOTHING, Force
from fogline.testing import LoadedDice, Position

LETTERS = "itaks"  # infantry, tanks, artillery, trucks, supplies
HIT, MISS = 1, 12

FLY = air.AirCombat()
FIGHT = ground.OfferAttack(AXIS, False)
PHASE_3 = movement.Movement()
MOVE = movement.MovePieces(AXIS)
REINFORCE = reinforcement.Reinforce(AXIS)
UPKEEP = upkeep.Upkeep()
END = movement.MovePieces(ALLIES)  # what a position stops at, once its step is over


def force(text):
    counts = {word[-1]: int(word[:-1]) for word in text.split()}
    return Force(*(counts.get(letter, 0) for letter in LETTERS))


def short(pieces):
    return " ".join(f"{n}{letter}" for n, letter in zip(pieces.counts(), LETTERS, strict=True) if n)


class Ardennes(Position):
    """Reads the map by the names of its hexes."""

    @property
    def setup(self):
        return self.terms.setup

    @property
    def has_ended(self):
        """Whether the step that it began with is over."""
        return len(self.state.stack) == 1

    def moves(self, words=""):
        """The legal moves that begin with these words, without them."""
        start = f"{words} ".lstrip()
        return {code.removeprefix(start) for code in self.codes(start)}

    def at(self, name):
        return short(self.state.forces[self.setup.numbers[name]])

    def frozen(self, name):
        return short(self.state.frozen.get(self.setup.numbers[name], NOTHING))

    def owner(self, name):
        return GAME.seats[self.state.owner[self.setup.numbers[name]]]

    def control(self, name):
        return GAME.seats[self.state.control[self.setup.numbers[name]]]

    def events_under(self, rule):
        return [event for event in self.events() if event.rule == rule]


def position(step, axis="", allies="", *, turn=2, faces=(), depot="", cards=None, held="", **options):
    """`depot` and `cards` are what waits off the map, and `held` the hexes that the Axis has gained."""
    terms = GAME.terms(GAME.scenario("campaign"), options)
    setup, state = terms.setup, GAME.begin(terms.setup)
    state.forces, state.owner = [NOTHING] * setup.size, [NOBODY] * setup.size
    for side, stacks in ((AXIS, axis), (ALLIES, allies)):
        for stack in filter(None, stacks.split(";")):
            name, pieces = stack.split(maxsplit=1)
            state.put(side, setup.numbers[name], force(pieces))
    for name in held.split():
        state.control[setup.numbers[name]] = AXIS
    state.waiting = [force((cards or {}).get(formation.name, "")) for formation in setup.formations]
    state.depot, state.turn, state.stack = [force(depot), NOTHING], turn, [END, step]
    state.phase = GROUND if step is FIGHT else MOVEMENT
    game = Ardennes(terms, state, LoadedDice(faces))
    assert game.dice.faces == []
    return game


def hexes(text):
    return set(text.lower().split())
