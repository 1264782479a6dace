"""The game's fixed words and numbers."""

from typing import Final, Literal

Sky = Literal["clear", "cloud", "storm"]
Moon = Literal["full", "quarter", "new"]
Wind = Literal["tail", "cross", "head"]
SecondWind = Literal["none", "tail", "cross", "head"]
UhuFuel = Literal["standard", "discount", "flat"]
Manoeuvre = Literal["move", "circle", "circle-change", "take-off-move", "take-off-low", "take-off-high"]

# duel.map.terrain: Britain, sea, continent, coast, and Weymouth, which is both Britain and continent.
Terrain = Literal["B", "S", "C", "K", "W"]
BRITAIN: Final[tuple[Terrain, ...]] = ("B", "W")
CONTINENT: Final[tuple[Terrain, ...]] = ("C", "K", "W")
MAINLAND: Final[tuple[Terrain, ...]] = ("C", "K")  # where German cities lie, and a ditched crew is saved
V1_GROUND: Final[tuple[Terrain, ...]] = ("C", "W")

BRITISH: Final = 0
GERMAN: Final = 1
SIDES: Final = ("British", "German")

GROUND: Final = 0
LOW: Final = 1
HIGH: Final = 2
ALTITUDES: Final = ("ground", "low", "high")

NOWHERE: Final = 0  # hexes count from 1
UNCHOSEN: Final = -1  # airfields and weather cards count from 0

ROUTE_CARDS: Final = 14  # the sheet's; a scenario may have another length
HE177_CARDS: Final = 8
FEINT_CARDS: Final = 3
LONGEST_DELAY: Final = 4
LAST_TURN: Final = 36

BOMBERS: Final = ("a", "b", "he177")
HE177: Final = 2
V1S: Final = ("v1-1", "v1-2", "v1-3")
V1_TITLES: Final = [f"V1 number {number}" for number in (1, 2, 3)]
AIRCRAFT: Final = 3  # among what the home defence may attack, after the V1s: the He177 and squadrons

FLAK: Final = "flak"
SEARCHLIGHT: Final = "searchlight"
RADAR: Final = "radar"
BALLOON: Final = "balloon"
BUNKER: Final = "bunker"
FIRE: Final = "fire"
TRUCK: Final = "truck"
SMOKE: Final = "smoke"
QUAD_FLAK: Final = "quad-flak"
RAIL_FLAK: Final = "rail-flak"
MIRROR: Final = "mirror"
AA: Final = "aa"
BRITISH_SEARCHLIGHT: Final = "british-searchlight"
BRITISH_RADAR: Final = "british-radar"
GERMAN_MARKERS: Final[tuple[str, ...]] = (
    FLAK, SEARCHLIGHT, RADAR, BALLOON, BUNKER, FIRE, TRUCK, SMOKE, QUAD_FLAK, RAIL_FLAK, MIRROR,
)  # fmt: skip
BRITISH_MARKERS: Final[tuple[str, ...]] = (AA, BRITISH_SEARCHLIGHT, BRITISH_RADAR)
MARKERS: Final[tuple[str, ...]] = GERMAN_MARKERS + BRITISH_MARKERS

AIRFIELD: Final = "airfield"
AIMS: Final[tuple[str, ...]] = (  # what a bomb can hit
    FLAK, SEARCHLIGHT, RADAR, BALLOON, FIRE, TRUCK, QUAD_FLAK, RAIL_FLAK, MIRROR, AIRFIELD,
)  # fmt: skip

# The help that a squadron's move may have, once a night each. A move holds their sum.
SPECIAL_FUEL: Final = 1
FUEL_MEDAL: Final = 2
AIDS: Final = ("none", "special-fuel", "medal", "both")

TITLES: Final = {
    FLAK: "flak battery",
    SEARCHLIGHT: "searchlight",
    RADAR: "radar",
    BALLOON: "balloon barrier",
    BUNKER: "civil bunker",
    FIRE: "fire department",
    TRUCK: "fuel truck",
    SMOKE: "smoke screen",
    QUAD_FLAK: "quad flak",
    RAIL_FLAK: "railroad flak",
    MIRROR: "sound mirror",
    AA: "heavy AA gun",
    BRITISH_SEARCHLIGHT: "British searchlight",
    BRITISH_RADAR: "British radar",
    AIRFIELD: "airfield",
}


def mid_sentence(title: str) -> str:
    return title.replace("The ", "the ")
