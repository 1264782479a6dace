"""An earlier home of these names, kept for games that import it. New games use `fogline.kit`."""

from fogline.engine.odds.calculation import Calculation as Question
from fogline.engine.odds.calculation import bar, chance, grouped, mean, percent

__all__ = ["Question", "bar", "chance", "grouped", "mean", "percent"]
