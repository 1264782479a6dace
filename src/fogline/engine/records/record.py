"""The saved form of a match, and its checks. docs/formats.md describes it."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from fogline.base.errors import BadRecord, FoglineError
from fogline.base.files import read_json
from fogline.base.words import folded, whole_number
from fogline.engine.dice import MOST_DRAWS_RESUMED, Dice, ScriptedDice
from fogline.engine.events import Event, Log, Roll
from fogline.engine.game import Terms
from fogline.engine.state import Ask, State

RECORD_FORMAT = 1
TRIAL_MOVES = 300
WEIGHT_OF_A_BRACKET = 3  # in commas
DENSEST = 0.5  # commas to a letter; our games' records reach 0.2
NAMES = ("game", "seat", "seen_by", "roller", "winner", "resigned")
Count = Annotated[int, Meta(ge=0)]


def recorded_dice(rolls: Iterable[Roll]) -> ScriptedDice:
    return ScriptedDice([roll.face for roll in rolls])


class Happened(Struct, frozen=True):
    rolls: tuple[Roll, ...]
    events: tuple[Event, ...]


class Played(Struct, frozen=True, omit_defaults=True):
    """One move and all that followed from it."""

    seat: str
    move: str
    rolls: tuple[Roll, ...]
    events: tuple[Event, ...]
    final: bool = False  # it cannot be undone
    joined: bool = False  # made in one gesture with the move before
    by: str = ""  # tells a person that the helper or a standing order made it for him

    def replay(self, state: State, log: Log | None = None) -> int:
        """Makes this move again with its recorded dice, and gives its id. Changed rules may refuse it."""
        move, dice = state.move_table().parse(self.move), recorded_dice(self.rolls)
        dice.log = log
        state.apply(move, dice)
        return move


class Position(Struct, frozen=True):
    after: Count  # how many moves had been made
    state: dict[str, Any]


class DiceState(Struct, frozen=True):
    seed: int
    used: Annotated[int, Meta(ge=0, le=MOST_DRAWS_RESUMED)]


class Record(Struct, kw_only=True):
    format: Annotated[int, Meta(ge=1)]
    game: str
    scenario: dict[str, Any]
    options: dict[str, bool | int | str]
    opening: Happened = Happened((), ())  # before the first move
    steps: list[Played]
    state_version: Annotated[int, Meta(ge=1)]
    state: dict[str, Any]
    positions: list[Position]
    dice: DiceState | None
    winner: str | None
    resigned: str | None = None
    takebacks: Count = 0  # undone moves that only a bot would have allowed
    revisions: tuple[Count, Count, Count] = (0, 0, 0)  # how often each seat's and a spectator's view changed


def _check_density(text: str) -> None:
    """Reading `[],[],...` would take thirty times its size in memory, only to refuse it."""
    weight = text.count(",") + WEIGHT_OF_A_BRACKET * (text.count("[") + text.count("{"))
    if weight > DENSEST * max(len(text), 2**20):
        raise BadRecord(
            "it holds far more values than a record of its size, so it is damaged or is no record"
        )


def parse(text: str) -> Record:
    _check_density(text)
    try:
        data = read_json(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"it is cut short or is not JSON ({error.msg}: {where})") from None
    except (RecursionError, ValueError):
        raise BadRecord("it is nested too deeply, or holds a number that is too long") from None
    version = data.get("format") if isinstance(data, dict) else None
    if version is None:
        raise BadRecord("it has no `format`, so it is not a fogline record")
    if (number := whole_number(version)) is not None and number > RECORD_FORMAT:
        raise _too_new("format", number, RECORD_FORMAT)
    try:
        return msgspec.convert(_with_plain_names(data), Record, strict=False)
    except (msgspec.ValidationError, RecursionError) as error:
        raise BadRecord(f"it is damaged: {error}") from None


def _with_plain_names(data: Any, key: str = "") -> Any:
    """Forgives letter case and stray spaces in the names of the game and its seats."""
    if isinstance(data, dict) and key in ("", "opening", "steps", "events"):
        return {name: _with_plain_names(value, name or "?") for name, value in data.items()}
    if isinstance(data, list) and key in ("steps", "events", "seen_by"):
        return [_with_plain_names(value, key) for value in data]
    return folded(data) if isinstance(data, str) and key in NAMES else data


def _too_new(what: str, version: int, known: int) -> BadRecord:
    return BadRecord(
        f"it was saved by a newer fogline, in {what} {version}, and this one reads up to {what} {known}. "
        "Upgrade fogline to open it"
    )


def restore_state(terms: Terms, data: dict[str, Any], version: int, path: str = "state") -> State:
    """A stored state, brought up to date and checked well enough to play on."""
    game = terms.game
    if version > game.state_version:
        raise _too_new("state version", version, game.state_version)
    with _damage_in(path):
        state = terms.decode(game.migrated(data, version, game.state_version), path)
        if faults := state.faults() or _flow_faults(state):
            raise BadRecord(f"{path} is impossible: {'; '.join(faults)}")
    return state


def try_if_altered(terms: Terms, state: State, replay: Callable[[], State | None]) -> None:
    """A state that its moves do not lead to was edited, or its rules were corrected. It must still play."""
    with _damage_in("state"):
        if replay() == state:
            return
        for seat in (0, 1):
            terms.game.draw(state.seen_by(seat), seat, "")
        trial, dice = state.clone(), Dice(0)
        for _ in range(TRIAL_MOVES):
            if not trial.over:
                trial.apply(dice.choice(trial.legal()), dice)


def _flow_faults(state: State) -> list[str]:
    if state.over:
        return [] if state.winner in (None, 0, 1) else ["the winner is no seat"]
    if state.winner is not None:
        return ["the game is not over, yet it has a winner"]
    if not state.stack or not isinstance(state.stack[-1], Ask):
        return ["the game is not over, yet nobody is asked to move"]
    if state.asking().seat(state) != state.to_act or not state.legal():
        return ["the seat to act has no move"]
    return []


@contextmanager
def _damage_in(path: str) -> Iterator[None]:
    try:
        yield
    except FoglineError as error:
        raise BadRecord(f"it is damaged: {error}") from None
    except (ArithmeticError, AssertionError, LookupError, TypeError, ValueError) as error:
        raise BadRecord(f"it is damaged: {path} does not fit its scenario ({error})") from None
