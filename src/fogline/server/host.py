"""A table, on a server or in a browser: its matches, and the workers that think and calculate for them."""

import asyncio

import msgspec

from fogline.drawing.scene import Scene
from fogline.drawing.screen import Screen
from fogline.engine.view import View
from fogline.server import jobs, limits
from fogline.server.bots import Bots, cores
from fogline.server.cache import Cache
from fogline.server.hosted import HostedMatch
from fogline.server.limits import MatchesAMinute
from fogline.server.matches import Matches
from fogline.server.pools import NewPool
from fogline.server.settings import Settings
from fogline.server.storage.rows import Shelf
from fogline.server.turns import BotTurns


class Host(Matches):
    def __init__(self, settings: Settings, shelf: Shelf, new_pool: NewPool, most_streams: int) -> None:
        super().__init__(shelf, most_streams)
        self.settings = settings
        self.bots = Bots(settings.bots, new_pool)
        self.turns = BotTurns(self, self.bots)
        self.calculators = new_pool(2, limits.QUESTION_DEADLINE_SECONDS)
        self.uploads = new_pool(1, limits.QUESTION_DEADLINE_SECONDS)
        self.designers = new_pool(2, limits.QUESTION_DEADLINE_SECONDS, gives_way=True)
        self.new_matches = MatchesAMinute(limits.MATCHES_A_MINUTE)
        self._reviewers = new_pool(2, limits.THOUGHT_DEADLINE_SECONDS, gives_way=True)
        self._painters = new_pool(cores(), limits.QUESTION_DEADLINE_SECONDS, most_jobs=limits.MOST_STREAMS)
        self._own_brush = asyncio.Lock()
        self._reviews = Cache[jobs.Reviews](limits.MEMORY_FOR_REVIEWS)
        self._reviewing: dict[str, asyncio.Task[jobs.Reviews]] = {}

    def wake_bots(self, match: str) -> None:
        self.turns.wake(match)

    def close(self) -> None:
        self.bots.close()
        for pool in (self.calculators, self.uploads, self.designers, self._reviewers, self._painters):
            pool.close()

    async def draw(self, view: View, focus: str, screen: Screen, known_ground: str) -> tuple[str, Scene]:
        """The server draws one scene at a time, since each further thread would slow its answers to moves."""
        if self._own_brush.locked():
            packed = jobs.PackedView.of(view, with_log=False)
            return await self._painters.serve(jobs.draw, packed, focus, screen, known_ground)
        async with self._own_brush:
            return await asyncio.to_thread(jobs.draw, view, focus, screen, known_ground)

    async def reviews_of(self, hosted: HostedMatch) -> jobs.Reviews:
        """Worked out once for all readers, and not given up when one of them leaves."""
        if known := self._reviews.get(hosted.id):
            return known
        if hosted.id not in self._reviewing:
            self._reviewing[hosted.id] = asyncio.create_task(self._review(hosted))
        return await asyncio.shield(self._reviewing[hosted.id])

    async def _review(self, hosted: HostedMatch) -> jobs.Reviews:
        try:
            record = msgspec.json.encode(await asyncio.to_thread(hosted.match.record))
            favoured = hosted.seating.against_bots
            reviews = await self._reviewers.serve(jobs.review, record, limits.REVIEW_SECONDS, favoured)
        finally:
            del self._reviewing[hosted.id]
        self._reviews.put(hosted.id, reviews, len(msgspec.json.encode([*reviews.values()])))
        return reviews
