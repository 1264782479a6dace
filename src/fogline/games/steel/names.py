"""The game's fixed words and numbers. Lengths are millimetres unless their names say otherwise."""

from typing import Final, Literal

Light = Literal["day", "dark", "moonlight", "starshell"]
Band = Literal["short", "normal", "long", "none"]
Weather = Literal["clear", "fog", "rain"]
Armour = Literal["none", "light", "medium", "heavy"]
MoveClass = Literal[
    "hmg", "mortar", "light-gun", "infantry", "horse-cart", "afv-slow", "afv-medium", "afv-fast", "softskin"
]
Card = Literal["none", "move", "fire", "assault", "rally", "support", "event"]
SupportCard = Literal["artillery-1", "artillery-2", "air-strike", "no-support"]
EventKind = Literal[
    "lull", "initiative", "leadership", "radio-failure", "clear", "fog", "rain", "friendly-fire", "turn-ends"
]

# steel.setup.players
FIRST: Final = 0
SECOND: Final = 1
NEITHER: Final = -1
SEATS: Final = ("first", "second")
NO_UNIT: Final = -1  # a side's units count from 0 here, and from 1 for people
NOWHERE: Final = -1  # as a coordinate

# steel.table.scale, steel.table.measure
CM: Final = 10
BASE: Final = 30
EDGE: Final = 15
CONTACT: Final = 50  # sight is always clear, assaults reach and carriers can be boarded
GRID: Final = 25
OBJECTIVE_RADIUS: Final = 75  # steel.victory.score
MOST_UNITS: Final = 80  # steel.force.points
MOST_COMMAND_DICE: Final = 8

FOOT: Final = ("hmg", "mortar", "light-gun", "infantry")
VEHICLES: Final = ("afv-slow", "afv-medium", "afv-fast", "softskin")  # a horse cart is neither

OPEN: Final = 0
LIGHT_COVER: Final = 1
HARD_COVER: Final = 2
BUNKER: Final = 3
COVER_WORDS: Final = ("in the open", "in light cover", "in hard cover", "in a bunker")

FREE: Final = 0
DIFFICULT: Final = 1
BARRED: Final = 2

CARDS: Final[list[Card]] = ["move", "fire", "assault", "rally", "support", "event"]
SEQUENCE_CARDS: Final = 11
SUPPORT_CARDS: Final[list[SupportCard]] = ["artillery-1", "artillery-2", "air-strike", "no-support"]


def place_in_deck(card: Card, side: int) -> int:
    """The sequence deck holds each card for the first side and then the second. The one event comes last."""
    return 2 * CARDS.index(card) + side


def card_at(place: int) -> tuple[Card, int]:
    """The card at a place in the sequence deck, and its side."""
    return CARDS[place // 2], place % 2
