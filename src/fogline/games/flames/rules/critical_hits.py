"""Rule 36: the check that follows a hard hit, and the critical hits that it gives."""

from typing import Final, TypedDict, cast

from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.events import Log
from fogline.games.flames.names import NONE, AircraftClass, CardType, Store, card_title, spaced
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import LOWEST_RATING, CriticalEffect, critical_check, critical_effect
from fogline.games.flames.rules import cues
from fogline.games.flames.rules.cards import BLANK, Card
from fogline.games.flames.rules.critical_tables import EXTRA_DAMAGE, LOWERS, RESULT_WORDS, table_result
from fogline.games.flames.rules.damage import destroy, lose_store, take_damage
from fogline.games.flames.setup import Model
from fogline.games.flames.state import Flames

RULES: Final = {
    "ignored": "flames.critical.absent",
    "performance": "flames.critical.performance",
    "horsepower": "flames.critical.horsepower",
    "bursts": "flames.critical.bursts",
    "defensive-boost": "flames.critical.boost",
    "gunner": "flames.critical.gunner",
    "fire": "flames.critical.fire",
    "disengage": "flames.critical.disengage",
    "ordnance": "flames.critical.ordnance",
    "cargo": "flames.critical.cargo",
    "bomb": "flames.critical.bombsight",
}
MISSING: Final = {"gunner": "gunner", "cargo": "cargo", "ordnance": "ordnance", "bomb": "bombs"}


def hit(state: Flames, plane: Plane, damage: int, dice: Dice, firer: int = NONE) -> None:
    """One attack, by one gun card or one flak card (flames.critical.one-card).

    flames.critical.order gives the sequence. Nobody is asked anything in it (flames.critical.no-answer).
    """
    take_damage(state, plane, damage, dice, firer)
    if damage >= state.setup.critical_damage and plane.flying and state.setup.critical_hits:
        for number in _check(state, plane, damage, dice):
            if plane.flying:
                suffer(state, plane, cast(CardType, state.setup.cards[number].type), dice)


def deck_before(state: Flames, dice: Dice) -> dict[str, object]:
    """What a record notes of the deck that a procedure is about to draw from."""
    return {} if dice.log is None else {"deck": state.dealer().contents()}


def turned_for(state: Flames, log: Log, outcome: object) -> Card:
    """The one card that a procedure has just turned up, if the deck had any."""
    return state.setup.cards[state.deck.face_up[-1]] if log.call_of(outcome).rolls else BLANK


def critical_readings(state: Flames) -> str:
    return "direct or vital" if state.setup.direct_criticals else "vital"


def _check(state: Flames, plane: Plane, damage: int, dice: Dice) -> list[int]:
    """The cards drawn on the table."""
    deck, first = deck_before(state, dice), len(state.deck.face_up)
    check = critical_check(
        dice,
        state.dealer(),
        aircraft_class=state.model(plane).aircraft_class,
        wingman=plane.role == "wingman",
        damage=damage,
        critical_damage=state.setup.critical_damage,
        direct_criticals=state.setup.direct_criticals,
    )
    turned = state.deck.face_up[first:]
    if log := dice.log:
        read = state.setup.cards[turned[0]].bombing if turned else "miss"
        found = counted(check.criticals, "critical hit") if check.criticals else "no critical hit"
        needs, effect = (
            f"The card must read {critical_readings(state)}",
            "Critical!" if check.criticals else "",
        )
        cue = cues.befalls(state, plane, "A critical hit on {}?", effect, (read.title(),), needs)
        log.report(
            check,
            f"The check card reads {read}: {found}.",
            roller=1 - plane.side,
            unseen_inputs=deck,
            cue=cue,
        )
    return turned[1:]


class EffectInputs(TypedDict):
    aircraft_class: AircraftClass
    wingman: bool
    card: CardType
    to_cripple: int
    to_destroy: int
    performance: int
    cripple_loss: int
    horsepower: int
    bursts: int
    gunner: bool
    boost: bool
    norden: bool
    store: Store
    cargo: int
    cargo_hit: int


def effect_inputs(model: Model, plane: Plane, card: CardType, cargo_hit: int) -> EffectInputs:
    return {
        "aircraft_class": model.aircraft_class,
        "wingman": plane.role == "wingman",
        "card": card,
        "to_cripple": max(0, model.crippled_at - plane.damage),
        "to_destroy": model.destroyed_at - plane.damage,
        "performance": max(1, model.rating(plane, "performance")),
        "cripple_loss": max(0, model.normal["performance"] - model.crippled["performance"]),
        "horsepower": max(LOWEST_RATING, model.rating(plane, "horsepower")),
        "bursts": max(LOWEST_RATING, model.rating(plane, "bursts")),
        "gunner": model.gunner(plane) > 0,
        "boost": (model.turbocharger or model.thrust > 0) and not plane.boost_lost,
        "norden": model.has_norden(plane),
        "store": plane.store,
        "cargo": plane.cargo,
        "cargo_hit": cargo_hit,
    }


def suffer(state: Flames, plane: Plane, card: CardType, dice: Dice) -> None:
    """One critical hit, drawn with a card of this type."""
    inputs, deck = (
        effect_inputs(state.model(plane), plane, card, state.setup.cargo_hit),
        deck_before(state, dice),
    )
    effect = critical_effect(dice, state.dealer(), **inputs)
    if log := dice.log:
        news = _in_words(state, plane, card, effect)
        text = f"Critical hit on {state.name(plane)}: {news}. ({card_title(card)} was turned up for it.)"
        result = RESULT_WORDS[effect.result]
        cue = cues.befalls(
            state, plane, "Critical hit on {}", result[0].upper() + result[1:], (card_title(card),)
        )
        roller = 1 - plane.side if log.call_of(effect).rolls else None
        log.report(effect, text, roller=roller, rule=RULES.get(effect.result), unseen_inputs=deck, cue=cue)
    _apply(state, plane, effect, dice)


def _apply(state: Flames, plane: Plane, effect: CriticalEffect, dice: Dice) -> None:
    if effect.result in EXTRA_DAMAGE:
        take_damage(state, plane, EXTRA_DAMAGE[effect.result], dice)
        return
    if effect.destroyed:
        destroy(state, plane, RULES.get(effect.result, "flames.critical.tables"), "is destroyed", dice)
        return
    if effect.store_lost:
        lose_store(state, plane)
    mark(plane, effect)


def mark(plane: Plane, effect: CriticalEffect) -> None:
    """What a critical hit leaves on an aircraft, apart from damage."""
    if effect.result in LOWERS:
        plane.counters = (*plane.counters, effect.result)
    if effect.result == "fire" and plane.fire == "none":
        plane.fire = "burning"
    if effect.result == "disengage":
        plane.leaking = True
    if effect.boost_lost:
        plane.throttles = 0
    if effect.store_lost:
        plane.store = "none"
    plane.cargo -= effect.cargo_lost


def _in_words(state: Flames, plane: Plane, card: CardType, effect: CriticalEffect) -> str:
    model = state.model(plane)
    if effect.result == "ignored":
        missing = MISSING[table_result(card, model.aircraft_class, plane.role == "wingman")]
        return f"no effect, as it has no {missing}"
    parts = [
        (True, RESULT_WORDS[effect.result]),
        (effect.result == "ordnance" and effect.destroyed, "and a red card sets it off"),
        (effect.result == "ordnance" and effect.store_lost, f"no more {spaced(plane.store)}"),
        (effect.result == "fire", "so it must dive"),
        (effect.result == "disengage", "so it must leave next turn"),
        (effect.cargo_lost > 0, f"{effect.cargo_lost} cargo lost"),
        (effect.boost_lost and model.turbocharger, "turbocharger lost"),
        (effect.boost_lost and model.thrust > 0, "Thrust lost"),
        (effect.norden_lost, "Norden sight lost"),
        (effect.engine_out, "and it can climb no more"),
        (effect.guns_out, "and its guns are silent"),
    ]
    return ", ".join([words for applies, words in parts if applies])
