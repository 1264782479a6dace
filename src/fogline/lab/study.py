"""A study as plain data that any process can play a part of. A game depends on the seed and its number."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from fogline.base.seeds import seed_from
from fogline.bots import Bot, BuiltInBot, Factory, make_bot
from fogline.engine.dice import Dice
from fogline.engine.game import Terms
from fogline.engine.match import Match
from fogline.engine.registry import PackedTerms
from fogline.engine.state import State
from fogline.lab.heat import Cell, Tracker


class Ending(NamedTuple):
    winner: int | None
    scores: tuple[int, int]
    decisions: int
    heading: str
    turn: str
    verdict: str
    heat: Counter[Cell] | None
    record: bytes | None


@dataclass(frozen=True)
class Study:
    terms: tuple[PackedTerms, ...]  # a comparison has two, and a sweep one for each value
    bots: tuple[str | Factory, ...]
    seed: int
    keeps_records: bool = False
    games_tracked: int = 0  # for the heat map

    @property
    def is_bulky(self) -> bool:
        return self.keeps_records

    def play(self, number: int) -> tuple[Ending, ...]:
        """One on each of its terms."""
        return tuple(self._play_one(packed.unpack(), number) for packed in self.terms)

    def _play_one(self, terms: Terms, number: int) -> Ending:
        dice = Dice(seed_from(self.seed, number, "dice"))
        bots = [make_bot(name, seed_from(self.seed, number, seat)) for seat, name in enumerate(self.bots)]
        built_in = [bot for bot in bots if isinstance(bot, BuiltInBot)]
        match = Match.start(terms, dice) if self.keeps_records or built_in != bots else None
        tracker = Tracker(terms) if number < self.games_tracked else None
        decisions = -1
        for state in _logged(match, bots) if match else _unlogged(terms, built_in, dice):
            decisions += 1
            if tracker:
                tracker.look_at(state)
        record = msgspec.json.encode(match.record()) + b"\n" if match and self.keeps_records else None
        heat = tracker.cells if tracker else None
        return Ending(
            state.winner,
            state.scores(),
            decisions,
            state.heading(),
            state.turn_name(),
            state.verdict(),
            heat,
            record,
        )


def _logged(match: Match, bots: list[Bot]) -> Iterator[State]:
    yield match.state
    while not match.over:
        match.play(bots[match.state.to_act].choose(match.view(match.to_act)))
        yield match.state


def _unlogged(terms: Terms, bots: list[BuiltInBot], dice: Dice) -> Iterator[State]:
    """The same game, several times as fast, for bots that need no log."""
    state = terms.start(dice)
    yield state
    while not state.over:
        state.apply(bots[state.to_act].pick(terms.game, state.seen_by(state.to_act)), dice)
        yield state
