"""One seat against a bot, as a Gymnasium environment. Importing this registers `fogline/GAME-v0`."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Self

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fogline.adapters.episodes import RENDER_MODES, Episodes
from fogline.adapters.learning import Encoding, reward
from fogline.base.errors import IllegalMove
from fogline.base.files import StrPath
from fogline.bots import make_bot
from fogline.engine.match import Match
from fogline.engine.registry import all_games

Observation = NDArray[np.float32]


class SeatEnv(gymnasium.Env[Observation, np.int64]):
    """`seat` is the learner's, the first by default. `opponent` is a name that `fogline.bot` knows."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        scenario: StrPath | None = None,
        options: Mapping[str, object] | None = None,
        *,
        seat: str | None = None,
        opponent: str = "scripted",
        render_mode: str | None = None,
    ) -> None:
        self.encoding = Encoding(game, scenario, options)
        self.seat = self.encoding.game.seats[0] if seat is None else seat
        self.opponent = opponent
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(self.encoding.action_count)
        self.observation_space = spaces.Box(-1, 1, (self.encoding.size,), np.float32)
        self.episodes = Episodes(self.encoding.terms, render_mode)
        self._number = self.encoding.game.seat_number(self.seat)
        self._bot = make_bot(opponent)
        self.np_random  # noqa: B018  (made now, so that a copy has the same episodes to come)

    def __copy__(self) -> Self:
        return deepcopy(self)

    @property
    def match(self) -> Match:
        """This episode, with both sides' secrets: save it, or take a view of it for a bot."""
        return self.episodes.match

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None:  # so that `np_random` decides, as in any environment
            self.episodes.follow(int(self.np_random.integers(2**63)))
        self.episodes.begin(seed)
        self._bot = make_bot(self.opponent, self.episodes.next_seed())
        return self._await_turn()

    def step(self, action: object) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Gymnasium lets a learner take any action of the space, so an illegal one resigns the game."""
        match, code, refused = self.match, self.encoding.code(action), {}
        if match.over:
            raise IllegalMove("The game is over: call reset().")
        try:
            match.play(code)
        except IllegalMove as error:
            match.resign(self.seat)
            refused = {"illegal": str(error)}
        observation, info = self._await_turn()
        return observation, reward(match.state, self._number), match.over, False, info | refused

    def action_masks(self) -> NDArray[np.int8]:
        """The legal actions, under the name that maskable learners look for."""
        return self.encoding.mask(self.match.state, self._number)

    def render(self) -> Any:
        """Shows what the learner's seat may know."""
        return self.episodes.render(self.seat)

    def _await_turn(self) -> tuple[Observation, dict[str, Any]]:
        match = self.match
        while not match.over and match.to_act != self.seat:
            match.play(self._bot.choose(match.view(match.to_act)))
        self.episodes.show_change(self.seat)
        return self.encoding.observation(match.state, self._number), {"action_mask": self.action_masks()}


env = SeatEnv

for _game in all_games():
    gymnasium.register(f"fogline/{_game.id}-v0", "fogline.gymnasium:SeatEnv", kwargs={"game": _game.id})
