"""A game small enough to know the right move in, for tests of the search and the review.

The first seat bets once a round and wants a high purse. `safe` pays nothing, `sound` a die less 2, `rash` a
die less 6, and `heads` or `tails` wins or loses 6 by a coin that only the second seat knows.
"""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from fogline.engine.dice import Dice, ScriptedDice
from fogline.engine.game import SearchHints, Terms
from fogline.engine.match import Match
from fogline.engine.moves import Field, MoveTable
from fogline.engine.odds.calculation import Calculation, Merit
from fogline.engine.odds.procedure import procedure
from fogline.engine.odds.signature import Output
from fogline.engine.registry import all_games
from fogline.engine.state import Ask, State

BETS = ["safe", "sound", "rash", "heads", "tails"]
SAFE, SOUND, RASH, HEADS, TAILS = range(len(BETS))
TABLE = MoveTable()
TABLE.verb("bet", Field("bet", BETS))
ROUNDS = 3


class Thrown(NamedTuple):
    pips: Annotated[int, Output("Pips")]


@procedure("throw", rule="wager.throw")
def throw(dice: Dice) -> Thrown:
    """One die."""
    return Thrown(dice.roll(6))


@dataclass(frozen=True)
class Bet(Ask):
    def seat(self, state):
        return 0

    def choices(self, state):
        return list(state.bets)

    def play(self, state, move, dice):
        if move in (SOUND, RASH):
            thrown = throw(dice)
            state.purse += thrown.pips - (2 if move == SOUND else 6)
            if dice.log:
                dice.log.report(thrown, f"The die shows {thrown.pips}.", roller=0)
        elif move != SAFE:
            state.purse += 6 if move == state.coin else -6
        state.round += 1
        if state.round > ROUNDS:
            state.finish(0 if state.purse > 0 else 1 if state.purse < 0 else None)
        else:
            state.then(self)

    def discloses(self, state, move):
        return move in (HEADS, TAILS)

    def describe(self, state, move):
        return f"Bet <b>{BETS[move]}</b>"


@dataclass(kw_only=True)
class Wager(State):
    bets: tuple[int, ...]
    coin: int | None
    purse: int = 0
    round: int = 1

    def clone(self):
        other = Wager(bets=self.bets, coin=self.coin, purse=self.purse, round=self.round)
        self.copy_flow_to(other)
        return other

    def seen_by(self, seat):
        seen = self.clone()
        seen.coin = self.coin if seat == 1 else None
        return seen

    def guess(self, dice):
        world = self.clone()
        world.coin = self.coin or dice.choice([HEADS, TAILS])
        return world

    def move_table(self):
        return TABLE

    def heading(self):
        return f"Round {self.round}"

    def verdict(self):
        return f"The purse holds {self.purse}."


def value(state, seat):
    share = 0.5 + state.purse / 40
    return 1 - share if seat else share


def wager(script, bets=range(5), coin=HEADS, faces=()):
    """A match whose scripted bot always makes the bet `script`."""
    game = replace(
        all_games()[0],
        tactics=lambda state, dice: script,
        value=value,
        search_hints=(SearchHints(foresight=1),) * 2,
        has_secrets=True,
        questions=(Calculation(throw, "A throw", str, merit=Merit("Pips", lambda thrown: thrown.pips)),),
    )
    state = Wager(bets=tuple(bets), coin=coin, stack=[Bet()], to_act=0)
    return Match.from_state(Terms(game, game.built_in(), {}, None), state, ScriptedDice(faces))


class Ticks:
    """A clock that moves on a millisecond whenever it is read, so that timed searches repeat."""

    now = 0.0

    def __call__(self):
        self.now += 0.001
        return self.now
