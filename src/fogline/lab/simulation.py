"""Plays many games between two bots. The results depend on the seed alone, however the work is shared."""

import hashlib
import secrets
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from fogline.bots import BuiltInBot, make_bot
from fogline.engine.dice import Dice
from fogline.engine.errors import InvalidInput, quoted
from fogline.engine.files import StrPath
from fogline.engine.game import Terms
from fogline.engine.match import Match, read_seed
from fogline.engine.registry import find_game
from fogline.engine.values import Setting, Values

GAMES = Setting("games", 100, "Games", low=1, high=10**9)
JOBS = Setting("jobs", 1, "Processes", low=1, high=61)
GAMES_A_BATCH = 10


@dataclass(frozen=True)
class Results:
    games: int
    wins: dict[str, int]
    draws: int
    decisions: int
    seconds: float
    seed: int


class Ending(NamedTuple):
    winner: int | None
    decisions: int


@dataclass(frozen=True)
class Job:
    """A study in plain data, so that another process can take part of it."""

    game: str
    scenario: dict[str, Any]
    options: Values
    bots: tuple[str, ...]
    seed: int
    records: Path | None

    def play(self, numbers: range) -> list[Ending]:
        game = find_game(self.game)
        terms = game.terms(game.scenario_from(self.scenario, "the scenario"), self.options)
        return [self._play_one(terms, number) for number in numbers]

    def _seed_for(self, number: int, role: object) -> int:
        return int.from_bytes(hashlib.sha256(f"{self.seed} {number} {role}".encode()).digest()[:7])

    def _play_one(self, terms: Terms, number: int) -> Ending:
        dice = Dice(self._seed_for(number, "dice"))
        bots = [make_bot(name, self._seed_for(number, seat)) for seat, name in enumerate(self.bots)]
        built_in = [bot for bot in bots if isinstance(bot, BuiltInBot)]
        if self.records is None and len(built_in) == len(bots):
            return _play_unlogged(terms, built_in, dice)
        match = Match.start(terms, dice)
        while not match.over:
            match.play(bots[match.state.to_act].choose(match.view(match.to_act)))
        if self.records is not None:
            match.save(self.records / f"{self.game}-{number + 1:06}.json")
        return Ending(match.state.winner, len(match.history.steps))


def _play_unlogged(terms: Terms, bots: list[BuiltInBot], dice: Dice) -> Ending:
    state, decisions = terms.start(dice), 0
    while not state.over:
        state.apply(bots[state.to_act].pick(terms.game, state.seen_by(state.to_act)), dice)
        decisions += 1
    return Ending(state.winner, decisions)


def _endings(job: Job, games: int, jobs: int) -> Iterator[Ending]:
    batches = (range(first, min(first + GAMES_A_BATCH, games)) for first in range(0, games, GAMES_A_BATCH))
    if jobs == 1:
        for batch in batches:
            yield from job.play(batch)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        for endings in pool.map(job.play, batches):
            yield from endings
    finally:
        pool.shutdown(cancel_futures=True)


def simulate(
    game: str,
    *,
    games: int = 100,
    bots: Sequence[str] = ("scripted", "scripted"),
    scenario: StrPath | None = None,
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    jobs: int = 1,
    records: StrPath | None = None,
    progress: Callable[[], object] | None = None,
) -> Results:
    """Plays `games` games. The first bot takes the first seat; `records` is a folder to save them in."""
    found = find_game(game)
    terms = found.terms(found.scenario(scenario), options)
    games, jobs = int(GAMES.read(games)), int(JOBS.read(jobs))
    if isinstance(bots, str) or len(bots) != len(found.seats):
        raise InvalidInput(
            f"Name two bots, one for each seat, such as scripted and random, not {quoted(bots)}."
        )
    for name in bots:
        make_bot(name, 0)
    seed = secrets.randbelow(10**9) if seed is None else read_seed(seed) or 0
    job = Job(game, msgspec.to_builtins(terms.scenario), terms.options, tuple(bots), seed, _folder(records))
    started, wins, decisions = time.perf_counter(), dict.fromkeys(found.seats, 0), 0
    for ending in _endings(job, games, jobs):
        decisions += ending.decisions
        if ending.winner is not None:
            wins[found.seats[ending.winner]] += 1
        if progress:
            progress()
    return Results(games, wins, games - sum(wins.values()), decisions, time.perf_counter() - started, seed)


def _folder(path: StrPath | None) -> Path | None:
    if path is None:
        return None
    try:
        Path(path).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InvalidInput(f"Cannot keep records in {path}: {error.strerror}.") from None
    return Path(path)
