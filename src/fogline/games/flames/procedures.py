"""Tests made by turning up cards. Play hands them its own dealer; without one they use a full deck."""

from fractions import Fraction
from typing import Annotated, Final, NamedTuple, Unpack

from fogline.engine.dice import Dice
from fogline.engine.odds.procedure import procedure
from fogline.engine.odds.signature import Input, Output
from fogline.games.flames.names import (
    ALTITUDES,
    ELEMENT_CLASSES,
    LOADS,
    VERY_LOW,
    AircraftClass,
    Altitude,
    Border,
    CardType,
    FireResult,
    Store,
    StrafingStore,
)
from fogline.games.flames.rules.cards import Card, Dealer, deck_of, pooled
from fogline.games.flames.rules.critical_tables import EXTRA_DAMAGE, table_result
from fogline.games.flames.rules.deck_odds import FULL, STANDARD, chance_of_any, deals, full_deck
from fogline.games.flames.rules.strike_runs import BombingInputs, plan_bombing, plan_strafing

QUIET: Final = Dice(0)  # for rules that note modifiers, where nothing is to be logged
CHECKED_DAMAGE: Final = 2
CRITICALS: Final = {"direct": 1, "vital": 2}  # flames.critical.count
CARGO_LOST: Final = 2
# flames.critical.fire
FIRE_TEST: Final[dict[Border, FireResult]] = {"blue": "out", "white": "exploded", "red": "burning"}

ClassInput = Annotated[AircraftClass, Input("Class of aircraft")]
WingmanInput = Annotated[bool, Input("It is a wingman")]
AltitudeInput = Annotated[Altitude, Input("Altitude")]
GunnerInput = Annotated[bool, Input("Has a living gunner")]
PointsOutput = Annotated[int, Output("Target points", score=True)]


# Wingman gunners


class GunnerShot(NamedTuple):
    card: Annotated[str, Output("Card fired")]
    damage: int


def suits_wingman_gunner(card: Card) -> bool:
    """flames.gunner.one-card: In My Sights or Out of the Sun, of one burst."""
    return card.bursts == 1


def best_gunner_card(hand: list[Card]) -> Card | None:
    suitable = [card for card in hand if suits_wingman_gunner(card)]
    return max(suitable, key=lambda card: (card.damage, -len(card.answered_by)), default=None)


def _as_gunner_reads(card: Card) -> object:
    if suits_wingman_gunner(card):
        return card.name
    return tuple([card.answers(gun) for gun in STANDARD if suits_wingman_gunner(gun)])


def _count_gunner_shots(*, defensive: int, gunner: bool, attacker_cards: int) -> dict[GunnerShot, Fraction]:
    odds: dict[GunnerShot, Fraction] = {}
    for hand, p in deals(STANDARD, pooled(STANDARD, FULL, _as_gunner_reads), defensive if gunner else 0):
        outcomes = [(GunnerShot("none", 0), p)]
        if (shot := best_gunner_card(hand)) is not None:
            answers = sum(card.copies for card in STANDARD if card.answers(shot))
            answers -= len([card for card in hand if card.answers(shot)])
            stopped = p * chance_of_any(answers, sum(FULL) - defensive, attacker_cards)
            outcomes = [
                (GunnerShot(shot.name, 0), stopped),
                (GunnerShot(shot.name, shot.damage), p - stopped),
            ]
        for outcome, share in outcomes:
            if share:
                odds[outcome] = odds.get(outcome, Fraction(0)) + share
    return odds


@procedure("wingman-gunner", rule="flames.gunner.attack", count=_count_gunner_shots)
def wingman_gunner(
    dice: Dice,
    *,
    defensive: Annotated[int, Input("Wingman's Defensive", 0, 5)] = 2,
    gunner: GunnerInput = True,
    attacker_cards: Annotated[int, Input("Cards the attacker holds", 0, 10)] = 2,
) -> GunnerShot:
    """A wingman fires the best one-burst card of its mini-hand. The attacker answers if it can."""
    dealer = full_deck(_as_gunner_reads)
    shot = best_gunner_card(dealer.reveal_several(dice, defensive if gunner else 0, "mini-hand"))
    if shot is None:
        return GunnerShot("none", 0)
    answered = any(dealer.reveal(dice, "hand").answers(shot) for _ in range(attacker_cards))
    return GunnerShot(shot.name, 0 if answered else shot.damage)


# Critical hits


class CriticalCheck(NamedTuple):
    criticals: Annotated[int, Output("Critical hits")]
    first: Annotated[str, Output("First result")]
    second: Annotated[str, Output("Second result")]


@procedure("critical-check", rule="flames.critical.trigger")
def critical_check(
    dice: Dice,
    dealer: Dealer | None = None,
    *,
    aircraft_class: ClassInput = "fighter",
    wingman: WingmanInput = False,
    damage: Annotated[int, Input("Damage from one attack", 0, 9)] = 2,
    survived: Annotated[bool, Input("It survived that damage", rare=True)] = True,
) -> CriticalCheck:
    """After a hit for 2 or more, a card's bombing result says how many critical hits to draw on the table."""
    if damage < CHECKED_DAMAGE or not survived:
        return CriticalCheck(0, "none", "none")
    dealer = dealer or Dealer(STANDARD, deck_of(_BY_TYPE_AND_CRITICALS.copy()))
    criticals = CRITICALS.get(dealer.reveal(dice, "check").bombing, 0)
    cards = dealer.reveal_several(dice, criticals, "critical")
    results = [table_result(card.type, aircraft_class, wingman) for card in cards] + ["none", "none"]
    return CriticalCheck(criticals, results[0], results[1])


_BY_TYPE_AND_CRITICALS: Final = pooled(STANDARD, FULL, lambda card: (card.type, CRITICALS.get(card.bombing)))


class CriticalEffect(NamedTuple):
    result: str
    damage: int = 0
    cargo_lost: int = 0
    destroyed: bool = False
    crippled: bool = False
    store_lost: bool = False
    boost_lost: Annotated[bool, Output("Turbocharger and Thrust lost")] = False
    norden_lost: Annotated[bool, Output("Norden sight lost")] = False
    engine_out: bool = False
    guns_out: bool = False


@procedure("critical-effect", rule="flames.critical.tables")
def critical_effect(
    dice: Dice,
    dealer: Dealer | None = None,
    *,
    aircraft_class: ClassInput = "fighter",
    wingman: WingmanInput = False,
    card: Annotated[CardType, Input("Card turned up")] = "in-my-sights",
    to_cripple: Annotated[int, Input("Further damage that cripples (0 if crippled)", 0, 12)] = 3,
    to_destroy: Annotated[int, Input("Further damage that destroys", 1, 20)] = 6,
    performance: Annotated[int, Input("Present Performance", 1, 9, rare=True)] = 5,
    cripple_loss: Annotated[int, Input("Performance lost when crippled", 0, 3, rare=True)] = 2,
    horsepower: Annotated[int, Input("Present Horsepower", -3, 4, rare=True)] = 2,
    bursts: Annotated[int, Input("Present Bursts", -3, 4, rare=True)] = 1,
    gunner: GunnerInput = False,
    boost: Annotated[bool, Input("Working turbocharger or Thrust", rare=True)] = False,
    norden: Annotated[bool, Input("Working Norden sight", rare=True)] = False,
    store: Annotated[Store, Input("Store")] = "none",
    cargo: Annotated[int, Input("Cargo points", 0, 8, rare=True)] = 0,
) -> CriticalEffect:
    """What one critical hit does to one aircraft, with the seven notes under the tables."""
    result = table_result(card, aircraft_class, wingman)
    if store == "rockets" and to_cripple == 0:
        store = "none"
    if _names_nothing_aboard(result, gunner, norden, store, cargo):
        return CriticalEffect("ignored")
    if result in EXTRA_DAMAGE:
        damage = EXTRA_DAMAGE[result]
        cripples = 0 < to_cripple <= damage
        leader = aircraft_class in ELEMENT_CLASSES and not wingman
        if damage >= to_destroy or (cripples and leader and performance <= cripple_loss):
            return CriticalEffect(result, destroyed=True)
        return CriticalEffect(result, damage, crippled=cripples, store_lost=cripples and store == "rockets")
    if result == "destroyed" or (result == "performance" and performance == 1):
        return CriticalEffect(result, destroyed=True)
    if result == "ordnance" and store in LOADS:
        dealer = dealer or full_deck(_border, card, 1)
        if dealer.reveal(dice, "ordnance").border == "red":
            return CriticalEffect(result, destroyed=True)
    return CriticalEffect(
        result,
        # flames.critical.cargo, flames.critical.ordnance-all
        cargo_lost=min(CARGO_LOST, cargo) if result in ("cargo", "ordnance") else 0,
        store_lost=result == "ordnance" and store != "none",
        boost_lost=boost and result in ("bursts", "defensive-boost"),
        norden_lost=norden and result == "bomb",
        engine_out=result == "horsepower" and horsepower <= 1,
        guns_out=result == "bursts" and bursts <= 0,
    )


def _names_nothing_aboard(result: str, gunner: bool, norden: bool, store: Store, cargo: int) -> bool:
    """flames.critical.absent, flames.critical.used-up, flames.critical.bombsight-detail: the hit is void."""
    aboard = {
        "gunner": gunner,
        "cargo": cargo > 0,
        "ordnance": cargo > 0 or store != "none",
        "bomb": norden or store in ("bombs", "torpedo"),
    }
    return not aboard.get(result, True)


def _border(card: Card) -> Border:
    return card.border


class EngineFire(NamedTuple):
    result: str
    altitude: Annotated[str, Output("Altitude at the end")]
    turns_used: int


def fire_test(dice: Dice, dealer: Dealer) -> FireResult:
    return FIRE_TEST[dealer.reveal(dice, "fire").border]


def fire_at_ground(dice: Dice, dealer: Dealer, last_chance: bool) -> FireResult:
    """flames.fire.ground: with no room to dive, a burning aircraft crashes."""
    result: FireResult = fire_test(dice, dealer) if last_chance else "burning"
    return "crashed" if result == "burning" else result


@procedure("engine-fire", rule="flames.critical.fire")
def engine_fire(
    dice: Dice,
    *,
    altitude: AltitudeInput = "medium",
    vertical_rolls: Annotated[int, Input("Vertical Rolls held", 0, 5)] = 0,
    turns: Annotated[int, Input("Turns to play", 1, 5)] = 5,
    last_chance: Annotated[bool, Input("One last test at very low", rare=True, lasting=True)] = False,
) -> EngineFire:
    """A burning aircraft dives and tests each turn, and again for each Vertical Roll, until the fire ends."""
    dealer = full_deck(_border, "vertical-roll", vertical_rolls)
    level = ALTITUDES.index(altitude)
    for turn in range(1, turns + 1):
        if level == VERY_LOW:
            return EngineFire(fire_at_ground(dice, dealer, last_chance), ALTITUDES[level], turn)
        level -= 1
        result = fire_test(dice, dealer)
        while result == "burning" and vertical_rolls and level > VERY_LOW:
            vertical_rolls -= 1
            level -= 1
            result = fire_test(dice, dealer)
        if result != "burning":
            return EngineFire(result, ALTITUDES[level], turn)
    return EngineFire("burning", ALTITUDES[level], turns)


# Strikes


class StrafingRun(NamedTuple):
    cards: int
    points: PointsOutput
    rockets_left: bool


def _keeps_rockets(store: StrafingStore, fire_rockets: bool, crippled: bool) -> bool:
    return store == "rockets" and not (fire_rockets or crippled)


def _count_strafing(
    *, bursts: int, store: StrafingStore, fire_rockets: bool, crippled: bool
) -> dict[StrafingRun, Fraction]:
    run = plan_strafing(QUIET, bursts=bursts, store=store, fire_rockets=fire_rockets, crippled=crippled)
    kept = _keeps_rockets(store, fire_rockets, crippled)
    return {StrafingRun(run.cards, points, kept): p for points, p in run.odds().items()}


@procedure("strafing-run", rule="flames.strike.strafe", count=_count_strafing)
def strafing_run(
    dice: Dice,
    dealer: Dealer | None = None,
    *,
    bursts: Annotated[int, Input("Present Bursts", -3, 4)] = 1,
    store: Annotated[StrafingStore, Input("Store")] = "none",
    fire_rockets: Annotated[bool, Input("Fire the rockets")] = True,
    crippled: Annotated[bool, Input("Crippled", rare=True)] = False,
) -> StrafingRun:
    """Turns up a card for each burst, and three more for rockets. Their strafe values are the points."""
    run = plan_strafing(dice, bursts=bursts, store=store, fire_rockets=fire_rockets, crippled=crippled)
    kept = _keeps_rockets(store, fire_rockets, crippled)
    return StrafingRun(run.cards, run.make(dice, dealer, "strafe"), kept)


class BombRun(NamedTuple):
    cards: int
    points: PointsOutput


def _count_bombing(**inputs: Unpack[BombingInputs]) -> dict[BombRun, Fraction]:
    run = plan_bombing(QUIET, **inputs)
    return {BombRun(run.cards, points): p for points, p in run.odds().items()}


@procedure("bomb-run", rule="flames.strike.bomb", count=_count_bombing)
def bomb_run(
    dice: Dice,
    dealer: Dealer | None = None,
    *,
    bomb: Annotated[int, Input("Printed Bomb rating", 0, 8)] = 3,
    sight_hits: Annotated[int, Input("−1 Bomb counters", 0, 3)] = 0,
    norden: Annotated[bool, Input("Norden sight fitted")] = False,
    torpedo: Annotated[bool, Input("Torpedo")] = False,
    altitude: AltitudeInput = "medium",
    hit_points: Annotated[int, Input("Points for a hit", 0, 10, rare=True, lasting=True)] = 1,
    direct_points: Annotated[int, Input("Points for a direct", 0, 10, rare=True, lasting=True)] = 2,
    vital_points: Annotated[int, Input("Points for a vital", 0, 10, rare=True, lasting=True)] = 4,
) -> BombRun:
    """Turns up a card for each point of Bomb rating. Each scores by its bombing result."""
    run = plan_bombing(
        dice,
        bomb=bomb,
        sight_hits=sight_hits,
        norden=norden,
        torpedo=torpedo,
        altitude=altitude,
        hit_points=hit_points,
        direct_points=direct_points,
        vital_points=vital_points,
    )
    return BombRun(run.cards, run.make(dice, dealer, "bomb"))
