"""The two critical-hit tables (flames.critical.tables), by the type of the card turned up."""

from typing import Final

from fogline.games.flames.names import ELEMENT_CLASSES, AircraftClass, Rating

# fmt: off
TABLES: Final = {
    #                  Table 1, leader  Table 1, wingman   Table 2
    "in-my-sights":   ("damage-1",      "damage-1",        "damage-2"),
    "full-throttle":  ("damage-2",      "damage-2",        "damage-3"),
    "maneuvering":    ("performance",   "offensive",       "turrets"),
    "barrel-roll":    ("horsepower",    "defensive",       "speed"),
    "vertical-roll":  ("bursts",        "defensive-boost", "fire"),
    "tight-turn":     ("gunner",        "gunner",          "cargo"),
    "out-of-the-sun": ("fire",          "fire",            "ordnance"),
    "ace-pilot":      ("disengage",     "disengage",       "destroyed"),
    "scissors":       ("ordnance",      "ordnance",        "disengage"),
    "half-loop":      ("destroyed",     "destroyed",       "bomb"),
}
# fmt: on
EXTRA_DAMAGE: Final = {"damage-1": 1, "damage-2": 2, "damage-3": 3}
AS_LEADER: Final = {wingman: leader for leader, wingman, _ in TABLES.values()}  # flames.critical.promotion

# The results that leave a counter, and the ratings that each lowers by 1.
LOWERS: Final[dict[str, tuple[Rating, ...]]] = {
    "performance": ("performance",),
    "horsepower": ("horsepower",),
    "bursts": ("bursts",),
    "offensive": ("offensive",),
    "defensive": ("defensive",),
    "defensive-boost": ("defensive",),
    "turrets": ("turret_defense", "turret_support"),
    "speed": ("speed",),
    "bomb": ("bomb",),
    "gunner": (),
}
RESULT_WORDS: Final = {
    "damage-1": "+1 damage",
    "damage-2": "+2 damage",
    "damage-3": "+3 damage",
    "performance": "−1 Performance",
    "horsepower": "−1 Horsepower",
    "bursts": "−1 Bursts",
    "offensive": "−1 Offensive",
    "defensive": "−1 Defensive",
    "defensive-boost": "−1 Defensive",
    "turrets": "−1 Turret Defense and Support",
    "speed": "−1 Speed",
    "bomb": "−1 Bomb",
    "gunner": "gunner killed",
    "cargo": "cargo hit",
    "fire": "engine fire",
    "disengage": "fuel or oil leak",
    "ordnance": "ordnance hit",
    "destroyed": "destroyed",
    "ignored": "no effect",
    "none": "no result",
}


def table_result(card_type: str, aircraft_class: AircraftClass, wingman: bool) -> str:
    if card_type not in TABLES:
        return "none"
    leader_result, wingman_result, formation_result = TABLES[card_type]
    if aircraft_class not in ELEMENT_CLASSES:  # flames.critical.transports
        return formation_result
    return wingman_result if wingman else leader_result
