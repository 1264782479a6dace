"""Who is broken, who holds what, and the points."""

from typing import Final

from fogline.base.modifier import Modifier
from fogline.base.words import counted
from fogline.games.continent.pieces import Status, Unit
from fogline.games.continent.setup import Goal, Setup

BAGGAGE_POINTS: Final = 30
WINNING_LEAD: Final = 10


def losses_to_break(force: list[Unit]) -> int:
    """continent.victory.break: how many more units it can lose before half of them are gone."""
    listed = destroyed = 0
    for unit in force:
        if not unit.listing.is_baggage:
            listed += 1
        if unit.status is Status.DESTROYED:
            destroyed += 1
    return max(0, (listed + 1) // 2 - destroyed)


def points_for(unit: Unit) -> int:
    """continent.victory.points: what the enemy scores for this unit."""
    if unit.status is Status.CAPTURED:
        return BAGGAGE_POINTS
    if unit.status is Status.DESTROYED:
        return unit.listing.cost
    return (unit.listing.bases - unit.bases) * unit.listing.base_cost


def can_hold(unit: Unit) -> bool:
    return unit.is_visible() and not unit.is_shaken() and (unit.listing.is_foot or unit.listing.is_mounted)


def is_burnt(setup: Setup, burning: tuple[int, ...], goal: Goal) -> bool:
    """continent.village.burn: a burning village is no objective."""
    corners = set(goal.area.corners) if burning else None
    return any(set(setup.ground.patches[village].area.corners) == corners for village in burning)


def _through(setup: Setup, units: list[Unit], goal: Goal, side: int) -> int:
    """How many of the side's baggage units have left by this exit."""
    baggage = [units[number] for number in setup.baggage[side]]
    return len(
        [each for each in baggage if each.status is Status.EXITED and goal.area.contains(each.x, each.y)]
    )


def exit_share(setup: Setup, goal: Goal, side: int) -> int:
    """An exit's points are shared between the side's baggage units, rounding up."""
    return -(-goal.score // len(setup.baggage[side]))


def worth(setup: Setup, units: list[Unit], goal: Goal) -> int:
    """To its holder."""
    side = goal.exit_for
    return goal.score if side is None else exit_share(setup, goal, side) * _through(setup, units, goal, side)


def has_got_away(baggage: list[Unit]) -> bool:
    """continent.victory.points: some has left by an exit, and the enemy has any that has not."""
    statuses = [unit.status for unit in baggage]
    return Status.EXITED in statuses and all(
        each is Status.EXITED or each is Status.CAPTURED for each in statuses
    )


def holder(setup: Setup, units: list[Unit], burning: tuple[int, ...], goal: Goal) -> int | None:
    """continent.victory.objectives: the side that would score it now."""
    if goal.exit_for is not None:
        return goal.exit_for if _through(setup, units, goal, goal.exit_for) else None
    if is_burnt(setup, burning, goal):
        return None
    found: int | None = None
    for unit in units:
        if can_hold(unit) and unit.is_in(goal.area):
            if found == 1 - unit.listing.side:
                return None
            found = unit.listing.side
    return found


def points(setup: Setup, units: list[Unit], burning: tuple[int, ...]) -> tuple[int, int]:
    scored = [0, 0]
    for unit in units:
        scored[1 - unit.listing.side] += points_for(unit)
    for goal in setup.goals:
        side = holder(setup, units, burning, goal)
        if side is not None:
            scored[side] += worth(setup, units, goal)
    return scored[0], scored[1]


def reasons_for_points(
    setup: Setup, units: list[Unit], burning: tuple[int, ...], side: int
) -> list[Modifier]:
    found = [
        Modifier(points_for(unit), f"{unit.listing.name}: {_loss_in_words(unit)}", "continent.victory.points")
        for unit in units
        if unit.listing.side != side and points_for(unit)
    ]
    for goal in setup.goals:
        if holder(setup, units, burning, goal) == side:
            did = "Holding" if goal.exit_for is None else "Baggage through"
            found.append(
                Modifier(worth(setup, units, goal), f"{did} {goal.name}", "continent.victory.objectives")
            )
    return found


def _loss_in_words(unit: Unit) -> str:
    if unit.status is Status.CAPTURED or unit.status is Status.DESTROYED:
        return unit.status.name.lower()
    return f"{counted(unit.listing.bases - unit.bases, 'base')} lost × {unit.listing.base_cost}"
