"""Sends a page only what has changed since the last answer of the same kind (delta encoding).

A request's `x-base` header names the answer that the page holds, or is `none`. The reply's own `x-base` is
its name for next time. Its body is a line with a JSON list of numbers, and then new text. The numbers come
in threes: take so many bytes of the new text, and then from this place in the old answer copy so many.
"""

import re
import secrets
from itertools import accumulate
from typing import Any

import msgspec
from litestar.types import ASGIApp, Receive, Scope, Send

from fogline.server.cache import Cache

HEADER = b"x-base"
MEDIA_TYPE = b"application/x-fogline-patch"
# Before an SVG element, a JSON object, or a text.
PIECE = re.compile(rb'(?=<[a-z]|\{"|,"[a-z_]+":")')
SHORTEST_COPY = 24


def patch(old: bytes, new: bytes) -> bytes:
    pieces = PIECE.split(old)
    starts = dict(zip(pieces, accumulate(map(len, pieces), initial=0), strict=False))
    numbers: list[int] = []
    fresh, unsent, start, end = bytearray(), 0, 0, 0
    for piece in PIECE.split(new):
        if end > start and old.startswith(piece, end):
            end += len(piece)
            continue
        if end > start:
            numbers += unsent, start, end - start
            unsent = start = end = 0
        if len(piece) >= SHORTEST_COPY and piece in starts:
            start = starts[piece]
            end = start + len(piece)
        else:
            fresh += piece
            unsent += len(piece)
    return msgspec.json.encode([*numbers, unsent, start, end - start]) + b"\n" + fresh


class Patching:
    """Names are random, for a hash of an answer would let a rival test a guess at its secrets."""

    def __init__(self, app: ASGIApp, sent: Cache[bytes]) -> None:
        self.app = app
        self.sent = sent

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        base = dict(scope["headers"]).get(HEADER)
        if base is None:
            return await self.app(scope, receive, send)
        start: dict[str, Any] = {}

        async def send_patch(message: Any) -> None:
            if message["type"] == "http.response.start" and _is_json_answer(message):
                return start.update(message)
            if not start:
                return await send(message)
            whole, name = message["body"], secrets.token_urlsafe(12)
            body = patch(self.sent.take(base.decode("latin-1")) or b"", whole)
            self.sent.put(name, whole, len(whole) + len(name))
            own = {b"content-type": MEDIA_TYPE, b"content-length": b"%d" % len(body), HEADER: name.encode()}
            head: Any = start | {"headers": [*(dict(start["headers"]) | own).items()]}
            await send(head)
            return await send(message | {"body": body})

        return await self.app(scope, receive, send_patch)


def _is_json_answer(start: dict[str, Any]) -> bool:
    return start["status"] == 200 and dict(start["headers"]).get(b"content-type") == b"application/json"
