"""One seat against a bot, as a Gymnasium environment. Importing this registers `fogline/GAME-v0`."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Self

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fogline.adapters.episodes import RENDER_MODES, Episodes
from fogline.adapters.learning import Encoding, Rewards, ScenarioGiven
from fogline.adapters.policies import PolicyBot
from fogline.base.errors import IllegalMove
from fogline.bots import Bot, Factory, make_bot
from fogline.engine.match import Match
from fogline.engine.registry import all_games

__all__ = ["PolicyBot", "SeatEnv", "env"]

Observation = NDArray[np.float32]
ANY_SEAT = "random"


class SeatEnv(gymnasium.Env[Observation, np.int64]):
    """`seat` is the learner's, the first by default. `opponent` is a bot, or what `fogline.bot` takes."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        scenario: ScenarioGiven = None,
        options: Mapping[str, object] | None = None,
        *,
        seat: str | None = None,
        opponent: str | Factory | Bot = "scripted",
        score_weight: float = 0.0,
        render_mode: str | None = None,
    ) -> None:
        self.encoding = Encoding(game, scenario, options)
        self._draws_seat = seat == ANY_SEAT
        self.seat = self.encoding.game.seats[0] if seat is None or self._draws_seat else seat
        self.opponent = opponent
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(self.encoding.action_count)
        self.observation_space = spaces.Box(-1, 1, (self.encoding.size,), np.float32)
        self.episodes = Episodes(self.encoding.terms, render_mode)
        self._number = self.encoding.game.seat_number(self.seat)
        self._rewards = Rewards(score_weight)
        self._bot = self._opponent(None)
        self.np_random  # noqa: B018  (made now, so that a copy has the same episodes to come)

    def __copy__(self) -> Self:
        return deepcopy(self)

    @property
    def match(self) -> Match:
        """This episode, with both sides' secrets: save it, or take a view of it for a bot."""
        return self.episodes.current.match

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None:  # so that `np_random` decides, as in any environment
            self.episodes.follow(int(self.np_random.integers(2**63)))
        self._rewards.begin(self.episodes.begin(seed).state)
        self._bot = self._opponent(self.episodes.next_seed())
        if self._draws_seat:
            self._number = self.episodes.next_seed() % 2
            self.seat = self.encoding.game.seats[self._number]
        return self._await_turn()

    def step(self, action: object) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Gymnasium lets a learner take any action of the space, so an illegal one resigns the game."""
        episode, move, refused = self.episodes.current, self.encoding.move(action), {}
        if episode.state.over:
            raise IllegalMove("The game is over: call reset().")
        try:
            episode.play(move)
        except IllegalMove as error:
            episode.match.resign(self.seat)
            refused = {"illegal": str(error)}
        observation, info = self._await_turn()
        reward = self._rewards.since_last(episode.state, self._number)
        return observation, reward, episode.state.over, False, info | refused

    def action_masks(self) -> NDArray[np.int8]:
        """The legal actions, under the name that maskable learners look for."""
        return self.encoding.mask(self.episodes.current.state, self._number)

    def render(self) -> Any:
        """Shows what the learner's seat may know."""
        return self.episodes.render(self.seat)

    def _opponent(self, seed: int | None) -> Bot:
        """A bot that was given as one is kept from episode to episode."""
        given: Any = self.opponent
        is_bot = hasattr(given, "choose") and not isinstance(given, type)
        bot: Bot = given if is_bot else make_bot(given, seed)
        return bot

    def _await_turn(self) -> tuple[Observation, dict[str, Any]]:
        episode = self.episodes.current
        while not episode.state.over and episode.state.to_act != self._number:
            episode.let_move(self._bot)
        self.episodes.show_change(self.seat)
        return self.encoding.observation(episode.state, self._number), {"action_mask": self.action_masks()}


env = SeatEnv

for _game in all_games():
    # Gymnasium's two default wrappers would hide `action_masks` and `encoding`.
    gymnasium.register(
        f"fogline/{_game.id}-v0",
        "fogline.gymnasium:SeatEnv",
        kwargs={"game": _game.id},
        order_enforce=False,
        disable_env_checker=True,
    )
