"""Makes a match from its stored rows. A damaged row costs only what it held, and the players are told."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from fogline.base.errors import BadRecord, FoglineError, sentence
from fogline.base.words import counted
from fogline.engine.events import Event
from fogline.engine.game import Terms
from fogline.engine.match import Match
from fogline.engine.records.record import Played, Position, Record, recorded_dice, restore_state
from fogline.engine.registry import find_game
from fogline.engine.state import State
from fogline.server.hosted import ChatLine, HostedMatch
from fogline.server.seating import Seating
from fogline.server.storage.rows import Rows

T = TypeVar("T")
UNREADABLE = (msgspec.MsgspecError, TypeError, ValueError, RecursionError)
LOST_LINE = ChatLine(None, "A line of this chat is damaged, and cannot be shown.")
LOST_MOVE = "The stored log is damaged here, and one move is missing from it."


def read_row(text: bytes | None, kind: type[T]) -> T | None:
    """None if it is damaged."""
    with suppress(*UNREADABLE):
        return msgspec.json.decode(text or b"", type=kind)
    return None


def restore(rows: Rows) -> HostedMatch:
    try:
        hosted = _restore(rows)
    except FoglineError as error:
        raise BadRecord(sentence(f"Cannot open the stored game {rows.match}: {error}")) from None
    for damage in hosted.damage:
        logging.getLogger("fogline").warning("Game %s: %s", rows.match, damage)
    return hosted


def _restore(rows: Rows) -> HostedMatch:
    terms, head = read_row(rows.terms, dict), read_row(rows.head, dict)
    seating = read_row(rows.seating, Seating)
    if terms is None or head is None or seating is None:
        part = "scenario" if terms is None else "present position" if head is None else "list of players"
        raise BadRecord(f"its {part} is damaged")
    try:
        record = msgspec.convert(terms | head | {"steps": [], "positions": []}, Record)
    except msgspec.ValidationError as error:
        raise BadRecord(f"it is damaged: {error}") from None
    seats = find_game(record.game).seats
    steps = [step if step and step.seat in seats else None for step in _in_order(rows.steps, Played)]
    lost_move = Played(seats[0], "(lost)", (), (Event("", LOST_MOVE, seats),), final=True)
    match = Match.from_record(
        replace(record, steps=[step or lost_move for step in steps], positions=[Position(0, {})])
    )
    positions = _positions(rows, match.terms, len(steps))
    match.history.positions = {0: lambda: match.terms.start(recorded_dice(record.opening.rolls))} | positions
    chat = _in_order(rows.chat, ChatLine)
    hosted = HostedMatch(rows.match, match, seating, [line or LOST_LINE for line in chat])
    hosted.mark_stored(rows.size)
    if lost := steps.count(None):
        hosted.damage.append(f"The stored log has lost {counted(lost, 'move')}. The position is whole.")
    if lost := len(rows.positions) - len(positions):
        hosted.damage.append(
            f"The history has lost {counted(lost, 'stored position')}, and is replayed there."
        )
    return hosted


def _in_order(rows: dict[int, bytes], kind: type[T]) -> list[T | None]:
    return [read_row(rows.get(number), kind) for number in range(max(rows, default=-1) + 1)]


def _positions(rows: Rows, terms: Terms, moves: int) -> dict[int, State | Callable[[], State]]:
    """They stay text until they are needed, which takes a tenth of the memory."""
    return {
        after: partial(_position, terms, text, version)
        for after, version, text in rows.positions
        if after <= moves and read_row(text, dict) is not None
    }


def _position(terms: Terms, text: bytes, version: int) -> State:
    stored: dict[str, Any] = msgspec.json.decode(text)
    return restore_state(terms, stored, version, "an earlier position")
