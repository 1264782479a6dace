"""What the page says of a unit, and the exact odds of what it might do."""

from fractions import Fraction

from msgspec.structs import replace

from fogline.base.words import counted
from fogline.drawing.scene import Preview
from fogline.engine.odds.calculation import chance, percent
from fogline.games.continent.moves import GOINGS
from fogline.games.continent.names import CANNON, inches
from fogline.games.continent.phases.activation import distance_inputs
from fogline.games.continent.phases.close_combat import RESULT_WORDS
from fogline.games.continent.phases.march_or_charge import face_name, fight_from
from fogline.games.continent.phases.shooting import volley_inputs
from fogline.games.continent.pieces import Fight, Unit
from fogline.games.continent.procedures import rate
from fogline.games.continent.rules.charges import Charge
from fogline.games.continent.rules.fights import fight_inputs
from fogline.games.continent.rules.scoring import BAGGAGE_POINTS
from fogline.games.continent.rules.shooting_tables import Volley
from fogline.games.continent.scene import calculations
from fogline.games.continent.state import Continent

CHIEFS = {
    "ordinary": "the Chief",
    "outstanding": "an Outstanding Chief",
    "disciplined": "a Disciplined Chief",
    "both": "an Outstanding and Disciplined Chief",
}
WEAPONS = {
    "none": "",
    "breech-loader": "breech-loader",
    "early-mg": "early machine gun",
    "maxim": "Maxim gun",
    "rocket": "rockets",
} | {cannon: f"{cannon.replace('-', ' ')} gun" for cannon in CANNON}
EFFECTS = ("no effect", "1 marker", "2 markers", "3 markers", "4 markers", "bases lost too", "destroyed")


def kind_of(unit: Unit) -> str:
    """Such as "Elite Soldiers, breech-loader"."""
    listing = unit.listing
    weapon = WEAPONS.get(listing.weapon, listing.weapon.replace("-", " "))
    grades = [listing.quality] * (listing.quality != "average") + ["untrained"] * listing.untrained
    grades += ["protected"] * listing.protected
    troop = weapon if listing.is_gun else ", ".join(filter(None, [listing.troop.replace("-", " "), weapon]))
    words = " ".join([*grades, troop])
    return words[0].upper() + words[1:]


def _dice(unit: Unit, difficult: bool) -> str:
    count, added = rate(unit.listing.troop, unit.listing.is_medium, difficult or unit.in_square())
    return f"{count}D6{f'{added:+}'.replace('-', '−') if added else ''} in" if count else "nowhere"


def card(unit: Unit) -> Preview:
    listing = unit.listing
    said = [f"{kind_of(unit)}{f', with {CHIEFS[listing.chief]}' if listing.chief in CHIEFS else ''}."]
    said += [f"{counted(unit.bases, 'base')}, {counted(unit.markers, 'marker')}, {listing.cost} points."]
    said += [f"Moves {_dice(unit, False)}; if difficult, {_dice(unit, True)}."]
    if listing.maximum_range:
        long = f", or {inches(listing.maximum_range)} at −3" * (
            listing.maximum_range > listing.effective_range
        )
        said += [f"Shoots {inches(listing.effective_range)}{long}."]
    return Preview(f"{listing.name} ({listing.id})", " ".join(said), "continent.unit.types")


def _effect(outcome: Volley) -> str:
    if outcome.destroyed:
        return "destroyed"
    return "bases lost too" if outcome.bases_lost else EFFECTS[outcome.markers_gained]


def volley(state: Continent, shooter: Unit, target: Unit, bars: bool = True) -> Preview:
    inputs = volley_inputs(state, shooter, target)
    title = f"{shooter.listing.name} at {target.listing.name}, {inches(inputs['range_mm'])}"
    preview = calculations.SHOOTING.forecast(title, inputs, _effect if bars else None)
    return replace(preview, bars=tuple(sorted(preview.bars, key=lambda bar: EFFECTS.index(bar.label))))


def chance_to_hit(state: Continent, shooter: Unit, target: Unit) -> str:
    odds = calculations.SHOOTING.procedure.odds(volley_inputs(state, shooter, target))
    return percent(chance(odds, lambda outcome: outcome.markers_gained))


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


def rolls(unit: Unit, difficult: bool) -> dict[int, Fraction]:
    odds = calculations.MOVE_DISTANCE.procedure.odds(distance_inputs(unit, difficult))
    return {outcome.distance_mm: p for outcome, p in odds.items()}


def chance_to_go(unit: Unit, difficult: bool, needed: int) -> str:
    return percent(chance(rolls(unit, difficult), lambda rolled: rolled >= needed))


def roll(unit: Unit, difficult: bool, needed: int = 0) -> Preview:
    title = f"{GOINGS[difficult].capitalize()} going: {_dice(unit, difficult)}"
    preview = replace(
        calculations.MOVE_DISTANCE.forecast(title, distance_inputs(unit, difficult)), modifiers=()
    )
    if not needed:
        return preview
    return replace(preview, headline=f"{chance_to_go(unit, difficult, needed)} to go the {inches(needed)}")
