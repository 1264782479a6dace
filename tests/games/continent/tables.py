"""Small battles set up in a line or two, and dice that show what a test needs."""

from fractions import Fraction

import fogline
from fogline.engine.registry import find_game
from fogline.games.continent.phases.activation import ALTERNATE
from fogline.games.continent.phases.close_combat import CloseCombat
from fogline.games.continent.phases.morale import posts_of
from fogline.games.continent.phases.sequence import SEQUENCES
from fogline.games.continent.pieces import Status
from fogline.testing import LoadedDice, Position

GAME = find_game("continent")
# Far from everything, so that each side has a Chief and survives a loss or two.
BYSTANDERS = (
    ["warriors 2 none chief=ordinary @60,15,0", "warriors 2 none @200,15,0", "warriors 2 none @340,15,0"],
    [
        "warriors 2 none chief=ordinary @1740,1185,180",
        "warriors 2 none @1600,1185,180",
        "warriors 2 none @1460,1185,180",
    ],
)


class QuietDice(LoadedDice):
    """Once the given faces have run out a D20 misses, and a D6 shows 5 and 4 by turns."""

    def next_face(self, sides):
        if self.faces:
            return super().next_face(sides)
        self.used += 1
        return 2 if sides == 20 else 4 + self.used % 2


def along(kind, *points, width=20):
    return {"kind": kind, "line": list(points), "width": width}


def scenario_data(defender, attacker, terrain=(), **keys):
    forces, whole_table = {}, {"rectangle": [0, 0, keys.get("width", 1800), keys.get("height", 1200)]}
    for seat, home, units, others in zip(
        GAME.seats, ["south", "north"], [defender, attacker], BYSTANDERS, strict=True
    ):
        units = [units] if isinstance(units, str) else list(units)
        has_chief = any("chief=" in unit for unit in units)
        listed = units + [other.replace(" chief=ordinary", "") if has_chief else other for other in others]
        forces[seat] = {"title": seat, "home": home, "zone": whole_table, "units": listed}
    pieces = [
        each if isinstance(each, dict) else {"kind": each[0], "rectangle": each[1:]} for each in terrain
    ]
    return (
        {"format": 1, "game": "continent", "name": "test", "title": "Test", "turns": 10, "terrain": pieces}
        | forces
        | keys
    )


class Battle(Position):
    """Turn 1's movement phase, with the defender as Side 1. Units are attributes: `battle.d1`."""

    def __init__(self, defender, attacker, terrain=(), options=None, hidden=(), markers=None, **keys):
        scenario = GAME.scenario_from(scenario_data(defender, attacker, terrain, **keys), "the test")
        terms = GAME.terms(scenario, {"fixed-deployment": True, "fixed-initiative": True} | (options or {}))
        dice = QuietDice()
        state = GAME.begin(terms.setup)
        state.stack[-1].run(state, dice)
        state.turn, state.stack = 1, []
        for unit in state.units:
            unit.markers = (markers or {}).get(unit.listing.id, 0)
            if unit.listing.id in hidden:
                unit.status, unit.began_hidden = Status.HIDDEN, True
            unit.posts = posts_of(state, unit)
        sequence = SEQUENCES[0][terms.setup.options.immediate_fall_back]
        state.then(*sequence[sequence.index(ALTERNATE[0]) :])
        super().__init__(terms, state, dice)

    def __getattr__(self, name):
        return next(unit for unit in self.state.units if unit.listing.id == name)

    def pass_until(self, reached):
        while not self.state.over and not reached():
            codes = self.codes()
            self.play(
                next((code for code in codes if code.startswith(("all-stay", "hold", "fire"))), codes[0])
            )
        return self

    def to_shooting(self):
        turn = self.state.turn
        return self.pass_until(lambda: "all-stay" not in self.codes() or self.state.turn > turn)

    def end_turn(self, dice=()):
        """Nobody else moves or shoots. The dice serve for whatever is rolled next."""
        turn = self.state.turn
        self.dice.faces += dice
        return self.pass_until(lambda: self.state.turn > turn)

    def inputs(self, procedure):
        return self.events(procedure)[0].inputs

    def fight_now(self, *faces):
        """Rolls the close combat phase by itself."""
        self.dice.faces += faces
        CloseCombat().run(self.state, self.dice)
        return self


def pose(unit):
    return unit.x, unit.y, unit.facing


def odds(procedure, *fields, **inputs):
    """The odds of some of the outcome's fields."""
    found = {}
    for outcome, p in fogline.odds("continent", procedure, **inputs).items():
        key = tuple(getattr(outcome, field) for field in fields)
        key = key if len(key) > 1 else key[0]
        found[key] = found.get(key, Fraction(0)) + p
    return found


def certain(procedure, field, **inputs):
    (value,) = odds(procedure, field, **inputs)
    return value


def rolled(procedure, faces, **inputs):
    return GAME.calculation(procedure).resolve(inputs, QuietDice(faces)).outcome
