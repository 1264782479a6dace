"""How good a position is: the lead, with what the raid has still to win and to pay."""

from math import exp, sqrt
from typing import Final

from fogline.games.duel.bomber import ground_fire_in, strike_on
from fogline.games.duel.flights import NO_DICE
from fogline.games.duel.names import BRITISH, LOW
from fogline.games.duel.state import Duel

FIGHTERS_TOLL: Final = 1.1  # for each card, less what the Mosquito wins back
VARIANCE_OF_A_CARD: Final = 4.0
VARIANCE_OF_A_NIGHT: Final = 50.0


def british_prospects(state: Duel) -> float:
    plan, bomber = state.plan, state.bomber
    low, worth = bomber.altitude == LOW, 0.0
    if not bomber.struck:
        worth += strike_on(state, plan.target, low, NO_DICE).british_vp + state.mosquito.markers
    for at in plan.route[bomber.flown :]:
        worth -= FIGHTERS_TOLL + ground_fire_in(state, at, low, NO_DICE).german_vp
    return worth


def value(state: Duel, seat: int) -> float:
    if state.over:
        return 0.5 if state.winner is None else float(state.winner == seat)
    lead = float(state.vp[seat] - state.vp[1 - seat])
    variance = 1 + VARIANCE_OF_A_NIGHT * (state.setup.nights - state.night + int(not state.turn))
    if state.turn:
        lead += british_prospects(state) * (1 if state.side_of(seat) == BRITISH else -1)
        variance += VARIANCE_OF_A_CARD * (len(state.plan.route) - state.bomber.flown)
    return 1 / (1 + exp(max(-30.0, min(30.0, -lead / sqrt(variance)))))
