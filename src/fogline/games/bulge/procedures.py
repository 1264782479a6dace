"""Everything that is rolled for. Each procedure stands beside the count that gives its exact odds."""

from fractions import Fraction
from typing import Annotated, Final, Literal, NamedTuple, TypedDict, Unpack

from fogline.engine.dice import Dice
from fogline.engine.odds.exact import exact_odds
from fogline.engine.odds.procedure import Odds, procedure
from fogline.engine.odds.signature import Input, Output
from fogline.games.bulge.names import (
    ARTILLERY_DICE,
    BOMBER,
    BOMBER_DICE,
    CLEAR_FROM_TURN,
    DIE,
    FIGHTER,
    FIGHTER_DICE,
    FLAK_DICE,
    HIT_ON,
    HITS_TO_DESTROY,
    INFANTRY_DICE,
    MOST_TURNS,
    SUPPLY,
    SURPRISE_TURNS,
    TANK_DICE,
    TRUCK,
    WayOut,
)
from fogline.games.bulge.options import (
    ArtilleryDice,
    BomberDice,
    ClearFromTurn,
    FighterDice,
    FlakDice,
    HitOn,
    HitsToDestroy,
    InfantryDice,
    SurpriseTurns,
    TankDice,
)
from fogline.games.bulge.pieces import Force
from fogline.games.bulge.rules.strip import Result, Strip, aircraft_by_kind, destroyed
from fogline.games.bulge.rules.strip_odds import volley_odds

MOST_SUPPLIES: Final = 250  # far more than a volley can destroy

Phase = Literal["air", "ground"]
Winner = Literal["axis", "allies", "none"]
Infantry = Annotated[int, Input("Defending infantry", 0, 99)]
Tanks = Annotated[int, Input("Defending tanks", 0, 99)]
Artillery = Annotated[int, Input("Defending artillery", 0, 99)]
Trucks = Annotated[int, Input("Defenders' trucks", 0, 40)]
Supplies = Annotated[int, Input("Defenders' supply tokens", 0, MOST_SUPPLIES)]
RareTrucks = Annotated[int, Input("Defenders' trucks", 0, 40, rare=True)]
Fighters = Annotated[int, Input("Fighters", 0, 9)]
Bombers = Annotated[int, Input("Bombers", 0, 3)]
Retreat = Annotated[WayOut, Input("Defenders with a hex to retreat to", rare=True)]
BoxPerToken = Annotated[bool, Input("A box for each supply token", rare=True, lasting=True)]
OneTruckBox = Annotated[bool, Input("One box for all trucks", rare=True, lasting=True)]
Cleared = Annotated[bool, Output("Hex cleared")]


class Initiative(NamedTuple):
    winner: Winner


def _higher_roll(dice: Dice) -> Winner:
    axis, allies = dice.roll(DIE), dice.roll(DIE)
    return "none" if axis == allies else "axis" if axis > allies else "allies"


def _unrolled_initiative(
    phase: Phase, turn: int, clear_from_turn: int, surprise_turns: int
) -> Initiative | None:
    if phase == "air":
        return Initiative("none") if turn < clear_from_turn else None
    return Initiative("axis") if turn <= surprise_turns else None


def _count_initiative(phase: Phase, turn: int, clear_from_turn: int, surprise_turns: int) -> Odds[Initiative]:
    """bulge.game.finite: a tie changes nothing, so the other results share its chance."""
    if fixed := _unrolled_initiative(phase, turn, clear_from_turn, surprise_turns):
        return {fixed: Fraction(1)}
    odds = exact_odds(_higher_roll)
    tie = odds.pop("none")
    return {Initiative(winner): p / (1 - tie) for winner, p in odds.items()}


@procedure("initiative", rule="bulge.ground.initiative", count=_count_initiative)
def initiative(
    dice: Dice,
    *,
    phase: Annotated[Phase, Input("Phase")] = "ground",
    turn: Annotated[int, Input("Turn", 1, MOST_TURNS)] = 2,
    clear_from_turn: ClearFromTurn = CLEAR_FROM_TURN,
    surprise_turns: SurpriseTurns = SURPRISE_TURNS,
) -> Initiative:
    """The Axis rolls a die and the Allies another. The higher wins, and a tie is rolled again."""
    if fixed := _unrolled_initiative(phase, turn, clear_from_turn, surprise_turns):
        return fixed
    winner = _higher_roll(dice)
    while winner == "none":
        winner = _higher_roll(dice)
    return Initiative(winner)


class PieceInputs(TypedDict):
    infantry: int
    tanks: int
    artillery: int
    trucks: int
    supplies: int


class TargetInputs(PieceInputs):
    """What a procedure needs to know of the pieces that it fires at."""

    retreat: WayOut
    box_per_token: bool
    one_truck_box: bool
    hit_on: int
    hits_to_destroy: int


class AttackInputs(TargetInputs):
    attacking_infantry: int
    attacking_tanks: int
    attacking_artillery: int
    infantry_dice: int
    tank_dice: int
    artillery_dice: int


class StrikeInputs(TargetInputs):
    fighters: int
    bombers: int
    fighter_dice: int
    bomber_dice: int


class FlakInputs(PieceInputs):
    fighters: int
    bombers: int
    hit_on: int
    flak_dice: int


class GroundLosses(NamedTuple):
    infantry_retreated: int
    infantry_destroyed: int
    tanks_retreated: int
    tanks_destroyed: int
    artillery_retreated: int
    artillery_destroyed: int
    trucks_destroyed: int
    supplies_destroyed: int
    cleared: Cleared


def _ground_losses(strip: Strip, result: Result) -> GroundLosses:
    of_units = result[: 2 * TRUCK]
    cleared = sum(of_units) == strip.units
    return GroundLosses._make((*of_units, destroyed(result, TRUCK), destroyed(result, SUPPLY), cleared))


def _count_on_ground(dice: int, inputs: TargetInputs) -> Odds[GroundLosses]:
    targets = [inputs["infantry"], inputs["tanks"], inputs["artillery"], inputs["trucks"], inputs["supplies"]]
    strip = Strip(
        targets,
        inputs["hit_on"],
        inputs["retreat"],
        inputs["box_per_token"],
        inputs["one_truck_box"],
        inputs["hits_to_destroy"],
    )
    return {_ground_losses(strip, result): p for result, p in volley_odds(strip, dice)}


def _count_attack(
    attacking_infantry: int,
    attacking_tanks: int,
    attacking_artillery: int,
    infantry_dice: int,
    tank_dice: int,
    artillery_dice: int,
    **target: Unpack[TargetInputs],
) -> Odds[GroundLosses]:
    attackers = Force(attacking_infantry, attacking_tanks, attacking_artillery)
    return _count_on_ground(attackers.power(Force(infantry_dice, tank_dice, artillery_dice)), target)


@procedure("ground-attack", rule="bulge.combat.effect", count=_count_attack)
def ground_attack(
    dice: Dice,
    *,
    attacking_infantry: Annotated[int, Input("Attacking infantry", 0, 6)] = 0,
    attacking_tanks: Annotated[int, Input("Attacking tanks", 0, 6)] = 0,
    attacking_artillery: Annotated[int, Input("Attacking artillery", 0, 3)] = 0,
    infantry: Infantry = 0,
    tanks: Tanks = 0,
    artillery: Artillery = 0,
    trucks: RareTrucks = 0,
    supplies: Supplies = 0,
    retreat: Retreat = "all",
    box_per_token: BoxPerToken = False,
    one_truck_box: OneTruckBox = False,
    hit_on: HitOn = HIT_ON,
    hits_to_destroy: HitsToDestroy = HITS_TO_DESTROY,
    infantry_dice: InfantryDice = INFANTRY_DICE,
    tank_dice: TankDice = TANK_DICE,
    artillery_dice: ArtilleryDice = ARTILLERY_DICE,
) -> GroundLosses:
    """One volley at a hex. By the sheet, infantry rolls 1 die, a tank 2 and artillery 3.

    Return fire is a second volley, with the defenders attacking and the attacking group as its target.
    """
    targets = [infantry, tanks, artillery, trucks, supplies]
    strip = Strip(targets, hit_on, retreat, box_per_token, one_truck_box, hits_to_destroy)
    attackers = Force(attacking_infantry, attacking_tanks, attacking_artillery)
    power = attackers.power(Force(infantry_dice, tank_dice, artillery_dice))
    return _ground_losses(strip, strip.roll(dice, power))


def strike_power(fighters: int, bombers: int, fighter_dice: int, bomber_dice: int) -> int:
    return fighters * fighter_dice + bombers * bomber_dice


def _count_strike(
    fighters: int, bombers: int, fighter_dice: int, bomber_dice: int, **target: Unpack[TargetInputs]
) -> Odds[GroundLosses]:
    return _count_on_ground(strike_power(fighters, bombers, fighter_dice, bomber_dice), target)


@procedure("air-strike", rule="bulge.air.strike", count=_count_strike)
def air_strike(
    dice: Dice,
    *,
    fighters: Fighters = 0,
    bombers: Bombers = 0,
    infantry: Infantry = 0,
    tanks: Tanks = 0,
    artillery: Artillery = 0,
    trucks: Trucks = 0,
    supplies: Supplies = 0,
    retreat: Retreat = "all",
    box_per_token: BoxPerToken = False,
    one_truck_box: OneTruckBox = False,
    hit_on: HitOn = HIT_ON,
    hits_to_destroy: HitsToDestroy = HITS_TO_DESTROY,
    fighter_dice: FighterDice = FIGHTER_DICE,
    bomber_dice: BomberDice = BOMBER_DICE,
) -> GroundLosses:
    """The aircraft that survive the flak strike. By the sheet, a fighter rolls 1 die and a bomber 4."""
    targets = [infantry, tanks, artillery, trucks, supplies]
    strip = Strip(targets, hit_on, retreat, box_per_token, one_truck_box, hits_to_destroy)
    return _ground_losses(strip, strip.roll(dice, strike_power(fighters, bombers, fighter_dice, bomber_dice)))


class AircraftLosses(NamedTuple):
    fighters_destroyed: int
    bombers_destroyed: int


def _fire_at_aircraft(dice: Dice, count: int, fighters: int, bombers: int, hit_on: int) -> AircraftLosses:
    result = Strip(aircraft_by_kind(fighters, bombers), hit_on).roll(dice, count)
    return AircraftLosses(destroyed(result, FIGHTER), destroyed(result, BOMBER))


def _count_at_aircraft(
    dice: int, fighters: int, bombers: int, hit_on: int
) -> list[tuple[int, int, Fraction]]:
    """The fighters and bombers left, and the chance of it."""
    odds = volley_odds(Strip(aircraft_by_kind(fighters, bombers), hit_on), dice)
    return [
        (fighters - destroyed(result, FIGHTER), bombers - destroyed(result, BOMBER), p) for result, p in odds
    ]


def flak_power(ground: Force, flak_dice: int) -> int:
    """bulge.air.flak-types: the same dice for each of the five kinds that is there."""
    return sum([flak_dice for count in ground.counts() if count])


def _count_flak(
    fighters: int, bombers: int, hit_on: int, flak_dice: int, **ground: Unpack[PieceInputs]
) -> Odds[AircraftLosses]:
    left = _count_at_aircraft(flak_power(Force(**ground), flak_dice), fighters, bombers, hit_on)
    return {AircraftLosses(fighters - each[0], bombers - each[1]): each[2] for each in left}


@procedure("anti-aircraft", rule="bulge.air.flak", count=_count_flak)
def anti_aircraft(
    dice: Dice,
    *,
    infantry: Infantry = 0,
    tanks: Tanks = 0,
    artillery: Artillery = 0,
    trucks: Trucks = 0,
    supplies: Supplies = 0,
    fighters: Fighters = 0,
    bombers: Bombers = 0,
    hit_on: HitOn = HIT_ON,
    flak_dice: FlakDice = FLAK_DICE,
) -> AircraftLosses:
    """The pieces in a hex fire at the aircraft over it. By the sheet, each type of piece rolls 1 die."""
    power = flak_power(Force(infantry, tanks, artillery, trucks, supplies), flak_dice)
    return _fire_at_aircraft(dice, power, fighters, bombers, hit_on)


class Dogfight(NamedTuple):
    axis_fighters_left: Annotated[int, Output("Axis fighters left")]
    axis_bombers_left: Annotated[int, Output("Axis bombers left")]
    allied_fighters_left: Annotated[int, Output("Allied fighters left")]
    allied_bombers_left: Annotated[int, Output("Allied bombers left")]
    winner: Winner


def _survivors(axis_fighters: int, axis_bombers: int, allied_fighters: int, allied_bombers: int) -> Dogfight:
    winner: Winner = (
        "axis" if axis_fighters + axis_bombers else "allies" if allied_fighters + allied_bombers else "none"
    )
    return Dogfight(axis_fighters, axis_bombers, allied_fighters, allied_bombers, winner)


def _count_dogfight(
    axis_fighters: int, axis_bombers: int, allied_fighters: int, allied_bombers: int, hit_on: int
) -> Odds[Dogfight]:
    """Works down from the fullest sky. bulge.game.finite: a round with no hit is divided out."""
    skies = {(axis_fighters, axis_bombers, allied_fighters, allied_bombers): Fraction(1)}
    odds: Odds[Dogfight] = {}
    while skies:
        sky = max(skies)
        reached, axis, allies = skies.pop(sky), sky[0] + sky[1], sky[2] + sky[3]
        if not axis or not allies:
            odds[_survivors(*sky)] = reached
            continue
        of_axis, of_allies = (
            _count_at_aircraft(allies, sky[0], sky[1], hit_on),
            _count_at_aircraft(axis, sky[2], sky[3], hit_on),
        )
        rounds = {(a[0], a[1], b[0], b[1]): a[2] * b[2] for a in of_axis for b in of_allies}
        reached /= 1 - rounds.pop(sky)
        for after, p in rounds.items():
            skies[after] = skies.get(after, Fraction(0)) + reached * p
    return odds


@procedure("dogfight", rule="bulge.air.dogfight", count=_count_dogfight)
def dogfight(
    dice: Dice,
    *,
    axis_fighters: Annotated[int, Input("Axis fighters", 0, 3)] = 0,
    axis_bombers: Annotated[int, Input("Axis bombers", 0, 1)] = 0,
    allied_fighters: Annotated[int, Input("Allied fighters", 0, 9)] = 0,
    allied_bombers: Annotated[int, Input("Allied bombers", 0, 3)] = 0,
    hit_on: HitOn = HIT_ON,
) -> Dogfight:
    """Both sides roll 1 die for each aircraft, round after round, until one has none left."""
    while axis_fighters + axis_bombers and allied_fighters + allied_bombers:
        # bulge.air.simultaneous
        of_allies = _fire_at_aircraft(
            dice, axis_fighters + axis_bombers, allied_fighters, allied_bombers, hit_on
        )
        of_axis = _fire_at_aircraft(
            dice, allied_fighters + allied_bombers, axis_fighters, axis_bombers, hit_on
        )
        axis_fighters -= of_axis.fighters_destroyed
        axis_bombers -= of_axis.bombers_destroyed
        allied_fighters -= of_allies.fighters_destroyed
        allied_bombers -= of_allies.bombers_destroyed
    return _survivors(axis_fighters, axis_bombers, allied_fighters, allied_bombers)


class AssignedHits(NamedTuple):
    infantry_retreated: int
    infantry_destroyed: int
    tanks_retreated: int
    tanks_destroyed: int
    artillery_retreated: int
    artillery_destroyed: int
    trucks_destroyed: int
    supplies_destroyed: int
    cleared: Cleared
    fighters_destroyed: int
    bombers_destroyed: int


@procedure("assign-hits", rule="bulge.combat.assign")
def assign_hits(
    dice: Dice,
    *,
    face_1: Annotated[int, Input("Dice showing 1", 0, 27, rare=True)] = 0,
    face_2: Annotated[int, Input("Dice showing 2", 0, 27, rare=True)] = 0,
    face_3: Annotated[int, Input("Dice showing 3", 0, 27, rare=True)] = 0,
    face_4: Annotated[int, Input("Dice showing 4", 0, 27, rare=True)] = 0,
    face_5: Annotated[int, Input("Dice showing 5", 0, 27, rare=True)] = 0,
    face_6: Annotated[int, Input("Dice showing 6", 0, 27, rare=True)] = 0,
    face_7: Annotated[int, Input("Dice showing 7", 0, 27, rare=True)] = 0,
    face_8: Annotated[int, Input("Dice showing 8", 0, 27, rare=True)] = 0,
    face_9: Annotated[int, Input("Dice showing 9", 0, 27, rare=True)] = 0,
    face_10: Annotated[int, Input("Dice showing 10", 0, 27, rare=True)] = 0,
    face_11: Annotated[int, Input("Dice showing 11", 0, 27, rare=True)] = 0,
    face_12: Annotated[int, Input("Dice showing 12", 0, 27, rare=True)] = 0,
    infantry: Infantry = 0,
    tanks: Tanks = 0,
    artillery: Artillery = 0,
    trucks: Trucks = 0,
    supplies: Supplies = 0,
    fighters: Annotated[int, Input("Fighters fired at", 0, 9, rare=True)] = 0,
    bombers: Annotated[int, Input("Bombers fired at", 0, 3, rare=True)] = 0,
    retreat: Retreat = "all",
    box_per_token: BoxPerToken = False,
    one_truck_box: OneTruckBox = False,
    hit_on: HitOn = HIT_ON,
    hits_to_destroy: HitsToDestroy = HITS_TO_DESTROY,
) -> AssignedHits:
    """What dice already rolled do to a hex. Give the defenders, then how many dice show each number.

    With more boxes than faces that hit (6 by the sheet), roll the hits again and give those dice instead.
    """
    targets = [infantry, tanks, artillery, trucks, supplies, fighters, bombers]
    strip = Strip(targets, hit_on, retreat, box_per_token, one_truck_box, hits_to_destroy)
    low = [face_1, face_2, face_3, face_4, face_5, face_6]
    high = [face_7, face_8, face_9, face_10, face_11, face_12]
    hits = [0] * (strip.boxes + 1)
    for face, count in enumerate(low + high if strip.boxes else [], 1):
        hits[strip.box_of(face)] += count
    result = strip.result(hits)
    return AssignedHits._make(
        (*_ground_losses(strip, result), destroyed(result, FIGHTER), destroyed(result, BOMBER))
    )
