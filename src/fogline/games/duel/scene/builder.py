"""The shared builder, with what is particular to this game: tags in hexes, and tiles in the tray."""

from collections import defaultdict
from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from fogline.drawing.cards import InfoCard
from fogline.drawing.hexes import hexagon
from fogline.drawing.scene import Action, Scene
from fogline.drawing.screen import Screen
from fogline.drawing.svg import Svg
from fogline.games.duel.names import BRITISH, HIGH, LOW
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.chart import places_of
from fogline.games.duel.state import Duel
from fogline.scenes.focus import Focus
from fogline.scenes.hex_board import HexBuilder


class Picked(Focus, frozen=True):
    piece: str = ""  # a squadron, a kind of marker, a train or a Wilde Sau
    altitude: int = 0
    aid: int = 0
    together: bool = False  # the other squadrons follow
    stepwise: bool = False  # the Mosquito stops in each hex
    threes: bool = False  # markers are placed three at a time
    lifting: bool = False
    passing: bool = False  # a V1 flies over a city without striking


class Tag(NamedTuple):
    """A figure that the choice of a hex needs. It has a place of its own among the hex's contents."""

    words: str
    colour: str = hue.CHOICE
    short: str = ""  # for a crowded or a distant hex; without one, it is left out there
    fuel: bool = False


class Tile(NamedTuple):
    """A choice in the tray."""

    action: Action
    art: Svg | None
    title: str
    detail: str = ""
    card: InfoCard | None = None


class DuelBuilder(HexBuilder[Duel, Picked]):
    def __init__(self, scene: Scene, state: Duel, seat: int | None, focus: Picked, screen: Screen) -> None:
        super().__init__(scene, state, seat, focus, screen, places_of(state.setup), hue.RADIUS)
        self.setup = state.setup
        self.moves = state.setup.moves
        self.unit = ceil(self.px * 100) / 100  # a pixel, rounded up as the drawing would write it
        self.tags: defaultdict[int, list[Tag]] = defaultdict(list)
        self.tiles: list[Tile] = []
        self.picked: list[str] = []  # pieces that wear a halo, and a kind of marker that is shown first
        self.watched: list[int] = []  # hexes to keep in sight

    def light(self, number: int, action: Action, *tags: Tag, faint: bool = False) -> None:
        """Offers a hex, unless it is on offer already. One that carries a warning is red.

        A `faint` one is an unlikely choice, or one of very many, and may be out of sight.
        """
        if number not in self.offered:
            self.offer(number, action, hue.RED if action.warning else hue.CHOICE, faint=faint)
            self.tags[number] += tags
            self.watched += [] if faint else [number]

    def take_in_hand(self, piece: str) -> None:
        """It wears a halo, and can be dragged to a lit hex."""
        self.picked.append(piece)
        self.carry(piece)

    def refuse_unlit(self, words: str, rule: str) -> None:
        for number in sorted(set(self.places) - set(self.offered)):
            self.refuse(number, Action(f"Hex {number}", refusal=words, rule=rule))

    def outline(self, hexes: Iterable[int]) -> None:
        """Marks where a bomber will or may go next."""
        dashes = f"{6 * self.px:.1f} {5 * self.px:.1f}"
        look = {"fill": "none", "stroke_width": 2 * self.px, "stroke_dasharray": dashes, "class_": "offer"}
        for number in hexes:
            ring = hexagon(
                self.places[number], self.radius - 6 * self.px, stroke=hue.SIDE_COLOURS[BRITISH], **look
            )
            self.under.append(ring)

    def confirm_button(self) -> bool:
        if ready := self.state.allows(self.moves.done.of()):
            self.button(self.moves.done.of(), primary=True)
        return ready

    def back_button(self) -> None:
        if self.state.allows(self.moves.unplot.of()):
            self.button(self.moves.unplot.of(), label="Back")

    def altitude_switches(self, usual: int) -> int:
        wanted = self.focus.altitude if self.focus.altitude in (LOW, HIGH) else usual
        for altitude, label in ((HIGH, "High"), (LOW, "Low")):
            self.switch(label, replace(self.focus, altitude=altitude), altitude == wanted)
        return wanted
