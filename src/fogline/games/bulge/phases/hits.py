"""What follows any volley at the ground: losses, then retreats."""

from dataclasses import dataclass
from typing import Any

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.bulge.names import ADJECTIVES, INFANTRY, UNITS, WORDS, WayOut
from fogline.games.bulge.pieces import NOTHING, ONE, Force, several
from fogline.games.bulge.procedures import GroundLosses
from fogline.games.bulge.rules.supply import arrive
from fogline.games.bulge.state import Bulge, Decision, note


class WatchedDice(Dice):
    """Rolls other dice and remembers their faces, with or without a log."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.log = dice.log
        self.faces: list[int] = []

    def next_face(self, sides: int) -> int:
        face = self.dice.next_face(sides)
        self.faces.append(face)
        return face


def exits_from(state: Bulge, side: int, at: int) -> list[int]:
    """bulge.retreat.where, but for rivers, which depend on the unit."""
    return [to for to in state.setup.neighbours[at] if not state.in_enemy_zoc(side, to)]


def way_out(state: Bulge, at: int, exits: list[int]) -> WayOut:
    dry = state.setup.dry_neighbours[at]
    return "all" if any(to in dry for to in exits) else "infantry" if exits else "none"


def piece_inputs(force: Force) -> dict[str, Any]:
    return {
        "infantry": force.infantry,
        "tanks": force.tanks,
        "artillery": force.artillery,
        "trucks": force.trucks,
        "supplies": force.supplies,
    }


def target_inputs(state: Bulge, targets: Force, retreat: WayOut) -> dict[str, Any]:
    """What a procedure needs to know of the pieces that it fires at."""
    inputs = piece_inputs(targets)
    inputs["retreat"] = retreat
    inputs["box_per_token"] = state.setup.box_per_token
    inputs["one_truck_box"] = state.setup.one_truck_box
    return inputs


def destroyed_in(losses: GroundLosses) -> Force:
    return Force(
        losses.infantry_destroyed,
        losses.tanks_destroyed,
        losses.artillery_destroyed,
        losses.trucks_destroyed,
        losses.supplies_destroyed,
    )


def driven_back_in(losses: GroundLosses) -> Force:
    return Force(losses.infantry_retreated, losses.tanks_retreated, losses.artillery_retreated)


def losses_in_words(losses: GroundLosses) -> str:
    fates = [(destroyed_in(losses), "destroyed"), (driven_back_in(losses), "driven back")]
    return "; ".join(f"{force.in_words()} {fate}" for force, fate in fates if force.pieces()) or "no hits"


def suffer(state: Bulge, at: int, exits: list[int], losses: GroundLosses, attacking: bool = False) -> None:
    """Removes the losses, and stacks the retreat."""
    side, destroyed, driven_back = state.owner[at], destroyed_in(losses), driven_back_in(losses)
    if at in state.retreated and not attacking:
        # bulge.retreat.after: of units that are alike, those that have already retreated are hit first.
        shaken = state.retreated[at]
        state.retreated[at] = shaken.minus(shaken.at_most(destroyed.plus(driven_back)))
    state.lose(at, destroyed)
    if driven_back.units():
        state.then(FallBack(side, at, driven_back, tuple(exits)))


def _refuges(state: Bulge, side: int, at: int, kind: int, exits: tuple[int, ...]) -> list[int]:
    """bulge.retreat.overstack: room matters only under `strict-retreat`."""
    strict, crossable = state.setup.strict_retreat, state.setup.steps(kind, at)
    return [to for to in exits if to in crossable and (not strict or state.has_room(side, to, ONE[kind]))]


def _retreat(state: Bulge, side: int, at: int, kind: int, to: int, dice: Dice, count: int = 1) -> None:
    units = several(count, kind)
    if log := dice.log:
        names = f"from {state.setup.name_of(at)} to {state.setup.name_of(to)}"
        log.tell("bulge.retreat.where", f"{ADJECTIVES[side]} retreat: {units.in_words()} {names}.")
    state.take(at, units)
    arrive(state, side, to, units, dice)
    note(state.retreated, to, units)
    state.trail += [(side, kind, at, to)] * count


@dataclass(frozen=True)
class FallBack(Step):
    """Settles what the owner has no say in, and asks about the rest."""

    side: int
    hex: int
    units: Force
    exits: tuple[int, ...]

    def run(self, state: Bulge, dice: Dice) -> None:
        undecided = NOTHING
        for kind in UNITS:
            if not self.units.count(kind):
                continue
            units = several(self.units.count(kind), kind)
            refuges = _refuges(state, self.side, self.hex, kind, self.exits)
            if not refuges:
                state.lose(self.hex, units)
                if log := dice.log:
                    log.tell("bulge.retreat.blocked", f"No room to retreat: {units.in_words()} destroyed.")
            elif len(refuges) == 1 and not state.setup.strict_retreat:
                _retreat(state, self.side, self.hex, kind, refuges[0], dice, units.units())
            else:
                undecided = undecided.plus(units)
        if undecided.units():
            state.then(Retreat(self.side, self.hex, undecided, self.exits))


@dataclass(frozen=True)
class Retreat(Decision):
    hex: int
    units: Force
    exits: tuple[int, ...]  # as they were when the combat began

    def choices(self, state: Bulge) -> list[int]:
        return [
            state.setup.moves.retreat.of(kind, to)
            for kind in UNITS
            if self.units.count(kind)
            for to in _refuges(state, self.side, self.hex, kind, self.exits)
        ]

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        kind, to = state.setup.moves.retreat.args(move)
        _retreat(state, self.side, self.hex, kind, to, dice)
        if self.units.units() > 1:
            state.then(FallBack(self.side, self.hex, self.units.minus(ONE[kind]), self.exits))

    def prompt(self, state: Bulge) -> str:
        return f"Retreat {self.units.in_words()} from {state.setup.name_of(self.hex)}."

    def describe(self, state: Bulge, move: int) -> str:
        kind, to = state.setup.moves.retreat.args(move)
        return f"Retreat 1 {WORDS[kind]} to {state.setup.name_of(to)}"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        setup = state.setup
        if not setup.moves.retreat.has(move):
            return None
        kind, to = setup.moves.retreat.args(move)
        if not self.units.count(kind):
            return Refusal("bulge.combat.effect", f"Only what was hit retreats: {self.units.in_words()}.")
        if to not in self.exits:
            return Refusal("bulge.retreat.where", "A retreat goes one hex, and not next to the enemy.")
        if kind != INFANTRY and to not in setup.dry_neighbours[self.hex]:
            return no_bridge()
        return Refusal("bulge.retreat.overstack", f"{setup.name_of(to)} is full, and retreats are strict.")


def no_bridge() -> Refusal:
    return Refusal("bulge.river.cross", "Tanks and artillery cross a river only at a bridge.")
