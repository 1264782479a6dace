"""The page's files. They are read once, by name, so no request reaches the file system."""

from functools import cache
from pathlib import Path

from litestar import Response, get

from fogline.server.limits import RequestRefused

STATIC = Path(__file__).parent.parent / "static"
MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@cache
def _files() -> dict[str, tuple[bytes, str]]:
    return {
        path.relative_to(STATIC).as_posix(): (path.read_bytes(), MEDIA_TYPES[path.suffix])
        for path in STATIC.rglob("*")
        if path.suffix in MEDIA_TYPES
    }


def _file(name: str) -> Response[bytes]:
    if name not in _files():
        raise RequestRefused(404, "There is no such file.")
    content, media_type = _files()[name]
    return Response(content, media_type=media_type)


@get(["/", "/odds", "/new/{name:str}", "/play/{name:str}", "/rules/{name:str}"], include_in_schema=False)
async def page() -> Response[bytes]:
    return _file("index.html")


@get("/static/{name:path}", include_in_schema=False)
async def static_file(name: str) -> Response[bytes]:
    return _file(name.lstrip("/"))


ROUTES = [page, static_file]
