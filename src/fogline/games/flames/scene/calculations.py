"""The procedures as the calculator offers them."""

from typing import Any

from fogline.engine.odds.calculation import Calculation, Merit, chance, mean, percent
from fogline.engine.odds.procedure import Odds
from fogline.games.flames import procedures
from fogline.games.flames.rules.critical_tables import RESULT_WORDS

OUR_DECK = "From a full deck of our own making, whose counts differ from those of the printed cards."
TARGET_POINTS = Merit("Target points", lambda run: run.points)
FIRE_MERITS = {"out": 1, "burning": 0, "exploded": -1, "crashed": -1}
FIRES = Merit("Fires put out, less aircraft lost", lambda fire: FIRE_MERITS[fire.result])


def _gunner(odds: Odds[procedures.GunnerShot]) -> str:
    fires, hits = chance(odds, lambda shot: shot.card != "none"), chance(odds, lambda shot: shot.damage)
    return f"{percent(fires)} to get a shot, {percent(hits)} to hit"


def _check(odds: Odds[procedures.CriticalCheck]) -> str:
    return f"{percent(chance(odds, lambda check: check.criticals))} for a critical hit"


def _effect(odds: Odds[procedures.CriticalEffect]) -> str:
    words = RESULT_WORDS[next(iter(odds)).result]
    lost = chance(odds, lambda effect: effect.destroyed)
    return words[0].upper() + words[1:] + (f": {percent(lost)} to be lost" if lost else "")


def _fire(odds: Odds[Any]) -> str:
    return f"{percent(chance(odds, lambda fire: fire.result == 'out'))} to put the fire out"


def _flak(odds: Odds[procedures.Flak]) -> str:
    hits = percent(chance(odds, lambda shots: shots.damage))
    return f"{float(mean(odds, lambda shots: shots.damage)):.1f} damage on average, {hits} to be hit"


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
        merit=Merit("Damage done", lambda shot: shot.damage),
    ),
    Calculation(
        procedures.critical_check,
        "Critical hit check",
        _check,
        {"Wingman": {"wingman": True}, "Heavy bomber": {"aircraft_class": "heavy-bomber"}},
        OUR_DECK,
        merit=Merit("Critical hits inflicted", lambda check: check.criticals),
    ),
    Calculation(
        procedures.critical_effect,
        "Critical hit's effect",
        _effect,
        {"Rockets hit": {"card": "scissors", "store": "rockets"}},
        OUR_DECK,
        merit=Merit("Enemy loads set off", lambda effect: int(effect.destroyed)),
    ),
    Calculation(
        procedures.engine_fire,
        "Engine fire",
        _fire,
        {"While strafing": {"altitude": "low"}},
        OUR_DECK,
        merit=FIRES,
    ),
    Calculation(
        procedures.strafing_run,
        "Strafing run",
        _points,
        {"IL-2 with rockets": {"bursts": 2, "store": "rockets"}},
        OUR_DECK,
        merit=TARGET_POINTS,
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
        merit=TARGET_POINTS,
    ),
    Calculation(
        procedures.flak,
        "Flak and parting shots",
        _flak,
        {"Over the port": {"cards": 3}},
        OUR_DECK,
        merit=Merit("Damage done", lambda shots: shots.damage),
    ),
    Calculation(procedures.fire_card, "One fire test", _fire, caveat=OUR_DECK, merit=FIRES),
)
