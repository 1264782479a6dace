"""The procedures as the calculator offers them."""

from typing import Any

from fogline.engine.odds.calculation import Calculation
from fogline.engine.odds.procedure import Odds
from fogline.games.duel import procedures
from fogline.games.duel.scene.forecasts import points_in_words


def _fuel(odds: Odds[procedures.Fuel]) -> str:
    (burn,) = odds
    return f"Costs {burn.cost} fuel, and leaves {burn.fuel_left}" if burn.legal else "Not allowed"


def _points(odds: Odds[Any]) -> str:
    (outcome,) = odds
    return points_in_words(outcome)


def _bombs(odds: Odds[procedures.BombRun]) -> str:
    (run,) = odds
    return f"{run.hits} {'hit' if run.hits == 1 else 'hits'}. {_points(odds)}"


def _wilde_sau(odds: Odds[procedures.WildeSau]) -> str:
    (attack,) = odds
    return _points(odds) if attack.allowed else "It cannot attack here"


CALCULATIONS = (
    Calculation(procedures.interception, "Interception", _points, has_dice=False),
    Calculation(procedures.ground_fire, "Ground fire", _points, has_dice=False),
    Calculation(procedures.strike, "Strike", _points, has_dice=False),
    Calculation(procedures.mosquito_duel, "Mosquito duel", _points, has_dice=False),
    Calculation(procedures.bomb_run, "Bomb run", _bombs, has_dice=False),
    Calculation(procedures.fuel, "Fuel", _fuel, has_dice=False),
    Calculation(procedures.home_defence, "Home defence", _points, has_dice=False),
    Calculation(procedures.wilde_sau, "Wilde Sau", _wilde_sau, has_dice=False),
)
