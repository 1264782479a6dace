"""Schemathesis makes up requests from the OpenAPI description. None may meet a fault."""

import subprocess
import sys

import pytest

from tests.served import Server

SETTINGS = """
[parameters]
"path.match" = "{match}"
"path.game" = "duel"
"path.procedure" = "fuel"
"""


@pytest.mark.slow
@pytest.mark.parametrize("known_names", [False, True])
def test_no_made_up_request_meets_a_server_error(tmp_path, known_names):
    with Server(tmp_path / "data") as server:
        seat = server.new("duel", {"british": "human", "german": "human"})["german"]
        (tmp_path / "schemathesis.toml").write_text(SETTINGS.format(match=seat.match) if known_names else "")
        arguments = [
            *("run", f"{server.url}/api/openapi.json", "--checks", "not_a_server_error"),
            *("--phases", "coverage,fuzzing", "--max-examples", "20", "--generation-deterministic"),
            *("--header", f"Authorization: Bearer {seat.token}", "--suppress-health-check", "all"),
            *(["--exclude-path-regex", "/events$"] if known_names else []),  # an open stream never ends
        ]
        program = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()"]
        run = subprocess.run([*program, *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr
        assert "Traceback" not in server.said()
