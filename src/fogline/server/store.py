"""Matches on disk. A move appends its own rows and rewrites one, so its cost does not grow with the game."""

import sqlite3
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from fogline.base.errors import InvalidInput
from fogline.engine.match import Match
from fogline.engine.records.record import Record
from fogline.engine.registry import find_game
from fogline.server import schema
from fogline.server.hosted import ChatLine, HostedMatch, Summary
from fogline.server.seating import Seating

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


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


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
    claim = sqlite3.connect(path.with_suffix(".lock"), timeout=0, check_same_thread=False)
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
        self.database = schema.connect(path)
        self._claim = _claim(path)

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

    def read(self, match: str) -> HostedMatch | None:
        found = self._rows(
            "SELECT terms, head, seating FROM matches JOIN heads ON id = match WHERE id = ?", match
        )
        if not found:
            return None
        terms, head, seating = found[0]
        record = msgspec.json.decode(terms) | msgspec.json.decode(head)
        steps = self._rows("SELECT played FROM steps WHERE match = ? ORDER BY number", match)
        record["steps"] = [msgspec.json.decode(played) for (played,) in steps]
        record["positions"] = self._positions(match, record["game"], record["state_version"])
        chat = self._rows("SELECT line FROM chat WHERE match = ? ORDER BY number", match)
        hosted = HostedMatch(
            match,
            Match.from_record(msgspec.convert(record, Record)),
            msgspec.json.decode(seating, type=Seating),
            [msgspec.json.decode(line, type=ChatLine) for (line,) in chat],
        )
        hosted.mark_stored()
        return hosted

    def glance(self, match: str) -> tuple[Summary, Seating] | None:
        """Enough for a list of games, without opening the match."""
        for summary, seating in self._rows("SELECT summary, seating FROM heads WHERE match = ?", match):
            return msgspec.json.decode(summary, type=Summary), msgspec.json.decode(seating, type=Seating)
        return None

    def awaiting_bots(self) -> list[str]:
        return [match for (match,) in self._rows("SELECT match FROM heads WHERE bot_due")]

    def close(self) -> None:
        self.database.close()
        self._claim.close()

    def _positions(self, match: str, game: str, head_version: int) -> list[dict[str, Any]]:
        """A record has one state version, so positions from before an upgrade are raised to the head's."""
        positions = []
        query = "SELECT after, state_version, state FROM positions WHERE match = ?"
        for after, version, text in self._rows(query, match):
            state = find_game(game).migrated(msgspec.json.decode(text), version, head_version)
            positions.append({"after": after, "state": state})
        return positions

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self.database.execute(query, values).fetchall()
