"""The tables that self-play is played on: as varied as the game allows, so that none can be memorised."""

from contextlib import suppress
from functools import lru_cache

from fogline.base.errors import InvalidInput
from fogline.base.seeds import seed_from
from fogline.engine.dice import Dice
from fogline.engine.game import Game, Terms
from fogline.engine.scenarios.scenario import Scenario
from fogline.engine.values import Values
from fogline.lab.quick_battle import generate

FIRST_BATTLE = 10**6  # the generated battles with lower seeds are kept for measuring
GENERATED_SHARE = 0.75
CHANGED_SHARE = 0.35  # of the tables have other options than their own
SIZES = (0.6, 1, 1, 1, 1, 1.5)  # times the usual points


@lru_cache(maxsize=4)
def table(game: Game, number: int) -> Terms:
    dice = Dice(seed_from("table", number))
    scenario = _scenario(game, number, dice)
    if dice.fraction() < CHANGED_SHARE:
        switches = [each.name for each in game.settings if isinstance(each.default, bool)]
        own = game.terms(scenario).options
        changes: list[Values] = [{name: not own[name]} for name in switches]
        sets = list(game.option_sets.values())
        if choices := (sets if sets and dice.fraction() < 0.5 else changes):
            with suppress(InvalidInput):
                return game.terms(scenario, dice.choice(choices))
    return game.terms(scenario)


def _scenario(game: Game, number: int, dice: Dice) -> Scenario:
    """A long scenario is played seldom, or it would take most of the time."""
    maker = game.quick_battles
    if maker and dice.fraction() < GENERATED_SHARE:
        points = max(maker.least_points, min(maker.most_points, int(maker.usual_points * dice.choice(SIZES))))
        return generate(game, FIRST_BATTLE + number, points)[1]
    scenarios = [game.built_in(name) for name in game.scenarios]
    return scenarios[dice.weighted([max(10, each.minutes) ** -1.5 for each in scenarios])]
