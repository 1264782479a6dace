"""The scene builder for a map of hexes."""

from collections.abc import Callable, Iterable, Mapping

from fogline.drawing.hexes import hexagon
from fogline.drawing.labels import Label
from fogline.drawing.scene import Action, Scene
from fogline.drawing.screen import Screen
from fogline.drawing.svg import Box, Point, box_round
from fogline.scenes.builder import SceneBuilder
from fogline.scenes.focus import F
from fogline.scenes.gesture import Gesture, S


class HexBuilder(SceneBuilder[S, F]):
    """`places` has the centre of each hex, by its number. An event's cue calls hex 12 "hex 12"."""

    def __init__(
        self,
        scene: Scene,
        state: S,
        seat: int | None,
        focus: F,
        screen: Screen,
        places: Mapping[int, Point],
        radius: float,
    ) -> None:
        super().__init__(scene, state, seat, focus, screen)
        self.places = places
        self.radius = radius
        self.offered: list[int] = []
        scene.spots |= {f"hex {number}": (round(x), round(y)) for number, (x, y) in places.items()}

    @property
    def hex_pixels(self) -> float:
        """How wide a hex is on the screen, which decides how much of its contents to show."""
        return 3**0.5 * self.radius / self.px

    def offer(
        self, number: int, action: Action, colour: str, *, faint: bool = False, dashed: bool = False
    ) -> None:
        """Lights a hex that can be clicked."""
        light = hexagon(
            self.places[number],
            self.radius - 2 * self.px,
            fill=colour,
            fill_opacity=0.02 if faint else 0.16,
            stroke=colour,
            stroke_opacity=0.3 if faint else 0.9,
            stroke_width=(1.2 if faint else 2) * self.px,
            stroke_dasharray=f"{6 * self.px:.1f} {4 * self.px:.1f}" if dashed else None,
            stroke_linejoin="round",
            data_hex=number,
            class_="offer",
        )
        self.offered.append(number)
        self.under.append(self.scene.clickable(action, light))

    def note(self, number: int, words: str, colour: str, plate: str, *shorter: str) -> None:
        """A figure that a choice of hex needs, such as its cost or its odds. It stands low in the hex."""
        x, y = self.places[number]
        self.labels.add(
            Label((x, y + 0.6 * self.radius), words, colour, shorter, plate, needed=True, reach=7)
        )

    def refuse(self, number: int, action: Action) -> None:
        blank = hexagon(self.places[number], self.radius, fill="transparent", data_hex=number)
        self.under.insert(0, self.scene.clickable(action, blank))

    def refuse_the_rest(self, move_to: Callable[[int], int], after: Gesture[S] | None = None) -> None:
        """Lets every unlit hex say, in the rules' own words, why that move cannot be made."""
        gesture, lit = after or self.now, set(self.offered)
        for number in self.places:
            if number not in lit and not gesture.allows(move := move_to(number)):
                self.refuse(number, gesture.action(move))

    def around(self, hexes: Iterable[int], margin: float = 1.2) -> Box:
        """For the scene's `interest`. The margin is in hex radii."""
        return box_round([self.places[number] for number in hexes], margin * self.radius)
