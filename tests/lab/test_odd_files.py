"""Mutated scenarios, records and batch files: each is read well, or refused with its cause."""

import json
import re
from contextlib import suppress
from functools import cache
from random import Random

import msgspec
import pytest

import fogline
from fogline.engine.match import Match
from tests.lab.mutants import (
    bulkiest,
    damaged,
    highest,
    lowest,
    play_out,
    pushed,
    scribbled,
    started,
    stretched,
)
from tests.lab.samples import GAMES, exported, read


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_scenario_that_passes_the_check_plays_to_its_end(game):
    mutants = (stretched(GAMES[game].built_in(), Random(seed)) for seed in range(20))
    matches = [match for data in mutants if (match := started(GAMES[game], data, 1))]
    assert 3 <= len(matches) < 20
    for seed, match in enumerate(matches):
        play_out(match, seed)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_scenario_is_read_or_refused(game):
    text, data = re.sub(r"(?m)^#.*\n", "", exported(game)), json.loads(record_of(game))["scenario"]
    read_well = 0
    for rng in map(Random, range(60)):
        read_well += started(GAMES[game], damaged(data, rng), 1) is not None
        with suppress(fogline.InvalidInput):
            read_well += read(game, scribbled(text, rng)).game == game
    assert 0 < read_well < 60


@cache
def record_of(game):
    match, bot = fogline.new(game, seed=1), fogline.bot("random", seed=1)
    for _ in range(12):
        match.play(bot.choose(match.view(match.to_act)))
    return msgspec.json.encode(match.record()).decode()


RESAVED = {
    "UTF-16": lambda text: json.dumps(json.loads(text), indent=1).replace("\n", "\r\n").encode("utf-16"),
    "numbers in quotes": lambda text: json.dumps(json.loads(text, parse_int=str)).encode("utf-8-sig"),
    "numbers with a point": lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    "seats in capitals": lambda text: re.sub(r'("seat":"|"seen_by":\[")(\w+)', shouted, text).encode(),
}


def shouted(found):
    return f"{found[1]} {found[2].upper()}"


@pytest.mark.parametrize("way", RESAVED)
def test_a_record_saved_another_way_is_the_same_game(way, tmp_path):
    (tmp_path / "game.json").write_bytes(RESAVED[way](record_of("duel")))
    match, clean = fogline.load(tmp_path / "game.json"), Match.from_text(record_of("duel"), "")
    assert [match.view(seat).to_json() for seat in match.seats] == [
        clean.view(seat).to_json() for seat in match.seats
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"winner":null', '"winner":2', "not over, yet it has a winner"),
        ('"state_version":', '"state_version":"\\ud800","was":', "half of a character"),
        ('"format":1', '"format":1,"format":1', "'format' is given twice"),
        ('"format":1', '"format":"9"', "newer fogline"),
    ],
)
def test_a_damaged_record_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(fogline.BadRecord, match=cause):
        Match.from_text(record_of("duel").replace(old, new, 1), "it")


def test_a_batch_file_is_read_as_people_save_it(run, tmp_path):
    same = ['{"units": 3}', '{" Units ": "3"}', '{"units": 3.0, "night": "Yes"}']
    wrong = ['{"units": 3.5}', '{"units": 3, "units": 4}', '[{"units": 3},', '{"units": "\\udc00"}']
    (tmp_path / "batch").write_bytes("\r\n".join(same + wrong).encode("utf-16"))
    answers = list(map(json.loads, run("odds", "steel", "rally", "--batch", "batch").out.splitlines()))
    assert answers[0]["inputs"]["units"] == 3 and answers[0] == answers[1] == answers[2]
    causes = ("Line 4: units must be a whole", "given twice", "one whole object", "half of a character")
    assert all(cause in answer["error"] for cause, answer in zip(causes, answers[3:], strict=True))


@pytest.mark.parametrize(
    ("data", "named"),
    [
        ("{\n}".encode("utf-16")[:-1], "UTF-16"),
        ("{\n}".encode("utf-16-be")[:-1], "UTF-16"),
        ("{\né}".encode("cp1252"), "UTF-8"),
    ],
)
def test_a_broken_file_is_named_by_the_encoding_that_it_seems_to_have(data, named, tmp_path):
    (tmp_path / "game.json").write_bytes(data)
    with pytest.raises(fogline.FoglineError, match=f"line 2: this is not {named} text"):
        fogline.load(tmp_path / "game.json")


@pytest.mark.parametrize("gap", ["-", "_", " ", "__", " - "])
def test_a_name_is_read_alike_as_a_key_an_option_and_an_input(gap):
    text = exported("bulge").replace("\nfirst-turn =", f'\n"First{gap}Turn" =')
    assert text != exported("bulge")
    assert read("bulge", text) == GAMES["bulge"].built_in()
    assert fogline.new("bulge", options={f"Town{gap}Stop": "on"}).terms.options["town-stop"] is True
    assert fogline.odds("bulge", "ground-attack", **{f"Attacking{gap}Tanks": 1}) == fogline.odds(
        "bulge", "ground-attack", attacking_tanks=1
    )


@pytest.mark.slow
@pytest.mark.parametrize("push", [highest, lowest])
@pytest.mark.parametrize("game", GAMES)
def test_every_range_of_a_scenario_lies_within_the_procedures_ranges(game, push):
    """Or the review, which asks for the odds of every event, would refuse a game that was played."""
    for name in GAMES[game].scenarios[: 4 if game == "flames" else 1]:
        data, events = pushed(GAMES[game], GAMES[game].built_in(name), push), []
        for seed, bot in enumerate(("scripted", "random")):
            match, player = started(GAMES[game], data, seed), fogline.bot(bot, seed)
            while not match.over and len(match.history.steps) < 1500:
                match.play(player.choose(match.view(match.to_act)))
            events += [event for step in match.history.steps for event in step.events if event.procedure]
        assert events or push is lowest
        for event in events:
            inputs = {key: value for key, value in event.inputs.items() if key != "deck"}
            GAMES[game].calculation(event.procedure).procedure.read(inputs)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_scenario_draws_a_huge_scene(game):
    keys = {"rivers", "regions", "roads", "woods", "terrain", "scenery"}
    match = started(GAMES[game], pushed(GAMES[game], GAMES[game].built_in(), bulkiest, keys), 1)
    assert len(match.view(match.to_act).scene().picture()) < 2**20
