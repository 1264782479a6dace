"""Which moves the search compares by the learned value alone."""

from fogline.games.continent.phases.activation import Activate
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics.manoeuvre import going_matters


def candidates(state: Continent, roughly: bool) -> list[int]:
    ask, moves = state.asking(), state.setup.moves
    if isinstance(ask, Move):
        return state.legal()
    if not isinstance(ask, Activate):
        return []
    return [
        move
        for move in state.legal()
        if not moves.all_stay.has(move)
        and not moves.burn.has(move)
        and (
            not moves.roll.has(move)
            or going_matters(state, state.units[moves.roll.arg(move)], moves.roll.arg(move, 1) == 1)
        )
    ]


def is_under_way(state: Continent) -> bool:
    return isinstance(state.asking(), Move)
