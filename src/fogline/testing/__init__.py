"""The suite that every game passes, and a harness for rule tests. It needs pytest. See docs/new-game.md."""

import pytest

pytest.register_assert_rewrite(*(f"{__name__}.{name}" for name in ("checks", "position", "suite", "twins")))

from fogline.testing.position import LoadedDice, Position  # noqa: E402
from fogline.testing.suite import GameSuite  # noqa: E402

__all__ = ["GameSuite", "LoadedDice", "Position"]
