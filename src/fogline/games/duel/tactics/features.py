"""A position as numbers for the learned value, always for the British. They name no scenario and no hex."""

from math import sqrt
from typing import Final

from fogline.engine.network import Features, flag, nearness
from fogline.games.duel.names import BRITISH, FLAK, GERMAN, GROUND, HIGH, LOW, RADAR, SEARCHLIGHT, UNCHOSEN
from fogline.games.duel.phases.v1 import he177_strike_on
from fogline.games.duel.pieces import Bomber, Plan, Squadron
from fogline.games.duel.procedures import SUMMER_DAWN_TURN
from fogline.games.duel.rules.bomber_combat import ground_fire_in, has_guns, strike_on
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.hunt import bags_of_a_squadron, fuel_to_land
from fogline.games.duel.tactics.outlook import outlook_in
from fogline.games.duel.tactics.reading import foreseen

FIGHTERS_TOLL: Final = 1.1  # for each card, less what the Mosquito wins back
WORTH_OF_A_MEDAL: Final = 0.8
VARIANCE_OF_A_CARD: Final = 4.0
VARIANCE_OF_A_NIGHT: Final = 50.0
NUMBERS_OF_A_CARD: Final = 20
NUMBERS_OF_A_SQUADRON: Final = 9


def prospects_of(state: Duel, bomber: Bomber) -> float:
    if bomber.altitude == GROUND:
        return max(_prospects_at(state, bomber, False), _prospects_at(state, bomber, True))
    return _prospects_at(state, bomber, bomber.altitude == LOW)


def _prospects_at(state: Duel, bomber: Bomber, low: bool) -> float:
    plan, worth = bomber.plan, 0.0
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


def features(state: Duel, seat: int) -> Features:
    """The British "pieces" are the cards still to be flown. Each weighs less, the more is left in doubt."""
    british, rules = state.seat_of(BRITISH), state.setup.rules
    raids = [bomber for bomber in state.bombers if not bomber.finished]
    cards = sum([len(bomber.plan.route) - bomber.flown for bomber in raids])
    is_planned = all(bomber.plan.confirmed for bomber in state.bombers)
    nights = rules.nights - state.night + int(not is_planned)
    doubt = sqrt(1 + VARIANCE_OF_A_NIGHT * nights + VARIANCE_OF_A_CARD * cards)
    lead = state.vp[british] - state.vp[1 - british]
    hopes = british_prospects(state) if is_planned else 0.0
    moon = "quarter" if state.card == UNCHOSEN else state.weather().moon
    unplaced = (state.in_stock(FLAK) + state.in_stock(SEARCHLIGHT)) if not state.turn else 0
    whole = [
        max(-5.0, min(5.0, (lead + hopes) / doubt)),
        max(-5.0, min(5.0, lead / doubt)),
        1 / doubt,
        flag(is_planned) * unplaced / 10 / doubt,
        flag(not is_planned),
        flag(not state.turn),
        nights * flag(not rules.swap_sides) / 2,
        flag(rules.baby_blitz),
        (flag(moon == "full") - flag(moon == "new")) * 4 / doubt,
        state.medals[BRITISH] / doubt / 2,
        state.medals[GERMAN] / doubt / 2,
        sum([each.markers for each in state.mosquitos]) * flag(cards > 0) / doubt / 2,
        flag(state.to_act == british) * flag(cards > 0) / doubt,
        flag(not state.he177.finished) * 3 / doubt,
        len([v1 for v1 in state.v1s if not v1.finished]) / doubt,
    ]
    if not is_planned or state.card == UNCHOSEN:
        return Features(british, whole, [], [])
    route = [
        [2 / doubt, *_card(state, bomber, card, chances), *[0.0] * NUMBERS_OF_A_SQUADRON]
        for bomber, chances in [(each, _foreseen(state, each.plan)) for each in raids]
        for card in range(bomber.flown, len(chances))
    ]
    squadrons = [
        [2 / doubt, *[0.0] * NUMBERS_OF_A_CARD, *_squadron(state, squadron, raids)]
        for squadron in state.squadrons
        if squadron.hex
    ]
    return Features(british, whole, route, squadrons)


def _foreseen(state: Duel, plan: Plan) -> list[float]:
    return foreseen(outlook_in(state), (plan.origin, *plan.route), plan.outbound, plan.spoof)


def _card(state: Duel, bomber: Bomber, card: int, chances: list[float]) -> list[float]:
    """Squadrons that guessed wrong at the cards before are left behind, so those cards count too."""
    expected, lead_in = chances[card], 1.0
    for earlier in range(max(bomber.flown, card - 2), card):
        lead_in *= sqrt(chances[earlier])
    setup, weather, at = state.setup, state.weather(), bomber.plan.route[card]
    ahead, bag = card - bomber.flown, bags_of_a_squadron(setup, weather, state.markers[RADAR])[at] / 3
    there = in_reach = 0.0
    for squadron in state.squadrons:
        if squadron.hex:
            way, moves = setup.grid.distance(squadron.hex, at), ahead + int(not squadron.acted)
            there += flag(way == 0 and not moves and squadron.altitude != GROUND)
            in_reach += flag(0 < moves >= way) * min(1.0, squadron.fuel / (2 * way + 3)) / 2
    return [
        1 / (1 + ahead),
        bag * there,
        bag * in_reach,
        bag * in_reach * expected,
        expected,
        in_reach * expected * state.count(SEARCHLIGHT, at) / 3,
        flag(there > 0) * state.count(SEARCHLIGHT, at) / 2,
        min(6, state.count(FLAK, at)) / 3,
        flag(0 < state.count(FLAK, at) <= state.mosquitos[0].markers) * state.count(SEARCHLIGHT, at) / 4,
        flag(weather.sky[at] == "storm"),
        flag(weather.fog[at] and card + 1 == len(bomber.plan.route)),
        flag(card >= bomber.plan.outbound),
        flag(card + 1 == bomber.plan.outbound),
        flag(at in setup.continent),
        flag(bomber.plan.spoof),
        lead_in,
        bag * in_reach * expected * lead_in,
        lead_in * expected * flag(weather.summer and card + 1 >= SUMMER_DAWN_TURN),
        card / setup.route_cards,
        sum([each.fuel >= 2 * ahead + 3 for each in state.squadrons if each.hex]) * bag * expected / 4,
    ]


def _squadron(state: Duel, squadron: Squadron, raids: list[Bomber]) -> list[float]:
    setup, weather = state.setup, state.weather()
    spare = squadron.fuel - fuel_to_land(setup, weather.wind)[squadron.hex]
    ways = [
        setup.grid.distance(squadron.hex, each.plan.route[each.flown])
        for each in raids
        if not each.is_on_last_card()
    ]
    return [
        flag(squadron.altitude == HIGH),
        flag(squadron.altitude == GROUND),
        flag(squadron.acted),
        squadron.fuel / 12 * flag(len(ways) > 0),
        flag(spare < 0) * (1.0 if squadron.hex in setup.continent else 2.0),
        nearness(max(0, spare), 4),
        nearness(min(ways, default=9), 4),
        flag(any(each.is_over(squadron.hex) for each in state.mosquitos)),
        flag(weather.fog[squadron.hex]) + state.airfield_hits.count(squadron.hex),
    ]
