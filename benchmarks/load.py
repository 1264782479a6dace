"""The server under load, and what a move costs as matches pile up and games grow long.

    python scripts/compiled.py -m benchmarks.load [--matches 200] [--seconds 60]

Every match is between two people, each with a stream open. The moves are worked out beforehand on the same
seeds, so that the client takes little of the machine, and each is checked against the record afterwards.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

import psutil

import fogline
from fogline.engine.registry import all_games
from tests.served import Server

SECONDS_BETWEEN_MOVES = 2
MOVES_IN_A_STORED_MATCH = 5
ROUNDS = 3


def script(game, seed, moves, options=None):
    match, bot = fogline.new(game, options=options, seed=seed), fogline.bot("random", seed=seed)
    while not match.over and len(match.history.steps) < moves:
        match.play(bot.choose(match.view(match.to_act)))
    return [(played.seat, played.move) for played in match.history.steps]


class Wire:
    """One kept-alive connection. A full HTTP client would take more of the processor than the server does."""

    def __init__(self, port):
        self.port, self.reader, self.writer = port, None, None

    async def send(self, path, token=None, body=None):
        if self.writer is None or self.reader.at_eof():
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        content = b"" if body is None else json.dumps(body).encode()
        head = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", "Host: localhost"]
        head += [f"Content-Length: {len(content)}", *([f"Authorization: Bearer {token}"] if token else [])]
        self.writer.write("\r\n".join([*head, "", ""]).encode() + content)
        return (await self.reader.readuntil(b"\r\n\r\n")).decode().lower()

    async def ask(self, path, token=None, body=None):
        head = await self.send(path, token, body)
        answer = await self.reader.readexactly(int(head.split("content-length: ")[1].split()[0]))
        assert head.split()[1] in ("200", "201"), answer
        return json.loads(answer)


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

    async def lost_moves(self):
        if not any(view["over"] for view in self.views.values()):
            await self.wire.ask(f"{self.path}/resign", next(iter(self.tokens.values())), {})
        stored = [
            (step["seat"], step["move"]) for step in (await self.wire.ask(f"{self.path}/record"))["steps"]
        ]
        return sum(stored[n : n + 1] != [move] for n, move in enumerate(self.moves[: self.made]))


async def listen(server, sitting, token, heard):
    await (wire := Wire(server.port)).send(f"{sitting.path}/events", token)
    while chunk := await wire.reader.read(4096):
        heard.append(chunk.count(b"data: "))


async def crowd(server, matches, seconds):
    games, count = [game.id for game in all_games()], seconds // SECONDS_BETWEEN_MOVES
    plans = [(games[seed % len(games)], seed) for seed in range(matches)]
    scripts = [script(*plan, count) for plan in plans]
    sittings = [await Sitting.start(server, *plan, moves) for plan, moves in zip(plans, scripts, strict=True)]
    heard, waits = [], []
    streams = [
        asyncio.create_task(listen(server, s, token, heard)) for s in sittings for token in s.tokens.values()
    ]

    async def keep_playing(sitting, first_move_at):
        while sitting.made < len(sitting.moves):
            await asyncio.sleep(first_move_at + sitting.made * SECONDS_BETWEEN_MOVES - time.monotonic())
            waits.append(await sitting.move())

    start, gap = time.monotonic() + 2, SECONDS_BETWEEN_MOVES / matches
    await asyncio.gather(*(keep_playing(sitting, start + n * gap) for n, sitting in enumerate(sittings)))
    family = [process := psutil.Process(server.process.pid), *process.children()]
    megabytes = sum(member.memory_info().rss for member in family) / 2**20
    assert not any(stream.done() for stream in streams), "a stream was dropped"
    lost = sum([await sitting.lost_moves() for sitting in sittings])
    centiles = statistics.quantiles(waits, n=100)
    print(f"{matches} matches, {len(streams)} streams, {len(waits)} moves, {sum(heard)} events, {lost} lost")
    print(f"answered in: median {centiles[49]:.1f} ms, 95% {centiles[94]:.1f} ms, worst {max(waits):.1f} ms")
    print(f"memory: {megabytes:.0f} MB")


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
    parser.add_argument("--seconds", type=int, default=60, help="0 leaves out the crowd")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:

        def serve(name):
            return Server(Path(folder, name), MATCHES_A_MINUTE=10**6)

        if arguments.seconds:
            with serve("crowd") as crowded:
                asyncio.run(crowd(crowded, arguments.matches, arguments.seconds))
        with serve("small") as small, serve("large") as large:
            asyncio.run(growth(small, large, arguments.matches))
