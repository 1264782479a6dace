"""What docs/research.md shows must run, and what it lists must be so."""

import os
import re
import subprocess
import sys
import tomllib
from itertools import groupby
from pathlib import Path

import pytest

from fogline.adapters.learning import Encoding
from tests.adapters.common import GAMES

ROOT = Path(__file__).parent.parent.parent
PAGE, EXAMPLES = ROOT / "docs/research.md", ROOT / "examples"
LAYOUTS = re.compile(r"(?<=<!-- layouts -->\n).*(?=<!-- end -->)", re.S)
PLAY_CONVOY = """
import pyspiel, pettingzoo.test, fogline, fogline.openspiel, fogline.pettingzoo
from pathlib import Path
from fogline.testing.checks import play_checked

for seed in range(6):
    play_checked(fogline.new("convoy", seed=seed), ["scripted", "search:10"], seed, Path(), costly_checks=150)
pyspiel.random_sim_test(pyspiel.load_game("fogline_convoy"), 10, True, False)
pettingzoo.test.api_test(fogline.pettingzoo.env("convoy"))
print(sorted(map(str, fogline.odds("convoy", "torpedo").values())))
"""


def python(*arguments, folder=EXAMPLES, paths=()):
    inherited = [
        str(Path(path).resolve()) for path in os.environ.get("PYTHONPATH", "").split(os.pathsep) if path
    ]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([*inherited, *map(str, paths)])}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def layout_row(game):
    """Neighbouring blocks of one size share an entry."""
    encoding, entries = Encoding(game), []
    for size, blocks in groupby(encoding.layout.items(), lambda block: block[1].stop - block[1].start):
        names = [f"`{name}`" for name, _ in blocks]
        entries.append(f"{', '.join(names)} ({size}{' each' if len(names) > 1 else ''})")
    name = f"`{game}` {encoding.terms.scenario.name}"
    return f"| {name} | {encoding.action_count} | {encoding.size} | {'; '.join(entries)} |\n"


def test_the_layouts_are_todays(request):
    heading = "| default scenario | actions | numbers | blocks, with sizes |\n| --- | ---: | ---: | --- |\n"
    table = heading + "".join(map(layout_row, GAMES))
    if request.config.getoption("--update-playthroughs"):
        PAGE.write_text(LAYOUTS.sub(lambda _: table, PAGE.read_text("utf-8")), "utf-8")
    assert LAYOUTS.search(PAGE.read_text("utf-8"))[0] == table, (
        "if the change is meant, use --update-playthroughs"
    )


def test_the_snippets_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for snippet in re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.S):
        exec(snippet, {})
        assert capsys.readouterr().out


def test_the_tournament_ranks_a_bot_of_ones_own():
    table = python("tournament.py", "flames", "1", "one_ply:OnePly", "scripted", "random").splitlines()
    assert {row.split()[0] for row in table} == {"one_ply:OnePly", "scripted", "random"}
    assert all(row.endswith("of 4 games") for row in table)


def test_training_takes_its_first_steps():
    before, after = python("train.py", "--games", "3", "--trials", "2").splitlines()
    assert before.startswith("untrained: ")
    assert re.fullmatch(r"after \d+ s of training: [\d.]+% . [\d.]+% over 2 games", after)


@pytest.mark.compiled
def test_an_uncompiled_game_from_another_package_works_everywhere(tmp_path):
    project = tomllib.loads((EXAMPLES / "convoy/pyproject.toml").read_text("utf-8"))["project"]
    (installed := tmp_path / "convoy-1.0.dist-info").mkdir()
    (installed / "METADATA").write_text("Name: convoy\nVersion: 1.0\n")
    target = project["entry-points"]["fogline.games"]["convoy"]
    (installed / "entry_points.txt").write_text(f"[fogline.games]\nconvoy = {target}\n")
    said = python("-c", PLAY_CONVOY, folder=tmp_path, paths=[tmp_path, EXAMPLES / "convoy", ROOT])
    assert said.endswith("['1/3', '2/3']\n")
