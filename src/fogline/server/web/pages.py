"""Serves the page and its files."""

from pathlib import PurePosixPath

from litestar import Response, get

from fogline.server.files import MEDIA_TYPES, edition, page_files
from fogline.server.limits import RequestRefused

FOR_GOOD = {"cache-control": "public, max-age=31536000, immutable"}
PAGES = [
    "/",
    "/odds",
    "/companion",
    "/workshop",
    *(f"/{page}/{{name:str}}" for page in ("new", "play", "rules", "companion", "workshop")),
]


def _with_edition(name: str) -> Response[bytes]:
    content = page_files()[name].replace(b'"/static/', f'"/static/{edition()}/'.encode())
    return Response(content, media_type=MEDIA_TYPES[PurePosixPath(name).suffix])


@get(PAGES, include_in_schema=False)
async def page() -> Response[bytes]:
    return _with_edition("index.html")


@get("/app.webmanifest", include_in_schema=False)
async def manifest() -> Response[bytes]:
    return _with_edition("app.webmanifest")


@get("/notices.js", include_in_schema=False)
async def service_worker() -> Response[bytes]:
    """It serves only the pages at or below its own address."""
    return _with_edition("workers/notices.js")


@get("/static/{name:path}", include_in_schema=False)
async def static_file(name: str) -> Response[bytes]:
    asked = name.lstrip("/")
    file = asked.removeprefix(f"{edition()}/")
    if file not in page_files():
        raise RequestRefused(404, "There is no such file.")
    media_type = MEDIA_TYPES[PurePosixPath(file).suffix]
    return Response(page_files()[file], media_type=media_type, headers=None if file == asked else FOR_GOOD)


ROUTES = [page, manifest, service_worker, static_file]
