"""The game's own words."""

from typing import Final, Literal, get_args

CardType = Literal[
    "in-my-sights",
    "out-of-the-sun",
    "maneuvering",
    "half-loop",
    "full-throttle",
    "scissors",
    "vertical-roll",
    "tight-turn",
    "barrel-roll",
    "ace-pilot",
]
Border = Literal["red", "white", "blue"]
Bombing = Literal["miss", "hit", "direct", "vital"]
Altitude = Literal["very-low", "low", "medium", "high", "very-high"]
AircraftClass = Literal[
    "fighter", "night-fighter", "light-bomber", "medium-bomber", "heavy-bomber", "transport", "patrol"
]
Store = Literal[
    "none", "drop-tanks", "rockets", "bombs", "torpedo", "gun-pods", "anti-tank-guns", "canisters"
]
StrafingStore = Literal["none", "rockets", "gun-pods", "anti-tank-guns"]
Rating = Literal[
    "performance",
    "horsepower",
    "bursts",
    "offensive",
    "defensive",
    "gunner",
    "bomb",
    "turret_defense",
    "turret_support",
    "speed",
]
# flames.rockets.carriers
RocketCarrier = Literal[
    "bf-109g", "fw-190a", "fw-190d", "me-262a", "bf-110c", "me-410", "p-47d", "p-51d", "il-2"
]
Side = Literal["allies", "axis"]
Role = Literal["leader", "wingman", "formation"]
Fate = Literal["flying", "destroyed", "disengaged", "out-of-fuel", "home"]
Fire = Literal["none", "burning", "ablaze"]
FireResult = Literal["out", "burning", "exploded", "crashed"]
Aim = Literal["attack", "gunner", "climb", "dive"]  # what the card that opens an exchange is for

ALLIES: Final = 0
AXIS: Final = 1
SEATS: Final[tuple[Side, Side]] = ("allies", "axis")
SIDES: Final = ("Allies", "Axis")

ALTITUDES: Final[tuple[Altitude, ...]] = get_args(Altitude)
LEVELS: Final = tuple(altitude.replace("-", " ") for altitude in ALTITUDES)
VERY_LOW: Final = 0
LOW: Final = 1
MEDIUM: Final = 2
HIGH: Final = 3
VERY_HIGH: Final = 4
UNCHOSEN: Final = -1

TAILED: Final = -2
DISADVANTAGED: Final = -1
NEUTRAL: Final = 0
ADVANTAGED: Final = 1
TAILING: Final = 2
POSITIONS: Final = {-2: "tailed", -1: "disadvantaged", 0: "neutral", 1: "advantaged", 2: "tailing"}

NONE: Final = -1  # in place of an aircraft's or an element's number
HIDDEN: Final = -1  # in place of a card that a seat may not see
COUNTER: Final = -2  # in place of a card, for a Full Throttle counter

GROUND_TARGET: Final = "ground target"  # its name among a scene's spots, which no aircraft can have

BOMBING: Final[tuple[Bombing, ...]] = get_args(Bombing)
RATINGS: Final[tuple[Rating, ...]] = get_args(Rating)
GUN_TYPES: Final = ("in-my-sights", "out-of-the-sun")
STORES: Final[tuple[Store, ...]] = get_args(Store)
LOADS: Final = frozenset({"drop-tanks", "rockets", "bombs", "torpedo"})  # flames.store.loaded
GROUND_STORES: Final = ("rockets", "bombs", "torpedo", "anti-tank-guns")
ELEMENT_CLASSES: Final = ("fighter", "night-fighter", "light-bomber")  # flames.aircraft.classes
GROUP_SIZES: Final = {"medium-bomber": 2, "heavy-bomber": 3}  # flames.formation.groups
ROCKET_CARRIERS: Final[tuple[RocketCarrier, ...]] = get_args(RocketCarrier)


def spaced(name: str) -> str:
    return name.replace("-", " ").replace("anti tank", "anti-tank")


def card_title(card_type: str) -> str:
    return spaced(card_type).title().replace("Of The", "of the")
