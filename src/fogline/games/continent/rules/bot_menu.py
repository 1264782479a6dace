"""The short list of moves that bots and learners choose from. People may go anywhere that is legal."""

from typing import Final

from fogline.games.continent.moves import MENU_SLOTS, move_to
from fogline.games.continent.names import MOST_OBJECTIVES
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.marches import neighbours, why_not_move
from fogline.games.continent.rules.routes import NO_WAY
from fogline.games.continent.state import Continent
from fogline.geometry.facings import facing_towards, in_arc, offset
from fogline.geometry.lines import Spot, clamp_to_reach, distance, distance_squared, towards_at_most

BEARINGS: Final = 12  # the first slots go all the way on a bearing: north, 30°, 60° and so on
TURN: Final = 12  # these are relative to the nearest enemy
CLOSE: Final = 13
CLOSE_TO_RANGE: Final = 14
CLOSE_HALFWAY: Final = 15
BACK_AWAY: Final = 16
FORM_ONE_RANK: Final = 17
TURN_TO_SECOND: Final = 18  # the second nearest enemy
TO_COVER: Final = 19  # the nearest
TO_WORKS: Final = 20
TO_BAGGAGE: Final = 21  # the enemy's
TO_OBJECTIVE: Final = MENU_SLOTS - MOST_OBJECTIVES  # one for each
RANGE_MARGIN: Final = 15


class Menu:
    def __init__(self, state: Continent, unit: Unit, reach: int, difficult: bool) -> None:
        self.state = state
        self.unit = unit
        self.reach = reach
        self.difficult = difficult
        self.near = neighbours(state, unit, reach)
        visible = state.visible_enemies(unit.listing.side)
        enemies = [enemy for enemy in visible if not enemy.listing.is_baggage]
        self.baggage = nearest(unit, [enemy for enemy in visible if enemy.listing.is_baggage])
        self.enemy = nearest(unit, enemies)
        self.second_enemy = nearest(unit, [enemy for enemy in enemies if enemy is not self.enemy])

    def entries(self) -> list[tuple[int, Unit]]:
        """Each slot that is legal now, with its pose, leaving out repeats."""
        found: list[tuple[int, Unit]] = []
        verb, seen = self.state.setup.moves.move, set()
        for slot in range(MENU_SLOTS):
            posed = self.pose(slot)
            if posed is not None and (move := move_to(verb, posed)) not in seen:
                seen.add(move)
                found.append((slot, posed))
        return found

    def pose(self, slot: int) -> Unit | None:
        """The legal pose that a slot stands for now, if there is one."""
        unit = self.unit
        if slot < BEARINGS:
            return self._towards(offset(unit.x, unit.y, slot * 360 // BEARINGS, self.reach))
        if slot >= TO_OBJECTIVE:
            goals = self.state.setup.goals
            return (
                self._round_to(goals[slot - TO_OBJECTIVE].area.centre)
                if slot - TO_OBJECTIVE < len(goals)
                else None
            )
        if slot in (TO_COVER, TO_WORKS):
            return self._to_shelter(slot == TO_WORKS)
        if slot == TO_BAGGAGE:
            return None if self.baggage is None else self._round_to((self.baggage.x, self.baggage.y))
        enemy = self.second_enemy if slot == TURN_TO_SECOND else self.enemy
        return None if enemy is None else self._against(enemy, slot)

    def _against(self, enemy: Unit, slot: int) -> Unit | None:
        unit, length = self.unit, 0
        if slot == CLOSE:
            if detour := self._detour((enemy.x, enemy.y)):
                return detour
            length = self.reach
        elif slot == CLOSE_HALFWAY:
            length = self.reach // 2
        elif slot == BACK_AWAY:
            length = -(self.reach // 2 if unit.listing.wheels_slowly and not unit.in_square() else self.reach)
        elif slot == CLOSE_TO_RANGE:
            length = unit.footprint.gap(enemy.footprint) - unit.listing.effective_range + RANGE_MARGIN
            if not 0 < length < self.reach:
                return None
        x, y = towards_at_most(unit.x, unit.y, enemy.x, enemy.y, length)
        if length > 0:
            return self._towards((x, y))
        files = unit.bases if slot == FORM_ONE_RANK and unit.listing.has_firearm else unit.files
        return self._if_legal(x, y, facing_towards(x, y, enemy.x, enemy.y), files)

    def _to_shelter(self, works: bool) -> Unit | None:
        unit, ground = self.unit, self.state.setup.ground
        best: Spot | None = None
        least = 0
        for patch in ground.works if works else ground.cover:
            x, y = patch.area.centre
            if patch.is_open_fence and self.enemy is not None:
                x, y = towards_at_most(
                    x, y, self.enemy.x, self.enemy.y, -patch.width - int(unit.footprint.half_depth)
                )
            away = distance_squared(unit.x, unit.y, x, y)
            if best is None or away < least:
                best, least = (x, y), away
        return None if best is None else self._towards(best)

    def _round_to(self, spot: Spot) -> Unit | None:
        return self._detour(spot) or self._towards(spot)

    def _detour(self, spot: Spot) -> Unit | None:
        """The next leg of the way round, if barred ground lies between the unit and the spot."""
        unit, setup = self.unit, self.state.setup
        foot, (goal_x, goal_y) = unit.listing.is_foot, spot
        ground = setup.ground
        if not ground.bars(foot, unit.x, unit.y, goal_x, goal_y) or ground.bars(
            foot, goal_x, goal_y, goal_x, goal_y
        ):
            return None
        route = setup.routes(unit.listing).to(spot)
        (x, y), whole = route.onwards(unit.x, unit.y)
        if whole == NO_WAY:
            return None
        leg = distance(unit.x, unit.y, x, y)
        if leg < self.reach:  # it may do better to carry straight on, as over a bridge
            far_x, far_y = towards_at_most(unit.x, unit.y, x, y, self.reach)
            beyond = self._ending_at(far_x, far_y)
            if beyond is not None and route.onwards(far_x, far_y)[1] < whole - leg:
                return beyond
        return self._towards((x, y))

    def _towards(self, spot: Spot) -> Unit | None:
        """As far as the roll allows, or else half of that."""
        unit = self.unit
        x, y = clamp_to_reach(unit.x, unit.y, spot[0], spot[1], self.reach)
        return self._ending_at(x, y) or self._ending_at((unit.x + x) // 2, (unit.y + y) // 2)

    def _ending_at(self, x: int, y: int) -> Unit | None:
        unit = self.unit
        return None if x == unit.x and y == unit.y else self._if_legal(x, y, self.facing_at(x, y), unit.files)

    def facing_at(self, x: int, y: int) -> int:
        """Towards the nearest enemy if that costs nothing, or else the way the unit goes."""
        unit, enemy = self.unit, self.enemy
        if enemy is not None:
            facing = facing_towards(x, y, enemy.x, enemy.y)
            if not unit.listing.wheels_slowly or unit.in_square() or in_arc(unit.x, unit.y, facing, x, y):
                return facing
        return facing_towards(unit.x, unit.y, x, y)

    def _if_legal(self, x: int, y: int, facing: int, files: int) -> Unit | None:
        unit = self.unit
        posed = unit.posed(x, y, facing, files)
        if posed.stands_like(unit) or why_not_move(
            self.state, unit, posed, self.reach, self.difficult, self.near
        ):
            return None
        return posed


def nearest(unit: Unit, others: list[Unit]) -> Unit | None:
    best: Unit | None = None
    least = 0
    for other in others:
        away = distance_squared(unit.x, unit.y, other.x, other.y)
        if best is None or away < least:
            best, least = other, away
    return best
