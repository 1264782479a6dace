from fogline.games.steel.game import GAME


def sample_options(rng):
    """Most of the night module, with a few rules dropped or varied."""
    return {option.name: option.default != (rng.random() < 0.25) for option in GAME.settings}
