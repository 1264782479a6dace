"""Play, previews and bots hand every procedure the house numbers that the players chose."""

from contextlib import suppress
from random import Random

import pytest

import fogline
from fogline.base.reflect import is_compiled
from fogline.engine.odds.procedure import Procedure
from fogline.engine.registry import all_games
from fogline.testing.checks import check_scenes

MOST_MOVES = 400
SCENARIOS = [
    pytest.param(game, scenario, id=f"{game.id}-{scenario}")
    for game in all_games()
    for scenario in game.scenarios[:2]
]


def start_with_all_changed(game, scenario, rng):
    for _ in range(1000):
        near = {each: {each.default - 1, each.default + 1} for each in game.house_rules}
        house = {
            each.name: rng.choice([n for n in near[each] if each.low <= n <= each.high]) for each in near
        }
        with suppress(fogline.InvalidInput):
            return fogline.new(game.id, scenario, house, seed=1)
    raise AssertionError("no such house rules were allowed")


@pytest.mark.skipif(is_compiled(), reason="a compiled class cannot be watched")
@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_no_procedure_is_left_with_a_default_number(game, scenario, monkeypatch):
    rng, bot, forgotten = Random(1), fogline.bot("scripted", seed=1), set()
    match = start_with_all_changed(game, scenario, rng)
    game.terms(game.built_in(scenario))  # the bot's book compares with these, which rightly have the defaults
    house = {each.name.replace("-", "_"): match.terms.options[each.name] for each in game.house_rules}

    def note(procedure, given):
        names = house.keys() & procedure.form.inputs.keys()
        forgotten.update((procedure.name, name) for name in names if given.get(name) != house[name])

    call, read = Procedure.__call__, Procedure.read
    monkeypatch.setattr(
        Procedure, "__call__", lambda p, /, *a, **given: note(p, given) or call(p, *a, **given)
    )
    monkeypatch.setattr(Procedure, "read", lambda p, given: note(p, given) or read(p, given))
    while not match.over and len(match.history.steps) < MOST_MOVES:
        if rng.random() < 0.04:
            check_scenes(match, rng)
        match.play(bot.choose(match.view(match.to_act)))
    assert forgotten == set()
