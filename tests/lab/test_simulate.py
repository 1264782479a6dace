import base64
import csv
import gc
import json
import re
import tracemalloc
from collections import Counter
from dataclasses import replace
from itertools import count
from xml.etree import ElementTree

import pytest

import fogline
from fogline.drawing.scene import Scene
from fogline.drawing.svg import at, join, piece
from fogline.engine.records.verify import first_difference
from fogline.lab.heat import CELLS_ACROSS, cells_with_pieces
from fogline.lab.spreadsheet import inert
from tests.lab.samples import GAMES, RANDOM, edited

QUICK = {"bots": RANDOM, "seed": 1, "jobs": 1}


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_results_agree_with_the_records_and_the_csv(tmp_path):
    results = fogline.simulate("bulge", 4, records=tmp_path / "kept", csv=tmp_path / "games.csv", **QUICK)
    matches = [fogline.load(path) for path in sorted((tmp_path / "kept").iterdir())]
    winners, lengths = [match.winner for match in matches], [len(match.history.steps) for match in matches]
    assert first_difference(matches[0]) is None
    assert results.wins == {seat: winners.count(seat) for seat in ("axis", "allies")}
    assert (results.decisions, results.length.counts) == (sum(lengths), Counter(lengths))
    assert results.scores["axis"].mean == sum(match.state.scores()[0] for match in matches) / 4
    rows = rows_of(tmp_path / "games.csv")
    assert [(row["winner"], int(row["decisions"])) for row in rows] == list(
        zip(winners, lengths, strict=True)
    )


@pytest.mark.parametrize("game", [pytest.param(game, marks=pytest.mark.slow) for game in GAMES])
def test_records_and_a_report_change_no_game(game, tmp_path):
    watched = fogline.simulate(game, 2, records=tmp_path, report=tmp_path / "report.html", **QUICK)
    assert watched == fogline.simulate(game, 2, **QUICK)


def test_a_longer_study_starts_with_the_same_games_and_another_seed_does_not(tmp_path):
    for name, games, seed in (("short", 2, 1), ("long", 3, 1), ("other", 2, 2)):
        fogline.simulate("duel", games, csv=tmp_path / name, **QUICK | {"seed": seed})
    assert rows_of(tmp_path / "short") == rows_of(tmp_path / "long")[:2] != rows_of(tmp_path / "other")


def test_the_command_prints_the_promised_json(run):
    ran = run("simulate", "duel", "--games", 3, "--bots", "random, random", "--jobs", 1, "--json")
    found = json.loads(ran.out)
    assert (ran.code, ran.err) == (0, "")
    assert found["games"] == 3 == found["wins"]["british"] + found["wins"]["german"] + found["draws"]
    assert found["decisions"] > 0 < found["seconds"]
    assert fogline.simulate("duel", 3, **QUICK | {"seed": found["seed"]}).decisions == found["decisions"]


def test_the_command_finds_a_bot_in_the_working_folder(run, tmp_path):
    (tmp_path / "homemade.py").write_text("from tests.lab.samples import Dicey as make\n")
    ran = run("simulate", "duel", "--games", 1, "--bots", "homemade:make,random")
    assert "homemade:make (british) against random (german)" in ran.out


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--games 0", "games must be a whole number from 1"),
        ("--jobs 0", "jobs must be a whole number from 1"),
        ("--bots random", "Name two bots"),
        ("--bots random,scriptd", "Did you mean 'scripted'?"),
        ("--bots random,nowhere:bot", "Cannot load the bot 'nowhere:bot'"),
        ("--compare nihgts=2", "Did you mean 'nights'?"),
        ("--compare nights=2 --compare return-match", "or with one scenario"),
        ("--compare lost.toml", "Cannot read lost.toml"),
        ("--report nowhere/report.html", "Cannot write nowhere/report.html"),
        ("--report kept.csv", "cannot both be"),
        ("--records kept.csv", "Cannot write kept.csv"),
        ("--jobs 2 --scheduler unused", "either jobs or a scheduler"),
    ],
)
def test_bad_arguments_are_refused_before_anything_is_played_or_lost(run, tmp_path, arguments, complaint):
    (tmp_path / "kept.csv").write_text("yesterday's study")
    ran = run("simulate", "duel", "--csv", "kept.csv", *arguments.split())
    assert (ran.code, ran.out) == (2, "")
    assert complaint in ran.err
    assert (tmp_path / "kept.csv").read_text() == "yesterday's study"


def test_a_comparison_is_the_same_seeds_on_other_options():
    results = fogline.simulate("bulge", 8, compare={"Victory_Target": "1"}, **QUICK)
    compared = results.comparison
    assert replace(results, comparison=None) == fogline.simulate("bulge", 8, **QUICK)
    assert compared.results == fogline.simulate("bulge", 8, options={"victory-target": 1}, **QUICK)
    assert compared.difference.value == (compared.results.wins["axis"] - results.wins["axis"]) / 8
    assert compared.change == "victory-target=1"


def test_a_scenario_that_hands_one_side_the_game_is_a_real_difference(run, tmp_path):
    for side in ("allies", "axis"):
        text = re.sub(r"(?m)^bonus = .*", f"bonus = {{ {side} = 99 }}", edited("flames", scenario="dogfight"))
        (tmp_path / f"{side}.toml").write_text(re.sub(r"(?m)^rounds = .*", "rounds = 1", text))
    study = ("simulate", "flames", "--games", 8, "--bots", "random,random", "--jobs", 1)
    ran = run(*study, "--scenario", "axis.toml", "--compare", "allies.toml")
    assert "With allies.toml, allies scores +100.0 percentage points" in ran.out
    assert "The result changed in 8 of 8 pairs. The difference is real." in ran.out


def test_comparing_with_what_is_already_played_says_so():
    compared = fogline.simulate("duel", 2, compare={"nights": 1}, **QUICK).comparison
    assert (compared.real, compared.changed, compared.difference.value) == (False, 0, 0)
    assert "being played already" in compared.verdict


def test_an_interrupted_study_keeps_the_games_that_had_finished(tmp_path):
    finished = count(1)

    def stop_after_two():
        if next(finished) == 2:
            raise KeyboardInterrupt

    with pytest.raises(fogline.Interrupted) as stop:
        fogline.simulate("duel", 10**9, progress=stop_after_two, csv=tmp_path / "games.csv", **QUICK)
    assert stop.value.results == replace(fogline.simulate("duel", 2, **QUICK), interrupted=True)
    assert len(rows_of(tmp_path / "games.csv")) == 2


@pytest.mark.slow
def test_memory_does_not_grow_with_the_games(tmp_path):
    (tmp_path / "short.toml").write_text(
        re.sub(r"(?m)^rounds = .*", "rounds = 1", edited("flames", scenario="dogfight"))
    )
    held, finished = [], count(1)

    def weigh():
        if next(finished) % 300 == 0:
            gc.collect()
            held.append(tracemalloc.get_traced_memory()[0])

    tracemalloc.start()
    try:
        files = {"scenario": tmp_path / "short.toml", "csv": tmp_path / "games.csv"}
        fogline.simulate("flames", 900, progress=weigh, **files, **QUICK | {"jobs": 2})
    finally:
        tracemalloc.stop()
    assert held[2] - held[0] < 600 * 200  # one game's ending, if kept, would take over 300 bytes


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("-2+3", "'-2+3"),
        ("a;=1+1", "a;'=1+1"),
        ("a\n+1", "a\n'+1"),
        ("Liège - Namur", "Liège - Namur"),
        (-3, -3),
    ],
)
def test_no_text_in_the_csv_can_become_a_formula(text, written):
    assert inert(text) == written


def test_a_scenarios_text_stays_text_in_the_csv_and_the_report(tmp_path):
    changes = ('name = "first-night"', 'name = "=1+1"'), ('"First Night"', '"<script>$x$ 夜"')
    (tmp_path / "mine.toml").write_text(edited("duel", *changes), encoding="utf-8")
    files = {"scenario": tmp_path / "mine.toml", "csv": tmp_path / "csv", "report": tmp_path / "html"}
    fogline.simulate("duel", 1, compare={"squadron-value": 3}, **files, **QUICK)
    assert [(row["scenario"], row["change"]) for row in rows_of(files["csv"])] == [
        ("'=1+1", ""),
        ("'=1+1", "squadron-value=3"),
    ]
    page = files["report"].read_text(encoding="utf-8")
    assert "&lt;script&gt;$x$ 夜" in page and "<script" not in page
    assert all(address.startswith("data:") for address in re.findall(r'(?:src|href)="([^"]*)"', page))
    pictures = [ElementTree.fromstring(base64.b64decode(svg)) for svg in re.findall(r'base64,([^"]*)', page)]
    assert len(pictures) == 5  # wins, lead, length, and two heat maps


@pytest.mark.parametrize("game", GAMES)
def test_every_games_scene_shows_the_heat_map_its_pieces(game):
    match, bot = fogline.new(game, seed=1), fogline.bot("random", seed=1)
    state = match.state.clone()
    while state.heading() == match.state.heading():
        state.apply(bot.pick(GAMES[game], state.seen_by(state.to_act)), match.dice)
    scene = GAMES[game].draw(state, None)
    assert len(set(cells_with_pieces(scene, scene))) >= 4


def test_the_heat_map_follows_groups_and_rows_and_skips_tags():
    ground = Scene((-10, 0, CELLS_ACROSS, 100), "", "", bands=(50, 100))
    turned = at((20, 0), piece("turned", (5.25, -0.25)), turn=90, scale=2)  # comes to (20.5, 10.5)
    board = join(turned, piece("low", (0.5, 61)), piece("low-tag", (0, 70)), piece("outside", (-11, 0)))
    scene = Scene(ground.box, "", "", board=board, bands=(20, 100))
    assert list(cells_with_pieces(scene, ground)) == [(30, 26), (10, 75)]
