"""Whatever is wrong with a scenario, the check says where, and says all of it."""

import re
from random import Random

import msgspec
import pytest

from fogline.base.errors import suggestion
from fogline.engine.scenarios.mistakes import BadScenario
from fogline.engine.scenarios.scenario import Scenario, Section, check
from fogline.engine.scenarios.schema import keys_of
from tests.lab.mutants import stretched
from tests.lab.samples import GAMES


def complaints(game, data):
    """The mistakes, or else the warnings, each as its key and its text."""
    try:
        return [tuple(text.split(": ", 1)) for text in game.scenario_from(data, "").warnings()]
    except BadScenario as refusal:
        return [(mistake.key, mistake.text) for mistake in refusal.mistakes]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.slow
def test_every_mistake_has_a_key_and_none_suggests_what_it_refuses(game):
    rng, keys, count = Random(1), keys_of(game.scenario_type), 0
    for _ in range(60):
        for key, text in complaints(game, stretched(game.built_in(rng.choice(game.scenarios)), rng)):
            assert re.split(r"[.\[]", key)[0] in keys, (key, text)
            for meant in re.findall(r"id you mean ('.*?')\?", text):
                assert text.count(meant) == 1, text
            count += 1
    assert count > 10


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_built_in_scenario_has_a_warning(game):
    assert [warning for name in game.scenarios for warning in game.built_in(name).warnings()] == []


def test_a_known_word_is_not_suggested_for_itself():
    assert suggestion("musket", ["musket", "muskets"]) == ""
    assert suggestion("Musket", ["musket"]) == " (did you mean 'musket'?)"


class Side(Section, frozen=True):
    units: int


class Skirmish(Scenario, frozen=True, kw_only=True):
    red: Side
    blue: Side

    def checks(self):
        return [lambda name=name: self.odd(name) for name in ("red", "blue")]

    def odd(self, name):
        side = getattr(self, name)
        return [f"{name}.units: there must be an even number"] if not side or side.units % 2 else []


def test_a_missing_table_hides_no_other_mistake_and_brings_no_false_one():
    data = msgspec.to_builtins(Scenario(format=1, game="x", name="x", title="x")) | {"blue": {"units": 3}}
    with pytest.raises(BadScenario) as refusal:
        check(data, Skirmish, "x", [], "")
    assert [mistake.key for mistake in refusal.value.mistakes] == ["red", "blue.units"]


def test_a_list_that_is_too_long_is_still_checked():
    data = msgspec.to_builtins(GAMES["continent"].built_in("pitched-battle"))
    data["defender"]["units"] = ["soldiers 4 musket chief=ordinary"] * 24 + ["Company 5 soldiers 8 musket"]
    found = complaints(GAMES["continent"], data)
    assert [key for key, _ in found] == ["defender.units", "defender.units[25]"]


def test_house_numbers_that_contradict_each_other_get_a_warning():
    data = msgspec.to_builtins(GAMES["continent"].built_in()) | {"options": {"base-lost-on": 12}}
    assert [key for key, _ in complaints(GAMES["continent"], data)] == ["options"]
