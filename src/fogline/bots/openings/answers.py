"""The search for one side's best answers to the other's mix.

The value screens many variations of an opening. With time to spare, the survivors are tried in played games.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from fogline.bots.openings.book import Mix, Opening
from fogline.bots.openings.payoffs import Payoffs
from fogline.bots.openings.plans import BY_CHANCE, varied
from fogline.bots.openings.trials import Pair, Trials, drawn
from fogline.engine.dice import Dice

GENERATIONS = 2
HOPELESS = 0.8  # games behind


class Effort(NamedTuple):
    rounds: int
    climbs: int  # for each answer, from so many starts
    steps: int  # variations tried in each climb
    rivals: int  # drawn from the other side's mix, to judge a variation
    answers: int  # kept in each round
    games: int  # that each answer plays, or 0 to trust the value
    brood: int = 0  # variations of the mix that go straight into the games, since the value has blind spots
    heat: int = 0  # the games in each stage of the race between answers, if not as many as the rivals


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


@dataclass(frozen=True)
class Breeder:
    trials: Trials
    payoffs: Payoffs
    effort: Effort
    dice: Dice
    side: int
    known: list[Opening]  # all that this side has tried
    mix: Mix  # that it plays now
    against: Mix

    def answers(self) -> list[Opening]:
        effort, dice = self.effort, self.dice
        starts = [
            dice.choice([(), drawn(self.mix, dice), dice.choice(self.known)]) for _ in range(effort.climbs)
        ]
        climbed = [self._climb(start) for start in starts]
        if not effort.games:
            return climbed[: effort.answers]
        bred = [self.bred(drawn(self.mix, dice)) for _ in range(effort.brood)]
        best = self._winners([each for each in climbed + bred if each not in self.known], effort.answers)
        return best + self._explored() if effort.brood else best

    def bred(self, parent: Opening, first: Opening = ()) -> Opening:
        """A variation that the value has not screened."""
        return self.legal(self._varied(parent, drawn(self.against, self.dice), first))

    def legal(self, wish: Opening) -> Opening:
        return self.trials.made(paired(self.side, wish, drawn(self.against, self.dice)), 0)[1][self.side]

    def _explored(self) -> list[Opening]:
        """The best that it can breed from a random first move, such as a raid's target.

        Such openings are poor at first, so they would never win a race against those of the mix.
        """
        effort, dice = self.effort, self.dice
        first = self.legal((BY_CHANCE,))[:1]
        kin = [each for each in self.known if each[:1] == first]
        starts = [dice.choice([first, dice.choice(kin or [first])]) for _ in range(effort.climbs)]
        best = self._winners([self._climb(each, first) for each in starts], 1)
        for _ in range(GENERATIONS):
            best = self._winners(best + [self.bred(best[0], first) for _ in range(effort.brood)], 1)
        return best

    def _winners(self, entrants: list[Opening], keep: int) -> list[Opening]:
        effort, dice, side = self.effort, self.dice, self.side
        rivals, luck, sign = (
            spread_over(self.against, 3 * effort.rivals, dice),
            dice.roll(2**30),
            1 - 2 * side,
        )
        rivals.sort(key=lambda _: dice.fraction())

        def worth(opening: Opening, number: int) -> float:
            pair = paired(side, opening, rivals[number % len(rivals)])
            return sign * self.trials.played(pair, luck + number)

        return race(entrants, worth, effort.heat or effort.rivals, keep)

    def _varied(self, parent: Opening, rival: Opening, first: Opening) -> Opening:
        """It keeps to the `first` moves."""
        wish = varied(self.trials.starts[0], parent, self.dice.choice(self.known), rival, self.dice)
        return first + wish[len(first) :]

    def _climb(self, start: Opening, first: Opening = ()) -> Opening:
        """Hill climbing on the value."""
        dice, luck = self.dice, self.dice.roll(2**30)
        rivals = spread_over(self.against, self.effort.rivals, dice)
        best, chances = self._estimates(start, rivals, luck, [])
        for _ in range(self.effort.steps):
            wish = self._varied(best, dice.choice(rivals), first)
            if wish != best:
                opening, its = self._estimates(wish, rivals, luck, chances)
                if len(its) == len(chances) and sum(its) >= sum(chances):
                    best, chances = opening, its
        return best

    def _estimates(
        self, wish: Opening, rivals: list[Opening], luck: int, to_beat: list[float]
    ) -> tuple[Opening, list[float]]:
        """Against each rival, as far as it keeps near the chances `to_beat`."""
        side = self.side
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
