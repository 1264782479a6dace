"""Who can spot whom, in one light and weather."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.steel import procedures
from fogline.games.steel.names import CM, OPEN, Light
from fogline.games.steel.options import Options
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.ground import Ground
from fogline.geometry.lines import within

FOG_OPEN_CM: Final = 20  # steel.event.weather
FOG_COVER_CM: Final = 10


class Limits:
    """How far one kind of observer spots."""

    def __init__(self, house: Options, light: Light, infrared: bool, line_of_sight: bool, fog: bool) -> None:
        limits = [
            procedures.spotting(
                Dice(0),
                cover=cover,
                light=light,
                infrared=infrared,
                line_of_sight=line_of_sight,
                day_open_cm=FOG_OPEN_CM if fog else house.day_open_cm,
                day_cover_cm=FOG_COVER_CM if fog else house.day_cover_cm,
                night_open_cm=house.night_open_cm,
                night_cover_cm=house.night_cover_cm,
                moon_open_cm=house.moon_open_cm,
                moon_cover_cm=house.moon_cover_cm,
            ).limit_cm
            for cover in (False, True)
        ]
        self.in_open: int = CM * limits[0]
        self.in_cover: int = CM * limits[1]
        self.farthest = max(self.in_open, self.in_cover)

    def into(self, covered: bool) -> int:
        return self.in_cover if covered else self.in_open


class Sight:
    def __init__(self, ground: Ground, house: Options, light: Light, fog: bool, infrared_works: bool) -> None:
        self.ground = ground
        self.blind = Limits(house, light, False, False, fog)
        self.by_eye = Limits(house, light, False, True, fog)
        self._by_infrared = Limits(house, light, infrared_works, True, fog)
        self.farthest = self._by_infrared.farthest  # that anyone sees

    def limits(self, observer: Unit) -> Limits:
        return self._by_infrared if observer.profile.infrared else self.by_eye

    def spots(self, observer: Unit, x: int, y: int) -> bool:
        """Whether it would spot an enemy at that point who has not fired."""
        limits = self.limits(observer)
        if not within(observer.x, observer.y, x, y, limits.farthest) or not observer.on_table:
            return False
        covered = self.ground.cover_at(x, y) != OPEN
        if within(observer.x, observer.y, x, y, self.blind.into(covered)):
            return True
        if not within(observer.x, observer.y, x, y, limits.into(covered)):
            return False
        return self.ground.has_sight(observer.x, observer.y, x, y)

    def is_watched(self, observers: list[Unit], x: int, y: int) -> bool:
        """steel.night.spotting-shared, steel.night.moonlight-reading: any one friend will do."""
        return any(self.spots(observer, x, y) for observer in observers)

    def reveals(self, observers: list[Unit], unit: Unit) -> bool:
        return unit.on_table and (unit.fired or self.is_watched(observers, unit.x, unit.y))
