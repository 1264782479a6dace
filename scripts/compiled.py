"""Runs Python on a compiled copy of this checkout, kept in .build under the hash of its source.

    compiled.py ARGS                builds the copy if need be, then runs `python ARGS` on it
    compiled.py --when-ready ARGS   never waits: runs interpreted while the copy is built alongside

The checkout itself is never compiled, since a stale binary there would hide every later edit.
"""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILDS = ROOT / ".build"
PROJECT_FILES = ("pyproject.toml", "setup.py", "README.md", "LICENSE")


def sources() -> dict[Path, bytes]:
    package = [path for path in (ROOT / "src" / "fogline").rglob("*") if "__pycache__" not in path.parts]
    paths = sorted([*package, *(ROOT / name for name in PROJECT_FILES)])
    return {path.relative_to(ROOT): path.read_bytes() for path in paths if path.is_file()}


def build_of(files: dict[Path, bytes]) -> Path:
    digest = hashlib.sha256(sys.version.encode())
    for path, content in files.items():
        if path.suffix == ".py" or path.parts[0] == "src" or path.name == "pyproject.toml":
            digest.update(bytes(path) + hashlib.sha256(content).digest())
    return BUILDS / f"fogline-{digest.hexdigest()[:16]}"


def build() -> Path:
    """The finished build appears all at once, so a half-made one is never used."""
    BUILDS.mkdir(exist_ok=True)
    with (BUILDS / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        files = sources()
        if (target := build_of(files)).exists():
            return target
        with tempfile.TemporaryDirectory(dir=BUILDS) as work:
            for path, content in files.items():
                (copy := Path(work, "source", path)).parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(content)
            install = ["install", "--quiet", "--disable-pip-version-check", "--no-deps", "--target", "built"]
            subprocess.run([sys.executable, "-m", "pip", *install, "./source"], cwd=work, check=True)
            Path(work, "built").rename(target)
        # The build before this one stays, for a table may still be running on it.
        for stale in sorted(BUILDS.glob("fogline-*"), key=os.path.getmtime)[:-2]:
            shutil.rmtree(stale)
    return target


def build_alongside() -> None:
    BUILDS.mkdir(exist_ok=True)
    with (BUILDS / "log").open("w") as log:
        command = ["nice", sys.executable, __file__, "-c", "pass"]
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True)


def main(arguments: list[str]) -> None:
    if os.environ.get("FOGLINE_PURE") == "1":
        target = None
    elif arguments[:1] != ["--when-ready"]:
        target = build()
    elif not (target := build_of(sources())).exists():
        target = None
        if shutil.which(os.environ.get("CC", "cc").split()[0]):
            print("Compiling the rules in the background; a later start will use them.", flush=True)
            build_alongside()
    if target:
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(target), os.environ.get("PYTHONPATH")]))
    os.execv(sys.executable, [sys.executable, *(word for word in arguments if word != "--when-ready")])


if __name__ == "__main__":
    main(sys.argv[1:])
