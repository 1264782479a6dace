"""A server's table, which knows its players by their keys."""

import asyncio
import logging
import re
from collections.abc import Callable
from contextlib import suppress

from fogline.server.cache import Cache
from fogline.server.club.notices import notices_for
from fogline.server.club.push import Push
from fogline.server.host import Host
from fogline.server.hosted import HostedMatch
from fogline.server.limits import RequestRefused
from fogline.server.matches import Before
from fogline.server.seating import hashed
from fogline.server.settings import Settings
from fogline.server.storage.disk import Disk
from fogline.server.workers import ProcessPool

KEY = re.compile(r"[\w-]{32,100}", re.ASCII)
KEYS_IN_MEMORY = 10_000
SECONDS_BETWEEN_LOOKS = 1


def checked_key(key: str) -> str:
    if not KEY.fullmatch(key):
        raise RequestRefused(
            403, "A player's key is 32 to 100 random letters and digits. This one is cut short or garbled."
        )
    return key


class ClubHost(Host):
    def __init__(self, settings: Settings, most_streams: int) -> None:
        self.disk = Disk(settings.data / "fogline.db")
        super().__init__(settings, self.disk, ProcessPool, most_streams)
        self.push = Push(self.disk, settings)
        self._players = Cache[str](KEYS_IN_MEMORY)
        self._changes_of_keys = 0
        self._watching: asyncio.Task[None] | None = None

    async def start(self) -> None:
        self._watching = asyncio.create_task(self._notice_deletions())
        try:
            for match in await self.disk.do(self.disk.store.awaiting_bots):
                self.wake_bots(match)
        except RequestRefused as error:
            logging.getLogger("fogline").warning(
                "Bots will go on only once their games are opened. %s", error
            )

    def close(self) -> None:
        if self._watching:
            self._watching.cancel()
        super().close()
        self.push.close()
        self.disk.close()

    async def player_with(self, key: str, may_enrol: bool) -> str | None:
        """None for a key that is unknown or has been replaced."""
        if known := self._players.get(hashed(checked_key(key))):
            return known
        people, changes = self.disk.people, self._changes_of_keys
        player = await self.disk.do(people.enrol if may_enrol else lambda key: people.look_up(key)[1], key)
        if player and changes == self._changes_of_keys:
            self._players.put(hashed(key), player, 1)
        return player

    async def change_keys(self, change: Callable[..., None], *arguments: str) -> None:
        await self.disk.do(change, *arguments)
        self._changes_of_keys += 1
        self._players = Cache[str](KEYS_IN_MEMORY)

    def stored(self, hosted: HostedMatch, before: Before) -> None:
        for player, notice in notices_for(hosted, before):
            if not self.streams.is_watched(hosted.id, player.place):
                self.push.send(player.owners, notice)

    async def _notice_deletions(self) -> None:
        """`fogline matches` may delete a game that is in memory here."""
        seen = None
        while True:
            with suppress(RequestRefused):
                if seen != (seen := await self.disk.do(self.disk.store.outside_changes)):
                    held = self.in_memory()
                    for match in {*held} - {glance.match for glance in await self.disk.glances(held)}:
                        self.forget(match)
                        self.streams.hang_up(match)
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
