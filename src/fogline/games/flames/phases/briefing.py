"""The set-up (flames.setup.order): picks, the deal, and starting altitudes chosen in secret."""

from dataclasses import dataclass

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Ask, Step
from fogline.games.flames.names import LEVELS, SEATS, STORES, UNCHOSEN, Store, spaced
from fogline.games.flames.pieces import Plane
from fogline.games.flames.setup import Setup
from fogline.games.flames.state import Flames


def muster(setup: Setup) -> list[Plane]:
    planes: list[Plane] = []
    for element, entry in enumerate(setup.scenario.elements):
        side = SEATS.index(entry.side)
        planes.append(Plane(number=2 * element, side=side, model=0, role="leader"))
        planes.append(Plane(number=2 * element + 1, side=side, model=0, role="wingman"))
        model, store = setup.loadouts[element][0]
        equip(setup, planes[-2:], model, store)
    for member in setup.mission.formation:
        model = setup.types.index(member.aircraft)
        plane = Plane(number=len(planes), side=setup.mission_side, model=model, role="formation")
        plane.altitude, plane.store, plane.cargo = setup.formation_level, member.store, member.cargo
        planes.append(plane)
    return planes


def equip(setup: Setup, planes: list[Plane], model: int, store: Store) -> None:
    """flames.store.limit, flames.turn.thrust: one store each, and all their Full Throttle counters."""
    for plane in planes:
        plane.model, plane.store, plane.throttles = model, store, setup.models[model].thrust


def loadout_words(setup: Setup, model: int, store: str) -> str:
    return setup.models[model].title + ("" if store == "none" else f" with {spaced(store)}")


@dataclass(frozen=True)
class Pick(Ask):
    element: int

    def applies(self, state: Flames) -> bool:
        return len(state.setup.loadouts[self.element]) > 1

    def seat(self, state: Flames) -> int:
        return state.leader(self.element).side

    def choices(self, state: Flames) -> list[int]:
        pick = state.setup.moves.pick
        return [pick.of(model, STORES.index(store)) for model, store in state.setup.loadouts[self.element]]

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        model, store = state.setup.moves.pick.args(move)
        equip(state.setup, state.members(self.element), model, STORES[store])
        if log := dice.log:
            name = state.setup.elements[self.element].title()
            log.tell(
                "flames.setup.order", f"{name} flies the {loadout_words(state.setup, model, STORES[store])}."
            )

    def prompt(self, state: Flames) -> str:
        return f"Choose what your {state.setup.elements[self.element].title()} element flies."

    def describe(self, state: Flames, move: int) -> str:
        model, store = state.setup.moves.pick.args(move)
        return loadout_words(state.setup, model, STORES[store])

    def phase(self, state: Flames) -> str:
        return "choosing aircraft"


@dataclass(frozen=True)
class Deal(Step):
    def run(self, state: Flames, dice: Dice) -> None:
        for plane in state.planes:
            if plane.role == "leader":
                state.draw(plane, state.rating(plane, "performance"), dice)
        if log := dice.log:
            log.tell("flames.setup.hands", "Each leader is dealt as many cards as its Performance.")


@dataclass(frozen=True)
class ChooseAltitudes(Ask):
    side: int

    def leaders(self, state: Flames) -> list[Plane]:
        return [plane for plane in state.planes if plane.side == self.side and plane.role == "leader"]

    def unplaced(self, state: Flames) -> Plane | None:
        for leader in self.leaders(state):
            if leader.altitude == UNCHOSEN:
                return leader
        return None

    def seat(self, state: Flames) -> int:
        return self.side

    def choices(self, state: Flames) -> list[int]:
        moves, leader = state.setup.moves, self.unplaced(state)
        if leader is None:
            return [moves.ready]
        return [moves.start.of(leader.element, level) for level in state.setup.starting_levels(leader.model)]

    def allows_unlisted(self, state: Flames, move: int) -> bool:
        return self.why_not(state, move) is None

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        moves = state.setup.moves
        if move == moves.ready:
            state.sides_ready += 1
            return
        verb = moves.start if moves.start.has(move) else moves.restart
        for plane in state.members(verb.arg(move, 0)):
            plane.altitude = verb.arg(move, 1)
        state.then(self)

    def discloses(self, state: Flames, move: int) -> bool:
        return move == state.setup.moves.ready

    def why_not(self, state: Flames, move: int) -> Refusal | None:
        setup, moves = state.setup, state.setup.moves
        if not (moves.start.has(move) or moves.restart.has(move)):
            return None
        element, level = moves.table.verb_of(move).args(move)
        leader = state.leader(element)
        in_turn = leader is self.unplaced(state) if moves.start.has(move) else leader.side == self.side
        if in_turn and level in setup.starting_levels(leader.model):
            return None
        return Refusal(
            "flames.setup.order",
            f"Place your own elements in turn, from {LEVELS[setup.lowest_start]} to "
            f"{LEVELS[setup.highest_start]} and not above their ceilings.",
        )

    def prompt(self, state: Flames) -> str:
        if (leader := self.unplaced(state)) is None:
            return "Confirm your starting altitudes."
        return f"Choose, in secret, the starting altitude of {state.element_name(leader.element)}."

    def describe(self, state: Flames, move: int) -> str:
        if move == state.setup.moves.ready:
            return "Take off"
        element, level = state.move_table().verb_of(move).args(move)
        return f"Start {state.element_name(element)} at {LEVELS[level]}"

    def phase(self, state: Flames) -> str:
        return "choosing starting altitudes"


@dataclass(frozen=True)
class ShowAltitudes(Step):
    def run(self, state: Flames, dice: Dice) -> None:
        if log := dice.log:
            starts = [
                f"{state.element_name(plane.element)} at {LEVELS[plane.altitude]}"
                for plane in state.planes
                if plane.role == "leader"
            ]
            log.tell("flames.secret.altitude", f"The elements start: {', '.join(starts)}.")
