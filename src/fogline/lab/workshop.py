"""A scenario's text while it is being designed: what is wrong with it, how it looks, and how it plays."""

import time
from collections.abc import Mapping

import msgspec
from msgspec import Struct, field

from fogline.base.errors import InvalidInput
from fogline.base.files import decode_text
from fogline.drawing.svg import Box, Point
from fogline.engine.game import Game, Terms
from fogline.engine.odds import calculator
from fogline.engine.registry import PackedTerms, find_game
from fogline.engine.scenarios.export import export
from fogline.engine.scenarios.handles import Edit, Handle
from fogline.engine.scenarios.mistakes import BadScenario, Mistake
from fogline.engine.scenarios.overrides import overridden
from fogline.engine.scenarios.scenario import located, read_bytes
from fogline.engine.scenarios.toml import Document, KeyPath
from fogline.engine.values import Setting, Value
from fogline.lab.quick_battle import generate
from fogline.lab.set_up import set_up

SOURCE = "The scenario"
BLANK = {"name": "my-scenario", "title": "My scenario", "summary": ""}
TRIAL_SEED = 1


class Grip(Struct):
    """A handle, as the page has it."""

    name: str
    label: str
    line: int | None
    outline: list[Point]
    fields: list[calculator.Setting]  # none if it is dragged
    is_hollow: bool
    corner_of: str


class Draft(Struct):
    text: str
    mistakes: list[Mistake]
    warnings: list[Mistake] = field(default_factory=list)
    name: str = ""
    picture: str = ""
    box: Box | None = None
    grips: list[Grip] = field(default_factory=list)


def terms_in(game: Game, data: Document, source: str) -> Terms:
    scenario = game.scenario_from(data, source)
    try:
        return game.terms(scenario)
    except InvalidInput as error:
        raise BadScenario(source, located([f"options: {error}"], data)) from None


def opened(game: str, scenario: str | None, seed: int | None) -> Draft:
    """A built-in scenario, or with a seed a generated one, or else a blank one."""
    found = find_game(game)
    if scenario is not None:
        chosen = found.built_in(scenario)
    elif seed is not None:
        _, chosen = generate(found, seed, None, {})
    else:
        chosen = found.scenario(overridden(found.built_in(), found.workshop.blank) | BLANK)
    return examined(game, export(found, chosen).encode())


def examined(game: str, file: bytes) -> Draft:
    found, text = find_game(game), decode_text(file, SOURCE)
    try:
        data = read_bytes(file, SOURCE)
        terms = terms_in(found, data, SOURCE)
    except InvalidInput as error:
        return Draft(
            text, error.mistakes if isinstance(error, BadScenario) else [Mistake(None, "", str(error))]
        )
    state, scenario = set_up(terms), terms.scenario
    plan, grips = found.draw_plan(state), [_grip(each, data) for each in found.workshop.handles(state)]
    return Draft(
        text, [], located(scenario.warnings(), data), scenario.name, str(plan.picture()), plan.box, grips
    )


def _name(path: KeyPath) -> str:
    return "/".join(map(str, path))


def _grip(handle: Handle, data: Document) -> Grip:
    return Grip(
        _name(handle.path),
        handle.label,
        data.line_of(handle.path),
        [*handle.outline],
        [calculator.Setting(**vars(each)) for each in handle.fields],
        handle.is_hollow,
        _name(handle.corner_of or ()),
    )


def changed(game: str, file: bytes, grip: str, change: Point | Mapping[str, Value]) -> Draft:
    """After a drag, or with a hex's new values. A change that would be a mistake is refused."""
    from fogline.engine.scenarios.editing import edited  # tomlkit would slow the pocket edition's start

    found = find_game(game)
    handles = found.workshop.handles(set_up(terms_in(found, read_bytes(file, SOURCE), SOURCE)))
    handle = next((each for each in handles if _name(each.path) == grip), None)
    if handle is None:
        raise InvalidInput("That is no longer on the board.")
    draft = examined(game, edited(decode_text(file, SOURCE), _edits(handle, change)).encode())
    if draft.mistakes:
        cause = msgspec.structs.replace(draft.mistakes[0], line=None)
        raise InvalidInput(f"That would be a mistake, so nothing has changed. {cause}")
    return draft


def _edits(handle: Handle, change: Point | Mapping[str, Value]) -> list[Edit]:
    if isinstance(change, Mapping) and handle.filled:
        return handle.filled(
            {each.name: _read(each, change.get(each.name, each.default)) for each in handle.fields}
        )
    if isinstance(change, tuple) and handle.dragged:
        return handle.dragged(*change)
    raise InvalidInput(f"{handle.label} is changed by {'dragging' if handle.dragged else 'its values'}.")


def _read(setting: Setting, given: Value) -> Value:
    is_text = isinstance(setting.default, str) and not setting.choices
    return str(given).strip() if is_text else setting.read(given, setting.label)


def winners(game: str, file: bytes, numbers: range, seconds: float) -> list[int | None]:
    """Of as many of these games between scripted bots as fit the time, and of one at least."""
    from fogline.lab.study import Study  # as above

    terms = terms_in(find_game(game), read_bytes(file, SOURCE), SOURCE)
    study = Study((PackedTerms.of(terms),), ("scripted", "scripted"), TRIAL_SEED)
    deadline, found = time.process_time() + seconds, []
    for number in numbers:
        found.append(study.play(number)[0].winner)
        if time.process_time() > deadline:
            break
    return found
