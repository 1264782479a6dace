"""The procedures as the calculator offers them."""

from typing import Any

from fogline.engine.odds.calculation import Calculation, chance, mean, percent
from fogline.engine.odds.procedure import Odds
from fogline.games.flames import procedures
from fogline.games.flames.rules.critical_tables import RESULT_WORDS

OUR_DECK = "From a full deck of our own making, whose counts differ from those of the printed cards."


def _gunner(odds: Odds[procedures.GunnerShot]) -> str:
    fires, hits = chance(odds, lambda shot: shot.card != "none"), chance(odds, lambda shot: shot.damage)
    return f"{percent(fires)} to get a shot, {percent(hits)} to hit"


def _check(odds: Odds[procedures.CriticalCheck]) -> str:
    return f"{percent(chance(odds, lambda check: check.criticals))} for a critical hit"


def _effect(odds: Odds[procedures.CriticalEffect]) -> str:
    words = RESULT_WORDS[next(iter(odds)).result]
    lost = chance(odds, lambda effect: effect.destroyed)
    return words[0].upper() + words[1:] + (f": {percent(lost)} to be lost" if lost else "")


def _fire(odds: Odds[procedures.EngineFire]) -> str:
    return f"{percent(chance(odds, lambda fire: fire.result == 'out'))} to put the fire out"


def _points(odds: Odds[Any]) -> str:
    scores = percent(chance(odds, lambda run: run.points))
    return f"{float(mean(odds, lambda run: run.points)):.1f} points on average, {scores} to score"


CALCULATIONS = (
    Calculation(
        procedures.wingman_gunner,
        "Wingman's gunner",
        _gunner,
        {"Against a wingman": {"attacker_cards": 2}, "Against a full hand": {"attacker_cards": 6}},
        OUR_DECK,
    ),
    Calculation(
        procedures.critical_check,
        "Critical hit check",
        _check,
        {"Wingman": {"wingman": True}, "Heavy bomber": {"aircraft_class": "heavy-bomber"}},
        OUR_DECK,
    ),
    Calculation(
        procedures.critical_effect,
        "Critical hit's effect",
        _effect,
        {"Rockets hit": {"card": "scissors", "store": "rockets"}},
        OUR_DECK,
    ),
    Calculation(
        procedures.engine_fire, "Engine fire", _fire, {"While strafing": {"altitude": "low"}}, OUR_DECK
    ),
    Calculation(
        procedures.strafing_run,
        "Strafing run",
        _points,
        {"IL-2 with rockets": {"bursts": 2, "store": "rockets"}},
        OUR_DECK,
    ),
    Calculation(
        procedures.bomb_run,
        "Bomb run",
        _points,
        {
            "B-17G": {"bomb": 5, "norden": True, "altitude": "high"},
            "IL-4 with a torpedo": {"torpedo": True, "altitude": "very-low"},
        },
        OUR_DECK,
    ),
)
