"""Puts the objectives, the units and their fights on the table."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from fogline.drawing.cards import inspectable
from fogline.drawing.labels import DOWN, LEFT, RIGHT, UP, Label, box_at
from fogline.drawing.scene import Scene
from fogline.drawing.svg import Content, Svg, at, el
from fogline.games.continent.names import ATTACKER, SEATS
from fogline.games.continent.phases.arrivals import on_edge
from fogline.games.continent.pieces import Status, Unit
from fogline.games.continent.rules.scoring import holder, is_burnt
from fogline.games.continent.scene import cards, figures, forecasts
from fogline.games.continent.scene.board import Board, Picked
from fogline.games.continent.scene.figures import INK, LIVERIES, PAPER
from fogline.games.continent.setup import Goal
from fogline.geometry.lines import Spot

GLOW: Final = "#1e88e5"
ALL_TAGS_UP_TO: Final = 4.2  # millimetres to a pixel
SPECKS_FROM: Final = 6
# In pixels.
MARKER_RADIUS: Final = 5.5
SWORDS_RADIUS: Final = 9
FLAG_HEIGHT: Final = 20
TAG_ROOM: Final = 24


def painted(board: Board) -> Scene:
    board.under[:0] = _objectives(board)
    _offer_looks(board)
    _place_latecomers(board)
    units = board.shown()
    words = Counter(word for unit in board.state.units for word in set(unit.listing.name.split()))
    for unit in units:
        if board.px <= ALL_TAGS_UP_TO or unit.listing.id in board.named or _stands_apart(board, unit, units):
            board.labels.add(_name_tag(board, unit, _shortened(unit.listing.name, words)))
    pieces, markers = [_unit(board, unit) for unit in units], [_markers(board, unit) for unit in units]
    return board.finish(pieces, _fights(board), markers)


def _objectives(board: Board) -> Iterator[Svg]:
    """Each has a flag in its holder's colour."""
    state, table, px = board.state, board.table, board.px
    for goal in state.setup.goals:
        if is_burnt(state.setup, state.burning, goal):
            continue
        side, name = holder(state.setup, state.units, state.burning, goal), goal.name.removeprefix("the ")
        x, y = table.place(_flag_post(goal))
        edge = {"stroke": INK, "stroke_width": 1.3 * px, "stroke_dasharray": f"{6 * px:.1f}", "opacity": 0.55}
        yield inspectable(
            cards.objective(state, goal, side),
            el("polygon", points=table.outline(goal.area.corners), fill="transparent", **edge),
            at((x, y), figures.flag(PAPER if side is None else LIVERIES[side].colour, FLAG_HEIGHT * px)),
        )
        scores = f"{goal.score} {_whose(board, side if goal.exit_for is None else None)}"
        words, shorter = f"{name}: {scores}", (f"{name}: {goal.score}", scores)
        board.labels.add(
            Label((x, y), words, INK, shorter, halo=PAPER, rank=2, size=11, clear_of=(px, px), reach=28)
        )


def _flag_post(goal: Goal) -> Spot:
    """On its south side."""
    return goal.area.nearest_point(goal.area.centre[0], goal.area.south)


def _whose(board: Board, side: int | None) -> str:
    if side is None:
        return "points"
    return f"to {SEATS[side]}" if board.seat is None else "to you" if side == board.seat else "to the enemy"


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
    card, in_hand = cards.unit(board.state, unit), board.pointer.picked
    if px > SPECKS_FROM and in_hand and in_hand.name != name:
        # The turn handle would cover whole units, so from here a tap only points at a place.
        board.grips.pop(name, None)
        return board.piece(name, board.table.place((unit.x, unit.y)), size, card, art, turn=unit.facing)
    return board.unit(name, (unit.x, unit.y), size, card, art, facing=unit.facing)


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


def _stands_apart(board: Board, unit: Unit, units: list[Unit]) -> bool:
    """From afar a tag is larger than its unit, and in a crowd it would seem to name a neighbour."""
    room = round(TAG_ROOM * board.px)
    return not any(other is not unit and other.footprint.is_within(unit.footprint, room) for other in units)


def _name_tag(board: Board, unit: Unit, short: str) -> Label:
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
        list(dict.fromkeys([name, short])),
        plate=plate,
        needed=listing.id in board.named,
        rank=int(listing.id in board.ready) + 3 * (listing.id in board.named),
        size=10 if board.screen.narrow else 11,
        clear_of=(int(across) + gap, int(down) + gap),
        side=DOWN if unit.in_square() else behind,
        reach=7 if px > ALL_TAGS_UP_TO else 28 if slant else 21,
    )


def _shortened(name: str, names_with: Counter[str]) -> str:
    """Its first or last word, if no other unit's name has that word."""
    words = name.split()
    found = [word for word in (words[0], words[-1]) if names_with[word] == 1 and len(word) > 3]
    return found[0][0].upper() + found[0][1:] if found else name


def _fights(board: Board) -> Iterator[Svg]:
    state, radius = board.state, SWORDS_RADIUS * board.px
    for fight in state.fights:
        attacker = state.units[fight.attacker]
        place = board.table.place(attacker.footprint.point(attacker.footprint.half_depth))
        board.labels.keep_clear(box_at(place, 2 * radius, 2 * radius))
        odds = forecasts.fight(state, fight, attacker)
        yield inspectable(cards.fight(odds), at(place, figures.swords(radius)))
