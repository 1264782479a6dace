"""The shared suite must notice a secret that is not kept, in each of our games that has secrets.

Each test breaks a copy of the source, so it is interpreted even in a compiled run.
"""

import os
import re
import shutil
import subprocess
import sys

import pytest

from fogline.engine.registry import all_games, find_game
from tests.served import ROOT

WITH_SECRETS = [game.id for game in all_games() if game.has_secrets]
SLIPS = {
    "seen_by is clone": (
        r"(    def seen_by\(.*\n)",
        r"\1        return self.clone()\n",
        "kept_from",
        "gives away",
    ),
    "an unmarked field": (r"(    def seen_by\()", r"    mines: int = 0\n\n\1", "is_marked", ".mines'] == []"),
}


@pytest.mark.slow
@pytest.mark.parametrize("slip", SLIPS)
@pytest.mark.parametrize("game", WITH_SECRETS)
def test_the_suite_fails(game, slip, tmp_path):
    pattern, replacement, test, complaint = SLIPS[slip]
    shutil.copytree(ROOT / "src/fogline", tmp_path / "fogline", ignore=shutil.ignore_patterns("static"))
    state = tmp_path / f"{find_game(game).state_type.__module__.replace('.', '/')}.py"
    broken, changes = re.subn(pattern, replacement, state.read_text("utf-8"))
    assert changes == 1
    state.write_text(broken, "utf-8")
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            f"tests/games/{game}/test_suite.py",
            "-k",
            test,
            "-p",
            "no:cacheprovider",
        ],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(tmp_path), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert "1 failed" in done.stdout, done.stdout + done.stderr
    assert complaint in done.stdout
