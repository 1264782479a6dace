"""How the page stages an event. A cue names only units that everyone who is told the event can see.

A cue for a unit's owner never depends on whether the unit is spotted, since that is kept from him.
"""

from typing import Final

from fogline.engine.events import Cue, Log
from fogline.games.steel.pieces import Unit
from fogline.games.steel.procedures import FireResult, hit_result

SPOTTED: Final = "Spotted"
MOST_SIGHTINGS: Final = 3  # that are staged in one move: a starshell may show a whole army
EFFECTS: Final = {"miss": "Missed", "pin": "Pinned", "kill": "Eliminated"}


def impact_name(number: int) -> str:
    """Among a scene's spots: where one of this turn's bombardments fell, counted from 0."""
    return f"impact-{number}"


def objective_name(number: int) -> str:
    return f"objective-{number}"


def die_in_words(die: int, modifier: int) -> str:
    return f"d{die}{modifier:+}" if modifier else f"d{die}"


def news(unit: Unit, effect: str) -> Cue:
    return Cue(target=unit.profile.piece, effect=effect)


def sighting(log: Log, unit: Unit, only: int | None) -> Cue | None:
    """A firer needs none, because its shot is staged."""
    audience = log.seats if only is None else (log.seats[only],)
    staged = [e for e in log.events if e.seen_by == audience and e.cue and e.cue.effect == SPOTTED]
    return None if unit.fired or len(staged) >= MOST_SIGHTINGS else news(unit, SPOTTED)


def hit(
    title: str,
    actor: str,
    target: Unit,
    die: int,
    modifier: int,
    numbers: tuple[int, int],
    result: FireResult,
) -> Cue:
    """One die against a unit's pin and kill numbers. Call it before the unit suffers the result."""
    pin_at, kill_at = numbers
    harms = ["kill"] if target.pinned else ["pin", "kill"]
    faces = [face for face in range(1, die + 1) if hit_result(face + modifier, pin_at, kill_at) in harms]
    pinning = "it is pinned already" if target.pinned else f"{pin_at}+ pins"
    needs = f"{die_in_words(die, modifier)}: {pinning}, {kill_at}+ kills"
    effect = "Still pinned" if target.pinned and result != "kill" else EFFECTS[result]
    return Cue(actor, target.profile.piece, title, needs, effect, tuple(faces))
