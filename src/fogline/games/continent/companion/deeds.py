"""The sheet's turn sequence, and the steps in it besides combat."""

from typing import Any

from fogline.engine.companion.aid import Companion, Deed, Phase
from fogline.engine.companion.case import TURN, Case
from fogline.games.continent.companion import combat, units
from fogline.games.continent.companion.briefings import BRIEFINGS
from fogline.games.continent.companion.combat import chief_near, is_present, mourn
from fogline.games.continent.companion.units import OWED, PAST
from fogline.games.continent.names import DISCIPLINED, MEDIUM_CANNON
from fogline.games.continent.phases.morale import CHIEF_STEADIES_WITHIN
from fogline.games.continent.scene import calculations


def _initiative(case: Case) -> None:
    if case.roll(calculations.INITIATIVE, {}, *case.sitting.sides).result == "tie":
        case.offer("Roll again", "initiative")


def _rally(case: Case) -> None:
    unit = case.pick("Who rallies?", lambda unit: is_present(case, unit) and unit["markers"])
    has_rolled = bool(case.marks(unit, TURN).get("rallied"))
    known = {"quality": unit["quality"], "markers": unit["markers"]}
    known["own_roll"] = case.whether("own_roll", "The unit's own dice", not has_rolled)
    inputs = case.inputs(calculations.RALLY, known, {"chief_dice": int(has_rolled)})
    unit["markers"] -= case.roll(calculations.RALLY, inputs, unit.name).removed
    case.marks(unit, TURN)["rallied"] = True
    for other in case.sitting.pieces:
        if is_present(case, other) and other["markers"] and not case.marks(other, TURN).get("rallied"):
            case.offer(f"Rally: {other.name}", "rally", other)


def _arrive(case: Case) -> None:
    unit = case.pick("Who is due?", lambda unit: 0 < unit["due_turn"] <= case.sitting.turn)
    led = any(each.side == unit.side and each["chief"] in DISCIPLINED for each in case.sitting.pieces)
    inputs = case.inputs(calculations.LATE_ARRIVAL, {"due_turn": unit["due_turn"]}, {"disciplined": led})
    if case.roll(calculations.LATE_ARRIVAL, inputs, unit.name).arrives:
        unit["due_turn"] = 0


def _move(case: Case, is_falling_back: bool = False) -> None:
    unit = case.pick(
        "Who falls back?" if is_falling_back else "Who moves?",
        lambda unit: is_present(case, unit) and (unit["fall_back_dice"] or not is_falling_back),
    )
    known = {"troop": unit["troop"], "medium": unit["weapon"] in MEDIUM_CANNON, "fall_back_dice": 0}
    if is_falling_back:
        known |= {"fall_back_dice": unit["fall_back_dice"], "square": False, "difficult": False}
        unit["fall_back_dice"] = 0
    else:
        unit["square"] = unit["troop"] == "soldiers" and case.whether("square", "In square", unit["square"])
        known["square"] = unit["square"]
    case.roll(calculations.MOVE_DISTANCE, case.inputs(calculations.MOVE_DISTANCE, known), unit.name)
    case.marks(unit, TURN)["moved"], unit["shelter"] = True, "open"
    if not is_falling_back:
        case.offer("Next move", "move")


def _morale(case: Case) -> None:
    unit = case.pick("Who tests?", lambda unit: is_present(case, unit))
    marks = case.marks(unit, TURN)
    known: dict[str, Any] = {name: unit[name] for name in ("troop", "quality", "markers")}
    known |= {"has_firearm": units.has_firearm(unit), "lone_chief": units.is_lone_chief(unit)}
    known["chief"] = chief_near(case, unit, "chief", CHIEF_STEADIES_WITHIN)
    if unit["troop"] != "soldiers" or unit["square"]:
        known["position"] = "square" if unit["square"] else "none"
    if known["has_firearm"] or unit["firearms"] == PAST:
        known["first_firearms"] = False
    starts = {"bases_lost": unit["bases_lost"], "ignores_used": min(2, marks.get("ignored", 0))}
    starts |= {"first_firearms": unit["firearms"] == OWED, "first_terror": unit["terror"] == OWED}
    starts["position"] = unit["shelter"] if unit["shelter"] in ("boma", "trench", "tembe") else "none"
    inputs = case.inputs(calculations.MORALE, known, starts)
    unsteadied = calculations.MORALE.procedure.odds(inputs | {"chief": "none", "position": "none"})
    causes, tests = (
        next(iter(odds)).tests for odds in (unsteadied, calculations.MORALE.procedure.odds(inputs))
    )
    if causes > tests:
        case.note(f"Its Chief or its position lets {unit.name} ignore {causes - tests} of its tests.")
    unit["markers"] += case.roll(calculations.MORALE, inputs, unit.name).markers_gained
    marks["ignored"], unit["bases_lost"] = inputs["ignores_used"] + causes - tests, 0
    for cause in ("firearms", "terror"):
        if inputs[f"first_{cause}"] or unit[cause] == OWED:
            unit[cause] = PAST
    mourn(case, unit)


PHASES = (
    Phase("Initiative", "Roll to see which side moves first.", "continent.turn.initiative", ("initiative",)),
    Phase("Rally", "Each disordered unit rolls to shed markers.", "continent.rally.roll", ("rally",)),
    Phase("Late arrivals", "Each unit that is due rolls to arrive.", "continent.late.roll", ("arrive",)),
    Phase(
        "Retirement moves", "Beaten and shaken units give ground.", "continent.retire.when", ("fall-back",)
    ),
    Phase("Movement", "The sides move one unit each in turn.", "continent.move.alternate", ("move",)),
    Phase(
        "Shooting", "Name every target, and then roll the volleys.", "continent.shoot.declare", ("volley",)
    ),
    Phase("Close combat", "Roll once for each attacking unit.", "continent.combat.die", ("fight",)),
    Phase("Morale tests", "Test once for each cause.", "continent.morale.count", ("morale",)),
    Phase("Victory", "See whether a side has broken, or the game has ended.", "continent.victory.break"),
)
DEEDS = {
    "volley": Deed("Volley", combat.volley),
    "fight": Deed("Fight", combat.fight),
    "morale": Deed("Morale test", _morale),
    "move": Deed("Move", _move),
    "rally": Deed("Rally", _rally),
    "fall-back": Deed("Fall back", lambda case: _move(case, is_falling_back=True)),
    "arrive": Deed("Late arrival", _arrive),
    "initiative": Deed("Initiative", _initiative),
}
COMPANION = Companion(BRIEFINGS, PHASES, DEEDS, units.FORCES, units.muster)
