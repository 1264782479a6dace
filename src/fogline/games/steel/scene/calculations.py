"""The procedures as the calculator offers them."""

from typing import Any

from fogline.engine.odds.calculation import Calculation, Merit, chance, mean, percent
from fogline.engine.odds.procedure import Odds
from fogline.games.steel import procedures

RESULT_LABELS = {
    "miss": "Miss",
    "pin": "Pinned",
    "kill": "Eliminated",
    "attacker-wins": "The defender falls",
    "defender-wins": "The attacker falls",
    "both-eliminated": "Both fall",
    "tie": "Nothing happens",
}
HARM = Merit("Harm done (a pin is 1, a kill 2)", lambda hit: {"pin": 1, "kill": 2}.get(hit.result, 0))
ASSAULT_MERITS = {"attacker-wins": 1, "defender-wins": -1}
OUR_OWN = "This rule is our own."
OUR_NUMBERS = "The night rules are the module's. The {} are our own."


def _move(odds: Odds[procedures.Allowance]) -> str:
    words = f"{float(mean(odds, lambda move: move.distance_cm)):.3g} cm on average"
    stranded = chance(odds, lambda move: move.immobilized)
    return f"{words}, {percent(stranded)} to be immobilized" if stranded else words


def _command(odds: Odds[procedures.CommandPoints]) -> str:
    return f"{float(mean(odds, lambda roll: roll.ordered)):.3g} units can move, on average"


def _spotting(odds: Odds[procedures.Spotting]) -> str:
    (look,) = odds
    return f"{'Spotted' if look.spotted else 'Not spotted'}: the limit is {look.limit_cm} cm"


def _drift(odds: Odds[procedures.Drift]) -> str:
    return f"{percent(chance(odds, lambda fall: not fall.direction))} to fall true"


def _fire(odds: Odds[Any]) -> str:
    if chance(odds, lambda shot: shot.result == "not-allowed"):
        return "This shot is not allowed"
    kill, pin = (
        chance(odds, lambda shot: shot.result == "kill"),
        chance(odds, lambda shot: shot.result == "pin"),
    )
    return f"{percent(kill)} to kill, {percent(pin)} to pin"


def _assault(odds: Odds[procedures.Assault]) -> str:
    won = chance(odds, lambda fight: fight.result == "attacker-wins")
    both = chance(odds, lambda fight: fight.result == "both-eliminated")
    return f"{percent(won)} to win" + (f", {percent(both)} that both fall" if both else "")


def _rally(odds: Odds[procedures.Rally]) -> str:
    return f"{percent(chance(odds, lambda rally: rally.rallied))} that any unit rallies"


def _friendly_fire(odds: Odds[procedures.FriendlyFire]) -> str:
    return f"{percent(chance(odds, lambda panic: panic.victim))} that someone is fired on"


MOVE = Calculation(
    procedures.move,
    "Movement",
    _move,
    {
        "Infantry in woods": {"unit": "infantry", "difficult": True},
        "Machine gun": {"unit": "hmg"},
        "Medium tank across rough": {"unit": "afv-medium", "difficult": True},
    },
    OUR_NUMBERS.format("daylight rates and the size of the difficulty test"),
    merit=Merit("Centimetres of movement", lambda rolled: rolled.distance_cm),
)
FIRE = Calculation(
    procedures.fire,
    "Fire",
    _fire,
    {
        "Rifles at a trench": {"die": 6, "reach_cm": 25, "distance_mm": 50, "pin_at": 6, "kill_at": 8},
        "HMG with flares": {"die": 8, "reach_cm": 40, "flares": True, "distance_mm": 90},
        "Infrared tank at a medium tank": {
            "die": 12,
            "reach_cm": 60,
            "infrared": True,
            "distance_mm": 300,
            "pin_at": 6,
            "kill_at": 8,
        },
    },
    OUR_NUMBERS.format("dice, and the pin and kill numbers,"),
    merit=HARM,
)
ASSAULT = Calculation(
    procedures.assault,
    "Assault",
    _assault,
    {
        "Storming a trench": {"attacker_die": 8, "attacker_bonus": 2, "defender_bonus": 1},
        "Rifles on a pinned unit": {"defender_die": 4},
    },
    OUR_NUMBERS.format("assault dice and bonuses"),
    merit=Merit("Assaults won, less those lost", lambda fight: ASSAULT_MERITS.get(fight.result, 0)),
)
CALCULATIONS = (
    FIRE,
    ASSAULT,
    MOVE,
    Calculation(
        procedures.spotting,
        "Spotting",
        _spotting,
        caveat=OUR_NUMBERS.format("daylight limits"),
        has_dice=False,
    ),
    Calculation(
        procedures.command_points,
        "Command points",
        _command,
        {"Skilled night fighters": {"dice": 2, "die": 4, "skilled": True, "units": 17}},
        OUR_NUMBERS.format("command dice"),
        merit=Merit("Command points", lambda rolled: rolled.cpts),
    ),
    Calculation(
        procedures.rally,
        "Rally",
        _rally,
        caveat=OUR_NUMBERS.format("daylight rolls"),
        merit=Merit("Units rallied", lambda rolled: rolled.rallied),
    ),
    Calculation(
        procedures.friendly_fire,
        "Friendly fire",
        _friendly_fire,
        {"Until a 1 comes up, as the module says": {"repeats": True}},
        "A game rolls until a 1 comes up, as with repeats=yes, unless its options say otherwise.",
        merit=Merit("Cards that found no victim", lambda panic: int(not panic.victim)),
    ),
    Calculation(
        procedures.strike,
        "Shells and air strikes",
        _fire,
        {"Air strike on a medium tank": {"die": 12, "pin_at": 6, "kill_at": 8}},
        OUR_OWN,
        merit=HARM,
    ),
    Calculation(
        procedures.drift,
        "Drift of shells",
        _drift,
        caveat=OUR_OWN,
        merit=Merit("Bombardments that fell true", lambda fall: int(not fall.direction)),
    ),
)
