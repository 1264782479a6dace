"""The cost of many matches, and of long ones: `python scripts/compiled.py -m benchmarks.storage`."""

import argparse
import asyncio
import base64
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

import msgspec
import psutil

import fogline
from benchmarks.page import Wire
from fogline.engine.registry import all_games
from tests.served import Server

MOVES_IN_A_STORED_MATCH = 5
ROUNDS = 3


def script(game, seed, moves, options=None):
    match, bot = fogline.new(game, options=options, seed=seed), fogline.bot("random", seed=seed)
    while not match.over and len(match.history.steps) < moves:
        match.play(bot.choose(match.view(match.to_act)))
    return [(played.seat, played.move) for played in match.history.steps]


@dataclass
class Sitting:
    wire: Wire
    path: str
    tokens: dict
    moves: list
    made: int = 0
    views: dict = field(default_factory=dict)

    @classmethod
    async def start(cls, server, game, seed, moves, options=None):
        seats = dict.fromkeys(fogline.new(game).seats, "human")
        wanted = {"game": game, "seed": seed, "seats": seats, "options": options}
        started = await (wire := Wire(server.port)).ask("/api/matches", body=wanted)
        tokens = {seat: ticket["token"] for seat, ticket in started["seats"].items()}
        return cls(wire, f"/api/matches/{started['id']}", tokens, moves)

    async def move(self):
        """Makes the next move, and returns how many milliseconds its answer took."""
        seat, code = self.moves[self.made]
        since, token = f"?since={self.views.get(seat, {}).get('log_length', 0)}", self.tokens[seat]
        if not self.made or self.moves[self.made - 1][0] != seat:
            self.views[seat] = await self.wire.ask(self.path + since, token)
        began, body = time.perf_counter(), {"move": code, "step": self.views[seat]["step"]}
        self.views[seat] = await self.wire.ask(f"{self.path}/moves{since}", token, body)
        self.made += 1
        return (time.perf_counter() - began) * 1000


async def browsing(server, count):
    """Opens finished games of every scenario, as a player does who looks through them."""
    records = [finished_record(game.id, name) for game in all_games() for name in game.scenarios]
    wire = Wire(server.port)
    stored = [(await wire.ask("/api/records", body={"file": record}))["id"] for record in records]
    server.stop()
    matches = copied(server.data / "fogline.db", stored, count)
    server.start()
    process, most, wire = psutil.Process(server.process.pid), 0, Wire(server.port)
    for match in matches:
        await wire.fetch(f"/api/matches/{match}?brief=true", series=f"view {match}")
        lines = len(await wire.ask(f"/api/matches/{match}/log"))
        await wire.fetch(f"/api/matches/{match}/scene?at={lines}&seen_by=everything", series=match)
        wire.held.clear()
        most = max(most, process.memory_info().rss)
    print(f"{count} finished games opened: the server took at most {most / 2**20:.0f} MB")


def finished_record(game, scenario):
    match, bot = fogline.new(game, scenario, seed=1), fogline.bot("scripted", seed=1)
    while not match.over:
        match.play(bot.choose(match.view(match.to_act)))
    return base64.b64encode(msgspec.json.encode(match.record())).decode()


def copied(path, matches, count):
    """Stores the matches again under new ids, which is far quicker than playing so many."""
    names = [f"copy-{number}" for number in range(count)]
    with closing(sqlite3.connect(path)) as database, database:
        for table, key in (("matches", "id"), ("heads", "match"), ("steps", "match"), ("positions", "match")):
            others = ", ".join(
                column[1] for column in database.execute(f"PRAGMA table_info({table})").fetchall()[1:]
            )
            statement = f"INSERT INTO {table} SELECT ?, {others} FROM {table} WHERE {key} = ?"
            database.executemany(statement, zip(names, cycle(matches)))
    return names


async def growth(small, large, matches):
    """Times a night of Duel on a small store, on one ten times as large, and as the last of ten nights.

    The three take turns move by move, so that a busy spell slows them alike.
    """
    options = {"nights": 10}
    moves = script("duel", 1, 10**4, options)
    night = len(moves) // 10
    for server, count in ((small, matches), (large, 10 * matches)):
        for _ in range(count):
            sitting = await Sitting.start(server, "duel", 1, moves, options)
            for _ in range(MOVES_IN_A_STORED_MATCH):
                await sitting.move()
    labels = f"{matches} matches stored", f"{10 * matches} stored", f"{len(moves)} moves into a game"
    waits = {label: [] for label in labels}
    for _ in range(ROUNDS):
        sittings = [
            await Sitting.start(server, "duel", 1, moves, options) for server in (small, large, small)
        ]
        for _ in moves[night:]:
            await sittings[-1].move()
        for _ in range(night):
            for label, sitting in zip(labels, sittings, strict=True):
                waits[label].append(await sitting.move())
    for label in labels:
        print(f"{label}: median {statistics.median(waits[label]):.2f} ms a move")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--opened", type=int, default=2000, help="finished games")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:

        def serve(name):
            return Server(Path(folder, name), MATCHES_A_MINUTE=10**6)

        with serve("finished") as archive:
            asyncio.run(browsing(archive, arguments.opened))
        with serve("small") as small, serve("large") as large:
            if arguments.matches:
                asyncio.run(growth(small, large, arguments.matches))
