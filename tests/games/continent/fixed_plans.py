"""Plans that never vary. None should score over 65% against the scripted bot.

`python -m tests.games.continent.fixed_plans SCENARIO GAMES` prints each plan's score on each side.
"""

import sys

from fogline.engine.dice import Dice
from fogline.games.continent.game import GAME
from fogline.games.continent.phases.activation import Activate
from fogline.games.continent.phases.deployment import Deploy
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.phases.shooting import Aim
from fogline.games.continent.rules import bot_menu


def stand_and_shoot(state, dice):
    """Takes the ready-made set-up and never moves."""
    return state.legal()[0] if isinstance(state.asking(), Deploy | Activate) else GAME.tactics(state, dice)


def do_nothing(state, dice):
    return state.legal()[-1] if isinstance(state.asking(), Aim) else stand_and_shoot(state, dice)


def _march(state, dice, slot, charges):
    ask, legal, moves = state.asking(), state.legal(), state.setup.moves
    if isinstance(ask, Activate):
        rolls = [move for move in legal if moves.roll.has(move)]
        return dice.choice(rolls[:2]) if rolls else legal[0]
    if isinstance(ask, Move):
        wanted = [move for move in legal if charges and moves.charge.has(move)] + [moves.menu_pose.of(slot)]
        return next((move for move in wanted if move in legal), legal[0])
    return stand_and_shoot(state, dice)


def charge_the_nearest(state, dice):
    return _march(state, dice, bot_menu.CLOSE, charges=True)


def rush_the_objective(state, dice):
    return _march(state, dice, bot_menu.TO_OBJECTIVE, charges=True)


def back_away(state, dice):
    return _march(state, dice, bot_menu.BACK_AWAY, charges=False)


def take_cover(state, dice):
    return _march(state, dice, bot_menu.TO_COVER, charges=False)


def at_random(state, dice):
    return dice.choice(state.legal())


PLANS = (
    do_nothing,
    stand_and_shoot,
    charge_the_nearest,
    rush_the_objective,
    back_away,
    take_cover,
    at_random,
)


def score(plan, side, games, scenario=None):
    """Against the scripted bot, with a draw as half."""
    terms, dice, points = GAME.terms(GAME.scenario(scenario)), Dice(1), 0
    for _ in range(games):
        state = terms.start(dice)
        while not state.over:
            player = plan if state.to_act == side else GAME.tactics
            state.apply(player(state.seen_by(state.to_act), dice), dice)
        points += 0.5 if state.winner is None else state.winner == side
    return points / games


if __name__ == "__main__":
    for plan in PLANS:
        scores = [score(plan, side, int(sys.argv[2]), sys.argv[1]) for side in (0, 1)]
        print(f"{plan.__name__:18} defending {scores[0]:4.0%}, attacking {scores[1]:4.0%}")
