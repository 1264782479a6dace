from random import Random

from fogline import Dice
from fogline.engine.registry import all_games

GAMES = [game.id for game in all_games()]
SECRET_GAMES = [game.id for game in all_games() if game.has_secrets]


def twins(terms, moves=120, gap=15):
    """Pairs of states from a random game, each with the seat that cannot tell them apart."""
    dice, rng, found = Dice(3), Random(3), []
    state = terms.start(dice)
    for made in range(moves):
        if state.over:
            break
        if made % gap == 0:
            found += [(seat, state.clone(), state.seen_by(seat).guess(dice)) for seat in (0, 1)]
        state.apply(rng.choice(state.legal()), dice)
    different = [(seat, one, other) for seat, one, other in found if one != other]
    assert different, "some twins differ in their secrets"
    return different
