"""Tests made by turning up cards. Play hands them its own dealer; without one they use a full deck."""

from fractions import Fraction
from math import comb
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
from fogline.games.flames.options import CargoHit, CriticalDamage, DirectCriticals, GunnerBursts, RocketCards
from fogline.games.flames.rules.cards import Card, Dealer, deck_of, pooled
from fogline.games.flames.rules.critical_tables import EXTRA_DAMAGE, table_result
from fogline.games.flames.rules.deck_odds import FULL, STANDARD, chance_of_any, full_deck
from fogline.games.flames.rules.strike_runs import (
    BombingInputs,
    Run,
    StrafingInputs,
    plan_bombing,
    plan_strafing,
)

QUIET: Final = Dice(0)  # for rules that note modifiers, where nothing is to be logged
VITAL_CRITICALS: Final = 2
# Counters pile up without limit, but any beyond these change nothing, so play stops counting there.
LOWEST_RATING: Final = -3
MOST_SIGHT_HITS: Final = 9
# flames.critical.fire
FIRE_TEST: Final[dict[Border, FireResult]] = {"blue": "out", "white": "exploded", "red": "burning"}

ClassInput = Annotated[AircraftClass, Input("Class of aircraft")]
WingmanInput = Annotated[bool, Input("It is a wingman")]
AltitudeInput = Annotated[Altitude, Input("Altitude")]
GunnerInput = Annotated[bool, Input("Has a living gunner")]
LastChanceInput = Annotated[bool, Input("One last test at very low", rare=True, lasting=True)]
PointsOutput = Annotated[int, Output("Target points", score=True)]


# Wingman gunners


class GunnerShot(NamedTuple):
    card: Annotated[str, Output("Card fired")]
    damage: int


def suits_wingman_gunner(card: Card, gunner_bursts: int) -> bool:
    """flames.gunner.one-card: In My Sights or Out of the Sun, of few enough bursts."""
    return 0 < card.bursts <= gunner_bursts


def _gunner_shots(gunner_bursts: int) -> dict[str, Card]:
    """By name, and best first: the most damage, and then the fewest answers."""
    suitable = [card for card in STANDARD if suits_wingman_gunner(card, gunner_bursts)]
    suitable.sort(key=lambda card: (-card.damage, len(card.answered_by)))
    return {card.name: card for card in suitable}


def _count_gunner_shots(
    *, defensive: int, gunner: bool, attacker_cards: int, gunner_bursts: int
) -> dict[GunnerShot, Fraction]:
    """A card is fired from the hands that hold it and no better one. No gun card answers another."""
    drawn, deck = defensive if gunner else 0, sum(FULL)
    odds: dict[GunnerShot, Fraction] = {}
    hands, no_better = comb(deck, drawn), deck
    for name, shot in _gunner_shots(gunner_bursts).items():
        worse = no_better - sum(card.copies for card in STANDARD if card.name == name)
        answers = sum(card.copies for card in STANDARD if card.answers(shot))
        for held in range(min(drawn, answers + 1)):  # answers in the mini-hand, which the attacker lacks
            rest = drawn - held
            ways = comb(answers, held) * (comb(no_better - answers, rest) - comb(worse - answers, rest))
            stopped = chance_of_any(answers - held, deck - drawn, attacker_cards)
            for outcome, p in ((GunnerShot(name, 0), stopped), (GunnerShot(name, shot.damage), 1 - stopped)):
                if p:
                    odds[outcome] = odds.get(outcome, Fraction(0)) + p * Fraction(ways, hands)
        no_better = worse
    return {GunnerShot("none", 0): Fraction(comb(no_better, drawn), hands)} | odds


@procedure("wingman-gunner", rule="flames.gunner.attack", count=_count_gunner_shots)
def wingman_gunner(
    dice: Dice,
    *,
    defensive: Annotated[int, Input("Wingman's Defensive", 0, 9)] = 2,
    gunner: GunnerInput = True,
    attacker_cards: Annotated[int, Input("Cards the attacker holds", 0, 10)] = 2,
    gunner_bursts: GunnerBursts = 1,
) -> GunnerShot:
    """A wingman fires the best card of its mini-hand that its gunner can. The attacker answers if it can."""
    shots = _gunner_shots(gunner_bursts)
    dealer = full_deck(lambda card: (card.name in shots and card.name, *map(card.answers, shots.values())))
    held = [card.name for card in dealer.reveal_several(dice, defensive if gunner else 0, "mini-hand")]
    shot = next((card for name, card in shots.items() if name in held), None)
    if shot is None:
        return GunnerShot("none", 0)
    answered = any(dealer.reveal(dice, "hand").answers(shot) for _ in range(attacker_cards))
    return GunnerShot(shot.name, 0 if answered else shot.damage)


# Critical hits


class CriticalCheck(NamedTuple):
    criticals: Annotated[int, Output("Critical hits")]
    first: Annotated[str, Output("First result")]
    second: Annotated[str, Output("Second result")]


def criticals_for(card: Card, direct_criticals: int) -> int:
    """flames.critical.count: how many critical hits the check card gives."""
    return VITAL_CRITICALS if card.bombing == "vital" else direct_criticals if card.bombing == "direct" else 0


@procedure("critical-check", rule="flames.critical.trigger")
def critical_check(
    dice: Dice,
    dealer: Dealer | None = None,
    *,
    aircraft_class: ClassInput = "fighter",
    wingman: WingmanInput = False,
    damage: Annotated[int, Input("Damage from one attack", 0, 10)] = 2,
    survived: Annotated[bool, Input("It survived that damage", rare=True)] = True,
    critical_damage: CriticalDamage = 2,
    direct_criticals: DirectCriticals = 1,
) -> CriticalCheck:
    """After a hard hit, a card's bombing result says how many critical hits to draw on the table."""
    if damage < critical_damage or not survived:
        return CriticalCheck(0, "none", "none")
    dealer = dealer or Dealer(STANDARD, deck_of(_BY_TYPE_AND_CRITICALS.copy()))
    criticals = criticals_for(dealer.reveal(dice, "check"), direct_criticals)
    cards = dealer.reveal_several(dice, criticals, "critical")
    results = [table_result(card.type, aircraft_class, wingman) for card in cards] + ["none", "none"]
    return CriticalCheck(criticals, results[0], results[1])


_BY_TYPE_AND_CRITICALS: Final = pooled(STANDARD, FULL, lambda card: (card.type, criticals_for(card, 1)))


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
    to_cripple: Annotated[int, Input("Further damage that cripples (0 if crippled)", 0, 99)] = 3,
    to_destroy: Annotated[int, Input("Further damage that destroys", 1, 99)] = 6,
    performance: Annotated[int, Input("Present Performance", 1, 9, rare=True)] = 5,
    cripple_loss: Annotated[int, Input("Performance lost when crippled", 0, 9, rare=True)] = 2,
    horsepower: Annotated[int, Input("Present Horsepower", LOWEST_RATING, 9, rare=True)] = 2,
    bursts: Annotated[int, Input("Present Bursts", LOWEST_RATING, 9, rare=True)] = 1,
    gunner: GunnerInput = False,
    boost: Annotated[bool, Input("Working turbocharger or Thrust", rare=True)] = False,
    norden: Annotated[bool, Input("Working Norden sight", rare=True)] = False,
    store: Annotated[Store, Input("Store")] = "none",
    cargo: Annotated[int, Input("Cargo points", 0, 8, rare=True)] = 0,
    cargo_hit: CargoHit = 2,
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
        cargo_lost=min(cargo_hit, cargo) if result in ("cargo", "ordnance") else 0,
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


class FireCard(NamedTuple):
    result: str


@procedure("fire-test", rule="flames.critical.fire")
def fire_card(
    dice: Dice,
    dealer: Dealer | None = None,
    *,
    grounded: Annotated[bool, Input("No room to dive")] = False,
    last_chance: LastChanceInput = False,
) -> FireCard:
    """One test against a fire: a blue card puts it out, a white one is the end, and a red one burns on."""
    dealer = dealer or full_deck(_border)
    return FireCard(fire_at_ground(dice, dealer, last_chance) if grounded else fire_test(dice, dealer))


@procedure("engine-fire", rule="flames.critical.fire")
def engine_fire(
    dice: Dice,
    *,
    altitude: AltitudeInput = "medium",
    vertical_rolls: Annotated[int, Input("Vertical Rolls held", 0, 5)] = 0,
    turns: Annotated[int, Input("Turns to play", 1, 5)] = 5,
    last_chance: LastChanceInput = False,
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


class Flak(NamedTuple):
    damage: int


def _flak_value(card: Card) -> int:
    return card.flak


def _count_flak(*, cards: int, parting: bool) -> dict[Flak, Fraction]:
    return {Flak(damage): p for damage, p in Run(cards, _flak_value).odds().items()}


@procedure("flak", rule="flames.strike.flak", count=_count_flak)
def flak(
    dice: Dice,
    dealer: Dealer | None = None,
    *,
    cards: Annotated[int, Input("Cards turned up", 0, 6)] = 1,
    parting: Annotated[bool, Input("Parting shots, which have the same odds", rare=True)] = False,
) -> Flak:
    """Flak and parting shots do the flak values of their cards. In play each card is a hit of its own."""
    dealer, damage = dealer or full_deck(_flak_value), 0
    for _ in range(cards):
        damage += dealer.reveal(dice, "parting" if parting else "flak").flak
    return Flak(damage)


class StrafingRun(NamedTuple):
    cards: int
    points: PointsOutput
    rockets_left: bool


def _keeps_rockets(store: StrafingStore, fire_rockets: bool, crippled: bool) -> bool:
    return store == "rockets" and not (fire_rockets or crippled)


def _count_strafing(**inputs: Unpack[StrafingInputs]) -> dict[StrafingRun, Fraction]:
    run = plan_strafing(QUIET, **inputs)
    kept = _keeps_rockets(inputs["store"], inputs["fire_rockets"], inputs["crippled"])
    return {StrafingRun(run.cards, points, kept): p for points, p in run.odds().items()}


@procedure("strafing-run", rule="flames.strike.strafe", count=_count_strafing)
def strafing_run(
    dice: Dice,
    dealer: Dealer | None = None,
    *,
    bursts: Annotated[int, Input("Present Bursts", LOWEST_RATING, 9)] = 1,
    store: Annotated[StrafingStore, Input("Store")] = "none",
    fire_rockets: Annotated[bool, Input("Fire the rockets")] = True,
    crippled: Annotated[bool, Input("Crippled", rare=True)] = False,
    rocket_cards: RocketCards = 3,
) -> StrafingRun:
    """Turns up a card for each burst, and more for rockets. Their strafe values are the points."""
    run = plan_strafing(
        dice,
        bursts=bursts,
        store=store,
        fire_rockets=fire_rockets,
        crippled=crippled,
        rocket_cards=rocket_cards,
    )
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
    bomb: Annotated[int, Input("Printed Bomb rating", 0, 9)] = 3,
    sight_hits: Annotated[int, Input("−1 Bomb counters", 0, MOST_SIGHT_HITS)] = 0,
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
