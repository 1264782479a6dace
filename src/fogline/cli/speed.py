"""Measures this machine in CPU time. Workloads take turns, so that a busy spell slows them all alike."""

import sys
import time
import tracemalloc
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from fogline.base.reflect import is_compiled
from fogline.bots import built_in_bot
from fogline.bots.search import Allowance, SearchBot
from fogline.engine.dice import Dice
from fogline.engine.game import Game, Terms
from fogline.engine.match import Match
from fogline.engine.state import State

K = TypeVar("K")
Workload = Callable[[], int]  # does a little work, such as one game, and counts what it did
ROUNDS = 5
COPIES_A_RUN = 200
ROLLOUTS_A_RUN = 24


@dataclass
class Pace:
    runs: int = 0
    count: int = 0
    seconds: float = 0.0

    @property
    def rate(self) -> float:
        return self.count / self.seconds

    @property
    def runs_a_second(self) -> float:
        return self.runs / self.seconds

    @property
    def microseconds(self) -> float:
        return 1e6 / self.rate


def race(workloads: Mapping[K, Workload], seconds: float) -> dict[K, Pace]:
    """Gives each workload about that much CPU time, in rounds, and at least one run."""
    paces = {name: Pace() for name in workloads}
    for round_number in range(1, ROUNDS + 1):
        for name, workload in workloads.items():
            pace = paces[name]
            started = time.process_time() - pace.seconds
            while pace.seconds < seconds * round_number / ROUNDS:
                pace.count += workload()
                pace.runs += 1
                pace.seconds = time.process_time() - started
    return paces


def random_play(terms: Terms) -> Workload:
    """A whole game at the fast level, set-up included, driven from Python. Counts decisions."""
    dice, choice = Dice(1), Random(2).choice

    def play() -> int:
        state, decisions = terms.start(dice), 0
        while not state.over:
            state.apply(choice(state.legal()), dice)
            decisions += 1
        return decisions

    return play


def logged_play(terms: Terms) -> Workload:
    """A whole game through `Match`, with a view, a log and a record for each decision."""
    dice, bot = Dice(1), built_in_bot("random", 1)

    def play() -> int:
        match = Match.start(terms, dice)
        while not match.over:
            match.play(bot.choose(match.view(match.to_act)))
        return len(match.history.steps)

    return play


def mid_game(terms: Terms) -> State:
    """The position halfway through a seeded random game."""
    dice, choice = Dice(1), Random(2).choice
    state = terms.start(dice)
    for _ in range(random_play(terms)() // 2):
        state.apply(choice(state.legal()), dice)
    return state


def searching(terms: Terms) -> Workload:
    """The `search` bot at the first real choice from halfway through a game. Counts its rollouts."""
    state, dice, bot = mid_game(terms), Dice(1), SearchBot(1, Allowance(ROLLOUTS_A_RUN))
    while len(state.legal()) == 1:
        state.apply(state.legal()[0], dice)
    if state.over:
        state = terms.start(dice)
    seen = state.seen_by(state.to_act)

    def search() -> int:
        before = bot.rollouts_played
        bot.plan(terms.game, seen)
        return bot.rollouts_played - before

    return search


def copying(copy: Callable[[], object]) -> Workload:
    def copy_many() -> int:
        for _ in range(COPIES_A_RUN):
            copy()
        return COPIES_A_RUN

    return copy_many


@dataclass(frozen=True)
class ScenarioSpeed:
    game: str
    scenario: str
    decisions_a_second: float
    games_a_second: float
    logged_decisions_a_second: float
    rollouts_a_second: float
    clone_microseconds: float
    match_peak_kilobytes: float


@dataclass(frozen=True)
class OddsSpeed:
    game: str
    procedure: str
    milliseconds: float  # the slowest of its default inputs and its presets


@dataclass(frozen=True)
class Speeds:
    compiled: bool
    scenarios: list[ScenarioSpeed]
    odds: list[OddsSpeed]
    peak_megabytes: float | None  # of the whole process, where the system tells


def measure(games: Sequence[Game], seconds: float) -> Speeds:
    odds = [speed for game in games for speed in _odds_speeds(game)]  # first, before play warms their caches
    scenarios = [
        _scenario_speed(game.terms(game.built_in(name)), seconds) for game in games for name in game.scenarios
    ]
    return Speeds(is_compiled(), scenarios, odds, _peak_megabytes())


def _scenario_speed(terms: Terms, seconds: float) -> ScenarioSpeed:
    workloads = {
        "random": random_play(terms),
        "logged": logged_play(terms),
        "search": searching(terms),
        "clone": copying(mid_game(terms).clone),
    }
    paces = race(workloads, seconds)
    return ScenarioSpeed(
        terms.game.id,
        terms.scenario.name,
        paces["random"].rate,
        paces["random"].runs_a_second,
        paces["logged"].rate,
        paces["search"].rate,
        paces["clone"].microseconds,
        _peak_kilobytes(logged_play(terms)),
    )


def _odds_speeds(game: Game) -> list[OddsSpeed]:
    speeds = []
    for calculation in game.calculations:
        calculation.procedure.read({})  # reading the signature is no part of the odds
        times = []
        for inputs in [{}, *calculation.presets.values()]:
            started = time.process_time()
            calculation.procedure.odds(inputs)
            times.append(time.process_time() - started)
        speeds.append(OddsSpeed(game.id, calculation.procedure.name, 1000 * max(times)))
    return speeds


def _peak_kilobytes(workload: Workload) -> float:
    tracemalloc.start()
    try:
        workload()
        return tracemalloc.get_traced_memory()[1] / 2**10
    finally:
        tracemalloc.stop()


def _peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def figure(number: float) -> str:
    """Three significant digits, which is all that a timing deserves."""
    return f"{float(f'{number:.3g}'):,.10g}"
