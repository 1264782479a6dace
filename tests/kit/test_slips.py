"""What an author is likely to write either works, or is refused with what to write instead."""

import dataclasses
import importlib
import re
import shutil
from fractions import Fraction

import pytest

import fogline
from fogline import kit
from fogline.engine.odds import calculator
from fogline.engine.options import settings_of
from fogline.engine.registry import find_game
from tests.kit.outside import ROOT, python, replace_once

HEAD = """
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple
from fogline import kit

class Hit(NamedTuple):
    hit: bool
"""
PROCEDURE = '@kit.procedure("shot", rule="a.b.c")\ndef shot{}:\n    return Hit(dice.roll(6) + bonus >= 6)'
STATE = "@dataclass(kw_only=True)\nclass Toy(kit.State):\n    setup: object = field(compare=False)\n    {}"


@pytest.fixture
def imported(tmp_path, monkeypatch):
    def import_source(source):
        name = f"slip_{tmp_path.name}"
        (tmp_path / f"{name}.py").write_text(HEAD + source)
        monkeypatch.syspath_prepend(tmp_path)
        return importlib.import_module(name)

    return import_source


def refused(advice, error=TypeError):
    return pytest.raises(error, match=re.escape(advice))


def test_a_plain_input_has_odds_and_a_form(imported):
    module = imported(PROCEDURE.format("(dice, *, bonus: int = 0) -> Hit"))
    assert module.shot.odds({"bonus": "2"})[module.Hit(True)] == Fraction(3, 6)
    assert module.shot.odds({"bonus": -1}) == {module.Hit(False): 1}
    (field,) = calculator.form(kit.Calculation(module.shot, "A shot", str)).inputs
    assert (field.label, field.low, field.high) == ("Bonus", -20, 20)
    with refused("from -20 to 20", fogline.InvalidInput):
        module.shot.odds({"bonus": 21})


def test_a_plain_input_works_on_the_command_line(tmp_path):
    folder = shutil.copytree(ROOT / "examples/convoy", tmp_path / "convoy")
    said = python(folder, "-m", "fogline", "odds", "convoy", "torpedo", "bonus=2")
    assert "50% to sink the ship" in said  # 4, 5 or 6, with +2 for the bonus and -1 for the distance


@pytest.mark.parametrize(
    ("signature", "advice"),
    [
        ("(dice, bonus: int = 0) -> Hit", "def shot(dice: Dice, *, bonus: int = 0)"),
        ("(dice, **bonus) -> Hit", "def shot(dice: Dice, *, bonus: int = 0)"),
        ("(*, bonus: int = 0) -> Hit", "takes its dice first"),
        ("(dice, *, bonus: int) -> Hit", "`bonus: int = 0`"),
        ("(dice, *, bonus=0) -> Hit", "`bonus: int = 0`"),
        ("(dice, *, bonus: float = 0.5) -> Hit", "`bonus: int = 0`"),
        ("(dice, *, bonus: int | None = None) -> Hit", "`bonus: int = 0`"),
        ("(dice, *, bonus: str = 'big') -> Hit", "a Literal of words"),
        ("(dice, *, bonus: Literal[1, 2] = 1) -> Hit", "a Literal of words"),
        ("(dice, *, bonus: Annotated[int, 'Bonus'] = 0) -> Hit", 'Input("Bonus", low=0, high=9)'),
        ("(dice, *, bonus: Annotated[int, kit.Input('Bonus')] = 1) -> Hit", 'Input("Bonus", low=0, high=9)'),
        ("(dice, *, bonus: int = 0) -> bool", "returns a NamedTuple"),
        ("(dice, *, bonus: int = 0)", "returns a NamedTuple"),
    ],
)
def test_any_other_procedure_is_refused_on_import(imported, signature, advice):
    with refused(advice):
        imported(PROCEDURE.format(signature))


def test_a_procedure_inside_a_function_is_refused():
    def shot(dice): ...

    with refused("define it at the top level of a file"):
        kit.procedure("shot", rule="a.b.c")(shot)


def test_plain_options_need_no_annotation(imported):
    source = (
        "@dataclass\nclass Options:\n    deep_snow: bool = True\n    map: Literal['east', 'west'] = 'west'"
    )
    assert [
        (each.name, each.label, each.listed_choices()) for each in settings_of(imported(source).Options)
    ] == [
        ("deep-snow", "Deep snow", [False, True]),
        ("map", "Map", ["east", "west"]),
    ]


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("@dataclass\nclass Options:\n    turns: int = 3", 'Annotated[int, Option("Turns", low=1, high=9)]'),
        ("@dataclass\nclass Options:\n    turns: Literal[3, 4] = 3", "a Literal of words"),
        ("@dataclass\nclass Options:\n    map: str = 'east'", "a Literal of words"),
        ("@dataclass\nclass Options:\n    snow: bool", "needs a default"),
        ("@dataclass\nclass Options:\n    snow: Annotated[bool, 'Snow'] = True", 'with `Option("Snow")`'),
        ("class Options:\n    snow: bool = True", "Write `@dataclass(frozen=True)` above"),
    ],
)
def test_any_other_option_is_refused_as_the_game_is_made(imported, source, advice):
    with refused(advice):
        dataclasses.replace(find_game("duel"), options=imported(source).Options)


def test_a_step_must_be_a_dataclass(imported):
    with refused("`@dataclass(frozen=True)` above it"):
        dataclasses.replace(find_game("duel"), steps={"wait": imported("class Wait(kit.Step): ...").Wait})


@pytest.mark.parametrize(
    "source", ["class Toy(kit.State): ...", STATE.replace(" = field(compare=False)", "")]
)
def test_a_state_must_have_a_setup_that_is_not_stored(imported, source):
    with refused("`setup: Setup = field(compare=False)`"):
        dataclasses.replace(find_game("duel"), state_type=imported(source).Toy)


@pytest.mark.parametrize(
    ("hint", "advice"),
    [("float", "cannot store a float"), ("set[int]", "cannot store a set"), ("list", "as in `list[int]`")],
)
def test_a_field_that_cannot_be_stored_is_not_silently_lost(imported, hint, advice):
    toy = imported(STATE.format(f"fuel: kit.Public[{hint}] = None")).Toy
    with refused(advice):
        dataclasses.replace(find_game("duel"), state_type=toy).codec.encode(toy(setup=None))


def test_a_step_that_is_missing_from_steps_is_named(imported):
    module = imported(STATE.format("...\n@dataclass(frozen=True)\nclass Wait(kit.Step): ..."))
    game = dataclasses.replace(find_game("duel"), state_type=module.Toy)
    with refused('Add `"wait": Wait` to `steps`'):
        game.codec.encode(module.Toy(setup=None, stack=[module.Wait()]))


def test_a_game_that_runs_out_of_steps_says_so(imported):
    with refused("must call `state.then` or `state.finish`", IndexError):
        imported(STATE.format("...")).Toy(setup=None).advance(kit.Dice(0))


@pytest.mark.parametrize("hint", ["int", "kit.Secret[int]"])
def test_a_state_has_no_view_until_its_author_says_what_is_hidden(imported, hint):
    with refused("needs a seen_by, since Toy.card is not marked Public", NotImplementedError):
        imported(STATE.format(f"card: {hint} = 0")).Toy(setup=None).seen_by(0)


def test_an_entry_point_must_bear_its_games_id(tmp_path):
    folder = shutil.copytree(ROOT / "examples/convoy", tmp_path / "convoy")
    replace_once(folder / "convoy/game.py", 'id="convoy"', 'id="escort"')
    assert "is no Game with that id" in python(folder, "-c", "import fogline; fogline.new('convoy')", code=1)
