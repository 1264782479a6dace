"""A real server process on loopback, and a client for it."""

import asyncio
import json
import os
import re
import secrets
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

import fogline

ROOT = Path(__file__).parent.parent


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Server:
    """`limits` replaces entries of fogline.server.limits, and `prelude` is Python that runs first."""

    def __init__(self, data, *arguments, prelude="", **limits):
        self.prelude = prelude
        limits.setdefault("THOUGHT_GIVES_WAY", False)  # or other tests would starve it
        self.data, self.arguments, self.limits, self.port = data, arguments, limits, 0
        self.output = Path(f"{data}.output")
        self.start()

    def start(self):
        program = (
            f"{self.prelude}\nfrom fogline.server import limits; vars(limits).update({self.limits!r});"
            "from fogline.cli import main; main()"
        )
        command = [sys.executable, "-c", program, "serve", "--no-browser", "--data", str(self.data)]
        with self.output.open("w") as output:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), *self.arguments], stdout=output, stderr=output, cwd=ROOT
            )
        found = wait_for(lambda: re.search(r"at (http://\S+:(\d+))", self.said()) or self.process.poll())
        assert self.process.poll() is None, self.said()
        self.url, self.port = found[1], int(found[2])
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def said(self):
        return self.output.read_text()

    def kill(self):
        os.kill(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def new(self, game, seats, **more):
        """Starts a match, and returns a Seat for each human place and the link for each invited one."""
        response = self.http.post("/api/matches", json={"game": game, "seats": seats, **more})
        assert response.status_code == 201, response.text
        return self.seats_of(response.json())

    def seats_of(self, started):
        return {
            place: Seat(self, started["id"], **ticket) if "token" in ticket else ticket["url"]
            for place, ticket in started["seats"].items()
        }


class Seat:
    def __init__(self, server, match, token=None, url=None):
        self.server, self.match, self.token, self.url = server, match, token, url
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.path = f"/api/matches/{match}"

    def spectator(self):
        return Seat(self.server, self.match)

    def get(self, route="", **query):
        return self.server.http.get(self.path + route, params=query, headers=self.headers)

    def post(self, route, **body):
        return self.server.http.post(self.path + route, json=body, headers=self.headers)

    def view(self):
        return self.get().raise_for_status().json()

    def play(self, *codes):
        for code in codes:
            response = self.post("/moves", move=code, step=self.view()["step"])
            assert response.status_code == 200, response.text
        return response.json()

    def helped(self):
        return self.post("/help", step=self.view()["step"]).raise_for_status().json()

    def await_turn(self):
        return wait_for(lambda: view if (view := self.view())["yours"] or view["over"] else None)

    def stream(self):
        return self.server.http.stream("GET", f"{self.path}/events", headers=self.headers)


class Member:
    """A player with a key."""

    def __init__(self, server, key=None):
        self.server, self.key = server, key or secrets.token_urlsafe(24)

    def post(self, path, **body):
        return self.server.http.post(f"/api/{path}", json=body, headers={"x-player-key": self.key})

    def games(self, **body):
        return {game["id"]: game for game in self.post("me", **body).raise_for_status().json()["games"]}

    def seat(self, match, place):
        seat = Seat(self.server, match, f"key:{place}")
        seat.headers["x-player-key"] = self.key
        return seat


def patched(old, patch):
    """An answer that was sent as its changes from the last. fogline/server/web/patches.py has the format."""
    head, _, fresh = patch.partition(b"\n")
    numbers, parts, read = json.loads(head), [], 0
    for new, start, copied in zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True):
        parts += fresh[read : (read := read + new)], old[start : start + copied]
    return b"".join(parts)


def steps_in(stream):
    """The step of each view event."""
    return (json.loads(line[6:])["step"] for line in stream.iter_lines() if line.startswith('data: {"step"'))


def play_until_a_roll(seats, game, seed):
    """Plays a seeded match up to the first move that rolls a die, and returns that move with its seat."""
    shadow, bot = fogline.new(game, seed=seed), fogline.bot("scripted", seed=seed)
    while True:
        seat, move = seats[shadow.to_act], bot.choose(shadow.view(shadow.to_act))
        shadow.play(move)
        if any(event.dice for event in shadow.history.steps[-1].events):
            return seat, move
        seat.play(move.code)


def awaited(coroutine):
    """In a thread of its own, since an earlier browser test may have left a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
