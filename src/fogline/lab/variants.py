"""The terms that a study plays each seed on: one, a pair to compare, or a sweep's."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from fogline.base.errors import InvalidInput, quoted, suggestion
from fogline.base.files import StrPath
from fogline.base.words import folded
from fogline.engine.game import Game, Terms
from fogline.engine.odds.calculation import in_words
from fogline.engine.scenarios.overrides import overridden
from fogline.engine.scenarios.scenario import Scenario
from fogline.engine.values import Value, given_values

Options = Mapping[str, object]
MOST_VALUES = 50


class Variants(NamedTuple):
    terms: Sequence[Terms]
    changes: Sequence[str]  # each in words
    swept: str = ""
    values: Sequence[Value] = ()


def with_keys(game: Game, scenario: Scenario, overrides: Options | None) -> Scenario:
    if not isinstance(overrides, Mapping | None):
        raise InvalidInput(f"Overrides are a mapping of keys to values, not {quoted(overrides)}.")
    return game.scenario(overridden(scenario, overrides)) if overrides else scenario


def compared(given: Terms, options: Options, compare: Options | StrPath | None) -> Variants:
    game = given.game
    if compare is None:
        return Variants([given], [""])
    if isinstance(compare, str | PathLike):
        return Variants([given, game.terms(game.scenario(compare), options)], ["", Path(compare).name])
    if not isinstance(compare, Mapping) or not compare:
        raise InvalidInput(f"Compare with some options or with a scenario, not with {quoted(compare)}.")
    changed = given_values("option", game.settings, compare)
    change = ", ".join(f"{name}={in_words(value)}" for name, value in changed.items())
    return Variants([given, game.terms(given.scenario, given.options | changed)], ["", change])


def swept(given: Terms, options: Options, sweep: Mapping[str, Iterable[object]]) -> Variants:
    """Over an option if the name is one, and otherwise over a key of the scenario."""
    if not isinstance(sweep, Mapping) or len(sweep) != 1:
        raise InvalidInput(f"Sweep one name, as in {{'flak-value': [1, 2, 3]}}, not {quoted(sweep)}.")
    ((name, typed),) = sweep.items()
    wanted = [] if isinstance(typed, str) or not isinstance(typed, Iterable) else [*typed]
    if not 2 <= len(wanted) <= MOST_VALUES:
        raise InvalidInput(f"A sweep needs 2 to {MOST_VALUES} values, not {quoted(typed)}.")
    game, values = given.game, list[Value]()
    if option := next((each for each in game.settings if folded(each.name) == folded(name)), None):
        name, values = option.name, [option.read(each) for each in wanted]
        every = [game.terms(given.scenario, given.options | {name: value}) for value in values]
    else:
        values = [each if isinstance(each, int | str) else str(each) for each in wanted]
        try:
            every = [game.terms(with_keys(game, given.scenario, {name: each}), options) for each in wanted]
        except InvalidInput as error:
            options_named = suggestion(name, [each.name for each in game.settings])
            raise InvalidInput(
                f"{quoted(name)} is no option{options_named}, so it was taken for a key. {error}"
            ) from None
    return Variants(every, [f"{name}={in_words(value)}" for value in values], name, values)
