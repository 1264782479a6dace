"""The commands among other programs: their files, their pipes, and other systems' habits."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import fogline
from fogline.base.files import write_atomically
from tests.lab.samples import exported
from tests.served import ROOT


@pytest.mark.parametrize(
    "line",
    [
        "review game.json --report game.json",
        "review game.json --report link.html",
        "simulate flames --games 1 --scenario mine.svg --csv ./mine.svg",
        "simulate flames --games 1 --compare mine.svg --report mine.svg",
        "simulate flames --games 1 --bots own_bot:Own,random --csv own_bot.py",
        "scenario check mine.svg --picture mine.svg",
        "play flames --scenario mine.svg",
    ],
)
def test_no_command_writes_over_its_own_input(run, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    match = fogline.new("flames")
    match.resign("axis")
    match.save("game.json")
    Path("link.html").symlink_to("game.json")
    Path("mine.svg").write_text(exported("flames"), encoding="utf-8")
    Path("own_bot.py").write_text("class Own:\n    def choose(self, view):\n        return view.moves[0]\n")
    before = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    ran = run(line, typed="picture mine.svg\nquit\n")
    sys.modules.pop("own_bot", None)
    assert "one of the inputs" in ran.out + ran.err
    assert {path: path.read_bytes() for path in before} == before


def test_a_batch_says_on_standard_error_that_lines_failed(run):
    ran = run("odds steel rally --batch -", typed='{"units": 1}\n\n{"units": -1}\nnonsense\n')
    assert (ran.code, ran.out.count("\n")) == (0, 3)
    assert ran.err.startswith("fogline: 2 of 3 lines failed. Line 3: ")
    assert run("odds steel rally --batch -", typed='{"units": 1}').err == ""


def command(*words, typed=b"", **variables):
    return subprocess.run(
        [sys.executable, "-m", "fogline", *words],
        input=typed,
        capture_output=True,
        env=os.environ | variables,
        cwd=ROOT,
        timeout=120,
    )


@pytest.mark.slow
@pytest.mark.parametrize("page", ["cp1252", "cp437"])
@pytest.mark.parametrize(
    "line", ["rules duel", "rules flames", "play continent", "odds steel rally", "rules ✱"]
)
def test_output_survives_a_windows_code_page(page, line):
    ran = command(*line.split(), typed=b"phase\nquit\n", PYTHONIOENCODING=page)
    assert b"Traceback" not in ran.stderr
    assert ran.returncode == 2 * (line == "rules ✱")


@pytest.mark.slow
def test_passing_the_screen_erases_the_scrollback_too():
    ran = command(
        "play", "duel", "--as", "both", typed=b"phase\nphase\n\nquit\n", FORCE_COLOR="1", TERM="xterm"
    )
    assert ran.stdout.count(b"\x1b[2J") == ran.stdout.count(b"\x1b[3J") > 0


@pytest.mark.slow
def test_a_study_ends_where_the_system_has_no_pgrep():
    """loky stops its workers with psutil, or else with that program."""
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert any(each.startswith("psutil") for each in needed)
    ran = command("simulate", "bulge", "--games", "4", "--jobs", "2", PATH="")
    assert (ran.returncode, ran.stderr) == (0, b"")


def test_saving_outlasts_a_program_that_holds_the_file_for_a_moment(tmp_path, monkeypatch):
    refusals, rename = [PermissionError(13, "Access is denied")] * 2, Path.replace

    def held(draft, target):
        if refusals:
            raise refusals.pop()
        return rename(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    write_atomically(tmp_path / "game.json", b"whole")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"whole"]


@pytest.mark.parametrize("line", ["odds", "replay", "scenario check", "review"])
def test_a_missing_argument_is_named(run, line):
    ran = run(line)
    assert (ran.code, "Missing argument" in ran.err) == (2, True)


@pytest.mark.slow
def test_a_study_writes_its_report(run, tmp_path):
    assert run("simulate bulge --games 2 --jobs 1 --report", tmp_path / "study.html").code == 0
    assert "image/svg+xml" in (tmp_path / "study.html").read_text(encoding="utf-8")
