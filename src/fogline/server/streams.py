"""Open event streams. Each hears of a change only when its own seat's view has changed."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress

import msgspec

from fogline.server.hosted import HostedMatch
from fogline.server.limits import RequestRefused

HEARTBEAT_SECONDS = 20
COMPANY_EVENT = b"event: company\ndata: {}\n\n"


class Watcher:
    def __init__(self, place: str | None) -> None:
        self.place = place
        self.seat = place and place.partition("/")[0]
        self.closing = False
        self._latest: dict[str, object] = {}
        self._unsent: dict[str, bytes] = {}
        self._news = asyncio.Event()

    def look_at(self, hosted: HostedMatch) -> None:
        step = hosted.match.step(self.seat)
        seating = hosted.seating
        players = [(p.name, p.bot, p.is_claimed, p.wants_rematch, p.is_asked_for) for p in seating.players]
        # A spectator cannot read the chat, and is not told when it grows.
        company = players, len(hosted.chat) if self.seat else 0, seating.rematch, seating.is_challenge
        self._note("view", step, b"data: %s\n\n" % msgspec.json.encode({"step": step}))
        self._note("company", (company, seating.days_a_move and seating.turn_began), COMPANY_EVENT)

    def tell_of_company(self) -> None:
        self._unsent["company"] = COMPANY_EVENT
        self._news.set()

    def close(self) -> None:
        self.closing = True
        self._news.set()

    async def events(self) -> AsyncIterator[bytes]:
        while not self.closing:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), HEARTBEAT_SECONDS)
            self._news.clear()
            unsent, self._unsent = self._unsent, {}
            yield b"".join(unsent.values()) or b": still here\n\n"

    def _note(self, kind: str, latest: object, event: bytes) -> None:
        # A stream opens with its view. It tells of the players and the chat only when they change.
        first = kind not in self._latest
        if kind == "view" if first else latest != self._latest[kind]:
            self._unsent[kind] = event
            self._news.set()
        self._latest[kind] = latest


class Streams:
    def __init__(self, most: int) -> None:
        self._most = most
        self._open = 0
        self._by_match: dict[str, set[Watcher]] = {}
        self.delayed: set[str] = set()  # the matches whose bot is kept waiting by a busy machine

    def check_room(self) -> None:
        if self._open >= self._most:
            raise RequestRefused(
                429, f"This table has its limit of {self._most} open streams. Try again later."
            )

    @contextmanager
    def watching(self, match: str, place: str | None) -> Iterator[Watcher]:
        watchers = self._by_match.setdefault(match, set())
        watchers.add(watcher := Watcher(place))
        self._open += 1
        try:
            yield watcher
        finally:
            self._open -= 1
            watchers.remove(watcher)
            if not watchers:
                del self._by_match[match]

    def is_watched(self, match: str, place: str) -> bool:
        return any(watcher.place == place for watcher in self._by_match.get(match, ()))

    def hang_up(self, match: str) -> None:
        """Its pages call again, and one that has lost its seat is then refused."""
        for watcher in self._by_match.get(match, ()):
            watcher.close()

    def publish(self, hosted: HostedMatch) -> None:
        for watcher in self._by_match.get(hosted.id, ()):
            watcher.look_at(hosted)

    def note_delay(self, match: str, is_delayed: bool) -> None:
        if is_delayed != (match in self.delayed):
            self.delayed ^= {match}
            for watcher in self._by_match.get(match, ()):
                watcher.tell_of_company()

    def close(self) -> None:
        for watchers in self._by_match.values():
            for watcher in watchers:
                watcher.close()
