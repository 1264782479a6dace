"""What markers and lost bases do to a unit, and to the friends who see it go."""

from typing import Final, NamedTuple

from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.games.continent.names import INCH, Cause
from fogline.games.continent.pieces import NOWHERE, Status, Unit
from fogline.games.continent.rules.placement import why_not_stand
from fogline.games.continent.rules.scoring import holder, points_for
from fogline.games.continent.rules.sight import sees
from fogline.games.continent.state import Continent

FRIEND_MISSED_WITHIN: Final = 12 * INCH
CHIEF_MISSED_WITHIN: Final = 24 * INCH
SMALLEST_SQUARE: Final = 3


class Harm(NamedTuple):
    markers: int
    bases: int


def in_words(markers: int, bases: int) -> str:
    parts = [counted(markers, "marker")] if markers else []
    parts += [f"{counted(bases, 'base')} lost"] if bases else []
    return ", ".join(parts) or "no effect"


def in_brief(markers: int, bases: int) -> str:
    """For the badge that the page puts on a unit."""
    parts = [f"+{counted(markers, 'marker')}"] if markers else []
    return ", ".join(parts + ([f"−{counted(bases, 'base')}"] if bases else []))


def objectives_after(state: Continent, changed: Unit) -> str:
    """A sentence for each objective that changes hands when a unit becomes like this copy of it."""
    setup, news = state.setup, ""
    after = [changed if unit.listing.number == changed.listing.number else unit for unit in state.units]
    for goal in setup.goals:
        before = holder(setup, state.units, state.burning, goal)
        now = holder(setup, after, state.burning, goal)
        if before is not None and now != before:
            news += f" {setup.titles[before]} no longer holds {goal.name}: −{goal.score} points."
        if now is not None and now != before:
            news += f" {setup.titles[now]} now holds {goal.name}: +{goal.score} points."
    return news


def objectives_after_markers(state: Continent, unit: Unit, change: int) -> str:
    """The same, for markers that it is about to gain or shed."""
    changed = unit.clone()
    changed.markers += change
    return objectives_after(state, changed) if changed.is_shaken() != unit.is_shaken() else ""


def shock(unit: Unit, cause: Cause) -> None:
    """Notes a cause of a morale test that counts once a turn."""
    if cause not in unit.shocks and cause not in unit.outgrown:
        unit.shocks = (*unit.shocks, cause)


def shock_side(state: Continent, side: int, cause: Cause) -> None:
    for unit in state.force(side):
        if unit.is_on_table():
            shock(unit, cause)


def suffer(state: Continent, harms: dict[int, Harm], dice: Dice) -> None:
    """Applies harm that is simultaneous, so the destroyed go before the others close ranks."""
    for number, harm in harms.items():
        unit = state.units[number]
        unit.markers = min(unit.markers + harm.markers, unit.listing.destroyed_at)
        if harm.bases >= unit.bases:
            lost = "its last base" if unit.bases == 1 else f"all {unit.bases} of its bases"
            destroy(state, unit, "continent.unit.footprint", f"lost {lost}", dice)
        elif unit.markers == unit.listing.destroyed_at:
            destroy(
                state, unit, "continent.disorder.destroyed", f"broke up with {unit.markers} markers", dice
            )
    for number, harm in harms.items():
        if harm.bases and state.units[number].is_visible():
            _lose_bases(state, state.units[number], harm.bases)


def _lose_bases(state: Continent, unit: Unit, lost: int) -> None:
    """continent.unit.footprint: the front edge stays put. continent.morale.base: a test for each."""
    before, was_square = unit.footprint, unit.in_square()
    unit.bases -= lost
    for _ in range(lost):
        unit.shocks = (*unit.shocks, "base")
    small = unit.bases < (SMALLEST_SQUARE if was_square else unit.files)
    unit.put(unit.x, unit.y, unit.facing, unit.bases if small else unit.files)
    if not was_square:
        x, y = before.point(int(before.half_depth - unit.footprint.half_depth))
        closed_up = unit.posed(x, y, unit.facing, unit.files)
        if why_not_stand(state.setup.ground, state.units, closed_up) is None:
            unit.take_pose(closed_up)


def destroy(state: Continent, unit: Unit, rule: str, how: str, dice: Dice) -> None:
    listing = unit.listing
    for friend in state.force(listing.side):
        if friend is not unit and friend.is_on_table():
            _miss(state, friend, unit)
    remove(state, unit, Status.DESTROYED)
    if log := dice.log:
        chief = " The Chief fell too." if listing.chief != "none" and not listing.is_lone_chief else ""
        text = f"{listing.name} {how}: destroyed, for {points_for(unit)} points in all.{chief}"
        log.tell(rule, text, cue=Cue(target=listing.id, effect="Destroyed"))


def _miss(state: Continent, friend: Unit, lost: Unit) -> None:
    """continent.morale.friend, continent.morale.leader: the tests that a friend takes for a lost unit."""
    if friend.footprint.is_within(lost.footprint, FRIEND_MISSED_WITHIN) and sees(state.setup, friend, lost):
        friend.shocks = (*friend.shocks, "friend")
    if lost.listing.chief != "none" and friend.footprint.is_within(lost.footprint, CHIEF_MISSED_WITHIN):
        shock(friend, "chief")


def remove(state: Continent, unit: Unit, status: Status) -> None:
    unit.status, unit.shocks, unit.fall_back_dice = status, (), 0
    if status is not Status.EXITED:  # where baggage left decides what it scores
        unit.put(NOWHERE, NOWHERE, 0, unit.files)
    leave_fights(state, unit)


def leave_fights(state: Continent, unit: Unit) -> None:
    if unit.engaged:
        number = unit.listing.number
        state.set_fights([fight for fight in state.fights if number not in (fight.attacker, fight.defender)])
