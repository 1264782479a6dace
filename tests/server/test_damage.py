"""Damage costs only what is damaged, and is named."""

import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

import fogline
from fogline.server.storage import schema
from fogline.server.storage.store import Store
from tests.duel_lines import BASES, SHORT_RAID
from tests.served import Server

HUMANS = {"british": "human", "german": "human"}
HARMS = {
    "chat": "UPDATE chat SET line = '{\"pla' WHERE match = ? AND number = 0",
    "no chat": "DELETE FROM chat WHERE match = ? AND number = 0",
    "step": "UPDATE steps SET played = CAST(x'fffe' AS TEXT) WHERE match = ? AND number = 1",
    "positions": "UPDATE positions SET state = 'x' WHERE match = ?",
    "summary": "UPDATE heads SET summary = '' WHERE match = ?",
    "seating": "UPDATE heads SET seating = '[' WHERE match = ?",
    "head": "UPDATE heads SET head = '{}' WHERE match = ?",
    "terms": "UPDATE matches SET terms = '7' WHERE id = ?",
}


@pytest.fixture(scope="module")
def harmed(tmp_path_factory):
    """For each harm, and for none, the British seat of a game and its view from before."""
    with Server(tmp_path_factory.mktemp("harmed") / "data") as server:
        games = {}
        for name in [*HARMS, "none"]:
            seats = server.new("duel", HUMANS, seed=5)
            seats["german"].play(*BASES)
            for text in ("one", "two"):
                seats["british"].post("/chat", text=text)
            games[name] = seats["british"], seats["british"].view()
        server.stop()
        with closing(sqlite3.connect(server.data / "fogline.db")) as database, database:
            for name, statement in HARMS.items():
                assert database.execute(statement, [games[name][0].match]).rowcount
        (server.data / "fogline.lock").write_text("scribbled on" * 100)
        server.start()
        yield games
    assert "Traceback" not in server.said()


def test_the_list_of_games_marks_those_that_it_cannot_read(harmed):
    held = [{"id": seat.match, "tokens": [seat.token]} for seat, _ in harmed.values()]
    listed = harmed["none"][0].server.http.post("/api/my-matches", json={"matches": held}).json()
    assert [name for name, each in zip(harmed, listed, strict=True) if each["is_damaged"]] == [
        "summary",
        "seating",
    ]


@pytest.mark.parametrize(
    ("harm", "named"),
    [
        ("chat", "chat is damaged"),
        ("no chat", "chat is damaged"),
        ("step", "lost 1 move"),
        ("positions", "stored position"),
        ("summary", ""),
    ],
)
def test_the_game_plays_on(harmed, harm, named):
    british, before = harmed[harm]
    assert british.view()["moves"] == before["moves"]
    assert named in british.post("/chat", text="three").text
    assert [line["text"] for line in british.get("/company").json()["chat"]][1:] == ["two", "three"]
    british.play(*SHORT_RAID)
    assert british.get("/scene", at=1).is_success
    british.post("/resign")
    assert british.get("/record").is_success


@pytest.mark.parametrize(
    ("harm", "named"), [("seating", "players"), ("head", "missing"), ("terms", "scenario")]
)
def test_a_game_that_cannot_open_says_why(harmed, harm, named):
    british, _ = harmed[harm]
    answer = british.get()
    assert answer.status_code == 422
    assert all(word in answer.json()["error"] for word in (british.match, "damaged", named))


@pytest.mark.slow
def test_no_damaged_page_of_the_file_brings_a_traceback(tmp_path):
    with Server(tmp_path / "data") as server:
        german = server.new("duel", HUMANS)["german"]
    with closing(sqlite3.connect(path := server.data / "fogline.db")) as database:
        roots = dict(database.execute("SELECT name, rootpage FROM sqlite_master"))
    shutil.copy(path, whole := tmp_path / "whole.db")
    for table in ("heads", "steps", "positions"):
        data = bytearray(whole.read_bytes())
        data[(roots[table] - 1) * 4096 : roots[table] * 4096] = b"\xff" * 4096
        path.write_bytes(data)
        server.start()
        with server:
            answer = german.post("/moves", move=BASES[0], step="v0")
            assert "damaged" in answer.json()["error"]
            assert server.http.get("/api/games").is_success
        assert "Traceback" not in server.said()


def test_a_locked_database_is_not_called_a_disk_fault(server):
    german = server.new("duel", HUMANS)["german"]
    with closing(sqlite3.connect(server.data / "fogline.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = german.post("/moves", move=BASES[0], step="v0")
    assert (answer.status_code, "locked" in answer.json()["error"]) == (503, True)
    german.play(BASES[0])


def test_a_second_server_migrates_nothing_and_a_backup_is_private(tmp_path, monkeypatch):
    path, released = tmp_path / "fogline.db", len(schema.MIGRATIONS)
    with closing(Store(path)) as running:
        monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE later (name);"])
        with pytest.raises(fogline.FoglineError, match="Another fogline"):
            Store(path)
        assert running.database.execute("PRAGMA user_version").fetchone() == (released,)
        assert running.database.execute("PRAGMA fullfsync").fetchone() == (1,)
    Store(path).close()
    assert stat.S_IMODE((tmp_path / f"fogline.schema-{released}.backup").stat().st_mode) == 0o600
