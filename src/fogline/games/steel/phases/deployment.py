"""Before the first turn each side places its units, unseen."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Ask
from fogline.games.steel.moves import grid_move, grid_point
from fogline.games.steel.names import BASE
from fogline.games.steel.pieces import Status, Unit, at_the_outset, has_room
from fogline.games.steel.rules.placing import free_places, unit_in_the_way, why_not_stand
from fogline.games.steel.rules.telling import in_cm
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot

RULE: Final = "steel.setup.deploy"
CANNOT_LOAD: Final = Refusal(
    RULE, "An empty carrier may take aboard one foot unit that was placed before it."
)


def still_to_place(army: list[Unit]) -> list[Unit]:
    return [unit for unit in army if unit.status is Status.UNPLACED and not unit.profile.arrives]


def next_to_place(army: list[Unit]) -> Unit | None:
    waiting = still_to_place(army)
    return waiting[0] if waiting else None


def why_fixed(unit: Unit) -> Refusal | None:
    if unit.profile.start is None:
        return None
    return Refusal("steel.setup.fixed", f"The scenario fixes where {unit.profile.name} starts.")


def why_not_deploy(state: Steel, unit: Unit, x: int, y: int) -> Refusal | None:
    if refusal := why_fixed(unit) or why_not_stand(state, unit, x, y, RULE):
        return refusal
    if friend := unit_in_the_way(state.armies[unit.profile.side], unit, x, y):
        return Refusal(
            RULE, f"{friend.profile.name} is in the way: units start at least {in_cm(BASE)} apart."
        )
    return None


def _may_ride(carrier: Unit, unit: Unit) -> bool:
    """The passenger must have been on the table when its carrier was placed."""
    profile = unit.profile
    return profile.foot and unit.on_table and profile.index < carrier.profile.index and profile.start is None


def why_not_load(army: list[Unit], carrier: Unit, unit: Unit) -> Refusal | None:
    return None if _may_ride(carrier, unit) and has_room(army, carrier) else why_fixed(unit) or CANNOT_LOAD


@dataclass(frozen=True)
class Deploy(Ask):
    side: int

    def seat(self, state: Steel) -> int:
        return self.side

    def choices(self, state: Steel) -> list[int]:
        moves, army = state.setup.moves, state.armies[self.side]
        loads = [
            moves.load.of(carrier.profile.index, unit.profile.index)
            for carrier in army
            if has_room(army, carrier)
            for unit in army
            if _may_ride(carrier, unit)
        ]
        waiting = next_to_place(army)
        if waiting is None:
            return [moves.ready.of(), *loads]
        # The table of places stands in for `why_not_deploy`, and a test holds the two equal.
        places = [grid_move(moves.deploy_menu, x, y) for x, y in free_places(waiting, army)]
        # Units placed between the grid's points can cover all of them.
        return loads + (places or [moves.start_over.of()])

    def placement(self, state: Steel, move: int) -> tuple[Unit | None, Spot]:
        """Which unit the move would put where. There is no unit if it can place none."""
        moves, army = state.setup.moves, state.armies[self.side]
        if moves.deploy_menu.has(move):
            return next_to_place(army), grid_point(moves.deploy_menu, move)
        if moves.deploy.has(move):
            return next_to_place(army), (moves.deploy.arg(move), moves.deploy.arg(move, 1))
        if moves.redeploy.has(move):
            index, x, y = moves.redeploy.args(move)
            if index < len(army) and army[index].status is not Status.UNPLACED:
                return army[index], (x, y)
        return None, (0, 0)

    def allows_unlisted(self, state: Steel, move: int) -> bool:
        unit, (x, y) = self.placement(state, move)
        return unit is not None and why_not_deploy(state, unit, x, y) is None

    def spelled_out(self, state: Steel, move: int) -> int:
        moves = state.setup.moves
        if not moves.deploy_menu.has(move):
            return move
        x, y = grid_point(moves.deploy_menu, move)
        return moves.deploy.of(x, y)

    def play(self, state: Steel, move: int, dice: Dice) -> None:
        moves, army = state.setup.moves, state.armies[self.side]
        if moves.ready.has(move):
            if log := dice.log:
                log.tell(RULE, f"The {state.army_name(self.side)} side has deployed.")
            return
        unit, (x, y) = self.placement(state, move)
        if unit is not None:
            unit.put_at(x, y)
        elif moves.load.has(move):
            army[moves.load.arg(move, 1)].put_aboard(army[moves.load.arg(move)])
        else:
            state.armies[self.side] = [at_the_outset(each.profile) for each in army]
        state.then(self)

    def why_not(self, state: Steel, move: int) -> Refusal | None:
        moves, army = state.setup.moves, state.armies[self.side]
        unit, (x, y) = self.placement(state, move)
        if unit is not None:
            return why_not_deploy(state, unit, x, y)
        if moves.load.has(move):
            carrier, passenger = moves.load.args(move)
            if max(carrier, passenger) >= len(army):
                return CANNOT_LOAD
            return why_not_load(army, army[carrier], army[passenger])
        if moves.ready.has(move) and (waiting := next_to_place(army)):
            return Refusal(RULE, f"Place every unit first. {waiting.profile.name} is next.")
        return None

    def prompt(self, state: Steel) -> str:
        army = state.armies[self.side]
        if waiting := next_to_place(army):
            return f"Place {waiting.profile.name} in your zone. Left: {len(still_to_place(army))}."
        if all(unit.profile.start is not None or unit.profile.arrives for unit in army):
            return "The scenario leaves you no unit to place. Confirm."
        return "Every unit is placed. Drag any of them elsewhere, or confirm."

    def describe(self, state: Steel, move: int) -> str:
        moves, army = state.setup.moves, state.armies[self.side]
        unit, (x, y) = self.placement(state, move)
        if unit is not None:
            return f"Place {unit.profile.name} at ({x}, {y})"
        if moves.load.has(move):
            carrier, passenger = moves.load.args(move)
            return f"Put {army[passenger].profile.name} aboard {army[carrier].profile.name}"
        return "Confirm the deployment" if moves.ready.has(move) else "Pick up every unit"

    def phase(self, state: Steel) -> str:
        return "deploying"
