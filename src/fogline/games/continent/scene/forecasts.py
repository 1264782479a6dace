"""The exact odds of what a unit might do."""

from fractions import Fraction

from msgspec.structs import replace

from fogline.base.words import counted
from fogline.drawing.scene import Preview
from fogline.engine.odds.calculation import bar, chance, percent
from fogline.games.continent.moves import GOINGS
from fogline.games.continent.names import MOST_MARKERS, inches
from fogline.games.continent.phases.activation import distance_inputs
from fogline.games.continent.phases.close_combat import RESULT_WORDS
from fogline.games.continent.phases.march_or_charge import face_name, fight_from
from fogline.games.continent.phases.shooting import volley_inputs, why_not_aim
from fogline.games.continent.pieces import Fight, Unit
from fogline.games.continent.procedures import rate
from fogline.games.continent.rules.charges import Charge
from fogline.games.continent.rules.fights import fight_inputs
from fogline.games.continent.rules.scoring import BAGGAGE_POINTS
from fogline.games.continent.rules.shooting_tables import Volley
from fogline.games.continent.scene import calculations
from fogline.games.continent.state import Continent

EFFECTS = (
    "no effect",
    *(counted(count, "marker") for count in range(1, MOST_MARKERS)),
    "bases lost too",
    "destroyed",
)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def move_dice(unit: Unit, difficult: bool) -> str:
    count, added = rate(unit.listing.troop, unit.listing.is_medium, difficult or unit.in_square())
    return f"{count if count > 1 else ''}D6{signed(added) if added else ''}″" if count else "nowhere"


def _effect(outcome: Volley) -> str:
    if outcome.destroyed:
        return "destroyed"
    return "bases lost too" if outcome.bases_lost else EFFECTS[outcome.markers_gained]


def volley(state: Continent, shooter: Unit, target: Unit) -> Preview:
    inputs = volley_inputs(state, shooter, target)
    title = f"{shooter.listing.name} at {target.listing.name}, {inches(inputs['range_mm'])}"
    preview = calculations.SHOOTING.forecast(title, inputs, _effect)
    return replace(preview, bars=tuple(sorted(preview.bars, key=lambda bar: EFFECTS.index(bar.label))))


def _disorders(state: Continent, shooter: Unit, target: Unit) -> Fraction:
    odds = calculations.SHOOTING.procedure.odds(volley_inputs(state, shooter, target))
    return chance(odds, lambda outcome: outcome.markers_gained)


def chance_to_hit(state: Continent, shooter: Unit, target: Unit) -> str:
    return percent(_disorders(state, shooter, target))


def best_shot(state: Continent, shooter: Unit, target: Unit) -> Preview:
    """In one line of a phone."""
    preview = calculations.SHOOTING.forecast("Shoots", volley_inputs(state, shooter, target))
    return replace(preview, headline=f"{target.listing.name}, {chance_to_hit(state, shooter, target)} to hit")


def all_volleys(state: Continent, shooters: list[Unit]) -> Preview:
    bars = []
    for unit in shooters:
        target = state.units[unit.target]
        bars.append(bar(f"{unit.listing.name} at {target.listing.name}", _disorders(state, unit, target)))
    headline = f"{counted(len(shooters), 'volley')}. Each arrow gives its chance to hit."
    return Preview("", headline, "continent.shoot.result", bars=tuple(bars))


def incoming_fire(state: Continent, unit: Unit) -> Preview | None:
    """Who could shoot at the unit where it stands, if nobody else moved."""
    enemies = state.visible_enemies(unit.listing.side)
    shooters = [enemy for enemy in enemies if why_not_aim(state, enemy, unit) is None]
    if not shooters:
        return None
    bars = sorted(
        (bar(each.listing.name, _disorders(state, each, unit)) for each in shooters), key=lambda b: -b.share
    )
    others = f", and {len(bars) - 1} more" * (len(bars) > 1)
    headline = f"{bars[0].label}, {bars[0].percent}{others or ' to hit'}"
    return Preview("In range of", headline, "continent.shoot.result", bars=tuple(bars))


def fight(state: Continent, bout: Fight, attacker: Unit) -> Preview:
    defender = state.units[bout.defender]
    title = f"{attacker.listing.name} against the {face_name(bout.face)} of {defender.listing.name}"
    if defender.listing.is_baggage:
        return Preview(
            title, f"Captured without a roll, for {BAGGAGE_POINTS} points", "continent.baggage.capture"
        )
    calculation = calculations.CHARGE_GUNS if defender.listing.is_gun else calculations.CLOSE_COMBAT
    return calculation.forecast(
        title, fight_inputs(state, bout, attacker), lambda each: RESULT_WORDS[each.result]
    )


def charge(state: Continent, unit: Unit, target: Unit, plan: Charge) -> Preview:
    return fight(state, fight_from(state, unit, target, plan.face), plan.end)


def charge_chances(state: Continent, unit: Unit, target: Unit, plan: Charge) -> tuple[Fraction, Fraction]:
    """That the charger wins the fight, and that it is destroyed."""
    if target.listing.is_baggage:
        return Fraction(1), Fraction(0)
    calculation = calculations.CHARGE_GUNS if target.listing.is_gun else calculations.CLOSE_COMBAT
    odds = calculation.procedure.odds(
        fight_inputs(state, fight_from(state, unit, target, plan.face), plan.end)
    )
    wins = chance(odds, lambda each: each.result in ("driven-back", "rout", "overrun"))
    return wins, chance(odds, lambda each: each.attacker_destroyed)


def charge_before_roll(state: Continent, unit: Unit, target: Unit, plan: Charge, difficult: bool) -> Preview:
    """One headline holds both chances, since a phone shows little more."""
    odds = charge(state, unit, target, plan)
    arrives = f"{chance_to_go(unit, difficult, plan.length)} to go the {inches(plan.length)}"
    title = f"The {face_name(plan.face)} of {target.listing.name}"
    wins = percent(charge_chances(state, unit, target, plan)[0])
    return replace(odds, title=title, headline=f"{arrives}, then {wins} to win")


def may_reach(unit: Unit, enemy: Unit) -> bool:
    """A quick test, which passes every enemy that the best roll could charge."""
    farthest = max(rolls(unit, False)) + int(unit.footprint.half_depth) + int(unit.footprint.half_width)
    return enemy.footprint.is_near(unit.x, unit.y, farthest)


def rolls(unit: Unit, difficult: bool) -> dict[int, Fraction]:
    odds = calculations.MOVE_DISTANCE.procedure.odds(distance_inputs(unit, difficult))
    return {outcome.distance_mm: p for outcome, p in odds.items()}


def chance_to_go(unit: Unit, difficult: bool, needed: int) -> str:
    return percent(chance(rolls(unit, difficult), lambda rolled: rolled >= needed))


def roll(unit: Unit, difficult: bool, needed: int = 0) -> Preview:
    title = f"{GOINGS[difficult].capitalize()} going: {move_dice(unit, difficult)}"
    preview = replace(
        calculations.MOVE_DISTANCE.forecast(title, distance_inputs(unit, difficult)), modifiers=()
    )
    if not needed:
        return preview
    return replace(preview, headline=f"{chance_to_go(unit, difficult, needed)} to go the {inches(needed)}")
