"""Gives every error the same shape."""

import logging

from msgspec import Struct

from fogline.base.errors import FoglineError, IllegalMove, OutOfFaces
from fogline.engine.companion.entry import FacesWanted, Wanted
from fogline.server.limits import RequestRefused

LONGEST_ERROR = 8000


class Problem(Struct, omit_defaults=True):
    error: str
    rule: str | None = None  # the id of the rule that forbids a move
    sides: int | None = None  # with real dice: the die to roll next
    wanted: Wanted | None = None  # and all that are rolled with it, whose they are and what for


def problem_of(error: BaseException) -> tuple[int, Problem]:
    if not isinstance(error, FoglineError):
        logging.getLogger("fogline").error("A request failed.", exc_info=error)
        return 500, Problem("The table met a fault of its own. Nothing was changed.")
    return error.status if isinstance(error, RequestRefused) else 422, Problem(
        str(error)[:LONGEST_ERROR],
        error.rule if isinstance(error, IllegalMove) else None,
        error.sides if isinstance(error, OutOfFaces) else None,
        error.wanted if isinstance(error, FacesWanted) else None,
    )
