"""How good a position is."""

from typing import Final

from fogline.games.continent.rules.scoring import exit_share, holder, losses_to_break, points_for, worth
from fogline.games.continent.state import Continent
from fogline.games.continent.tactics.estimates import marker_worth
from fogline.geometry.lines import distance

LEAD_FOR_THREE_TO_ONE: Final = 70.0
BREAKING: Final = 150.0  # what it would be worth to have the enemy on the very point of it


def value(state: Continent, seat: int) -> float:
    if state.over:
        return 0.5 if state.winner is None else float(state.winner == seat)
    elapsed = state.turn / state.setup.turns
    lead = _gains(state, seat, elapsed) - _gains(state, 1 - seat, elapsed)
    return 0.5 + 0.5 * lead / (abs(lead) + LEAD_FOR_THREE_TO_ONE * (1.3 - elapsed))


def _gains(state: Continent, side: int, elapsed: float) -> float:
    """Points in hand, disorder that may yet become points, and objectives, which count more later on."""
    setup, enemies = state.setup, state.force(1 - side)
    gains = BREAKING / (1 + losses_to_break(enemies))
    for enemy in enemies:
        gains += points_for(enemy)
        if enemy.is_visible():
            gains += (
                marker_worth(enemy) * (enemy.markers + enemy.fall_back_dice / 2) * (1 - elapsed * elapsed)
            )
    for goal in setup.goals:
        if holder(setup, state.units, state.burning, goal) == side:
            gains += worth(setup, state.units, goal) * elapsed
        if goal.exit_for == side:
            x, y = goal.area.centre
            for unit in state.baggage(side):
                if unit.is_visible():
                    gains += exit_share(setup, goal, side) * max(
                        0.0, 1 - distance(unit.x, unit.y, x, y) / setup.ground.width
                    )
    return gains
