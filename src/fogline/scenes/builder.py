"""A scene being laid out: the view, what the player has picked, the screen, and what may be clicked."""

from collections.abc import Iterable
from math import ceil, cos, radians, sin
from typing import Generic

from fogline.drawing import svg
from fogline.drawing.cards import InfoCard, inspectable
from fogline.drawing.labels import Labels, box_at
from fogline.drawing.scene import Action, Preview, Scene, Tip
from fogline.drawing.screen import Screen
from fogline.drawing.svg import Content, Point, Svg
from fogline.scenes.focus import F, Focus, write_focus
from fogline.scenes.gesture import Gesture, S

ZOOM_STEP = 2**0.25  # the page rounds its zoom down to a power of this


class SceneBuilder(Generic[S, F]):
    """Offer the choices first, then draw the pieces, and end with `finish`."""

    def __init__(self, scene: Scene, state: S, seat: int | None, focus: F, screen: Screen) -> None:
        self.scene = scene
        self.state = state
        self.seat = seat
        self.focus = focus
        self.screen = screen
        self.px = screen.pixel(scene.box)  # one pixel of the screen, in the board's units
        self.labels = Labels(screen.framed(scene.box), self.px)
        self.under: list[Content] = []  # beneath the pieces
        self.over: list[Content] = []
        self.grips: dict[str, Action] = {}  # what a click on a piece does, by the piece's name
        self.now = Gesture(state)
        self.action = self.now.action

    @property
    def is_my_move(self) -> bool:
        return self.seat == self.state.to_act

    def pick(
        self, label: str, focus: Focus, previews: Iterable[Preview] = (), pressed: bool | None = None
    ) -> Action:
        """An action that changes the focus, and plays nothing."""
        return Action(label, focus=write_focus(focus), previews=tuple(previews), pressed=pressed)

    def button(
        self,
        *moves: int,
        label: str = "",
        previews: Iterable[Preview] = (),
        warning: str = "",
        primary: bool = False,
    ) -> None:
        """Give a `warning` if it costs points or a piece, or leaves something valuable undone."""
        action = self.action(*moves, label=label, previews=previews, warning=warning, primary=primary)
        self.scene.buttons.append(action)

    def switch(self, label: str, focus: Focus, pressed: bool | None = None) -> None:
        self.scene.buttons.append(self.pick(label, focus, pressed=pressed))

    def cancel_button(self, label: str = "Cancel") -> None:
        self.switch(label, Focus())

    def carry(self, piece: str, focus: Focus | None = None) -> None:
        """Dragging this piece picks it with `focus`, unless it is in hand. Letting go is a click."""
        self.scene.carried[piece] = None if focus is None else write_focus(focus)

    def tip(self, rule: str, words: str) -> None:
        self.scene.tips.append(Tip(rule, words))

    def piece(
        self, name: str, place: Point, size: Point, card: InfoCard, *art: Content, turn: float = 0
    ) -> Svg:
        """`art` is drawn around (0, 0), and `size` is its width and height.

        The piece slides when it moves, can be inspected, answers to its grip, and is covered by no label.
        """
        self.scene.spots[name] = place
        self._keep_clear(place, size, turn)
        drawn = inspectable(card, svg.piece(name, place, *art, turn=turn))
        return self.scene.clickable(self.grips[name], drawn) if name in self.grips else drawn

    def finish(self, *pieces: Content) -> Scene:
        drawn = svg.join(pieces)  # first, since a generator of pieces may add labels as it runs
        self.scene.board = svg.join(self.under, drawn, self.over, self.labels.drawn(self._in_sight()))
        return self.scene

    def _keep_clear(self, place: Point, size: Point, turn: float) -> None:
        """A long piece at a slant is cut into parts, since one box round it would be mostly empty."""
        along, across = cos(radians(turn)), sin(radians(turn))
        parts = ceil(size[0] / size[1]) if turn % 90 else 1
        length, depth = size[0] / parts, size[1]
        width, height = abs(length * along) + abs(depth * across), abs(length * across) + abs(depth * along)
        for part in range(parts):
            offset = (part + 0.5) * length - size[0] / 2
            self.labels.keep_clear(
                box_at((place[0] + offset * along, place[1] + offset * across), width, height)
            )

    def _in_sight(self) -> svg.Box | None:
        """What the page most likely shows of a board that it has zoomed in on."""
        if self.scene.interest is None or self.screen.zoom <= 1:
            return None
        (left, top, width, height), px = self.scene.interest, self.px / ZOOM_STEP
        return box_at((left + width / 2, top + height / 2), self.screen.width * px, self.screen.height * px)
