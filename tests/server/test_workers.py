"""Nothing that a worker does or suffers outlasts its one job."""

import asyncio
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest

from fogline.server.pools import JobFailed, Overdue, WorkerLost
from fogline.server.turns import Ailment
from fogline.server.workers import ProcessPool
from tests.duel_lines import SHORT_RAID
from tests.served import Server, awaited, wait_for
from tests.server import bots

pytestmark = pytest.mark.slow


def hosting(*names):
    return [f"--bot={name}=tests.server.bots:{name}" for name in names]


def workers_of(server):
    return [
        each for each in psutil.Process(server.process.pid).children() if "spawn_main" in str(each.cmdline())
    ]


def told(seat):
    return [line["text"] for line in seat.get("/company").json()["chat"]]


def bot_of(seat):
    return next(player["bot"] for player in seat.get("/company").json()["players"] if player["bot"])


def misbehave(name):
    return getattr(bots, name)().choose(None)


@pytest.mark.parametrize(
    ("name", "failure"),
    [("leaver", JobFailed), ("awkward", JobFailed), ("crasher", WorkerLost), ("staller", Overdue)],
)
def test_a_job_fails_alone(name, failure):
    async def trial(pool):
        await asyncio.gather(pool.run(time.sleep, 0.2), pool.run(time.sleep, 0.2))
        failed, beside = await asyncio.gather(
            pool.run(misbehave, name), pool.run(time.sleep, 0.5), return_exceptions=True
        )
        assert (type(failed), beside, await pool.run(abs, -3)) == (failure, None, 3)

    with closing(ProcessPool(2, deadline=3)) as pool:
        awaited(trial(pool))


def test_dead_idle_workers_change_no_answer_and_no_move(tmp_path):
    def night():
        british = server.new("duel", {"british": "human", "german": "scripted"}, seed=4)["british"]
        british.await_turn()
        british.helped()
        odds = server.http.post("/api/games/steel/odds/rally", json={"inputs": {"units": 2}})
        return british.await_turn()["log"], odds.raise_for_status().json(), told(british)

    with Server(tmp_path / "data") as server:
        before = night()
        for worker in (workers := workers_of(server)):
            worker.kill()
        assert len(workers) >= 2
        assert night() == before


def test_a_bot_that_always_fails_stops_neither_the_server_nor_its_match(tmp_path):
    failing = ["leaver", "awkward", "raiser", "cheat", "crasher", "staller"]
    with Server(tmp_path / "data", *hosting(*failing, "first_mover"), BOT_DEADLINE_SECONDS=6) as server:
        seats = {
            bot: server.new("duel", {"british": "human", "german": bot})["british"]
            for bot in [*failing, "first_mover", "random"]
        }
        for bot, british in seats.items():
            british.await_turn()
            assert (any("failed" in line for line in told(british)), bot_of(british)) == (bot in failing, bot)
            assert "no weights file" not in str(told(british))
    assert "no weights file" in server.said()
    assert "Traceback" not in server.said()


@pytest.mark.parametrize(("failures", "lines"), [(1, 0), (2, 1)])
def test_a_bot_is_asked_twice_and_then_loses_one_decision(tmp_path, monkeypatch, failures, lines):
    monkeypatch.setenv("FUSES", str(fuses := tmp_path / "fuses"))
    fuses.mkdir()
    for number in range(failures):
        (fuses / str(number)).touch()
    with Server(tmp_path / "data", *hosting("fused")) as server:
        british = server.new("duel", {"british": "human", "german": "fused"})["british"]
        british.await_turn()
        assert (
            told(british)
            == ["The bot fused failed or ran out of time, so Easy made one decision for it."][:lines]
        )
        assert bot_of(british) == "fused"


def test_a_bot_that_keeps_failing_is_asked_ever_more_seldom():
    ailment = Ailment()
    assert [ailment.note_failure() or ailment.rest for _ in range(8)] == [0, 1, 3, 7, 15, 31, 63, 63]


def test_hung_bots_hold_up_no_other_match(tmp_path):
    with Server(tmp_path / "data", *hosting("staller", "first_mover"), BOT_DEADLINE_SECONDS=600) as server:
        hung = [server.new("flames", {"allies": "staller", "axis": "human"})["axis"] for _ in range(3)]
        for bot in ("search:0.05s", "search:5", "first_mover", "scripted"):
            axis = server.new("flames", {"allies": bot, "axis": "human"})["axis"]
            assert axis.await_turn()["yours"]
        assert axis.get("/suggestion").is_success
        assert not any(seat.view()["yours"] for seat in hung)


def thinking(server, bot):
    """A match in which the German is well into a search."""
    british = server.new("duel", {"british": "human", "german": bot})["british"]
    british.await_turn()
    british.play(*SHORT_RAID)
    return british


def test_a_service_restart_demotes_no_bot(tmp_path):
    with Server(tmp_path / "data") as server:
        british = thinking(server, "search:1s/turn")
        for process in [*workers_of(server), server.process]:
            process.terminate()
        server.process.wait()
        assert "Traceback" not in server.said()
        server.start()
        british.await_turn()
        assert (bot_of(british), told(british)) == ("search:1s/turn", [])


def test_a_closed_lid_costs_a_bot_nothing_and_the_player_hears_of_the_delay(tmp_path):
    with Server(tmp_path / "data", THOUGHT_DEADLINE_SECONDS=4) as server:
        british = thinking(server, "search:0.5s/turn")
        for process in (family := [*workers_of(server), psutil.Process(server.process.pid)]):
            process.suspend()
        time.sleep(5)
        family[-1].resume()
        wait_for(lambda: british.get("/company").json()["is_delayed"])
        for process in family:
            process.resume()
        british.await_turn()
        wait_for(lambda: not british.get("/company").json()["is_delayed"])
        assert told(british) == []


def test_two_readers_share_one_review_and_odds_do_not_wait_for_it(tmp_path):
    with Server(tmp_path / "data", REVIEW_SECONDS=2) as server, ThreadPoolExecutor() as readers:
        seats = server.new("flames", {"allies": "human", "axis": "human"}, seed=1)
        seats["axis"].post("/resign")
        reviews = [readers.submit(seat.get, "/review") for seat in seats.values()]
        assert [each.result().json()["review"]["reader"] for each in reviews] == [*seats]
        (reviewer,) = workers_of(server)
        reviewer.suspend()
        assert server.http.post("/api/games/steel/odds/rally", json={}).is_success
        assert seats["axis"].spectator().get("/review").is_success


def test_a_quick_second_ctrl_c_leaves_no_traceback_and_no_worker(tmp_path):
    with Server(tmp_path / "data") as server:
        british = server.new("duel", {"british": "human", "german": "scripted"})["british"]
        british.await_turn()
        workers = workers_of(server)
        with suppress(Exception), british.stream():
            for _ in range(2):
                os.kill(server.process.pid, signal.SIGINT)
                time.sleep(0.02)
        server.process.wait(30)
    assert "Traceback" not in server.said()
    assert workers
    assert not any(worker.is_running() for worker in workers)
