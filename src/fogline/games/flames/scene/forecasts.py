"""Exact odds for the page, from the cards that this seat has not seen."""

from collections.abc import Callable
from fractions import Fraction

from fogline.base.words import counted
from fogline.drawing.scene import Bar, Preview
from fogline.engine.dice import Dice
from fogline.engine.events import Log
from fogline.engine.odds.calculation import bar, chance, grouped, mean, percent
from fogline.games.flames.names import LEVELS, NONE, POSITIONS, SIDES, TAILING, VERY_LOW
from fogline.games.flames.phases.attack import defensive_cards, return_fire_bursts
from fogline.games.flames.phases.exchange import answers_in_words, why_not_answer
from fogline.games.flames.phases.leaving import parting_cards
from fogline.games.flames.phases.strike import BOMB_LOADS, bombing_inputs, strafing_inputs
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import (
    FIRE_TEST,
    QUIET,
    criticals_for,
)
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.rules.deck_odds import chance_of_any, totals
from fogline.games.flames.rules.position import GAINS, position_against
from fogline.games.flames.rules.strike_runs import Run, plan_bombing, plan_strafing
from fogline.games.flames.state import Flames

FIRE_WORDS = {"out": "The fire goes out", "burning": "It burns on", "exploded": "It explodes"}
MOST_BARS = 8


def coming(state: Flames, count: int, worth: Callable[[Card], int]) -> dict[int, Fraction]:
    """The total worth of the next cards. Those that the deck cannot supply come from the shuffled pile."""
    cards, deck = state.setup.cards, state.deck
    first = min(count, deck.size)
    rest = totals(cards, deck.pile, min(count - first, sum(deck.pile)), worth)
    odds: dict[int, Fraction] = {}
    for early, p in totals(cards, deck.unseen, first, worth).items():
        for late, q in rest.items():
            odds[early + late] = odds.get(early + late, Fraction(0)) + p * q
    return dict(sorted(odds.items()))


def chance_of_drawing(state: Flames, count: int, wanted: Callable[[Card], bool]) -> Fraction:
    return chance(coming(state, count, lambda card: int(wanted(card))), bool)


def chance_of_answer(state: Flames, card: Card, rival: Plane | None) -> Fraction:
    if rival is None:
        return Fraction(0)
    if rival.throttles and state.setup.counter.answers(card):
        return Fraction(1)
    unseen = state.deck.unseen
    answers = [other for other in state.setup.cards if not why_not_answer(state, rival, other, card)]
    fighting = rival.role == "leader" or state.attack.target != NONE
    held = len(rival.hand) if fighting else min(defensive_cards(state, rival), sum(unseen))
    return chance_of_any(sum(unseen[other.number] for other in answers), sum(unseen), held)


def card_forecast(state: Flames, card: Card, rival: Plane | None, damage: int = 0) -> Preview:
    """`rival` is who could answer, or None against a gunner. `damage` is what the card would do."""
    if rival is None:
        headline = "This answer stands, because a gunner or turret cannot reply."
        return Preview(str(card), headline, "flames.play.gunner")
    p = chance_of_answer(state, card, rival)
    headline = f"{percent(p)} that {state.callsign(rival)} has {answers_in_words(card)}."
    if damage:
        headline += f" {hit_in_words(state, rival, damage)}"
    bars = (bar("Can be answered", p), *_critical_bars(state, rival, damage))
    return Preview(str(card), headline, "flames.play.answers", bars=bars)


def _damage_left(state: Flames, plane: Plane) -> int:
    """flames.critical.performance: a leader may have too little Performance to survive being crippled."""
    model = state.model(plane)
    loss = state.printed(plane, "performance") - model.crippled["performance"]
    frail = plane.role == "leader" and state.rating(plane, "performance") <= loss
    return (model.crippled_at if frail else model.destroyed_at) - plane.damage


def _condition(state: Flames, plane: Plane, damage: int) -> str:
    """What so much more damage would leave it."""
    if damage >= _damage_left(state, plane):
        return "shot down"
    if plane.damage < state.model(plane).crippled_at <= plane.damage + damage:
        return "crippled"
    return "damaged" if damage else "untouched"


def hit_in_words(state: Flames, target: Plane, damage: int) -> str:
    condition = _condition(state, target, damage)
    worse = {"crippled": " and cripples it", "shot down": " and shoots it down"}
    return f"A hit does {damage} damage{worse.get(condition, '')}."


def _points_lost(state: Flames, plane: Plane, damage: int) -> int:
    model, scored = state.model(plane), state.points_for(plane)
    worth = {"shot down": model.kill_points, "crippled": model.cripple_points}
    return worth.get(_condition(state, plane, damage), scored) - scored


def cost_of_hit(state: Flames, target: Plane, damage: int) -> str:
    """The points that a hit would give away, if any."""
    points, condition = _points_lost(state, target, damage), _condition(state, target, damage)
    words = f"{state.callsign(target)} will be {condition}, and the {SIDES[1 - target.side]} score {points}."
    return words if points else ""


def maneuver_in_words(state: Flames, card: Card) -> str:
    """What the card that opened the exchange will do if it stands, unless it is a gun card."""
    exchange = state.exchange
    leader, target = state.leader(state.planes[exchange.opener].element), state.planes[exchange.other]
    if exchange.aim in ("climb", "dive"):
        return f"It would {exchange.aim} away."
    if target.opponent not in (NONE, leader.number):
        return "It would break up your engagement."
    now = position_against(state, leader, target)
    return f"You would drop from {POSITIONS[-now]} to {POSITIONS[-min(TAILING, now + GAINS[card.type])]}."


def level_forecast(state: Flames, leader: Plane, level: int) -> Preview:
    enemies = sum(
        each.flying and each.side != leader.side and each.altitude == level for each in state.planes
    )
    price = "It costs a card" if level > leader.altitude else "It draws a card"
    company = f"{enemies or 'no'} enemy aircraft"
    return Preview(f"To {LEVELS[level]}", f"{price}, and finds {company} there.", "flames.altitude.change")


def _critical_bars(state: Flames, target: Plane, damage: int) -> tuple[Bar, ...]:
    checked = damage >= state.setup.critical_damage and _condition(state, target, damage) != "shot down"
    if not (checked and state.setup.critical_hits):
        return ()
    p = chance_of_drawing(state, 1, lambda card: criticals_for(card, state.setup.direct_criticals) > 0)
    return (bar("A hit is critical", p),)


def threat_forecast(state: Flames, card: Card, target: Plane, damage: int) -> Preview:
    """What passing would cost the target of a gun card."""
    headline, bars = hit_in_words(state, target, damage), _critical_bars(state, target, damage)
    return Preview(f"{card} at {state.name(target)}", headline, "flames.play.guns", bars=bars)


def target_forecast(state: Flames, target: Plane) -> Preview:
    headline = f"{_damage_left(state, target)} more damage shoots it down."
    if target.role == "leader":
        return Preview(
            state.name(target),
            f"{headline} It holds {counted(len(target.hand), 'card')}.",
            "flames.play.target",
        )
    cards, bursts = defensive_cards(state, target), return_fire_bursts(state, target)
    headline += f" It will draw {counted(cards, 'card')} to defend itself."
    if bursts <= 0:
        return Preview(state.name(target), headline, "flames.wingman.defend")
    p = chance_of_drawing(state, cards, lambda card: 0 < card.bursts <= bursts)
    rule = "flames.gunner.attack" if target.role == "wingman" else "flames.formation.turrets"
    headline += f" {percent(p)} that it shoots first."
    return Preview(state.name(target), headline, rule, bars=(bar("It can shoot first", p),))


def _harm(state: Flames, plane: Plane, cards: int) -> tuple[Bar, ...]:
    odds = grouped(coming(state, cards, lambda card: card.flak), lambda hits: _condition(state, plane, hits))
    return tuple(bar(condition.capitalize(), p) for condition, p in odds.items())


def flak_forecast(state: Flames, plane: Plane) -> Preview:
    bars = _harm(state, plane, state.setup.flak)
    harms = [f"{each.percent} {each.label.lower()}" for each in bars if each.label != "Untouched"]
    headline = ", ".join(harms) or "It cannot be harmed"
    headline += ", before any critical hits." if state.setup.critical_hits else "."
    return Preview("Flak", headline, "flames.strike.flak", bars=bars)


def cost_of_strike(state: Flames, plane: Plane) -> str:
    """Why a run through the flak may be a mistake, if it may."""
    if state.target_points >= state.setup.cap:
        return f"The cap of {state.setup.cap} points is reached, so a strike scores nothing."
    runs = [plan_strafing(QUIET, **strafing_inputs(state, plane, plane.store == "rockets"))]
    runs += [plan_bombing(QUIET, **bombing_inputs(state, plane))] * (plane.store in BOMB_LOADS)
    gain = max(mean(coming(state, run.cards, run.worth), int) for run in runs)
    flak = coming(state, state.setup.flak, lambda card: card.flak)
    loss = mean(flak, lambda damage: _points_lost(state, plane, damage))
    if loss <= gain:
        return ""
    return f"On average the flak gives the enemy {float(loss):.1f} points, for only {float(gain):.1f} scored."


def parting_forecast(state: Flames, plane: Plane) -> Preview:
    cards = parting_cards(state, plane)
    outlook = "It will score as crippled, and will not come back."
    if plane.fire != "none":
        outlook = "Then it must dive and test until its fire is out, or it is lost."
    headline = f"{counted(cards, 'parting shot')}. {outlook}"
    return Preview(
        f"{state.name(plane)} disengages", headline, "flames.leave.parting", bars=_harm(state, plane, cards)
    )


def _run_forecast(state: Flames, title: str, rule: str, plan: Callable[[Dice], Run]) -> Preview:
    dice = Dice(0)
    log = dice.log = Log()
    run = plan(dice)
    odds = coming(state, run.cards, run.worth)
    shares = grouped(
        odds,
        lambda points: counted(points, "point") if points < MOST_BARS - 1 else f"{MOST_BARS - 1} or more",
    )
    headline = f"{counted(run.cards, 'card')}, for {float(mean(odds, int)):.1f} points on average."
    return Preview(
        title, headline, rule, tuple(log.modifiers), tuple(bar(words, p) for words, p in shares.items())
    )


def strafing_forecast(state: Flames, plane: Plane, rockets: bool, title: str) -> Preview:
    inputs = strafing_inputs(state, plane, rockets)
    return _run_forecast(state, title, "flames.strike.strafe", lambda dice: plan_strafing(dice, **inputs))


def bombing_forecast(state: Flames, plane: Plane, title: str) -> Preview:
    inputs = bombing_inputs(state, plane)
    return _run_forecast(state, title, "flames.strike.bomb", lambda dice: plan_bombing(dice, **inputs))


def fire_forecast(state: Flames, plane: Plane) -> Preview:
    grounded = plane.altitude == VERY_LOW
    if grounded and not state.setup.last_chance:
        return Preview("The fire", "With no room to dive, a burning aircraft crashes.", "flames.fire.ground")
    words = (FIRE_WORDS | {"burning": "It crashes"}) if grounded else FIRE_WORDS
    bars = tuple(
        bar(words[result], chance(coming(state, 1, _has_border(border)), bool))
        for border, result in FIRE_TEST.items()
    )
    return Preview(
        "The next fire test",
        f"It {'' if grounded else 'dives and '}turns up a card: blue puts the fire out, white is the end, "
        f"and on red it {'crashes' if grounded else 'burns on'}.",
        "flames.critical.fire",
        bars=bars,
    )


def _has_border(border: str) -> Callable[[Card], int]:
    return lambda card: int(card.border == border)
