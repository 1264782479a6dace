"""The scene builder for an open table, on which pieces stand anywhere."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from fogline.drawing.cards import InfoCard
from fogline.drawing.scene import Scene
from fogline.drawing.screen import Screen
from fogline.drawing.svg import Content, Point, Svg
from fogline.drawing.table.tabletop import Tabletop
from fogline.drawing.table.terrain import Feature, captions, ground
from fogline.geometry.lines import Spot
from fogline.scenes.builder import SceneBuilder
from fogline.scenes.gesture import S
from fogline.scenes.pointer import Movable, Pointer, PointerFocus

P = TypeVar("P", bound=PointerFocus)


class OpenTableBuilder(SceneBuilder[S, P]):
    def __init__(
        self,
        goal: str,
        state: S,
        seat: int | None,
        focus: P,
        screen: Screen,
        table: Tabletop,
        terrain: Iterable[Feature],
    ) -> None:
        features = list(terrain)
        scene = Scene(table.box, table.palette.backdrop, goal, ground(table, features))
        super().__init__(scene, state, seat, focus, screen)
        self.table = replace(table, labels=self.labels)
        self.pointer = Pointer(scene, self.table, PointerFocus(), [])
        for caption in captions(self.table, features):
            self.labels.add(caption)

    def point_with(
        self, movables: Iterable[Movable], default: str = "", switches: Iterable[str] = ()
    ) -> Pointer:
        """Lets the player pick and place these. Call it before the pieces are drawn."""
        self.pointer = Pointer(
            self.scene, self.table, self.focus, movables, default=default, switches=switches
        )
        return self.pointer

    def unit(self, name: str, spot: Spot, size: Point, card: InfoCard, *art: Content, facing: int = 0) -> Svg:
        """As `piece`, at a spot of the table. A movable without a grip can be dragged."""
        drawn = self.piece(name, self.table.place(spot), size, card, *art, turn=facing)
        return drawn if name in self.grips else self.pointer.piece(name, drawn)

    def finish(self, *pieces: Content) -> Scene:
        self.under.insert(0, self.pointer.surface())
        return super().finish(*pieces)
