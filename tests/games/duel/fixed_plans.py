"""Plans that never vary. None should score over 65% against the scripted bot.

`python -m tests.games.duel.fixed_plans 400` prints each one's score over that many games.
"""

import sys

from fogline.engine.dice import Dice
from fogline.games.duel.game import GAME

BRITISH, GERMAN = 0, 1


def prefer(*codes):
    """Plays the first of these that is legal, and leaves the rest to the scripted bot."""

    def plan(view):
        return next(filter(view.allows, map(view.move_table().parse, codes)), None)

    return plan


def raid(start, target, route, idle_mosquito=False):
    def plan(view):
        cards = route[len(view.bombers[0].plan.route) :]
        idle = [f"mosquito {view.mosquitos[0].hex} high", "hold"] * idle_mosquito
        card = f"plot {cards[0]}" if cards else "done"
        return prefer(f"target {target}", f"start {start}", card, *idle)(view)

    return plan


def fortress(at):
    return prefer(*(f"place {kind} {at}" for kind in ("flak", "searchlight")))


PLANS = {
    "Emden, straight": (BRITISH, raid("16", 11, [9, 10, 11, 10, 9, 8])),
    "Emden, the Mosquito idle": (BRITISH, raid("16", 11, [9, 10, 11, 10, 9, 8], idle_mosquito=True)),
    "Emden, by the north": (BRITISH, raid("8", 11, [1, 2, 3, 10, 11, 10, 17, 16])),
    "Emden, after loitering": (BRITISH, raid("8", 11, [1, 8, 16, 8, 1, 8, 1, 2, 3, 10, 11, 10, 9, 8])),
    "Cologne, straight": (BRITISH, raid("16", 33, [17, 25, 33, 25, 17, 16])),
    "Cologne, by the south": (BRITISH, raid("23a", 33, [31, 32, 33, 32, 24, 23])),
    "Essen, straight": (BRITISH, raid("16", 26, [17, 18, 26, 25, 17, 16])),
    "Hamburg, by the coast": (BRITISH, raid("8", 13, [9, 10, 3, 4, 5, 13, 5, 4, 3, 10, 9, 8])),
    "Nuremberg, by France": (BRITISH, raid("23a", 43, [31, 39, 40, 41, 42, 43, 42, 41, 40, 39, 31, 23])),
    "Berlin, straight": (BRITISH, raid("16", 22, [17, 18, 19, 20, 21, 22, 21, 20, 19, 18, 17, 16])),
    "Never take off": (GERMAN, prefer("wait me1", "wait me2", "wait me3", "wait do")),
    "Every gun in Emden": (GERMAN, fortress(11)),
    "Every gun in hex 25": (GERMAN, fortress(25)),
}


def score(name, games):
    """The plan's share of the games against the scripted bot, with a draw as half."""
    (seat, plan), terms, points = PLANS[name], GAME.terms(GAME.scenario(None)), 0
    for seed in range(games):
        dice = Dice(seed)
        state = terms.start(dice)
        while not state.over:
            view = state.seen_by(state.to_act)
            move = plan(view) if state.to_act == seat else None
            state.apply(GAME.tactics(view, dice) if move is None else move, dice)
        points += 0.5 if state.winner is None else state.winner == seat
    return points / games


if __name__ == "__main__":
    for name in PLANS:
        print(f"{score(name, int(sys.argv[1])):4.0%}  {name}")
