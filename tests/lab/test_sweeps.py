"""Sweeps, changed keys, a row for each game, and ratings."""

import csv
import json
import tomllib
from math import log10, sqrt

import pytest

import fogline
from fogline.engine.registry import find_game
from fogline.engine.scenarios.export import export
from fogline.lab.tournament import Pairing, rated
from tests.cli.conftest import run  # noqa: F401

QUICK = {"games": 6, "bots": ("random", "random"), "seed": 1, "jobs": 1}


def test_each_value_of_a_sweep_is_the_study_of_that_value_alone():
    sweep = fogline.simulate("bulge", sweep={"Hit On": ["5", 7]}, **QUICK).sweep
    assert (sweep.name, sweep.values) == ("hit-on", [5, 7])
    assert sweep.results == [fogline.simulate("bulge", options={"hit-on": n}, **QUICK) for n in (5, 7)]
    shares = [each.shares["axis"].value for each in sweep.results]
    assert sweep.differences[1].value == pytest.approx(shares[1] - shares[0])


def test_a_sweep_ranges_over_a_key_and_a_mapping_is_a_scenario():
    game = find_game("flames")
    data = tomllib.loads(export(game, game.built_in())) | {"rounds": 4}
    short, _ = fogline.simulate("flames", sweep={"rounds": [4, 6]}, **QUICK).sweep.results
    assert short == fogline.simulate("flames", scenario=data, **QUICK)
    assert short == fogline.simulate("flames", overrides={"rounds": 4}, **QUICK)
    assert short != fogline.simulate("flames", **QUICK)


def test_a_key_in_a_list_is_counted_from_one(run, tmp_path):  # noqa: F811
    assert run("simulate duel --games 1 --set Cities[2].value=29 --records", tmp_path).code == 0
    cities = json.loads(next(tmp_path.iterdir()).read_text("utf-8"))["scenario"]["cities"]
    assert [city["value"] for city in cities[:3]] == [16, 29, 15]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--compare flak-value=1 --compare flak_value=3", "use --sweep flak-value=1,3"),
        ("--sweep flak-value=1", "2 to 50 values"),
        ("--sweep flak-valu=1,2", "did you mean 'flak-value'"),
        ("--sweep flak-value=1,2 --compare medals=on", "either sweeps or compares"),
        ("--set cities[0].value=9", "[1] to [11]"),
        ("--set citys[1].value=9", "Did you mean 'cities'"),
        ("--set cities[1].value=many", "cities[1].value"),
    ],
)
def test_a_slip_is_named(run, words, cause):  # noqa: F811
    answer = run(f"simulate duel --games 1 {words}")
    assert (answer.code, cause in answer.err) == (2, True), answer.err


def test_the_rows_are_the_csvs_and_the_old_columns_come_first(tmp_path):
    results = fogline.simulate("bulge", sweep={"hit-on": [5, 7]}, csv=tmp_path / "games.csv", **QUICK)
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        written = [*csv.DictReader(file)]
    rows = results.to_rows()
    assert [{name: str(value) for name, value in row.items()} for row in rows] == written
    old = [
        "game",
        "scenario",
        "change",
        "winner",
        "axis_score",
        "allies_score",
        "decisions",
        "ended_in",
        "verdict",
    ]
    assert [*rows[0]][:12] == [*old, "axis_bot", "allies_bot", "seed"]
    assert [(row["game"], row["option_hit-on"]) for row in rows[:3]] == [(1, 5), (1, 7), (2, 5)]
    assert sum(row["winner"] == "allies" for row in rows[::2]) == results.wins["allies"]


def test_ratings_follow_the_elo_scale_and_leave_the_seat_out():
    # Odds of 9 to 1 in the first seat, and even in the second: 3 to 1 for the bot, and 3 to 1 for the seat.
    found = rated(["a", "b"], [Pairing("a", "b", 1000, 900), Pairing("b", "a", 1000, 500)], 1)
    best = found.ratings["a"]
    assert (2 * best.value, found.first_seat.value) == pytest.approx([400 * log10(3)] * 2, abs=0.5)
    error = 173.7 * sqrt(1 / 90 + 1 / 250) / 4  # of a quarter of the difference of the two log-odds
    assert best.high - best.value == pytest.approx(1.96 * error, rel=0.01)


def test_a_tournament_puts_the_better_bot_first(run):  # noqa: F811
    found = run("tournament bulge --bots random,scripted --games 6 --seed 1 --jobs 1 --json").json()
    assert [*found["ratings"]] == ["scripted", "random"]
    assert [each["games"] for each in found["pairings"]] == [6, 6]
