"""Matches on disk. A move appends its own rows and rewrites one, so its cost does not grow with the game."""

import sqlite3
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from fogline.base.errors import InvalidInput
from fogline.server.storage import schema
from fogline.server.storage.rows import Changes, Glance, Rows


def _bytes(*columns: str) -> str:
    return ", ".join(f"CAST(IFNULL({column}, '') AS BLOB)" for column in columns)


class AlreadyServed(InvalidInput):
    pass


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
        raise AlreadyServed(
            f"Another fogline is serving the games in {path.parent}. Use it, or choose a folder with --data."
        ) from None
    return claim


class Store:
    """Used from one thread at a time."""

    def __init__(self, path: Path, beside_a_server: bool = False) -> None:
        """A command may work `beside_a_server`, but does not then migrate the database under it."""
        self._claim: sqlite3.Connection | None = None
        try:
            self._claim = _claim(path)
        except AlreadyServed:
            if not beside_a_server:
                raise
        try:
            self.database = schema.connect(path, may_migrate=self._claim is not None)
        except BaseException:
            self._release()
            raise

    def write(self, changes: Changes) -> None:
        """All of it is on disk when this returns, or none of it."""
        match, database = changes.match, self.database
        with database:
            if changes.terms is not None:
                made = datetime.now(UTC).isoformat(timespec="seconds")
                database.execute("INSERT INTO matches VALUES (?, ?, ?)", (match, made, changes.terms))
            head = match, *changes.head, changes.is_listed, time.time()
            database.execute("INSERT OR REPLACE INTO heads VALUES (?, ?, ?, ?, ?, ?, ?)", head)
            database.execute("DELETE FROM holdings WHERE match = ?", (match,))
            kept = (match, changes.steps_kept)
            database.execute("DELETE FROM steps WHERE match = ? AND number >= ?", kept)
            database.execute("DELETE FROM positions WHERE match = ? AND after > ?", kept)
            for statement, rows in (
                ("INSERT INTO steps VALUES (?, ?, ?)", changes.steps),
                ("INSERT OR REPLACE INTO positions VALUES (?, ?, ?, ?)", changes.positions),
                ("INSERT INTO chat VALUES (?, ?, ?)", changes.chat),
                ("INSERT INTO holdings VALUES (?, ?)", [(owner,) for owner in changes.owners]),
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

    def glance(self, match: str) -> Glance | None:
        """That of a match on a damaged page is empty."""
        try:
            found = self._rows(f"SELECT {_bytes('summary', 'seating')} FROM heads WHERE match = ?", match)
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            found = [(b"", b"")]
        return Glance(match, *found[0]) if found else None

    def held_by(self, player: str, most: int) -> list[str]:
        query = "SELECT match FROM holdings JOIN heads USING (match) WHERE player = ? ORDER BY changed DESC"
        return [match for (match,) in self._rows(f"{query} LIMIT ?", player, most)]

    def in_lobby(self, most: int) -> list[str]:
        """The newest first. The time of the last change could tell of a secret move."""
        query = "SELECT id FROM heads JOIN matches ON id = match WHERE listed ORDER BY made DESC LIMIT ?"
        return [match for (match,) in self._rows(query, most)]

    def last_changes(self) -> dict[str, float]:
        return dict(
            self._rows("SELECT id, IFNULL(changed, 0) FROM matches LEFT JOIN heads ON id = match ORDER BY 2")
        )

    def delete(self, matches: Sequence[str]) -> None:
        with self.database:
            for table in ("reissues", "holdings", "chat", "positions", "steps", "heads"):
                self.database.executemany(f"DELETE FROM {table} WHERE match = ?", zip(matches))
            self.database.executemany("DELETE FROM matches WHERE id = ?", zip(matches))

    def outside_changes(self) -> int:
        """A number that changes when another program writes to the database."""
        return int(self._rows("PRAGMA data_version")[0][0])

    def awaiting_bots(self) -> list[str]:
        return [match for (match,) in self._rows("SELECT match FROM heads WHERE bot_due")]

    def close(self) -> None:
        self.database.close()
        self._release()

    def _release(self) -> None:
        if self._claim:
            self._claim.close()

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self.database.execute(query, values).fetchall()
