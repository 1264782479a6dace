"""All the matches of one server. Every change goes through here, and is on disk before anyone hears of it."""

import asyncio
import logging
import secrets
import sqlite3
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from fogline.base.errors import FoglineError
from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.engine.view import View
from fogline.server import limits
from fogline.server.bots import STAND_IN, Bots
from fogline.server.hosted import HostedMatch
from fogline.server.limits import MatchesAMinute, RequestRefused
from fogline.server.seating import Seating
from fogline.server.settings import Settings
from fogline.server.store import Store, changes_of
from fogline.server.streams import Streams
from fogline.server.workers import Pool

T = TypeVar("T")
RETRY_SECONDS = 2
logger = logging.getLogger("fogline")


class TurnClock:
    """Times the run of moves that one seat is making."""

    def __init__(self) -> None:
        self._seat, self._began = "", 0.0

    def seconds_into_turn(self, seat: str) -> float:
        if seat != self._seat:
            self._seat, self._began = seat, time.monotonic()
        return time.monotonic() - self._began


class Host:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(settings.data / "fogline.db")
        self.bots = Bots(settings.bots, limits.BOT_DEADLINE_SECONDS)
        self.calculators = Pool(2, limits.QUESTION_DEADLINE_SECONDS)
        self.streams = Streams(limits.MOST_STREAMS)
        self.new_matches = MatchesAMinute(limits.MATCHES_A_MINUTE)
        self._disk = ThreadPoolExecutor(1)
        self._matches: OrderedDict[str, HostedMatch] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._bot_turns: dict[str, asyncio.Task[None]] = {}

    async def start(self) -> None:
        for match in await self.on_disk(self.store.awaiting_bots):
            self._wake_bots(match)

    async def stop(self) -> None:
        for turn in self._bot_turns.values():
            turn.cancel()
        await asyncio.gather(asyncio.to_thread(self.bots.close), asyncio.to_thread(self.calculators.close))
        await self.on_disk(self.store.close)
        self._disk.shutdown()

    async def on_disk(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._disk, work, *arguments)
        except sqlite3.OperationalError as error:
            raise RequestRefused(
                507, f"The table cannot use its disk ({error}), so nothing was changed."
            ) from None

    async def add(self, match: Match, seating: Seating) -> HostedMatch:
        hosted = HostedMatch(secrets.token_urlsafe(9), match, seating, [])
        hosted.follow_orders()
        await self._commit(hosted)
        return hosted

    @asynccontextmanager
    async def looking_at(self, match: str) -> AsyncIterator[HostedMatch]:
        """The match, while nobody changes it."""
        async with self._locks.setdefault(match, asyncio.Lock()):
            hosted = self._matches.get(match) or await self.on_disk(self.store.read, match)
            if hosted is None:
                raise RequestRefused(404, "There is no such game at this table.")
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
                    self._matches.pop(match, None)
                raise
            # Memory is now ahead of the disk. `_commit` puts the match back once it is written, so if the
            # write fails or is cancelled, the next request reads the stored match and not this one.
            self._matches.pop(match, None)
            await self._commit(hosted)

    async def _commit(self, hosted: HostedMatch) -> None:
        await self.on_disk(self.store.write, changes_of(hosted))
        hosted.mark_stored()
        self._keep(hosted)
        self.streams.publish(hosted)
        if hosted.bot_due:
            self._wake_bots(hosted.id)

    def _keep(self, hosted: HostedMatch) -> None:
        self._matches[hosted.id] = hosted
        self._matches.move_to_end(hosted.id)
        while len(self._matches) > limits.MOST_MATCHES_IN_MEMORY:
            self._matches.popitem(last=False)

    # Bots' turns

    def _wake_bots(self, match: str) -> None:
        if match not in self._bot_turns:
            self._bot_turns[match] = asyncio.create_task(self._play_bots(match))

    async def _play_bots(self, match: str) -> None:
        clock = TurnClock()
        try:
            while True:
                try:
                    if not await self._play_one_bot_gesture(match, clock):
                        return
                except RequestRefused:  # the disk may get room again
                    await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            logger.exception("The bot's turn in game %s cannot go on.", match)
        finally:
            del self._bot_turns[match]

    async def _play_one_bot_gesture(self, match: str, clock: TurnClock) -> bool:
        async with self.looking_at(match) as hosted:
            player = hosted.acting
            if player is None or player.bot is None:
                return False
            bot, view, seed = player.bot, hosted.match.view(player.seat), hosted.thinking_seed(player)
        moves = await self._ask(bot, view, seed, clock.seconds_into_turn(player.seat))
        async with self.changing(match) as hosted:
            player = hosted.acting
            if (
                not player
                or player.bot != bot
                or (player.seat, hosted.match.step(player.seat)) != (view.seat, view.step)
            ):
                return True  # an undo or a resignation came first
            if not moves and bot not in (STAND_IN, "random"):
                player.bot = STAND_IN
                hosted.announce(f"The bot {bot} failed or ran out of time. The {STAND_IN} bot plays on.")
                return True
            last_resort = view.move(Dice().choice(view.state.legal())).code
            hosted.match.play_gesture(moves or [last_resort], joined=True)
            hosted.follow_orders()
        return True

    async def _ask(self, bot: str, view: View, seed: int | None, seconds_into_turn: float) -> list[str]:
        try:
            return await self.bots.plan(bot, view, seed, seconds_into_turn)
        except Exception as error:  # a host's own bot may fail in any way
            logger.warning("The bot %s failed: %r", bot, error)
            return []
