"""Fuel and scoring. None of it rolls a die, so each procedure has one outcome.

The modifiers that a scoring procedure notes add up to its points.
"""

from typing import Annotated, Final, Literal, NamedTuple

from fogline.engine.dice import Dice
from fogline.engine.odds.procedure import procedure
from fogline.engine.odds.signature import Input, Output
from fogline.games.duel.names import Manoeuvre, Moon, SecondWind, Sky, UhuFuel, Wind
from fogline.games.duel.options import (
    CloudPenalty,
    FlakValue,
    LowFlakBonus,
    LowStrikeBonus,
    MosquitoValue,
    RadarValue,
    SearchlightValue,
    SpoofValue,
    SquadronValue,
    StormPenalty,
    TargetMarkerValue,
)
from fogline.games.duel.rules.reckoning import all_of, apiece, floored, murk, uhu_attack, visibility

HEX_COSTS: Final = {"tail": 1, "cross": 2, "head": 3}
IN_PLACE_COSTS: Final = {"circle": 1, "take-off-low": 1, "circle-change": 2, "take-off-high": 2}
SUMMER_DAWN_TURN: Final = 8
UNNOTED: Final = Dice(0)  # has no log

SkyInput = Annotated[Sky, Input("Sky in the hex")]
MoonInput = Annotated[Moon, Input("Moon", lasting=True)]
SummerInput = Annotated[bool, Input("Summer night", rare=True, lasting=True)]
TurnInput = Annotated[int, Input("Turn", 1, 36, rare=True, lasting=True)]
SearchlightsInput = Annotated[int, Input("Searchlights", 0, 20)]
SpoofInput = Annotated[bool, Input("Spoof Raid", rare=True)]
WindowInput = Annotated[bool, Input("Window", rare=True)]
CorpseClothInput = Annotated[bool, Input("Corpse cloth rule", rare=True, lasting=True)]
GermanScore = Annotated[int, Output("German VP", score=True)]
BritishScore = Annotated[int, Output("British VP", score=True)]


class Fuel(NamedTuple):
    legal: Annotated[bool, Output("Allowed")]
    cost: int
    fuel_left: int


def can_afford(tank: int, cost: int) -> bool:
    """duel.fuel.afford: a move needs all its fuel, and an empty tank pays for nothing, even with a medal."""
    return tank > 0 and cost <= tank


@procedure("fuel", rule="duel.fuel.normal")
def fuel(
    dice: Dice,
    *,
    action: Annotated[Manoeuvre, Input("Action")] = "move",
    first: Annotated[Wind, Input("Wind, first hex")] = "cross",
    second: Annotated[SecondWind, Input("Wind, second hex")] = "none",
    fuel: Annotated[int, Input("Fuel in the tank", 0, 16)] = 12,
    uhu: Annotated[bool, Input("He219 Uhu", rare=True)] = False,
    uhu_fuel: Annotated[UhuFuel, Input("Uhu fuel rule", rare=True)] = "standard",
    special_fuel: Annotated[bool, Input("Special fuel", rare=True)] = False,
    medal: Annotated[bool, Input("Medal spent", rare=True)] = False,
) -> Fuel:
    """What one squadron's move costs, and whether its tank allows it."""
    cost = IN_PLACE_COSTS.get(action, HEX_COSTS[first])
    if second != "none":
        if action != "move" or not (first == second == "tail" or uhu or special_fuel):
            return Fuel(False, 0, fuel)
        if uhu and uhu_fuel != "standard":
            cost += 1 if uhu_fuel == "flat" else max(1, HEX_COSTS[second] - 1)
        else:
            cost += HEX_COSTS[second]
    cost += dice.modifier(-int(medal), "medal", "duel.medal.fuel")
    if not can_afford(fuel, cost):
        return Fuel(False, 0, fuel)
    return Fuel(True, cost, fuel - cost)


def is_jammed(window: bool, sky: Sky) -> bool:
    return window and sky != "storm"


def is_shrouded(corpse_cloth: bool, sky: Sky, searchlights: int) -> bool:
    return corpse_cloth and sky == "cloud" and searchlights >= 2


class Interception(NamedTuple):
    german_vp: GermanScore
    medals_spent: Annotated[int, Output("British medals spent")]


@procedure("interception", rule="duel.intercept.when")
def interception(
    dice: Dice,
    *,
    high: Annotated[int, Input("Squadrons at high altitude", 0, 7)] = 1,
    low: Annotated[int, Input("Squadrons at low altitude", 0, 7)] = 0,
    bomber_low: Annotated[bool, Input("Bomber is low", lasting=True)] = False,
    spoof: SpoofInput = False,
    sky: SkyInput = "clear",
    moon: MoonInput = "quarter",
    summer: SummerInput = False,
    turn: TurnInput = 1,
    radar: Annotated[int, Input("Radars", 0, 20)] = 0,
    searchlights: SearchlightsInput = 0,
    flak: Annotated[int, Input("Flak firing", 0, 20, rare=True)] = 0,
    window: WindowInput = False,
    corpse_cloth: CorpseClothInput = False,
    flak_disturbs: Annotated[bool, Input("Flak disturbs fighters", rare=True, lasting=True)] = False,
    german_medals: Annotated[int, Input("German medals staked", 0, 20, rare=True)] = 0,
    british_medals: Annotated[int, Input("British medals offered", 0, 40, rare=True)] = 0,
    squadron_value: SquadronValue = 2,
    radar_value: RadarValue = 1,
    searchlight_value: SearchlightValue = 1,
) -> Interception:
    """The bomber enters a hex, and the squadrons airborne there attack it."""
    if high + low == 0:
        return Interception(0, 0)
    jammed, count = is_jammed(window, sky), high + low
    each = (
        apiece(dice, count, squadron_value, "squadrons", "duel.intercept.value")
        + visibility(dice, count, sky, moon, summer and turn >= SUMMER_DAWN_TURN)
        + apiece(dice, count, radar_value * int(radar > 0 and not jammed), "radar", "duel.grm.radar")
        + apiece(dice, count, -int(jammed), "Window", "duel.window.effect")
        + apiece(dice, count, -int(spoof), "Spoof Raid", "duel.blitz.spoof-intercept")
    )
    below = apiece(dice, low, -int(not bomber_low), "below the bomber", "duel.intercept.below")
    total = floored(dice, high * max(0, each) + low * max(0, each + below), count * each + low * below)
    total += dice.modifier(german_medals, "medals staked", "duel.medal.stake")
    lights = min(searchlights, high + low) if jammed else searchlights
    total += all_of(dice, lights, searchlight_value, "searchlights", "duel.grm.searchlight")
    if is_shrouded(corpse_cloth, sky, searchlights) and not bomber_low and high > 0:
        lights = min(searchlights, high) if jammed else searchlights
        total += all_of(dice, lights, searchlight_value, "lit cloud", "duel.advanced.corpse-cloth")
    if flak_disturbs:
        total += dice.modifier(-min(total, max(0, flak - 1)), "own flak", "duel.advanced.flak-disturbs")
    spent = 0 if german_medals > 0 else min(british_medals, total)
    return Interception(total + dice.modifier(-spent, "British medals", "duel.medal.cancel"), spent)


class GroundFire(NamedTuple):
    gun_vp: Annotated[int, Output("From the guns")]
    light_vp: Annotated[int, Output("From searchlights")]
    german_vp: GermanScore


@procedure("ground-fire", rule="duel.grm.flak")
def ground_fire(
    dice: Dice,
    *,
    flak: Annotated[int, Input("Flak", 0, 20)] = 1,
    rail_flak: Annotated[int, Input("Heavy railroad flak", 0, 4, rare=True)] = 0,
    searchlights: SearchlightsInput = 0,
    mirrors: Annotated[int, Input("Acoustic mirrors", 0, 4, rare=True)] = 0,
    bomber_low: Annotated[bool, Input("Bomber is low", lasting=True)] = False,
    spoof: SpoofInput = False,
    sky: SkyInput = "clear",
    window: WindowInput = False,
    corpse_cloth: CorpseClothInput = False,
    plain_rail_flak: Annotated[int, Input("Railroad flak", 0, 4, rare=True)] = 0,
    flak_value: FlakValue = 1,
    searchlight_value: SearchlightValue = 1,
    low_flak_bonus: LowFlakBonus = 2,
) -> GroundFire:
    """The bomber enters a hex, and the guns there fire. Railroad flak scores 1; the heavy kind is flak."""
    heavy, plain = (0, 0) if spoof else (rail_flak, plain_rail_flak)
    guns = flak + heavy
    gun_vp = (
        all_of(dice, flak, flak_value, "flak", "duel.grm.flak")
        + all_of(dice, heavy, flak_value, "heavy railroad flak", "duel.blitz.rail-flak")
        + dice.modifier(low_flak_bonus * guns * int(bomber_low), "low bomber", "duel.bomber.altitude")
        + dice.modifier(plain, "railroad flak", "duel.blitz.rail-flak")
    )
    light_vp = 0
    if guns and not is_jammed(window, sky):
        light_vp = all_of(dice, searchlights, searchlight_value, "searchlights", "duel.grm.searchlight")
        if is_shrouded(corpse_cloth, sky, searchlights):
            light_vp += all_of(
                dice, searchlights, searchlight_value, "lit cloud", "duel.advanced.corpse-cloth"
            )
    heard = dice.modifier(mirrors, "acoustic mirrors", "duel.blitz.mirror")
    return GroundFire(gun_vp, light_vp, gun_vp + light_vp + heard)


class Strike(NamedTuple):
    british_vp: BritishScore
    german_vp: GermanScore


@procedure("strike", rule="duel.strike.value")
def strike(
    dice: Dice,
    *,
    raid: Annotated[Literal["main", "spoof", "he177", "v1"], Input("Raid", rare=True)] = "main",
    value: Annotated[int, Input("Value of the city", 1, 40)] = 20,
    low: Annotated[bool, Input("Bomber is low", lasting=True)] = False,
    sky: SkyInput = "clear",
    fog: Annotated[bool, Input("Fog")] = False,
    moon: MoonInput = "quarter",
    markers: Annotated[int, Input("Target markers", 0, 48)] = 0,
    searchlights: SearchlightsInput = 0,
    bunkers: Annotated[int, Input("Civil bunkers", 0, 10, rare=True)] = 0,
    smoke: Annotated[int, Input("Smoke screens", 0, 10, rare=True)] = 0,
    fire_here: Annotated[int, Input("Fire departments in the city", 0, 10, rare=True)] = 0,
    fire_near: Annotated[int, Input("Fire departments within 2 hexes", 0, 10, rare=True)] = 0,
    mosquito_power: Annotated[bool, Input("Stronger Mosquito rule", rare=True, lasting=True)] = False,
    richer: Annotated[bool, Input("Richer strike rule", rare=True, lasting=True)] = False,
    low_strike_bonus: LowStrikeBonus = 4,
    cloud_penalty: CloudPenalty = 5,
    storm_penalty: StormPenalty = 7,
    target_marker_value: TargetMarkerValue = 1,
    spoof_value: SpoofValue = 7,
) -> Strike:
    """A raid reaches its target."""
    if raid == "main":
        total = (
            dice.modifier(value, "the city", "duel.strike.value")
            + all_of(dice, markers, target_marker_value, "target markers", "duel.drop.target")
            + dice.modifier(low_strike_bonus * int(low), "low bomber", "duel.bomber.altitude")
            + dice.modifier(3 * int(moon == "full"), "full moon", "duel.weather.moon")
            + dice.modifier(-3 * int(moon == "new"), "new moon", "duel.weather.moon")
            + murk(dice, sky, fog, cloud_penalty, storm_penalty)
            + dice.modifier(-searchlights, "searchlights", "duel.grm.searchlight")
            + dice.modifier(-2 * bunkers, "civil bunkers", "duel.grm.bunker")
            + dice.modifier(-smoke, "smoke screens", "duel.grm.smoke")
            + dice.modifier(-fire_here - fire_near // 2, "fire departments", "duel.grm.fire")
            + dice.modifier(-2 * int(mosquito_power), "stronger Mosquito", "duel.advanced.mosquito-power")
        )
        return Strike(floored(dice, max(0, total), total), 0)
    if raid == "v1":
        return Strike(0, dice.modifier(value, "the city", "duel.blitz.german-strike"))
    if raid == "spoof":
        total = dice.modifier(spoof_value, "Spoof Raid", "duel.blitz.spoof")
    else:
        total = dice.modifier(value, "the city", "duel.blitz.german-strike")
        total += dice.modifier(2 * int(low), "low He177", "duel.blitz.german-strike")
    total += dice.modifier(2 * int(richer), "richer strike", "duel.optional.richer")
    total += murk(dice, sky, fog, cloud_penalty, storm_penalty)
    total = floored(dice, max(0, total), total)
    return Strike(total, 0) if raid == "spoof" else Strike(0, total)


class MosquitoDuel(NamedTuple):
    targets: Annotated[int, Output("Targets of each Mosquito")]
    british_vp: BritishScore
    german_vp: GermanScore


def is_dawn_for_mosquitos(summer: bool, turn: int) -> bool:
    return summer and turn > SUMMER_DAWN_TURN


@procedure("mosquito-duel", rule="duel.mosquito.duel")
def mosquito_duel(
    dice: Dice,
    *,
    mosquitos: Annotated[int, Input("Mosquitos", 1, 2, rare=True)] = 1,
    squadrons: Annotated[int, Input("Squadrons, without the Uhu", 0, 6)] = 1,
    uhu: Annotated[bool, Input("He219 Uhu", rare=True)] = False,
    low: Annotated[bool, Input("Mosquito is low")] = False,
    sky: SkyInput = "clear",
    moon: MoonInput = "quarter",
    summer: SummerInput = False,
    turn: TurnInput = 1,
    searchlights: Annotated[int, Input("British searchlights", 0, 12, rare=True)] = 0,
    max_targets: Annotated[int, Input("Most targets", 2, 3, rare=True, lasting=True)] = 2,
    uhu_caught: Annotated[bool, Input("The Uhu has just taken off here", rare=True)] = False,
    mosquito_value: MosquitoValue = 1,
) -> MosquitoDuel:
    """Squadrons end their move in a Mosquito's hex. The modifiers are those of the British points."""
    threat = int(uhu and not uhu_caught and squadrons < 2)
    dawn = is_dawn_for_mosquitos(summer, turn)
    german_vp = uhu_attack(UNNOTED, mosquitos, sky, moon, dawn) if uhu else 0
    targets = min(max_targets, squadrons + threat)
    if targets == 0:
        return MosquitoDuel(0, 0, german_vp)
    each = apiece(dice, mosquitos, targets * mosquito_value, "squadrons attacked", "duel.mosquito.duel")
    each += apiece(dice, mosquitos, -threat, "the Uhu", "duel.blitz.uhu-threat")
    each += apiece(dice, mosquitos, -int(low), "low Mosquito", "duel.mosquito.duel")
    each += visibility(dice, mosquitos, sky, moon, dawn)
    total = floored(dice, mosquitos * max(0, each), mosquitos * each)
    lights = dice.modifier(min(searchlights, mosquitos), "searchlights", "duel.blitz.british-searchlight")
    return MosquitoDuel(targets, total + lights, german_vp)


class BombRun(NamedTuple):
    hits: int
    balloons_destroyed: int
    german_vp: GermanScore


def bombs_for_a_hit(smoke: int) -> int:
    return 1 + smoke


@procedure("bomb-run", rule="duel.drop.bomb")
def bomb_run(
    dice: Dice,
    *,
    bombs: Annotated[int, Input("Bombs", 0, 24)] = 1,
    smoke: Annotated[int, Input("Smoke screens", 0, 10)] = 0,
    balloons: Annotated[int, Input("Balloon barriers", 0, 10)] = 0,
    balloons_aimed: Annotated[int, Input("Hits aimed at balloons", 0, 10)] = 0,
    quad_flak: Annotated[int, Input("Quad flak", 0, 4, rare=True)] = 0,
) -> BombRun:
    """A low Mosquito bombs one hex."""
    hits = bombs // bombs_for_a_hit(smoke)
    destroyed = min(hits, balloons, balloons_aimed)
    german_vp = dice.modifier(quad_flak, "quad flak", "duel.blitz.quad-flak")
    if bombs > 0:
        german_vp += dice.modifier(balloons - destroyed, "balloon barriers", "duel.grm.balloon")
    return BombRun(hits, destroyed, german_vp)


class HomeDefence(NamedTuple):
    mosquito_vp: Annotated[int, Output("From Mosquitos")]
    aa_vp: Annotated[int, Output("From AA")]
    british_vp: BritishScore
    intercepted: bool


@procedure("home-defence", rule="duel.blitz.mosquito-raider")
def home_defence(
    dice: Dice,
    *,
    raider: Annotated[Literal["he177", "v1", "squadron"], Input("Raider")] = "he177",
    raider_low: Annotated[bool, Input("He177 is low")] = False,
    mosquitos_high: Annotated[int, Input("Mosquitos at high altitude", 0, 2)] = 0,
    mosquitos_low: Annotated[int, Input("Mosquitos at low altitude", 0, 2)] = 0,
    aa: Annotated[int, Input("AA guns", 0, 12)] = 1,
    searchlights: Annotated[int, Input("British searchlights", 0, 12)] = 0,
    radar: Annotated[int, Input("British radars", 0, 12)] = 0,
    sky: SkyInput = "clear",
    moon: MoonInput = "quarter",
) -> HomeDefence:
    """The Mosquitos and guns of one hex attack one German raider."""
    he177 = raider == "he177"
    aa_vp = dice.modifier(aa, "AA guns", "duel.blitz.aa")
    if raider == "squadron":
        return HomeDefence(0, aa_vp, aa_vp, aa > 0)
    aa_vp += dice.modifier(aa * int(he177 and raider_low), "low He177", "duel.blitz.aa")
    aa_vp += dice.modifier(min(searchlights, aa), "searchlights for AA", "duel.blitz.british-searchlight")
    high, mosquito_vp = mosquitos_high if he177 else 0, 0
    if attackers := high + mosquitos_low:
        worth = 2 if he177 else 1
        each = (
            apiece(dice, attackers, worth, "Mosquitos", "duel.blitz.mosquito-raider")
            + apiece(dice, attackers, worth * int(radar > 0), "radar", "duel.blitz.british-radar")
            + visibility(dice, attackers, sky, moon, False)
        )
        from_below = he177 and mosquitos_low > 0 and not raider_low
        below = apiece(dice, mosquitos_low, -int(from_below), "below the He177", "duel.blitz.mosquito-raider")
        lights = min(searchlights, attackers) if he177 else 0
        mosquito_vp = high * max(0, each) + mosquitos_low * max(0, each + below)
        floored(dice, mosquito_vp, attackers * each + mosquitos_low * below)
        mosquito_vp += dice.modifier(lights, "searchlights for Mosquitos", "duel.blitz.british-searchlight")
    return HomeDefence(mosquito_vp, aa_vp, mosquito_vp + aa_vp, aa + attackers > 0)


class WildeSau(NamedTuple):
    allowed: bool
    german_vp: GermanScore


@procedure("wilde-sau", rule="duel.sau.score")
def wilde_sau(
    dice: Dice,
    *,
    markers: Annotated[int, Input("Wilde Sau markers", 1, 2)] = 1,
    over_target: Annotated[bool, Input("Over the target")] = False,
    sky: SkyInput = "clear",
    moon: MoonInput = "quarter",
    summer: SummerInput = False,
    searchlights: SearchlightsInput = 0,
) -> WildeSau:
    """Day fighters attack a bomber by the light of fires, moon or searchlights."""
    if sky == "storm" or not (over_target or moon == "full" or searchlights > 0):
        return WildeSau(False, 0)
    each = (
        apiece(dice, markers, 2, "Wilde Sau", "duel.sau.score")
        + apiece(dice, markers, 2 * int(over_target), "over the target", "duel.sau.score")
        + apiece(dice, markers, int(moon == "full"), "full moon", "duel.sau.score")
        + apiece(dice, markers, int(summer), "summer", "duel.sau.score")
        + apiece(dice, markers, -2 * int(sky == "cloud"), "cloud", "duel.sau.score")
    )
    lights = dice.modifier(0 if over_target else searchlights, "searchlights", "duel.sau.score")
    return WildeSau(True, markers * each + lights)
