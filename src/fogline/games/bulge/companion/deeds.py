"""The turn, the victory points, and each combat with the one that follows it.

Pieces have no names and change hexes every turn, so a combat asks for them and nothing remembers them.
"""

from typing import Any

from fogline.engine.companion.aid import Companion, Deed, Phase
from fogline.engine.companion.briefing import Inputs
from fogline.engine.companion.case import Case
from fogline.engine.companion.sitting import ScoreLine, Sitting
from fogline.engine.odds.calculation import Calculation
from fogline.engine.values import Setting
from fogline.games.bulge.companion.briefings import BRIEFINGS, DEFENDERS
from fogline.games.bulge.names import AXIS, KIND_LIMITS, LAST_TURN
from fogline.games.bulge.scene import calculations
from fogline.games.bulge.setup import Setup

TOWN = Setting("points", 1, "The town's victory points", low=1, high=20)


def _initiative(case: Case) -> None:
    inputs = case.inputs(calculations.INITIATIVE, starts={"phase": "ground" if case.sitting.phase else "air"})
    case.roll(calculations.INITIATIVE, inputs)


def _may_fire_back(case: Case) -> bool:
    return not (case.options.no_return_fire or case.sitting.turn <= case.options.surprise_turns)


def _has_pieces(inputs: Inputs) -> bool:
    return any(inputs[kind] for kind in (*DEFENDERS, "trucks", "supplies"))


def _await_both_sides(case: Case, inputs: Inputs) -> None:
    has_firers = any(inputs[f"attacking_{kind}"] for kind in DEFENDERS)
    case.wait_until(
        has_firers and _has_pieces(inputs), "Enter the units that fire, and all that they fire at."
    )


def _in_the_air(case: Case, calculation: Calculation) -> Inputs:
    first = case.options.clear_from_turn
    case.wait_until(case.sitting.turn >= first, f"No aircraft fly before turn {first}.")
    return case.inputs(calculation)


def _over_a_hex(case: Case, calculation: Calculation) -> Inputs:
    inputs = _in_the_air(case, calculation)
    is_entered = inputs["fighters"] + inputs["bombers"] and _has_pieces(inputs)
    case.wait_until(is_entered, "Enter the aircraft, and the pieces in the hex.")
    return inputs


def _attack(case: Case) -> None:
    inputs = case.inputs(calculations.GROUND_ATTACK)
    _await_both_sides(case, inputs)
    case.roll(calculations.GROUND_ATTACK, inputs)
    if any(inputs[kind] for kind in DEFENDERS) and _may_fire_back(case):
        reply = {
            f"attacking_{k}": min(inputs[k], most) for k, most in zip(DEFENDERS, KIND_LIMITS, strict=True)
        }
        case.offer("Return fire", "reply", given=reply | {k: inputs[f"attacking_{k}"] for k in DEFENDERS})
    case.offer("Next attack", "attack")


def _reply(case: Case) -> None:
    case.wait_until(_may_fire_back(case), "There is no return fire on this turn.")
    case.note("Below, those who fire back are the attacking ones. They use every unit, hit or not.")
    inputs = case.inputs(calculations.GROUND_ATTACK, {"trucks": 0, "supplies": 0})
    _await_both_sides(case, inputs)
    case.roll(calculations.GROUND_ATTACK, inputs, "The defenders", "The attackers")
    case.offer("Next attack", "attack")


def _dogfight(case: Case) -> None:
    inputs = _in_the_air(case, calculations.DOGFIGHT)
    sides = [inputs[f"{side}_fighters"] + inputs[f"{side}_bombers"] for side in ("axis", "allied")]
    case.wait_until(all(sides), "Enter the aircraft of both sides.")
    fight = case.roll(calculations.DOGFIGHT, inputs)
    if fight.winner != "none":
        left = {"fighters": fight[0] + fight[2], "bombers": fight[1] + fight[3]}
        case.offer("Anti-aircraft fire at the survivors", "flak", given=left)


def _flak(case: Case) -> None:
    inputs = _over_a_hex(case, calculations.FLAK)
    losses = case.roll(calculations.FLAK, inputs)
    left = {kind: inputs[kind] - lost for kind, lost in zip(("fighters", "bombers"), losses, strict=True)}
    if any(left.values()):
        ground = {kind: inputs[kind] for kind in (*DEFENDERS, "trucks", "supplies")}
        case.offer("The survivors strike", "strike", given=ground | left)


def _town(case: Case) -> None:
    sign = case.choose("taker", "Taken by", {"the Axis": 1, "the Allies": -1})
    points = case.ask(TOWN)
    case.progress.rule, held = "bulge.upkeep.towns", case.sitting.totals()[AXIS]
    case.wait_until(held + sign * points >= 0 or case.step.replaces is not None, f"The Axis has only {held}.")
    case.say(f"The Axis {'gains' if sign > 0 else 'loses'} {points}.")
    case.score_for(AXIS, "A town taken" if sign > 0 else "A town lost", sign * points, can_be_redone=True)


def _standing(sitting: Sitting, options: Any) -> str:
    points, target = sitting.totals()[AXIS], options.victory_target
    last_turn = sitting.conditions.get("Last turn", LAST_TURN)
    if points >= target:
        return f"The Axis has the {target} points that win at upkeep"
    if sitting.turn > int(last_turn):
        return f"Turn {last_turn} is over, and the Allies have won"
    return f"The Axis needs {target} by the end of turn {last_turn}"


def _muster(setup: Setup, sitting: Sitting) -> None:
    sitting.turn, sitting.conditions["Last turn"] = setup.scenario.first_turn, setup.scenario.last_turn
    if held := setup.scenario.starting_points():
        sitting.lines = [ScoreLine("Towns held at the start", (held, 0), sitting.turn)]


PHASES = (
    Phase(
        "Air combat",
        "By the sheet, only from turn 5. Place all aircraft, fight in the air, fire at them, and strike.",
        "bulge.game.turn",
        ("initiative", "dogfight", "flak", "strike"),
    ),
    Phase(
        "Ground combat",
        "The sides attack in turn, and pay a supply token for each hex attacked.",
        "bulge.ground.round",
        ("initiative", "attack", "reply"),
    ),
    Phase(
        "Movement",
        "The Axis moves and brings on its reinforcements, and then the Allies.",
        "bulge.move.order",
    ),
    Phase(
        "Upkeep",
        "Redraw the front, take captured trucks and supplies, check stacking, and count the towns.",
        "bulge.upkeep.steps",
        ("town",),
    ),
)
DEEDS = {
    "attack": Deed("Attack", _attack),
    "reply": Deed("Return fire", _reply),
    "town": Deed("A town changes hands", _town),
    "initiative": Deed("Initiative", _initiative),
    "dogfight": Deed("Dogfight", _dogfight),
    "flak": Deed("Anti-aircraft fire", _flak),
    "strike": Deed(
        "Air strike",
        lambda case: case.roll(calculations.AIR_STRIKE, _over_a_hex(case, calculations.AIR_STRIKE)),
    ),
}
COMPANION = Companion(
    BRIEFINGS,
    PHASES,
    DEEDS,
    muster=_muster,
    standing=_standing,
    sides_that_score=1,
    settings=("victory-target", "no-return-fire"),
)
