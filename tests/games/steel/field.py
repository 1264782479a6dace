"""Sets up a position in one line, and plays it with scripted dice."""

from functools import cache

import msgspec
import pytest

import fogline
from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.engine.scenarios.scenario import read_built_in
from fogline.games.steel.game import GAME
from fogline.games.steel.names import CARDS
from fogline.games.steel.phases.sequence import DrawCard
from fogline.games.steel.rules.spotting import look_afresh

SEATS = GAME.seats
FIRST, SECOND = 0, 1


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


class Field:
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
        self.terms = GAME.terms(GAME.scenario_from(data, "the test's scenario"), options)
        self.state = GAME.begin(self.terms.setup)
        self.state.turn = 1
        for units, descriptions in zip(self.state.armies, forces, strict=True):
            for unit, description in zip(units, descriptions, strict=True):
                _, x, y, *marks = description.split()
                unit.put_at(int(x), int(y))
                for mark in ("pinned", "fired", "immobilized"):
                    setattr(unit, mark, mark in marks)
        look_afresh(self.state, Loaded([]))
        self.match = None
        self.draw("assault", SECOND)

    def draw(self, card, side=FIRST, dice=(), spare=False):
        """Draws that card from a deck that holds only it and, to end on, the Second Player's assault."""
        state = self.state
        state.sequence = [0] * len(state.sequence)
        chosen, last = 2 * CARDS.index(card) + side, 2 * CARDS.index("assault") + SECOND
        state.sequence[chosen] = state.sequence[last] = 1
        state.stack, state.attacked = [DrawCard()], ()
        cup = Loaded([*([] if chosen == last else [2 if chosen > last else 1]), *dice])
        self.match = Match.start(Staged(self.terms, state), cup)
        self.state = self.match.state
        assert spare or not cup.faces, "every die was rolled"
        return self

    def event(self, kind, side=-1, dice=()):
        cards = self.state.setup.events
        self.state.events = [int((card.kind, card.side) == (kind, side)) for card in cards]
        return self.draw("event", dice=dice)

    def support(self, card, side=FIRST):
        names = ("artillery-1", "artillery-2", "air-strike", "no-support")
        self.state.support[side] = [int(name == card) for name in names]
        return self.draw("support", side)

    def play(self, *codes, dice=(), spare=False):
        cup = Loaded(dice)
        for code in codes:
            self.match.play_gesture([code], dice=cup)
        self.state = self.match.state
        assert spare or not cup.faces, "every die was rolled"
        return self

    def refusal(self, code):
        """The id of the rule that forbids the move."""
        with pytest.raises(fogline.IllegalMove) as refused:
            self.match.view(self.match.to_act).judge(code)
        return refused.value.rule

    def allows(self, code):
        return self.state.allows(self.state.move_table().parse(code))

    def codes(self, verb=""):
        return [move.code for move in self.match.view(self.match.to_act).moves if move.code.startswith(verb)]

    def red(self, number=1):
        return self.state.armies[FIRST][number - 1]

    def blue(self, number=1):
        return self.state.armies[SECOND][number - 1]

    def told(self, side):
        return " ".join(line.text for line in self.match.view(None if side is None else SEATS[side]).log)

    def seen_by(self, side):
        return self.state.seen_by(side)


class Staged:
    """Terms that start from a given position."""

    def __init__(self, terms, state):
        self.terms, self.state = terms, state

    def __getattr__(self, name):
        return getattr(self.terms, name)

    def start(self, dice):
        self.state.advance(dice)
        return self.state


class Loaded(Dice):
    """Scripted faces. A draw from a single card needs none, and once they run out the first card is drawn."""

    def __init__(self, faces):
        super().__init__(0)
        self.faces = list(faces)

    def next_face(self, sides):
        assert 1 <= self.faces[0] <= sides
        return self.faces.pop(0)

    def next_card(self, cards):
        return self.next_face(cards) if cards > 1 and self.faces else 1


def place(unit):
    return unit.x, unit.y


def is_eliminated(unit):
    return unit.status.name == "ELIMINATED"
