"""Policy-space response oracles (PSRO): each side in turn adds its best answers to the other's mix."""

from contextlib import suppress

from fogline.bots.budget import Spent
from fogline.bots.openings.answers import Breeder, Effort, paired, spread_over
from fogline.bots.openings.book import Mix, Opening
from fogline.bots.openings.payoffs import Payoffs
from fogline.bots.openings.trials import Trials, drawn
from fogline.engine.dice import Dice

FIRST_OPENINGS = 4
MOST_OPENINGS = 100
AVERAGED_SHARE = 0.35  # of the equilibria
RAREST = 0.006
QUICK = Effort(rounds=40, climbs=1, steps=12, rivals=3, answers=1, games=0)


class Solver:
    def __init__(self, trials: Trials, effort: Effort, dice: Dice, sides: set[int]) -> None:
        """`sides` are those that have a choice of this name."""
        self.trials, self.effort, self.dice, self.sides = trials, effort, dice, sides
        self.openings: tuple[list[Opening], list[Opening]] = [], []
        self.mixes: tuple[Mix, Mix] = {}, {}
        self.payoffs = Payoffs(trials)

    def solve(self) -> tuple[Mix, Mix]:
        """A mean of the later equilibria, which stands up to unforeseen answers better than the last alone.

        It begins with the book's openings or the script's, and stops early if its budget is spent.
        """
        history: list[tuple[Mix, Mix]] = []
        with suppress(Spent):
            self._begin()
            history.append(self.mixes)
            for _ in range(self.effort.rounds):
                for side in sorted(self.sides):
                    self._add(side, self._breeder(side).answers())
                    history.append(self.mixes)
        later = history[int(len(history) * (1 - AVERAGED_SHARE)) :]
        return _mean([each[0] for each in later]), _mean([each[1] for each in later])

    def _begin(self) -> None:
        book = [self.trials.book.mixes.get((self.trials.name, side), {}) for side in (0, 1)]
        for _ in range(FIRST_OPENINGS):
            _, pair = self.trials.made((drawn(book[0], self.dice), drawn(book[1], self.dice)), 0)
            for side in (0, 1):
                self.openings[side][:] = dict.fromkeys([*self.openings[side], pair[side]])
        self.mixes = self.payoffs.equilibrium(*self.openings)

    def _breeder(self, side: int) -> Breeder:
        own, against = self.mixes[side], self.mixes[1 - side]
        return Breeder(
            self.trials, self.payoffs, self.effort, self.dice, side, self.openings[side], own, against
        )

    def _add(self, side: int, answers: list[Opening]) -> None:
        """An answer gets fresh games, since those that picked it flatter it. So do the mixes."""
        dice, games = self.dice, self.effort.games
        new = [each for each in dict.fromkeys(answers) if each not in self.openings[side]]
        self.openings[side].extend(new)
        if games:
            tried = new * games + spread_over(self.mixes[side], 2 * games, dice)
            for own in tried:
                pair = paired(side, own, drawn(self.mixes[1 - side], dice))
                self.payoffs.results[pair].append(self.trials.played(pair, dice.roll(2**30)))
            self.payoffs.refit()
        self.mixes = self.payoffs.equilibrium(*self.openings)
        if len(self.openings[side]) > MOST_OPENINGS:
            self.openings[side][:] = sorted(self.mixes[side], key=self.mixes[side].__getitem__)[
                -MOST_OPENINGS:
            ]


def _mean(mixes: list[Mix]) -> Mix:
    shares: Mix = {}
    for mix in mixes:
        for opening, share in mix.items():
            shares[opening] = shares.get(opening, 0.0) + share / len(mixes)
    return {opening: share for opening, share in shares.items() if share >= RAREST}
