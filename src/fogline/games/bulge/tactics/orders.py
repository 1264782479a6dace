"""The decisions that a player may leave to the table."""

from collections.abc import Callable

from fogline.engine.dice import Dice
from fogline.engine.game import StandingOrder
from fogline.games.bulge.phases.air import PickAirHex
from fogline.games.bulge.phases.recall import RecallTrucks
from fogline.games.bulge.phases.retreat import Retreat
from fogline.games.bulge.phases.upkeep import Disband, Displace
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.choose import choose


def _settles(*decisions: type) -> Callable[[Bulge, Dice], int | None]:
    return lambda state, dice: choose(state, dice) if isinstance(state.asking(), decisions) else None


STANDING_ORDERS = (
    StandingOrder("retreat", "Retreat for me", _settles(Retreat, Displace, Disband)),
    StandingOrder("recall", "Recall trucks for me", _settles(RecallTrucks)),
    StandingOrder(
        "air-order",
        "Pick the order of air combats for me",
        _settles(PickAirHex),
        applies=lambda setup: setup.last_turn >= setup.options.clear_from_turn,
    ),
)
