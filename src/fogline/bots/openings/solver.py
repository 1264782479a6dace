"""Policy-space response oracles (PSRO): each side in turn adds its best answers to the other's mix.

The value screens many variations of an opening. With time to spare, the survivors are tried in played games.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from fogline.bots.budget import Spent
from fogline.bots.openings.book import Mix, Opening
from fogline.bots.openings.payoffs import Payoffs
from fogline.bots.openings.plans import BY_CHANCE, varied
from fogline.bots.openings.trials import Pair, Trials, drawn
from fogline.engine.dice import Dice

FIRST_OPENINGS = 4
MOST_OPENINGS = 100
GENERATIONS = 2
AVERAGED_SHARE = 0.35  # of the equilibria
HOPELESS = 0.8  # games behind
RAREST = 0.006


class Effort(NamedTuple):
    rounds: int
    climbs: int  # for each answer, from so many starts
    steps: int  # variations tried in each climb
    rivals: int  # drawn from the other side's mix, to judge a variation
    answers: int  # kept in each round
    games: int  # that each answer plays, or 0 to trust the value
    brood: int = 0  # variations of the mix that go straight into the games, since the value has blind spots
    heat: int = 0  # the games in each stage of the race between answers, if not as many as the rivals


QUICK = Effort(rounds=40, climbs=1, steps=12, rivals=3, answers=1, games=0)


def paired(side: int, own: Opening, other: Opening) -> Pair:
    return (other, own) if side else (own, other)


def spread_over(mix: Mix, count: int, dice: Dice) -> list[Opening]:
    """Systematic sampling: each comes about as often as its share says."""
    found: list[Opening] = []
    reached, whole = dice.fraction(), sum(mix.values())
    for opening, share in mix.items():
        reached += count * share / whole
        found += [opening] * (min(count, int(reached)) - len(found))
    return found or [()]


def race(
    entrants: list[Opening], worth: Callable[[Opening, int], float], games: int, keep: int
) -> list[Opening]:
    """Successive halving. All play the same numbered games, and the survivors play as many again."""
    totals, played = dict.fromkeys(entrants, 0.0), 0
    while len(totals) > keep:
        for entrant in totals:
            totals[entrant] += sum(worth(entrant, number) for number in range(played, played + games))
        played += games
        ranked = sorted(totals, key=lambda entrant: -totals[entrant])
        totals = {entrant: totals[entrant] for entrant in ranked[: max(keep, len(ranked) // 2)]}
    return list(totals)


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
                    self._add(side, self.answers(side, self.mixes[1 - side]))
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

    def answers(self, side: int, against: Mix) -> list[Opening]:
        effort, dice, own = self.effort, self.dice, self.openings[side]
        starts = [
            dice.choice([(), drawn(self.mixes[side], dice), dice.choice(own)]) for _ in range(effort.climbs)
        ]
        climbed = [self._climb(side, start, against) for start in starts]
        if not effort.games:
            return climbed[: effort.answers]
        bred = [self._bred(side, drawn(self.mixes[side], dice), against) for _ in range(effort.brood)]
        best = self._winners(
            side, [each for each in climbed + bred if each not in own], against, effort.answers
        )
        return best + self._explored(side, against) if effort.brood else best

    def _explored(self, side: int, against: Mix) -> list[Opening]:
        """The best that it can breed from a random first move, such as a raid's target.

        Such openings are poor at first, so they would never win a race against those of the mix.
        """
        effort, dice = self.effort, self.dice
        first = self._legal(side, (BY_CHANCE,), against)[:1]
        kin = [each for each in self.openings[side] if each[:1] == first]
        starts = [dice.choice([first, dice.choice(kin or [first])]) for _ in range(effort.climbs)]
        best = self._winners(side, [self._climb(side, each, against, first) for each in starts], against, 1)
        for _ in range(GENERATIONS):
            bred = [self._bred(side, best[0], against, first) for _ in range(effort.brood)]
            best = self._winners(side, best + bred, against, 1)
        return best

    def _winners(self, side: int, entrants: list[Opening], against: Mix, keep: int) -> list[Opening]:
        effort, dice = self.effort, self.dice
        rivals, luck, sign = spread_over(against, 3 * effort.rivals, dice), dice.roll(2**30), 1 - 2 * side
        rivals.sort(key=lambda _: dice.fraction())

        def worth(opening: Opening, number: int) -> float:
            pair = paired(side, opening, rivals[number % len(rivals)])
            return sign * self.trials.played(pair, luck + number)

        return race(entrants, worth, effort.heat or effort.rivals, keep)

    def _varied(self, side: int, parent: Opening, rival: Opening, first: Opening) -> Opening:
        """It keeps to the `first` moves."""
        wish = varied(self.trials.starts[0], parent, self.dice.choice(self.openings[side]), rival, self.dice)
        return first + wish[len(first) :]

    def _bred(self, side: int, parent: Opening, against: Mix, first: Opening = ()) -> Opening:
        return self._legal(side, self._varied(side, parent, drawn(against, self.dice), first), against)

    def _legal(self, side: int, wish: Opening, against: Mix) -> Opening:
        return self.trials.made(paired(side, wish, drawn(against, self.dice)), 0)[1][side]

    def _climb(self, side: int, start: Opening, against: Mix, first: Opening = ()) -> Opening:
        """Hill climbing on the value."""
        dice, luck = self.dice, self.dice.roll(2**30)
        rivals = spread_over(against, self.effort.rivals, dice)
        best, chances = self._estimates(side, start, rivals, luck, [])
        for _ in range(self.effort.steps):
            wish = self._varied(side, best, dice.choice(rivals), first)
            if wish != best:
                opening, its = self._estimates(side, wish, rivals, luck, chances)
                if len(its) == len(chances) and sum(its) >= sum(chances):
                    best, chances = opening, its
        return best

    def _estimates(
        self, side: int, wish: Opening, rivals: list[Opening], luck: int, to_beat: list[float]
    ) -> tuple[Opening, list[float]]:
        """Against each rival, as far as it keeps near the chances `to_beat`."""
        known: dict[Opening, float] = {}
        chances: list[float] = []
        for rival in rivals:
            if rival not in known:
                chance, pair = self.trials.estimated(paired(side, wish, rival), luck, side)
                chance, wish = self.payoffs.corrected(chance, paired(side, (), rival)), pair[side]
                known[rival] = 1 - chance if side else chance
            chances.append(known[rival])
            if to_beat and sum(chances) < sum(to_beat[: len(chances)]) - HOPELESS:
                break
        return wish, chances


def _mean(mixes: list[Mix]) -> Mix:
    shares: Mix = {}
    for mix in mixes:
        for opening, share in mix.items():
            shares[opening] = shares.get(opening, 0.0) + share / len(mixes)
    return {opening: share for opening, share in shares.items() if share >= RAREST}
