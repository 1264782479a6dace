"""The server's shelf: its database, used from one thread of its own."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from fogline.server.limits import RequestRefused
from fogline.server.storage.people import People
from fogline.server.storage.rows import Changes, DiskTrouble, Glance, Rows
from fogline.server.storage.store import Store

T = TypeVar("T")


class Disk:
    def __init__(self, path: Path) -> None:
        self.store = Store(path)
        self.people = People(self.store.database)
        self._thread = ThreadPoolExecutor(1)

    async def do(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except sqlite3.DatabaseError as error:
            raise explained(error) from None

    async def write(self, changes: Changes) -> None:
        await self.do(self.store.write, changes)

    async def rows_of(self, match: str) -> Rows | None:
        return await self.do(self.store.rows_of, match)

    async def glances(self, matches: Sequence[str]) -> list[Glance]:
        return await self.do(lambda: [glance for match in matches if (glance := self.store.glance(match))])

    async def is_stale(self, match: str) -> bool:
        return False  # only one server can use a database

    def close(self) -> None:
        self._thread.shutdown()
        self.store.close()


def explained(error: sqlite3.DatabaseError) -> RequestRefused:
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return DiskTrouble(
            503, "Another program has locked the table's database, so nothing was changed. Try again."
        )
    if getattr(error, "sqlite_errorname", "") == "SQLITE_CONSTRAINT_FOREIGNKEY":
        return RequestRefused(404, "This game has been deleted.")
    if isinstance(error, sqlite3.OperationalError):
        return DiskTrouble(507, f"The table cannot use its disk ({error}), so nothing was changed.")
    return RequestRefused(422, f"The part of the table's database that this needs is damaged ({error}).")
