"""The game's fixed words and numbers."""

from typing import Final, Literal

Sky = Literal["clear", "cloud", "storm"]
Moon = Literal["full", "quarter", "new"]
Wind = Literal["tail", "cross", "head"]
SecondWind = Literal["none", "tail", "cross", "head"]
Manoeuvre = Literal["move", "circle", "circle-change", "take-off-move", "take-off-low", "take-off-high"]

BRITISH: Final = 0
GERMAN: Final = 1
SIDES: Final = ("British", "German")

GROUND: Final = 0
LOW: Final = 1
HIGH: Final = 2
ALTITUDES: Final = ("ground", "low", "high")

NOWHERE: Final = 0  # hexes count from 1
UNCHOSEN: Final = -1  # airfields and weather cards count from 0

ROUTE_CARDS: Final = 14
MOSQUITO_MARKERS: Final = 6
LAST_TURN: Final = 36

FLAK: Final = "flak"
SEARCHLIGHT: Final = "searchlight"
RADAR: Final = "radar"
BALLOON: Final = "balloon"
BUNKER: Final = "bunker"
FIRE: Final = "fire"
TRUCK: Final = "truck"
SMOKE: Final = "smoke"
MARKERS: Final = (FLAK, SEARCHLIGHT, RADAR, BALLOON, BUNKER, FIRE, TRUCK, SMOKE)

AIRFIELD: Final = "airfield"
AIMS: Final = (FLAK, SEARCHLIGHT, RADAR, BALLOON, FIRE, TRUCK, AIRFIELD)  # what a bomb can hit

TITLES: Final = {
    FLAK: "flak battery",
    SEARCHLIGHT: "searchlight",
    RADAR: "radar",
    BALLOON: "balloon barrier",
    BUNKER: "civil bunker",
    FIRE: "fire department",
    TRUCK: "fuel truck",
    SMOKE: "smoke screen",
    AIRFIELD: "airfield",
}
