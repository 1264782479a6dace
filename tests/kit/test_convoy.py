"""The example game, copied out of the checkout, as its own author would test it."""

import ast
import re
import shutil
import sys

import pytest

from tests.kit.outside import ROOT, python, replace_once

WHOLE_GAMES = """
import fogline
from pathlib import Path
from fogline.testing.checks import play_checked

for seed, line in enumerate({games!r}):
    match = fogline.new("convoy", seed=seed)
    for lane in line.split()[1:]:
        match.play(f"steer {{lane}}")
    print(match.winner, *(played.move.split()[1] for played in match.record().steps))
    play_checked(fogline.new("convoy", seed=seed), ["scripted", "search:10"], seed, Path(), costly_checks=150)
print(sorted(map(str, fogline.odds("convoy", "torpedo").values())))
"""
AS_PLAYED_BY_0_1 = """\
ship south north south north middle north
ship north middle south north south south
submarine south south
ship north middle middle middle middle south
['1/3', '2/3']
"""
UNMARKED_FIELD = ("    night: kit.Public[int] = 1\n", "    night: kit.Public[int] = 1\n    mines: int = 0\n")
OPEN_VIEW = ("            seen.submarine = None\n", "            pass\n")


@pytest.fixture
def convoy(tmp_path):
    return shutil.copytree(ROOT / "examples/convoy", tmp_path / "convoy")


def test_it_imports_only_the_kit_and_the_standard_library():
    imported = set()
    for path in (ROOT / "examples/convoy/convoy").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported |= {package + alias.name for alias in node.names}
    assert {name for name in imported if name.split(".")[0] not in {"convoy", *sys.stdlib_module_names}} == {
        "fogline.kit"
    }


@pytest.mark.compiled
@pytest.mark.slow
def test_it_passes_the_shipped_suite_without_our_tests(convoy):
    assert "No module named" in python(convoy, "-c", "import tests.served", code=1)
    assert int(re.search(r"(\d+) passed", python(convoy, "-m", "pytest"))[1]) >= 16


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [(OPEN_VIEW, "gives away {'Convoy.submarine'}"), (UNMARKED_FIELD, "['Convoy.mines'] == []")],
    ids=["seen_by is clone", "an unmarked field"],
)
def test_the_shipped_suite_fails_a_secret_that_is_not_kept(convoy, slip, complaint):
    replace_once(convoy / "convoy/rules.py", *slip)
    assert complaint in python(convoy, "-m", "pytest", "-k", "TestConvoy and field", code=1)


@pytest.mark.compiled
def test_the_convoy_of_version_0_1_plays_as_it_did(tmp_path):
    """It was written before the kit, and imports the engine's modules directly. Never edit it."""
    folder = shutil.copytree(ROOT / "tests/kit/convoy_0_1", tmp_path / "convoy")
    program = WHOLE_GAMES.format(games=AS_PLAYED_BY_0_1.splitlines()[:-1])
    assert python(folder, "-c", program) == AS_PLAYED_BY_0_1
