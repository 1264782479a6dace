import json
import socket
from fractions import Fraction

import pytest

import fogline
from fogline.engine.registry import all_games
from tests.duel_lines import BASES, LONG_RAID

PROCEDURES = [
    (game.id, calculation.procedure.name) for game in all_games() for calculation in game.calculations
]


def test_games_lists_each_game_with_its_default_scenario_first(run):
    listed = [(game["id"], game["seats"], game["scenarios"][0]) for game in run("games --json").json()]
    assert listed == [
        ("duel", ["british", "german"], "first-night"),
        ("bulge", ["axis", "allies"], "road-to-bastogne"),
        ("continent", ["defender", "attacker"], "the-square"),
        ("flames", ["allies", "axis"], "rocket-strike"),
        ("steel", ["first", "second"], "airfield-ridge"),
    ]
    assert "Duel in the Dark" in run("games").out


def test_rules_gives_one_rule_a_section_or_the_manual(run):
    (rule,) = run("rules duel duel.game.win --json").json()
    assert (rule["id"], rule["source"]) == ("duel.game.win", "sheet")
    assert rule in run("rules duel game --json").json()
    assert "How to play" in run("rules duel").out


@pytest.mark.parametrize(("game", "procedure"), PROCEDURES)
def test_every_procedure_has_odds_help_and_a_roll(run, game, procedure):
    outcomes = run(f"odds {game} {procedure} --json").json()["outcomes"]
    assert sum(Fraction(each["p"]) for each in outcomes) == 1
    rolled = run(f"odds {game} {procedure} --roll --json").json()["outcome"]
    assert rolled in [each["outcome"] for each in outcomes]
    assert run(f"odds {game} {procedure} --exact").code == run(f"odds {game} {procedure} --inputs").code == 0


def test_odds_read_inputs_as_people_type_them(run):
    inputs = run("odds duel fuel Special-Fuel=YES fuel=07 --json").json()["inputs"]
    assert (inputs["special_fuel"], inputs["fuel"], inputs["medal"]) == (True, 7, False)


def test_a_batch_answers_line_by_line_and_goes_on_after_a_bad_one(run):
    lines = '\ufeff{"first": "head"}\r\n\r\nnonsense\r\n[1]\r\n{"fuel": 99}\r\n{"first": "tail"}'
    answers = [json.loads(line) for line in run("odds duel fuel --batch -", typed=lines).out.splitlines()]
    assert [answer["outcomes"][0]["outcome"]["cost"] for answer in answers[::4]] == [3, 1]
    assert [answer["error"][:6] for answer in answers[1:4]] == ["Line 3", "Line 4", "Line 5"]


def test_real_dice_are_asked_for_until_they_fit(run):
    answer = run("odds steel rally units=2 --real-dice --json", typed="7\n6\n1 1\n2\n")
    assert "cannot show 7" in answer.err
    assert "Too many dice" in answer.err
    assert [roll["face"] for roll in answer.json()["rolls"]] == [6, 2]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rules dual", "Did you mean 'duel'"),
        ("rules duel duel.game.wim", "Did you mean 'duel.game.win'"),
        ("odds duel fule", "Did you mean 'fuel'"),
        ("odds duel fuel frist=head", "Did you mean 'first'"),
        ("odds duel fuel fuel=-1", "from 0 to"),
        ("odds duel fuel head", "name=value"),
        ("odds duel fuel --batch missing.jsonl", "Cannot read missing.jsonl"),
        ("play duel --as french", "Unknown seat"),
        ("play duel --bot nowhere:bot", "Cannot load the bot"),
        ("play duel --option nihgts=2", "Did you mean 'nights'"),
        ("replay missing.json", "Cannot read missing.json"),
        ("serve --port 70000", "Cannot listen"),
        ("serve --public-url club", "--public-url"),
        ("serve --bot human=random", "cannot name a bot"),
        ("dance", "No such command"),
    ],
)
def test_bad_input_exits_2_and_names_its_cause(run, line, cause):
    answer = run(line)
    assert (answer.code, answer.out) == (2, "")
    assert cause in answer.err


def test_a_port_in_use_is_explained(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in run("--port", taken.getsockname()[1]).err


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_a_game_in_the_terminal_is_saved_resumed_and_verified(run, game, tmp_path):
    record = tmp_path / "game.json"
    played = run(f"play {game} --seed 1 --save", record, typed="nonsense\nhint\nlist\n1\nundo\nphase\nquit\n")
    assert "Unknown move 'nonsense'" in played.out
    assert not fogline.load(record).over
    assert "already exists" in run(f"play {game} --save", record).err
    assert "resigned" in run(f"play {game} --resume", record, typed="resign\n").out
    assert run("replay --verify", record).code == 0


def test_replay_tells_everything_or_one_seats_part(run, tmp_path):
    match = fogline.new("duel", seed=1)
    for code in BASES + LONG_RAID:
        match.play(code)
    match.save(record := tmp_path / "night.json")
    assert "Kassel" in run("replay", record).out
    assert "Kassel" not in run("replay --as german", record).out

    record.write_text(record.read_text().replace("base me1 19", "base me1 1"))
    verdict = run("replay --verify", record)
    assert (verdict.code, verdict.out[:6]) == (1, "Move 1")
