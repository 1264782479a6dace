"""Keeps matches in the browser's IndexedDB, through `static/workers/shelf.js`."""

from collections.abc import Sequence
from typing import Any

import msgspec

from fogline.server.storage.rows import Changes, DiskTrouble, Glance, Rows


class Kept(msgspec.Struct):
    """A match as the browser has it. `version` counts its writes, so no tab can undo another's."""

    version: int
    terms: str
    head: tuple[bool, str, str, str]
    steps: list[tuple[int, str]] = []
    positions: list[tuple[int, int, str]] = []
    chat: list[tuple[int, str]] = []


class BrowserShelf:
    def __init__(self, browser: Any) -> None:
        self._browser = browser
        self._versions: dict[str, int] = {}

    async def write(self, changes: Changes) -> None:
        version = self._versions.get(changes.match, 0)
        failure = await self._browser.write(msgspec.json.encode(changes).decode(), version)
        if failure == "stale":
            raise DiskTrouble(409, "The game has moved on in another tab, so nothing was done. Look again.")
        if failure:
            raise DiskTrouble(
                507, f"This browser would not store the game ({failure}), so nothing was changed."
            )
        self._versions[changes.match] = version + 1

    async def rows_of(self, match: str) -> Rows | None:
        if (kept := await self._read(match, whole=True)) is None:
            return None
        self._versions[match] = kept.version
        return Rows(
            match,
            kept.terms.encode(),
            kept.head[3].encode(),
            kept.head[2].encode(),
            {number: text.encode() for number, text in kept.steps},
            [(after, version, text.encode()) for after, version, text in kept.positions],
            {number: text.encode() for number, text in kept.chat},
        )

    async def glances(self, matches: Sequence[str]) -> list[Glance]:
        found = [(match, await self._read(match, whole=False)) for match in matches]
        return [Glance(match, kept.head[1].encode(), kept.head[2].encode()) for match, kept in found if kept]

    async def is_stale(self, match: str) -> bool:
        return bool(await self._browser.version(match) != self._versions.get(match, 0))

    async def _read(self, match: str, whole: bool) -> Kept | None:
        return msgspec.json.decode(await self._browser.read(match, whole), type=Kept | None)
