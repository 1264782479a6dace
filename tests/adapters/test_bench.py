import json
import sys
from itertools import count

import pytest

from fogline.cli import main, speed
from fogline.engine.registry import find_game
from tests.adapters.test_research import python
from tests.served import ROOT


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["bench", *arguments])
    return stop.value.code, capsys.readouterr()


def test_workloads_take_turns_and_get_equal_time(monkeypatch):
    order, ticks = [], count()
    monkeypatch.setattr(speed.time, "process_time", lambda: next(ticks))
    paces = speed.race({"a": lambda: order.append("a") or 3, "b": lambda: order.append("b") or 7}, seconds=10)
    assert "".join(order) == "aabb" * 5
    assert [(pace.rate, pace.runs_a_second) for pace in paces.values()] == [(3, 1), (7, 1)]


@pytest.mark.slow
def test_it_measures_every_scenario_and_procedure(capsys):
    code, said = run(capsys, "flames", "--seconds", "0.001", "--json")
    report, game = json.loads(said.out), find_game("flames")
    assert code == 0
    assert report["compiled"] == (not sys.modules["fogline.engine.state"].__file__.endswith(".py"))
    assert tuple(row["scenario"] for row in report["scenarios"]) == game.scenarios
    assert all(row["decisions_a_second"] > row["games_a_second"] > 0 for row in report["scenarios"])
    assert all(row["rollouts_a_second"] > 0 for row in report["scenarios"])
    assert [row["procedure"] for row in report["odds"]] == [each.procedure.name for each in game.calculations]


@pytest.mark.parametrize("arguments", [["--seconds", "0"], ["--seconds", "nan"], ["chess"]])
def test_bad_input_is_refused(arguments, capsys):
    code, said = run(capsys, *arguments)
    assert code == 2
    assert arguments[-1] in said.err


@pytest.mark.slow
def test_the_race_against_peers_prints_its_tables():
    tables = python(ROOT / "benchmarks/peers.py", "--seconds", "0.001")
    assert all(
        f"| {row}" in tables for row in ("catanatron", "python-chess", "`steel` owl-eyes", "the sum of")
    )
