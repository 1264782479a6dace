"""What a side knows of each unit, and where the units that it cannot see might be."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.steel.names import CM, NO_UNIT, NOWHERE
from fogline.games.steel.pieces import Profile, Status, Unit, passenger_of
from fogline.games.steel.procedures import RATES
from fogline.games.steel.rules.spotting_range import Sight
from fogline.games.steel.setup import Setup
from fogline.geometry.lines import Spot, clamp_to_reach

LIKELY_TRIES: Final = 30
WIDER_TRIES: Final = 200
ABOARD_SHARE: Final = 0.25
STILL_PINNED_SHARE: Final = 0.7


def _blank(unit: Unit) -> Unit:
    """steel.secret.public: of any unit, all know whether it is eliminated. The rest is added to this."""
    known = Unit.__new__(Unit)
    known.profile = unit.profile
    known.status = Status.ELIMINATED if unit.status is Status.ELIMINATED else Status.HIDDEN
    known.x = known.y = NOWHERE
    known.carrier = NO_UNIT
    known.pinned = known.immobilized = known.fired = known.spotted = False
    known.last_seen = None
    return known


def known_to_owner(unit: Unit) -> Unit:
    """steel.secret.units: everything but what the enemy has seen of it."""
    known = unit.clone()
    known.spotted, known.last_seen = False, None
    return known


def known_to_enemy(unit: Unit) -> Unit:
    """steel.secret.units. A passenger is never spotted, and its carrier does not name it."""
    if unit.spotted:
        return unit.clone()
    known = _blank(unit)
    known.last_seen = unit.last_seen
    return known


def _exchanges_looks(unit: Unit, enemies: list[Unit], sight: Sight) -> bool:
    return any(
        sight.spots(enemy, unit.x, unit.y) and sight.spots(unit, enemy.x, enemy.y) for enemy in enemies
    )


def known_to_all(unit: Unit, enemies: list[Unit], sight: Sight) -> Unit:
    """A spectator sees a unit only if its owner can tell that it is spotted."""
    if unit.in_view and (unit.fired or _exchanges_looks(unit, enemies, sight)):
        return unit.clone()
    return _blank(unit)


class Guesser:
    """Puts one side's hidden units where the other would not have spotted them.

    A spectator guesses at both sides, and those placed first may leave the rest no dark corner. Then
    they `huddle`, and need only keep from spotting an enemy who spots them.
    """

    def __init__(
        self,
        setup: Setup,
        sight: Sight,
        turn: int,
        army: list[Unit],
        enemies: list[Unit],
        dice: Dice,
        *,
        coarse: bool,
        huddle: bool,
    ) -> None:
        self.setup = setup
        self.sight = sight
        self.turn = turn
        self.army = army
        self.enemies = enemies
        self.dice = dice
        self.coarse = coarse  # whether it gives up before it has tried every millimetre
        self.huddle = huddle
        self.has_failed = False

    def place_all(self) -> bool:
        """False if it had to put any where it would be seen."""
        placed: list[Unit] = []
        for unit in self.army:
            if unit.status is Status.HIDDEN:
                if not (self.huddle and any(self._put(unit, (other.x, other.y)) for other in placed)):
                    self._place(unit)
                placed.append(unit)
        return not self.has_failed

    def _place(self, unit: Unit) -> None:
        if marker := unit.last_seen:
            unit.immobilized = marker.immobilized
            unit.pinned = marker.pinned and self.dice.fraction() < STILL_PINNED_SHARE
            if (unit.pinned or unit.immobilized) and self._put(unit, (marker.x, marker.y)):
                return
        elif self.dice.fraction() < ABOARD_SHARE and self._put_aboard(unit):
            return
        for _ in range(LIKELY_TRIES):
            spot = self._likely_spot(unit)
            if not self._is_taken(spot) and self._put(unit, spot):
                return
        for _ in range(WIDER_TRIES):
            if self._put(unit, self._any_spot(unit.profile)):
                return
        if not (
            self._search(unit, CM) or self._put_aboard(unit) or (not self.coarse and self._search(unit, 1))
        ):
            self.has_failed = True
            x, y = self._starting_spot(unit.profile)
            unit.put_at(x, y)

    def _put(self, unit: Unit, spot: Spot) -> bool:
        x, y = spot
        if not self.setup.ground.admits(x, y, unit.profile.foot):
            return False
        if self.turn and self._would_show(unit, x, y):  # spotting begins after deployment
            return False
        unit.put_at(x, y)
        return True

    def _would_show(self, unit: Unit, x: int, y: int) -> bool:
        if not self.huddle:
            return self.sight.is_watched(self.enemies, x, y)
        there = unit.clone()
        there.put_at(x, y)
        return _exchanges_looks(there, self.enemies, self.sight)

    def _put_aboard(self, unit: Unit) -> bool:
        for carrier in self.army if unit.profile.foot else []:
            afloat = carrier.profile.carrier and (carrier.on_table or carrier.status is Status.HIDDEN)
            if afloat and passenger_of(self.army, carrier) is None:
                unit.put_aboard(carrier)
                unit.pinned = False
                return True
        return False

    def _search(self, unit: Unit, spacing: int) -> bool:
        columns = list(range(0, self.setup.ground.width, spacing))
        for y in list(range(0, self.setup.ground.height, spacing)):
            if any(self._put(unit, (x, y)) for x in columns):
                return True
        return False

    def _is_taken(self, spot: Spot) -> bool:
        return any(friend.on_table and friend.crowds(spot[0], spot[1]) for friend in self.army)

    def _starting_spot(self, profile: Profile) -> Spot:
        return profile.start or self.dice.choice(profile.places())

    def _any_spot(self, profile: Profile) -> Spot:
        if not self.turn:
            return self._starting_spot(profile)
        ground = self.setup.ground
        return int(self.dice.fraction() * ground.width), int(self.dice.fraction() * ground.height)

    def _likely_spot(self, unit: Unit) -> Spot:
        """Some way from its marker or its zone towards an objective."""
        dice, marker, objectives = self.dice, unit.last_seen, self.setup.objectives
        x, y = (marker.x, marker.y) if marker else self._starting_spot(unit.profile)
        turns = self.turn - marker.turn + 1 if marker else self.turn - max(0, unit.profile.arrives - 1)
        goal_x, goal_y = self._any_spot(unit.profile)
        if objectives:
            objective = dice.choice(objectives)
            goal_x, goal_y = (
                objective.x + (goal_x - objective.x) // 5,
                objective.y + (goal_y - objective.y) // 5,
            )
        stride = CM * RATES[unit.profile.moves_as][0] // 2
        return clamp_to_reach(x, y, goal_x, goal_y, int(dice.fraction() * turns * stride))
