"""Sets up a position in one line, and plays it with scripted dice."""

from functools import cache

import msgspec

from fogline.engine.scenarios.scenario import read_built_in
from fogline.games.steel.game import GAME
from fogline.games.steel.names import SUPPORT_CARDS, place_in_deck
from fogline.games.steel.phases.sequence import DrawCard
from fogline.games.steel.rules.sightings import look_afresh
from fogline.testing import LoadedDice, Position

FIRST, SECOND = 0, 1
LAST_CARD = place_in_deck("assault", SECOND)


@cache
def _ridge():
    return msgspec.json.encode(read_built_in(GAME.folder / "scenarios" / "airfield-ridge.toml"))


def ridge_data():
    return msgspec.json.decode(_ridge())


def patch(kind, *rectangle):
    return {"kind": kind, "rectangle": rectangle}


def _army(name, units, zone, more):
    entries = [
        {"type": words[0], "flares": "F" in words, "infrared": "IR" in words}
        for words in map(str.split, units)
    ]
    deck = {"artillery-1": 1, "artillery-2": 1, "air-strike": 1, "no-support": 1}
    army = {"name": name, "command-die": 6, "support": deck, "zone": {"rectangle": zone}, "units": entries}
    return army | more


def _stack_the_deck(state, chosen):
    state.sequence = [int(card in (chosen, LAST_CARD)) for card in range(len(state.sequence))]
    state.stack, state.attacked = [DrawCard()], ()


class Field(Position):
    """A bare table of 1000 x 1000 mm. A unit is "TYPE X Y", then any of F, IR, pinned, fired, immobilized.

    Each side also has `reserves` heavy tanks in a far corner, so that a loss or two breaks nobody.
    """

    def __init__(self, red, blue="", *, light="dark", options=None, reserves=1, army=None, **keys):
        forces = [
            [*filter(None, red.split(", ")), *[f"heavy-tank {985 - 30 * n} 15" for n in range(reserves)]],
            [*filter(None, blue.split(", ")), *[f"heavy-tank {985 - 30 * n} 985" for n in range(reserves)]],
        ]
        table = {"light": light, "width": 1000, "height": 1000, "turns": 9}
        data = ridge_data() | table | {"terrain": [], "scenery": [], "objectives": []} | keys
        data["first"] = _army("Red", forces[FIRST], [15, 15, 985, 200], army or {})
        data["second"] = _army("Blue", forces[SECOND], [15, 800, 985, 985], {})
        terms = GAME.terms(GAME.scenario_from(data, "the test's scenario"), options)
        state = GAME.begin(terms.setup)
        state.turn = 1
        for units, descriptions in zip(state.armies, forces, strict=True):
            for unit, description in zip(units, descriptions, strict=True):
                _, x, y, *marks = description.split()
                unit.put_at(int(x), int(y))
                for mark in ("pinned", "fired", "immobilized"):
                    setattr(unit, mark, mark in marks)
        look_afresh(state, LoadedDice())
        _stack_the_deck(state, LAST_CARD)
        super().__init__(terms, state)

    def draw(self, card, side=FIRST, dice=(), spare=False):
        """Draws that card from a deck that holds only it and, to end on, the Second Player's assault."""
        chosen = place_in_deck(card, side)
        _stack_the_deck(self.state, chosen)
        face_that_draws_it = [] if chosen == LAST_CARD else [2 if chosen > LAST_CARD else 1]
        self.dice.faces = [*face_that_draws_it, *dice]
        self.resume(self.state)
        assert spare or not self.dice.faces, f"the dice {self.dice.faces} were not rolled"
        return self

    def event(self, kind, side=-1, dice=()):
        cards = self.state.setup.events
        self.state.events = [int((card.kind, card.side) == (kind, side)) for card in cards]
        return self.draw("event", dice=dice)

    def support(self, card, side=FIRST):
        self.state.support[side] = [int(name == card) for name in SUPPORT_CARDS]
        return self.draw("support", side)

    def red(self, number=1):
        return self.state.armies[FIRST][number - 1]

    def blue(self, number=1):
        return self.state.armies[SECOND][number - 1]

    def seen_by(self, side):
        return self.state.seen_by(side)


def place(unit):
    return unit.x, unit.y


def is_eliminated(unit):
    return unit.status.name == "ELIMINATED"
