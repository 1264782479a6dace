"""Phase 4, movement: what a unit does once it has rolled. `activation` says whose go it is."""

from dataclasses import dataclass

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Ask
from fogline.games.continent.moves import move_to, pose_of
from fogline.games.continent.names import inches
from fogline.games.continent.phases.deployment import where
from fogline.games.continent.pieces import Fight, Status, Unit
from fogline.games.continent.rules.ambush import arrive_at, give_away, startle, stopped_short
from fogline.games.continent.rules.bot_menu import Menu
from fogline.games.continent.rules.charges import Charge, chargeable
from fogline.games.continent.rules.losses import objectives_after, remove
from fogline.games.continent.rules.marches import why_not_move
from fogline.games.continent.rules.scoring import exit_share
from fogline.games.continent.state import Continent
from fogline.geometry.contact import FRONT, REAR
from fogline.geometry.facings import in_arc
from fogline.geometry.lines import distance


def face_name(face: int) -> str:
    return "front" if face == FRONT else "rear" if face == REAR else "flank"


def fight_from(state: Continent, unit: Unit, target: Unit, face: int) -> Fight:
    """The fight that the unit would start by a charge from where it stands."""
    outside_arc = target.listing.is_gun and _is_outside_arc(unit, target)
    return Fight(unit.listing.number, target.listing.number, face, (unit.x, unit.y), outside_arc, state.turn)


def _is_outside_arc(unit: Unit, gun: Unit) -> bool:
    """continent.guns.scope: the charger's centre and all its corners must be."""
    muzzle_x, muzzle_y = gun.footprint.point(gun.footprint.half_depth)
    spots = [(unit.x, unit.y), *unit.footprint.corners()]
    return not any(in_arc(muzzle_x, muzzle_y, gun.facing, x, y) for x, y in spots)


def charge(state: Continent, unit: Unit, target: Unit, plan: Charge, dice: Dice) -> None:
    fight, stop = fight_from(state, unit, target, plan.face), stopped_short(state, unit, plan.end, dice)
    news = objectives_after(state, stop or plan.end) if dice.log else ""
    if stop is None:
        give_away(state, plan.passed_over, dice)
        state.set_fights([*state.fights, fight])
    arrive_at(state, unit, stop or plan.end)
    startle(state, unit)
    if log := dice.log:
        did = "broke off the charge at" if stop else f"charged the {face_name(plan.face)} of"
        cue = Cue(unit.listing.id, target.listing.id, effect="" if stop else "Charged")
        log.tell("continent.move.charge", f"{unit.listing.name} {did} {target.listing.name}.{news}", cue=cue)


def _march_in_words(unit: Unit, end: Unit) -> str:
    length = distance(unit.x, unit.y, end.x, end.y)
    did = f"moved {inches(length)}" if length else "turned" if end.facing != unit.facing else "stayed"
    if end.files == unit.files:
        return did
    return f"{did} and changed formation" if length else "changed formation"


def _in_brief(state: Continent, end: Unit) -> str:
    is_on_one = any(goal.exit_for is None and end.is_in(goal.area) for goal in state.setup.goals)
    return "On the objective" if is_on_one else "Leaves the objective"


def march(state: Continent, unit: Unit, posed: Unit, dice: Dice) -> None:
    end = stopped_short(state, unit, posed, dice) or posed
    if log := dice.log:
        news = objectives_after(state, end)
        cue = Cue(actor=unit.listing.id, effect=_in_brief(state, end)) if news else None
        log.tell("continent.move.path", f"{unit.listing.name} {_march_in_words(unit, end)}.{news}", cue=cue)
    arrive_at(state, unit, end)
    startle(state, unit)
    if unit.listing.is_baggage:
        _exit(state, unit, dice)


def _exit(state: Continent, baggage: Unit, dice: Dice) -> None:
    for goal in state.setup.goals:
        if goal.exit_for == baggage.listing.side and goal.area.contains(baggage.x, baggage.y):
            remove(state, baggage, Status.EXITED)
            if log := dice.log:
                gained = exit_share(state.setup, goal, baggage.listing.side)
                log.tell(
                    "continent.victory.objectives",
                    f"{baggage.listing.name} got through: {gained} points.",
                    cue=Cue(actor=baggage.listing.id, effect=f"+{gained} points"),
                )


@dataclass(frozen=True)
class Move(Ask):
    unit: int
    reach: int
    difficult: bool

    def seat(self, state: Continent) -> int:
        return state.units[self.unit].listing.side

    def menu(self, state: Continent) -> Menu:
        return Menu(state, state.units[self.unit], self.reach, self.difficult)

    def charge_at(self, state: Continent, target: Unit) -> Charge:
        return Charge(state, state.units[self.unit], target, self.reach, self.difficult)

    def choices(self, state: Continent) -> list[int]:
        moves, menu = state.setup.moves, self.menu(state)
        found = [moves.stay.of(self.unit)]
        for enemy in chargeable(state, menu.unit, self.reach, self.difficult):
            found.append(moves.charge.of(self.unit, enemy.listing.number))
        return found + [moves.menu_pose.of(slot) for slot, _ in menu.entries()]

    def spelled_out(self, state: Continent, move: int) -> int:
        moves = state.setup.moves
        return move_to(moves.move, self._pose(state, move)) if moves.menu_pose.has(move) else move

    def _pose(self, state: Continent, move: int) -> Unit:
        moves = state.setup.moves
        if moves.move.has(move):
            return pose_of(moves.move, move, state.units)
        posed = self.menu(state).pose(moves.menu_pose.arg(move))
        assert posed is not None
        return posed

    def allows_unlisted(self, state: Continent, move: int) -> bool:
        return state.setup.moves.move.has(move) and self.why_not(state, move) is None

    def why_not(self, state: Continent, move: int) -> Refusal | None:
        moves, unit = state.setup.moves, state.units[self.unit]
        verb = moves.table.verb_of(move)
        if verb not in (moves.move, moves.charge, moves.roll, moves.stay):
            return None
        if verb.arg(move) != self.unit or verb is moves.roll:
            return Refusal("continent.move.activate", f"Finish the move of {unit.listing.name} first.")
        if verb is moves.charge:
            return self.charge_at(state, state.units[verb.arg(move, 1)]).refusal
        if verb is moves.move:
            return why_not_move(state, unit, self._pose(state, move), self.reach, self.difficult)
        return None

    def play(self, state: Continent, move: int, dice: Dice) -> None:
        moves, unit = state.setup.moves, state.units[self.unit]
        if moves.charge.has(move):
            target = state.units[moves.charge.arg(move, 1)]
            charge(state, unit, target, self.charge_at(state, target), dice)
        else:
            march(state, unit, unit if moves.stay.has(move) else self._pose(state, move), dice)

    def discloses(self, state: Continent, move: int) -> bool:
        return state.has_hidden(1 - self.seat(state))

    def prompt(self, state: Continent) -> str:
        name = state.units[self.unit].listing.name
        return f"Move {name} up to {inches(self.reach)}, or stay." if self.reach else f"Turn {name}, or stay."

    def describe(self, state: Continent, move: int) -> str:
        moves, name = state.setup.moves, state.units[self.unit].listing.name
        if moves.charge.has(move):
            return f"Charge {state.units[moves.charge.arg(move, 1)].listing.name}"
        return "Stay" if moves.stay.has(move) else f"Move {name} to {where(self._pose(state, move))}"

    def phase(self, state: Continent) -> str:
        return "moving"
