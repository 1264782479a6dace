"""What a Mosquito may drop in its hex, and how it pays in markers and medals."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.duel.names import (
    AIMS,
    AIRFIELD,
    BRITISH,
    LOW,
    SMOKE,
)
from fogline.games.duel.pieces import Mosquito
from fogline.games.duel.procedures import bombs_for_a_hit
from fogline.games.duel.state import Duel

TOO_HIGH: Final = Refusal("duel.drop.bomb", "A Mosquito must be low to bomb.")
NOTHING_TO_HIT: Final = Refusal("duel.drop.bomb", "No {aim} is left to hit in this hex.")
NO_MARKERS: Final = Refusal("duel.drop.stock", "{title} has nothing left to drop.")
SMOKE_TOO_THICK: Final = Refusal("duel.grm.smoke", "Through the smoke a hit takes {price} bombs.")
NO_MEDAL: Final = Refusal("duel.medal.keep", "You have no medal ready to spend.")
MARKER_FIRST: Final = Refusal("duel.medal.drop", "Each medal dropped must follow a marker of the same move.")


def price_of_a_hit(state: Duel, at: int) -> int:
    return bombs_for_a_hit(state.count(SMOKE, at))


def medals_towards(state: Duel, mosquito: Mosquito, price: int) -> int:
    """duel.medal.drop: the most medals that can go into a drop, with markers for the rest of it."""
    medals = min(state.medals[BRITISH], price, (mosquito.medal_room + price) // 2)
    return medals if price - medals <= mosquito.markers else 0


def pay(state: Duel, mosquito: Mosquito, price: int, with_medals: bool) -> None:
    medals = medals_towards(state, mosquito, price) if with_medals else 0
    state.medals[BRITISH] -= medals
    mosquito.markers -= price - medals
    mosquito.medal_room += price - 2 * medals


def why_not_pay(state: Duel, mosquito: Mosquito, price: int, with_medals: bool) -> Refusal | None:
    if with_medals:
        if not state.medals[BRITISH]:
            return NO_MEDAL
        return None if medals_towards(state, mosquito, price) else MARKER_FIRST
    if not mosquito.markers:
        return NO_MARKERS
    return None if mosquito.markers >= price else SMOKE_TOO_THICK


def why_not_bomb(mosquito: Mosquito) -> Refusal | None:
    return None if mosquito.altitude == LOW else TOO_HIGH


def why_not_aim(state: Duel, mosquito: Mosquito, aim: str) -> Refusal | None:
    at = mosquito.hex
    if aim == AIRFIELD:
        return None if state.setup.has_german_airfield[at] else NOTHING_TO_HIT
    standing = state.count(aim, at)
    return None if standing and standing > mosquito.aims.count(aim) else NOTHING_TO_HIT


def drops_for(state: Duel, mosquito: Mosquito) -> list[int]:
    moves, drops = state.setup.moves, []
    if not mosquito.markers and not mosquito.medal_room:  # only a short cut: it could pay for nothing
        return []
    if why_not_pay(state, mosquito, 1, False) is None:
        drops.append(moves.mark.of())
    if why_not_pay(state, mosquito, 1, True) is None:
        drops.append(moves.medal_mark.of())
    if why_not_bomb(mosquito) is None:
        price = price_of_a_hit(state, mosquito.hex)
        aims = [number for number, aim in enumerate(AIMS) if why_not_aim(state, mosquito, aim) is None]
        if why_not_pay(state, mosquito, price, False) is None:
            drops += [moves.bomb.of(aim) for aim in aims]
        if why_not_pay(state, mosquito, price, True) is None:
            drops += [moves.medal_bomb.of(aim) for aim in aims]
    return drops
