"""Puts the objectives, the units and their fights on the table."""

from collections.abc import Iterator
from typing import Final

from fogline.drawing.cards import inspectable
from fogline.drawing.labels import DOWN, LEFT, RIGHT, UP, Label, box_at
from fogline.drawing.scene import Scene
from fogline.drawing.svg import Content, Svg, at, el
from fogline.games.continent.names import ATTACKER
from fogline.games.continent.phases.arrivals import on_edge
from fogline.games.continent.pieces import Status, Unit
from fogline.games.continent.rules.scoring import holder, is_burnt
from fogline.games.continent.scene import cards, figures, forecasts
from fogline.games.continent.scene.board import Board, Picked
from fogline.games.continent.scene.figures import INK, LIVERIES, PAPER
from fogline.games.continent.setup import Goal
from fogline.geometry.lines import Spot

GLOW: Final = "#1e88e5"
# In pixels.
MARKER_RADIUS: Final = 5.5
SWORDS_RADIUS: Final = 9
FLAG_HEIGHT: Final = 20


def painted(board: Board) -> Scene:
    board.under[:0] = _objectives(board)
    _offer_looks(board)
    _place_latecomers(board)
    units = board.shown()
    for unit in units:
        board.labels.add(_name_tag(board, unit))
    pieces, markers = [_unit(board, unit) for unit in units], [_markers(board, unit) for unit in units]
    return board.finish(pieces, _fights(board), markers)


def _objectives(board: Board) -> Iterator[Svg]:
    """Each has a flag in its holder's colour."""
    state, table, px = board.state, board.table, board.px
    for goal in state.setup.goals:
        if is_burnt(state.setup, state.burning, goal):
            continue
        side, name = holder(state.setup, state.units, state.burning, goal), goal.name.removeprefix("the ")
        x, y = table.place(_flag_post(board, goal))
        edge = {"stroke": INK, "stroke_width": 1.3 * px, "stroke_dasharray": f"{6 * px:.1f}", "opacity": 0.55}
        yield inspectable(
            cards.objective(state, goal, side),
            el("polygon", points=table.outline(goal.area.corners), fill="transparent", **edge),
            at((x, y), figures.flag(PAPER if side is None else LIVERIES[side].colour, FLAG_HEIGHT * px)),
        )
        words, shorter = f"{name}: {goal.score} points", (f"{name}: {goal.score}", f"{goal.score} points")
        board.labels.add(
            Label((x, y), words, INK, shorter, halo=PAPER, rank=2, size=11, clear_of=(px, px), reach=28)
        )


def _flag_post(board: Board, goal: Goal) -> Spot:
    """On its south side, where no unit hides the flag."""
    area, room = goal.area, round(FLAG_HEIGHT * board.px)
    posts = [(x, int(area.south)) for x in (area.centre[0], int(area.east) - room, int(area.west))]
    units = board.shown()
    free = (post for post in posts if not any(unit.footprint.is_near(*post, room) for unit in units))
    return next(free, posts[0])


def _offer_looks(board: Board) -> None:
    """A click on an idle unit shows its field of fire. A finger's tap is kept for the unit's card."""
    if board.screen.narrow or board.focus.piece or board.pointer.picked or board.focus.group:
        return
    for unit in board.shown():
        name, looking = unit.listing.id, board.focus.looking == unit.listing.id
        if unit.listing.maximum_range and name not in board.grips and name not in board.pointer:
            focus = Picked(looking="" if looking else name)
            board.grips[name] = board.pick(f"Field of fire of {unit.listing.name}", focus)
            if looking:
                board.show_field_of_fire(unit)


def _place_latecomers(board: Board) -> None:
    """A late unit's roll is staged at the middle of its edge."""
    table = board.table
    for unit in board.state.units:
        if unit.status is Status.LATE:
            posed = on_edge(board.state, unit, table.width // 2, table.height // 2, unit.files)
            board.scene.spots[unit.listing.id] = table.place((posed.x, posed.y))


def _outline(unit: Unit, margin: float, colour: str, width: float, dashes: str | None = None) -> Svg:
    across, along = int(unit.footprint.half_width) + margin, int(unit.footprint.half_depth) + margin
    edge = {"stroke": colour, "stroke_width": width, "stroke_dasharray": dashes}
    return el("rect", x=-across, y=-along, width=2 * across, height=2 * along, rx=margin, fill="none", **edge)


def _unit(board: Board, unit: Unit) -> Svg:
    name, px, footprint = unit.listing.id, board.px, unit.footprint
    art: list[Content] = []
    if name in board.ready:
        art += [_outline(unit, 2.5 * px, PAPER, 4 * px), _outline(unit, 2.5 * px, GLOW, 2 * px)]
    if unit.is_hidden():
        art += [el("g", board.art(unit), opacity=0.65), _outline(unit, 1, INK, 1.5 * px, f"{4 * px:.1f}")]
    else:
        art += [board.art(unit)]
    if board.pointer.pose and board.pointer.picked and board.pointer.picked.name == name:
        art = [el("g", art, opacity=0.3)]  # its ghost is what the player is looking at
    size = int(footprint.width) + 4 * px, int(footprint.depth) + 2 * max(figures.NOSE, 4 * px)
    return board.unit(name, (unit.x, unit.y), size, cards.unit(board.state, unit), art, facing=unit.facing)


def _markers(board: Board, unit: Unit) -> Svg | None:
    """They lie on the unit, as on a real table, and keep their size however small it is drawn."""
    if not unit.markers:
        return None
    radius, place = max(MARKER_RADIUS * board.px, 11), board.table.place((unit.x, unit.y))
    across = unit.markers if unit.markers * radius <= int(unit.footprint.span_x) else min(unit.markers, 2)
    width, height = 2 * radius * across, 2 * radius * -(-unit.markers // across)
    board.labels.keep_clear(box_at(place, width, height))
    discs = at((-width / 2, radius - height / 2), figures.markers(unit, radius, across))
    heap = board.table.piece(f"{unit.listing.id}-markers", (unit.x, unit.y), discs)
    return inspectable(cards.disorder(board.state, unit), heap)


def _name_tag(board: Board, unit: Unit) -> Label:
    """It would rather stand behind its unit, out of the way of the fighting."""
    listing, footprint, px = unit.listing, unit.footprint, board.px
    name = (
        f"{listing.name} ({unit.bases})" if unit.in_square() else listing.name
    )  # its bases cannot be counted
    words = " · ".join(filter(None, [name, cards.condition(board.state, unit)]))
    colour = LIVERIES[listing.side].colour
    plate, ink = (colour, PAPER) if listing.side == ATTACKER else (PAPER, colour)
    behind = {90: LEFT, 270: RIGHT}.get(unit.facing, UP if 90 < unit.facing < 270 else DOWN)
    # The box round a slanting unit is mostly empty, so its tag starts nearer and works outwards.
    slant = unit.facing % 90 != 0
    across, down = (footprint.half_depth,) * 2 if slant else (footprint.span_x, footprint.span_y)
    gap = max(figures.NOSE, 4 * px)
    return Label(
        board.table.place((unit.x, unit.y)),
        words,
        ink,
        list(dict.fromkeys([name, _shortened(board, unit)])),
        plate=plate,
        needed=listing.id in board.named,
        rank=int(listing.id in board.ready) + 3 * (listing.id in board.named),
        size=10 if board.screen.narrow else 11,
        clear_of=(int(across) + gap, int(down) + gap),
        side=DOWN if unit.in_square() else behind,
        reach=28 if slant else 21,
    )


def _shortened(board: Board, unit: Unit) -> str:
    """Its first or last word, if no other unit's name has that word."""
    words = unit.listing.name.split()
    others = {word for each in board.state.units if each is not unit for word in each.listing.name.split()}
    found = [word for word in (words[0], words[-1]) if word not in others and len(word) > 3]
    return found[0][0].upper() + found[0][1:] if found else unit.listing.name


def _fights(board: Board) -> Iterator[Svg]:
    state, radius = board.state, SWORDS_RADIUS * board.px
    for fight in state.fights:
        attacker = state.units[fight.attacker]
        place = board.table.place(attacker.footprint.point(attacker.footprint.half_depth))
        board.labels.keep_clear(box_at(place, 2 * radius, 2 * radius))
        odds = forecasts.fight(state, fight, attacker)
        yield inspectable(cards.fight(odds), at(place, figures.swords(radius)))
