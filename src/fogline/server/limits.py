"""The server's limits, all well above real use. docs/hosting.md states them."""

import math
import time
from collections import deque

from fogline.base.errors import FoglineError

LARGEST_BODY = 64 * 2**10
LARGEST_UPLOAD = 24 * 2**20
DEEPEST_NESTING = 8
LONGEST_NAME = 40
LONGEST_CHAT_LINE = 1000
MOST_CHAT_LINES = 2000
MOST_MOVES_IN_A_GESTURE = 200
MATCHES_A_MINUTE = 600
MOST_DAYS_A_MOVE = 30
SECONDS_A_DAY = 86_400.0
MOST_GAMES_LISTED = 300
MOST_DEVICES = 10  # of one player, that get notices
MOST_WAITING_NOTICES = 500
PUSH_SECONDS = 10.0
MOST_STREAMS = 1000
MOST_WAITING_JOBS = 50
MEMORY_FOR_RUNNING_GAMES = 100 * 2**20
MEMORY_FOR_FINISHED_GAMES = 30 * 2**20
MEMORY_FOR_REVIEWS = 10 * 2**20
MEMORY_FOR_PATCHES = 30 * 2**20
MOST_SECONDS_OF_SEARCH = 10
MOST_ROLLOUTS = 1000
BOT_DEADLINE_SECONDS = 20.0  # for a host's own bot
THOUGHT_DEADLINE_SECONDS = 600.0  # for a search, which keeps to its own budget however busy the machine
THOUGHT_GIVES_WAY = True  # to moves and scenes, on a busy machine
REVIEW_SECONDS = 8.0
TRIAL_GAMES = 200  # of the workshop's test of the balance
TRIAL_STEP_SECONDS = 0.7
QUESTION_DEADLINE_SECONDS = 60.0


class RequestRefused(FoglineError):
    """A request that is turned down with this HTTP status."""

    def __init__(self, status: int, text: str) -> None:
        super().__init__(text)
        self.status = status


class MatchesAMinute:
    def __init__(self, most: int) -> None:
        self._made: deque[float] = deque(maxlen=most)

    def count_one(self) -> None:
        now = time.monotonic()
        if len(self._made) == self._made.maxlen and (wait := self._made[0] + 60 - now) > 0:
            raise RequestRefused(
                429, f"This table starts {len(self._made)} games a minute. Try again in {math.ceil(wait)} s."
            )
        self._made.append(now)
