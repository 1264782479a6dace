import io
import json
import sys
from types import SimpleNamespace

import pytest

from fogline.cli import main


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command line, with `typed` as its standard input."""

    def run_command(line, *more, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        with pytest.raises(SystemExit) as ending:
            main([*line.split(), *map(str, more)])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=ending.value.code, out=out, err=err, json=lambda: json.loads(out))

    return run_command
