"""Phase 3 opens with each side taking trucks off the map."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.games.bulge.names import (
    ADJECTIVES,
    TRUCK,
)
from fogline.games.bulge.pieces import ONE
from fogline.games.bulge.rules import routes
from fogline.games.bulge.state import Bulge, Decision

NO_WAY_BACK: Final = Refusal(
    "bulge.truck.recall",
    "Only a truck of yours can be recalled, and it needs a road to your edge of the map "
    "that is clear of the enemy, enemy zones of control and enemy towns.",
)


def _is_safe_road(state: Bulge, side: int, at: int) -> bool:
    return not (
        state.owner[at] == 1 - side or routes.is_enemy_town(state, side, at) or state.in_enemy_zoc(side, at)
    )


def _has_road_home(state: Bulge, side: int, origin: int) -> bool:
    edge = state.setup.edge_roads[side]
    if origin in edge:
        return True
    seen = [False] * state.setup.size
    reached = [] if state.in_enemy_zoc(side, origin) else [origin]
    while reached:
        for to in state.setup.roads[reached.pop()]:
            if not seen[to] and _is_safe_road(state, side, to):
                if to in edge:
                    return True
                reached.append(to)
            seen[to] = True
    return False


def why_not_recall(state: Bulge, side: int, at: int) -> Refusal | None:
    """bulge.truck.recall: a truck leaves from its own edge, or by a clear road to it."""
    if state.owner[at] == side and state.forces[at].trucks and _has_road_home(state, side, at):
        return None
    return NO_WAY_BACK


@dataclass(frozen=True)
class RecallTrucks(Decision):
    def applies(self, state: Bulge) -> bool:
        return any(why_not_recall(state, self.side, at) is None for at in range(state.setup.size))

    def choices(self, state: Bulge) -> list[int]:
        moves = state.setup.moves
        found = [
            moves.recall.of(at)
            for at in range(state.setup.size)
            if why_not_recall(state, self.side, at) is None
        ]
        found.append(moves.done.of())
        return found

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        recall = state.setup.moves.recall
        if recall.has(move):
            state.take(recall.arg(move), ONE[TRUCK])
            state.depot[self.side] = state.depot[self.side].plus(ONE[TRUCK])
            if log := dice.log:
                name = state.setup.name_of(recall.arg(move))
                log.tell("bulge.truck.recall", f"An {ADJECTIVES[self.side]} truck is recalled from {name}.")
            state.then(self)

    def prompt(self, state: Bulge) -> str:
        return "Recall trucks off the map, so that they can bring fresh supplies this turn."

    def describe(self, state: Bulge, move: int) -> str:
        recall = state.setup.moves.recall
        return (
            f"Recall a truck from {state.setup.name_of(recall.arg(move))}"
            if recall.has(move)
            else "Recall no more"
        )

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        recall = state.setup.moves.recall
        return why_not_recall(state, self.side, recall.arg(move)) if recall.has(move) else None
