"""A match as rows of text, and what keeps them. A move adds its own rows and rewrites one."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from fogline.server.hosted import HostedMatch
from fogline.server.limits import RequestRefused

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
    is_listed: bool  # in the lobby
    owners: list[str]  # the players on whose home pages it stands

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


def changes_of(hosted: HostedMatch) -> Changes:
    record = hosted.match.record(hosted.steps_stored)
    head, seating = asdict(record), hosted.seating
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
        not hosted.match.over
        and (seating.is_watchable or (seating.is_challenge and bool(seating.open_places))),
        sorted(
            {owner for player in seating.players for owner in [*player.owners, seating.organiser] if owner}
        ),
    )


class Glance(NamedTuple):
    """Enough of a match for a list of games."""

    match: str
    summary: bytes
    seating: bytes


class DiskTrouble(RequestRefused):
    """The store is full or busy, which may pass."""


class Shelf(Protocol):
    """A database on the server, and the browser's own storage in the pocket edition."""

    async def write(self, changes: Changes) -> None:
        """All of it is stored when this returns, or none of it."""

    async def rows_of(self, match: str) -> Rows | None: ...

    async def glances(self, matches: Sequence[str]) -> list[Glance]: ...

    async def is_stale(self, match: str) -> bool:
        """Whether someone else has changed it since it was last read or written here."""
