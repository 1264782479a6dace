"""Every game as a PettingZoo AEC environment with action masks. The agents are the game's seats."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from fogline.adapters.episodes import RENDER_MODES, Episodes
from fogline.adapters.learning import Encoding, Rewards, ScenarioGiven
from fogline.engine.match import Match


class GameEnv(AECEnv):
    def __init__(self, encoding: Encoding, render_mode: str | None = None, score_weight: float = 0.0) -> None:
        super().__init__()
        self.encoding = encoding
        self.render_mode = render_mode
        self.metadata = {
            "name": f"fogline_{encoding.game.id}_v0",
            "render_modes": list(RENDER_MODES),
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.possible_agents = list(encoding.game.seats)
        self.action_spaces = {seat: spaces.Discrete(encoding.action_count) for seat in self.possible_agents}
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=spaces.Box(-1, 1, (encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (encoding.action_count,), np.int8),
            )
            for seat in self.possible_agents
        }
        self.episodes = Episodes(encoding.terms, render_mode)
        self._rewards = Rewards(score_weight)

    def __copy__(self) -> Self:
        return deepcopy(self)

    @property
    def match(self) -> Match:
        """This episode, with both sides' secrets: save it, or take a view of it for a bot."""
        return self.episodes.current.match

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Game options belong to `env`, since they fix the spaces."""
        state = self.episodes.begin(seed).state
        self._rewards.begin(state)
        self.agent_selection = self.possible_agents[state.to_act]
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.episodes.show_change(None)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        state, seat = self.episodes.current.state, self.encoding.game.seat_number(agent)
        return {
            "observation": self.encoding.observation(state, seat),
            "action_mask": self.encoding.mask(state, seat),
        }

    def step(self, action: object) -> None:
        """An illegal action raises IllegalMove and changes nothing."""
        episode = self.episodes.current
        if episode.state.over:
            self._was_dead_step(action)
            return
        episode.play(self.encoding.move(action))
        state = episode.state
        if state.over or self._rewards.score_weight:
            self._cumulative_rewards[self.agent_selection] = 0.0
            self.rewards = {
                agent: self._rewards.since_last(state, seat)
                for seat, agent in enumerate(self.possible_agents)
            }
            self._accumulate_rewards()
        if state.over:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[state.to_act]
        self.episodes.show_change(None)

    def render(self) -> Any:
        """Shows what a spectator may know."""
        return self.episodes.render(None)

    def close(self) -> None:
        """There is nothing to release."""


def env(
    game: str,
    scenario: ScenarioGiven = None,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
    *,
    score_weight: float = 0.0,
) -> GameEnv:
    return GameEnv(Encoding(game, scenario, options), render_mode, score_weight)
