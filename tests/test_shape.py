"""The shape of the source, as docs/architecture.md describes it. import-linter checks the layers."""

from collections import Counter
from graphlib import TopologicalSorter

import grimp
import pytest

from fogline.engine.registry import find_game
from tests.served import ROOT

PACKAGE = ROOT / "src/fogline"
MOST_FILES = 18
GAME_FILES = "__init__ game moves names observation options pieces procedures scenario setup state"
GAME_FOLDERS = {"companion", "phases", "rules", "scene", "tactics"}


def test_no_folder_is_crowded():
    files = Counter(path.parent for path in PACKAGE.rglob("*.py"))
    assert files[PACKAGE / "engine"]
    assert {folder: count for folder, count in files.items() if count > MOST_FILES} == {}


def test_there_is_no_import_circle():
    """Imports inside functions, and under TYPE_CHECKING, count too."""
    graph = grimp.build_graph("fogline", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "fogline.engine.state" in imports["fogline.kit"]
    TopologicalSorter(imports).prepare()  # raises CycleError, which names the circle


@pytest.mark.parametrize("name", sorted(path.parent.name for path in PACKAGE.glob("games/*/game.py")))
def test_every_games_folder_has_the_same_shape(name):
    folder, secrets = PACKAGE / "games" / name, {"secrets"} if find_game(name).has_secrets else set()
    assert {path.stem for path in folder.glob("*.py")} == {*GAME_FILES.split(), *secrets}
    battles = {"battles"} if find_game(name).quick_battles else set()
    assert {path.parent.name for path in folder.glob("*/*.py")} == GAME_FOLDERS | battles
    assert (folder / "phases/sequence.py").is_file()
