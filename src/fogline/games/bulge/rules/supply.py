"""Which supply tokens can pay for a hex."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.bulge.names import GROUND
from fogline.games.bulge.state import Bulge

UNPAID: Final = (
    "{hex} has no supply token that can pay, in it or next to it. Bring some by truck for the next turn."
)
UNPAID_ATTACK: Final = Refusal("bulge.supply.source", UNPAID)
UNPAID_MOVE: Final = Refusal("bulge.supply.move-source", UNPAID)


def is_source(state: Bulge, side: int, at: int, source: int) -> bool:
    """Whether a token in `source`, which is `at` or next to it, can pay for `at`.

    bulge.move.steps: activations come before moves, so a token delivered this turn is too late to pay.
    """
    if state.owner[source] != side or not state.forces[source].supplies:
        return False
    if state.setup.options.supply_behind_line and source != at and state.control[source] != side:
        return False
    return state.unmoved(source).supplies > 0


def sources(state: Bulge, side: int, at: int) -> list[int]:
    """bulge.supply.source and bulge.supply.move-source: the hexes whose tokens can pay for this one."""
    return [source for source in state.setup.vicinity[at] if is_source(state, side, at, source)]


def why_not_pay(state: Bulge, side: int, at: int) -> Refusal | None:
    if any(is_source(state, side, at, source) for source in state.setup.vicinity[at]):
        return None
    return unpaid(state)


def unpaid(state: Bulge) -> Refusal:
    return UNPAID_ATTACK if state.phase == GROUND else UNPAID_MOVE
