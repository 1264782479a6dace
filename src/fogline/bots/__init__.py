"""Bots that know no game. Each is handed a view and nothing else."""

from collections.abc import Callable
from importlib import import_module
from inspect import signature

from fogline.bots.search import SearchBot, Thought
from fogline.bots.simple import Bot, BuiltInBot, RandomBot, ScriptedBot
from fogline.engine.errors import InvalidInput, unknown
from fogline.engine.match import read_seed

__all__ = [
    "BUILT_IN",
    "Bot",
    "BuiltInBot",
    "RandomBot",
    "ScriptedBot",
    "SearchBot",
    "built_in_bot",
    "make_bot",
]

BUILT_IN: dict[str, Callable[[int | None], BuiltInBot]] = {
    "random": RandomBot,
    "scripted": ScriptedBot,
    "search": SearchBot,
}


def built_in_bot(name: str, seed: int | None = None) -> BuiltInBot:
    if isinstance(name, str) and name.startswith("search:"):
        return SearchBot(read_seed(seed), Thought.of(name))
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
