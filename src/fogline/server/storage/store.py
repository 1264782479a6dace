"""Matches on disk. A move appends its own rows and rewrites one, so its cost does not grow with the game."""

import sqlite3
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from fogline.base.errors import InvalidInput
from fogline.server.hosted import HostedMatch
from fogline.server.storage import schema

FIXED_KEYS = ("format", "game", "scenario", "options", "opening")


class Changes(Struct):
    """What a match has gained since it was last stored, ready to be written."""

    match: str
    terms: str | None
    head: tuple[bool, str, str, str]
    steps_kept: int
    steps: list[tuple[int, str]]
    positions: list[tuple[int, int, str]]
    chat: list[tuple[int, str]]

    @property
    def size(self) -> int:
        texts = [text for _, text in self.steps + self.chat] + [text for _, _, text in self.positions]
        return len(self.terms or "") + sum(map(len, texts))


class Rows(Struct):
    """A match as it lies on disk, unread and perhaps damaged."""

    match: str
    terms: bytes
    head: bytes
    seating: bytes
    steps: dict[int, bytes]
    positions: list[tuple[int, int, bytes]]
    chat: dict[int, bytes]

    @property
    def size(self) -> int:
        texts = self.terms, *self.steps.values(), *(row[-1] for row in self.positions), *self.chat.values()
        return sum(map(len, texts))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _bytes(*columns: str) -> str:
    return ", ".join(f"CAST(IFNULL({column}, '') AS BLOB)" for column in columns)


def changes_of(hosted: HostedMatch) -> Changes:
    record = hosted.match.record(hosted.steps_stored)
    head = asdict(record)
    terms = {key: head.pop(key) for key in FIXED_KEYS}
    del head["steps"], head["positions"]
    return Changes(
        hosted.id,
        _json(terms) if hosted.is_new else None,
        (hosted.bot_due, _json(hosted.summary()), _json(hosted.seating), _json(head)),
        hosted.steps_stored,
        list(enumerate(map(_json, record.steps), hosted.steps_stored)),
        [(position.after, record.state_version, _json(position.state)) for position in record.positions],
        list(enumerate(map(_json, hosted.chat[hosted.chat_stored :]), hosted.chat_stored)),
    )


def _claim(path: Path) -> sqlite3.Connection:
    """Two servers would overwrite each other's moves. SQLite's lock ends with its process."""
    lock = path.with_suffix(".lock")
    try:
        lock.parent.mkdir(parents=True, exist_ok=True)
        if lock.exists() and lock.stat().st_size:  # it is always empty, so whatever it holds is damage
            lock.write_bytes(b"")
        claim = sqlite3.connect(lock, timeout=0, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise InvalidInput(f"Cannot open the games in {path}: {error}.") from None
    try:
        claim.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        claim.close()
        raise InvalidInput(
            f"Another fogline is serving the games in {path.parent}. Use it, or choose a folder with --data."
        ) from None
    return claim


class Store:
    """Used from one thread at a time."""

    def __init__(self, path: Path) -> None:
        self._claim = _claim(path)  # first, or a second server would migrate under the running one
        try:
            self.database = schema.connect(path)
        except BaseException:
            self._claim.close()
            raise

    def write(self, changes: Changes) -> None:
        """All of it is on disk when this returns, or none of it."""
        match, database = changes.match, self.database
        with database:
            if changes.terms is not None:
                made = datetime.now(UTC).isoformat(timespec="seconds")
                database.execute("INSERT INTO matches VALUES (?, ?, ?)", (match, made, changes.terms))
            database.execute("INSERT OR REPLACE INTO heads VALUES (?, ?, ?, ?, ?)", (match, *changes.head))
            kept = (match, changes.steps_kept)
            database.execute("DELETE FROM steps WHERE match = ? AND number >= ?", kept)
            database.execute("DELETE FROM positions WHERE match = ? AND after > ?", kept)
            for statement, rows in (
                ("INSERT INTO steps VALUES (?, ?, ?)", changes.steps),
                ("INSERT OR REPLACE INTO positions VALUES (?, ?, ?, ?)", changes.positions),
                ("INSERT INTO chat VALUES (?, ?, ?)", changes.chat),
            ):
                database.executemany(statement, [(match, *row) for row in rows])

    def rows_of(self, match: str) -> Rows | None:
        """Texts are read as bytes, for a damaged one may not be UTF-8."""
        heads = f"SELECT {_bytes('terms', 'head', 'seating')} FROM matches LEFT JOIN heads ON id = match"
        for terms, head, seating in self._rows(f"{heads} WHERE id = ?", match):
            positions = f"SELECT after, state_version, {_bytes('state')} FROM positions"
            return Rows(
                match,
                terms,
                head,
                seating,
                dict(self._rows(f"SELECT number, {_bytes('played')} FROM steps WHERE match = ?", match)),
                self._rows(f"{positions} WHERE match = ? ORDER BY after", match),
                dict(self._rows(f"SELECT number, {_bytes('line')} FROM chat WHERE match = ?", match)),
            )
        return None

    def glance(self, match: str) -> tuple[bytes, bytes] | None:
        """Its summary and seating: enough for a list of games, without opening the match."""
        found = self._rows(f"SELECT {_bytes('summary', 'seating')} FROM heads WHERE match = ?", match)
        return found[0] if found else None

    def awaiting_bots(self) -> list[str]:
        return [match for (match,) in self._rows("SELECT match FROM heads WHERE bot_due")]

    def close(self) -> None:
        self.database.close()
        self._claim.close()

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self.database.execute(query, values).fetchall()
