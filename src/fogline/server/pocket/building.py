"""Writes the site. All but its first page lies in folders named by their contents, and never changes."""

import asyncio
import gzip
import hashlib
import json
import shutil
import tempfile
import zipfile
from importlib.metadata import entry_points, version
from importlib.util import find_spec
from pathlib import Path

import msgspec

import fogline
from fogline.base.errors import InvalidInput
from fogline.engine.registry import all_games
from fogline.server import jobs
from fogline.server.bots import LABELS
from fogline.server.files import page_files
from fogline.server.pocket.fetching import MSGSPEC, PYODIDE, fetched, program, run
from fogline.server.routes import companion, games

MARK = "fogline-site.json"  # lists the files that we wrote, which a later build may remove
PURE_LIBRARIES = ("mypy_extensions", "tomlkit", "typing_extensions")
LEFT_OUT = ("__pycache__", "*.so", "*.pyd", "static", "web", "club", "cli", "testing", "adapters", "training")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"
)
CREDITS = f"""fogline is under the MIT licence. This site also holds these, under their own licences.

Pyodide {PYODIDE}: Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide.
CPython, within Pyodide, and typing_extensions: Python Software Foundation License.
mypy_extensions and tomlkit: MIT licence.
msgspec {MSGSPEC}: BSD 3-Clause licence, whose text is in the archive that holds it.
"""


def build(folder: Path) -> int:
    """Returns the bytes that a first visit takes from a host that compresses text."""
    try:
        older = _older_files(folder)
        files = _files()
        # The page and its service worker go last, so that a site is whole while it is being replaced.
        for name in sorted(files, key=lambda name: "/" not in name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(files[name])
        (folder / MARK).write_text(json.dumps(sorted(files)), encoding="utf-8")
        for name in older - files.keys():
            (folder / name).unlink(missing_ok=True)
            for parent in Path(name).parents[:-1]:
                if (folder / parent).is_dir() and not any((folder / parent).iterdir()):
                    (folder / parent).rmdir()
    except OSError as error:
        raise InvalidInput(f"Cannot write the site: {error}.") from None
    return sum(len(each if name.endswith(".bin") else gzip.compress(each)) for name, each in files.items())


def _older_files(folder: Path) -> set[str]:
    if (folder / MARK).is_file():
        present = {path.relative_to(folder).as_posix() for path in folder.rglob("*")}
        try:
            return present & msgspec.json.decode((folder / MARK).read_bytes(), type=set[str])
        except msgspec.MsgspecError:
            return set()
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise InvalidInput(f"{folder} holds other files. Name a new or empty folder, or an older site's.")
    return set()


def _named(kind: str, files: dict[str, bytes]) -> dict[str, bytes]:
    digest = hashlib.blake2s(repr(sorted(files.items())).encode(), digest_size=6).hexdigest()
    return {f"{kind}/{digest}/{name}": content for name, content in files.items()}


def _packed(content: bytes) -> bytes:
    """The worker unpacks it, since not every host compresses WebAssembly."""
    return gzip.compress(content, mtime=0)


def _files() -> dict[str, bytes]:
    node, parts = program("node"), fetched()
    library, code = _archives(node, parts)
    runtime = {name: (parts / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs")}
    lock = json.loads((parts / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    runtime |= {"lock.json": json.dumps(lock).encode()}
    python = _named("python", runtime | {"wasm.bin": _packed((parts / "pyodide.asm.wasm").read_bytes())})
    python |= _named("python", {"library.bin": _packed(library)})
    python |= _named("python", {"fogline.bin": _packed(code)})
    downloads = {Path(name).name: [name, len(content)] for name, content in python.items()}
    page = {name: content for name, content in page_files().items() if name != "index.html"}
    manifest, keeper = page.pop("app.webmanifest"), page.pop("workers/offline.js")
    page = _named("page", page | asyncio.run(_answers()) | {"downloads.json": json.dumps(downloads).encode()})
    static = f'"{"/".join(next(iter(page)).split("/")[:2])}/'.encode()
    policy = f'<head>\n    <meta http-equiv="content-security-policy" content="{POLICY}" />'.encode()
    index = page_files()["index.html"].replace(b"<html", b"<html data-pocket").replace(b"<head>", policy)
    top = {"index.html": index.replace(b'"/app.', b'"app.'), "app.webmanifest": manifest}
    top = {name: content.replace(b'"/static/', static) for name, content in top.items()}
    listed = json.dumps({"edition": static.decode().strip('"'), "files": sorted(page | python)})
    return (
        python
        | page
        | top
        | {"offline.js": f"const SITE = {listed};\n".encode() + keeper, "CREDITS.txt": CREDITS.encode()}
    )


async def _answers() -> dict[str, bytes]:
    """What never changes is ready made, so that the home page and the manuals need no Python."""
    answers = {
        "games": await games.list_games.function(),
        "bots": [games.Bot(*bot) for bot in LABELS.items()],
    }
    pictures = {}
    for game in all_games():
        path = f"games/{game.id}"
        answers[path] = await games.describe_game.function(game.id)
        answers[f"{path}/manual"] = await games.read_manual.function(game.id)
        if game.companion.deeds:
            answers[f"{path}/companion"] = await companion.describe_companion.function(game.id)
        pictures[f"answers/{path}/picture.svg"] = jobs.picture(game.id).encode()
    return pictures | {f"answers/{path}.json": msgspec.json.encode(each) for path, each in answers.items()}


def _archives(node: str, parts: Path) -> tuple[bytes, bytes]:
    """The standard library, and our own code with what it needs."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        site, games = work / "site", entry_points(group="fogline.games")
        shutil.copytree(
            Path(fogline.__file__).parent, site / "fogline", ignore=shutil.ignore_patterns(*LEFT_OUT)
        )
        for package in {*PURE_LIBRARIES, *(entry.module.partition(".")[0] for entry in games)} - {"fogline"}:
            origin = Path(str(getattr(find_spec(package), "origin", None)))
            if origin.name == "__init__.py":
                shutil.copytree(origin.parent, site / package, ignore=shutil.ignore_patterns(*LEFT_OUT[:3]))
            else:
                shutil.copy(origin, site)
        with zipfile.ZipFile(parts / "msgspec.whl") as wheel:
            wheel.extractall(site)
        (about := site / f"fogline-{version('fogline')}.dist-info").mkdir()
        (about / "METADATA").write_text(f"Name: fogline\nVersion: {version('fogline')}\n", encoding="utf-8")
        lines = ["[fogline.games]", *sorted({f"{entry.name} = {entry.value}" for entry in games})]
        (about / "entry_points.txt").write_text("\n".join(lines), encoding="utf-8")
        run("compile the site's Python", node, Path(__file__).with_name("pack.mjs"), parts, work, folder=work)
        return (work / "library.zip").read_bytes(), (work / "fogline.zip").read_bytes()
