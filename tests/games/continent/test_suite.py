"""The suite that every game passes."""

from typing import get_args

from fogline.games.continent.names import Cause
from fogline.games.continent.pieces import HOLDS_FIRE, UNDECIDED
from fogline.geometry.facings import FACINGS
from tests.suite.built_in import BuiltInSuite


class TestContinent(BuiltInSuite):
    game = "continent"

    def change_secrets(self, state, seat, dice):
        """Only its owner knows a unit's target, and where it lies in ambush."""
        for unit in state.units:
            if unit.listing.side != seat and not state.over:
                unit.target = dice.choice([HOLDS_FIRE, UNDECIDED, *range(len(state.units))])
                if unit.is_hidden() and not state.setup.options.open_ambush:
                    hide_elsewhere(unit, state.setup.ground, dice)


def hide_elsewhere(unit, ground, dice):
    """The terrain that it holds, and what has alarmed it, would also tell where it is."""
    x, y = dice.choice(range(ground.width)), dice.choice(range(ground.height))
    unit.put(x, y, dice.choice(FACINGS), dice.choice(range(1, unit.bases + 1)))
    unit.posts = tuple(patch.number for patch in ground.patches if dice.fraction() < 0.5)
    unit.shocks = tuple(cause for cause in get_args(Cause) if dice.fraction() < 0.5)
