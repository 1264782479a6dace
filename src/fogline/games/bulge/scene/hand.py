"""The tray of pieces in hand. Each is a tile, to take along or to leave behind."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from fogline.base.errors import Refusal
from fogline.drawing.cards import InfoCard, inspectable
from fogline.drawing.lettering import fitted, width_of
from fogline.drawing.scene import Action, Panel
from fogline.drawing.screen import PRINT, Screen
from fogline.drawing.svg import Svg, at, document, el, join
from fogline.games.bulge.names import WORDS
from fogline.games.bulge.pieces import Force
from fogline.games.bulge.scene import cards, symbols
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.table import Table

TILE = 45  # pixels
CAPTION = 17
SOME = hue.PARTLY, "only some can"
Key = Sequence[tuple[str, str]]  # the colour of some lit hexes, or "" for none, and what to say of them


class Tile(NamedTuple):
    art: Svg
    action: Action
    lit: bool = False
    card: InfoCard | None = None
    width: float = TILE


def tray_height(screen: Screen) -> int:
    return CAPTION + 2 * TILE if screen.narrow else 80


def worded_tile(action: Action, *lines: str, lit: bool = False, card: InfoCard | None = None) -> Tile:
    ink = hue.INK if lit else hue.FAINT_CHALK if action.refusal else hue.CHALK
    art = join(
        fitted((0, 15 * (row - (len(lines) - 1) / 2)), line, PRINT, ink, font_weight=400 if row else 700)
        for row, line in enumerate(lines)
    )
    return Tile(art, action, lit, card, max(TILE, *(width_of(line, PRINT) + 12 for line in lines)))


def piece_tile(table: Table, side: int, kind: int, action: Action, lit: bool) -> Tile:
    art = at((0, 0), symbols.single(side, kind), scale=1.25, opacity=None if lit else 0.6)
    return Tile(art, action, lit, cards.piece(table.setup, side, kind))


class Hand:
    """`available` and `usual` are counts by kind. The focus says which pieces are taken instead."""

    def __init__(self, table: Table, available: Sequence[int], usual: Sequence[int] | None = None) -> None:
        self.table = table
        self.row = [(kind, rank) for kind, count in enumerate(available) for rank in range(count)]
        wanted, picked = usual or available, table.focus.taken
        self.taken = {
            place
            for place, (kind, rank) in enumerate(self.row)
            if (rank < wanted[kind] if picked is None else place in picked)
        }
        self.counts = [
            sum(self.row[place][0] == kind for place in self.taken) for kind in range(len(available))
        ]

    @property
    def force(self) -> Force:
        return Force(*self.counts)

    def tiles(self, barred: Mapping[int, Refusal] | None = None) -> list[Tile]:
        """No more can be taken of the kinds that are `barred`."""
        tiles = []
        for place, (kind, rank) in enumerate(self.row):
            held = place in self.taken
            label = f"{'Leave' if held else 'Take'} {WORDS[kind]} {rank + 1}"
            why = None if held or not barred else barred.get(kind)
            action = (
                Action(label, refusal=why.text, rule=why.rule)
                if why
                else self._with(label, self.taken ^ {place})
            )
            tiles.append(piece_tile(self.table, self.table.side, kind, action, held))
        if len(self.row) > 2 and self.taken:
            tiles.append(worded_tile(self._with("Leave them all", set()), "None"))
        elif len(self.row) > 2:
            usual = self.table.pick("Take the usual pieces", replace(self.table.focus, taken=None))
            tiles.append(worded_tile(usual, "Reset"))
        return tiles

    def _with(self, label: str, taken: set[int]) -> Action:
        return self.table.pick(label, replace(self.table.focus, taken=tuple(sorted(taken))))


def _rows(screen: Screen, groups: list[list[Tile]]) -> list[list[Tile]]:
    """One row where there is room for it. A phone has two, which part between the groups if they can."""

    def widest(rows: list[list[Tile]]) -> float:
        return max(sum(tile.width for tile in row) for row in rows)

    tiles = [tile for group in groups for tile in group]
    if not screen.narrow:
        return [tiles]
    for rows in (groups, [tiles]):
        if widest(rows) <= screen.tray_width:
            return rows
    return min(([tiles[:cut], tiles[cut:]] for cut in reversed(range(len(tiles)))), key=widest)


def _caption(key: Key) -> tuple[Svg, float]:
    parts, x = [], 0.0
    for colour, words in key:
        if colour:
            look = {"fill": colour, "fill_opacity": 0.45, "stroke": colour, "stroke_width": 1.5}
            parts.append(el("rect", x=x + 1, y=3, width=10, height=10, rx=2, **look))
            x += 15
        parts.append(fitted((x + width_of(words, PRINT) / 2, 8), words, PRINT, hue.CHALK))
        x += width_of(words, PRINT) + 12
    return join(parts), x - 12


def lay_tray(table: Table, title: str, key: Key, *groups: list[Tile]) -> None:
    rows = _rows(table.screen, [group for group in groups if group] or [[]])
    (caption, caption_width), height = _caption(key), tray_height(table.screen)
    widths = [sum(tile.width for tile in row) for row in rows]
    width, top = max(caption_width + 4, *widths), (CAPTION + height - TILE * len(rows)) / 2
    # A tray that scrolls starts from the left, and so must its caption.
    drawn = [at(((min(width, table.screen.tray_width) - caption_width) / 2, 0), caption)]
    for line, row in enumerate(rows):
        ends = accumulate(tile.width for tile in row)
        indent = (width - widths[line]) / 2 if width <= table.screen.tray_width else 0
        for tile, end in zip(row, ends, strict=True):
            drawn.append(_drawn(table, tile, indent + end - tile.width / 2, top + TILE * (line + 0.5)))
    table.scene.tray = Panel(title, document((0, 0, width, height), drawn))


def _drawn(table: Table, tile: Tile, x: float, y: float) -> Svg:
    def plate(inset: float, fill: str) -> Svg:
        width, height = tile.width - 2 * inset, TILE - 2 * inset
        return el("rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=6, fill=fill)

    art = at((x, y), plate(0, "transparent"), plate(2, hue.CHOICE if tile.lit else hue.TILE), tile.art)
    return table.scene.clickable(tile.action, inspectable(tile.card, art) if tile.card else art)
