"""Bots that know no game. Each is handed a view and nothing else."""

import sys
from collections.abc import Callable
from importlib import import_module
from inspect import signature
from pathlib import Path

from fogline.base.errors import InvalidInput, quoted, unknown
from fogline.bots.search import Allowance, SearchBot
from fogline.bots.simple import Bot, BuiltInBot, RandomBot, ScriptedBot
from fogline.engine.match import read_seed

__all__ = [
    "ADVISER",
    "BUILT_IN",
    "Bot",
    "BuiltInBot",
    "Factory",
    "RandomBot",
    "ScriptedBot",
    "SearchBot",
    "built_in_bot",
    "make_bot",
    "own_factory",
    "source_of",
]

ADVISER = "search:1s"  # suggests a move to a person
Factory = Callable[..., Bot]
BUILT_IN: dict[str, Callable[[int | None], BuiltInBot]] = {
    "random": RandomBot,
    "scripted": ScriptedBot,
    "search": SearchBot,
}


def built_in_bot(name: str, seed: int | None = None) -> BuiltInBot:
    if isinstance(name, str) and name.startswith("search:"):
        return SearchBot(read_seed(seed), Allowance.of(name))
    if not isinstance(name, str) or name not in BUILT_IN:
        raise unknown("bot", name, BUILT_IN)
    return BUILT_IN[name](read_seed(seed))


def make_bot(name: str | Factory, seed: int | None = None) -> Bot:
    """A built-in bot, or a user's own from its factory.

    This imports whatever module the name gives. A server first checks the name with `Bots.check`.
    """
    factory = own_factory(name)
    if factory is None:
        return built_in_bot(str(name), seed)
    try:
        takes_seed = "seed" in signature(factory).parameters
    except (TypeError, ValueError) as error:
        raise InvalidInput(f"Cannot load the bot {name!r}: {error}.") from None
    bot = factory(seed=seed) if takes_seed else factory()
    if not callable(getattr(bot, "choose", None)):
        raise InvalidInput(f"{name!r} did not make a bot: what it returned has no choose(view) method.")
    return bot


def own_factory(name: str | Factory) -> Factory | None:
    """What `package.module:factory` names, or None for a built-in bot."""
    if callable(name):
        return name
    if not isinstance(name, str):
        raise InvalidInput(f"Give a bot's name, or a class or function that makes it, not {quoted(name)}.")
    module, colon, attribute = name.partition(":")
    if not colon or module in BUILT_IN:
        return None
    if str(Path.cwd()) not in sys.path:  # an installed command does not look in the working folder
        sys.path.append(str(Path.cwd()))
    try:
        factory: Factory = getattr(import_module(module), attribute)
    except (ImportError, AttributeError, TypeError, ValueError) as error:
        raise InvalidInput(f"Cannot load the bot {name!r}: {error}.") from None
    return factory


def source_of(name: str | Factory) -> str | None:
    """The file that a user's own bot is written in."""
    module = sys.modules.get(getattr(own_factory(name), "__module__", ""))
    return getattr(module, "__file__", None)
