"""An earlier home of these names, kept for games that import it. New games use `fogline.kit`."""

from fogline.engine.odds.procedure import Odds, Procedure, procedure

__all__ = ["Odds", "Procedure", "procedure"]
