"""Fetches the two parts of the site that are not ours, once, into the user's cache."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import platformdirs

from fogline.base.errors import InvalidInput

PYODIDE = "314.0.8"
MSGSPEC = "0.23.0"
WHEEL_TAGS = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
MOST_LINES_QUOTED = 6


def program(name: str) -> str:
    if (path := shutil.which(name)) is None:
        raise InvalidInput(
            f"The site needs {name}, which was not found. Install Node.js, which brings node and npm."
        )
    return path


def run(doing: str, *command: str | Path, folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        last = "\n".join(line[:300] for line in done.stderr.strip().splitlines()[-MOST_LINES_QUOTED:])
        raise InvalidInput(f"Cannot {doing}. {Path(command[0]).name} said:\n{last}")


def fetched() -> Path:
    """A folder with Pyodide's files and `msgspec.whl`."""
    cache = platformdirs.user_cache_path("fogline", appauthor=False)
    if (kept := cache / f"pyodide-{PYODIDE}-msgspec-{MSGSPEC}").is_dir():
        return kept
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as name:
        work = Path(name)
        run(f"fetch Pyodide {PYODIDE}", program("npm"), "pack", f"pyodide@{PYODIDE}", folder=work)
        download = "-m", "pip", "download", "--no-deps", "--only-binary", ":all:", *WHEEL_TAGS
        run(
            f"fetch msgspec {MSGSPEC} for Pyodide",
            sys.executable,
            *download,
            f"msgspec=={MSGSPEC}",
            folder=work,
        )
        (parts := work / "parts").mkdir()
        next(work.glob("*.whl")).rename(parts / "msgspec.whl")
        with tarfile.open(next(work.glob("*.tgz"))) as archive:
            for file in PYODIDE_FILES:
                member = archive.extractfile(f"package/{file}")
                assert member
                (parts / file).write_bytes(member.read())
        if not kept.is_dir():  # another build may have been quicker
            parts.rename(kept)
    return kept
