"""Which of the units on the reinforcement cards may enter."""

from fogline.games.bulge.state import Bulge


def is_due(state: Bulge, side: int, number: int) -> bool:
    """bulge.reinforce.wait: this turn's formations and earlier ones, while they have units left."""
    if number >= len(state.waiting):  # a scenario without cards still has the word "none" in its moves
        return False
    formation = state.setup.formations[number]
    return formation.side == side and formation.turn <= state.turn and state.waiting[number].units() > 0


def due_formations(state: Bulge, side: int) -> list[int]:
    return [number for number in range(len(state.waiting)) if is_due(state, side, number)]
