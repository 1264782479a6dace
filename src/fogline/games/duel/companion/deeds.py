"""A night's score sheet: every way in which the rule sheet gives points."""

from collections.abc import Sequence
from typing import Any

from fogline.base.modifier import Modifier
from fogline.base.words import counted
from fogline.engine.companion.aid import Companion, Deed, Phase, plain
from fogline.engine.companion.briefing import Briefing, Inputs
from fogline.engine.companion.case import Case
from fogline.engine.companion.sitting import Sitting
from fogline.engine.values import Setting
from fogline.games.duel import procedures
from fogline.games.duel.names import BRITISH, GERMAN, SIDES
from fogline.games.duel.rules import tolls
from fogline.games.duel.rules.tolls import Toll
from fogline.games.duel.scene.calculations import CALCULATIONS

BY_NAME = {calculation.procedure.name: calculation for calculation in CALCULATIONS}
MOSQUITO_OVERHEAD = {"none": (False, False), "it flies away": (True, False), "it stays": (True, True)}


def _points_of(outcome: object) -> tuple[int, int]:
    return getattr(outcome, "british_vp", 0), getattr(outcome, "german_vp", 0)


def _in_words(points: Sequence[int]) -> str:
    gains = [f"{SIDES[side]} +{points[side]}." for side in (BRITISH, GERMAN) if points[side]]
    return " ".join(gains) or "No points."


def _scored(outcome: Any, inputs: Inputs, who: str, whom: str) -> str:
    if isinstance(outcome, procedures.WildeSau) and not outcome.allowed:
        return "The Wilde Sau cannot attack here."
    hits = (
        f"{counted(outcome.hits, 'hit')}, on the airfield or on markers as the British choose. "
        if isinstance(outcome, procedures.BombRun)
        else ""
    )
    return hits + _in_words(_points_of(outcome))


def _burnt(burn: procedures.Fuel, inputs: Inputs, who: str, whom: str) -> str:
    return (
        f"It costs {burn.cost} fuel, and leaves {burn.fuel_left}." if burn.legal else "That is not allowed."
    )


def _scoring(name: str) -> Deed:
    calculation = BY_NAME[name]

    def run(case: Case) -> None:
        outcome = case.roll(calculation, case.inputs(calculation))
        case.score(calculation.title, _points_of(outcome), can_be_redone=True)

    return Deed(calculation.title, run)


def _pay(case: Case, who: str, due: Sequence[Toll], rule: str) -> None:
    points = [sum(toll.points for toll in due if toll.side == side) for side in (BRITISH, GERMAN)]
    case.progress.rule = due[0].rule if due else rule
    case.progress.modifiers = [Modifier(toll.points, f"{who} {toll.why}", toll.rule) for toll in due]
    case.say(_in_words(points))
    case.score(f"{who} {', '.join(toll.why for toll in due)}", points, can_be_redone=True)


def _airfield(case: Case) -> None:
    taking_off = case.choose("action", "It", {"takes off": True, "lands": False})
    fog, storm = case.whether("fog", "Fog"), case.whether("storm", "Thunderstorm")
    craters = case.ask(Setting("craters", 0, "Bombs on the airfield", low=0, high=24))
    overhead = (
        case.choose("mosquito", "Under a Mosquito", MOSQUITO_OVERHEAD) if taking_off else (False, False)
    )
    due = tolls.airfield_tolls(taking_off, fog, storm, craters, tolls.intruders_points(*overhead))
    _pay(case, "A German aircraft", due, "duel.squadron.weather")


def _one_of(who: str, *kinds: Toll) -> Any:
    return lambda case: _pay(case, who, [case.choose("what", who, {toll.why: toll for toll in kinds})], "")


def _ditching(case: Case) -> None:
    is_lost = case.choose(
        "where", "It comes down", {"over the mainland": False, "at sea or over Britain": True}
    )
    why = "ditches, and is lost for the game" if is_lost else "ditches, and is out for the night"
    _pay(
        case,
        "A squadron",
        [Toll(BRITISH, case.options.ditching_cost(is_lost), "duel.squadron.ditch", why)],
        "",
    )


def _standing(sitting: Sitting, options: Any) -> str:
    british, german = sitting.totals()
    leader = sitting.sides[german > british]
    return f"{leader} lead by {abs(british - german)}" if british != german else "The sides are level"


PHASES = (
    Phase("The Mosquito", "It flies one or two hexes, and may drop bombs.", "duel.turn.order", ("bomb-run",)),
    Phase(
        "The squadrons",
        "Each moves once and pays its fuel. A Mosquito attacks those that enter its hex.",
        "duel.turn.order",
        ("airfield", "fuel", "mosquito-duel", "ditching"),
    ),
    Phase(
        "The bomber",
        "Turn its next card. Squadrons and guns in its new hex attack it, and over the target it strikes.",
        "duel.turn.order",
        ("interception", "ground-fire", "strike", "bomber-weather"),
    ),
)
DEEDS = {
    "interception": _scoring("interception"),
    "ground-fire": _scoring("ground-fire"),
    "mosquito-duel": _scoring("mosquito-duel"),
    "strike": _scoring("strike"),
    "airfield": Deed("Take-off or landing", _airfield),
    "bomber-weather": Deed(
        "Bomber in fog or storm",
        _one_of("The bomber", tolls.FOGGY_TAKE_OFF, tolls.STORMY_FLIGHT, tolls.FOGGY_LANDING),
    ),
    "ditching": Deed("Ditching", _ditching),
    "bomb-run": _scoring("bomb-run"),
    "fuel": plain(BY_NAME["fuel"]),
    "home-defence": _scoring("home-defence"),
    "he177": Deed("He177's flight", _one_of("The He177", tolls.HE177_UNCHALLENGED, tolls.HE177_IN_A_STORM)),
    "wilde-sau": _scoring("wilde-sau"),
}
BRIEFINGS = dict.fromkeys(BY_NAME, Briefing(_scored)) | {
    "fuel": Briefing(_burnt),
    "interception": Briefing(
        _scored, in_sight=("high", "low", "bomber_low", "sky", "radar", "searchlights", "moon", "summer")
    ),
    "strike": Briefing(
        _scored,
        in_sight=(
            *("value", "low", "sky", "fog", "moon", "markers", "searchlights"),
            *("bunkers", "smoke", "fire_here", "fire_near"),
        ),
    ),
}
COMPANION = Companion(BRIEFINGS, PHASES, DEEDS, standing=_standing, sides_that_score=2)
