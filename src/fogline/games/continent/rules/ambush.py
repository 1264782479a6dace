"""Hidden units: how they come into the open, and how an enemy on the move comes upon them."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.games.continent.names import INCH
from fogline.games.continent.pieces import Status, Unit
from fogline.games.continent.rules.losses import shock
from fogline.games.continent.rules.placement import FOUND_WITHIN, why_not_stand
from fogline.games.continent.rules.works import mans
from fogline.games.continent.state import Continent
from fogline.geometry.lines import distance, passes_within, towards

STRIDE: Final = 10
STARTLES_WITHIN: Final = 8 * INCH


def reveal(unit: Unit, how: str, dice: Dice, rule: str = "continent.ambush.hidden") -> None:
    if unit.is_hidden():
        unit.status = Status.VISIBLE
        if log := dice.log:
            log.tell(
                rule, f"Ambush! {unit.listing.name} {how}.", cue=Cue(target=unit.listing.id, effect="Ambush!")
            )


def startle(state: Continent, ambusher: Unit) -> None:
    """continent.morale.emerging: call it as a unit shoots, or ends any activation but a plain stay."""
    if ambusher.began_hidden:
        for enemy in state.force(1 - ambusher.listing.side):
            if enemy.is_on_table() and enemy.footprint.is_within(ambusher.footprint, STARTLES_WITHIN):
                shock(enemy, "ambush")


def comes_upon(candidates: list[Unit], posed: Unit, dice: Dice) -> bool:
    """Reveals the hidden enemies that the pose is too near, and says whether there were any."""
    found = False
    for unit in candidates:
        enemy = unit.is_hidden() and unit.listing.side != posed.listing.side
        if enemy and posed.footprint.is_within(unit.footprint, FOUND_WITHIN):
            reveal(unit, f"lay in the way of {posed.listing.name}", dice, "continent.ambush.found")
            found = True
    return found


def first_legal(state: Continent, poses: list[Unit]) -> Unit | None:
    for posed in poses:
        if why_not_stand(state.setup.ground, state.units, posed) is None:
            return posed
    return None


def stopped_short(state: Continent, mover: Unit, end: Unit, dice: Dice) -> Unit | None:
    """continent.ambush.found: the pose in which hidden enemies stop the mover, if any do."""
    near = [unit for unit in state.units if unit.is_hidden() and _may_be_met(mover, end, unit)]
    if not near:
        return None
    length = distance(mover.x, mover.y, end.x, end.y)
    latest_first: list[Unit] = []
    for along in range(0, length + STRIDE, STRIDE):
        x, y = towards(mover.x, mover.y, end.x, end.y, along) if along < length else (end.x, end.y)
        latest_first.insert(0, end.posed(x, y, end.facing, end.files))
        if comes_upon(near, latest_first[0], dice):
            return first_legal(state, latest_first) or mover
    return None


def _may_be_met(mover: Unit, end: Unit, hidden: Unit) -> bool:
    one, other = end.footprint, hidden.footprint
    limit = one.span_x + one.span_y + other.span_x + other.span_y + FOUND_WITHIN
    return hidden.listing.side != mover.listing.side and passes_within(
        mover.x, mover.y, end.x, end.y, hidden.x, hidden.y, limit
    )


def give_away(state: Continent, passed_over: list[Unit], dice: Dice) -> None:
    """Reveals the hidden friends that alone kept a charge or a fall-back from ending in these poses."""
    visible = [unit for unit in state.units if unit.is_visible()] if passed_over else []
    for posed in passed_over:
        if why_not_stand(state.setup.ground, visible, posed) is None:
            for friend in state.force(posed.listing.side):
                if friend.is_hidden() and friend.footprint.overlaps(posed.footprint, 1):
                    reveal(friend, f"stood in the way of {posed.listing.name}", dice)


def arrive_at(state: Continent, unit: Unit, posed: Unit) -> None:
    """Ends any kind of move. A change of pose or formation counts as having moved."""
    if not unit.stands_like(posed):
        unit.take_pose(posed)
        unit.moved = True
        if unit.posts:
            patches = state.setup.ground.patches
            unit.posts = tuple([post for post in unit.posts if mans(state.setup, unit, patches[post])])
