"""Solves a scenario's secret choices, each name in a worker of its own, and gives the book."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

from fogline.base.errors import InvalidInput
from fogline.base.seeds import seed_from
from fogline.bots.budget import Budget
from fogline.bots.openings.answers import Effort
from fogline.bots.openings.book import Book, Choice, Mix, Opening
from fogline.bots.openings.choosing import find_starts
from fogline.bots.openings.plans import play_opening
from fogline.bots.openings.solver import Solver
from fogline.bots.openings.trials import Trials, set_up
from fogline.engine.dice import Dice
from fogline.engine.game import Game, Terms
from fogline.engine.registry import PackedTerms
from fogline.engine.state import State
from fogline.lab.workers import executor_for

SET_UPS_SAMPLED = 200  # to find the choices
STARTS = 24
ROUGH_SHARE = 5
ENDLESS = 2**60


def thorough(rounds: int) -> Effort:
    return Effort(rounds=rounds, climbs=5, steps=30, rivals=7, answers=1, games=14, brood=6, heat=3)


@dataclass(frozen=True)
class Solving:
    terms: PackedTerms
    names: tuple[str, ...]
    known: dict[Choice, Mix]  # the mixes of earlier choices
    effort: Effort
    seed: int
    is_bulky = True

    def play(self, number: int) -> dict[Choice, Mix]:
        terms, name, book = self.terms.unpack(), self.names[number], Book(self.known)
        game, dice = terms.game, Dice(seed_from(self.seed, name))
        starts, sides = find_starts(game, game.begin(terms.setup), book, name, STARTS, dice)
        trials = Trials(game, name, starts, book, Budget(ENDLESS, 0.0, time.process_time))
        mixes = Solver(trials, self.effort, dice, sides).solve()
        return {(name, side): _tidied(trials, side, mixes) for side in sorted(sides)}


def _tidied(trials: Trials, side: int, mixes: tuple[Mix, Mix]) -> Mix:
    """Where the order of its moves makes no difference, an opening is sorted, and so is shorter to write."""
    tidy: Mix = {}
    state = trials.starts[0].clone()
    if side != trials.first_side:
        next(each for each in set_up(trials.game, state, trials.book, Dice(0)) if each == (trials.name, side))
    for opening, share in mixes[side].items():
        in_order = (*sorted(opening[:-1]), *opening[-1:])
        same = _outcome(trials, state, in_order) == (in_order, _outcome(trials, state, opening)[1])
        chosen = in_order if same else opening
        tidy[chosen] = tidy.get(chosen, 0.0) + share
    return tidy


def _outcome(trials: Trials, start: State, opening: Opening) -> tuple[Opening, State]:
    state = start.clone()
    return play_opening(trials.game, state, opening, Dice(0)), state


def stages(terms: Terms, dice: Dice) -> list[list[str]]:
    """The names of the choices, by how many other names come before them."""
    stages: list[set[str]] = []
    for _ in range(SET_UPS_SAMPLED):
        names = dict.fromkeys(name for name, _ in set_up(terms.game, terms.start(dice), Book({}), dice))
        stages += [set() for _ in range(len(names) - len(stages))]
        for stage, name in zip(stages, names, strict=False):
            stage.add(name)
    return [sorted(stage) for stage in stages]


def check_solvable(game: Game) -> None:
    if game.openings is None:
        raise InvalidInput(f"{game.title} has no secret choices to solve.")


def solve(
    terms: Terms,
    rounds: int,
    seed: int = 1,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[str], object] = lambda name: None,
) -> Book:
    """The book depends on the seed alone, however the work is shared."""
    check_solvable(terms.game)
    book, staged = Book({}), stages(terms, Dice(seed))
    # An early choice should answer the later ones as they are solved, so those get a rough solution first.
    rough = [(names, max(1, rounds // ROUGH_SHARE)) for names in staged[1:]]
    for names, count in rough + [(names, rounds) for names in staged]:
        job = Solving(PackedTerms.of(terms), tuple(names), dict(book.mixes), thorough(count), seed)
        with closing(executor_for(jobs, scheduler, len(names))) as executor:
            for name, solved in zip(names, executor.results(job, len(names)), strict=True):
                book.mixes |= solved
                progress(name)
    return book
