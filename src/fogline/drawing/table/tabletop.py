"""Where the table lies in a drawing. The rules' y runs north, and a drawing's y runs down."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from fogline.drawing.labels import Label, Labels
from fogline.drawing.scene import Box, Scene
from fogline.drawing.svg import Content, Point, Svg, at, piece, points
from fogline.drawing.table.palette import DAY, Palette
from fogline.geometry.lines import Spot

MILLIMETRES_IN = {"cm": 10, "in": 25}  # the wargamer's inch
RIM = 12  # the table's wooden edge, in pens


@dataclass(frozen=True)
class Tabletop:
    """Everything that is drawn on it is given in the rules' own millimetres and facings."""

    width: int
    height: int
    palette: Palette = DAY
    unit: Literal["cm", "in"] = "cm"
    labels: Labels | None = field(default=None, compare=False)  # of the scene that it is being drawn in

    @property
    def px(self) -> float:
        """One pixel of the screen. Marks are sized in these, and the terrain's art in pens."""
        return self.labels.pixel if self.labels else self.pen

    def label(self, label: Label) -> None:
        if self.labels:
            self.labels.add(label)

    @property
    def pen(self) -> float:
        """A thin line's width. Sizes in pens look alike on any table that fills the screen."""
        return max(self.width, self.height * 1.5) / 900

    @property
    def box(self) -> Box:
        rim = RIM * self.pen
        return -rim, -rim, self.width + 2 * rim, self.height + 2 * rim

    def scene(self, goal: str, ground: str) -> Scene:
        return Scene(box=self.box, backdrop=self.palette.backdrop, goal=goal, ground=ground)

    def place(self, spot: Spot) -> Spot:
        """From the table to the drawing, or back again."""
        return spot[0], self.height - spot[1]

    def outline(self, corners: Iterable[Spot]) -> str:
        """The `points` of an SVG polygon."""
        return points(map(self.place, corners))

    def at(self, spot: Spot, *content: Content, facing: int = 0) -> Svg:
        """Art that is drawn around (0, 0) and looks up, put on the table."""
        return at(self.place(spot), *content, turn=facing)

    def piece(self, name: str, spot: Spot, *content: Content, facing: int = 0) -> Svg:
        """Like `at`, for something that the page slides when it moves."""
        return piece(name, self.place(spot), *content, turn=facing)

    def around(self, spots: Iterable[Spot], margin: int) -> Box:
        """The part of the drawing that holds the spots, for a scene's `interest`. With none, all of it."""
        places = [self.place(spot) for spot in spots]
        if not places:
            return self.box
        xs, ys = [x for x, _ in places], [y for _, y in places]
        left, top = max(min(xs) - margin, 0), max(min(ys) - margin, 0)
        return left, top, min(max(xs) + margin, self.width) - left, min(max(ys) + margin, self.height) - top

    def keep_inside(self, place: Point, across: float, down: float) -> Point:
        """The nearest place at which something that extends so far each way is wholly in the drawing."""
        left, top, width, height = self.box
        return (
            min(max(place[0], left + across), left + width - across),
            min(max(place[1], top + down), top + height - down),
        )

    def measure(self, length: int) -> str:
        """Rounded up to a tenth, so that a length just over a limit never reads as the limit."""
        tenths = -(-length * 10 // MILLIMETRES_IN[self.unit])
        return f"{tenths / 10:g} {self.unit}"
