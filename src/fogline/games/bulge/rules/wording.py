"""Words that follow the position and the house rules.

Refusals are constants, so that listing moves builds none. Their blanks are filled in for a player.
"""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.bulge.state import Bulge

HIT_EFFECTS: Final = {  # by the hits that destroy a unit
    1: "One hit destroys a unit.",
    2: "One hit drives a unit back, and two destroy it.",
    3: "One or two hits drive a unit back, and three destroy it.",
}


def dice_in_words(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"


def worded(refusal: Refusal | None, **blanks: str) -> Refusal | None:
    return None if refusal is None else Refusal(refusal.rule, refusal.text.format(**blanks))


def about(state: Bulge, at: int, refusal: Refusal | None, **blanks: str) -> Refusal | None:
    """The refusal with this hex's name for `{hex}`, and its stacking limit for `{limit}`."""
    return worded(refusal, hex=state.setup.name_of(at), limit=str(state.setup.stack_limit), **blanks)
