"""What each thing on the table says when it is inspected. All of it comes from the seat's own view."""

from collections.abc import Iterator

from fogline.base.words import counted
from fogline.drawing.cards import Fact, InfoCard, Note
from fogline.engine.scenarios.open_table import Terrain
from fogline.games.steel.names import (
    BUNKER,
    CM,
    COVER_WORDS,
    DIFFICULT,
    HARD_COVER,
    NEITHER,
    OBJECTIVE_RADIUS,
    OPEN,
)
from fogline.games.steel.phases.rally_card import rally_rule
from fogline.games.steel.phases.support_card import BLAST
from fogline.games.steel.pieces import Profile, Sighting, Status, Unit, passenger_of
from fogline.games.steel.procedures import RATES, sees_as_by_day
from fogline.games.steel.rules.ground import CROSSED_KINDS, LINED_KINDS, TERRAIN_KINDS
from fogline.games.steel.rules.losses import SOFT_NUMBERS, hit_numbers
from fogline.games.steel.rules.placing import unit_in_the_way
from fogline.games.steel.rules.shots import firing_light
from fogline.games.steel.rules.sightings import spotting_rule
from fogline.games.steel.rules.telling import in_cm
from fogline.games.steel.scenario import SCENERY_KINDS
from fogline.games.steel.setup import Objective
from fogline.games.steel.state import SCORING, Steel

LIGHT_WORDS = {"day": "Daylight", "dark": "Dark", "moonlight": "Full moon", "starshell": "Starshell"}
COVERS = ("None", "Light", "Hard", "Bunker")
GOINGS = ("Free", "Difficult", "Barred")
IMPACT = InfoCard(
    "Shells fell here",
    notes=(Note(f"This turn, they hit every unit within {in_cm(BLAST)}.", "steel.support.artillery"),),
)


def fire_reach(state: Steel, profile: Profile) -> int:
    """How far it can fire in this light."""
    sees_far = sees_as_by_day(firing_light(state), profile.infrared and state.setup.night.infrared)
    return CM * (profile.reach_cm if sees_far else min(profile.reach_cm, state.setup.options.night_fire_cm))


def rallying(state: Steel, side: int) -> str:
    needed = state.rally_roll(side)
    if needed is None:
        return "Its army can no longer rally."
    until = ", until its army has lost a third of its points" * state.setup.night.rally
    return f"It rallies on {'a 6' if needed == 6 else f'{needed} or more'} on a d6{until}."


def _ratings(state: Steel, profile: Profile) -> Iterator[Fact]:
    if profile.formation:
        yield Fact("Type", profile.title)
    if profile.armed:
        at_armour = f", d{profile.anti_armour_die} at armour" if profile.anti_armour_die else ""
        yield Fact("Fire", f"d{profile.soft_die}{at_armour}")
        reach, full = fire_reach(state, profile), CM * profile.reach_cm
        yield Fact("Reach", in_cm(reach) + (f" ({profile.reach_cm} by day)" if reach < full else ""))
    yield Fact("Assault", f"d{profile.assault_die}" + ("" if profile.armed else ", to defend"))
    by_day, fixed, die = RATES[profile.moves_as]
    rolled = f"{fixed} + d{die}" if fixed else f"d{die}"
    yield Fact("Move", f"{rolled if state.setup.night.movement else by_day} cm")
    if profile.armoured:
        yield Fact("Armour", profile.armour.capitalize())
    yield Fact("Points", str(profile.points))


def _abilities(state: Steel, profile: Profile) -> Iterator[Note]:
    night = state.setup.night
    if not profile.armed:
        yield Note("Unarmed: it cannot attack or claim an objective.", SCORING)
    if profile.infrared and night.infrared:
        yield Note("Infrared: it spots and fires as by day.", "steel.night.infrared")
    if profile.flares and night.flares:
        reach = state.setup.options.night_fire_cm
        yield Note(f"Flares: it fires as by day, up to {reach} cm.", "steel.night.flares")
    if profile.indirect:
        yield Note("It fires without a line of sight.", "steel.fire.card")
    if profile.carrier:
        yield Note("It can carry one foot unit.", "steel.move.transport")


def _condition(state: Steel, unit: Unit) -> Iterator[Note]:
    army = state.armies[unit.profile.side]
    if unit.pinned:
        yield Note("Pinned: it can only spot.", "steel.fire.pinned")
        yield Note(rallying(state, unit.profile.side), rally_rule(state))
    if unit.immobilized:
        yield Note("Immobilized: it can fire, but never move or assault.", "steel.move.difficulty")
    if unit.fired:
        yield Note("It has fired, so it stays in view until it moves.", "steel.night.spotting-lapses")
    if unit.profile.carrier and (passenger := passenger_of(army, unit)):
        yield Note(f"{passenger.profile.name} is aboard, and is lost with it.", "steel.move.transport")
    if unit.on_table and (beside := unit_in_the_way(army, unit, unit.x, unit.y)):
        yield Note(f"It overlaps {beside.profile.name}, so they are drawn apart.", "steel.move.halt")
    if unit.status is Status.ABOARD:
        yield Note(
            f"Aboard {army[unit.carrier].profile.name}. An order sets it down.", "steel.move.transport"
        )
    if unit.profile.arrives > state.turn:
        way = unit.profile.zone.name.replace("your", "its side's")
        yield Note(f"It arrives on turn {unit.profile.arrives}, in {way}.", "steel.setup.reinforcements")
    elif unit.status is Status.HIDDEN:
        yield Note("Not in view. Only its ratings are known.", "steel.secret.units")


def unit(state: Steel, unit: Unit) -> InfoCard:
    profile = unit.profile
    if unit.status is Status.ELIMINATED:
        words = f"Eliminated, which scored {counted(profile.points, 'point')} for the other side."
        return InfoCard(profile.name, notes=(Note(words, SCORING),))
    notes = [*_condition(state, unit), *_abilities(state, profile)]
    if unit.on_table:
        pin_at, kill_at = hit_numbers(state, unit)
        cover = COVER_WORDS[state.setup.ground.cover_at(unit.x, unit.y)]
        notes.insert(0, Note(f"It is {cover}: {pin_at}+ pins it, {kill_at}+ kills.", "steel.fire.result"))
    return InfoCard(profile.name, tuple(_ratings(state, profile)), tuple(notes))


def marker(profile: Profile, sighting: Sighting) -> InfoCard:
    marks = {"pinned": sighting.pinned, "immobilized": sighting.immobilized}
    then = " and ".join(word for word, true in marks.items() if true)
    facts = [
        Fact("Last seen", f"Turn {sighting.turn}"),
        *([Fact("It was", then.capitalize())] if then else []),
    ]
    note = Note(
        "Only a marker: the unit may have gone. It can be shelled, but not fired on.",
        "steel.secret.last-seen",
    )
    return InfoCard(f"Marker of {profile.name}", tuple(facts), (note,))


def objective(state: Steel, objective: Objective) -> InfoCard:
    side = state.holder(objective)
    holder = "Nobody's" if side == NEITHER else state.army_name(side)
    facts = (
        Fact("Points", str(objective.points)),
        Fact("Held by" if state.over else "As far as you see", holder),
    )
    claim = f"has an armed, unpinned unit within {in_cm(OBJECTIVE_RADIUS)}: inside the ring"
    words = f"Neutral. After the last turn it scores for a side that alone {claim}."
    if objective.owner != NEITHER:
        owner = state.army_name(objective.owner)
        words = f"After the last turn it scores for the {owner} side, unless only the other side {claim}."
    return InfoCard(f"Objective: {objective.name}", facts, (Note(words, SCORING),))


def terrain(area: Terrain) -> InfoCard:
    if area.kind in SCENERY_KINDS:
        return _scenery(area)
    cover, blocks, on_foot, on_wheels = TERRAIN_KINDS[area.kind]
    facts = (
        Fact("Cover", COVERS[cover]),
        Fact("On foot", GOINGS[on_foot]),
        Fact("Vehicles", GOINGS[on_wheels]),
    )
    notes = []
    if area.kind in LINED_KINDS:
        notes.append(
            Note("A unit whose base touches it has its cover, and sees past it.", "steel.table.lining")
        )
    if area.kind in CROSSED_KINDS:
        way = "bridge or ford" if area.kind == "river" else "gate"
        notes.append(Note(f"Where a road crosses it there is a {way}, open to all.", "steel.table.crossings"))
    if cover != OPEN:
        pin_at, kill_at = SOFT_NUMBERS[cover]
        words = f"A unit here is harder to spot. Without armour, {pin_at}+ pins it and {kill_at}+ kills."
        notes.append(Note(words, "steel.fire.result"))
    if cover in (HARD_COVER, BUNKER):
        notes.append(Note(f"A defender on foot adds {cover - 1} in an assault.", "steel.assault.result"))
    if blocks:
        above = " From it or to it, only hills do." if area.kind == "hill" else ""
        notes.append(Note(f"It blocks a line of sight across it.{above}", "steel.table.sight"))
    if DIFFICULT in (on_foot, on_wheels):
        notes.append(Note("Difficult going slows a unit, and may strand a vehicle.", "steel.move.difficulty"))
    kind = "Impassable ground" if area.kind == "impassable" else area.kind.capitalize()
    return InfoCard(f"{area.name} ({area.kind})" if area.name else kind, facts, tuple(notes))


def _scenery(area: Terrain) -> InfoCard:
    note = Note("Scenery, which counts as open ground.", "steel.table.terrain")
    if area.kind == "road":
        note = Note(
            "It counts as open ground, and leads over rivers and through walls and hedges.",
            "steel.table.crossings",
        )
    return InfoCard(area.name or area.kind.capitalize(), notes=(note,))


def light(state: Steel) -> InfoCard:
    """With the weather, where the game has any."""
    limits = state.sight().by_eye
    seen = f"A unit spots at {in_cm(limits.in_open)} in the open, and {in_cm(limits.in_cover)} in cover."
    notes = [Note(seen, spotting_rule(state))]
    if not sees_as_by_day(firing_light(state), False):
        house = state.setup.options
        penalty = f", and is at -{house.long_penalty} from 10 cm" if house.long_penalty else ""
        notes.append(Note(f"Fire reaches {house.night_fire_cm} cm{penalty}.", "steel.night.fire"))
    if state.starshell:
        notes.append(Note("Both sides spot and fire as by day until the turn ends.", "steel.night.starshell"))
    if state.weather != "clear":
        effect = "shortens sight" if state.weather == "fog" else "makes every vehicle test when it moves"
        notes.append(Note(f"The {state.weather} {effect}, and grounds aircraft.", "steel.event.weather"))
    weather = "" if state.setup.night.events else f", {state.weather}"
    return InfoCard(LIGHT_WORDS[state.light()] + weather, notes=tuple(notes))
