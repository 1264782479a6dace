"""The steps that the sequence cards call for."""

from dataclasses import replace
from typing import Any, get_args

from fogline.engine.companion.aid import Companion, Deed, Phase, plain
from fogline.engine.companion.case import Case
from fogline.engine.companion.sitting import Piece, Sitting
from fogline.engine.values import Setting
from fogline.games.steel.companion import units
from fogline.games.steel.companion.briefings import BRIEFINGS
from fogline.games.steel.companion.units import COVERS
from fogline.games.steel.names import FOOT, MOST_UNITS, Light
from fogline.games.steel.phases.assault_card import MOST_SUPPORT, PINNED_DIE, bonus_in
from fogline.games.steel.phases.support_card import AIR_DIE, ARTILLERY_DIE
from fogline.games.steel.procedures import NORMAL_RANGE, SHORT_RANGE
from fogline.games.steel.rules.losses import numbers_against
from fogline.games.steel.rules.orders import DETACHMENT_SIZE
from fogline.games.steel.scene.calculations import CALCULATIONS
from fogline.games.steel.state import demoralizes

BY_NAME = {calculation.procedure.name: calculation for calculation in CALCULATIONS}
LIGHT = Setting("light", "dark", "Light", choices=get_args(Light))
BANDS = {"under 10 cm": SHORT_RANGE, "10 to 20 cm": NORMAL_RANGE, "over 20 cm": NORMAL_RANGE + 1}


def _is_alive(unit: Piece) -> bool:
    return bool(unit["state"] != "eliminated")


def _is_ready(unit: Piece) -> bool:
    return bool(unit["state"] == "ready")


def _is_night(case: Case) -> bool:
    return bool(case.ask(LIGHT, lasts=True) != "day")


def _cover_of(case: Case, target: Piece) -> int:
    target["cover"] = case.choose("cover", "Its cover", {each: each for each in COVERS}, target["cover"])
    return COVERS.index(target["cover"])


def _numbers(case: Case, target: Piece) -> dict[str, Any]:
    return dict(
        zip(("pin_at", "kill_at"), numbers_against(target["armour"], _cover_of(case, target)), strict=True)
    )


def _is_demoralized(sitting: Sitting, side: int) -> bool:
    army = [unit for unit in sitting.pieces if unit.side == side]
    lost = sum(unit["points"] for unit in army if not _is_alive(unit))
    return lost > 0 and demoralizes(lost, sum(unit["points"] for unit in army))


def _suffer(case: Case, unit: Piece, result: str) -> None:
    was_demoralized = _is_demoralized(case.sitting, unit.side)
    unit["state"] = {"pin": "pinned", "kill": "eliminated"}.get(result, unit["state"])
    if result == "kill":
        case.score_for(1 - unit.side, f"{unit.name} eliminated", unit["points"])
    if _is_demoralized(case.sitting, unit.side) and not was_demoralized:
        case.say(f"The {case.sitting.sides[unit.side]} army is now demoralized.")


def _fire(case: Case) -> None:
    firer = case.pick(
        "Who fires?", lambda unit: _is_ready(unit) and max(unit["soft_die"], unit["anti_armour_die"]) > 1
    )

    def die_against(target: Piece) -> int:
        return int(firer["soft_die" if target["armour"] == "none" else "anti_armour_die"])

    target = case.pick(
        "At whom?", lambda unit: unit.side != firer.side and _is_alive(unit) and die_against(unit) > 1
    )
    distance = min(case.choose("range", "Range", BANDS), 10 * firer["reach_cm"])
    known = {name: firer[name] for name in ("flares", "infrared", "reach_cm")} | _numbers(case, target)
    known |= {"distance_mm": distance, "die": die_against(target), "spotted": True, "panic": False}
    shot = case.roll(BY_NAME["fire"], case.inputs(BY_NAME["fire"], known), firer.name, target.name)
    _suffer(case, target, shot.result)
    case.offer("Next shot", "fire")


def _assault(case: Case) -> None:
    attacker = case.pick(
        "Who assaults?", lambda unit: _is_ready(unit) and unit["soft_die"] and not unit["immobilized"]
    )
    defender = case.pick("Against whom?", lambda unit: unit.side != attacker.side and _is_alive(unit))
    known = {
        "attacker_die": attacker["assault_die"],
        "defender_die": defender["assault_die"] if _is_ready(defender) else PINNED_DIE,
        "attacker_bonus": case.ask(Setting("friends", 0, "Friends alongside", low=0, high=MOST_SUPPORT)),
        "defender_bonus": bonus_in(_cover_of(case, defender)) if defender["moves_as"] in FOOT else 0,
        "night": _is_night(case),
    }
    result = case.roll(BY_NAME["assault"], known, attacker.name, defender.name).result
    for unit, loses_on in ((defender, "attacker-wins"), (attacker, "defender-wins")):
        _suffer(case, unit, "kill" if result in (loses_on, "both-eliminated") else "miss")
    case.offer("Next assault", "assault")


def _command(case: Case) -> None:
    first, second = case.sitting.sides
    side = case.choose("side", "Whose card", {first: 0, f"{second} (2)" if second == first else second: 1})
    is_night, calculation = _is_night(case), BY_NAME["command-points"]
    settings = {setting.name: setting for setting in calculation.procedure.form.settings}
    known = {
        name: case.ask(replace(settings[name], name=f"{name}{side}", label=label), lasts=True)
        for name, label in units.command_labels(side).items()
    }
    army = [unit for unit in case.sitting.pieces if unit.side == side]
    known["units"] = min(MOST_UNITS, sum(map(_is_ready, army)) if army else MOST_UNITS)
    known |= {"skilled": known["skilled"] and is_night, "detachment": 1 if is_night else DETACHMENT_SIZE}
    case.roll(calculation, case.inputs(calculation, known), f"The {case.sitting.sides[side]} army")
    case.offer("Move a unit", "move")


def _move(case: Case) -> None:
    unit = case.pick("Who moves?", lambda unit: _is_ready(unit) and not unit["immobilized"])
    inputs = case.inputs(BY_NAME["move"], {"unit": unit["moves_as"], "night": _is_night(case)})
    unit["immobilized"] = case.roll(BY_NAME["move"], inputs, unit.name).immobilized
    case.offer("Next move", "move")


def _rally(case: Case) -> None:
    unit = case.pick("Who rallies?", lambda unit: unit["state"] == "pinned")
    known = {"units": 1, "attempts": 1, "night": _is_night(case)}
    inputs = case.inputs(BY_NAME["rally"], known, {"demoralized": _is_demoralized(case.sitting, unit.side)})
    if case.roll_quietly(BY_NAME["rally"], inputs, BRIEFINGS["rally"], unit.name).rallied:
        unit["state"] = "ready"
    case.say(f"{unit.name} {'rallied' if _is_ready(unit) else 'stays pinned'}.")
    army = [each for each in case.sitting.pieces if each.side == unit.side]
    for other in [each for each in army[army.index(unit) + 1 :] if each["state"] == "pinned"][:1]:
        case.offer(f"Rally: {other.name}", "rally", other)


def _strike(case: Case) -> None:
    target = case.pick("Who is under it?", _is_alive)
    die = case.choose("by", "Hit by", {"shells": ARTILLERY_DIE, "aircraft": AIR_DIE})
    hit = case.roll(BY_NAME["strike"], {"die": die} | _numbers(case, target), whom=target.name)
    _suffer(case, target, hit.result)
    case.offer("Next unit under it", "strike")


def _standing(sitting: Sitting, options: Any) -> str:
    shaken = [title for side, title in enumerate(sitting.sides) if _is_demoralized(sitting, side)]
    return f"Demoralized: {' and '.join(shaken)}" if shaken else ""


DEEDS = {
    "command": Deed("Command points", _command),
    "move": Deed("Move", _move),
    "fire": Deed("Fire", _fire),
    "assault": Deed("Assault", _assault),
    "rally": Deed("Rally", _rally),
    "spotting": plain(BY_NAME["spotting"]),
    "drift": plain(BY_NAME["drift"]),
    "strike": Deed("Shells or aircraft", _strike),
    "friendly-fire": plain(BY_NAME["friendly-fire"]),
}
PHASES = (
    Phase(
        "The sequence deck",
        "Shuffle it, and draw its cards one by one. Finish each before you draw the next.",
        "steel.turn.deck",
        ("command", "move", "fire", "assault", "rally"),
    ),
    Phase("End of the turn", "A starshell goes out. See whether the game has ended.", "steel.victory.score"),
)
COMPANION = Companion(BRIEFINGS, PHASES, DEEDS, units.FORCES, units.muster, _standing, sides_that_score=2)
