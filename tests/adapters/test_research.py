"""What docs/research.md shows must run, and what it lists must be so."""

import os
import re
import subprocess
import sys
from itertools import groupby
from pathlib import Path

import pytest

from fogline.adapters.learning import Encoding
from tests.adapters.common import GAMES

ROOT = Path(__file__).parent.parent.parent
PAGE, EXAMPLES = ROOT / "docs/research.md", ROOT / "examples"
LAYOUTS = re.compile(r"(?<=<!-- layouts -->\n).*(?=<!-- end -->)", re.S)


def python(*arguments):
    inherited = [
        str(Path(path).resolve()) for path in os.environ.get("PYTHONPATH", "").split(os.pathsep) if path
    ]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(inherited)}
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=EXAMPLES,
        env=environment,
        capture_output=True,
        text=True,
        timeout=300,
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


@pytest.mark.slow
def test_cfr_solves_the_tiny_duel():
    found = [float(each) for each in re.findall(r"exploitability ([\d.]+)", python("cfr.py"))]
    assert found[0] > 0.1
    assert found[-1] < 0.01
