"""Refusals are constants, so that listing moves builds none. Their blanks are filled in for a player."""

from fogline.base.errors import Refusal
from fogline.games.bulge.state import Bulge


def worded(refusal: Refusal | None, **blanks: str) -> Refusal | None:
    return None if refusal is None else Refusal(refusal.rule, refusal.text.format(**blanks))


def about(state: Bulge, at: int, refusal: Refusal | None) -> Refusal | None:
    """The refusal with this hex's name for `{hex}`."""
    return worded(refusal, hex=state.setup.name_of(at))
