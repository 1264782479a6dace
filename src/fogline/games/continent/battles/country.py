"""The table of a quick battle. Each side's half gets the same pieces, and every objective lies midway."""

from collections.abc import Callable
from typing import Final, NamedTuple

from fogline.engine.dice import Dice
from fogline.engine.scenarios.landscape import Bounds, Landscape
from fogline.engine.scenarios.open_table import Terrain

ZONE_DEPTH: Final = 300
TRIES: Final = 4
GAP: Final = 60  # between pieces
ROAD, RIVER = 70, 70  # their widths
USUAL_AREA: Final = 1800 * 1200
HIDING_PLACE: Final = 360, 140  # its length and depth


class Region(NamedTuple):
    title: str
    cloth: str
    pieces: tuple[str, ...]  # what each half may have, and the first of them above all
    prizes: tuple[str, ...]  # the kinds of terrain that are fought for
    has_river: bool = False


REGIONS: Final = (
    Region("on the Veld", "savanna", ("donga", "hill", "bush", "rough"), ("hill", "boma", "village")),
    Region("in the Thorn Bush", "savanna", ("bush", "bush", "rough", "donga"), ("boma", "village", "hill")),
    Region("among the Crags", "savanna", ("impassable", "rough", "hill", "bush"), ("hill", "village")),
    Region("at the Ford", "grass", ("bush", "forest", "hill"), ("village", "hill"), has_river=True),
    Region("in the Fields", "grass", ("wall", "hedge", "hedge", "forest"), ("village", "hill", "village")),
    Region("at the Forest's Edge", "grass", ("forest", "bush", "forest", "water"), ("village", "hill")),
)
PRIZE_NAMES: Final = {"hill": "hill", "boma": "kraal", "village": "village"}


class Country:
    def __init__(self, dice: Dice, width: int, height: int) -> None:
        self.region = dice.choice(REGIONS)
        self.land = Landscape(dice, width, height, GAP)
        self.prizes: list[Terrain] = []
        if self.region.has_river:
            self._lay_river()
        self._lay_prizes()
        if not self.region.has_river and dice.roll(2) == 1:
            self._lay_road()
        for side in (0, 1):
            self._lay_hiding_place(side)
        for _ in range(TRIES):
            if self._lay_pair(self.region.pieces[0]):
                break
        for _ in range(round(2.4 * width * height / USUAL_AREA)):
            self._lay_pair(dice.choice(self.region.pieces))

    def _lay_river(self) -> None:
        """Down one flank, so that neither side must force it, with a ford in each half."""
        land = self.land
        x = land.dice.choice([land.width // 5, land.width - land.width // 5]) // 10 * 10
        land.course("river", (x, 0), (x, land.height), RIVER, 40)
        for y in (ZONE_DEPTH + 60, land.height - ZONE_DEPTH - 60):
            land.add(Terrain(kind="road", name="the ford", line=((x - 130, y), (x + 130, y)), width=ROAD))

    def _lay_road(self) -> None:
        """From one side to the other, through the middle."""
        land = self.land
        x, slant = land.width // 2, 10 * land.between(-25, 25)
        land.course("road", (x - slant, 0), (x + slant, land.height), ROAD, 30)

    def _lay_prizes(self) -> None:
        land, middle = self.land, self.land.height // 2
        places = {"middle": 50} | ({"west": 20, "east": 80} if land.width > 1200 else {})
        for where, share in places.items():
            kind, x = land.dice.choice(self.region.prizes), land.width * share // 100
            name, centred_in = f"the {where} {PRIZE_NAMES[kind]}", (x - 250, middle, x + 250, middle)
            if where == "middle":
                centred_in = (x - 50, middle, x + 50, middle)
            size = (10 * land.between(26, 32), 20 * land.between(8, 10))
            piece = (
                land.patch(kind, 140, centred_in, name)
                if kind == "hill"
                else land.plot(kind, size, centred_in, name)
            )
            self.prizes += [piece] if piece else []

    def _half(self, side: int, nearest: int, farthest: int) -> Bounds:
        """So far from that side's edge."""
        width, height = self.land.width, self.land.height
        south, north = (height - farthest, height - nearest) if side else (nearest, farthest)
        return 100, south, width - 100, north

    def _lay_hiding_place(self, side: int) -> None:
        """Every force may have an ambush. If the half is crowded, this bush grows over other terrain."""
        land, (across, deep) = self.land, HIDING_PLACE
        west, y, east, _ = self._half(side, ZONE_DEPTH + deep // 4, ZONE_DEPTH + deep // 4)
        if land.patch("bush", across // 3, (west, y, east, y)) is None:
            x = land.width // 2
            land.add(
                Terrain(
                    kind="bush", rectangle=(x - across // 2, y - deep // 2, x + across // 2, y + deep // 2)
                )
            )

    def _lay_pair(self, kind: str) -> bool:
        """One in each half, or else neither."""
        land, size = self.land, self.land.between(70, 120)
        is_barred = kind in ("water", "impassable")
        nearest = ZONE_DEPTH + size if is_barred else ZONE_DEPTH - 100  # barred ground keeps out of the zones
        farthest = land.height // 2 - 60
        lay: Callable[[Bounds], Terrain | None] = {
            "wall": lambda bounds: land.stretch(kind, 3 * size + 100, 20, bounds),
            "hedge": lambda bounds: land.stretch(kind, 3 * size + 100, 20, bounds),
            "donga": lambda bounds: land.stretch(kind, 4 * size, 70, bounds),
        }.get(kind, lambda bounds: land.patch(kind, size, bounds))
        first = lay(self._half(0, nearest, farthest))
        second = first and lay(self._half(1, nearest, farthest))
        if first and not second:
            land.terrain.remove(first)
        return second is not None
