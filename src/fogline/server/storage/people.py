"""Players' keys and names, their devices that take notices, and seats that have been issued again."""

import secrets
import sqlite3

from fogline.server import limits
from fogline.server.seating import hashed


class People:
    """Used from one thread at a time."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def look_up(self, key: str) -> tuple[bool, str | None]:
        """Whether the key has ever been used here, and whose it is unless it has been replaced."""
        found = self.database.execute("SELECT player FROM keys WHERE hash = ?", [hashed(key)]).fetchone()
        return found is not None, found and found[0]

    def enrol(self, key: str) -> str | None:
        """Its player, who is new if the key is."""
        is_known, player = self.look_up(key)
        if not is_known:
            with self.database:
                self.database.execute(
                    "INSERT INTO players VALUES (?, '')", [player := secrets.token_urlsafe(9)]
                )
                self.database.execute("INSERT INTO keys VALUES (?, ?)", [hashed(key), player])
        return player

    def replace_key(self, player: str, key: str) -> None:
        """The old key is remembered, so that a device that still has it can be told why it is shut out."""
        with self.database:
            self.database.execute("UPDATE keys SET player = NULL WHERE player = ?", [player])
            self.database.execute("INSERT INTO keys VALUES (?, ?)", [hashed(key), player])
            self.database.execute("DELETE FROM subscriptions WHERE player = ?", [player])

    def merge(self, player: str, into: str) -> None:
        """Both keys then open all the games, so whichever of them was kept will do."""
        with self.database:
            for table in ("keys", "subscriptions"):
                self.database.execute(f"UPDATE {table} SET player = ? WHERE player = ?", [into, player])
            name = "(SELECT name FROM players WHERE id = ?)"
            self.database.execute(
                f"UPDATE players SET name = {name} WHERE id = ? AND name = ''", [player, into]
            )

    def name_of(self, player: str) -> str:
        return str(self.database.execute("SELECT name FROM players WHERE id = ?", [player]).fetchone()[0])

    def rename(self, player: str, name: str) -> None:
        with self.database:
            self.database.execute("UPDATE players SET name = ? WHERE id = ?", [name, player])

    def subscribe(self, player: str, endpoint: str, keys: str) -> None:
        newest = "SELECT rowid FROM subscriptions WHERE player = ?1 ORDER BY rowid DESC LIMIT ?2"
        with self.database:
            self.database.execute(
                "INSERT OR REPLACE INTO subscriptions VALUES (?, ?, ?)", [endpoint, player, keys]
            )
            self.database.execute(
                f"DELETE FROM subscriptions WHERE player = ?1 AND rowid NOT IN ({newest})",
                [player, limits.MOST_DEVICES],
            )

    def unsubscribe(self, player: str, endpoint: str) -> None:
        with self.database:
            self.database.execute(
                "DELETE FROM subscriptions WHERE player = ? AND endpoint = ?", [player, endpoint]
            )

    def subscriptions(self, player: str) -> list[tuple[str, str]]:
        return self.database.execute(
            "SELECT endpoint, keys FROM subscriptions WHERE player = ?", [player]
        ).fetchall()

    def reissue(self, match: str, place: str) -> str:
        """An invitation to a place, whoever holds it. It has its own table, so a running server sees it."""
        invitation = secrets.token_urlsafe(24)
        with self.database:
            self.database.execute(
                "INSERT OR REPLACE INTO reissues VALUES (?, ?, ?)", [match, place, hashed(invitation)]
            )
        return invitation

    def reissued_place(self, match: str, invitation: str) -> str | None:
        query = "SELECT place FROM reissues WHERE match = ? AND invitation = ?"
        found = self.database.execute(query, [match, hashed(invitation)]).fetchone()
        return found[0] if found else None

    def spend_reissue(self, match: str, place: str) -> None:
        with self.database:
            self.database.execute("DELETE FROM reissues WHERE match = ? AND place = ?", [match, place])

    def fact(self, name: str) -> str | None:
        found = self.database.execute("SELECT value FROM facts WHERE name = ?", [name]).fetchone()
        return found[0] if found else None

    def note(self, name: str, value: str, replaces: bool = True) -> None:
        with self.database:
            self.database.execute(
                f"INSERT OR {'REPLACE' if replaces else 'IGNORE'} INTO facts VALUES (?, ?)", [name, value]
            )
