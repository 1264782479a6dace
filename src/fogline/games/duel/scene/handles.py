"""What a designer changes in a hex of the workshop."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from fogline.drawing.hexes import corners
from fogline.engine.scenarios.handles import Edit, Handle, Workshop
from fogline.engine.scenarios.toml import KeyPath
from fogline.engine.values import Setting, Values
from fogline.games.duel.scenario import LEAST_CITY, DuelScenario, Row
from fogline.games.duel.scene import chart
from fogline.games.duel.scene.palette import RADIUS
from fogline.games.duel.state import Duel

LETTERS = {"britain": "B", "sea": "S", "continent": "C", "coast": "K", "both-lands": "W"}
MOST_VALUE, MOST_AIRFIELDS = 40, 12


def _fields(scenario: DuelScenario, at: int, letter: str) -> list[Setting]:
    city = next((each for each in scenario.cities if each.hex == at), None)
    ground = next(word for word, each in LETTERS.items() if each == letter)
    british = [field.hex for field in scenario.british_airfields].count(at)
    return [
        Setting("ground", ground, "Ground", choices=tuple(LETTERS)),
        Setting("city", city.name if city else "", "German city", "Leave it empty for none."),
        Setting("value", city.value if city else LEAST_CITY, "The city's value", low=1, high=MOST_VALUE),
        Setting("german", at in scenario.german_airfields, "German airfield"),
        Setting("british", british, "British airfields", high=MOST_AIRFIELDS),
    ]


def _city(scenario: DuelScenario, at: int, name: object, value: object) -> list[Edit]:
    for number, city in enumerate(scenario.cities):
        if city.hex == at:
            path = "cities", number
            return (
                [Edit((*path, "name"), name), Edit((*path, "value"), value)] if name else [Edit(path, None)]
            )
    new = {"name": name, "hex": at, "value": value, "colour": "yellow"}
    return [Edit(("cities", len(scenario.cities)), new)] if name else []


def _airfields(scenario: DuelScenario, at: int, german: bool, british: int) -> Iterator[Edit]:
    theirs, ours = scenario.german_airfields, scenario.british_airfields
    if german and at not in theirs:
        yield Edit(("german-airfields", len(theirs)), at)
    elif not german and at in theirs:
        yield Edit(("german-airfields", theirs.index(at)), None)
    here = [number for number, field in enumerate(ours) if field.hex == at]
    yield from (Edit(("british-airfields", number), None) for number in reversed(here[british:]))
    names = (name for n in count(1) if (name := f"{at}-{n}") not in [field.name for field in ours])
    for number in range(british - len(here)):
        yield Edit(("british-airfields", len(ours) + number), {"name": next(names), "hex": at})


def _filled(scenario: DuelScenario, path: KeyPath, row: Row, at: int, values: Values) -> list[Edit]:
    letter = LETTERS[str(values["ground"])]
    words = [f"{at}{letter}" if int(word[:-1]) == at else word for word in row.hexes.split()]
    edits = [Edit((*path, "hexes"), " ".join(words))]
    if "city" in values:
        edits += _city(scenario, at, values["city"], values["value"])
        edits += _airfields(scenario, at, bool(values["german"]), int(values["british"]))
    return edits


def handles(state: Duel) -> list[Handle]:
    """A hex that only Baby Blitz has offers its ground alone."""
    setup, scenario, found = state.setup, state.setup.scenario, []
    places = chart.places_of(setup)
    rows: list[tuple[KeyPath, Row]] = [(("rows", n), row) for n, row in enumerate(scenario.rows)]
    if setup.rules.baby_blitz and scenario.baby_blitz:
        rows += [(("baby-blitz", "rows", n), row) for n, row in enumerate(scenario.baby_blitz.rows)]
    for path, row in rows:
        for at in [int(word[:-1]) for word in row.hexes.split()]:
            fields = _fields(scenario, at, setup.terrain[at])[: None if path[0] == "rows" else 1]
            filled = partial(_filled, scenario, path, row, at)
            found.append(Handle(f"Hex {at}", (*path, at), corners(places[at], RADIUS), None, fields, filled))
    return found


WORKSHOP = Workshop(
    handles,
    {
        "cities": [{"name": "The target", "hex": 28, "value": 20, "colour": "yellow"}],
        "german-airfields": [12, 19, 26, 34],
        "regions": [],
        "rivers": [],
        "weather": [{"wind": "E", "moon": "quarter", "changes-on": 5}],
        "baby-blitz": None,
    },
)
