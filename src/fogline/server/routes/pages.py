"""The page's files. They are read once, by name, so no request reaches the file system."""

import hashlib
from functools import cache
from pathlib import Path

from litestar import Response, get

from fogline.server.limits import RequestRefused

STATIC = Path(__file__).parent.parent / "static"
MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
FOR_GOOD = {"cache-control": "public, max-age=31536000, immutable"}


@cache
def _files() -> dict[str, tuple[bytes, str]]:
    return {
        path.relative_to(STATIC).as_posix(): (path.read_bytes(), MEDIA_TYPES[path.suffix])
        for path in sorted(STATIC.rglob("*"))
        if path.suffix in MEDIA_TYPES
    }


@cache
def _edition() -> str:
    """The page asks for its files under this folder. It changes when any of them does, so they cache well."""
    return hashlib.blake2s(repr(_files()).encode(), digest_size=6).hexdigest()


@get(["/", "/odds", "/new/{name:str}", "/play/{name:str}", "/rules/{name:str}"], include_in_schema=False)
async def page() -> Response[bytes]:
    content, media_type = _files()["index.html"]
    return Response(content.replace(b'"/static/', f'"/static/{_edition()}/'.encode()), media_type=media_type)


@get("/static/{name:path}", include_in_schema=False)
async def static_file(name: str) -> Response[bytes]:
    asked = name.lstrip("/")
    file = asked.removeprefix(f"{_edition()}/")
    if file not in _files():
        raise RequestRefused(404, "There is no such file.")
    content, media_type = _files()[file]
    return Response(content, media_type=media_type, headers=None if file == asked else FOR_GOOD)


ROUTES = [page, static_file]
