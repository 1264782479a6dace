from fogline.games.bulge.game import OPTIONS

SAMPLED = ("road-to-bastogne", "road-to-bastogne", "road-to-bastogne", "breakthrough")


def sample_options(rng):
    switches = {option.name: rng.random() < 0.5 for option in OPTIONS if option.default is False}
    return switches | ({"victory-target": rng.randint(1, 20)} if rng.random() < 0.3 else {})
