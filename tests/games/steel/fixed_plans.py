"""Plans that ignore the situation. None should do well against `scripted`.

Run `python -m tests.games.steel.fixed_plans [GAMES] [SCENARIO ...]` for the table of scores.
"""

import sys
from math import dist

import fogline
from fogline.games.steel.game import GAME
from fogline.games.steel.phases.assault_card import Assault
from fogline.games.steel.phases.fire_card import OpenFire
from fogline.games.steel.phases.move_card import GiveOrders
from fogline.games.steel.rules.orders import awaits_order

scripted = GAME.tactics


def at_random(view, dice):
    return dice.choice(view.legal())


def do_nothing(view, dice):
    """Deploys as `scripted` does, and then ends every card."""
    return view.setup.moves.done.of() if view.turn else scripted(view, dice)


def never_move(view, dice):
    return view.setup.moves.done.of() if isinstance(view.asking(), GiveOrders) else scripted(view, dice)


def charge(view, dice):
    """The nearest units march on one objective, and take every shot and assault that is offered."""
    ask, moves, goal = view.asking(), view.setup.moves, view.setup.objectives[0]
    if isinstance(ask, OpenFire | Assault):
        return view.legal()[-1]
    if not isinstance(ask, GiveOrders):
        return scripted(view, dice)
    if ask.mover(view):
        return moves.halt.of()
    ways = {
        unit.profile.index: dist((unit.x, unit.y), (goal.x, goal.y))
        for unit in view.armies[ask.side]
        if unit.on_table and unit.profile.armed and awaits_order(view, unit)
    }
    far = [index for index, way in ways.items() if way > 45]
    if far and view.orders.cpts:
        return moves.march.of(min(far, key=ways.get), goal.x, goal.y)
    return moves.done.of()


FIXED_PLANS = (do_nothing, never_move, charge)


def first_score(scenario, first, second, games):
    """The First Player's share of the points, a draw counting half."""
    terms, total = GAME.terms(GAME.scenario(scenario)), 0
    for seed in range(games):
        dice, thoughts = fogline.Dice(seed), fogline.Dice(10**6 + seed)
        state = terms.start(dice)
        while not state.over:
            player = (first, second)[state.to_act]
            state.apply(player(state.seen_by(state.to_act), thoughts), dice)
        total += GAME.value(state, 0)
    return total / games


def scores_against_scripted(scenario, plan, games):
    return first_score(scenario, plan, scripted, games), 1 - first_score(scenario, scripted, plan, games)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    for name in sys.argv[2:] or GAME.scenarios:
        print(f"{name}: scripted as first scores {first_score(name, scripted, scripted, count):.0%}")
        for plan in (at_random, *FIXED_PLANS):
            as_first, as_second = scores_against_scripted(name, plan, count)
            print(f"    {plan.__name__}: {as_first:.0%} as first, {as_second:.0%} as second")
