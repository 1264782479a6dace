"""Bringing one footprint's front edge squarely against a face of another."""

from typing import Final

from mypy_extensions import i64

from fogline.geometry.facings import FINE, offset, to_millimetres, turned
from fogline.geometry.footprints import Footprint
from fogline.geometry.lines import clamp, magnitude

# A face goes by how far clockwise it looks from the footprint's own facing.
FRONT: Final = 0
RIGHT: Final = 90
REAR: Final = 180
LEFT: Final = 270


def face_towards(target: Footprint, x: i64, y: i64) -> int:
    """The face whose zone holds the point. Zones part at 45 degrees from the corners; flanks lose ties."""
    ahead, right = target.fine_ahead(x, y), target.fine_right(x, y)
    if magnitude(ahead) - target.half_depth * FINE >= magnitude(right) - target.half_width * FINE:
        return FRONT if ahead >= 0 else REAR
    return RIGHT if right >= 0 else LEFT


class Contact:
    """The poses in which a mover stands against the face of the target that is turned towards it."""

    def __init__(self, mover: Footprint, target: Footprint) -> None:
        self.mover = mover
        self.target = target
        self.face = face_towards(target, mover.x, mover.y)
        self.facing = turned(target.facing, self.face + 180)
        on_flank = self.face in (RIGHT, LEFT)
        self.half_face = target.half_depth if on_flank else target.half_width
        self.between_centres = mover.half_depth + (target.half_width if on_flank else target.half_depth)
        aside = target.fine_ahead(mover.x, mover.y) if on_flank else target.fine_right(mover.x, mover.y)
        to_its_right = -aside if self.face in (FRONT, LEFT) else aside
        self.nearest = clamp(to_millimetres(to_its_right), -self.half_face, self.half_face)

    def pose(self, slide: i64 = 0) -> Footprint:
        """With the middle of its front on the nearest point of the face, then slid so far to its right."""
        x, y = offset(self.target.x, self.target.y, self.facing, -self.between_centres, self.nearest + slide)
        return self.mover.moved(x, y, self.facing)

    def slides(self, stride: i64, least_touching: i64) -> list[int]:
        """Each slide that leaves so much of the two edges touching: shortest first, then to its left."""
        farthest = self.half_face + self.mover.half_width - least_touching
        found = [0]
        slide = stride
        while slide - magnitude(self.nearest) <= farthest:
            if slide - self.nearest <= farthest:
                found.append(-slide)
            if slide + self.nearest <= farthest:
                found.append(slide)
            slide += stride
        return found
