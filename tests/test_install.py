"""Installs the project outside the checkout, as a user without a C compiler would."""

import json
import os
import re
import shutil
import subprocess
import sys

import httpx
import pytest

from tests.served import ROOT


@pytest.mark.slow
def test_the_source_archive_installs_without_a_compiler_and_serves_and_simulates(tmp_path):
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {"CC": "false"}

    def run(*command):
        return subprocess.run(command, cwd=tmp_path, env=clean, check=True, stdout=subprocess.PIPE).stdout

    leftovers = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT, tmp_path / "source", ignore=leftovers)
    run(sys.executable, "-m", "build", "--sdist", "--outdir", "dist", "source")
    run(sys.executable, "-m", "venv", "home")
    (archive,) = (tmp_path / "dist").iterdir()
    run("home/bin/pip", "install", "--quiet", "--no-compile", "-c", ROOT / "constraints.txt", archive)

    assert json.loads(run("home/bin/fogline", "simulate", "duel", "--games", "2", "--json"))["games"] == 2
    serve = ["home/bin/fogline", "serve", "--port", "0", "--data", "data"]
    with subprocess.Popen(serve, cwd=tmp_path, env=clean, stdout=subprocess.PIPE, text=True) as server:
        try:
            http = httpx.Client(
                base_url=re.search(r"http://\S+", server.stdout.readline())[0], trust_env=False
            )
            assert "showTable" in http.get("/static/play/page.js").text
            for game in http.get("/api/games").json():
                seats = dict.fromkeys(game["seats"], "human")
                started = http.post("/api/matches", json={"game": game["id"], "seats": seats}).json()
                assert http.get(f"/api/matches/{started['id']}/scene").json()["scene"]["goal"]
                assert http.get(f"/api/games/{game['id']}/manual").json()["rules"]
        finally:
            server.terminate()
