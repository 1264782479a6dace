from fogline.games.duel.options import BLITZ, OPTIONS

SAMPLED = ("first-night",)  # the other scenarios differ from it only in their options


def sample_options(rng):
    """Up to three nights. The suite draws again if a combination lacks what it needs."""
    blitz = rng.random() < 0.65
    options = {option.name: rng.choice(option.listed_choices()) for option in OPTIONS}
    options |= {"baby-blitz": blitz, "nights": rng.choice((1, 1, 1, 2, 2, 3)), "players": rng.randint(2, 8)}
    options |= {option.name: option.default for option in OPTIONS if option.group == BLITZ and not blitz}
    options["swap-sides"] &= options["nights"] == 2
    options["window-campaign"] &= options["window"] and options["nights"] > 1
    options["replot-after-weather"] &= options["weather-change"]
    return options
