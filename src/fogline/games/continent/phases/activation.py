"""Phase 4, movement: the sides take turns to activate one unit each."""

from dataclasses import dataclass
from typing import Final, TypedDict

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.events import ROUTINE, Cue
from fogline.engine.state import Ask, Step
from fogline.games.continent.moves import GOINGS
from fogline.games.continent.names import (
    DEFENDER,
    UnitType,
    inches,
)
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.phases.retirement import retire_from
from fogline.games.continent.pieces import Unit
from fogline.games.continent.procedures import move_distance
from fogline.games.continent.rules.ambush import arrive_at, reveal, startle, stopped_short
from fogline.games.continent.rules.losses import shock_side
from fogline.games.continent.rules.marches import threats, why_not_form
from fogline.games.continent.rules.terrain import Patch
from fogline.games.continent.rules.ways_to_activate import (
    compelled_move,
    reformed,
    village_to_burn,
    waiting,
    ways_to_activate,
    why_not_activate,
    why_not_burn,
    why_not_dismount,
    why_not_going,
    why_not_if_compelled,
    why_not_reform,
)
from fogline.games.continent.state import Continent
from fogline.geometry.facings import FACING_STEP


class DistanceInputs(TypedDict):
    troop: UnitType
    medium: bool
    square: bool
    difficult: bool


def distance_inputs(unit: Unit, difficult: bool) -> DistanceInputs:
    listing = unit.listing
    return {
        "troop": listing.troop,
        "medium": listing.is_medium,
        "square": unit.in_square(),
        "difficult": difficult,
    }


def _roll(unit: Unit, difficult: bool, dice: Dice) -> int:
    roll = move_distance(dice, **distance_inputs(unit, difficult))
    if log := dice.log:
        going = GOINGS[int(difficult)]
        did = f"rolled {inches(roll.distance_mm)} for {going} going" if roll.allowed else "could only turn"
        roller = unit.listing.side if roll.allowed else None
        log.report(roll, f"{unit.listing.name} {did}.", roller=roller, cue=ROUTINE)
    return roll.distance_mm


def _retire(state: Continent, unit: Unit, dice: Dice) -> None:
    enemies = threats(state, unit)
    gaps = [unit.footprint.gap(enemy.footprint) for enemy in enemies]
    nearest = enemies[gaps.index(min(gaps))]
    if log := dice.log:
        text = f"Too shaken to stand, {unit.listing.name} had to retire from {nearest.listing.name}."
        log.tell("continent.disorder.shaken", text, cue=Cue(target=unit.listing.id, effect="Retires"))
    retire_from(
        state, unit, nearest, _roll(unit, state.setup.ground.is_difficult(unit.x, unit.y), dice), dice
    )


def _dismount(unit: Unit, dice: Dice) -> None:
    unit.dismounted = unit.moved = True
    unit.bind(unit.listing)
    if log := dice.log:
        log.tell(
            "continent.move.dismount", f"{unit.listing.name} dismounted, to fight as {unit.listing.troop}."
        )


def _form(state: Continent, unit: Unit, posed: Unit, dice: Dice) -> None:
    arrive_at(state, unit, stopped_short(state, unit, posed, dice) or posed)
    startle(state, unit)
    if log := dice.log:
        log.tell(
            "continent.unit.square",
            f"{unit.listing.name} stood in {'square' if unit.in_square() else 'line'}.",
        )


def _burn(state: Continent, unit: Unit, dice: Dice) -> None:
    village = village_to_burn(state, unit)
    assert village is not None
    state.burning = (*state.burning, village.number)
    startle(state, unit)
    if log := dice.log:
        cue = Cue(actor=unit.listing.id, effect="Fire!")
        log.tell("continent.village.burn", f"{unit.listing.name} set fire to {village.name}.", cue=cue)
    for other in state.units:
        if other.is_hidden() and other.is_in(village.area):
            reveal(other, "fled the flames", dice, "continent.village.burn")
    if unit.listing.side == DEFENDER and _is_in_home_half(state, village):
        shock_side(state, DEFENDER, "village")  # continent.morale.village


def _is_in_home_half(state: Continent, village: Patch) -> bool:
    ground, home, corners = state.setup.ground, state.setup.homes[DEFENDER], village.area.corners
    east = sum([2 * x - ground.width for x, _ in corners])
    north = sum([2 * y - ground.height for _, y in corners])
    return {"north": north, "south": -north, "east": east, "west": -east}[home] > 0


def formed_by(state: Continent, move: int) -> Unit:
    moves = state.setup.moves
    if moves.menu_form.has(move):
        return reformed(state.units[moves.menu_form.arg(move)])
    number, facing, files = moves.form.args(move)
    unit = state.units[number]
    return unit.posed(unit.x, unit.y, facing * FACING_STEP, files)


def activate(state: Continent, move: int, dice: Dice) -> None:
    moves = state.setup.moves
    verb = moves.table.verb_of(move)
    unit = state.units[verb.arg(move)]
    unit.activated = True
    if verb is moves.stay:
        if log := dice.log:
            log.tell("continent.move.activate", f"{unit.listing.name} stayed.")
        return
    reveal(unit, "broke cover", dice)
    if verb is moves.roll:
        difficult = verb.arg(move, 1) == 1
        state.then(Move(unit.listing.number, _roll(unit, difficult, dice), difficult))
    elif verb is moves.retire:
        _retire(state, unit, dice)
    elif verb is moves.dismount:
        _dismount(unit, dice)
    elif verb is moves.burn:
        _burn(state, unit, dice)
    else:
        _form(state, unit, formed_by(state, move), dice)


@dataclass(frozen=True)
class Activate(Ask):
    side: int

    def seat(self, state: Continent) -> int:
        return self.side

    def choices(self, state: Continent) -> list[int]:
        found = [state.setup.moves.all_stay.of()]
        for unit in waiting(state, self.side):
            found.extend(ways_to_activate(state, unit))
        return found

    def spelled_out(self, state: Continent, move: int) -> int:
        moves = state.setup.moves
        if not moves.menu_form.has(move):
            return move
        posed = formed_by(state, move)
        return moves.form.of(posed.listing.number, posed.facing // FACING_STEP, posed.files)

    def allows_unlisted(self, state: Continent, move: int) -> bool:
        return state.setup.moves.form.has(move) and self.why_not(state, move) is None

    def why_not(self, state: Continent, move: int) -> Refusal | None:
        moves = state.setup.moves
        verb = moves.table.verb_of(move)
        if not verb.fields or verb.fields[0].name != "unit":
            return None
        unit = state.units[verb.arg(move)]
        if refusal := why_not_activate(self.side, unit) or why_not_if_compelled(state, unit, move):
            return refusal
        if verb is moves.roll:
            return why_not_going(state, unit, verb.arg(move, 1) == 1)
        if verb is moves.menu_form:
            return why_not_reform(state, unit)
        if verb is moves.form:
            return why_not_form(state, unit, formed_by(state, move))
        if verb is moves.dismount:
            return why_not_dismount(unit)
        if verb is moves.burn:
            return why_not_burn(state, unit)
        if verb is moves.move or verb is moves.charge:
            return Refusal(
                "continent.move.going", f"Roll first: 'roll {unit.listing.id} good' or 'difficult'."
            )
        return None

    def play(self, state: Continent, move: int, dice: Dice) -> None:
        if not state.setup.moves.all_stay.has(move):
            activate(state, move, dice)
            return
        state.staying = (*state.staying, self.side)
        # The other side's go is next on the stack. This side's comes again instead, for a unit to use it up.
        state.stack.pop()
        state.then(Alternate(self.side))
        if log := dice.log:
            log.tell("continent.move.alternate", f"{state.setup.titles[self.side]} moved no more units.")

    def discloses(self, state: Continent, move: int) -> bool:
        return state.has_hidden(1 - self.side)

    def prompt(self, state: Continent) -> str:
        return "Choose a unit to move."

    def describe(self, state: Continent, move: int) -> str:
        moves = state.setup.moves
        if moves.all_stay.has(move):
            return "All others stay"
        verb = moves.table.verb_of(move)
        unit = state.units[verb.arg(move)]
        if verb is moves.roll:
            return f"{unit.listing.name}: roll for {GOINGS[verb.arg(move, 1)]} going"
        if verb is moves.form or verb is moves.menu_form:
            return f"{unit.listing.name}: {'leave' if unit.in_square() else 'form'} square"
        return f"{unit.listing.name}: {'set the village on fire' if verb is moves.burn else verb.word}"

    def phase(self, state: Continent) -> str:
        return "moving"


ACTIVATE: Final = (Activate(0), Activate(1))


@dataclass(frozen=True)
class Alternate(Step):
    """continent.move.alternate: it is this side's go, if it has a unit left."""

    side: int

    def run(self, state: Continent, dice: Dice) -> None:
        units = waiting(state, self.side)
        if units or waiting(state, 1 - self.side):
            state.then(ALTERNATE[1 - self.side])
        if units and self.side not in state.staying:
            state.then(ACTIVATE[self.side])
        elif units:
            compelled = compelled_move(state, units[0])
            units[0].activated = True
            if compelled is not None:
                activate(state, compelled, dice)


ALTERNATE: Final = (Alternate(0), Alternate(1))
