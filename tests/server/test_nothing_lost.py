import resource
import sqlite3
import sys
from contextlib import closing, suppress
from itertools import cycle
from threading import Timer

import httpx
import psutil
import pytest

import fogline
from fogline.server.storage import schema
from fogline.server.storage.restoring import restore
from fogline.server.storage.store import Store
from tests.duel_lines import BASES, SHORT_RAID
from tests.served import Server, wait_for

HUMANS = {"british": "human", "german": "human"}


def test_after_kill_9_every_acknowledged_move_is_there(tmp_path):
    with Server(tmp_path / "data") as server:
        seats = server.new("duel", HUMANS, options={"nights": 10})
        acknowledged, turn = [], cycle(seats.values())
        for delay in (0.13, 0.31):
            Timer(delay, server.kill).start()
            with suppress(httpx.TransportError):
                while True:
                    seat = next(turn)
                    while moves := seat.view()["moves"]:
                        seat.play(moves[-1]["code"])
                        acknowledged.append(moves[-1]["code"])
            server.process.wait()
            with closing(Store(server.data / "fogline.db")) as store:
                stored = [played.move for played in restore(store.rows_of(seat.match)).match.history.steps]
            assert stored[: len(acknowledged)] == acknowledged
            assert len(stored) <= len(acknowledged) + 1
            acknowledged = stored
            server.start()
        assert acknowledged


def test_after_kill_9_in_a_bots_turn_the_bot_goes_on_and_no_worker_is_left(tmp_path):
    with Server(tmp_path / "data") as server:
        british = server.new("duel", {"british": "human", "german": "scripted"})["british"]
        british.await_turn()
        view = british.play(*SHORT_RAID)
        workers = psutil.Process(server.process.pid).children()
        server.kill()
        assert workers
        wait_for(lambda: not any(map(is_alive, workers)))
        server.start()
        assert british.await_turn()["log"][: len(view["log"])] == view["log"]


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_full_disk_refuses_the_move_and_harms_nothing(tmp_path):
    with Server(tmp_path / "data") as server:
        german = server.new("duel", HUMANS)["german"]
        before = german.play(*BASES[:-1])
        roomy = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        full = (server.data / "fogline.db-wal").stat().st_size
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, roomy[1]))
        refused = german.post("/moves", move="done", step=before["step"])
        assert (refused.status_code, "disk" in refused.json()["error"]) == (507, True)
        assert german.view() == before
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, roomy)
        after = german.play("done")
        server.kill()
        server.start()
        assert german.view() == after


def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path):
    path = tmp_path / "fogline.db"
    with closing(schema.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    with closing(sqlite3.connect(foreign := tmp_path / "other.db")) as database:
        database.execute("CREATE TABLE recipes (name)")
    (garbage := tmp_path / "garbage.db").write_text("no database" * 100)
    for file, cause in [(path, "newer fogline"), (foreign, "other program"), (garbage, "not a database")]:
        before = file.read_bytes()
        with pytest.raises(fogline.FoglineError, match=cause):
            schema.connect(file)
        assert file.read_bytes() == before


def test_a_migration_keeps_the_rows_and_a_backup_and_a_failed_one_changes_nothing(tmp_path, monkeypatch):
    path, released = tmp_path / "fogline.db", schema.MIGRATIONS
    with closing(schema.connect(path)) as database, database:
        database.execute("INSERT INTO matches (id, made, terms) VALUES ('a', '', '{}')")
    addition = "ALTER TABLE matches ADD COLUMN note TEXT DEFAULT 'new';"
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, f"{addition} DROP TABLE nothing;"])
    with pytest.raises(fogline.FoglineError, match="nothing"):
        schema.connect(path)
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, addition])
    with closing(schema.connect(path)) as database:
        assert database.execute("SELECT id, note FROM matches").fetchall() == [("a", "new")]
    with closing(sqlite3.connect(tmp_path / f"fogline.schema-{len(released)}.backup")) as backup:
        assert backup.execute("SELECT * FROM matches").fetchall() == [("a", "", "{}")]


def test_a_second_server_on_the_same_folder_is_refused(server):
    with pytest.raises(fogline.FoglineError, match="Another fogline"):
        Store(server.data / "fogline.db")
