"""Plays the bots' turns. A bot that fails loses one decision and never its seat, and the chat says so."""

import asyncio
import logging
import time
from collections import OrderedDict
from contextlib import closing

from fogline.base.errors import FoglineError, InvalidInput
from fogline.engine.dice import Dice
from fogline.engine.view import View
from fogline.server.bots import LABELS, QUICK, STAND_IN, Bots
from fogline.server.hosted import HostedMatch
from fogline.server.jobs import Planned
from fogline.server.matches import Matches
from fogline.server.pools import JobFailed, Overdue, WorkerLost
from fogline.server.storage.rows import DiskTrouble

RETRY_SECONDS = 2
SECONDS_OF_GRACE = 2  # beyond a search's allowance, before the players are told that the table is busy
SECONDS_A_RUN = 0.04  # of a quick bot's moves are stored and announced together
LONGEST_REST = 63  # decisions
MOST_AILING = 1000
logger = logging.getLogger("fogline")


class Turn:
    """A run of one seat's moves. Only the bot's own processor time counts, and not its wait for a worker."""

    def __init__(self) -> None:
        self.seat = self.bot = ""
        self.plans: list[Planned] = []
        self.began = time.monotonic()
        self.alarm: asyncio.TimerHandle | None = None

    @property
    def seconds_used(self) -> float:
        return sum(plan.seconds for plan in self.plans)

    def close(self) -> None:
        if self.alarm:
            self.alarm.cancel()
        if self.plans:
            logger.debug("A turn of %s.", self.bot, extra={"turn": self})


class Ailment:
    """A bot that keeps failing is asked ever more seldom, or each decision could cost a whole deadline."""

    def __init__(self) -> None:
        self.failures = 0  # in a row
        self.rest = 0  # decisions for which it is not asked

    def note_failure(self) -> None:
        self.rest = min(LONGEST_REST, 2 ** min(self.failures, 10) - 1)
        self.failures += 1


class BotTurns:
    def __init__(self, matches: Matches, bots: Bots) -> None:
        self.matches = matches
        self.bots = bots
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._ailing: OrderedDict[tuple[str, str, str], Ailment] = OrderedDict()  # by match, place and bot
        self._is_stopped = False

    def wake(self, match: str) -> None:
        if match not in self._tasks and not self._is_stopped:
            self._tasks[match] = asyncio.create_task(self._play(match))

    def stop(self) -> None:
        self._is_stopped = True
        for task in self._tasks.values():
            task.cancel()

    async def _play(self, match: str) -> None:
        try:
            while True:
                try:
                    if not await self._play_turn(match):
                        return
                    self.matches.streams.note_delay(match, False)
                except DiskTrouble:  # it may pass
                    await asyncio.sleep(RETRY_SECONDS)
                except (WorkerLost, Overdue) as error:
                    logger.warning("No bot can move in game %s, for %s.", match, error)
                    self.matches.streams.note_delay(match, True)
                    await asyncio.sleep(RETRY_SECONDS)
        except FoglineError as error:
            logger.warning("The bot's turn in game %s cannot go on. %s", match, error)
        except Exception:
            logger.exception("The bot's turn in game %s cannot go on.", match)
        finally:
            del self._tasks[match]
            self.matches.streams.note_delay(match, False)

    async def _play_turn(self, match: str) -> bool:
        """False once no bot is to move."""
        with closing(Turn()) as turn:
            while True:
                async with self.matches.looking_at(match) as hosted:
                    player = hosted.acting
                    if player is None or player.bot is None:
                        return False
                    if turn.bot and (turn.seat, turn.bot) != (player.seat, player.bot):
                        return True
                    if not turn.bot:
                        self._begin(turn, match, player.seat, player.bot)
                    view, seed = hosted.match.view(player.seat), hosted.thinking_seed(player)
                moves, remark = await self._decide((match, player.place, turn.bot), turn, view, seed)
                async with self.matches.changing(match) as hosted:
                    # An undo, a resignation or the seat's owner may have come first.
                    if _is_due(hosted, turn) and hosted.match.step(turn.seat) == view.step:
                        if remark:
                            hosted.announce(remark)
                        await self._make(hosted, turn, moves)

    def _begin(self, turn: Turn, match: str, seat: str, bot: str) -> None:
        turn.seat, turn.bot = seat, bot
        if (allowance := self._allowance_for_turn(bot)) is not None:
            late = allowance + SECONDS_OF_GRACE
            turn.alarm = asyncio.get_running_loop().call_later(
                late, self.matches.streams.note_delay, match, True
            )

    def _allowance_for_turn(self, bot: str) -> float | None:
        try:
            allowance = self.bots.allowance(bot)
        except InvalidInput:  # a host's bot that this server was not started with
            return None
        return allowance.seconds if allowance and allowance.a_turn else None

    async def _make(self, hosted: HostedMatch, turn: Turn, moves: list[str]) -> None:
        """A quick bot goes on for a moment, since every change that is announced costs each page a scene."""
        until = time.monotonic() + SECONDS_A_RUN
        while True:
            hosted.match.play_gesture(moves, joined=True)
            hosted.follow_orders()
            player = hosted.acting
            if not (player and turn.bot in QUICK and _is_due(hosted, turn) and time.monotonic() < until):
                return
            try:
                view = hosted.match.view(turn.seat)
                moves = (await self.bots.plan(turn.bot, view, hosted.thinking_seed(player))).moves
            except (InvalidInput, JobFailed, Overdue, WorkerLost):
                return

    async def _decide(
        self, who: tuple[str, str, str], turn: Turn, view: View, seed: int | None
    ) -> tuple[list[str], str]:
        """The moves, and what the players must be told of how they were chosen."""
        ailment, name, remark = self._ailing.get(who) or Ailment(), LABELS.get(turn.bot, turn.bot), ""
        if ailment.rest:
            ailment.rest -= 1
        else:
            try:
                turn.plans.append(planned := await self._ask(turn.bot, view, seed, turn.seconds_used))
            except (InvalidInput, JobFailed, Overdue, WorkerLost) as error:
                # The error may quote the bot's secrets, so the players are not shown it.
                logger.warning("The bot %s failed in game %s: %s", turn.bot, who[0], error)
                ailment.note_failure()
                self._ailing[who] = ailment
                if len(self._ailing) > MOST_AILING:
                    self._ailing.popitem(last=False)
                remark = _remark_on(name, ailment) if turn.bot != STAND_IN else ""
            else:
                has_been_away = self._ailing.pop(who, ailment).failures > 1
                return planned.moves, f"The bot {name} is playing again." if has_been_away else ""
        try:
            return (await self._ask(STAND_IN, view, seed, 0.0)).moves, remark
        except (InvalidInput, JobFailed):
            move = view.move(Dice().choice(view.state.legal()))
            return [move.code], f"The bot {name} could not decide, so one move was chosen at random."

    async def _ask(self, bot: str, view: View, seed: int | None, seconds_used: float) -> Planned:
        try:
            return await self.bots.plan(bot, view, seed, seconds_used)
        except (JobFailed, WorkerLost):
            return await self.bots.plan(bot, view, seed, seconds_used)


def _is_due(hosted: HostedMatch, turn: Turn) -> bool:
    player = hosted.acting
    return player is not None and (player.seat, player.bot) == (turn.seat, turn.bot)


def _remark_on(name: str, ailment: Ailment) -> str:
    stand_in = LABELS[STAND_IN]
    if ailment.failures == 1:
        return f"The bot {name} failed or ran out of time, so {stand_in} made one decision for it."
    if ailment.failures == 2:
        return f"The bot {name} has failed again. {stand_in} plays on for it until it answers."
    return ""
