"""Lines of play in Duel in the Dark, for tests that need a game with secrets."""

BASES = ["base me1 19", "base me2 25", "base me3 34", "base do 18", "done"]


def raid(target, *hexes):
    return [f"target {target}", "start 16", *(f"plot {at}" for at in hexes), "home 16", "escort 23b", "done"]


SHORT_RAID = raid(11, 9, 10, 11, 10, 9, 16)
LONG_RAID = raid(27, 9, 10, 18, 26, 27, 19, 18, 17, 16)
