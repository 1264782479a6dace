"""Follows docs/new-game.md, stage by stage."""

import dataclasses
import inspect
import re

import pytest

from fogline import kit, testing
from tests.kit.outside import ROOT, install, python, replace_once
from tests.served import Server

GUIDE = (ROOT / "docs/new-game.md").read_text("utf-8")
LESSON, REFERENCE = GUIDE.split("\n## Reference\n")
STAGES = LESSON.split("\n## ")[1:]
BLOCK = re.compile(r"(?:^`(\S+)`:\n\n)?^```(\w+)\n(.*?)^```", re.M | re.S)
COMMAND = """
sys.stdin = io.TextIOWrapper(io.BytesIO(b"1\\n" * 20))  # a player who always takes the first move
try:
    fogline.cli.main({words})
except SystemExit as ending:
    assert ending.code == 0
"""
WHOLE_GAMES = """
for seed, bots in enumerate([("random", "scripted"), ("scripted", "random"), ("search:5", "search:5")]):
    play_checked(fogline.new("convoy", seed=seed), bots, seed, Path(), costly_checks=150)
"""
IMPORTS = """
import io, sys, fogline.cli
from pathlib import Path
from fogline.testing.checks import play_checked
"""
EVERYWHERE_ELSE = """
import gymnasium, pettingzoo.test, pyspiel, fogline.gymnasium, fogline.openspiel, fogline.pettingzoo
from gymnasium.utils.env_checker import check_env

pyspiel.random_sim_test(pyspiel.load_game("fogline_convoy"), 5, True, False)
pettingzoo.test.api_test(fogline.pettingzoo.env("convoy"))
check_env(gymnasium.make("fogline/convoy-v0").unwrapped, skip_render_check=True)
"""
REPORTS = [
    "simulate convoy --games 2 --jobs 1 --records games --report study.html",
    "review games/convoy-000001.json --seconds 1 --report review.html",
    "replay games/convoy-000001.json --verify",
    "scenario export convoy crossing --output mine.toml",
    "scenario check mine.toml --picture mine.svg",
    "bench convoy --seconds 0.01",
    "odds convoy",
    "rules convoy",
]


def apply_diff(path, diff):
    for hunk in diff.split("@@\n"):
        before, after = (
            "".join(f"{line[1:]}\n" for line in hunk.splitlines() if not line.startswith(sign))
            for sign in "+-"
        )
        replace_once(path, before, after)


def build(folder, stages):
    """Writes the files of that many stages."""
    for name, language, text in BLOCK.findall("\n".join(STAGES[:stages])):
        if language == "diff":
            apply_diff(folder / name, text)
        elif name:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8")
    return folder


def commands(lines):
    return "".join(COMMAND.format(words=line.split()) for line in lines)


@pytest.mark.parametrize(
    "stage", range(1, len(STAGES))
)  # the last adds only tests, which test_convoy.py runs
@pytest.mark.slow
def test_the_game_plays_after_each_stage_and_the_stages_examples_run(stage, tmp_path):
    text = STAGES[stage - 1]
    snippets = [code for name, language, code in BLOCK.findall(text) if language == "python" and not name]
    shown = commands(re.findall(r"^fogline (.*)", text, re.M))
    said = python(build(tmp_path, stage), "-c", "".join([IMPORTS, WHOLE_GAMES, shown, *snippets]))
    assert ("The ship never arrived." in said) == ("fogline play" in text)


@pytest.mark.compiled
@pytest.mark.parametrize("stages", [1, pytest.param(len(STAGES), marks=pytest.mark.slow)])
def test_the_adapters_and_the_reports_need_only_the_rules(stages, tmp_path):
    said = python(build(tmp_path, stages), "-c", IMPORTS + commands(REPORTS) + EVERYWHERE_ELSE)
    assert "Passed API test" in said
    assert "The Crossing" in (tmp_path / "review.html").read_text("utf-8")
    assert "<svg" in (tmp_path / "mine.svg").read_text("utf-8")


def test_rules_alone_are_played_on_the_server_from_a_list_of_moves(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", install(build(tmp_path / "game", 1)))
    with Server(tmp_path / "data") as server:
        assert server.http.get("/api/games/convoy").json()["procedures"] == []
        ship = server.new("convoy", {"ship": "human", "submarine": "scripted"}, seed=1)["ship"]
        while not (view := ship.await_turn())["over"]:
            buttons = ship.get("/scene").json()["scene"]["buttons"]
            assert [button["moves"] for button in buttons] == [[move["code"]] for move in view["moves"]]
            ship.play(*buttons[0]["moves"])
        assert view["winner"] == "submarine"
        assert ship.get("/scene").json()["scene"]["buttons"] == []
    assert "Traceback" not in server.said()


def test_the_guide_ends_with_the_example(tmp_path):
    def files(folder):
        paths = [path for path in folder.rglob("*") if path.suffix in (".py", ".md", ".toml")]
        ours = [path for path in paths if not path.relative_to(folder).parts[0].startswith((".", "build"))]
        return {path.relative_to(folder): path.read_text("utf-8") for path in ours}

    assert files(build(tmp_path, len(STAGES))) == files(ROOT / "examples/convoy")


def test_the_reference_explains_every_name_and_every_hook():
    hooks = [
        name
        for kind in (kit.State, kit.Ask)
        for name, member in vars(kind).items()
        if inspect.isroutine(member) and not name.startswith("_") and name != "acting_place"
    ]
    names = [*kit.__all__, *testing.__all__, *hooks, *(field.name for field in dataclasses.fields(kit.Game))]
    assert [name for name in names if not re.search(rf"`{name}\b", REFERENCE)] == []


def test_the_kit_exports_all_that_it_imports():
    assert sorted(name for name in vars(kit) if not name.startswith("_")) == sorted(kit.__all__)
