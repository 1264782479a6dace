"""Every bot meets every other in both seats: tournament.py GAME GAMES BOT BOT ..."""

import sys
from collections import Counter
from itertools import permutations

import fogline

game, games, *bots = sys.argv[1:]
points, played = Counter(), Counter()
for pair in permutations(bots, 2):
    results = fogline.simulate(game, games=int(games), bots=pair, seed=1)
    for bot, wins in zip(pair, results.wins.values(), strict=True):
        points[bot] += wins + results.draws / 2
        played[bot] += results.games
for bot, score in points.most_common():
    print(f"{bot:20} {score / played[bot]:4.0%} of {played[bot]} games")
