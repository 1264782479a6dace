"""Tells each side no more than it may know, and never tells it what the other side was told."""

from math import atan2, degrees
from typing import Final

from fogline.engine.events import Cue, Log
from fogline.games.steel.names import CM
from fogline.games.steel.pieces import Unit
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot, distance_up

COMPASS: Final = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def in_cm(length: int) -> str:
    return f"{length / CM:g} cm"


def course(start: Spot, end: Spot) -> str:
    """Such as "4.5 cm north-east"."""
    bearing = degrees(atan2(end[0] - start[0], end[1] - start[1]))
    return f"{in_cm(distance_up(start[0], start[1], end[0], end[1]))} {COMPASS[round(bearing / 45) % 8]}"


def privately(state: Steel, side: int) -> int | None:
    """Who is told a side's own business."""
    return None if state.setup.open_table else side


def tell_watchers(
    state: Steel, log: Log, unit: Unit, rule: str, text: str, dice: int = 0, cue: Cue | None = None
) -> None:
    """To the enemy alone, if it sees the unit. At an open table it has heard the owner's line."""
    if unit.spotted and not state.setup.open_table:
        log.tell(rule, text, only=1 - unit.profile.side, dice=dice, cue=cue, echo=True)


def tell_roll(
    state: Steel,
    log: Log,
    unit: Unit,
    rule: str,
    text: str,
    cue: Cue,
    outcome: object,
    roller: int,
    own_cue: Cue | None = None,
) -> None:
    """steel.secret.rolls: the one die that has just fallen on a unit. `roller` gains by a high one."""
    owner = privately(state, unit.profile.side)
    log.report(outcome, text, roller=roller, rule=rule, only=owner, cue=own_cue or cue)
    tell_watchers(state, log, unit, rule, text, dice=1, cue=cue)
