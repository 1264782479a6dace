"""How good a position is."""

from fogline.games.continent.state import Continent


def value(state: Continent, seat: int) -> float:
    lead = state.scores()[seat] - state.scores()[1 - seat]
    return 0.5 + 0.5 * lead / (abs(lead) + 60)
