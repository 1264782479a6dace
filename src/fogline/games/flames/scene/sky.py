"""The aircraft at their altitudes, the marks between them, the ways up and down, and the mission below."""

from itertools import groupby
from math import ceil

from fogline.base.words import counted
from fogline.drawing.cards import inspectable
from fogline.drawing.svg import Box, Svg, at, el, join
from fogline.games.flames.names import ALLIES, GROUND_TARGET, LEVELS, MEDIUM, NONE, POSITIONS
from fogline.games.flames.phases.formation import has_a_load, speed
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.position import burst_bonus
from fogline.games.flames.scene import info, landscape
from fogline.games.flames.scene.action_cards import flames
from fogline.games.flames.scene.aircraft_cards import aircraft_card
from fogline.games.flames.scene.builder import SkyBuilder
from fogline.games.flames.scene.layout import LARGEST_CARD, Layout
from fogline.games.flames.scene.palette import (
    CHALK,
    DANGER,
    INK,
    LIT,
    best_fit,
    box,
    centred,
    chip_width,
    glow,
    label,
    stroke,
)
from fogline.games.flames.scene.silhouettes import silhouette
from fogline.games.flames.state import Flames

CLEAR = "#ffffff01"  # takes the pointer, and shows nothing
WAY_PRINT = 13


def aloft(builder: SkyBuilder, layout: Layout) -> Svg:
    state = builder.state
    return join(
        [_level_name(layout, level) for level in layout.bands],
        _mission(builder, layout) if state.setup.mission_side != NONE else None,
        _ways(builder, layout, builder.actor) if builder.actor and state.round else _starts(builder, layout),
        [_tether(layout, plane) for plane in state.planes if plane.position > 0],
        [_aircraft(builder, layout, state.planes[number]) for number in sorted(layout.places)],
        [_engagement(state, layout, plane) for plane in state.planes if plane.position > 0],
    )


def _level_name(layout: Layout, level: int) -> Svg:
    (top, bottom), ink, name = (
        layout.bands[level],
        INK if level <= MEDIUM else CHALK,
        LEVELS[level].capitalize(),
    )
    middle, crowded = (top + bottom) / 2, any(top < y < bottom for _, y in layout.places.values())
    if crowded and layout.gutter < 50:
        words = at(
            (layout.gutter / 2 - 1, middle), label((0, 0), name, 11, ink, room=bottom - top - 3), turn=-90
        )
    else:
        words = label((4, middle), name, 12, ink, "start", 54)
    return inspectable(info.level(level), box(0, top, layout.gutter, bottom - top, CLEAR), words)


def _aircraft(builder: SkyBuilder, layout: Layout, plane: Plane) -> Svg:
    state, (width, height) = builder.state, layout.card
    name, attack, actor = state.spot(plane), state.attack, builder.actor
    acting = plane.number == (attack.attacker if attack.target != NONE else actor.number if actor else NONE)
    offered = name in builder.grips and not builder.grips[name].refusal
    colour = DANGER if plane.number == attack.target else "#fff" if acting else LIT if offered else None
    # Zoomed in, a card keeps its place and has room to say more.
    scale = min(1.0, ceil(100 * max(builder.px, width / LARGEST_CARD[0], height / LARGEST_CARD[1])) / 100)
    art = at((0, 0), aircraft_card(state, plane, round(width / scale), round(height / scale)), scale=scale)
    outline = glow(width, height, colour) if colour else None
    return builder.piece(
        name, layout.places[plane.number], layout.card, info.aircraft(state, plane), art, outline
    )


def _tether(layout: Layout, hunter: Plane) -> Svg:
    """Joins a hunter to the opponent that has just changed level."""
    (x, y), (other_x, other_y) = layout.places[hunter.number], layout.places[hunter.opponent]
    return (
        stroke(f"M{x} {y}L{other_x} {other_y}", DANGER, 4, stroke_dasharray="3 8") if y != other_y else Svg()
    )


def _engagement(state: Flames, layout: Layout, hunter: Plane) -> Svg:
    """One arrowhead for advantaged and two for tailing, pointing at the hunted, with the bursts gained."""
    (x, y), (other_x, other_y) = layout.places[hunter.number], layout.places[hunter.opponent]
    if y != other_y:
        return Svg()
    width, bonus = layout.engaged_gap - 3, burst_bonus(state, hunter.position)
    roomy = width > 50 and layout.card[1] >= 60
    lines = [f"+{bonus}"]
    if roomy:
        lines = [state.callsign(hunter), POSITIONS[hunter.position], f"+{counted(bonus, 'burst')}"]
    height = min(layout.card[1], 74 if roomy else 40)
    arrow = (height - 14 * len(lines) - 2) / 2
    heads = "M-5-11l11 11-11 11" if hunter.position == 1 else "M-12-11l11 11-11 11M1-11l11 11-11 11"
    turn = 0 if hunter.side == ALLIES else 180
    art = at(
        ((x + other_x) / 2, y),
        centred(width, height, DANGER, 5, stroke="#fff"),
        at(
            (0, arrow - height / 2),
            stroke(heads, "#fff", 4.5),
            turn=turn,
            scale=min(0.8, arrow / 16) if roomy else 0.5,
        ),
        [
            label((0, height / 2 - 9 - 14 * n), line, 11 if roomy else 12, "#fff", room=width - 3)
            for n, line in enumerate(reversed(lines))
        ],
    )
    return inspectable(info.engagement(state, hunter), art)


def _starts(builder: SkyBuilder, layout: Layout) -> list[Svg]:
    """A level with no open sky leaves the choice to its button."""
    starts = []
    for level, (words, action) in builder.levels.items():
        if room := _open_sky(layout, level, words):
            left, top, width, height = room
            look = {"stroke": LIT, "stroke_width": 2, "stroke_dasharray": "8 6"}
            frame = centred(width - 8, height - 8, "#ffffff22", 8, **look)
            art = at((left + width / 2, top + height / 2), frame, _way(words, height))
            starts.append(builder.scene.clickable(action, art))
    return starts


def _ways(builder: SkyBuilder, layout: Layout, actor: Plane) -> list[Svg]:
    """Each lies in the level that it leads to, or else beside the aircraft.

    If one finds no room, all are left to their buttons, so that none seems to be the only way.
    """
    ways = []
    for level, (words, action) in builder.levels.items():
        room = _open_sky(layout, level, words)
        if not room and (beside := _open_sky(layout, actor.altitude, words)):
            left, top, width, height = beside
            room = left, top + height / 2 * (level < actor.altitude), width, height / 2
        if not room:
            return []
        (left, top, width, height), half = room, _way_width(words) / 2 + 4
        x = min(max(layout.places[actor.number][0], left + half), left + width - half)
        ways.append((action, at((x, top + height / 2), _way(words, height))))
    return [builder.scene.clickable(action, art) for action, art in ways]


def _open_sky(layout: Layout, level: int, words: str) -> Box | None:
    room = max(layout.clear[level], key=lambda room: room[2])
    return room if room[2] >= _way_width(words) + 8 else None


def _way_width(words: str) -> float:
    return chip_width(words, WAY_PRINT) + 12


def _way(words: str, room: float) -> Svg:
    height = min(32.0, room - 2)
    plate = centred(_way_width(words), height, LIT, height / 2, stroke=INK, stroke_opacity=0.5)
    return join(plate, label((0, 0), words, WAY_PRINT, INK))


def _mission(builder: SkyBuilder, layout: Layout) -> Svg:
    state, scale = builder.state, landscape.target_scale(layout)
    x, y = landscape.TARGET_SHARE * layout.width, (layout.land_top + layout.horizon) / 2
    width, height = landscape.TARGET_WIDTH * scale + 4, layout.horizon - layout.land_top
    fires = [
        at((scale * (28 * n - 60), layout.horizon - y - scale * (14 + 6 * (n % 2))), flames(), scale=scale)
        for n in range(min(5, (state.target_points + 2) // 3))
    ]
    action = builder.grips.get(GROUND_TARGET)
    lit = (
        centred(width, height, "#ffd24a44", 6, stroke=LIT, stroke_width=3)
        if action and action.moves
        else None
    )
    art = inspectable(info.ground_target(state), at((x, y), centred(width, height, CLEAR), fires, lit))
    builder.scene.spots[GROUND_TARGET] = (x, y)
    room_left, room_right = x - width / 2 - 10, layout.width - x - width / 2 - 10
    return join(
        builder.scene.clickable(action, art) if action else art,
        label((x - width / 2 - 6, y - 1), _progress(state), 12, INK, "end", room_left),
        label(
            (x + width / 2 + 6, y - 1), best_fit(_timing(state), 12, room_right), 12, INK, "start", room_right
        ),
        _route_markers(builder, layout),
    )


def _progress(state: Flames) -> str:
    setup, target = state.setup, state.setup.mission.target
    points = (
        f"{state.mission_points()} of {setup.cap}" if any(setup.mission.values) else state.mission_points()
    )
    return f"{target[0].upper()}{target[1:]}: {points} points"


def _timing(state: Flames) -> tuple[str, ...]:
    """When the target is next in danger, from the longest wording to the shortest."""
    setup = state.setup
    if state.round in setup.strike_rounds:
        return "This is a strike round", "Strike round"
    if any(number > state.round for number in setup.strike_rounds):
        return f"Strikes in {info.strike_rounds(state)}", f"Strike: {info.strike_rounds(state)}"
    rounds = [
        max(1, state.round) - 1 + max(1, ceil((setup.target_distance - plane.distance) / speed(state, plane)))
        for plane in state.planes
        if plane.role == "formation" and plane.flying and has_a_load(plane)
    ]
    return (f"Reached after round {min(rounds)}", f"After round {min(rounds)}") if rounds else ("",)


def _route_markers(builder: SkyBuilder, layout: Layout) -> list[Svg]:
    """One marker for the formation aircraft at each distance."""
    state, markers = builder.state, []
    flying = [plane for plane in state.planes if plane.role == "formation" and plane.flying]
    flying.sort(key=lambda plane: plane.distance)
    for distance, abreast in groupby(flying, lambda plane: plane.distance):
        planes = list(abreast)
        disc = el("circle", r=44, fill=CHALK, stroke=INK, stroke_width=3)
        art = at((0, 0), disc, silhouette(state.model(planes[0])), scale=0.2)
        place = landscape.along_route(state.setup, layout, distance), layout.route
        name, card = f"route-{state.spot(planes[0])}", info.on_the_route(state, planes)
        markers.append(builder.piece(name, place, (18, 18), card, art))
    return markers
