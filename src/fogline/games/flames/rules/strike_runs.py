"""How many cards a strafing or bombing run turns up, and what each is worth."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypedDict

from fogline.engine.dice import Dice
from fogline.games.flames.names import ALTITUDES, HIGH, VERY_LOW, Altitude, StrafingStore
from fogline.games.flames.rules.cards import Card, Dealer
from fogline.games.flames.rules.deck_odds import FULL, STANDARD, full_deck, totals


class StrafingInputs(TypedDict):
    bursts: int
    store: StrafingStore
    fire_rockets: bool
    crippled: bool
    rocket_cards: int


class BombingInputs(TypedDict):
    bomb: int
    sight_hits: int
    norden: bool
    torpedo: bool
    altitude: Altitude
    hit_points: int
    direct_points: int
    vital_points: int


class Run:
    """A strike, ready to be made: how many cards it turns up, and what each is worth."""

    def __init__(self, cards: int, worth: Callable[[Card], int]) -> None:
        self.cards = max(0, cards)
        self.worth = worth

    def make(self, dice: Dice, dealer: Dealer | None, purpose: str) -> int:
        cards = (dealer or full_deck(self.worth)).reveal_several(dice, self.cards, purpose)
        return sum(self.worth(card) for card in cards)

    def odds(self) -> dict[int, Fraction]:
        return totals(STANDARD, FULL, self.cards, self.worth)


def plan_strafing(
    dice: Dice, *, bursts: int, store: StrafingStore, fire_rockets: bool, crippled: bool, rocket_cards: int
) -> Run:
    guns = bursts >= 0  # flames.critical.bursts-detail, flames.rockets.no-guns
    cards = max(0, bursts)
    cards += dice.modifier(int(guns and store == "gun-pods"), "gun pods", "flames.store.gun-pods")
    if store == "rockets" and fire_rockets and not crippled:
        cards += dice.modifier(rocket_cards, "rockets", "flames.rockets.strafe")
    extra = dice.modifier(
        int(guns and store == "anti-tank-guns"),
        "on each card that scores: anti-tank guns",
        "flames.store.anti-tank",
    )
    return Run(cards, lambda card: card.strafe + extra if card.strafe else 0)


def plan_bombing(
    dice: Dice,
    *,
    bomb: int,
    sight_hits: int,
    norden: bool,
    torpedo: bool,
    altitude: Altitude,
    hit_points: int,
    direct_points: int,
    vital_points: int,
) -> Run:
    level = ALTITUDES.index(altitude)
    points = {"hit": direct_points if torpedo else hit_points, "direct": direct_points, "vital": vital_points}
    cards = 0
    if bomb and not (torpedo and level > VERY_LOW):  # flames.strike.torpedo
        cards = bomb + dice.modifier(-sight_hits, "damaged sights", "flames.critical.bombsight")
        if not torpedo:
            cards += dice.modifier(int(norden and not sight_hits), "Norden sight", "flames.strike.bomb")
            cards += dice.modifier(-int(level >= HIGH), "from high up", "flames.strike.bomb")
    return Run(cards, lambda card: points.get(card.bombing, 0))
