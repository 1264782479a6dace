"""The British plan, and the bomber's altitude."""

from fogline.engine.dice import Dice
from fogline.games.duel.names import FLAK, HIGH, LOW, NOWHERE, ROUTE_CARDS, UNCHOSEN
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.courses import CARD_WHIM, TARGET_WHIM, softened
from fogline.games.duel.tactics.outlook import outlook_for


def worth_of_choice(state: Duel, move: int) -> float:
    setup, moves, plan = state.setup, state.setup.moves, state.plan
    atlas, left = outlook_for(setup, state.weather()).wary, ROUTE_CARDS - len(plan.route)
    if moves.target.has(move):
        return max([atlas.worth(moves.target.arg(move), start, left) for start in setup.british_airfields])
    if moves.start.has(move):
        start = setup.british_airfields[moves.start.arg(move)]
        return atlas.worth(plan.target, start, left) - int(state.weather().fog[start])
    if moves.plot.has(move):
        course = atlas.home if plan.target in plan.route else atlas.raids[plan.target]
        return -course.tolls[left - 1][moves.plot.arg(move)]
    if moves.home.has(move):
        return 0.0 if state.weather().fog[plan.route[-1]] else 9.0
    return 0.0


def plan_raid(state: Duel, dice: Dice) -> int:
    legal, whim = state.legal(), TARGET_WHIM if state.plan.target == NOWHERE else CARD_WHIM
    if state.plan.home != UNCHOSEN:
        return dice.choice(legal)
    return legal[dice.weighted(softened([worth_of_choice(state, move) for move in legal], whim))]


def choose_altitude(state: Duel, dice: Dice) -> int:
    flak = sum([state.count(FLAK, at) for at in state.plan.route])
    return state.setup.moves.bomber.of(LOW if flak <= 1 else HIGH)
