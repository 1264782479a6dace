"""What an order or a shot is likely to give, before it is committed."""

from fractions import Fraction
from functools import cache

from fogline.base.words import counted
from fogline.drawing.scene import Bar, Preview
from fogline.engine.odds.calculation import bar, chance, mean, percent
from fogline.engine.odds.procedure import Odds
from fogline.games.steel import procedures
from fogline.games.steel.names import CM
from fogline.games.steel.pieces import Unit
from fogline.games.steel.procedures import Allowance
from fogline.games.steel.rules.orders import longest_move, move_inputs, movement_rule, needs_test_towards
from fogline.games.steel.scene.builder import called, sentence
from fogline.games.steel.scene.calculations import MOVE
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot

MOST_BARS = 6


def harm_in_words(target: Unit, kill: Fraction, pin: Fraction) -> str:
    chances = ", ".join(f"{percent(p)} to {harm}" for harm, p in (("kill", kill), ("pin", pin)) if p)
    if kill and pin:
        chances = f"{percent(kill + pin)} to hit: {percent(kill)} kill, {percent(pin)} pin"
    return (chances or "No chance to harm it") + ("; it is pinned already" if target.pinned else "")


@cache
def _odds(*inputs: tuple[str, object]) -> Odds[Allowance]:
    return procedures.move.odds(dict(inputs))


def allowances(state: Steel, unit: Unit, tested: bool) -> Odds[Allowance]:
    return _odds(*move_inputs(state, unit, tested).items())


def farthest(state: Steel, unit: Unit, tested: bool) -> int:
    return CM * max(rolled.distance_cm for rolled in allowances(state, unit, tested))


def _stranding(state: Steel, unit: Unit, tested: bool) -> Fraction:
    return chance(allowances(state, unit, tested), lambda rolled: rolled.immobilized)


def bog_warning(state: Steel, tested: list[Unit]) -> str:
    """For an order that tests these units. In rain every order does, and the forecast is warning enough."""
    vehicles = [unit for unit in tested if unit.profile.vehicle]
    if not vehicles or state.weather == "rain":
        return ""
    who = sentence(called(vehicles[0])) if len(vehicles) == 1 else f"Each of {len(vehicles)} vehicles"
    risk = percent(_stranding(state, vehicles[0], True))
    return f"{who} takes a difficulty test: {risk} to be immobilized for good."


def _bars(odds: Odds[Allowance]) -> tuple[Bar, ...]:
    lengths = sorted({rolled.distance_cm for rolled in odds if not rolled.immobilized})
    size = 1 + (len(lengths) - 1) // MOST_BARS
    bars = []
    for start in range(0, len(lengths), size):
        band = lengths[start : start + size]
        p = sum((odds[Allowance(length, False)] for length in band), Fraction(0))
        bars.append(bar(f"{band[0]} to {band[-1]} cm" if len(band) > 1 else f"{band[0]} cm", p))
    stranded = odds.get(Allowance(0, True))
    return (*bars, bar("immobilized", stranded)) if stranded else tuple(bars)


def order_preview(
    state: Steel, unit: Unit, tested: bool, wanted: int = 0, aim: str = "to get there"
) -> Preview:
    odds = allowances(state, unit, tested)
    title = sentence(called(unit)) + (", on difficult ground" if tested else "")
    if len(odds) == 1:
        return Preview(title, f"It may move {next(iter(odds)).distance_cm} cm", movement_rule(state))
    headline = MOVE.headline(odds)
    if wanted:
        headline = (
            f"{percent(chance(odds, lambda rolled: CM * rolled.distance_cm >= wanted))} {aim}; {headline}"
        )
    return Preview(title, headline, movement_rule(state), bars=_bars(odds))


def group_preview(state: Steel, group: list[Unit], goal: Spot) -> Preview:
    bars: dict[str, Bar] = {}
    longest, means = max(longest_move(state, unit) for unit in group), []
    for unit in group:
        tested = needs_test_towards(state, unit, *goal)
        usual = mean(allowances(state, unit, tested), lambda rolled: rolled.distance_cm)
        means.append(usual)
        stranded = _stranding(state, unit, tested)
        risk = f", {percent(stranded)} to bog" if stranded else ", on difficult ground" if tested else ""
        label = unit.profile.title + risk
        bars[label] = Bar(label, float(CM * usual / longest), f"{float(usual):.1f} cm", str(usual))
    span = " to ".join(dict.fromkeys(f"{float(each):.2g}" for each in (min(means), max(means))))
    title = f"A group of {counted(len(group), 'unit')}"
    return Preview(title, f"{span} cm each, on average", movement_rule(state), bars=tuple(bars.values()))
