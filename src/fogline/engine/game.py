"""Everything the rest of fogline needs to know about one game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from fogline.drawing.scene import Scene
from fogline.engine import scenario as scenarios
from fogline.engine.codec import StateCodec
from fogline.engine.dice import Dice
from fogline.engine.errors import InvalidInput, quoted, unknown
from fogline.engine.files import StrPath
from fogline.engine.manual import Manual
from fogline.engine.question import Question
from fogline.engine.scenario import Scenario
from fogline.engine.state import State, Step
from fogline.engine.values import Setting, Values, read_values


@dataclass(frozen=True)
class StandingOrder:
    """A kind of decision that a player may leave to the table. `choose` gives None for any other."""

    name: str
    label: str
    choose: Callable[[Any, Dice], int | None]
    warning: str = ""
    against_bots: bool = False  # on from the start where the opponent is a bot


@dataclass(frozen=True)
class SearchHints:
    """How the search bot should play one side."""

    foresight: int = 3  # how many of the log's headings a rollout plays through before it trusts `value`
    caution: float = 1.0  # by how many standard errors a move must beat the script's
    tactics: Callable[[Any, Dice], int] | None = None  # its own moves, if not the scripted bot's
    imagine: Callable[[Any, Dice], State] | None = None  # as `guess`, but favouring what is likely


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    id: str
    title: str
    designer: str
    blurb: str
    rank: int = 100  # lists show lower ranks first
    seats: tuple[str, str]
    side_titles: tuple[str, str]
    folder: Path  # holds manual.md and scenarios/
    scenarios: tuple[str, ...]  # the default comes first
    scenario_type: type[Scenario]
    options: tuple[Setting, ...]
    option_sets: Mapping[str, Values] = field(default_factory=dict)  # offered by name, in one click
    questions: tuple[Question, ...]
    prepare: Callable[[Any, Values], object]  # makes the state's `setup`, or refuses with InvalidInput
    begin: Callable[[Any], State]  # the first state, with its first steps stacked but not yet run
    state_type: type[State]
    steps: Mapping[str, type[Step]]  # the names under which steps are stored
    migrations: tuple[Callable[[dict[str, Any]], dict[str, Any]], ...] = ()  # from state version 1 to 2, ...
    tactics: Callable[[Any, Dice], int]  # the scripted bot's move, given its view of the state
    # A seat's chance of winning from a whole state, roughly and fast, for search and reviews.
    value: Callable[[Any, int], float]
    search_hints: tuple[SearchHints, SearchHints] = (SearchHints(), SearchHints())  # for each side
    # A seat's view of the state as named blocks of numbers, for learners. The terms fix every block's size.
    observe: Callable[[Any, int], Mapping[str, Sequence[float]]]
    scene: Callable[[Any, int | None, str], Scene]  # from a view of the state, its seat and the focus
    introduction: tuple[str, ...]  # a few short paragraphs for someone who has never seen the game
    standing_orders: tuple[StandingOrder, ...] = ()
    has_secrets: bool = True  # without any, a game at one screen needs no curtain

    @property
    def state_version(self) -> int:
        return len(self.migrations) + 1

    @cached_property
    def manual(self) -> Manual:
        return Manual(self.folder / "manual.md")

    @cached_property
    def codec(self) -> StateCodec:
        return StateCodec(self.state_type, self.steps)

    def question(self, name: str) -> Question:
        by_name = {question.procedure.name: question for question in self.questions}
        if name not in by_name:
            raise unknown(f"procedure of {self.id}:", name, by_name)
        return by_name[name]

    def hints_for(self, state: State) -> SearchHints:
        """For the side that is to act."""
        return self.search_hints[state.side_of(state.to_act)]

    def seat_number(self, name: str) -> int:
        if name not in self.seats:
            raise unknown("seat", name, self.seats)
        return self.seats.index(name)

    def built_in(self, name: str | None = None) -> Scenario:
        if name is not None and name not in self.scenarios:
            raise unknown(f"scenario of {self.id}:", name, self.scenarios)
        return _built_in(self, name or self.scenarios[0])

    def scenario(self, name_or_path: StrPath | None) -> Scenario:
        if name_or_path is None or name_or_path in self.scenarios:
            return self.built_in(name_or_path and str(name_or_path))
        if not isinstance(name_or_path, str | PathLike):
            raise InvalidInput(f"A scenario is a name or a path, not {quoted(name_or_path)}.")
        path = Path(name_or_path)
        if not path.suffix and len(path.parts) < 2 and not path.is_file():
            return self.built_in(str(name_or_path))
        return self.scenario_from(scenarios.read_file(path), str(path))

    def scenario_from(self, data: dict[str, Any], source: str) -> Scenario:
        return scenarios.check(data, self.scenario_type, self.id, self.options, source)

    def terms(self, scenario: Scenario, options: Mapping[str, object] | None = None) -> "Terms":
        if not isinstance(options, Mapping | None):
            raise InvalidInput(f"Options are a mapping of names to values, not {quoted(options)}.")
        values = read_values("option", self.options, scenario.options, options or {})
        return self.checked_terms(msgspec.json.encode(scenario), values)

    def checked_terms(self, scenario_json: bytes, options: Values) -> "Terms":
        """Terms from parts that have passed their checks, as one process sends them to another."""
        return _terms(self, scenario_json, tuple(options.items()))

    def summary(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "title": self.title,
            "seats": list(self.seats),
            "scenarios": list(self.scenarios),
            "options": [
                {"name": option.name, "default": option.default, "choices": option.listed_choices()}
                for option in self.options
            ],
            "procedures": [question.procedure.name for question in self.questions],
        }


@dataclass(frozen=True, eq=False)
class Terms:
    """What the players agreed to play: a game, a scenario and every option. None of it is secret."""

    game: Game
    scenario: Scenario
    options: Values
    setup: object

    def start(self, dice: Dice) -> State:
        state = self.game.begin(self.setup)
        if dice.log is not None:
            dice.log.heading = state.heading
        state.advance(dice)
        return state

    def decode(self, data: Any, path: str = "state") -> State:
        return self.game.codec.decode(data, self.setup, path)


@lru_cache(maxsize=64)
def _built_in(game: Game, name: str) -> Scenario:
    return game.scenario_from(scenarios.read_built_in(game.folder / "scenarios" / f"{name}.toml"), name)


@lru_cache(maxsize=64)
def _terms(game: Game, scenario_json: bytes, options: tuple[tuple[str, Any], ...]) -> Terms:
    """Cached so that matches on equal terms share one setup, and whatever tables a bot derives from it."""
    scenario = msgspec.json.decode(scenario_json, type=game.scenario_type)
    return Terms(game, scenario, dict(options), game.prepare(scenario, dict(options)))
