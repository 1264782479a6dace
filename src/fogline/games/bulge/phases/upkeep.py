"""Phase 4: the front line, captured pieces, stacking, and victory."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Step
from fogline.games.bulge.names import ADJECTIVES, ALLIES, AXIS, SIDES, TRUCK, UNITS, UPKEEP, WORDS
from fogline.games.bulge.pieces import ONE
from fogline.games.bulge.rules.cues import news
from fogline.games.bulge.rules.routes import exits_from
from fogline.games.bulge.state import Bulge, Decision
from fogline.geometry.hexes import DIRECTIONS, OFF_MAP

BEHIND_THE_AXIS: Final = [DIRECTIONS.index(name) for name in ("NE", "E", "SE")]
BAD_PUSH: Final = Refusal(
    "bulge.upkeep.stack",
    "Push a surplus unit to a hex that it could retreat to, with room and none of your pieces.",
)
NOT_SURPLUS: Final = Refusal(
    "bulge.upkeep.stack", "Destroy a unit or truck that brings the hex nearer its limit."
)


def front_line(state: Bulge) -> list[int]:
    """bulge.upkeep.control and bulge.upkeep.towns: who would control each hex if the turn ended now."""
    setup, control = state.setup, state.control.copy()
    for at in range(setup.size):
        if state.has_units(ALLIES, at):
            control[at] = ALLIES
        elif state.has_units(AXIS, at):
            control[at] = AXIS
            for direction in BEHIND_THE_AXIS:
                behind = setup.grid.beyond[at][direction]
                if behind != OFF_MAP and state.owner[behind] != ALLIES and not setup.vp[behind]:
                    control[behind] = AXIS
    return control


@dataclass(frozen=True)
class Upkeep(Step):
    """bulge.upkeep.steps: the front line, then captured pieces, then stacking, then victory."""

    def run(self, state: Bulge, dice: Dice) -> None:
        setup, before = state.setup, state.control
        state.phase, state.control = UPKEEP, front_line(state)
        if log := dice.log:
            for at in setup.towns:
                if state.control[at] != before[at]:
                    town = f"{setup.name_of(at)}, worth {setup.vp[at]} VP,"
                    taker, change = SIDES[state.control[at]], "+" if state.control[at] == AXIS else "−"
                    cue = news(at, f"{setup.town_names[at]} changes hands", f"Axis {change}{setup.vp[at]}")
                    log.tell("bulge.upkeep.control", f"{town} falls to the {taker}.", cue=cue)
            for at, booty in state.frozen.items():
                log.tell("bulge.capture.take", f"Commandeered in {setup.name_of(at)}: {booty.in_words()}.")
        for at, booty in state.frozen.items():
            state.put(state.owner[at], at, booty)
        state.frozen = {}
        state.then(EnforceStacking(), CheckVictory())


def why_not_push(state: Bulge, at: int, kind: int, to: int) -> Refusal | None:
    side = state.owner[at]
    if not state.forces[at].is_over_limit(kind, state.setup.stack_limit):
        return BAD_PUSH
    if to not in state.setup.steps(kind, at) or to not in exits_from(state, side, at):
        return BAD_PUSH
    return None if state.owner[to] != 1 - side and state.has_room(side, to, ONE[kind]) else BAD_PUSH


def _displacements(state: Bulge, at: int) -> list[int]:
    return [
        state.setup.moves.retreat.of(kind, to)
        for kind in UNITS
        for to in state.setup.neighbours[at]
        if why_not_push(state, at, kind, to) is None
    ]


@dataclass(frozen=True)
class EnforceStacking(Step):
    """bulge.upkeep.stack and bulge.upkeep.stack-order: repairs the first overstacked hex, and looks on."""

    def run(self, state: Bulge, dice: Dice) -> None:
        for at, force in enumerate(state.forces):
            if force.is_overstacked(state.setup.stack_limit):
                side = state.owner[at]
                state.then(Displace(1 - side, at) if _displacements(state, at) else Disband(side, at), self)
                return


@dataclass(frozen=True)
class Displace(Decision):
    hex: int

    def choices(self, state: Bulge) -> list[int]:
        return _displacements(state, self.hex)

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        setup = state.setup
        kind, to = setup.moves.retreat.args(move)
        state.take(self.hex, ONE[kind])
        state.put(1 - self.side, to, ONE[kind])
        if log := dice.log:
            pushed = f"1 {ADJECTIVES[1 - self.side]} {WORDS[kind]} is pushed to {setup.name_of(to)}"
            log.tell("bulge.upkeep.stack", f"{setup.name_of(self.hex)} is overstacked: {pushed}.")

    def prompt(self, state: Bulge) -> str:
        return f"The enemy is overstacked in {state.setup.name_of(self.hex)}. Push one unit out."

    def describe(self, state: Bulge, move: int) -> str:
        kind, to = state.setup.moves.retreat.args(move)
        return f"Push 1 enemy {WORDS[kind]} to {state.setup.name_of(to)}"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        push = state.setup.moves.retreat
        return (
            why_not_push(state, self.hex, push.arg(move, 0), push.arg(move, 1))
            if push.has(move)
            else BAD_PUSH
        )


@dataclass(frozen=True)
class Disband(Decision):
    hex: int

    def why_not_destroy(self, state: Bulge, kind: int) -> Refusal | None:
        return None if state.forces[self.hex].is_over_limit(kind, state.setup.stack_limit) else NOT_SURPLUS

    def choices(self, state: Bulge) -> list[int]:
        destroy = state.setup.moves.destroy
        return [destroy.of(kind) for kind in range(TRUCK + 1) if self.why_not_destroy(state, kind) is None]

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        kind = state.setup.moves.destroy.arg(move)
        state.lose(self.hex, ONE[kind])
        if log := dice.log:
            name = state.setup.name_of(self.hex)
            log.tell(
                "bulge.upkeep.stack",
                f"{name} is overstacked: 1 {WORDS[kind]} is destroyed.",
                cue=news(self.hex, "No room", "1 lost"),
            )

    def prompt(self, state: Bulge) -> str:
        return f"{state.setup.name_of(self.hex)} is overstacked and no unit can leave. Destroy one piece."

    def describe(self, state: Bulge, move: int) -> str:
        return f"Destroy 1 {WORDS[state.setup.moves.destroy.arg(move)]}"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        destroy = state.setup.moves.destroy
        return self.why_not_destroy(state, destroy.arg(move)) if destroy.has(move) else NOT_SURPLUS


@dataclass(frozen=True)
class CheckVictory(Step):
    def run(self, state: Bulge, dice: Dice) -> None:
        held, needed = state.victory_points(AXIS), state.setup.options.victory_target
        if held >= needed or state.turn == state.setup.last_turn:
            state.finish(AXIS if held >= needed else ALLIES)
        if log := dice.log:
            standing = f"The Axis holds {held} of the {needed} victory points it needs."
            log.tell(
                "bulge.game.victory",
                state.verdict() if state.over else standing,
                cue=Cue(title=f"End of turn {state.turn}"),
            )
