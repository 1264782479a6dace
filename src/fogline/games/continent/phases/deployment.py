"""Set-up: the defender, then the attacker, places every unit that is not late."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.state import Ask, Step
from fogline.games.continent.moves import MENU_SLOTS, move_to, pose_of
from fogline.games.continent.pieces import Status, Unit
from fogline.games.continent.rules.placement import why_not_deploy
from fogline.games.continent.state import Continent

READY_MADE: Final = 0  # the menu's slot for the scenario's own pose
NOT_TO_DEPLOY: Final = Refusal("continent.setup.deploy", "You place only your own units that are not late.")
FIXED: Final = Refusal("continent.setup.deploy", "With fixed deployment, only ambushes are placed by choice.")


def undeployed(state: Continent, side: int) -> Unit | None:
    for unit in state.force(side):
        if unit.status is Status.UNDEPLOYED:
            return unit
    return None


def is_fixed(state: Continent, unit: Unit) -> bool:
    return state.setup.options.fixed_deployment and unit.listing.pose is not None and not unit.listing.ambush


def why_not_place(state: Continent, side: int, posed: Unit) -> Refusal | None:
    if posed.listing.side != side or posed.listing.due_turn:
        return NOT_TO_DEPLOY
    if is_fixed(state, posed):
        return FIXED
    return why_not_deploy(state.setup.ground, state.units, posed, state.setup.zones[posed.listing.number])


def ready_made(unit: Unit) -> Unit | None:
    pose = unit.listing.pose
    return None if pose is None else unit.posed(pose[0], pose[1], pose[2], unit.listing.files)


def menu_site(state: Continent, unit: Unit, slot: int) -> Unit | None:
    """The ready-made pose, or the first free one in this slot's share of the unit's sites."""
    if slot == READY_MADE:
        posed = ready_made(unit)
        sites = [] if posed is None else [posed]
    else:
        sites, shares = state.setup.sites(unit.listing), MENU_SLOTS - 1
        sites = sites[len(sites) * (slot - 1) // shares : len(sites) * slot // shares]
    for site in sites:
        if why_not_place(state, unit.listing.side, site) is None:
            return site
    return None


def deploy(state: Continent, posed: Unit) -> None:
    unit = state.units[posed.listing.number]
    unit.take_pose(posed)
    unit.status = Status.HIDDEN if unit.listing.ambush else Status.VISIBLE


def where(posed: Unit) -> str:
    formation = "in square" if posed.in_square() else counted(posed.files, "base") + " wide"
    return f"{posed.x}, {posed.y}, facing {posed.facing}°, {formation}"


@dataclass(frozen=True)
class DeployFixed(Step):
    def run(self, state: Continent, dice: Dice) -> None:
        for unit in state.units:
            if is_fixed(state, unit) and (posed := ready_made(unit)):
                deploy(state, posed)


@dataclass(frozen=True)
class Deploy(Ask):
    side: int

    def applies(self, state: Continent) -> bool:
        return any(not unit.listing.due_turn and not is_fixed(state, unit) for unit in state.force(self.side))

    def seat(self, state: Continent) -> int:
        return self.side

    def choices(self, state: Continent) -> list[int]:
        moves, unit = state.setup.moves, undeployed(state, self.side)
        if unit is None:
            return [moves.done.of()]
        menu = [moves.menu_pose.of(slot) for slot in range(MENU_SLOTS) if menu_site(state, unit, slot)]
        return menu or [moves.delay.of(unit.listing.number)]

    def spelled_out(self, state: Continent, move: int) -> int:
        moves = state.setup.moves
        if not moves.menu_pose.has(move):
            return move
        unit = undeployed(state, self.side)
        site = unit and menu_site(state, unit, moves.menu_pose.arg(move))
        assert site is not None
        return move_to(moves.place, site)

    def allows_unlisted(self, state: Continent, move: int) -> bool:
        return state.setup.moves.place.has(move) and self.why_not(state, move) is None

    def why_not(self, state: Continent, move: int) -> Refusal | None:
        moves = state.setup.moves
        if moves.place.has(move):
            return why_not_place(state, self.side, pose_of(moves.place, move, state.units))
        if moves.done.has(move) and (unit := undeployed(state, self.side)):
            return Refusal("continent.setup.deploy", f"Place {unit.listing.name} first.")
        return None

    def play(self, state: Continent, move: int, dice: Dice) -> None:
        moves = state.setup.moves
        if moves.done.has(move):
            self._announce(state, dice)
            return
        if moves.delay.has(move):
            state.units[moves.delay.arg(move)].status = Status.LATE
        else:
            deploy(state, pose_of(moves.place, self.spelled_out(state, move), state.units))
        state.then(self)

    def _announce(self, state: Continent, dice: Dice) -> None:
        if log := dice.log:
            statuses = [unit.status for unit in state.force(self.side)]
            parts = [f"{counted(statuses.count(Status.VISIBLE), 'unit')} in the open"]
            parts += [f"{statuses.count(Status.HIDDEN)} in ambush"] if Status.HIDDEN in statuses else []
            parts += [f"{statuses.count(Status.LATE)} still to come"] if Status.LATE in statuses else []
            log.tell(
                "continent.setup.deploy", f"{state.setup.titles[self.side]} deployed: {', '.join(parts)}."
            )

    def prompt(self, state: Continent) -> str:
        unit = undeployed(state, self.side)
        if unit is None:
            return "Every unit is placed. Adjust them, or confirm."
        return f"Place {unit.listing.name} {'in ambush' if unit.listing.ambush else 'in your zone'}."

    def describe(self, state: Continent, move: int) -> str:
        moves = state.setup.moves
        if moves.done.has(move):
            return "Confirm the deployment"
        if moves.delay.has(move):
            return f"No room: {state.units[moves.delay.arg(move)].listing.name} will come late"
        posed = pose_of(moves.place, self.spelled_out(state, move), state.units)
        return f"Place {posed.listing.name} at {where(posed)}"

    def phase(self, state: Continent) -> str:
        return "deploying"
