"""All the matches of one server. Every change goes through here, and is on disk before anyone hears of it."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary

from fogline.base.errors import FoglineError
from fogline.engine.match import Match
from fogline.server import limits
from fogline.server.cache import Cache
from fogline.server.hosted import HostedMatch
from fogline.server.limits import RequestRefused
from fogline.server.seating import Seating
from fogline.server.storage.restoring import restore
from fogline.server.storage.rows import Shelf, changes_of
from fogline.server.streams import Streams

MEMORY_A_STORED_BYTE = 3  # the five games take 1.7 to 2.5
MEMORY_A_MATCH = 30_000


class Before(NamedTuple):
    """What a match was like before a change, as far as its players may want to be called back."""

    place: str | None
    turn_began: float
    chat_lines: int
    offers: int
    open_places: set[str]

    @classmethod
    def of(cls, hosted: HostedMatch) -> "Before":
        seating = hosted.seating
        offers = sum(player.wants_rematch for player in seating.players)
        return cls(
            hosted.match.place,
            seating.turn_began,
            len(hosted.chat),
            offers,
            {each.place for each in seating.open_places},
        )


class Matches:
    def __init__(self, shelf: Shelf, most_streams: int) -> None:
        self.shelf = shelf
        self.streams = Streams(most_streams)
        # Apart, so that looking through old games cannot push out those that are being played.
        self._running = Cache[HostedMatch](limits.MEMORY_FOR_RUNNING_GAMES)
        self._finished = Cache[HostedMatch](limits.MEMORY_FOR_FINISHED_GAMES)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def wake_bots(self, match: str) -> None:
        """Called when a match is stored or read in which a bot is to move."""

    def stored(self, hosted: HostedMatch, before: Before) -> None:
        """Called when a change to a match has been stored."""

    def forget(self, match: str) -> None:
        self._take(match)

    def in_memory(self) -> list[str]:
        return [*self._running.names(), *self._finished.names()]

    async def add(self, match: Match, seating: Seating) -> HostedMatch:
        hosted = HostedMatch(secrets.token_urlsafe(9), match, seating, [])
        hosted.follow_orders()
        await self._commit(hosted)
        return hosted

    @asynccontextmanager
    async def looking_at(self, match: str) -> AsyncIterator[HostedMatch]:
        """The match, while nobody changes it."""
        async with self._locks.setdefault(match, asyncio.Lock()):
            if await self.shelf.is_stale(match):
                self.forget(match)
            hosted = self._take(match) or await self._load(match)
            self._keep(hosted)
            yield hosted

    @asynccontextmanager
    async def changing(self, match: str) -> AsyncIterator[HostedMatch]:
        """The match, which is stored and announced when the `with` ends. A failure leaves it as on disk."""
        async with self.looking_at(match) as hosted:
            revisions, before = [*hosted.match.revisions], Before.of(hosted)
            try:
                yield hosted
            except BaseException as error:
                if not isinstance(error, FoglineError) or hosted.match.revisions != revisions:
                    self._take(match)
                raise
            # Memory is now ahead of the disk. `_commit` puts the match back once it is written, so if the
            # write fails or is cancelled, the next request reads the stored match and not this one.
            self._take(match)
            await self._commit(hosted)
            self.stored(hosted, before)

    async def _load(self, match: str) -> HostedMatch:
        rows = await self.shelf.rows_of(match)
        if rows is None:
            raise RequestRefused(404, "There is no such game at this table.")
        hosted = await asyncio.to_thread(restore, rows)
        if hosted.bot_due:
            self.wake_bots(match)
        return hosted

    async def _commit(self, hosted: HostedMatch) -> None:
        hosted.note_turn()
        await self.shelf.write(changes := changes_of(hosted))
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
