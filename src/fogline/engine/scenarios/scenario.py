"""Scenarios: TOML files that hold everything a game starts from.

The comment beside a field of a `Section` is its documentation: `fogline scenario export` prints it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

from fogline.base.errors import InvalidInput, quoted, sentence
from fogline.base.files import StrPath, decode_text, read_text
from fogline.base.words import folded, whole_number
from fogline.engine.scenarios.conform import Fault, Reader, TooManyMistakes
from fogline.engine.scenarios.mistakes import MOST_MISTAKES, BadScenario, Mistake
from fogline.engine.scenarios.toml import Document, KeyPath
from fogline.engine.values import Setting, Values, given_values

SCENARIO_FORMAT = 1
LARGEST_SCENARIO = 2**20
LONGEST_TEXT = 400
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
# The reader changes a text's letter case where only that makes it fit its pattern.
Keyword = Annotated[str, Meta(pattern=r"^[^A-Z\s_]{1,40}\Z", description="a short name without spaces")]
Capitals = Annotated[
    str,
    Meta(max_length=LONGEST_TEXT, pattern=r"^[^a-z]*\Z", description=f"text of up to {LONGEST_TEXT} letters"),
]
Check = Callable[[], Iterable[str]]


class Section(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, rename="kebab"):
    """Any table of a scenario file. An unknown key is an error."""


class Scenario(Section, frozen=True, kw_only=True):
    """The keys that every scenario has. Each game's subclass adds its map and forces."""

    format: Annotated[int, Meta(ge=1, le=SCENARIO_FORMAT)]  # the version of the file format
    game: Keyword  # the game's id, as `fogline games` lists it
    name: Text  # what tables of results call this scenario
    title: Text  # what players see
    summary: Text = ""  # a line for the new-game page
    minutes: Annotated[int, Meta(ge=0, le=9999)] = 0  # about how long it takes to play
    options: dict[str, bool | int | str] = {}  # the options that it starts with; players may change them

    def mistakes(self) -> list[str]:
        """All that would keep the scenario from being played, beyond what the types already say.

        One that starts with its key, as in "axis.edges: ...", is given that key's line.
        """
        return []

    def checks(self) -> Sequence[Check]:
        """`mistakes` in independent parts, of which those that need no unreadable key still run."""
        return [self.mistakes]

    def warnings(self) -> list[str]:
        """What can be played but can hardly be meant, in the form of `mistakes`. There are none of those."""
        return []

    def handicap(self) -> str:
        """Any points or other advantage that the rules would not give, for where the scenario is chosen."""
        return ""


ScenarioT = TypeVar("ScenarioT", bound=Scenario)


def read_file(path: StrPath) -> Document:
    return Document(read_text(path, LARGEST_SCENARIO), str(path))


def read_bytes(data: bytes, source: str) -> Document:
    if len(data) > LARGEST_SCENARIO:
        raise InvalidInput(f"{source} is larger than the limit of {LARGEST_SCENARIO // 2**20} MB.")
    return Document(decode_text(data, source), source)


def read_built_in(path: Path) -> dict[str, Any]:
    """A built-in scenario may `include` the files that it shares with others. Its own keys win."""
    data = read_file(path)
    shared: dict[str, Any] = {}
    for part in data.pop("include", []):
        shared |= read_file(path.parent / part)
    return shared | data


def game_named_in(data: dict[str, Any]) -> str | None:
    game = _typed(data, "game")
    return folded(data[game]) if game and isinstance(data[game], str) else None


def check(
    data: dict[str, Any], kind: type[ScenarioT], game: str, options: Sequence[Setting], source: str
) -> ScenarioT:
    """The scenario that the data describes, or BadScenario with all its mistakes."""
    _refuse_foreign(data, game, source)
    reader, broken_rules, keys = Reader(), [], dict(data)
    keys.pop(_typed(data, "options") or "options", None)
    with suppress(TooManyMistakes):
        chosen = dict(sorted(_options(data, options, reader).items()))
        scenario: ScenarioT = msgspec.structs.replace(reader.table(kind, keys), options=chosen)
        broken_rules = _despite_faults(scenario, keys) if reader.faults else _found_by(scenario.checks())
        if not reader.faults and not broken_rules:
            return scenario
    raise BadScenario(source, located(broken_rules, data, reader.faults))


def located(texts: Iterable[str], data: dict[str, Any], faults: Sequence[Fault] = ()) -> list[Mistake]:
    """A game's mistakes or warnings, each with its key's line, in the order of the file."""
    faults = [*faults, *(_as_fault(text) for text in texts)][:MOST_MISTAKES]
    lines = data.line_of if isinstance(data, Document) else lambda path: None
    mistakes = [Mistake(lines(path), _dotted(path), text) for path, text in faults]
    return sorted(mistakes, key=lambda mistake: (not mistake.line, mistake.line))


def _found_by(checks: Iterable[Check]) -> list[str]:
    return list(dict.fromkeys(mistake for each in checks for mistake in each()))


def _typed(data: dict[str, Any], key: str) -> str | None:
    """A key as this file spells it."""
    return next((typed for typed in data if folded(typed) == key), None)


def _refuse_foreign(data: dict[str, Any], game: str, source: str) -> None:
    """Such a file would only give a long list of mistakes that are none."""
    version = whole_number(data.get(_typed(data, "format") or ""))
    if version is not None and version > SCENARIO_FORMAT:
        raise InvalidInput(
            f"{source} has scenario format {version}, and this fogline reads up to {SCENARIO_FORMAT}. "
            "Upgrade fogline to play it."
        )
    if (named := game_named_in(data)) not in (None, game):
        raise InvalidInput(f"{source} is a scenario for {quoted(named)}, not for {game!r}.")


def _options(data: dict[str, Any], settings: Sequence[Setting], reader: Reader) -> Values:
    key = _typed(data, "options") or "options"
    given, values = data.get(key, {}), Values()
    if not isinstance(given, dict):
        reader.note((key,), f"expected a table of names and values, not {quoted(given)}.")
        return values
    for typed, value in given.items():
        try:
            read = given_values("option", settings, {typed: value})
        except InvalidInput as error:
            reader.note((key, typed), str(error))
            continue
        if read.keys() <= values.keys():
            reader.note((key, typed), "this option is given twice, in two spellings.")
        values |= read
    return values


def _despite_faults(low: Scenario, data: dict[str, Any]) -> list[str]:
    """The game's own complaints that hold whatever stands in for the faulty values."""
    found, high = [], Reader(high=True).table(type(low), data)
    for one, other in zip(low.checks(), high.checks(), strict=True):
        with suppress(Exception):  # a check may rely on types that a stand-in does not meet
            others = _found_by([other])
            found += [mistake for mistake in _found_by([one]) if mistake in others]
    return list(dict.fromkeys(found))


def _as_fault(mistake: str) -> Fault:
    found = re.fullmatch(r"([\w.\[\]-]+): (.*)", sentence(mistake), re.DOTALL)
    return Fault(tuple(_steps(found[1])), found[2]) if found else Fault((), sentence(mistake))


def _steps(dotted: str) -> Iterator[str | int]:
    for position, name in re.findall(r"\[(\d+)\]|([\w-]+)", dotted):
        yield name or int(position) - 1


def _dotted(path: KeyPath) -> str:
    """`cities[3].value`, counting from 1."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{_spelled(step)}" for step in path)
    return "".join(steps).removeprefix(".")


def _spelled(key: str) -> str:
    return key if re.fullmatch(r"[\w-]{1,60}", key) else quoted(key)
