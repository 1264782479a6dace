"""Scenarios: TOML files that hold everything a game starts from."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from fogline.engine.errors import InvalidInput
from fogline.engine.files import StrPath, decode_text, read_text

SCENARIO_FORMAT = 1
LARGEST_SCENARIO = 2**20
Text = Annotated[str, msgspec.Meta(max_length=400)]


class Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, rename="kebab"):
    """Any table of a scenario file. An unknown key is an error."""


class Scenario(Table, frozen=True, kw_only=True):
    """The keys that every scenario has. Each game's subclass adds its map and forces."""

    format: int
    game: str
    name: Text
    title: Text
    summary: Text = ""
    minutes: int = 0  # about how long it takes to play
    options: dict[str, bool | int | str] = {}

    def mistakes(self) -> list[str]:
        """All that would keep the scenario from being played, beyond what the types already say."""
        return []


ScenarioT = TypeVar("ScenarioT", bound=Scenario)


def read_file(path: StrPath) -> dict[str, Any]:
    return _parse(read_text(path, LARGEST_SCENARIO), str(path))


def read_bytes(data: bytes, source: str) -> dict[str, Any]:
    if len(data) > LARGEST_SCENARIO:
        raise InvalidInput(f"{source} is larger than the limit of {LARGEST_SCENARIO // 2**20} MB.")
    return _parse(decode_text(data, source), source)


def _parse(text: str, source: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InvalidInput(f"{source} is not valid TOML: {error}.") from None
    except RecursionError:
        raise InvalidInput(f"{source} is nested too deeply to be a scenario.") from None


def read_built_in(path: Path) -> dict[str, Any]:
    """A built-in scenario may `include` the files that it shares with others. Its own keys win."""
    data = read_file(path)
    shared: dict[str, Any] = {}
    for part in data.pop("include", []):
        shared |= read_file(path.parent / part)
    return shared | data


def check(data: dict[str, Any], kind: type[ScenarioT], game: str, source: str) -> ScenarioT:
    version = data.get("format")
    if isinstance(version, int) and version > SCENARIO_FORMAT:
        raise InvalidInput(
            f"{source} has scenario format {version}, and this fogline reads up to {SCENARIO_FORMAT}. "
            "Upgrade fogline to play it."
        )
    if data.get("game", game) != game:
        raise InvalidInput(f"{source} is a scenario for {data['game']!r}, not for {game!r}.")
    try:
        scenario = msgspec.convert(data, kind, strict=False)
    except msgspec.ValidationError as error:
        raise InvalidInput(f"{source}: {error}.") from None
    if mistakes := scenario.mistakes():
        raise InvalidInput(f"{source}: {'; '.join(mistakes)}.")
    return scenario
