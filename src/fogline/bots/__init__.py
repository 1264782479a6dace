"""Bots that know no game. Each is handed a view and nothing else."""

from collections.abc import Callable
from importlib import import_module
from inspect import signature
from typing import Protocol

from fogline.engine.dice import Dice
from fogline.engine.errors import IllegalMove, InvalidInput, unknown
from fogline.engine.game import Game
from fogline.engine.match import read_seed
from fogline.engine.state import State
from fogline.engine.view import Move, View


class Bot(Protocol):
    def choose(self, view: View) -> Move: ...


class BuiltInBot:
    """Keeps nothing between moves but its own dice, so it can take over any position."""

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


BUILT_IN: dict[str, Callable[[int | None], BuiltInBot]] = {"random": RandomBot, "scripted": ScriptedBot}


def built_in_bot(name: str, seed: int | None = None) -> BuiltInBot:
    if not isinstance(name, str) or name not in BUILT_IN:
        raise unknown("bot", name, BUILT_IN)
    return BUILT_IN[name](read_seed(seed))


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot, or a user's own from `package.module:factory`. The server never calls this."""
    module, colon, attribute = str(name).partition(":")
    if not colon or module in BUILT_IN:
        return built_in_bot(name, seed)
    try:
        factory = getattr(import_module(module), attribute)
        takes_seed = "seed" in signature(factory).parameters
    except (ImportError, AttributeError, TypeError, ValueError) as error:
        raise InvalidInput(f"Cannot load the bot {name!r}: {error}.") from None
    bot: Bot = factory(seed=seed) if takes_seed else factory()
    if not callable(getattr(bot, "choose", None)):
        raise InvalidInput(f"{name!r} did not make a bot: what it returned has no choose(view) method.")
    return bot
