"""Who can spot whom, in one light and weather."""

from typing import Final

from fogline.games.steel.names import CM, OPEN, Light
from fogline.games.steel.pieces import Unit
from fogline.games.steel.procedures import DAY_COVER_CM, DAY_OPEN_CM, spotting_limit_cm
from fogline.games.steel.rules.ground import Ground
from fogline.geometry.lines import within

FOG_OPEN_CM: Final = 20  # steel.event.weather
FOG_COVER_CM: Final = 10


class Limits:
    """How far one kind of observer spots."""

    def __init__(self, light: Light, infrared: bool, line_of_sight: bool, fog: bool) -> None:
        in_open, in_cover = (FOG_OPEN_CM, FOG_COVER_CM) if fog else (DAY_OPEN_CM, DAY_COVER_CM)
        self.in_open = CM * spotting_limit_cm(light, infrared, False, line_of_sight, in_open, in_cover)
        self.in_cover = CM * spotting_limit_cm(light, infrared, True, line_of_sight, in_open, in_cover)


class Sight:
    def __init__(self, ground: Ground, light: Light, fog: bool, infrared_works: bool) -> None:
        self.ground = ground
        self.blind = Limits(light, False, False, fog)
        self.by_eye = Limits(light, False, True, fog)
        self._by_infrared = Limits(light, infrared_works, True, fog)

    def limits(self, observer: Unit) -> Limits:
        return self._by_infrared if observer.profile.infrared else self.by_eye

    def spots(self, observer: Unit, x: int, y: int) -> bool:
        """Whether it would spot an enemy at that point who has not fired."""
        limits = self.limits(observer)
        if not within(observer.x, observer.y, x, y, limits.in_open) or not observer.on_table:
            return False
        covered = self.ground.cover_at(x, y) != OPEN
        if within(observer.x, observer.y, x, y, self.blind.in_cover if covered else self.blind.in_open):
            return True
        if covered and not within(observer.x, observer.y, x, y, limits.in_cover):
            return False
        return self.ground.has_sight(observer.x, observer.y, x, y)

    def is_watched(self, observers: list[Unit], x: int, y: int) -> bool:
        """steel.night.spotting-shared, steel.night.moonlight-reading: any one friend will do."""
        return any(self.spots(observer, x, y) for observer in observers)

    def reveals(self, observers: list[Unit], unit: Unit) -> bool:
        return unit.on_table and (unit.fired or self.is_watched(observers, unit.x, unit.y))
