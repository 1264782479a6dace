"""duel.mosquito.intruder: what it costs to take off beneath a Mosquito."""

from fogline.games.duel.names import GROUND
from fogline.games.duel.pieces import Squadron
from fogline.games.duel.rules import tolls
from fogline.games.duel.state import Duel


def is_watched(state: Duel, at: int) -> bool:
    return any(mosquito.is_over(at) for mosquito in state.mosquitos)


def would_be_caught(state: Duel, squadron: Squadron, to: int) -> bool:
    """duel.mosquito.caught: a take-off that stays under a Mosquito pays in place of a duel."""
    stays = squadron.altitude == GROUND and to == squadron.hex
    return stays and not state.setup.rules.take_off_duel and is_watched(state, to)


def intruder_toll(state: Duel, at: int, caught: bool) -> int:
    return tolls.intruders_points(is_watched(state, at), caught)
