"""Exact odds as people meet them: in the calculator, and before a token is spent or an aircraft placed."""

from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from fogline.base.modifier import Modifier
from fogline.drawing.scene import Preview
from fogline.engine.odds.calculation import Calculation, Merit, bar, chance, grouped, mean, percent
from fogline.engine.odds.procedure import Odds
from fogline.engine.values import Values
from fogline.games.bulge import procedures
from fogline.games.bulge.names import AXIS, BOMBER, FIGHTER, UNITS, counted
from fogline.games.bulge.phases.air import aircraft_in_words
from fogline.games.bulge.phases.ground import Fire, exchange
from fogline.games.bulge.pieces import Force, several
from fogline.games.bulge.procedures import AircraftLosses, AssignedHits, Dogfight, GroundLosses, Initiative
from fogline.games.bulge.rules.routes import exits_from, way_out
from fogline.games.bulge.rules.volleys import driven_back_in, flak_inputs, losses_in_words, strike_inputs
from fogline.games.bulge.state import Bulge

MOST_LOSSES_SHOWN = 3
TRAPS = {"none": " No way out: every hit kills.", "infantry": " Rivers trap the tanks and artillery."}


def units_destroyed(losses: GroundLosses) -> int:
    return losses.infantry_destroyed + losses.tanks_destroyed + losses.artillery_destroyed


def baggage_destroyed(losses: GroundLosses) -> int:
    return losses.trucks_destroyed + losses.supplies_destroyed


def _volley(odds: Odds[GroundLosses]) -> str:
    if len(odds) == 1:
        return "Nothing happens: a volley needs both dice and targets"
    cleared = chance(odds, lambda losses: losses.cleared)
    if cleared == 1:  # there were no combat units to begin with
        return f"{percent(chance(odds, baggage_destroyed))} to destroy a truck or supplies"
    return f"{percent(cleared)} to clear the hex, {percent(chance(odds, units_destroyed))} to destroy a unit"


def _initiative(odds: Odds[Initiative]) -> str:
    if len(odds) > 1:
        return f"{percent(odds[Initiative('axis')])} for each side"
    return "The Axis has surprise, and nobody rolls" if Initiative("axis") in odds else "No aircraft fly yet"


def _dogfight(odds: Odds[Dogfight]) -> str:
    axis = chance(odds, lambda fight: fight.winner == "axis")
    allies = chance(odds, lambda fight: fight.winner == "allies")
    return f"{percent(allies)} that the Allies hold the sky, {percent(axis)} the Axis"


def _flak(odds: Odds[AircraftLosses]) -> str:
    return f"{percent(chance(odds, sum))} to down an aircraft, {float(mean(odds, sum)):.1f} on average"


def _assigned(odds: Odds[AssignedHits]) -> str:
    (hits,) = odds
    ground, words = GroundLosses._make(hits[: len(GroundLosses._fields)]), []
    if any(ground[:-1]):
        words.append(losses_in_words(ground))
    if hits.fighters_destroyed or hits.bombers_destroyed:
        words.append(f"{aircraft_in_words(hits.fighters_destroyed, hits.bombers_destroyed)} shot down")
    return "; ".join(words) or "No hits"


def _attack(infantry: int, tanks: int, artillery: int, /, **target: int | str) -> Values:
    return {
        "attacking_infantry": infantry,
        "attacking_tanks": tanks,
        "attacking_artillery": artillery,
        **target,
    }


def _damage(losses: GroundLosses) -> int:
    return 2 * units_destroyed(losses) + driven_back_in(losses).units() + baggage_destroyed(losses)


def _axis_lead(fight: Dogfight) -> int:
    return (
        fight.axis_fighters_left
        + fight.axis_bombers_left
        - fight.allied_fighters_left
        - fight.allied_bombers_left
    )


DAMAGE = Merit("Pieces hit, a destroyed unit counting twice", _damage)
# Both sides roll for these two, and play enters the result under the Axis.
SKY = Merit("Aircraft left, less the enemy's", _axis_lead)
FIRST = Merit("Initiatives won", lambda rolled: int(rolled.winner == "axis"))

GROUND_ATTACK = Calculation(
    procedures.ground_attack,
    "Ground attack",
    _volley,
    {
        "Panzer division on a roadblock": _attack(3, 3, 1, infantry=2, supplies=1),
        "Infantry division on a town": _attack(3, 0, 2, infantry=3, artillery=1, supplies=1),
        "Tank against tank": _attack(1, 3, 0, infantry=1, tanks=2),
        "Surrounded garrison": _attack(3, 2, 1, infantry=4, tanks=1, artillery=1, retreat="none"),
        "Raid on a dump": _attack(0, 2, 0, trucks=1, supplies=5),
    },
    merit=DAMAGE,
)
ASSIGN_HITS = Calculation(
    procedures.assign_hits,
    "Assign rolled hits",
    _assigned,
    {
        "Five hits on four boxes": {
            "face_2": 1,
            "face_4": 2,
            "face_5": 1,
            "face_6": 1,
            "infantry": 1,
            "tanks": 1,
            "artillery": 1,
            "supplies": 3,
        }
    },
    has_dice=False,
)
AIR_STRIKE = Calculation(
    procedures.air_strike,
    "Air strike",
    _volley,
    {
        "Escorted bomber on a spearhead": {"fighters": 3, "bombers": 1, "infantry": 1, "tanks": 3},
        "Fighters on a convoy": {"fighters": 3, "trucks": 1, "supplies": 6},
    },
    merit=DAMAGE,
)
FLAK = Calculation(
    procedures.anti_aircraft,
    "Anti-aircraft fire",
    _flak,
    {
        "A division against a raid": {
            "infantry": 3,
            "tanks": 2,
            "artillery": 1,
            "fighters": 3,
            "bombers": 1,
        },
        "A convoy against fighters": {"trucks": 1, "supplies": 6, "fighters": 3},
    },
    merit=Merit("Aircraft shot down", sum),
)
DOGFIGHT = Calculation(
    procedures.dogfight,
    "Dogfight",
    _dogfight,
    {
        "Four against four": {"axis_fighters": 3, "axis_bombers": 1, "allied_fighters": 4},
        "Every aircraft": {
            "axis_fighters": 3,
            "axis_bombers": 1,
            "allied_fighters": 9,
            "allied_bombers": 3,
        },
    },
    merit=SKY,
)
INITIATIVE = Calculation(procedures.initiative, "Initiative", _initiative, merit=FIRST)
CALCULATIONS = (GROUND_ATTACK, ASSIGN_HITS, AIR_STRIKE, FLAK, DOGFIGHT, INITIATIVE)


@lru_cache(maxsize=512)
def _volley_preview(
    calculation: Calculation, inputs: tuple[tuple[str, Any], ...], incoming: bool = False
) -> Preview:
    """The first bar is what the player hopes for."""
    given = dict(inputs)
    odds, rule = calculation.procedure.odds(given), calculation.procedure.rule
    if not given["infantry"] + given["tanks"] + given["artillery"]:
        hoped = bar("Anything hit", chance(odds, baggage_destroyed))
        return Preview("", f"{calculation.headline(odds)}.", rule, bars=(hoped,))
    lost = grouped(odds, lambda losses: min(units_destroyed(losses), MOST_LOSSES_SHOWN))
    bars = [bar(f"{n}{'+' * (n == MOST_LOSSES_SHOWN)} destroyed", lost[n]) for n in sorted(lost)]
    if incoming:
        unhurt = chance(odds, lambda losses: not any(losses))
        hoped, rule = bar("Nobody hit", unhurt), "bulge.ground.reply"
        headline = f"{percent(1 - unhurt)} to hit a unit of yours, {percent(1 - lost[0])} to destroy one"
    else:
        hoped = bar("Hex cleared", chance(odds, lambda losses: losses.cleared))
        headline = calculation.headline(odds)
    return Preview("", f"{headline}.{TRAPS.get(given['retreat'], '')}", rule, bars=(hoped, *bars))


def _fire(state: Bulge, fire: Fire, title: str, incoming: bool = False) -> Preview:
    dice = tuple(
        Modifier(
            state.setup.power(several(count, kind)), f"dice for {counted(count, kind)}", "bulge.combat.power"
        )
        for kind in UNITS
        if (count := fire.firers.count(kind))
    )
    return replace(
        _volley_preview(GROUND_ATTACK, tuple(fire.inputs(state).items()), incoming),
        title=title,
        modifiers=dice,
    )


def forecast_combat(state: Bulge, side: int, at: int, units: Force, target: int) -> list[Preview]:
    attack, reply = exchange(state, side, at, units, target)
    previews = [_fire(state, attack, f"Your fire at {state.setup.name_of(target)}")]
    if reply is not None:
        previews.append(_fire(state, reply, "Their return fire", incoming=True))
    return previews


def forecast_dogfight(state: Bulge, side: int, own: tuple[int, int], opposing: tuple[int, int]) -> Preview:
    return _dogfight_preview(
        *(own + opposing if side == AXIS else opposing + own), state.setup.options.hit_on
    )


@lru_cache(maxsize=128)
def _dogfight_preview(*inputs: int) -> Preview:
    names = [setting.name for setting in DOGFIGHT.procedure.form.settings]
    return DOGFIGHT.forecast("Dogfight", dict(zip(names, inputs, strict=True)))


def forecast_raid(state: Bulge, side: int, at: int, fighters: int, bombers: int) -> list[Preview]:
    inputs = strike_inputs(state, at, way_out(state, at, exits_from(state, 1 - side, at)), fighters, bombers)
    strike_power = state.setup.strike_power
    powers = ((FIGHTER, fighters, strike_power(fighters, 0)), (BOMBER, bombers, strike_power(0, bombers)))
    dice = tuple(
        Modifier(power, f"dice for {counted(count, kind)}", "bulge.air.strike")
        for kind, count, power in powers
        if count
    )
    title = f"Strike by {aircraft_in_words(fighters, bombers)}, if none is shot down"
    return [
        FLAK.forecast("Anti-aircraft fire", flak_inputs(state, at, fighters, bombers)),
        replace(_volley_preview(AIR_STRIKE, tuple(inputs.items())), title=title, modifiers=dice),
    ]
