"""Exact odds for the page, before a token is spent or an aircraft placed."""

from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from fogline.base.modifier import Modifier
from fogline.drawing.scene import Preview
from fogline.engine.odds.calculation import Calculation, bar, chance, grouped, percent
from fogline.games.bulge.names import AXIS, BOMBER, FIGHTER, UNITS, counted
from fogline.games.bulge.phases.air import aircraft_in_words
from fogline.games.bulge.phases.ground import Fire, exchange
from fogline.games.bulge.pieces import Force, several
from fogline.games.bulge.rules.routes import exits_from, way_out
from fogline.games.bulge.rules.volleys import flak_inputs, strike_inputs
from fogline.games.bulge.scene import calculations
from fogline.games.bulge.state import Bulge

MOST_LOSSES_SHOWN = 3
TRAPS = {"none": " No way out: every hit kills.", "infantry": " Rivers trap the tanks and artillery."}


@lru_cache(maxsize=512)
def _volley(calculation: Calculation, inputs: tuple[tuple[str, Any], ...], incoming: bool = False) -> Preview:
    """The first bar is what the player hopes for."""
    given = dict(inputs)
    odds, rule = calculation.procedure.odds(given), calculation.procedure.rule
    if not given["infantry"] + given["tanks"] + given["artillery"]:
        hoped = bar("Anything hit", chance(odds, calculations.baggage_destroyed))
        return Preview("", f"{calculation.headline(odds)}.", rule, bars=(hoped,))
    lost = grouped(odds, lambda losses: min(calculations.units_destroyed(losses), MOST_LOSSES_SHOWN))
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
        _volley(calculations.GROUND_ATTACK, tuple(fire.inputs(state).items()), incoming),
        title=title,
        modifiers=dice,
    )


def combat(state: Bulge, side: int, at: int, units: Force, target: int) -> list[Preview]:
    attack, reply = exchange(state, side, at, units, target)
    previews = [_fire(state, attack, f"Your fire at {state.setup.name_of(target)}")]
    if reply is not None:
        previews.append(_fire(state, reply, "Their return fire", incoming=True))
    return previews


def dogfight(state: Bulge, side: int, own: tuple[int, int], opposing: tuple[int, int]) -> Preview:
    return _dogfight(*(own + opposing if side == AXIS else opposing + own), state.setup.options.hit_on)


@lru_cache(maxsize=128)
def _dogfight(*inputs: int) -> Preview:
    names = [setting.name for setting in calculations.DOGFIGHT.procedure.form.settings]
    return calculations.DOGFIGHT.forecast("Dogfight", dict(zip(names, inputs, strict=True)))


def raid(state: Bulge, side: int, at: int, fighters: int, bombers: int) -> list[Preview]:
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
        calculations.FLAK.forecast("Anti-aircraft fire", flak_inputs(state, at, fighters, bombers)),
        replace(_volley(calculations.AIR_STRIKE, tuple(inputs.items())), title=title, modifiers=dice),
    ]
