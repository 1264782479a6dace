"""A game in a folder of its own, as if pip had installed it, and Python run there."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import fogline

ROOT = Path(__file__).parent.parent.parent


def install(folder):
    """Writes the entry points of the folder's pyproject.toml, and gives the path on which Python finds it."""
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    (installed := folder / f"{project['name']}-1.0.dist-info").mkdir(exist_ok=True)
    (installed / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1.0\n")
    entries = [f"{name} = {target}" for name, target in project["entry-points"]["fogline.games"].items()]
    (installed / "entry_points.txt").write_text("\n".join(["[fogline.games]", *entries]))
    return os.pathsep.join([str(folder), str(Path(fogline.__file__).parent.parent)])


def python(folder, *arguments, code=0):
    """What it printed. It finds this fogline, compiled or not, and nothing else of the checkout."""
    environment = os.environ | {"PYTHONPATH": install(folder), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == code, done.stdout + done.stderr
    return done.stdout + done.stderr


def replace_once(path, old, new):
    text = path.read_text("utf-8")
    assert text.count(old) == 1, f"{path.name} should hold this once:\n{old}"
    path.write_text(text.replace(old, new), "utf-8")
