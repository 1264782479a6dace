"""Runs inside Pyodide, under Node, while a site is built. Only that Python can make its own bytecode.

It packs `/site` and the standard library, with bytecode for every module that the pocket edition imports.
Compiling those in the browser would take most of each start.
"""

import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SITE = Path("/site")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: the source is not looked at
A_FIXED_DATE = (2020, 1, 1, 0, 0, 0)  # so that the same code makes the same site
# Parts of the standard library that nothing here calls for, and that would be a tenth of the download.
LEFT_OUT = (
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "bdb", "doctest", "ftplib", "imaplib", "mailbox"),
    *(
        "optparse",
        "pdb",
        "pickletools",
        "pydoc",
        "smtplib",
        "unittest/",
        "wsgiref/",
        "xml/dom/",
        "xml/sax/",
        "xmlrpc/",
    ),
)
WITHOUT_DOCSTRINGS = 2


def _bytecode(source: bytes, path: str, optimize: int = 0) -> bytes:
    return (
        MAGIC_NUMBER
        + UNCHECKED_HASH
        + marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=optimize))
    )


def _write(path: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name, A_FIXED_DATE), content)


def pack(out: str) -> None:
    import_module("fogline.server.pocket.inside")
    for game in import_module("fogline.engine.registry").all_games():
        import_module("fogline").new(game.id).view().scene()
    used = {getattr(module, "__file__", None) for module in sys.modules.values()}
    own = {path.relative_to(SITE).as_posix(): path.read_bytes() for path in SITE.rglob("*") if path.is_file()}
    for name in [name for name in own if name.endswith(".py") and f"{SITE}/{name}" in used]:
        cached = Path(name).parent / "__pycache__" / f"{Path(name).stem}.{sys.implementation.cache_tag}.pyc"
        own[cached.as_posix()] = _bytecode(own[name], f"{SITE}/{name}")
    _write(f"{out}/fogline.zip", own)
    library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(library) as archive:
        standard = {name: archive.read(name) for name in archive.namelist()}
    for name in [name for name in standard if name.endswith(".py") and f"{library}/{name}" in used]:
        standard[f"{name}c"] = _bytecode(standard.pop(name), f"{library}/{name}", WITHOUT_DOCSTRINGS)
    unused = [name for name in standard if name.startswith(LEFT_OUT) and not name.endswith(".pyc")]
    _write(f"{out}/library.zip", {name: standard[name] for name in standard.keys() - {*unused}})
