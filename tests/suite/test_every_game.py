"""The one suite that every installed game passes. Select a game with `-k`."""

import hashlib
import re
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

import fogline
from fogline.engine.registry import all_games
from tests.suite.checks import check_record, play_checked

GAMES = {game.id: game for game in all_games()}
SCENARIOS = [
    pytest.param(game.id, scenario, marks=[pytest.mark.slow] if number else [])
    for game in GAMES.values()
    for number, scenario in enumerate(game.scenarios)
]
GAME_TESTS = Path(__file__).parent.parent / "games"
MOVES_SPELLED_OUT = 150


def pytest_generate_tests(metafunc):
    if "sample" in metafunc.fixturenames:
        given = [each.rpartition("=") for each in metafunc.config.getoption("--sampled-games")]
        counts = {"": 1} | {game: int(count) for game, _, count in given}
        samples = [(game, sample) for game in GAMES for sample in range(counts.get(game, counts[""]))]
        metafunc.parametrize(("game", "sample"), samples)


def sampled_match(game, seed):
    """Any legal options. A game's test package may narrow them with `sample_options(rng)`."""
    rng, tests = Random(seed), import_module(f"tests.games.{game.id}")
    for _ in range(1000):
        if hasattr(tests, "sample_options"):
            options = tests.sample_options(rng)
        else:
            options = {option.name: rng.choice(option.listed_choices()) for option in game.options}
        with suppress(fogline.InvalidInput):
            return fogline.new(game.id, rng.choice(getattr(tests, "SAMPLED", game.scenarios)), options, seed)
    raise AssertionError("no legal set of options was found")


@pytest.mark.parametrize("bots", [pytest.param("random-scripted", marks=pytest.mark.slow), "scripted-random"])
@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_every_scenario_plays_to_its_end(game, scenario, bots, tmp_path):
    seed = len(scenario) + bots.index("-")
    play_checked(fogline.new(game, scenario, seed=seed), bots.split("-"), seed, tmp_path)


def test_sampled_options_play_to_their_end(game, sample, tmp_path):
    bots = [("random", "random"), ("scripted", "scripted"), ("random", "scripted"), ("scripted", "random")]
    play_checked(sampled_match(GAMES[game], sample), bots[sample % 4], sample, tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_a_loaded_match_goes_on_as_it_would_have(game):
    def play(match, moves):
        bot = fogline.bot("random", seed=2)
        while not match.over and len(match.history.steps) < moves:
            match.play(bot.choose(match.view(match.to_act)))
        return match

    match = play(fogline.new(game, seed=2), 60)
    loaded = check_record(match)
    assert play(loaded, 120).record() == play(match, 120).record()


@pytest.mark.parametrize("bot", ["random", "scripted"])
@pytest.mark.parametrize("game", GAMES)
def test_playthroughs_are_as_stored(game, bot, request):
    """Compiled and interpreted runs read the same files, so they must give the same seeded games."""
    match, player, lines = fogline.new(game, seed=11), fogline.bot(bot, seed=11), []
    while not match.over:
        seat, choices = match.to_act, len(match.state.legal())
        match.play(player.choose(match.view(seat)))
        played = match.history.steps[-1]
        lines.append(
            "\n    ".join([f"{seat} (of {choices}): {played.move}", *(e.text for e in played.events)])
        )
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]
    text = "\n".join(
        [*lines[:MOVES_SPELLED_OUT], f"{len(lines)} moves, digest {digest}", match.view().prompt, ""]
    )
    path = GAME_TESTS / game / f"playthrough-{bot}.txt"
    if request.config.getoption("--update-playthroughs"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8"), "if the change is meant, use --update-playthroughs"


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_the_source_cites_is_in_the_manual(game):
    source = "\n".join(path.read_text(encoding="utf-8") for path in GAMES[game].folder.rglob("*.py"))
    cited = set(re.findall(rf'"({game}(?:\.[a-z0-9-]+){{2,}})"', source))
    assert cited
    assert cited <= set(GAMES[game].manual.rules)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_in_the_manual_is_named_by_a_test(game):
    tests = "\n".join(path.read_text(encoding="utf-8") for path in (GAME_TESTS / game).rglob("*.py"))
    assert set(GAMES[game].manual.rules) - set(re.findall(r"[a-z]+(?:\.[a-z0-9-]+)+", tests)) == set()


@pytest.mark.parametrize("game", GAMES)
def test_the_calculator_answers_every_procedure_and_preset(game):
    for question in GAMES[game].questions:
        for inputs in [{}, *question.presets.values()]:
            odds = question.procedure.odds(inputs)
            assert sum(odds.values()) == 1
            assert min(odds.values()) > 0
            assert question.headline(odds)
            assert question.resolve(inputs, fogline.Dice(1)).outcome in odds
