"""Importing this registers every installed game with OpenSpiel, as `fogline_duel` and so on."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, unquote

import msgspec
import numpy as np
import pyspiel

from fogline.adapters.learning import Encoding, reward
from fogline.adapters.tree import Node
from fogline.base.errors import IllegalMove, InvalidInput, quoted
from fogline.engine.dice import Dice
from fogline.engine.game import Game
from fogline.engine.registry import all_games
from fogline.engine.state import State
from fogline.engine.view import View

# OpenSpiel wants bounds, and these are generous ones.
MOST_OUTCOMES = 256
MOST_MOVES = 100_000
PLAIN = re.compile(r"(?:[A-Za-z/][\w./: -]*)?", re.ASCII)
ESCAPED = "%"
CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class SpielGame(pyspiel.Game):
    """Its parameters are `scenario`, and `options` written as `nights:2 swap-sides:on`."""

    game: Game

    def __init__(self, params: dict[str, str]) -> None:
        scenario, options = _unescaped(params["scenario"]), _unescaped(params["options"])
        self.encoding = Encoding(self.game.id, scenario, _read_options(options))
        self.root = Node.root(self.encoding.terms)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.action_count,
            max_chance_outcomes=MOST_OUTCOMES,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MOST_MOVES,
        )
        super().__init__(
            _game_type(self.game), info, {"scenario": _escaped(scenario), "options": _escaped(options)}
        )

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self.root)

    def state_at(self, state: State) -> "SpielState":
        """Goes on from a whole fogline state on the same terms, such as `match.state` or a guess."""
        return SpielState(self, Node.at(self.encoding.terms, state.clone()))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer | Recaller":
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not wanted.public_info or wanted.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise InvalidInput("An observer takes no parameters, and sees all that one seat may know.")
        return Recaller() if wanted.perfect_recall else Observer(self.encoding)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.get_type().short_name, self.get_parameters())


class SpielState(pyspiel.State):
    def __init__(self, game: SpielGame, node: Node) -> None:
        super().__init__(game)
        self.node = node

    def current_player(self) -> int:
        state = self.node.state
        if state is None or self.node.weights:
            return CHANCE
        return TERMINAL if state.over else state.to_act

    def is_terminal(self) -> bool:
        return self.node.state is not None and self.node.state.over

    def returns(self) -> list[float]:
        state = self.node.state
        return [0.0, 0.0] if state is None else [reward(state, 0), reward(state, 1)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        ways = sum(self.node.weights)
        return [(outcome, weight / ways) for outcome, weight in enumerate(self.node.weights) if weight]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state with the same information state for this player, made without the other's secrets."""
        return SpielState(self.get_game(), self.node.resampled(player, Dice(int(sampler() * 2**53))))

    def view(self) -> View:
        """The acting seat's view, without a log: `state.apply_action(bot.choose(state.view()).id)`."""
        player, terms = self.current_player(), self.node.terms
        if self.node.state is None or player < 0:
            raise IllegalMove("No seat is to move at a chance node or at the end.")
        return View(terms, terms.game.seats[player], self.node.state.seen_by(player))

    def _legal_actions(self, player: int) -> list[int]:
        return [] if self.node.state is None else sorted(self.node.state.legal())

    def _apply_action(self, action: int) -> None:
        self.node = self.node.child(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"outcome {action}" if player == CHANCE else str(self.get_game().encoding.moves.code(action))

    def __str__(self) -> str:
        node = self.node
        return _json([node.stored(), node.move, node.outcomes] if node.weights else node.stored())


class Observer:
    """A seat's present view: as numbers in `tensor`, by block in `dict`, and as JSON."""

    def __init__(self, encoding: Encoding) -> None:
        self.encoding = encoding
        self.tensor = np.zeros(encoding.size, np.float32)
        self.dict = {name: self.tensor[place] for name, place in encoding.layout.items()}

    def set_from(self, state: SpielState, player: int) -> None:
        position = state.node.state
        self.tensor[:] = 0 if position is None else self.encoding.observation(position, player)

    def string_from(self, state: SpielState, player: int) -> str:
        return _json(state.node.stored(player))


class Recaller:
    """A seat's information state: a digest of its past, then its present view. It has no tensor."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: SpielState, player: int) -> None:
        raise InvalidInput(
            "An information state has no fixed size. Use its string, or the observation tensor."
        )

    def string_from(self, state: SpielState, player: int) -> str:
        node = state.node
        return f"{node.terms.game.seats[player]} {node.memory(player).hex()} {_json(node.stored(player))}"


def _escaped(text: str) -> str:
    """A saved state holds `name(key=value,...)` on one line, in which a value may also pass for a number."""
    return (
        text
        if PLAIN.fullmatch(text) and text.lower() not in ("true", "false")
        else ESCAPED + quote(text, safe="")
    )


def _unescaped(text: str) -> str:
    return unquote(text.removeprefix(ESCAPED)) if text.startswith(ESCAPED) else text


def _load(name: str, params: dict[str, str]) -> Any:
    return pyspiel.load_game(name, params)


def _json(data: object) -> str:
    return msgspec.json.encode(data).decode()


def _read_options(text: str) -> dict[str, str]:
    pairs = [pair.partition(":") for pair in text.split()]
    if not all(colon for _, colon, _ in pairs):
        raise InvalidInput(f"Write options as name:value with spaces between, not {quoted(text)}.")
    return {name: value for name, _, value in pairs}


def _game_type(game: Game) -> Any:
    return pyspiel.GameType(
        short_name=f"fogline_{game.id}",
        long_name=game.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        # Even for a game without secrets, which OpenSpiel's ISMCTS would otherwise refuse.
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"scenario": game.scenarios[0], "options": ""},
    )


for _game in all_games():
    # A class, since OpenSpiel frees any other factory after Python has shut down, and aborts.
    pyspiel.register_game(_game_type(_game), type("SpielGame", (SpielGame,), {"game": _game}))
