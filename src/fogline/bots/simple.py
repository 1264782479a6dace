"""What a bot is, and the two that do not look ahead."""

from typing import Protocol

from fogline.base.errors import IllegalMove
from fogline.engine.dice import Dice
from fogline.engine.game import Game
from fogline.engine.state import State
from fogline.engine.view import Move, View


class Bot(Protocol):
    def choose(self, view: View) -> Move: ...


class BuiltInBot:
    """Needs nothing from earlier moves, so it can take over any position."""

    def __init__(self, seed: int | None = None) -> None:
        self.dice = Dice(seed)

    def choose(self, view: View) -> Move:
        if not view.is_my_move:
            raise IllegalMove(f"A bot cannot choose when it is not to move. {view.prompt}")
        return view.move(self.pick(view.terms.game, view.state))

    def pick(self, game: Game, seen: State) -> int:
        raise NotImplementedError


class RandomBot(BuiltInBot):
    def pick(self, game: Game, seen: State) -> int:
        return self.dice.choice(seen.legal())


class ScriptedBot(BuiltInBot):
    def pick(self, game: Game, seen: State) -> int:
        return game.tactics(seen, self.dice)
