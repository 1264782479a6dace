"""The He177 and the V1s, and the British guns that wait for them."""

from fogline.engine.dice import Dice
from fogline.games.duel.names import AA, HIGH, LOW
from fogline.games.duel.phases.he177 import sited
from fogline.games.duel.phases.home_defence import defence_against
from fogline.games.duel.phases.v1 import HEXES_A_MOVE, MOST_MOVES, FlyV1, he177_strike_on, why_not_dive
from fogline.games.duel.pieces import V1
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.courses import best_of, softened


def site_raiders(state: Duel, dice: Dice) -> int:
    """A V1 starts near many cities, to pick the worst guarded. The He177 wants cards to spare."""
    setup, legal = state.setup, state.legal()
    if len(legal) == 1:
        return legal[0]
    worths = []
    for move in legal:
        ways = sorted(
            [setup.grid.distance(setup.moves.site.arg(move), city) for city in setup.british_cities]
        )
        worths.append(-sum(ways[:3]) / (1.0 if sited(state) else 1.5))
    return legal[dice.weighted(softened(worths, 1.0))]


def worth_for_he177(state: Duel, move: int) -> float:
    """Every move that nobody attacks is a point, so it dawdles where guns are unlikely."""
    setup, moves, plan = state.setup, state.setup.moves, state.he177.plan
    if moves.target.has(move):
        at = moves.target.arg(move)
        return he177_strike_on(state, at, False, NO_DICE).german_vp + 0.5 * min(2, setup.cards_to_land[at])
    if not moves.plot.has(move):
        return 1.0 if moves.done.has(move) else 0.0
    at = moves.plot.arg(move)
    guarded = at in setup.british_cities and (at != plan.target or plan.outbound > 0)
    landing = plan.outbound > 0 and at in setup.german_airfields
    return -3.0 * (int(guarded) + int(landing) + int(state.weather().sky[at] == "storm"))


def plan_he177(state: Duel, dice: Dice) -> int:
    legal = state.legal()
    return legal[dice.weighted(softened([worth_for_he177(state, move) for move in legal], 1.0))]


def choose_he177_altitude(state: Duel, dice: Dice) -> int:
    guns = sum([state.count(AA, at) for at in state.he177.plan.route])
    return state.setup.moves.bomber.of(LOW if guns < 2 else HIGH)


def toll_for_v1(state: Duel, at: int) -> int:
    mosquitos = [LOW for each in state.mosquitos if each.hex == at and each.altitude == LOW]
    guns = state.count(AA, at)
    return defence_against(state, 0, at, mosquitos, guns, NO_DICE).british_vp if guns or mosquitos else 0


def prospect_for_v1(state: Duel, v1: V1, at: int, hexes_left: int) -> float:
    """The best strike that it could still make from a hex, a near one first."""
    reach, best = hexes_left + HEXES_A_MOVE * (MOST_MOVES - v1.moves - 1), 0.0
    for place, city in state.setup.british_cities.items():
        way = state.setup.grid.distance(at, place)
        if way <= reach and why_not_dive(state, place) is None:
            best = max(best, city.v1 - (toll_for_v1(state, place) if way else 0) - 0.15 * way)
    return best


def fly_v1(state: Duel, dice: Dice) -> int:
    ask, moves, legal = state.asking(), state.setup.moves, state.legal()
    assert isinstance(ask, FlyV1)
    v1 = state.v1s[ask.number]
    if not v1.launched:
        return legal[0 if dice.fraction() < 0.6 else -1]
    hexes_left, worths = HEXES_A_MOVE + 1 - len(v1.path), []
    staying = float(toll_for_v1(state, v1.hex)) if len(v1.path) == 1 else 0.0
    for move in legal:
        if moves.dive.has(move):
            worths.append(state.setup.british_cities[v1.hex].v1 - staying + 0.1)
        elif moves.hold.has(move):
            worths.append(0.9 * prospect_for_v1(state, v1, v1.hex, 0) - staying - 0.2)
        else:
            at = moves.onward.arg(move)
            worths.append(prospect_for_v1(state, v1, at, hexes_left - 1) - toll_for_v1(state, at))
    return best_of(legal, [worth + 0.05 * dice.fraction() for worth in worths])


def engage(state: Duel, dice: Dice) -> int:
    """The He177 and the squadrons, which are listed last, are worth at least as much as a V1."""
    return state.legal()[-1]
