"""A club night: `python scripts/compiled.py -m benchmarks.load [--matches 100 30] [--seconds 120]`.

Each match is one person against Easy, Medium or Hard, from some position of a default scenario. The person
clicks every two seconds, as the page lets him: he picks something, or makes a move, and now and then asks
for a hint. The page's requests are all made, at its pace. Half-way through, two readers open a review.
"""

import argparse
import asyncio
import base64
import json
import statistics
import tempfile
import time
from collections import defaultdict
from itertools import cycle
from pathlib import Path
from random import Random

import msgspec
import psutil

import fogline
from benchmarks.contest import print_head, print_row
from benchmarks.page import SCREENS, Page, Wire
from fogline.engine.registry import all_games
from fogline.server.bots import LABELS
from tests.served import Server

SECONDS_A_CLICK = 2
SECONDS_TO_ARRIVE = 20
MOST_PICKS = 3  # before a move
HINTS_A_MOVE = 0.03
NOTE_TURNS = """
import json, logging, time
def note(record, file=open({path!r}, "w", buffering=1)):
    if turn := getattr(record, "turn", None):
        plans = [(plan.seconds, plan.rollouts) for plan in turn.plans]
        print(json.dumps([turn.bot, time.monotonic() - turn.began, plans]), file=file)
    return not turn
logging.getLogger("fogline").setLevel("DEBUG")
logging.getLogger("fogline").addFilter(note)
"""


def record_of(game, seed, share):
    """A scripted game, cut off after this share of its moves."""
    match, bot, moves = fogline.new(game.id, seed=seed), fogline.bot("scripted", seed), []
    while not match.over:
        moves.append(bot.choose(match.view(match.to_act)).code)
        match.play(moves[-1])
    match = fogline.new(game.id, seed=seed)
    for move in moves[: int(share * len(moves))]:
        match.play(move)
    return base64.b64encode(msgspec.json.encode(match.record())).decode()


async def person(page, arrives):
    await asyncio.sleep(arrives)
    listening, picks = asyncio.create_task(page.listen()), 0
    try:
        while not (await page.await_turn() or page.view["over"]):
            await asyncio.sleep(SECONDS_A_CLICK * page.rng.uniform(0.5, 1.5))
            scene = page.scene
            offered = [
                each["moves"] for each in (*scene["actions"], scene["release"] or {}) if "moves" in each
            ]
            if (
                not (offered and (picks or page.rng.random() < 0.5))
                and picks < MOST_PICKS
                and await page.pick()
            ):
                picks += 1
                continue
            if page.rng.random() < HINTS_A_MOVE:
                offered = [[json.loads(await page.timed("hint", "/suggestion"))["code"]]]
            offered = offered or [each["moves"] for each in scene["buttons"] if "moves" in each]
            await (page.play(page.rng.choice(offered)) if offered else page.play([], "/help"))
            picks = 0
        assert not listening.done(), "a stream was dropped"
    finally:
        listening.cancel()


async def reader(port, path, token, delay, waits):
    await asyncio.sleep(delay)
    began = time.perf_counter()
    await Wire(port).fetch(path, token)
    waits.append(1000 * (time.perf_counter() - began))


async def night(server, matches, seconds):
    rng, pages, games = Random(1), [], all_games()
    for number, game, bot in zip(range(matches), cycle(games), cycle(LABELS)):
        seats = dict(zip(game.seats, ("human", bot)[:: rng.choice((1, -1))], strict=True))
        wanted = {"file": record_of(game, number, 0.7 * rng.random()), "seats": seats}
        started = await Wire(server.port).ask("/api/records", body=wanted)
        pages.append(Page(server.port, started, rng.choice(SCREENS), 1, Random(number)))
    finished = await Wire(server.port).ask("/api/records", body={"file": record_of(games[0], 0, 1)})
    waits, review = defaultdict(list), f"/api/matches/{finished['id']}/review"
    process, began = psutil.Process(server.process.pid), time.monotonic()
    used = sum(process.cpu_times()[:2])
    people = [asyncio.create_task(person(page, rng.random() * SECONDS_TO_ARRIVE)) for page in pages]
    await asyncio.gather(
        asyncio.sleep(seconds),
        *(
            reader(server.port, review, ticket["token"], seconds / 2, waits["review"])
            for ticket in finished["seats"].values()
        ),
    )
    for task, page in zip(people, pages, strict=True):
        if task.done():
            task.result()
        task.cancel()
        for kind, each in page.waits.items():
            waits[kind] += each
    share = (sum(process.cpu_times()[:2]) - used) / (time.monotonic() - began)
    workers = sum(child.memory_info().rss for child in process.children())
    told = sum(page.was_told_of_delay for page in pages)
    chats = [await Wire(server.port).ask(f"{page.path}/company", page.token) for page in pages]
    own = process.memory_info().rss
    print(f"\n{matches} matches. The server took {share:.0%} of a core and {own / 2**20:.0f} MB,")
    print(f"and its workers {workers / 2**20:.0f} MB. {told} players were told that the table was busy.")
    print(f"Stand-ins were announced in {sum(bool(company['chat']) for company in chats)} games.\n")
    return waits


def centile(numbers, share):
    return sorted(numbers)[int(share * (len(numbers) - 1))]


def report(waits, turns):
    print_head("request", "count", "median, ms", "95%, ms", "worst, ms")
    for kind in ("move", "scene", "view", "hint", "review"):
        if waits[kind]:
            print_row(kind, len(waits[kind]), *(f"{centile(waits[kind], at):,.0f}" for at in (0.5, 0.95, 1)))
    print()
    print_head(
        "bot", "turns", "thought a turn, s", "plans with no search", "a turn took: median, s", "95%, s"
    )
    for bot, label in LABELS.items():
        if own := [(took, plans) for name, took, plans in turns if name == bot]:
            thought = statistics.fmean(sum(seconds for seconds, _ in plans) for _, plans in own)
            unsearched = statistics.fmean(not rollouts for _, plans in own for _, rollouts in plans)
            times = (f"{centile([took for took, _ in own], at):.1f}" for at in (0.5, 0.95))
            print_row(label, len(own), f"{thought:.2f}", f"{unsearched:.0%}", *times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, nargs="+", default=[100, 30])
    parser.add_argument("--seconds", type=int, default=120)
    given = parser.parse_args()
    for matches in given.matches:
        with tempfile.TemporaryDirectory() as folder:
            turns = Path(folder, "turns")
            prelude = NOTE_TURNS.format(path=str(turns))
            with Server(Path(folder, "data"), prelude=prelude, THOUGHT_GIVES_WAY=True) as server:
                waits = asyncio.run(night(server, matches, given.seconds))
                report(waits, [json.loads(line) for line in turns.read_text().splitlines()])


if __name__ == "__main__":
    main()
