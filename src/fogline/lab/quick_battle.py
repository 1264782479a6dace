"""A generated battle, checked like any other scenario and written as a file."""

from collections.abc import Mapping

import msgspec

from fogline.base.errors import InvalidInput
from fogline.engine.game import Game
from fogline.engine.match import read_seed
from fogline.engine.registry import all_games
from fogline.engine.scenarios.battles import Battle, ForcePick, QuickBattles
from fogline.engine.scenarios.scenario import Scenario


def maker_of(game: Game) -> QuickBattles:
    if game.quick_battles is None:
        others = " and ".join(each.id for each in all_games() if each.quick_battles)
        raise InvalidInput(f"{game.title} has no generated battles. There are some for {others}.")
    return game.quick_battles


def generate(
    game: Game, seed: int, points: int | None = None, picks: Mapping[str, ForcePick] | None = None
) -> tuple[Battle, Scenario]:
    """`picks` are by seat."""
    maker, wanted = maker_of(game), [ForcePick(), ForcePick()]
    for seat, pick in (picks or {}).items():
        wanted[game.seat_number(seat)] = pick
    battle = maker.battle(read_seed(seed) or 0, points, wanted)
    written = msgspec.to_builtins(maker.scenario(battle))
    return battle, game.scenario_from(written, f"Battle {seed}")
