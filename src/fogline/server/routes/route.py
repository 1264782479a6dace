"""What a route is, apart from how it is reached: over HTTP, or inside the pocket edition's worker.

A route is an async function. Its parameters are named in its path or its query, or are one of `host`,
`request` (a `Caller`) and `data` (the body).
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from types import ModuleType
from typing import Any, NamedTuple

Function = Callable[..., Awaitable[Any]]


class Caller(NamedTuple):
    headers: Mapping[str, str]
    player: str | None = None  # the id of the player whose key came with the request


class File(NamedTuple):
    content: bytes
    media_type: str
    name: str = ""  # to save it under


class Events(NamedTuple):
    chunks: AsyncIterator[bytes]  # server-sent events


class Route(NamedTuple):
    method: str
    path: str
    function: Function
    status: int
    media_type: str


def get(path: str, media_type: str = "application/json") -> Callable[[Function], Route]:
    return lambda function: Route("GET", path, function, 200, media_type)


def post(path: str, status: int = 200) -> Callable[[Function], Route]:
    return lambda function: Route("POST", path, function, status, "application/json")


def routes_in(*modules: ModuleType) -> list[Route]:
    return [each for module in modules for each in vars(module).values() if isinstance(each, Route)]
