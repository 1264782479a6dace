"""A module that the build skips still works, only several times slower, so nothing else would notice."""

import runpy
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from fogline.base.reflect import is_compiled
from tests.served import ROOT

PACKAGE = Path("src/fogline")


def meant_to_be_compiled():
    """Geometry, and all of every game but its scene, companion, army lists and `Game`."""
    paths = [*(ROOT / PACKAGE).glob("games/*/**/*.py"), *(ROOT / PACKAGE).glob("geometry/*.py")]
    paths = [path.relative_to(ROOT) for path in paths if path.stem not in ("__init__", "game", "scenario")]
    return {path for path in paths if not {"scene", "battles", "companion"} & {*path.parts}}


@pytest.fixture
def given_to_the_compiler(monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr("setuptools.setup", lambda **settings: None)
    groups = runpy.run_path("setup.py")["compiled_groups"]()
    return {Path(path) for paths, _ in groups for path in paths}


def test_the_build_leaves_out_no_rules(given_to_the_compiler):
    assert len(meant_to_be_compiled()) > 100
    assert meant_to_be_compiled() - given_to_the_compiler == set()
    assert [path for path in given_to_the_compiler if not path.is_file()] == []


def test_no_compiled_error_descends_from_an_interpreted_one(given_to_the_compiler):
    """mypyc puts its attributes where the base keeps weak references, and the garbage collector crashes."""
    modules = [import_module(".".join(path.with_suffix("").parts[1:])) for path in given_to_the_compiler]
    errors = [
        each
        for module in modules
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, BaseException) and each.__module__ == module.__name__
    ]
    assert errors
    assert [error for error in errors if error.__base__.__module__ != "builtins"] == []


@pytest.mark.skipif(not is_compiled(), reason="this run is interpreted")
def test_a_compiled_fogline_imports_no_rules_from_source(given_to_the_compiler):
    names = [".".join(path.with_suffix("").parts[1:]) for path in given_to_the_compiler]
    assert [name for name in names if find_spec(name).origin.endswith(".py")] == []
