"""A turning point as a picture: the position as its maker saw it, with the better move drawn on the board."""

from collections.abc import Iterator
from math import atan2, degrees, dist

from msgspec.structs import replace

from fogline.drawing import svg
from fogline.drawing.scene import Scene
from fogline.drawing.screen import Screen
from fogline.drawing.svg import Box, Point, Svg, el
from fogline.engine.dice import Dice
from fogline.engine.events import Log
from fogline.engine.game import Game
from fogline.engine.match import Match
from fogline.engine.state import State
from fogline.review.findings import TurningPoint

FRAME = Screen(360, 300, 360)  # what a phone has room for, so that its text can be read there
CLOSEST = 3.0
BETTER, CASING = "#ffd23f", "#11161f"
RING_PX, MARGIN_PX = 20, 70
Mark = tuple[Point, Point]  # from where to where; a ring if they are the same


def diagram(match: Match, point: TurningPoint) -> Svg:
    game, seat = match.terms.game, match.seats.index(point.seat)
    seen = match.earlier_state(point.move).seen_by(seat)
    better = seen.move_table().parse(point.better.code)
    whole = game.draw(seen, seat, "", FRAME)
    places = [place for mark in _marks(game, seen, better, FRAME) for place in mark]
    shown = svg.box_round(places, 0) if places else whole.interest or whole.box
    screen = replace(FRAME, zoom=_zoom(whole, shown))
    scene, px = game.draw(seen, seat, "", screen), screen.pixel(whole.box)
    marks = _marks(game, seen, better, screen)
    art = svg.join(Svg(_lit(scene, point.better.code, px)), [_drawn(mark, px) for mark in marks])
    return replace(scene, box=_window(scene.box, shown, px), board=art).picture()


def _zoom(scene: Scene, shown: Box) -> float:
    px = FRAME.pixel(scene.box)
    fits = min(
        (FRAME.width - MARGIN_PX) / (shown[2] / px + 1), (FRAME.height - MARGIN_PX) / (shown[3] / px + 1)
    )
    return max(1.0, min(fits, CLOSEST, scene.scales[1] * px))


def _window(box: Box, shown: Box, px: float) -> Box:
    """The frame, centred on what is shown as far as the board allows."""
    corner = []
    for axis, length in enumerate((FRAME.width * px, FRAME.height * px)):
        spare = box[axis + 2] - length
        wanted = shown[axis] + shown[axis + 2] / 2 - length / 2 - box[axis]
        corner.append(box[axis] + (min(max(wanted, 0), spare) if spare > 0 else spare / 2))
    return corner[0], corner[1], FRAME.width * px, FRAME.height * px


def _marks(game: Game, seen: State, move: int, screen: Screen) -> list[Mark]:
    """Whom the move attacks, or what it moves, or else what it names. So no game need draw its moves."""
    seat, dice = seen.to_act, Dice(0)
    world, log = seen.guess(dice), Log(game.seats)
    dice.log = log
    world.apply(move, dice)
    scene = game.draw(seen, seat, "", screen)
    before, after = scene.spots, game.draw(world.seen_by(seat), seat, "", screen).spots
    spots = {name.lower(): place for name, place in before.items()}
    places = [spots[word] for word in seen.move_table().code(move).split() if word in spots]
    named = [(places[0], places[-1])] if places else []
    if world.period() != seen.period() and not named:  # it ends the turn, and what follows is no part of it
        return []
    cues = (event.cue for event in log.events if event.cue)
    if attack := next((cue for cue in cues if {cue.actor, cue.target} <= before.keys()), None):
        return [(before[attack.actor], before[attack.target])]
    return list(_shifts(before, after, 2 * RING_PX * screen.pixel(scene.box))) or named


def _shifts(before: dict[str, Point], after: dict[str, Point], least: float) -> Iterator[Mark]:
    """The piece that goes farthest, since others may only make room for it, or else those that appear."""
    moved = [(before[name], after[name]) for name in after if name in before]
    farthest = max(moved, key=lambda mark: dist(*mark), default=None)
    new = [(place, place) for name, place in after.items() if name not in before]
    if farthest and dist(*farthest) > (least if new else 0):
        yield farthest
    else:
        yield from new[:1]


def _lit(scene: Scene, code: str, px: float) -> str:
    """The board, on which whatever a click would have played the move with glows."""
    board = scene.board
    glow = el("feDropShadow", dx=0, dy=0, stdDeviation=2.5 * px, flood_color=BETTER)
    for number, action in enumerate(scene.actions):
        if action.moves == (code,):
            board = board.replace(
                f' data-action="{number}"', f' data-action="{number}" filter="url(#better)"'
            )
    return el("filter", glow, glow, glow, id="better") + board


def _drawn(mark: Mark, px: float) -> Svg:
    (start, end), length = mark, dist(*mark) / px
    ring = f"M{length - RING_PX:.0f} 0a{RING_PX} {RING_PX} 0 1 0 0-.1"
    tip = length - RING_PX
    path = f"{ring}M0 0H{tip:.0f}m-10-7l10 7l-10 7" if tip > 10 else ring
    strokes = [
        el("path", d=path, stroke=colour, stroke_width=width)
        for colour, width in ((CASING, 7), (BETTER, 3.5))
    ]
    turn = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    return svg.at(start, strokes, turn=turn, scale=px, fill="none", stroke_linecap="round", class_="better")
