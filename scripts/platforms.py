"""Installs fogline afresh, and runs the tests of what its libraries do for it.

platforms.py oldest   with the oldest version that pyproject.toml allows of every library
platforms.py newest   with whatever pip chooses, which is for the newest Python that we claim
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EXTRAS = ("rl", "cluster", "testing")
TESTS = """
    cli/test_commands.py::test_games_lists_each_game_with_its_default_scenario_first
    cli/test_surroundings.py
    engine/test_seeds.py
    formats/test_samples.py
    server/test_addresses.py
    server/test_club.py
    server/test_company.py
    server/test_economy.py
    server/test_guards.py
    server/test_page_routes.py
    server/test_workers.py::test_dead_idle_workers_change_no_answer_and_no_move
    server/test_workers.py::test_a_quick_second_ctrl_c_leaves_no_traceback_and_no_worker
    lab/test_workshop.py
    adapters/test_environments.py::test_a_frame_shows_the_board[flames]
    lab/test_workers.py::test_one_job_two_jobs_and_dask_give_the_same_study[bulge]
    adapters/test_environments.py::test_pettingzoos_own_tests_pass[bulge]
    adapters/test_environments.py::test_gymnasiums_own_test_passes[bulge]
    adapters/test_openspiel.py::test_a_pickled_state_remembers_and_goes_on[bulge]
"""


def floors() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + [
        each for extra in EXTRAS for each in project["optional-dependencies"][extra]
    ]
    return [re.sub(r"([\w-]+)>=([\d.]+)[^;]*", r"\1==\2", each) for each in wanted]


def main(which: str) -> int:
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    clean.pop("PYTHONDONTWRITEBYTECODE", None)
    clean["FOGLINE_PURE"] = "1"
    with tempfile.TemporaryDirectory() as folder:
        source, python = Path(folder, "source"), Path(folder, "venv", "bin", "python")
        shutil.copytree(
            ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
        )
        subprocess.run([sys.executable, "-m", "venv", python.parent.parent], check=True)
        wanted = [
            f"{source}[{','.join(EXTRAS)}]",
            "httpx",
            "hypothesis",
            *{"oldest": floors(), "newest": []}[which],
        ]
        install = ["install", "--quiet", "--disable-pip-version-check", "--no-compile", "--prefer-binary"]
        subprocess.run([python, "-m", "pip", *install, *wanted], env=clean, check=True)
        tests = [f"tests/{name}" for name in TESTS.split()]
        return subprocess.run(
            [python, "-m", "pytest", "-q", "--tb=short", *tests], cwd=source, env=clean
        ).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
