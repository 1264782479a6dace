"""Bases and ground markers, and what the German does with them in the night."""

from fogline.engine.dice import Dice
from fogline.games.duel.names import (
    AA,
    AIMS,
    AIRFIELD,
    BALLOON,
    BRITISH_MARKERS,
    FLAK,
    GROUND,
    MIRROR,
    QUAD_FLAK,
    RADAR,
    RAIL_FLAK,
    SEARCHLIGHT,
    TRUCK,
)
from fogline.games.duel.phases.window import wilde_sau_in
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.courses import best_of, softened
from fogline.games.duel.tactics.hunt import chances_now, hunt_in
from fogline.games.duel.tactics.outlook import Outlook, outlook_in


def base_squadron(state: Duel, dice: Dice) -> int:
    """Near the middle of the coast, from where most routes can be reached."""
    setup, legal = state.setup, state.legal()
    if len(legal) == 1:
        return legal[0]
    cities = sorted(setup.targets, key=lambda city: setup.cards_home[city])[:3]
    worths = []
    for move in legal:
        at = setup.moves.base.arg(move, 1)
        away = sum([setup.grid.distance(at, city) for city in cities]) / len(cities)
        worths.append(-away - state.squadrons_at(at, GROUND))
    return legal[dice.weighted(softened(worths, 0.2))]


def need_for(state: Duel, outlook: Outlook, kind: str, at: int) -> float:
    stock, placed = state.setup.stock, state.count(kind, at)
    if kind == FLAK:
        return outlook.guns[at] * stock[FLAK] / (stock[FLAK] + stock[SEARCHLIGHT]) - placed
    if kind == SEARCHLIGHT:
        flak = state.count(FLAK, at)
        return outlook.guns[at] - flak - placed if flak else -9.0
    if kind == RADAR:
        return 8 * outlook.traffic[at] / (1 + 9 * placed)
    if kind == TRUCK:
        return 8 * outlook.traffic[at] / (1 + 9 * placed) if at in state.setup.german_airfields else -9.0
    if kind in (BALLOON, QUAD_FLAK):
        return outlook.guns[at] / (1 + placed)
    if kind in (MIRROR, RAIL_FLAK):
        return 4 * outlook.traffic[at]
    if kind in BRITISH_MARKERS:
        city = state.setup.british_cities.get(at)
        worth = (city.he177 / 8 - 0.12 * state.setup.cards_to_land[at]) if city else -2.0
        return worth - 0.3 * placed if kind == AA else worth + 0.4 * state.count(AA, at) - 2 * placed
    return 12 * outlook.threats[at] / (1 + placed)


def place_marker(state: Duel, dice: Dice) -> int:
    setup, outlook = state.setup, outlook_in(state)
    for kind in setup.kinds[state.side_of(state.to_act)]:
        if state.in_stock(kind):
            needs = [need_for(state, outlook, kind, at) for at in setup.sites_for(kind)]
            return setup.placements[kind][dice.weighted(softened(needs, 0.15))]
    return setup.moves.done.of()


def visits_ahead(state: Duel, at: int) -> float:
    return sum([row[at] for row in hunt_in(state).chances])


def repair(state: Duel, dice: Dice) -> int:
    verb, legal = state.setup.moves.repair, state.legal()
    worths = [0.7]
    for move in legal[1:]:
        aim, at = AIMS[verb.arg(move)], verb.arg(move, 1)
        if aim == AIRFIELD:
            worths.append(float(state.airfield_hits.count(at) * state.squadrons_at(at, GROUND)))
        else:
            worths.append(visits_ahead(state, at) * (1.5 if aim in (FLAK, SEARCHLIGHT, RADAR) else 0.5))
    return best_of(legal, worths)


def roll_rail_flak(state: Duel, dice: Dice) -> int:
    verb, legal, beyond = state.setup.moves.rail, state.legal(), state.setup.grid.beyond
    chances, worths = chances_now(state), [0.1]
    for move in legal[1:]:
        at, to = verb.arg(move), beyond[verb.arg(move)][verb.arg(move, 1)]
        worths.append(chances[to] - chances[at] + visits_ahead(state, to) - visits_ahead(state, at))
    return best_of(legal, worths)


def deploy_wilde_sau(state: Duel, dice: Dice) -> int:
    setup, threats = state.setup, outlook_in(state).threats
    cover = [
        sum([threats[city] for city in setup.targets if setup.grid.distance(at, city) <= 2])
        for at in setup.german_airfields
    ]
    return state.legal()[dice.weighted(softened(cover, 0.05))]


def send_wilde_sau(state: Duel, dice: Dice) -> int:
    """It waits for a good chance, but less choosily once the bomber is on its way home."""
    verb, legal, chances = state.setup.moves.sortie, state.legal(), chances_now(state)
    homeward = any(bomber.has_struck() and not bomber.finished for bomber in state.bombers)
    worths = [0.7 if homeward else 1.6]
    for move in legal[1:]:
        at = verb.arg(move, 1)
        target = at in state.setup.city_values and not homeward
        worths.append(chances[at] and chances[at] * wilde_sau_in(state, at, target, NO_DICE).german_vp)
    return best_of(legal, worths)
