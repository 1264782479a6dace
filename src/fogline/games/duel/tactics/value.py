"""How good a position is."""

from fogline.games.duel.state import Duel

LEAD_FOR_THREE_TO_ONE = 8


def value(state: Duel, seat: int) -> float:
    lead = state.vp[seat] - state.vp[1 - seat]
    return 0.5 + 0.5 * lead / (abs(lead) + LEAD_FOR_THREE_TO_ONE)
