"""What every request must pass, and the headers that every answer carries."""

import re
from itertools import accumulate
from typing import Any

import msgspec
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from fogline.server import limits
from fogline.server.limits import RequestRefused
from fogline.server.settings import Settings
from fogline.server.web import patches

LOOPBACK_HOST = re.compile(r"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?")
TAKES_A_FILE = re.compile(r"/api/(matches|records|games/[^/]+/(terms|muster|drafts|draft-changes|trials))/?")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
FOR_DOCUMENTS = [(b"content-security-policy", POLICY.encode()), (b"referrer-policy", b"no-referrer")]
NO_SNIFFING = b"x-content-type-options", b"nosniff"


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.loopback = settings.loopback
        self.public_host = settings.public_host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP:
            return await self.app(scope, receive, send)
        caching = b"no-store" if scope["path"].startswith(("/api/matches", "/api/me")) else b"no-cache"

        async def send_with_headers(message: Any) -> None:
            if message["type"] == "http.response.start":
                # A patch is no document, and the policy would be half of all that it costs.
                is_patch = (b"content-type", patches.MEDIA_TYPE) in message["headers"]
                message["headers"] = [*message["headers"], NO_SNIFFING, *([] if is_patch else FOR_DOCUMENTS)]
                if b"cache-control" not in dict(message["headers"]):
                    message["headers"].append((b"cache-control", caching))
            await send(message)

        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        try:
            self._check_sender(headers.get("host", "").lower(), headers.get("origin"))
            largest = limits.LARGEST_UPLOAD if TAKES_A_FILE.fullmatch(scope["path"]) else limits.LARGEST_BODY
            body = await _read_body(receive, headers.get("content-length", ""), largest)
        except RequestRefused as refusal:
            return await _refuse(send_with_headers, refusal)
        waiting: list[Any] = [{"type": "http.request", "body": body, "more_body": False}]

        async def receive_again() -> Any:
            return waiting.pop() if waiting else await receive()

        # HEAD is answered as GET is, and the server drops the body. A stream would never end.
        is_head = scope["method"] == "HEAD" and not scope["path"].endswith("/events")
        asked: Any = {**scope, "method": "GET"} if is_head else scope
        return await self.app(asked, receive_again, send_with_headers)

    def _check_sender(self, host: str, origin: str | None) -> None:
        """Keeps other sites' pages out, even those that point their own name at this machine."""
        if self.loopback and host != self.public_host and not LOOPBACK_HOST.fullmatch(host):
            raise RequestRefused(
                403, "This table answers only to localhost. Behind a proxy, give it --public-url."
            )
        if origin is not None and origin.lower().partition("://")[2] not in (host, self.public_host):
            raise RequestRefused(403, "This table takes no requests from another site's pages.")


async def _read_body(receive: Receive, declared: str, largest: int) -> bytes:
    too_large = RequestRefused(413, f"The request is larger than the limit of {largest // 2**10} kB.")
    if declared.isdecimal() and int(declared[:18]) > largest:
        raise too_large
    chunks, size = list[bytes](), 0
    while True:
        message: Any = await receive()
        chunks.append(message.get("body", b""))
        if (size := size + len(chunks[-1])) > largest:
            raise too_large
        if not message.get("more_body"):
            break
    body = b"".join(chunks)
    chunks.clear()
    _check_nesting(body)
    return body


def _check_nesting(body: bytes) -> None:
    parts = body.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', limits.LARGEST_BODY)
    outside_strings = b"".join(parts[::2])
    if len(outside_strings) > limits.LARGEST_BODY or len(parts) > limits.LARGEST_BODY:
        raise RequestRefused(
            413, f"Apart from its file, a request may hold {limits.LARGEST_BODY // 2**10} kB."
        )
    depths = accumulate(1 if mark in b"[{" else -1 for mark in re.findall(rb"[][{}]", outside_strings))
    if any(depth > limits.DEEPEST_NESTING for depth in depths):
        raise RequestRefused(
            400, f"The request is nested deeper than the limit of {limits.DEEPEST_NESTING} levels."
        )


async def _refuse(send: Any, refusal: RequestRefused) -> None:
    body = msgspec.json.encode({"error": str(refusal)})
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
