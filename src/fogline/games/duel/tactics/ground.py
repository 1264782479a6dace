"""The German's set-up: bases and ground markers."""

from fogline.engine.dice import Dice
from fogline.games.duel.names import (
    BALLOON,
    FLAK,
    GROUND,
    MARKERS,
    RADAR,
    SEARCHLIGHT,
    TRUCK,
)
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.courses import softened
from fogline.games.duel.tactics.outlook import Outlook, outlook_for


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
    if kind == BALLOON:
        return outlook.guns[at] / (1 + placed)
    return 12 * outlook.threats[at] / (1 + placed)


def place_marker(state: Duel, dice: Dice) -> int:
    setup, outlook = state.setup, outlook_for(state.setup, state.weather())
    for kind in MARKERS:
        if state.in_stock(kind):
            needs = [need_for(state, outlook, kind, at) for at in setup.sites_for(kind)]
            return setup.placements[kind][dice.weighted(softened(needs, 0.15))]
    return setup.moves.done.of()
