"""An earlier home of these names, kept for games that import it. New games use `fogline.kit`."""

from fogline.engine.scenarios.scenario import Keyword, Scenario, Text
from fogline.engine.scenarios.scenario import Section as Table

__all__ = ["Keyword", "Scenario", "Table", "Text"]
