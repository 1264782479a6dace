"""Where good raids have gone on from a hex: the routes that were solved for the other weather cards.

Tonight's own are left out. They tell little more about any other route, and with them the German would only
be reading the book that a British bot plays from.
"""

from typing import Final

from fogline.engine.game import Mixes
from fogline.games.duel.names import NOWHERE
from fogline.games.duel.setup import Setup

# These were chosen to predict both a weather card's solved routes and the script's own. The first two say
# what is left of a precedent's weight for each card by which it is earlier or later, and if it was in another
# hex one, two or three cards ago.
OTHER_CARD: Final = 0.5
OTHER_APPROACH: Final = (0.15, 0.4, 0.55)
HALF_CONVINCING: Final = 0.1  # the weight of precedents that earns half of the most trust
MOST_TRUST: Final = 0.6


def choice_under(card: int) -> str:
    """The name of the secret choices that are made under a weather card."""
    return f"weather {card + 1}"


class Precedent:
    """A route as it stood after so many cards. On the way home its target is NOWHERE."""

    def __init__(self, stops: tuple[int, ...], flown: int, target: int, share: float) -> None:
        self.stops = stops
        self.flown = flown
        self.target = target
        self.share = share

    def weight_for(self, stops: tuple[int, ...]) -> float:
        flown = len(stops) - 1
        weight = self.share * OTHER_CARD ** abs(flown - self.flown)
        for back in range(1, len(OTHER_APPROACH) + 1):
            if stops[max(0, flown - back)] != self.stops[max(0, self.flown - back)]:
                weight *= OTHER_APPROACH[back - 1]
        return weight


class Forecast:
    """The chances of each target with each next hex. They add up to `trust`, and the reading has the rest."""

    def __init__(self, precedents: list[Precedent], stops: tuple[int, ...]) -> None:
        weights = [each.weight_for(stops) for each in precedents]
        scale = MOST_TRUST / (sum(weights) + HALF_CONVINCING)
        self.trust: float = scale * sum(weights)
        self.chances: dict[tuple[int, int], float] = {}
        for each, weight in zip(precedents, weights, strict=True):
            key = each.target, each.stops[each.flown + 1]
            self.chances[key] = self.chances.get(key, 0.0) + scale * weight


class Precedents:
    def __init__(self, setup: Setup, card: int, mixes: Mixes) -> None:
        self._known: dict[tuple[int, bool], list[Precedent]] = {}  # by hex, and whether on the way home
        self._forecasts: dict[tuple[tuple[int, ...], bool], Forecast] = {}
        for name, mix in mixes.items():
            if name != choice_under(card):
                for opening, share in mix.items():
                    self._note(setup, opening, share)

    def _note(self, setup: Setup, opening: tuple[int, ...], share: float) -> None:
        moves = setup.moves
        starts = [setup.british_airfields[moves.start.arg(move)] for move in opening if moves.start.has(move)]
        targets = [moves.target.arg(move) for move in opening if moves.target.has(move)]
        stops = (*starts, *[moves.plot.arg(move) for move in opening if moves.plot.has(move)])
        for flown in range(len(stops) - 1):
            homeward = targets[0] in stops[: flown + 1]
            precedent = Precedent(stops, flown, NOWHERE if homeward else targets[0], share)
            self._known.setdefault((stops[flown], homeward), []).append(precedent)

    def forecast(self, stops: tuple[int, ...], homeward: bool) -> Forecast:
        """For a bomber that has flown these hexes, from its airfield on."""
        key = stops, homeward
        if key not in self._forecasts:
            self._forecasts[key] = Forecast(self._known.get((stops[-1], homeward), []), stops)
        return self._forecasts[key]
