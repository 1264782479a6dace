"""What runs in the browser's workers. `static/workers/engine.js` calls it."""

import pickle
import re
from collections.abc import Callable
from inspect import signature
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import parse_qsl, unquote

import msgspec

from fogline.base.errors import FoglineError, InvalidInput
from fogline.drawing.svg import Svg
from fogline.server import limits
from fogline.server.host import Host
from fogline.server.limits import RequestRefused
from fogline.server.pocket.shelf import BrowserShelf
from fogline.server.pools import JobFailed, Pool, WorkerLost
from fogline.server.routes.problems import problem_of
from fogline.server.routes.route import Caller, Events, File
from fogline.server.routes.shared import ROUTES
from fogline.server.settings import Settings

T = TypeVar("T")
PATTERNS = [(re.compile(re.sub(r"{(\w+):str}", r"(?P<\1>[^/]+)", route.path)), route) for route in ROUTES]


def do_job(job: str) -> str:
    """In the second worker, which thinks so that the first can go on drawing."""
    function, arguments = pickle.loads(bytes.fromhex(job))
    return pickle.dumps(_attempt(function, arguments)).hex()


def _attempt(function: Callable[..., object], arguments: tuple[object, ...]) -> tuple[Any, Exception | None]:
    try:
        return function(*arguments), None
    except FoglineError as error:
        return None, InvalidInput(str(error))
    except Exception as error:
        return None, JobFailed(repr(error))


class BrowserPool(Pool):
    def __init__(self, think: Any, deadline: float) -> None:
        """Without `think`, a job is quick and is done on the spot."""
        super().__init__(deadline)
        self._think = think

    async def do(self, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
        result: T
        if self._think is None:
            result, error = _attempt(function, arguments)
        elif answer := await self._think(pickle.dumps((function, arguments)).hex()):
            result, error = pickle.loads(bytes.fromhex(answer))
        else:
            raise WorkerLost("its worker stopped")
        if error:
            raise error
        return result

    def close(self) -> None:
        """A tab is never closed in an orderly way."""


class Pocket:
    def __init__(self, shelf: Any, think: Any) -> None:
        def new_pool(size: int, deadline: float, gives_way: bool = False, most_jobs: int = 0) -> Pool:
            return BrowserPool(think if gives_way else None, deadline)

        self.host = Host(Settings(Path()), BrowserShelf(shelf), new_pool, limits.MOST_STREAMS)

    async def answer(self, method: str, address: str, headers: str, body: str, reply: Any) -> None:
        """Calls `reply(status, text)` once, or for a stream until that gives false."""
        try:
            status, answer = await self._dispatch(method, address, msgspec.json.decode(headers), body)
        except Exception as error:
            status, answer = problem_of(error)
        if isinstance(answer, Events):
            async for chunk in answer.chunks:
                if not reply(status, chunk.decode()):
                    return
        else:
            content = (
                answer.content if isinstance(answer, File) else msgspec.json.encode(answer, enc_hook=_plain)
            )
            reply(status, content.decode())

    async def look_again(self, match: str) -> None:
        """Another tab has changed the match."""
        if match in self.host.in_memory():
            async with self.host.looking_at(match) as hosted:
                self.host.streams.publish(hosted)

    async def _dispatch(
        self, method: str, address: str, headers: dict[str, str], body: str
    ) -> tuple[int, Any]:
        path, _, query = address.partition("?")
        for pattern, route in PATTERNS:
            if route.method == method and (found := pattern.fullmatch(path)):
                texts = dict(parse_qsl(query, keep_blank_values=True))
                texts |= {name: unquote(text) for name, text in found.groupdict().items()}
                given = self._arguments(route.function, texts, Caller(headers), body)
                return route.status, await route.function(**given)
        raise RequestRefused(404, "That needs a server, and this is the pocket edition.")

    def _arguments(self, function: Any, texts: dict[str, str], caller: Caller, body: str) -> dict[str, Any]:
        given: dict[str, Any] = {}
        try:
            for name, parameter in signature(function).parameters.items():
                if name in ("host", "request"):
                    given[name] = self.host if name == "host" else caller
                elif name == "data":
                    given[name] = msgspec.json.decode(body, type=parameter.annotation)
                elif name in texts:
                    given[name] = msgspec.convert(texts[name], parameter.annotation, strict=False)
        except msgspec.MsgspecError as error:
            raise RequestRefused(400, f"Cannot read the request. {error}") from None
        return given


def _plain(value: object) -> str:
    if isinstance(value, Svg):
        return str.__str__(value)
    raise NotImplementedError
