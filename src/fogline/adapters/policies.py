"""A trained policy in a bot's seat."""

from typing import Any

from fogline.adapters.learning import Encoding
from fogline.base.errors import IllegalMove, InvalidInput, quoted
from fogline.engine.view import Move, View


class PolicyBot:
    """Plays a function from an observation and a mask to an action, or a model such as `MaskablePPO`."""

    def __init__(self, policy: Any, deterministic: bool = True) -> None:
        if not (hasattr(policy, "predict") or callable(policy)):
            raise InvalidInput(f"A policy is a function or has a predict method, unlike {quoted(policy)}.")
        self.policy, self.deterministic = policy, deterministic
        self._encoding: Encoding | None = None

    def choose(self, view: View) -> Move:
        if not view.is_my_move:
            raise IllegalMove(f"A bot cannot choose when it is not to move. {view.prompt}")
        encoding, seat = self._encoding_for(view), view.state.to_act
        observation, mask = encoding.of_view(view.state, seat), encoding.mask(view.state, seat)
        if hasattr(self.policy, "predict"):
            action, _ = self.policy.predict(observation, action_masks=mask, deterministic=self.deterministic)
        else:
            action = self.policy(observation, mask)
        return view.move(view.judge(encoding.code(action)))

    def _encoding_for(self, view: View) -> Encoding:
        if self._encoding is None or self._encoding.terms is not view.terms:
            encoding = Encoding.of(view.terms)
            self._check_fit(encoding)
            self._encoding = encoding
        return self._encoding

    def _check_fit(self, encoding: Encoding) -> None:
        if not hasattr(self.policy, "observation_space"):
            return
        numbers, actions = self.policy.observation_space.shape[0], self.policy.action_space.n
        if (numbers, actions) != (encoding.size, encoding.action_count):
            raise InvalidInput(
                f"The policy reads {numbers} numbers and has {actions} actions, but these terms have "
                f"{encoding.size} and {encoding.action_count}. Play the scenario and options that it learned."
            )
