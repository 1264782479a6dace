"""Phase 5, shooting: both sides choose targets in secret, and then every volley is rolled."""

from dataclasses import dataclass
from typing import Final, TypedDict, cast

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import NOBODY, Ask, Step
from fogline.games.continent.names import (
    Arm,
    Combatant,
    Quality,
    Shelter,
    Works,
    inches,
)
from fogline.games.continent.pieces import HOLDS_FIRE, UNDECIDED, Unit
from fogline.games.continent.procedures import fears_firearms
from fogline.games.continent.rules import sight
from fogline.games.continent.rules.ambush import reveal, startle
from fogline.games.continent.rules.losses import (
    Harm,
    in_brief,
    in_words,
    objectives_after_markers,
    shock,
    suffer,
)
from fogline.games.continent.rules.shooting_tables import (
    Volley,
    faces_that_hit,
    is_field_gun,
    is_pierced,
    shooting,
)
from fogline.games.continent.rules.works import shelters
from fogline.games.continent.state import Continent

DREADED: Final = ("rocket", "elephant-gun", "throwing-knife", "crossbow")  # continent.morale.terror
NOT_YOURS: Final = Refusal("continent.shoot.declare", "Choose a unit of yours that is on the table.")


def targets_of(state: Continent, shooter: Unit) -> list[Unit]:
    return sight.targets(state.setup.ground, state.units, shooter, state.turn)


def why_not_aim(state: Continent, shooter: Unit, target: Unit) -> Refusal | None:
    ground, units = state.setup.ground, state.units
    return (
        sight.why_not_shoot(shooter, state.turn)
        or sight.why_not_in_fire(ground, units, shooter, target)
        or sight.why_not_single_out(shooter, target, sight.in_fire(ground, units, shooter))
    )


def is_in_cover(state: Continent, unit: Unit) -> bool:
    return any(
        patch.number not in state.burning and unit.is_in(patch.area) for patch in state.setup.ground.cover
    )


def shelter(state: Continent, shooter: Unit, target: Unit) -> Shelter:
    """continent.shoot.shelter: the best works that count against this shooter, or else cover."""
    setup, weapon = state.setup, shooter.listing.weapon
    ignored: Shelter = "open"
    for patch in setup.ground.works:
        if shelters(setup, patch, target, shooter.x, shooter.y):
            works, field_gun = (
                cast(Works, patch.kind),
                is_field_gun(weapon, not setup.options.light_guns_not_field),
            )
            if setup.options.guns_strip_cover or not is_pierced(works, weapon, field_gun):
                return works
            ignored = works
    hedged = any(shelters(setup, hedge, target, shooter.x, shooter.y) for hedge in setup.ground.hedges)
    return "cover" if hedged or is_in_cover(state, target) else ignored


class VolleyInputs(TypedDict):
    shooter: Combatant
    target: Combatant
    weapon: Arm
    quality: Quality
    untrained: bool
    moved: bool
    bases: int
    target_bases: int
    markers: int
    target_markers: int
    range_mm: int
    protected: bool
    square: bool
    cover: Shelter
    light_is_field: bool
    pygmy_stack: bool
    disorder_on: int
    base_lost_on: int
    maxim_dice: int
    long_range_penalty: int
    cover_penalty: int
    wall_penalty: int
    destroyed_at: int


def volley_inputs(state: Continent, shooter: Unit, target: Unit) -> VolleyInputs:
    """For a target that at least one base can shoot at."""
    setup, listing = state.setup, shooter.listing
    assert listing.troop != "baggage" and listing.weapon != "none" and target.listing.troop != "baggage"
    lengths = sorted([shot for shot in sight.shots(setup.ground, state.units, shooter, target) if shot >= 0])
    return {
        "shooter": listing.troop,
        "target": target.listing.troop,
        "weapon": listing.weapon,
        "quality": listing.quality,
        "untrained": listing.untrained,
        "moved": shooter.moved,
        "bases": len(lengths),
        "target_bases": target.bases,
        "markers": shooter.markers,
        "target_markers": target.markers,
        "range_mm": lengths[(len(lengths) - 1) // 2],
        "protected": target.listing.protected,
        "square": target.in_square(),
        "cover": shelter(state, shooter, target),
        "light_is_field": not setup.options.light_guns_not_field,
        "pygmy_stack": setup.options.pygmy_cover_stacks,
        "disorder_on": setup.options.disorder_on,
        "base_lost_on": setup.options.base_lost_on,
        "maxim_dice": setup.options.maxim_dice,
        "long_range_penalty": setup.options.long_range_penalty,
        "cover_penalty": setup.options.cover_penalty,
        "wall_penalty": setup.options.wall_penalty,
        "destroyed_at": setup.options.destroyed_at,
    }


def next_to_aim(state: Continent, side: int) -> tuple[int, list[Unit]]:
    """The first unit that could shoot and has no orders, with its targets."""
    for unit in state.force(side):
        if unit.target == UNDECIDED and (possible := targets_of(state, unit)):
            return unit.listing.number, possible
    return NOBODY, []


@dataclass(frozen=True)
class Aim(Ask):
    """continent.shoot.declare: a side secretly gives each unit a target or none, and then confirms."""

    side: int

    def applies(self, state: Continent) -> bool:
        return any(
            unit.is_hidden() or unit.target != UNDECIDED or bool(targets_of(state, unit))
            for unit in state.force(self.side)
        )

    def seat(self, state: Continent) -> int:
        return self.side

    def choices(self, state: Continent) -> list[int]:
        moves, possible = state.setup.moves, next_to_aim(state, self.side)[1]
        if not possible:
            return [moves.fire.of()]
        return [moves.menu_aim.of(unit.listing.number) for unit in possible] + [moves.menu_hold.of()]

    def spelled_out(self, state: Continent, move: int) -> int:
        moves = state.setup.moves
        if moves.menu_aim.has(move):
            return moves.aim.of(next_to_aim(state, self.side)[0], moves.menu_aim.arg(move))
        return moves.hold.of(next_to_aim(state, self.side)[0]) if moves.menu_hold.has(move) else move

    def allows_unlisted(self, state: Continent, move: int) -> bool:
        moves = state.setup.moves
        return (moves.aim.has(move) or moves.hold.has(move)) and self.why_not(state, move) is None

    def why_not(self, state: Continent, move: int) -> Refusal | None:
        moves = state.setup.moves
        verb = moves.table.verb_of(move)
        if verb is moves.fire and (undecided := next_to_aim(state, self.side)[0]) != NOBODY:
            name = state.units[undecided].listing.name
            return Refusal(
                "continent.shoot.declare", f"First give {name} a target, or have it hold its fire."
            )
        if verb is not moves.aim and verb is not moves.hold:
            return None
        shooter = state.units[verb.arg(move)]
        if shooter.listing.side != self.side or not shooter.is_on_table():
            return NOT_YOURS
        return why_not_aim(state, shooter, state.units[verb.arg(move, 1)]) if verb is moves.aim else None

    def play(self, state: Continent, move: int, dice: Dice) -> None:
        moves, order = state.setup.moves, self.spelled_out(state, move)
        if moves.fire.has(order):
            state.aimed = self.side
            return
        if moves.aim.has(order):
            state.units[moves.aim.arg(order)].target = moves.aim.arg(order, 1)
        else:
            state.units[moves.hold.arg(order)].target = HOLDS_FIRE
        state.then(self)

    def discloses(self, state: Continent, move: int) -> bool:
        return state.setup.moves.fire.has(move)

    def prompt(self, state: Continent) -> str:
        shooter = next_to_aim(state, self.side)[0]
        if shooter == NOBODY:
            return "Every unit has its orders. Confirm them."
        return f"Choose a target for {state.units[shooter].listing.name}."

    def describe(self, state: Continent, move: int) -> str:
        moves, order = state.setup.moves, self.spelled_out(state, move)
        if moves.fire.has(order):
            return "Confirm the targets"
        names = [state.units[number].listing.name for number in moves.table.verb_of(order).args(order)]
        return f"{names[0]}: shoot at {names[1]}" if moves.aim.has(order) else f"{names[0]}: hold fire"

    def phase(self, state: Continent) -> str:
        return "choosing targets"


@dataclass(frozen=True)
class Volleys(Step):
    """continent.shoot.simultaneous: every volley is measured before any takes effect."""

    def run(self, state: Continent, dice: Dice) -> None:
        shooters = [unit for unit in state.in_turn_order() if unit.target >= 0]
        measured = [volley_inputs(state, unit, state.units[unit.target]) for unit in shooters]
        harms: dict[int, Harm] = {}
        for shooter, inputs in zip(shooters, measured, strict=True):
            so_far = harms.get(shooter.target, Harm(0, 0))
            more = _shoot(state, shooter, inputs, so_far.markers, dice)
            harms[shooter.target] = Harm(so_far.markers + more.markers, so_far.bases + more.bases)
        for unit in state.units:
            unit.target = UNDECIDED
        state.aimed = NOBODY
        suffer(state, harms, dice)


def _shoot(state: Continent, shooter: Unit, inputs: VolleyInputs, earlier: int, dice: Dice) -> Harm:
    """`earlier` is how many markers the other volleys of this phase have given its target."""
    listing, target = shooter.listing, state.units[shooter.target]
    reveal(shooter, "shot from hiding", dice)
    startle(state, shooter)
    volley = shooting(dice, **inputs)
    if listing.has_firearm and fears_firearms(target.listing.has_firearm, target.listing.quality):
        shock(target, "firearms")
    if listing.weapon in DREADED:
        shock(target, "terror")
    if volley.jammed:
        shooter.jammed_until = state.turn + 1
    if log := dice.log:
        effect = in_words(volley.markers_gained, volley.bases_lost)
        told = objectives_after_markers(state, target, earlier)
        news = "" if told else objectives_after_markers(state, target, earlier + volley.markers_gained)
        away = inches(inputs["range_mm"])
        log.report(
            volley,
            f"{listing.name} shot at {target.listing.name}, {away} away: {effect}.{news}",
            roller=listing.side,
            cue=_cue(state, shooter, target, volley),
        )
        if volley.jammed:
            text = f"{listing.name} rolled a 1 and jammed, until the end of the next turn."
            log.tell("continent.shoot.jam", text, cue=Cue(target=listing.id, effect="Jammed"))
    return Harm(volley.markers_gained, volley.bases_lost)


def _cue(state: Continent, shooter: Unit, target: Unit, volley: Volley) -> Cue:
    hits, kills = faces_that_hit(
        volley.modifier, shooter.markers, shooter.listing.weapon, state.setup.options
    )
    needs = f"{hits[0]}+ disorders" if hits else "No roll can hit"
    return Cue(
        shooter.listing.id,
        target.listing.id,
        f"Volley: {shooter.listing.name} at {target.listing.name}",
        f"{needs}, {kills[0]}+ also removes a base" if kills else needs,
        in_brief(volley.markers_gained, volley.bases_lost),
        tuple(hits),
    )
