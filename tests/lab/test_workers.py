"""Real processes, and a real Dask scheduler with two workers on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import pytest

import fogline
from fogline.lab import workers
from tests.lab.samples import GAMES, RANDOM, Dicey, Fatal
from tests.served import ROOT, wait_for

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends signals")


@contextmanager
def dask_cluster(folder):
    """Each worker is a process with two threads, and nothing restarts one that dies."""
    card, processes = folder / "scheduler.json", []

    def start(program, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.{program}", "--host", "127.0.0.1", *arguments]
        quiet = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", str(card)]
        processes.append(subprocess.Popen([*command, *quiet], cwd=ROOT, stderr=subprocess.DEVNULL))

    try:
        start("dask_scheduler", "--port", "0")
        for _ in range(2):
            start("dask_worker", "--no-nanny", "--nthreads", "2", "--local-directory", str(folder))
        wait_for(lambda: card.exists() and card.read_text().rstrip().endswith("}"))
        address = json.loads(card.read_text())["address"]
        with pytest.importorskip("distributed").Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    with dask_cluster(tmp_path_factory.mktemp("dask")) as (address, _):
        yield address


def fatal_bots(folder, deaths):
    (folder / "fuses").mkdir()
    for number in range(deaths):
        (folder / "fuses" / str(number)).touch()
    return partial(Fatal, fuses=folder / "fuses"), "random"


def undisturbed(like):
    results = fogline.simulate("duel", like.games, bots=(Dicey, "random"), seed=like.seed, jobs=1)
    return replace(results, bots=like.bots)


def test_two_jobs_give_the_results_of_one():
    study = partial(fogline.simulate, "duel", 12, bots=RANDOM, seed=3)
    assert study(jobs=2) == study(jobs=1)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_one_job_two_jobs_and_dask_give_the_same_study(game, scheduler, tmp_path):
    switch = next(
        option for option in GAMES[game].settings if option.default is False and option.name != "swap-sides"
    )
    study = partial(
        fogline.simulate,
        game,
        3,
        bots=("scripted", "random"),
        seed=5,
        compare={switch.name: not switch.default},
    )
    found = []
    for number, crew in enumerate(({"jobs": 1}, {"jobs": 2}, {"scheduler": scheduler})):
        folder = tmp_path / str(number)
        results = study(records=folder, csv=folder / "games.csv", **crew)
        found.append((results, {path.name: path.read_bytes() for path in folder.iterdir()}))
    assert len(found[0][1]) == 7
    assert found[0] == found[1] == found[2]


@posix_only
@pytest.mark.slow
def test_a_study_on_dask_survives_the_loss_of_a_worker(tmp_path):
    with dask_cluster(tmp_path) as (address, processes):
        results = fogline.simulate("duel", 12, bots=fatal_bots(tmp_path, 1), seed=3, scheduler=address)
        assert [process.poll() for process in processes].count(-signal.SIGKILL) == 1
    assert results == undisturbed(results)


@posix_only
@pytest.mark.slow
def test_a_study_survives_the_loss_of_a_process(tmp_path):
    results = fogline.simulate("duel", 12, bots=fatal_bots(tmp_path, 1), seed=3, jobs=2)
    assert not any((tmp_path / "fuses").iterdir())
    assert results == undisturbed(results)


@posix_only
@pytest.mark.slow
def test_a_bot_that_kills_every_process_ends_the_study(tmp_path):
    with pytest.raises(fogline.FoglineError, match="A worker died 3 times near game 1"):
        fogline.simulate("duel", 12, bots=fatal_bots(tmp_path, 50), jobs=2)


@pytest.mark.slow
def test_the_loss_of_the_scheduler_is_an_error(tmp_path):
    with dask_cluster(tmp_path) as (address, processes), pytest.raises(fogline.FoglineError, match="go on"):
        fogline.simulate("duel", 10**6, bots=RANDOM, scheduler=address, progress=processes[0].kill)


@pytest.mark.slow
def test_a_scheduler_that_does_not_answer_is_named(run, monkeypatch):
    monkeypatch.setattr(workers, "SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        ran = run("simulate", "duel", "--scheduler", address)
    assert ran.code == 2 and f"Cannot reach a Dask scheduler at '{address}'" in ran.err


def test_a_scheduler_without_dask_names_the_extra(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "extra `cluster`" in run("simulate", "duel", "--scheduler", "unused").err


SCRIPT = """
import sys
import fogline

class First:
    def choose(self, view):
        return view.moves[0]

print("started")
one, two = (fogline.simulate("bulge", 2, bots=(First, "__main__:First"), seed=1, jobs=n) for n in (1, 2))
print(one == two, two.games, {"matplotlib", "distributed"} & set(sys.modules))
"""


@pytest.mark.parametrize("way", ["file", pytest.param("typed", marks=pytest.mark.slow)])
def test_a_script_needs_no_main_guard_even_with_its_own_bot(way, tmp_path):
    """Typed in, as in a notebook, the main module has no file."""
    (tmp_path / "study.py").write_text(SCRIPT)
    command = [sys.executable, "study.py" if way == "file" else "-"]
    ran = subprocess.run(command, input=SCRIPT, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert (ran.stdout, ran.stderr) == ("started\nTrue 2 set()\n", "")


def endless_study(folder):
    study = ["simulate", "duel", "--games", "1000000", "--bots", "random,random", "--jobs", "2", "--json"]
    files = ["--csv", "games.csv", "--records", "kept", "--report", "report.html"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-m", "fogline", *study, *files]
    default_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    process = subprocess.Popen(
        command, cwd=folder, start_new_session=True, preexec_fn=default_ctrl_c, **pipes
    )
    wait_for(lambda: len(list(folder.glob("kept/*.json"))) >= 2)
    return process


@posix_only
@pytest.mark.slow
def test_ctrl_c_reports_what_has_finished(tmp_path):
    process = endless_study(tmp_path)
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=120)
    found = json.loads(out)
    assert (process.returncode, err, found["interrupted"]) == (130, "", True)
    assert found["games"] == len((tmp_path / "games.csv").read_text().splitlines()) - 1
    assert found["games"] == len(list((tmp_path / "kept").iterdir()))
    assert f"Stopped early, after {found['games']} games" in (tmp_path / "report.html").read_text()


@posix_only
@pytest.mark.slow
def test_the_workers_end_with_a_killed_study(tmp_path):
    process = endless_study(tmp_path)
    process.kill()
    assert process.communicate(timeout=60)[0] == ""  # the pipes close once no worker holds them
