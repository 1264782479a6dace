"""Asks the server for what the page asks for, with no browser, and notes each answer's time and size."""

import asyncio
import gzip
import json
import re
import time
from collections import defaultdict
from urllib.parse import urlencode

from tests.served import patched

SCREENS = ({"width": 390, "height": 450, "tray": 390}, {"width": 940, "height": 580, "tray": 940})
# As in the page's connection.js and follower.js.
OVERLAP = 30
MOST_STAGED = 30
SECONDS_A_SLIDE = 0.65
SECONDS_A_ROLL = 2.0


class Refused(Exception):
    pass


class Wire:
    """One kept-alive connection. A full HTTP client would take more of the processor than the server does."""

    def __init__(self, port):
        self.port, self.reader, self.writer = port, None, None
        self.received = 0  # bytes, with the headers
        self.held = {}  # for each series of answers, the last one's name and bytes

    async def send(self, path, token=None, body=None, base=None):
        if self.writer is None or self.reader.at_eof():
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        content = b"" if body is None else json.dumps(body).encode()
        head = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", "Host: localhost"]
        head += [f"Content-Length: {len(content)}", "Accept-Encoding: gzip"]
        head += [f"Authorization: Bearer {token}"] * bool(token) + [f"X-Base: {base}"] * bool(base)
        self.writer.write("\r\n".join([*head, "", ""]).encode() + content)
        answer = await self.reader.readuntil(b"\r\n\r\n")
        self.received += len(answer)
        status, *lines = answer.decode().strip().split("\r\n")
        return int(status.split()[1]), dict(line.split(": ", 1) for line in lines)

    async def fetch(self, path, token=None, body=None, series=None):
        name, old = self.held.get(series, ("none", b""))
        status, headers = await self.send(path, token, body, series and name)
        answer = await self.reader.readexactly(int(headers["content-length"]))
        self.received += len(answer)
        answer = gzip.decompress(answer) if "content-encoding" in headers else answer
        if status >= 400:
            raise Refused(status, answer)
        if series:
            self.held[series] = headers["x-base"], (answer := patched(old, answer))
        return answer

    async def ask(self, *request, **more):
        return json.loads(await self.fetch(*request, **more))


def passages(log, start):
    """The stretches of the log that the page shows together: where each starts and ends, and its rolls."""
    found, begun = [], start
    for end in range(start + 1, len(log) + 1):
        if log[end - 1].get("last"):
            staged = sum(
                not line["cue"].get("routine") if "cue" in line else "dice" in line or "gains" in line
                for line in log[begun:end]
            )
            if (
                found
                and not staged
                and not found[-1][2]
                and log[found[-1][0]]["heading"] == log[begun]["heading"]
            ):
                found[-1][1] = end
            else:
                found.append([begun, end, staged])
            begun = end
    while len(found) > 1 and (sum(each[2] for each in found) > MOST_STAGED or len(found) > 2 * MOST_STAGED):
        del found[0]
    return found


class Page:
    """`pace` is 1 to wait as the page does while it shows a move, and 0 not to wait."""

    def __init__(self, port, started, screen, pace, rng):
        self.wire, self.stream = Wire(port), Wire(port)
        self.path = f"/api/matches/{started['id']}"
        self.token = next(ticket["token"] for ticket in started["seats"].values())
        self.screen, self.pace, self.rng = screen, pace, rng
        self.log, self.followed, self.ground, self.view, self.scene = [], None, "", {}, {}
        self.news, self.company_has_changed, self.was_told_of_delay = asyncio.Event(), True, False
        self.waits = defaultdict(list)  # milliseconds, by the kind of request

    async def listen(self):
        await self.stream.send(f"{self.path}/events", self.token)
        while chunk := await self.stream.reader.read(4096):
            self.stream.received += len(chunk)
            self.company_has_changed |= b"company" in chunk
            self.news.set()
        raise ConnectionError("A stream was dropped.")

    async def timed(self, kind, route, body=None, series=None):
        began = time.perf_counter()
        answer = await self.wire.fetch(self.path + route, self.token, body, series)
        self.waits[kind].append(1000 * (time.perf_counter() - began))
        return answer

    async def look(self, route="", body=None):
        since = max(0, len(self.log) - OVERLAP)
        kind = {"": "view", "/moves": "move", "/help": "help"}[route]
        self.view = json.loads(await self.timed(kind, f"{route}?brief=true&since={since}", body, "views"))
        self.log = self.log[:since] + self.view["log"]

    async def draw(self, **query):
        query = urlencode(query | self.screen | {"ground": self.ground})
        drawn = json.loads(await self.timed("scene", f"/scene?{query}", series="scenes"))
        self.ground, self.scene = drawn["ground_key"], drawn["scene"]

    async def catch_up(self, is_own_move=False):
        start = len(self.log) if self.followed is None else self.followed
        shown, self.followed = passages(self.log, start), len(self.log)
        if shown and not shown[-1][2] and (self.view["yours"] or is_own_move):
            shown.pop()
        for begun, end, staged in shown:
            await self.draw(at=end)
            if staged and not (is_own_move and begun == start):
                await self.draw(at=begun)
            await asyncio.sleep(self.pace * (staged * SECONDS_A_ROLL or SECONDS_A_SLIDE))
        await self.draw(focus="")

    async def await_turn(self):
        while not (self.view.get("yours") or self.view.get("over")):
            await self.news.wait()
            self.news.clear()
            if self.company_has_changed:
                self.company_has_changed = False
                self.was_told_of_delay |= json.loads(await self.timed("view", "/company"))["is_delayed"]
            before = self.view.get("step")
            await self.look()
            if self.view["step"] != before:
                await self.catch_up()

    async def pick(self):
        """Picks something, or drags it to some point of the interest. False if nothing can be picked."""
        focus = a_pick(self.scene, self.rng)
        if focus:
            await self.draw(focus=focus)
        return bool(focus)

    async def play(self, moves, route="/moves"):
        await self.look(route, {"step": self.view["step"]} | ({"moves": moves} if moves else {}))
        await self.catch_up(is_own_move=True)


def a_pick(scene, rng):
    """The focus of something that can be picked, or dragged to some point of the interest."""
    picks = [
        each["focus"]
        for each in scene["actions"] + scene["buttons"]
        if each.get("focus") and "moves" not in each
    ]
    left, top, width, height = scene["interest"] or scene["box"]
    x, y = int(left + rng.random() * width), int(top + rng.random() * height)
    return picks and re.sub("{p?y}", str(y), re.sub("{p?x}", str(x), rng.choice(picks)))
