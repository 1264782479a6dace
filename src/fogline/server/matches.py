"""All the matches of one server. Every change goes through here, and is on disk before anyone hears of it."""

import asyncio
import secrets
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from fogline.base.errors import FoglineError
from fogline.engine.match import Match
from fogline.server import limits
from fogline.server.cache import Cache
from fogline.server.hosted import HostedMatch
from fogline.server.limits import RequestRefused
from fogline.server.seating import Seating
from fogline.server.storage.restoring import restore
from fogline.server.storage.store import Store, changes_of
from fogline.server.streams import Streams

T = TypeVar("T")
MEMORY_A_STORED_BYTE = 3  # the five games take 1.7 to 2.5
MEMORY_A_MATCH = 30_000


class DiskTrouble(RequestRefused):
    """The database is full or busy, which may pass."""


class Matches:
    def __init__(self, path: Path, most_streams: int) -> None:
        self.store = Store(path)
        self.streams = Streams(most_streams)
        self._disk = ThreadPoolExecutor(1)
        # Apart, so that looking through old games cannot push out those that are being played.
        self._running = Cache[HostedMatch](limits.MEMORY_FOR_RUNNING_GAMES)
        self._finished = Cache[HostedMatch](limits.MEMORY_FOR_FINISHED_GAMES)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def wake_bots(self, match: str) -> None:
        """Called when a match is stored or read in which a bot is to move."""

    def close(self) -> None:
        self._disk.shutdown()
        self.store.close()

    async def on_disk(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._disk, work, *arguments)
        except sqlite3.DatabaseError as error:
            raise _explained(error) from None

    async def add(self, match: Match, seating: Seating) -> HostedMatch:
        hosted = HostedMatch(secrets.token_urlsafe(9), match, seating, [])
        hosted.follow_orders()
        await self._commit(hosted)
        return hosted

    @asynccontextmanager
    async def looking_at(self, match: str) -> AsyncIterator[HostedMatch]:
        """The match, while nobody changes it."""
        async with self._locks.setdefault(match, asyncio.Lock()):
            hosted = self._take(match) or await self._load(match)
            self._keep(hosted)
            yield hosted

    @asynccontextmanager
    async def changing(self, match: str) -> AsyncIterator[HostedMatch]:
        """The match, which is stored and announced when the `with` ends. A failure leaves it as on disk."""
        async with self.looking_at(match) as hosted:
            before = [*hosted.match.revisions]
            try:
                yield hosted
            except BaseException as error:
                if not isinstance(error, FoglineError) or hosted.match.revisions != before:
                    self._take(match)
                raise
            # Memory is now ahead of the disk. `_commit` puts the match back once it is written, so if the
            # write fails or is cancelled, the next request reads the stored match and not this one.
            self._take(match)
            await self._commit(hosted)

    async def _load(self, match: str) -> HostedMatch:
        rows = await self.on_disk(self.store.rows_of, match)
        if rows is None:
            raise RequestRefused(404, "There is no such game at this table.")
        hosted = await asyncio.to_thread(restore, rows)
        if hosted.bot_due:
            self.wake_bots(match)
        return hosted

    async def _commit(self, hosted: HostedMatch) -> None:
        await self.on_disk(self.store.write, changes := changes_of(hosted))
        hosted.mark_stored(changes.size)
        self._keep(hosted)
        self.streams.publish(hosted)
        if hosted.bot_due:
            self.wake_bots(hosted.id)

    def _keep(self, hosted: HostedMatch) -> None:
        cache = self._finished if hosted.match.over else self._running
        cache.put(hosted.id, hosted, MEMORY_A_MATCH + MEMORY_A_STORED_BYTE * hosted.bytes_stored)

    def _take(self, match: str) -> HostedMatch | None:
        return self._running.take(match) or self._finished.take(match)


def _explained(error: sqlite3.DatabaseError) -> RequestRefused:
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return DiskTrouble(
            503, "Another program has locked the table's database, so nothing was changed. Try again."
        )
    if isinstance(error, sqlite3.OperationalError):
        return DiskTrouble(507, f"The table cannot use its disk ({error}), so nothing was changed.")
    return RequestRefused(422, f"The part of the table's database that this needs is damaged ({error}).")
