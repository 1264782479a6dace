"""Stores what today's fogline writes, in a new archive that is then never changed.

python -m tests.formats.make_samples NAME
"""

import argparse
import json
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

import fogline
from fogline.engine.registry import all_games
from tests.served import Server

SAMPLES = Path(__file__).parent / "samples"
UNFINISHED_AFTER = 70


def write_records(folder):
    """Every scenario part-way through, and each game's first one to its end."""
    expected = {}
    for game in all_games():
        for scenario in game.scenarios:
            match, bot = fogline.new(game.id, scenario, seed=1), fogline.bot("scripted", seed=1)
            while not match.over and (
                scenario == game.scenarios[0] or len(match.history.steps) < UNFINISHED_AFTER
            ):
                match.play(bot.choose(match.view(match.to_act)))
            match.save(folder / (name := f"{game.id}-{scenario}.json"))
            expected[name] = {"winner": match.winner, "to_act": match.to_act, "scores": match.state.scores()}
        export = [sys.executable, "-m", "fogline", "scenario", "export", game.id, game.scenarios[0]]
        (folder / f"{game.id}.toml").write_bytes(subprocess.check_output(export))
    return expected


def write_database(folder):
    expected = []
    with tempfile.TemporaryDirectory() as work, Server(Path(work, "data")) as server:
        for game in all_games():
            first, second = game.seats
            seat = server.new(game.id, {first: "human", second: "scripted"}, name="Sample")[first]
            for _ in range(4):
                seat.await_turn()
                seat.helped()
            view = seat.await_turn()
            seat.post("/chat", text="Grüße")
            kept = {key: view[key] for key in ("seat", "step", "to_act", "scores", "log")}
            expected.append({"id": seat.match, "token": seat.token, "view": kept})
        with closing(sqlite3.connect(server.data / "fogline.db")) as database:
            database.execute("VACUUM INTO ?", [str(folder / "fogline.db")])
    return expected


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the release, such as 0.1.0")
    name = parser.parse_args().name
    SAMPLES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as work,
        tarfile.open(SAMPLES / f"{name}.tar.xz", "x:xz") as archive,
    ):
        folder = Path(work)
        expected = {"records": write_records(folder), "matches": write_database(folder)}
        (folder / "expected.json").write_text(json.dumps(expected))
        for path in sorted(folder.iterdir()):
            archive.add(path, path.name)
