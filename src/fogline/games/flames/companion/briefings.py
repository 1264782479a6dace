"""What to read on each turned card, and what it did."""

from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from fogline.base.words import counted
from fogline.engine.companion.briefing import Briefing, Inputs
from fogline.engine.companion.entry import Die
from fogline.games.flames import procedures
from fogline.games.flames.names import BOMBING, Border, CardType, card_title, spaced
from fogline.games.flames.rules.cards import BLANK, Card, RealDeck, blank
from fogline.games.flames.rules.critical_tables import RESULT_WORDS

MOST_ON_A_CARD = 5  # of a flak or strafe value


class Reading(NamedTuple):
    """The one thing on a card that a test goes by. So the printed deck serves, though it is not ours."""

    attribute: str
    values: tuple[Any, ...]
    purpose: str

    @property
    def die(self) -> Die:
        labels = tuple(card_title(str(value)) for value in self.values)
        return Die(len(labels), labels, self.purpose)


AMOUNTS = tuple(range(MOST_ON_A_CARD + 1))
READINGS = {
    "check": Reading("bombing", BOMBING, "its bombing result"),
    "bomb": Reading("bombing", BOMBING, "the bombing result"),
    "critical": Reading("type", get_args(CardType), "the kind of critical hit"),
    "ordnance": Reading("border", get_args(Border), "its border"),
    "fire": Reading("border", get_args(Border), "its border"),
    "flak": Reading("flak", AMOUNTS, "the flak value"),
    "parting": Reading("flak", AMOUNTS, "the flak value"),
    "strafe": Reading("strafe", AMOUNTS, "the strafe value"),
}
FIRES = {
    "out": "The fire on {who} is out.",
    "burning": "{who} burns on, and must dive again.",
    "exploded": "{who} exploded.",
    "crashed": "{who} had no room to dive, and crashed.",
}


def real_deck(read: Callable[[Die], int], put_off: str = "") -> RealDeck:
    """Cards for the purpose that is `put_off` are not asked for yet."""

    def ask(purpose: str) -> Card:
        if purpose == put_off:
            return BLANK
        reading, card = READINGS[purpose], blank()
        setattr(card, reading.attribute, reading.values[read(reading.die) - 1])
        return card

    return RealDeck(ask)


def _check_needs(inputs: Inputs) -> str:
    direct = counted(inputs["direct_criticals"], "critical hit")
    return f"Direct gives {direct}, and Vital {procedures.VITAL_CRITICALS}"


def _check(check: procedures.CriticalCheck, inputs: Inputs, who: str, whom: str) -> str:
    if not check.criticals:
        return f"{who} took no critical hit."
    results = [RESULT_WORDS[result] for result in (check.first, check.second) if result != "none"]
    named = f": {', and '.join(results)}" if results else ""
    return f"{who} took {counted(check.criticals, 'critical hit')}{named}."


def _effect(effect: procedures.CriticalEffect, inputs: Inputs, who: str, whom: str) -> str:
    if effect.result == "ignored":
        return f"The hit struck something that {who} does not carry, and had no effect."
    sentences = {
        f"The critical hit on {who}: {RESULT_WORDS[effect.result]}.": True,
        "It is destroyed.": effect.destroyed and effect.result != "destroyed",
        "It is crippled.": effect.crippled,
        "It must dive, and test for the fire.": effect.result == "fire",
        "It must leave next turn.": effect.result == "disengage",
        f"It has lost its {spaced(inputs['store'])}.": effect.store_lost,
        f"It has lost {effect.cargo_lost} cargo.": effect.cargo_lost,
        "Its turbocharger and Thrust are gone.": effect.boost_lost,
        "Its Norden sight is gone.": effect.norden_lost,
        "It can climb no more.": effect.engine_out,
        "Its guns are silent.": effect.guns_out,
    }
    return " ".join(sentence for sentence, holds in sentences.items() if holds)


def _fire(fire: Any, inputs: Inputs, who: str, whom: str) -> str:
    return FIRES[fire.result].format(who=who)


def _gunner(shot: procedures.GunnerShot, inputs: Inputs, who: str, whom: str) -> str:
    if shot.card == "none":
        return "The gunner drew no card that he could fire."
    return f"The gunner fired, and did {shot.damage} damage." if shot.damage else "His shot was answered."


def _run(run: Any, inputs: Inputs, who: str, whom: str) -> str:
    return f"{who} scored {counted(run.points, 'point')}." if run.cards else f"{who} has no card to turn up."


AIRCRAFT = "the aircraft", ""
BRIEFINGS = {
    "critical-check": Briefing(_check, _check_needs, AIRCRAFT, dealer=real_deck),
    "critical-effect": Briefing(
        _effect,
        lambda inputs: "Red destroys the aircraft. On white or blue it must drop its load",
        AIRCRAFT,
        ("card", "aircraft_class", "wingman", "store", "gunner", "to_cripple", "to_destroy"),
        dealer=real_deck,
    ),
    "fire-test": Briefing(
        _fire,
        lambda inputs: "Blue puts the fire out, red burns on, and white explodes",
        AIRCRAFT,
        dealer=real_deck,
    ),
    "engine-fire": Briefing(_fire, parties=AIRCRAFT),
    "wingman-gunner": Briefing(_gunner),
    "flak": Briefing(
        lambda o, inputs, who, whom: (
            f"The flak did {o.damage} damage to {who}." if o.damage else "The flak missed."
        ),
        parties=AIRCRAFT,
        dealer=real_deck,
    ),
    "strafing-run": Briefing(_run, parties=AIRCRAFT, dealer=real_deck),
    "bomb-run": Briefing(_run, parties=AIRCRAFT, dealer=real_deck),
}
