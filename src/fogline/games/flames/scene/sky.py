"""The aircraft at their altitudes, the marks between them, and the ways up and down."""

from fogline.drawing.scene import Action, Box
from fogline.drawing.svg import Point, Svg, at, el, join, piece
from fogline.games.flames.names import ALLIES, NONE, POSITIONS
from fogline.games.flames.phases.choice import Choice
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.position import burst_bonus
from fogline.games.flames.scene import landscape, palette
from fogline.games.flames.scene.action_cards import flames
from fogline.games.flames.scene.aircraft_cards import HEIGHT, WIDTH, aircraft_card
from fogline.games.flames.scene.layout import BOARD_WIDTH, Layout
from fogline.games.flames.scene.offers import Offers
from fogline.games.flames.scene.palette import (
    CHALK,
    DANGER,
    INK,
    LIT,
    box,
    centred,
    chip,
    glow,
    label,
    stroke,
)
from fogline.games.flames.scene.silhouettes import silhouette
from fogline.games.flames.state import Flames

TARGET_BOX: Box = (landscape.TARGET_X - 72, landscape.HORIZON - 34, 144, 42)


PICKS_BOX: Box = (BOARD_WIDTH / 2 - 280, 60, 560, 190)
PICK_SCALE = 1.6


def asked_plane(state: Flames) -> Plane | None:
    ask = None if state.over else state.asking()
    return ask.plane(state) if isinstance(ask, Choice) else None


def aircraft_aloft(state: Flames, layout: Layout, offers: Offers, actor: Plane | None) -> Svg:
    return join(
        _starting_levels(layout, offers) if not state.round else None,
        _mission(state, offers),
        [_aircraft(state, state.planes[number], layout, offers, actor) for number in sorted(layout.places)],
        [_engagement(state, plane, layout) for plane in state.planes if plane.position > 0],
        _level_changes(layout, offers, actor) if actor else None,
        _picks(state, offers) if offers.picks else None,
    )


def _aircraft(state: Flames, plane: Plane, layout: Layout, offers: Offers, actor: Plane | None) -> Svg:
    action, attack = offers.planes.get(plane.number), state.attack
    acting = plane.number == (attack.attacker if attack.target != NONE else actor.number if actor else NONE)
    marks = [glow(WIDTH, HEIGHT, "#fff")] if acting else []
    if action and not action.refusal:
        marks = [glow(WIDTH - 2, HEIGHT, LIT)]
    if plane.number == attack.target:
        marks = [glow(WIDTH, HEIGHT, DANGER), _reticle()]
        if attack.passing:
            marks.append(
                chip((0, HEIGHT / 2 + 5), f"attacker is {POSITIONS[attack.passing]}", 11, DANGER, "#fff")
            )
    card = at((0, 0), aircraft_card(state, plane), marks, scale=layout.scale)
    name = state.setup.names[plane.number]
    return piece(name, layout.places[plane.number], offers.scene.clickable(action, card) if action else card)


def _reticle() -> Svg:
    return at(
        (-42, -6),
        stroke("M-21 0a21 21 0 1 0 42 0a21 21 0 1 0-42 0M-27 0h11M16 0h11M0-25v9M0 16v9", DANGER, 2),
    )


def _engagement(state: Flames, hunter: Plane, layout: Layout) -> Svg:
    """One arrowhead for advantaged and two for tailing, pointing at the hunted."""
    (x, y), (other_x, other_y) = layout.places[hunter.number], layout.places[hunter.opponent]
    if y != other_y:
        return stroke(f"M{x:.1f} {y:.1f}L{other_x:.1f} {other_y:.1f}", DANGER, 3, stroke_dasharray="3 8")
    heads = "M-5-11l11 11-11 11" if hunter.position == 1 else "M-12-11l11 11-11 11M1-11l11 11-11 11"
    return at(
        ((x + other_x) / 2, y),
        el("title", f"{state.name(hunter)} is {POSITIONS[hunter.position]}"),
        centred(58, 66, DANGER, 8, stroke="#fff"),
        at((0, -14), stroke(heads, "#fff", 4.5), turn=0 if hunter.side == ALLIES else 180),
        label((0, 10), "tailing" if hunter.position > 1 else "adv.", 13, "#fff"),
        label((0, 24), f"+{burst_bonus(hunter.position)} burst", 10, "#fff"),
        scale=layout.scale,
    )


def _picks(state: Flames, offers: Offers) -> Svg:
    """Each choice of aircraft or store, as the card that it would give."""
    cards, scale = [], min(PICK_SCALE, 6 / len(offers.picks))
    for place, (plane, action) in enumerate(offers.picks):
        x = BOARD_WIDTH / 2 + (place - (len(offers.picks) - 1) / 2) * (WIDTH + 24) * scale
        card = at(
            (x, PICKS_BOX[1] + PICKS_BOX[3] / 2),
            aircraft_card(state, plane),
            glow(WIDTH, HEIGHT),
            scale=scale,
        )
        cards.append(offers.scene.clickable(action, card))
    veil = box(
        -landscape.BEYOND, -landscape.BEYOND, landscape.WIDE, landscape.WIDE, palette.BACKDROP, opacity=0.55
    )
    return join(veil, cards)


def _starting_levels(layout: Layout, offers: Offers) -> Svg:
    bands = []
    for level, action in offers.levels.items():
        top, bottom = layout.bands[level]
        frame = box(
            62,
            top + 4,
            BOARD_WIDTH - 70,
            bottom - top - 8,
            "#ffffff18",
            10,
            stroke=LIT,
            stroke_width=3,
            stroke_dasharray="10 7",
        )
        taken = any(top < y < bottom for _, y in layout.places.values())
        words = chip((125 if taken else BOARD_WIDTH / 2, (top + bottom) / 2), "Start here", 16, LIT, INK, 32)
        bands.append(offers.scene.clickable(action, frame, words))
    return join(bands)


def _level_changes(layout: Layout, offers: Offers, actor: Plane) -> Svg:
    chips = []
    for level, action in offers.levels.items():
        up = level > actor.altitude
        way = chip(
            _free_place(layout, level, layout.places[actor.number][0], up), _way(action, up), 18, LIT, INK, 32
        )
        chips.append(offers.scene.clickable(action, way))
    return join(chips)


def _free_place(layout: Layout, level: int, x: float, up: bool) -> Point:
    """Just inside a band, as near to `x` as its aircraft allow, or else on its edge."""
    top, bottom = layout.bands[level]
    inset, clearance = min(20, (bottom - top) / 2), WIDTH * layout.scale / 2 + 72
    taken = [across for across, down in layout.places.values() if top < down < bottom]
    spots = [x] + [across + side * clearance for across in taken for side in (-1, 1)]
    free = [
        spot
        for spot in spots
        if 110 < spot < BOARD_WIDTH - 60 and all(abs(spot - across) > clearance - 1 for across in taken)
    ]
    if not free:
        return x, bottom if up else top
    return min(free, key=lambda spot: abs(spot - x)), bottom - inset if up else top + inset


def _way(action: Action, up: bool) -> str:
    verb = action.moves[-1].split()[0].replace("-", " ").capitalize()
    return f"{'▲' if up else '▼'} {verb}"


def _mission(state: Flames, offers: Offers) -> Svg:
    setup, y = state.setup, landscape.HORIZON + 12
    flying = [plane for plane in state.planes if plane.role == "formation" and plane.flying]
    markers = []
    for place, plane in enumerate(flying):
        abreast = sum(other.distance == plane.distance for other in flying[:place])
        x = landscape.along_route(setup, plane.distance) + 11 * abreast
        shape = at(
            (0, 0),
            el("circle", r=42, fill=CHALK, stroke=INK, stroke_width=2),
            silhouette(state.model(plane)),
            scale=0.33,
        )
        title = el(
            "title", f"{state.name(plane)}: distance {plane.distance}, target at {setup.target_distance}"
        )
        markers.append(piece(f"route-{setup.names[plane.number]}", (x, y), title, shape))
    fires = [
        at((landscape.TARGET_X - 50 + 23 * n, landscape.HORIZON - 12 - 5 * (n % 2)), flames(), scale=0.7)
        for n in range(min(5, (state.target_points + 2) // 3))
    ]
    return join(fires, markers, _strike(offers))


def _strike(offers: Offers) -> Svg:
    if offers.target is None:
        return Svg()
    frame = box(*TARGET_BOX, "#ffd24a33", 10, stroke=LIT, stroke_width=4)
    return offers.scene.clickable(offers.target, frame)
