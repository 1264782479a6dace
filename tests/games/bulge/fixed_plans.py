"""Plans that never look at what the enemy does. None should get the better of the scripted bot.

`python -m tests.games.bulge.fixed_plans SCENARIO GAMES` prints each plan's score on each side.
"""

import sys

from fogline.engine.dice import Dice
from fogline.games.bulge.game import GAME
from fogline.games.bulge.phases.ground import DeclareAttack
from fogline.games.bulge.phases.movement import MovePieces, MoveUnit
from fogline.games.bulge.phases.recall import RecallTrucks
from fogline.games.bulge.phases.reinforcement import EnterUnit, Reinforce
from fogline.games.bulge.tactics.choose import choose


def do_nothing(state, dice):
    optional = isinstance(state.asking(), DeclareAttack | RecallTrucks | MovePieces | Reinforce)
    return state.legal()[-1] if optional else choose(state, dice)


def stand_and_fire(state, dice):
    """Makes every attack that it can and keeps the supplies coming, but never moves."""
    if isinstance(state.asking(), DeclareAttack):
        return state.legal()[0]
    return state.legal()[-1] if isinstance(state.asking(), MovePieces) else choose(state, dice)


def _march(state, dice, attacks, remoteness):
    """Moves every unit that can come nearer to where `remoteness` is least."""
    ask, legal, moves = state.asking(), state.legal(), state.setup.moves
    if isinstance(ask, DeclareAttack):
        return legal[0 if attacks else -1]
    if isinstance(ask, MoveUnit | EnterUnit):
        return min(legal, key=lambda move: remoteness(moves.to.arg(move)))
    if isinstance(ask, MovePieces):
        for verb in (moves.move, moves.activate):
            for move in filter(verb.has, legal):
                at = verb.args(move)[-1]
                free = [to for to in state.setup.neighbours[at] if not state.has_units(1 - ask.side, to)]
                if any(remoteness(to) < remoteness(at) for to in free):
                    return move
        return legal[-1]
    return choose(state, dice)


def _from_bastogne(state):
    return state.setup.grid.distances[state.setup.numbers["F6"]].__getitem__


def storm_bastogne(state, dice):
    return _march(state, dice, True, _from_bastogne(state))


def creep_to_bastogne(state, dice):
    return _march(state, dice, False, _from_bastogne(state))


def grab_towns(state, dice):
    """Attacks everything, and sends each unit to the nearest enemy town that it has nobody in yet."""
    setup, side = state.setup, state.to_act
    wanted = [at for at in setup.towns if state.control[at] != side and not state.has_units(side, at)]

    def remoteness(at):
        return min((setup.grid.distance(at, town) - setup.vp[town] / 10 for town in wanted), default=0)

    return _march(state, dice, True, remoteness)


PLANS = (do_nothing, stand_and_fire, storm_bastogne, creep_to_bastogne, grab_towns)


def score(plan, side, games, scenario=None, opponent=choose):
    """The share of games that a plan wins."""
    terms, dice, wins = GAME.terms(GAME.scenario(scenario)), Dice(1), 0
    for _ in range(games):
        state = terms.start(dice)
        while not state.over:
            state.apply((plan if state.to_act == side else opponent)(state, dice), dice)
        wins += state.winner == side
    return wins / games


if __name__ == "__main__":
    for plan in PLANS:
        scores = [score(plan, side, int(sys.argv[2]), sys.argv[1]) for side in (0, 1)]
        print(f"{plan.__name__:18} as the Axis {scores[0]:4.0%}, as the Allies {scores[1]:4.0%}")
