"""The page's files. They are read once, by name, so no request reaches the file system."""

import hashlib
from functools import cache
from pathlib import Path

STATIC = Path(__file__).parent / "static"
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


@cache
def page_files() -> dict[str, bytes]:
    paths = [path for path in sorted(STATIC.rglob("*")) if path.suffix in MEDIA_TYPES]
    return {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}


@cache
def edition() -> str:
    """The page asks for its files under this folder. It changes when any of them does, so they cache well."""
    return hashlib.blake2s(repr(page_files()).encode(), digest_size=6).hexdigest()
