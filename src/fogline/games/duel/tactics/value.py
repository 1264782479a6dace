"""How good a position is: the lead, with what the raid has still to win and to pay."""

from math import exp, sqrt
from typing import Final

from fogline.games.duel.names import BRITISH, GERMAN, LOW
from fogline.games.duel.phases.v1 import he177_strike_on
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.rules.bomber_combat import ground_fire_in, has_guns, strike_on
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.state import Duel

FIGHTERS_TOLL: Final = 1.1  # for each card, less what the Mosquito wins back
WORTH_OF_A_MEDAL: Final = 0.8
VARIANCE_OF_A_CARD: Final = 4.0
VARIANCE_OF_A_NIGHT: Final = 50.0


def prospects_of(state: Duel, bomber: Bomber) -> float:
    plan, low, worth = bomber.plan, bomber.altitude == LOW, 0.0
    if plan.target and not bomber.has_struck():
        worth += strike_on(state, plan.target, low, NO_DICE, plan.spoof).british_vp
    for at in plan.route[bomber.flown :]:
        worth -= FIGHTERS_TOLL
        if has_guns(state, at):
            worth -= ground_fire_in(state, at, low, NO_DICE, plan.spoof).german_vp
    return worth


def british_prospects(state: Duel) -> float:
    raids, he177 = [bomber for bomber in state.bombers if not bomber.finished], state.he177
    worth = sum([prospects_of(state, bomber) for bomber in raids])
    worth += WORTH_OF_A_MEDAL * (state.medals[BRITISH] - state.medals[GERMAN])
    if any(not bomber.has_struck() for bomber in raids):
        worth += state.mosquitos[0].markers * max(1, state.setup.rules.target_marker_value)
    if he177.plan.target and not he177.has_struck():
        worth -= he177_strike_on(state, he177.plan.target, he177.altitude == LOW, NO_DICE).german_vp
    return worth - sum(not v1.finished for v1 in state.v1s)


def value(state: Duel, seat: int) -> float:
    if state.over:
        return 0.5 if state.winner is None else float(state.winner == seat)
    lead = float(state.vp[seat] - state.vp[1 - seat])
    variance = 1 + VARIANCE_OF_A_NIGHT * (state.setup.rules.nights - state.night + int(not state.turn))
    if state.turn:
        lead += british_prospects(state) * (1 if state.side_of(seat) == BRITISH else -1)
        variance += VARIANCE_OF_A_CARD * sum(len(b.plan.route) - b.flown for b in state.bombers)
    return 1 / (1 + exp(max(-30.0, min(30.0, -lead / sqrt(variance)))))
