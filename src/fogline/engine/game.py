"""Everything the rest of fogline needs to know about one game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import InitVar, dataclass, field, fields, is_dataclass
from functools import cached_property, lru_cache
from operator import eq
from os import PathLike
from pathlib import Path
from typing import Any, Generic, NamedTuple, Self

import msgspec
from typing_extensions import TypeVar

from fogline.base.errors import InvalidInput, quoted, unknown
from fogline.base.files import StrPath
from fogline.drawing.plain import list_of_moves
from fogline.drawing.scene import Scene
from fogline.drawing.screen import DESKTOP, Screen
from fogline.engine.companion.aid import Companion
from fogline.engine.dice import Dice
from fogline.engine.manual import Manual
from fogline.engine.odds.calculation import Calculation
from fogline.engine.options import HOUSE_RULES, chosen, older_values, settings_of
from fogline.engine.records.codec import StateCodec
from fogline.engine.scenarios import scenario as scenarios
from fogline.engine.scenarios.battles import QuickBattles
from fogline.engine.scenarios.handles import Workshop
from fogline.engine.scenarios.scenario import Scenario
from fogline.engine.state import State, Step
from fogline.engine.values import Setting, Values, given_values, read_values

S = TypeVar("S", bound=State, default=Any)
# One side's solved openings: by the name of each choice, the share of each run of moves.
Mixes = Mapping[str, Mapping[tuple[int, ...], float]]


@dataclass(frozen=True)
class StandingOrder(Generic[S]):
    """A kind of decision that a player may leave to the referee. `choose` gives None for any other."""

    name: str
    label: str
    choose: Callable[[S, Dice], int | None]
    warning: str = ""
    against_bots: bool = False  # on from the start where the opponent is a bot
    explain: Callable[[S], str] | None = None  # tells the player what it is about to do for him, and why
    applies: Callable[[Any], object] = lambda setup: (
        True
    )  # whether a match with this setup has such decisions

    def notice(self, seen: S) -> str:
        if self.explain:
            return f"{self.explain(seen)} (A standing order.)"
        return f"The standing order “{self.label}” played for you."


def _never(state: Any, move: int) -> bool:
    return False


@dataclass(frozen=True)
class Lookahead(Generic[S]):
    """Where `value` is sharp enough to choose between moves by itself, with no rollout."""

    # The moves to compare, or none to leave this question to the rollouts. Fewer if asked for `roughly`.
    candidates: Callable[[S, bool], list[int]]
    is_under_way: Callable[[S], bool]  # an action is begun, as by a roll, and the next move finishes it
    is_pass: Callable[[S, int], bool] = _never  # such a move is valued by the position as it stands
    margin: float = 0.0  # by which a move must beat the scripted one, since the value is not exact


@dataclass(frozen=True)
class SearchHints(Generic[S]):
    """How the search bot should play one side."""

    foresight: int = 3  # how many periods a rollout plays through before it trusts `value`
    caution: float = 1.0  # by how many standard errors a move must beat the scripted bot's
    tactics: Callable[[S, Dice], int] | None = None  # its own moves, if not the scripted bot's
    imagine: Callable[[S, Dice], S] | None = None  # as `guess`, but favouring what is likely
    lookahead: Lookahead[S] | None = None
    farthest: int = 0  # the periods to which rollouts grow from `foresight` as a search goes on
    fresh_noise: bool = False  # for each of a period's like choices in a rollout, where the script needs that
    # Makes the `imagine` for one view, with the other side's solved openings to learn from.
    suspect: Callable[[S, Mixes], Callable[[S, Dice], S] | None] | None = None


@dataclass(frozen=True)
class Openings(Generic[S]):
    """A set-up's secret choices, which bots solve as a game. The setup must keep `scenario` and `options`.

    A choice lasts while one player is asked one kind of question. Two choices of one name face each other.
    """

    # Of the choice that begins now, or None once it has begun. It holds the public facts that plans rest on.
    name: Callable[[S], str | None]
    periods: int = 6  # that a trial of two openings plays
    # Whether a changed scenario, which keeps a built-in one's name, can still use that one's openings.
    fits: Callable[[Any, Any], bool] = eq


class Setup(NamedTuple):
    """A state's `setup`, unless the game prepares one of its own."""

    scenario: Any
    options: Any


def _any_legal_move(seen: State, dice: Dice) -> int:
    return dice.choice(seen.legal())


def _even_until_over(state: State, seat: int) -> float:
    return 0.5 if state.winner is None else float(state.winner == seat)


def _whose_move(seen: State, seat: int) -> dict[str, list[float]]:
    return {"to_act": [float(seen.to_act == seat)]}


@dataclass(frozen=True, eq=False, kw_only=True)
class Game(Generic[S]):
    """A game's parts. Only the rules are required: the bot, the observation and the scene have stand-ins."""

    id: str
    title: str
    designer: str = ""
    blurb: str = ""
    introduction: tuple[str, ...] = ()  # a few short paragraphs for someone who has never seen the game
    rank: int = 100  # lists show lower ranks first
    seats: tuple[str, str]
    side_titles: tuple[str, str]
    folder: Path  # holds manual.md and scenarios/
    scenarios: tuple[str, ...]  # the default comes first
    scenario_type: type[Scenario] = Scenario
    options: type | tuple[Setting, ...] = ()  # a dataclass whose fields are annotated with Option
    option_sets: Mapping[str, Values] = field(default_factory=dict)  # offered by name, in one click
    calculations: tuple[Calculation, ...] = ()
    questions: InitVar[tuple[Calculation, ...]] = ()  # an earlier name for `calculations`
    # From the scenario and the options, makes the state's `setup`, or refuses with InvalidInput.
    prepare: Callable[[Any, Any], object] = Setup
    begin: Callable[[Any], S]  # the first state, with its first steps stacked but not yet run
    state_type: type[S]
    steps: Mapping[str, type[Step]]  # the names under which steps are stored
    migrations: tuple[Callable[[dict[str, Any]], dict[str, Any]], ...] = ()  # from state version 1 to 2, ...
    has_secrets: bool = True  # without any, a game at one screen needs no curtain
    tactics: Callable[[S, Dice], int] = _any_legal_move  # the scripted bot's move, given its view
    # A seat's chance of winning from a whole state, roughly and fast, for search and reviews.
    value: Callable[[S, int], float] = _even_until_over
    search_hints: tuple[SearchHints[S], SearchHints[S]] = (SearchHints(), SearchHints())  # for each side
    openings: Openings[S] | None = None
    standing_orders: tuple[StandingOrder[S], ...] = ()
    # A seat's view of the state as named blocks of numbers, for learners. The terms fix every block's size.
    observe: Callable[[S, int], Mapping[str, Sequence[float]]] = _whose_move
    scene: Callable[[S, int | None, str], Scene] | None = None  # from a view, its seat and the focus
    # In place of `scene`, for a game that suits its drawing to the screen. See docs/page.md.
    scene_for_screen: Callable[[S, int | None, str, Screen], Scene] | None = None
    # In place of the scene, for a designer: a whole state with what he measures by, such as a grid and zones.
    plan: Callable[[S], Scene] | None = None
    workshop: Workshop = field(default_factory=Workshop)  # what he can drag or click on that plan
    quick_battles: QuickBattles | None = None
    companion: Companion = field(default_factory=Companion)  # for a game on a real table

    def __post_init__(self, questions: tuple[Calculation, ...]) -> None:
        object.__setattr__(self, "calculations", self.calculations + questions)
        self.settings  # noqa: B018  (a wrongly declared option is refused on import)
        _check_classes(self.state_type, self.steps)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @cached_property
    def settings(self) -> tuple[Setting, ...]:
        """The options, as forms and checks need them."""
        return settings_of(self.options) if isinstance(self.options, type) else self.options

    @property
    def house_rules(self) -> list[Setting]:
        return [option for option in self.settings if option.group == HOUSE_RULES]

    def draw_plan(self, state: S) -> Scene:
        return self.plan(state) if self.plan else self.draw(state, None)

    def draw(self, seen: S, seat: int | None, focus: str = "", screen: Screen = DESKTOP) -> Scene:
        if self.scene_for_screen:
            return self.scene_for_screen(seen, seat, focus, screen)
        if self.scene:
            return self.scene(seen, seat, focus)
        legal = seen.legal() if seat == seen.to_act else []
        moves = [(seen.move_table().code(move), seen.asking().describe(seen, move)) for move in legal]
        return list_of_moves(self.blurb or self.title, moves)

    @property
    def state_version(self) -> int:
        return len(self.migrations) + 1

    def migrated(self, stored: dict[str, Any], version: int, to_version: int) -> dict[str, Any]:
        """A stored state of one state version, raised to a later one."""
        for migrate in self.migrations[version - 1 : to_version - 1]:
            stored = migrate(stored)
        return stored

    @cached_property
    def manual(self) -> Manual:
        return Manual(self.folder / "manual.md")

    @cached_property
    def codec(self) -> StateCodec:
        return StateCodec(self.state_type, self.steps)

    def calculation(self, name: str) -> Calculation:
        by_name = {calculation.procedure.name: calculation for calculation in self.calculations}
        if name not in by_name:
            raise unknown(f"procedure of {self.id}:", name, by_name)
        return by_name[name]

    def hints_for(self, state: State) -> SearchHints[S]:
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

    def scenario(self, name_or_path: StrPath | Mapping[str, Any] | None) -> Scenario:
        """A built-in one, a file, or a mapping with a file's keys."""
        if isinstance(name_or_path, Mapping):
            try:  # so that tuples and the like are what a file would give
                data = msgspec.json.decode(msgspec.json.encode(dict(name_or_path)))
            except (TypeError, ValueError, RecursionError) as error:
                raise InvalidInput(f"A scenario holds only what a file could: {error}.") from None
            return self.scenario_from(data, "The scenario")
        if name_or_path is None or name_or_path in self.scenarios:
            return self.built_in(name_or_path and str(name_or_path))
        if not isinstance(name_or_path, str | PathLike):
            raise InvalidInput(f"A scenario is a name, a path or a mapping, not {quoted(name_or_path)}.")
        path = Path(name_or_path)
        if not path.suffix and len(path.parts) < 2 and not path.is_file():
            return self.built_in(str(name_or_path))
        return self.scenario_from(scenarios.read_file(path), str(path))

    def scenario_from(self, data: dict[str, Any], source: str) -> Scenario:
        return scenarios.check(data, self.scenario_type, self.id, self.settings, source)

    def terms(self, scenario: Scenario, options: Mapping[str, object] | None = None) -> "Terms":
        if not isinstance(options, Mapping | None):
            raise InvalidInput(f"Options are a mapping of names to values, not {quoted(options)}.")
        values = read_values("option", self.settings, scenario.options, options or {})
        return self.checked_terms(msgspec.json.encode(scenario), values)

    def stored_terms(self, scenario: dict[str, Any], options: Values) -> "Terms":
        """A stored game goes on under the rules that it began with."""
        older = older_values(self.options) if isinstance(self.options, type) else {}
        stored = given_values("option", self.settings, options)
        return self.terms(self.scenario_from(scenario, "its scenario"), older | stored)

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
                for option in self.settings
            ],
            "procedures": [calculation.procedure.name for calculation in self.calculations],
        }


def _check_classes(state_type: type[State], steps: Mapping[str, type[Step]]) -> None:
    """Either slip would otherwise show only later, as a saved game that differs from the one played."""
    if [each.compare for each in fields(state_type) if each.name == "setup"] != [False]:
        raise TypeError(
            f"{state_type.__name__} must be a `@dataclass(kw_only=True)` with the field "
            "`setup: Setup = field(compare=False)`."
        )
    for name, step in steps.items():
        if not (isinstance(step, type) and is_dataclass(step)):
            raise TypeError(f"The step {name!r} must be a class, with `@dataclass(frozen=True)` above it.")


@dataclass(frozen=True, eq=False)
class Terms:
    """What the players agreed to play: a game, a scenario and every option. None of it is secret."""

    game: Game
    scenario: Scenario
    options: Values
    setup: object

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def start(self, dice: Dice) -> State:
        state: State = self.game.begin(self.setup)
        if dice.log is not None:
            dice.log.heading = state.heading
        state.advance(dice)
        return state

    @cached_property
    def side_titles(self) -> list[str]:
        """What this scenario calls each side."""
        state = self.game.begin(self.setup)
        return [state.army_name(side) or title for side, title in enumerate(self.game.side_titles)]

    def decode(self, data: Any, path: str = "state") -> State:
        return self.game.codec.decode(data, self.setup, path)


@lru_cache(maxsize=64)
def _built_in(game: Game, name: str) -> Scenario:
    return game.scenario_from(scenarios.read_built_in(game.folder / "scenarios" / f"{name}.toml"), name)


@lru_cache(maxsize=64)
def _terms(game: Game, scenario_json: bytes, options: tuple[tuple[str, Any], ...]) -> Terms:
    """Cached so that matches on equal terms share one setup, and whatever tables a bot derives from it."""
    scenario = msgspec.json.decode(scenario_json, type=game.scenario_type)
    given = chosen(game.options, dict(options)) if isinstance(game.options, type) else dict(options)
    return Terms(game, scenario, dict(options), game.prepare(scenario, given))
