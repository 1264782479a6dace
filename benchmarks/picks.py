"""How long a pick takes to be answered over loopback, on a phone's screen and a desktop's.

    python scripts/compiled.py -m benchmarks.picks [--positions 12]

Positions are sampled from every scenario. At each, a few of the things that can be picked are picked, and
then one more thing in the scene that this brings. The time runs until the scene is unpacked and parsed.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.page import SCREENS, a_pick
from fogline.engine.registry import all_games
from tests.browser.positions import sampled_positions, upload
from tests.served import Server

PICKS_A_POSITION = 4


def timed_picks(seat, screen, rng):
    """Each pick's milliseconds, and the kilobytes that travelled."""
    opening = seat.get("/scene", **screen).json()
    for _ in range(PICKS_A_POSITION):
        scene = opening["scene"]
        for _ in range(2):
            if focus := a_pick(scene, rng):
                began = time.perf_counter()
                answer = seat.get("/scene", focus=focus, ground=opening["ground_key"], **screen)
                scene = answer.json()["scene"]
                yield 1000 * (time.perf_counter() - began), answer.num_bytes_downloaded / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=12, help="of each scenario")
    count, rng = parser.parse_args().positions, Random(1)
    print("| | picks | median, ms | 95%, ms | worst, ms | median, kB sent |")
    print("| --- |" + " ---: |" * 5)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "data"), MATCHES_A_MINUTE=10**6) as server,
    ):
        for game in all_games():
            matches = (match for name in game.scenarios for match in sampled_positions(game.id, name, count))
            seats = [upload(server, match) for match in matches]
            times, sizes = zip(
                *(each for seat in seats for screen in SCREENS for each in timed_picks(seat, screen, rng)),
                strict=True,
            )
            figures = (
                statistics.median(times),
                statistics.quantiles(times, n=20)[-1],
                max(times),
                statistics.median(sizes),
            )
            print(
                f"| `{game.id}` | {len(times)} | " + " | ".join(f"{figure:.0f}" for figure in figures) + " |",
                flush=True,
            )


if __name__ == "__main__":
    main()
