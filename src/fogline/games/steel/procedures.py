"""The dice of the game, by day and by night."""

from fractions import Fraction
from math import comb
from typing import Annotated, Final, Literal, NamedTuple

from fogline.engine.dice import Dice
from fogline.engine.odds.procedure import Odds, procedure
from fogline.engine.odds.signature import Input, Output
from fogline.games.steel.names import CM, MOST_COMMAND_DICE, MOST_UNITS, VEHICLES, Band, Light, MoveClass
from fogline.games.steel.options import (
    DayCoverCm,
    DayOpenCm,
    DayRallyOn,
    FootTestDie,
    LongPenalty,
    MoonCoverCm,
    MoonOpenCm,
    NightBogsOn,
    NightCoverCm,
    NightFireCm,
    NightOpenCm,
    NightRallyOn,
    SkilledDie,
)

# In centimetres: the rate by day (steel.move.rate), then by night a fixed part and a die
# (steel.night.move-dice, with the d12 of steel.night.move-reading).
RATES: Final[dict[MoveClass, tuple[int, int, int]]] = {
    "hmg": (5, 0, 4),
    "mortar": (5, 0, 4),
    "light-gun": (5, 0, 4),
    "infantry": (10, 0, 8),
    "horse-cart": (10, 0, 8),
    "afv-slow": (15, 5, 8),
    "afv-medium": (20, 5, 12),
    "afv-fast": (25, 5, 20),
    "softskin": (30, 5, 20),
}
SHORT_RANGE: Final = 99  # steel.fire.bands
NORMAL_RANGE: Final = 200
LONGEST_SHOT: Final = 2000
UNSIGHTED_OPEN_CM: Final = 10  # steel.spot.day, with no line of sight
UNSIGHTED_COVER_CM: Final = 5

NightInput = Annotated[bool, Input("At night", lasting=True)]
LightInput = Annotated[Light, Input("Light", lasting=True)]
DistanceInput = Annotated[int, Input("Distance", 0, LONGEST_SHOT, unit="cm", per_unit=CM)]
FireResult = Literal["not-allowed", "kill", "pin", "miss"]
AssaultResult = Literal["attacker-wins", "defender-wins", "both-eliminated", "tie"]


class Allowance(NamedTuple):
    distance_cm: Annotated[int, Output("Allowance", unit="cm")]
    immobilized: bool


@procedure("move", rule="steel.night.move-dice")
def move(
    dice: Dice,
    *,
    unit: Annotated[MoveClass, Input("Unit")] = "infantry",
    night: NightInput = True,
    difficult: Annotated[bool, Input("Difficulty test")] = False,
    foot_test_die: FootTestDie = 4,
    night_bogs_on: NightBogsOn = 3,
) -> Allowance:
    """How far one order lets a unit move, and whether a vehicle is immobilized."""
    rate, night_rate, night_die = RATES[unit]
    if night:
        rate = night_rate + dice.roll(night_die)
    if not difficult:
        return Allowance(rate, False)
    if unit not in VEHICLES:
        return Allowance(max(0, rate - dice.roll(foot_test_die)), False)
    test = dice.total(2, 6)  # steel.night.bogging-reading: one roll both slows and strands
    bogs_on = night_bogs_on if night else 2
    if test <= bogs_on or test >= 14 - bogs_on:
        return Allowance(0, True)
    return Allowance(max(0, rate - test), False)


class CommandPoints(NamedTuple):
    cpts: Annotated[int, Output("Command points")]
    ordered: Annotated[int, Output("Units that can move")]


@procedure("command-points", rule="steel.command.roll")
def command_points(
    cup: Dice,
    *,
    dice: Annotated[int, Input("Dice", 1, MOST_COMMAND_DICE)] = 1,
    die: Annotated[int, Input("Sides of each", 2, 20)] = 6,
    skilled: Annotated[bool, Input("Skilled night fighters")] = False,
    units: Annotated[int, Input("Units able to take orders", 0, MOST_UNITS)] = 10,
    detachment: Annotated[int, Input("Units for each point", 1, 4)] = 1,
    skilled_die: SkilledDie = 6,
) -> CommandPoints:
    """The command points of one move card, and how many units they move."""
    cpts = cup.total(dice, die) + (cup.roll(skilled_die) if skilled else 0)
    return CommandPoints(cpts, min(cpts * detachment, units))


def sees_as_by_day(light: Light, infrared: bool) -> bool:
    """steel.night.infrared, steel.night.starshell: either undoes the dark."""
    return infrared or light == "day" or light == "starshell"


class Spotting(NamedTuple):
    spotted: bool
    limit_cm: Annotated[int, Output("Limit", unit="cm")]


@procedure("spotting", rule="steel.night.spotting")
def spotting(
    dice: Dice,
    *,
    distance_mm: DistanceInput = 100,
    cover: Annotated[bool, Input("Target in cover")] = False,
    has_fired: Annotated[bool, Input("Target has fired from there")] = False,
    light: LightInput = "dark",
    infrared: Annotated[bool, Input("Observer has infrared")] = False,
    line_of_sight: Annotated[bool, Input("Line of sight")] = True,
    day_open_cm: DayOpenCm = 40,
    day_cover_cm: DayCoverCm = 15,
    night_open_cm: NightOpenCm = 10,
    night_cover_cm: NightCoverCm = 5,
    moon_open_cm: MoonOpenCm = 20,
    moon_cover_cm: MoonCoverCm = 10,
) -> Spotting:
    """Whether one unit spots another, and from how far it could."""
    # steel.night.spotting-shared: the limits of the dark need no line of sight, and light never lessens them.
    limit = night_cover_cm if cover else night_open_cm
    if light == "day":
        limit = UNSIGHTED_COVER_CM if cover else UNSIGHTED_OPEN_CM
    if line_of_sight and light == "moonlight":
        limit = max(limit, moon_cover_cm if cover else moon_open_cm)
    if line_of_sight and sees_as_by_day(light, infrared):
        limit = max(limit, day_cover_cm if cover else day_open_cm)
    return Spotting(has_fired or distance_mm <= CM * limit, limit)


def fire_band(
    distance: int, reach_cm: int, light: Light, flares: bool, infrared: bool, night_fire_cm: int
) -> Band:
    """steel.night.fire shifts the band once (steel.night.fire-reading), unless flares hold it."""
    if distance > CM * reach_cm:
        return "none"
    by_day = sees_as_by_day(light, infrared)
    if not by_day and distance > CM * night_fire_cm:
        return "none"
    if distance > NORMAL_RANGE:
        return "long"
    if by_day or flares:  # steel.night.flares-reading
        return "short" if distance <= SHORT_RANGE else "normal"
    return "normal" if distance <= SHORT_RANGE else "long"


def band_modifier(band: Band, long_penalty: int) -> int:
    return 1 if band == "short" else -long_penalty if band == "long" else 0


def hit_result(total: int, pin_at: int, kill_at: int) -> FireResult:
    """steel.fire.result: a total kills at the kill number, and short of that pins at the pin number."""
    return "kill" if total >= kill_at else "pin" if total >= pin_at else "miss"


class Shot(NamedTuple):
    band: Annotated[Band, Output("Range counts as")]
    result: FireResult


@procedure("fire", rule="steel.fire.result")
def fire(
    dice: Dice,
    *,
    distance_mm: DistanceInput = 100,
    light: LightInput = "dark",
    flares: Annotated[bool, Input("Firer has flares")] = False,
    infrared: Annotated[bool, Input("Firer has infrared")] = False,
    spotted: Annotated[bool, Input("Target is spotted", rare=True)] = True,
    die: Annotated[int, Input("Firer's die", 2, 20)] = 6,
    reach_cm: Annotated[int, Input("Weapon's reach, cm", 1, 200)] = 25,
    long_penalty: LongPenalty = 1,
    pin_at: Annotated[int, Input("Pinned on", 1, 25)] = 4,
    kill_at: Annotated[int, Input("Eliminated on", 1, 30)] = 7,
    panic: Annotated[bool, Input("Friendly fire, at any range", rare=True)] = False,
    night_fire_cm: NightFireCm = 20,
) -> Shot:
    """One shot: whether it is allowed, and whether it misses, pins or kills."""
    band = fire_band(distance_mm, reach_cm, light, flares, infrared, night_fire_cm)
    is_wild = panic and band == "none"
    if is_wild:
        band = "long"
    if band == "none" or not (spotted or panic):
        return Shot("none", "not-allowed")
    amount = band_modifier(band, long_penalty)
    if is_wild:
        dice.modifier(amount, "a wild shot counts as long range", "steel.night.friendly-fire-shot")
    elif sees_as_by_day(light, infrared) or distance_mm > NORMAL_RANGE:
        dice.modifier(amount, f"{band} range", "steel.fire.bands")
    elif flares:
        dice.modifier(amount, "short range, by flares", "steel.night.flares")
    else:
        dice.modifier(amount, "from 10 cm, in the dark", "steel.night.fire")
    return Shot(band, hit_result(dice.roll(die) + amount, pin_at, kill_at))


class Drift(NamedTuple):
    direction: Annotated[int, Output("Direction of drift, clockwise from north, or 0")]


@procedure("drift", rule="steel.support.artillery")
def drift(dice: Dice) -> Drift:
    """Whether a bombardment falls true. On a 1 or 2 it drifts 5 cm, in one of eight directions."""
    return Drift(dice.roll(8) if dice.roll(6) <= 2 else 0)


class Strike(NamedTuple):
    result: FireResult


@procedure("strike", rule="steel.support.artillery")
def strike(
    dice: Dice,
    *,
    die: Annotated[int, Input("Die: 8 for shells, 12 for aircraft", 2, 20)] = 8,
    pin_at: Annotated[int, Input("Pinned on", 1, 25)] = 4,
    kill_at: Annotated[int, Input("Eliminated on", 1, 30)] = 7,
) -> Strike:
    """What shells or aircraft do to one unit. The die is never modified."""
    return Strike(hit_result(dice.roll(die), pin_at, kill_at))


def assault_result(attack: int, defence: int, night: bool) -> AssaultResult:
    if attack == defence:
        return "both-eliminated" if night else "tie"
    return "attacker-wins" if attack > defence else "defender-wins"


class Assault(NamedTuple):
    result: AssaultResult


@procedure("assault", rule="steel.assault.result")
def assault(
    dice: Dice,
    *,
    attacker_die: Annotated[int, Input("Attacker's die", 2, 20)] = 6,
    defender_die: Annotated[int, Input("Defender's die", 2, 20)] = 6,
    attacker_bonus: Annotated[int, Input("Attacker's bonus", 0, 10)] = 0,
    defender_bonus: Annotated[int, Input("Defender's bonus", 0, 10)] = 0,
    night: NightInput = True,
) -> Assault:
    """Die against die. The lower total is eliminated, and at night a tie eliminates both."""
    attack = dice.modifier(attacker_bonus, "attacker: friends alongside", "steel.assault.result")
    defence = dice.modifier(defender_bonus, "defender: cover", "steel.assault.result")
    return Assault(assault_result(attack + dice.roll(attacker_die), defence + dice.roll(defender_die), night))


class Rally(NamedTuple):
    rallied: int


def lowest_rally_roll(demoralized: bool, night: bool, night_rally_on: int, day_rally_on: int) -> int | None:
    """steel.night.rally: a demoralized army cannot rally. By day steel.rally.roll leaves it a 6."""
    if night:
        return None if demoralized else night_rally_on
    return 6 if demoralized else day_rally_on


def count_rallies(
    *, units: int, attempts: int, demoralized: bool, night: bool, night_rally_on: int, day_rally_on: int
) -> Odds[Rally]:
    needed = lowest_rally_roll(demoralized, night, night_rally_on, day_rally_on)
    if needed is None:
        return {Rally(0): Fraction(1)}
    stays = Fraction(needed - 1, 6) ** attempts
    return {Rally(n): comb(units, n) * (1 - stays) ** n * stays ** (units - n) for n in range(units + 1)}


@procedure("rally", rule="steel.night.rally", count=count_rallies)
def rally(
    dice: Dice,
    *,
    units: Annotated[int, Input("Pinned units", 1, 20)] = 1,
    attempts: Annotated[int, Input("Rally cards", 1, 12)] = 1,
    demoralized: Annotated[bool, Input("Army is demoralized")] = False,
    night: NightInput = True,
    night_rally_on: NightRallyOn = 6,
    day_rally_on: DayRallyOn = 4,
) -> Rally:
    """How many pinned units rally. At night it is harder, and a demoralized army cannot."""
    needed, rallied = lowest_rally_roll(demoralized, night, night_rally_on, day_rally_on), 0
    if needed is not None:
        for _ in range(attempts):
            rallied += dice.hits(units - rallied, 6, needed, 6)
    return Rally(rallied)


class FriendlyFire(NamedTuple):
    victim: Annotated[int, Output("Victim's place in the order, or 0")]


def count_victims(*, units: int, repeats: bool) -> Odds[FriendlyFire]:
    if units == 1:
        return {FriendlyFire(0): Fraction(1)}
    odds = {FriendlyFire(place + 1): Fraction(5, 6) ** place / 6 for place in range(units)}
    nobody = Fraction(5, 6) ** units
    if repeats:
        return {outcome: p / (1 - nobody) for outcome, p in odds.items()}
    return {FriendlyFire(0): nobody} | odds


@procedure("friendly-fire", rule="steel.night.friendly-fire", count=count_victims)
def friendly_fire(
    dice: Dice,
    *,
    units: Annotated[int, Input("Units on the table", 1, MOST_UNITS)] = 10,
    repeats: Annotated[bool, Input("Roll round until a 1 comes up")] = False,
) -> FriendlyFire:
    """Units roll in turn, and the first to roll a 1 is fired on by its nearest friend."""
    rolls = 0
    while units > 1 and (repeats or rolls < units):
        if dice.roll(6) == 1:
            return FriendlyFire(rolls % units + 1)
        rolls += 1
    return FriendlyFire(0)
