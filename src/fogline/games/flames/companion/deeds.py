"""Hits, critical hits, fires and strikes. The players play their hands themselves."""

from dataclasses import replace
from functools import partial
from typing import Any, get_args

from fogline.base.modifier import Modifier
from fogline.base.words import counted
from fogline.engine.companion.aid import Companion, Deed, Phase
from fogline.engine.companion.case import Case
from fogline.engine.companion.sitting import Piece
from fogline.games.flames.companion import aircraft
from fogline.games.flames.companion.aircraft import is_flying, model_of, plane_of
from fogline.games.flames.companion.briefings import BRIEFINGS, READINGS, real_deck
from fogline.games.flames.names import ALTITUDES, VERY_LOW, StrafingStore, spaced
from fogline.games.flames.procedures import LOWEST_RATING
from fogline.games.flames.rules.critical_hits import effect_inputs, mark
from fogline.games.flames.rules.critical_tables import EXTRA_DAMAGE
from fogline.games.flames.rules.deck_odds import STANDARD
from fogline.games.flames.scene.calculations import CALCULATIONS

BY_NAME = {calculation.procedure.name: calculation for calculation in CALCULATIONS}
# Each critical hit is drawn as a step of its own, since the first may destroy the aircraft.
CHECK_ALONE = replace(BRIEFINGS["critical-check"], dealer=partial(real_deck, put_off="critical"))
DAMAGES = {str(amount): amount for amount in range(1, 7)}
LEVELS = {spaced(altitude): altitude for altitude in ALTITUDES}


def _lose(case: Case, piece: Piece, was_crippled: bool) -> None:
    model = model_of(piece, case.options)
    piece["lost"], piece["criticals"] = True, 0
    case.score_for(
        1 - piece.side, f"{piece.name} lost", model.kill_points - model.cripple_points * was_crippled
    )
    if plane_of(piece).role == "leader":
        case.say("If its wingman still flies, he takes the lead: switch off “Wingman” on his card.")


def _is_crippled(piece: Piece) -> bool:
    return bool(piece["damage"] >= piece["crippled_at"])


def _damage(case: Case, piece: Piece, amount: int) -> str:
    """What became of it, if anything."""
    was_crippled, model = _is_crippled(piece), model_of(piece, case.options)
    piece["damage"] = min(piece["destroyed_at"], piece["damage"] + amount)
    plane, is_newly_crippled = plane_of(piece), _is_crippled(piece) and not was_crippled
    is_spent = is_newly_crippled and plane.role == "leader" and model.rating(plane, "performance") <= 0
    if is_spent or not is_flying(piece):
        _lose(case, piece, was_crippled)
        return ", and is shot down"
    if not is_newly_crippled:
        return ""
    case.score_for(1 - piece.side, f"{piece.name} crippled", model.cripple_points)
    if piece["store"] != "rockets":
        return ", and is crippled"
    piece["store"] = "none"
    return ", is crippled, and must jettison its rockets"


def _hit(case: Case) -> None:
    piece = case.pick("Who is hit?", is_flying)
    amount = case.choose("damage", "Damage", DAMAGES, 2)
    case.progress.said.insert(0, f"{piece.name} took {amount} damage{_damage(case, piece, amount)}.")
    known = {"aircraft_class": piece["class"], "wingman": piece["wingman"], "damage": amount}
    inputs = case.inputs(BY_NAME["critical-check"], known | {"survived": is_flying(piece)})
    criticals = case.roll_quietly(BY_NAME["critical-check"], inputs, CHECK_ALONE, piece.name).criticals
    piece["criticals"] += criticals
    if amount >= inputs["critical_damage"] and is_flying(piece):
        case.say(
            ("There is no critical hit.", "It is a critical hit.", "That is two critical hits.")[criticals]
        )
    if criticals:
        case.offer(f"The {'first ' * (criticals > 1)}critical hit", "critical", piece)


def _critical(case: Case) -> None:
    piece, reading = case.pick("Who takes it?", is_flying), READINGS["critical"]
    case.progress.rule = "flames.critical.tables"
    copies = [sum(card.copies for card in STANDARD if card.type == kind) for kind in reading.values]
    card, plane = reading.values[case.turn_up(reading.die, copies)], plane_of(piece)
    inputs = effect_inputs(model_of(piece, case.options), plane, card, case.options.cargo_hit)
    effect = case.roll(BY_NAME["critical-effect"], dict(inputs), piece.name)
    piece["criticals"] = max(0, piece["criticals"] - 1)
    if effect.result in EXTRA_DAMAGE:
        _damage(case, piece, EXTRA_DAMAGE[effect.result])
    elif effect.destroyed:
        _lose(case, piece, _is_crippled(piece))
    else:
        mark(plane, effect)
        aircraft.keep(piece, plane)
    if piece["criticals"]:
        case.offer("The second critical hit", "critical", piece)


def _fire(case: Case) -> None:
    piece = case.pick("Who is on fire?", lambda piece: is_flying(piece) and piece["burning"])
    level = ALTITUDES.index(case.choose("altitude", "It dives from", LEVELS, piece["altitude"]))
    piece["altitude"] = ALTITUDES[max(VERY_LOW, level - 1)]
    inputs = case.inputs(BY_NAME["fire-test"], {"grounded": level == VERY_LOW})
    result = case.roll(BY_NAME["fire-test"], inputs, piece.name).result
    piece["burning"] = result == "burning"
    if result in ("exploded", "crashed"):
        _lose(case, piece, _is_crippled(piece))
    else:
        case.say(f"It is now at {spaced(piece['altitude'])} altitude.")


def _strafe(case: Case) -> None:
    piece = case.pick("Who strafes?", lambda piece: is_flying(piece) and plane_of(piece).role != "formation")
    store = piece["store"] if piece["store"] in get_args(StrafingStore) else "none"
    bursts = max(LOWEST_RATING, model_of(piece, case.options).rating(plane_of(piece), "bursts"))
    known: dict[str, Any] = {"bursts": bursts, "store": store, "crippled": _is_crippled(piece)}
    inputs = case.inputs(
        BY_NAME["strafing-run"], known | ({} if store == "rockets" else {"fire_rockets": False})
    )
    run = case.roll(BY_NAME["strafing-run"], inputs, piece.name)
    if store == "rockets" and not run.rockets_left:
        piece["store"] = "none"
    case.score_for(piece.side, f"{piece.name} strafes", run.points)


def _bomb(case: Case) -> None:
    piece = case.pick("Who bombs?", lambda piece: is_flying(piece) and piece["store"] in ("bombs", "torpedo"))
    piece["altitude"] = case.choose("altitude", "Altitude", LEVELS, piece["altitude"])
    known = {
        "bomb": model_of(piece, case.options).printed(plane_of(piece), "bomb"),
        "norden": piece["norden"],
    }
    known |= {
        "sight_hits": piece["hit bomb"],
        "torpedo": piece["store"] == "torpedo",
        "altitude": piece["altitude"],
    }
    run = case.roll(BY_NAME["bomb-run"], case.inputs(BY_NAME["bomb-run"], known), piece.name)
    piece["store"] = "none"
    case.score_for(piece.side, f"{piece.name} bombs", run.points)


def _gunner(case: Case) -> None:
    def has_gunner(piece: Piece) -> bool:
        return model_of(piece, case.options).gunner(plane_of(piece)) > 0

    piece = case.pick("Which wingman is attacked?", lambda p: is_flying(p) and p["wingman"] and has_gunner(p))
    cards = max(0, model_of(piece, case.options).rating(plane_of(piece), "defensive"))
    case.progress.rule, bursts = "flames.gunner.attack", counted(case.options.gunner_bursts, "burst")
    case.progress.modifiers = [Modifier(cards, "cards, for its Defensive", "flames.gunner.attack")]
    case.say(
        f"{piece.name} draws {counted(cards, 'card')}. Before the attacker plays, its gunner may fire one "
        f"In My Sights or Out of the Sun among them, of at most {bursts}."
    )
    case.offer("The gunner hit", "hit")


PHASES = (
    Phase("Jettison or leave", "An aircraft may drop its store or leave.", "flames.turn.steps"),
    Phase(
        "The wingman attacks", "He draws his mini-hand, and plays it.", "flames.turn.steps", ("hit", "gunner")
    ),
    Phase("Climb or dive", "A burning aircraft must dive and test.", "flames.turn.steps", ("fire",)),
    Phase("The leader plays", "Enter each gun card that hits.", "flames.turn.steps", ("hit", "gunner")),
    Phase(
        "Strike the target",
        "Each card of flak is a hit of its own.",
        "flames.turn.steps",
        ("strafe", "bomb", "hit"),
    ),
    Phase("Discard and draw", "Then it is the next element's turn.", "flames.turn.draw"),
)
DEEDS = {
    "hit": Deed("Hit", _hit),
    "critical": Deed("Critical hit", _critical),
    "fire": Deed("Engine fire", _fire),
    "strafe": Deed("Strafe", _strafe),
    "bomb": Deed("Bomb", _bomb),
    "gunner": Deed("Wingman's gunner", _gunner),
}
COMPANION = Companion(
    BRIEFINGS, PHASES, DEEDS, aircraft.FORCES, aircraft.muster, sides_that_score=2, uses_cards=True
)
