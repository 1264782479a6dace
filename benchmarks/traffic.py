"""What a whole game against Easy sends to a player: `python scripts/compiled.py -m benchmarks.traffic`.

The player makes the scripted bot's moves one at a time, and before each picks or drags two things, where the
scene has any. The page's files and the home page's pictures are counted, and so are all headers.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from random import Random

import fogline
from benchmarks.contest import print_head, print_row
from benchmarks.page import SCREENS, Page, Wire
from fogline.engine.registry import all_games
from fogline.server import jobs
from fogline.server.files import MEDIA_TYPES, STATIC
from fogline.server.hosted import HostedMatch
from fogline.server.seating import Player, Seating
from tests.served import Server

SEED = 1
PICKS_A_MOVE = 2


def own_moves(game, scenario, seat):
    """The game is first played here as the server will play it, since a page is sent no state to go by."""
    orders = [order.name for order in game.standing_orders if order.against_bots]
    players = [
        Player(each, orders=orders) if each == seat else Player(each, bot="scripted") for each in game.seats
    ]
    table = HostedMatch("", fogline.new(game.id, scenario, seed=SEED), Seating(players), [])
    own, moves = fogline.bot("scripted", SEED), []
    while table.follow_orders() or (player := table.acting):
        view = table.match.view(player.seat)
        if player.bot:
            packed = jobs.PackedView.of(view, with_log=False)
            table.match.play_gesture(jobs.plan(player.bot, table.thinking_seed(player), packed).moves)
        else:
            moves.append(own.choose(view).code)
            table.match.play(moves[-1])
    return moves


async def first_visit(port):
    files = [
        f"/static/{path.relative_to(STATIC)}" for path in STATIC.rglob("*") if path.suffix in MEDIA_TYPES
    ]
    games = [f"/api/games/{game.id}{part}" for game in all_games() for part in ("", "/picture")]
    wire = Wire(port)
    for path in ["/api/games", "/api/bots", *files, *games]:
        await wire.fetch(path)
    return wire.received


async def whole_game(port, game, scenario, seat, screen):
    seats = {each: "human" if each == seat else "scripted" for each in game.seats}
    wanted = {"game": game.id, "scenario": scenario, "seats": seats, "seed": SEED}
    moves = own_moves(game, scenario, seat)
    page = Page(port, await Wire(port).ask("/api/matches", body=wanted), screen, 0, Random(SEED))
    listening = asyncio.create_task(page.listen())
    for move in moves:
        await page.await_turn()
        for _ in range(PICKS_A_MOVE):
            await page.pick()
        await page.play([move])
    await page.await_turn()
    assert page.view["over"]
    await page.timed("view", "/log")
    listening.cancel()
    return len(moves), len(page.waits["scene"]), page.wire.received + page.stream.received


async def main(port, names):
    files = await first_visit(port)
    print(f"The page and the home page's pictures: {files / 10**6:.2f} MB, counted in every row.\n")
    print_head("game", "scenario", "seat", "screen", "own moves", "scenes", "MB")
    for game in all_games():
        for scenario in [
            name for name in game.scenarios if name in (names or [game.scenarios[0], "campaign"])
        ]:
            for seat, screen, label in zip(game.seats, SCREENS[::-1], ("desktop", "phone"), strict=True):
                moves, scenes, size = await whole_game(port, game, scenario, seat, screen)
                print_row(
                    f"`{game.id}`", scenario, seat, label, moves, scenes, f"{(files + size) / 10**6:.1f}"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="the default ones and `campaign` if left out")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
        asyncio.run(main(server.port, parser.parse_args().scenarios))
