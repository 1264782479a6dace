"""Compiles the rules with mypyc where a C compiler works. Everything else is in pyproject.toml."""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/fogline")
HOT_ENGINE_MODULES = ("blocks", "dice", "moves", "network", "odds/exact", "odds/procedure", "state")
HOT_BOT_MODULES = ("budget", "lookahead", "openings/payoffs", "openings/plans", "plans", "race", "rollouts")
# These hold msgspec classes, tables of callables and drawing, which gain nothing from compiling.
COLD_GAME_PARTS = {"__init__.py", "game.py", "scenario.py", "scene", "battles", "companion"}


def compiled_groups() -> list[tuple[list[str], str]]:
    """One shared library for the engine and one for each game, so that they build side by side."""
    groups = {"core": [PACKAGE / "engine" / f"{name}.py" for name in HOT_ENGINE_MODULES]}
    groups["core"] += [PACKAGE / "bots" / f"{name}.py" for name in HOT_BOT_MODULES]
    groups["core"] += (PACKAGE / "geometry").glob("[!_]*.py")
    for game in sorted((PACKAGE / "games").glob("[!_]*/")):
        modules = game.rglob("*.py")
        groups[game.name] = [path for path in modules if not COLD_GAME_PARTS & {*path.parts}]
    return [(sorted(map(str, paths)), f"fogline._{name}") for name, paths in groups.items() if paths]


def compiler_works() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception as error:  # each platform's missing compiler fails in its own way
            print(f"fogline will run interpreted: no working C compiler ({error})", file=sys.stderr)
            return False
    return True


def extensions() -> list[Extension]:
    # An editable install is never compiled: a stale binary would hide every later edit.
    building = {"bdist_wheel", "build", "build_ext"} & set(sys.argv)
    if not building or os.environ.get("FOGLINE_PURE") == "1" or not compiler_works():
        return []
    from mypyc.build import mypycify

    groups = compiled_groups()
    paths = [path for group, _ in groups for path in group]
    # The build environment lacks the front ends' libraries, which compiled code never calls.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    # mypyc can crash on the cache that an earlier version left in this folder.
    with tempfile.TemporaryDirectory() as cache:
        return mypycify(
            [*flags, "--cache-dir", cache, *paths], separate=groups, opt_level="1", debug_level="0"
        )


setup(ext_modules=extensions(), options={"build_ext": {"parallel": os.cpu_count()}})
