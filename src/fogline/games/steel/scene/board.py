"""What lies on the table: the night, the objectives, and each unit that the view holds."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist

from fogline.drawing.cards import inspectable
from fogline.drawing.labels import UP, Label, box_at
from fogline.drawing.scene import Scene
from fogline.drawing.svg import Content, Svg, at, el
from fogline.drawing.table import marks
from fogline.drawing.table.darkness import Pool, darkness, glow
from fogline.drawing.table.tabletop import Tabletop
from fogline.games.steel.names import BASE, OBJECTIVE_RADIUS
from fogline.games.steel.phases.support_card import BLAST
from fogline.games.steel.pieces import Status, Unit, passenger_of
from fogline.games.steel.rules import cues
from fogline.games.steel.rules.ground import Ground
from fogline.games.steel.scene import cards, symbols
from fogline.games.steel.scene.builder import NEAR, SteelBuilder, spot_of
from fogline.geometry.lines import Spot, within

DEPTHS = {"day": 0.26, "starshell": 0.4, "moonlight": 0.52, "dark": 0.62}
FLASH_GLOW = 46
NUMBERED_FROM = 22.5  # pixels across a counter; a smaller one shows only its symbol
FINGER = 20  # pixels from a counter's centre that still pick it, where no other is as near

Eye = tuple[Spot, int, int]  # a place, and how far it spots without a line of sight and with one


def draw_board(builder: SteelBuilder) -> Scene:
    builder.under[:0] = [
        _untouchable(_night(builder), _sky(builder)),
        *_impacts(builder),
        *_traces(builder),
        *_objectives(builder),
    ]
    # From the south up, so that no counter covers the number under its neighbour.
    drawn = sorted(
        (u for u in builder.units if u.profile.piece in builder.shown), key=lambda u: builder.drawn_at(u)[1]
    )
    return builder.finish([_piece(builder, unit) for unit in drawn])


def _untouchable(*content: Content) -> Svg:
    return el("g", *content, pointer_events="none")


def _night(builder: SteelBuilder) -> Iterator[Content]:
    """A replay or a finished game has nothing left to hide, so the darkness lifts."""
    state, table, seat = builder.state, builder.table, builder.seat
    if not (state.over or (seat is None and builder.nothing_hidden)):
        sight, depth = state.sight(), DEPTHS[state.light()]
        watchers = [unit for unit in builder.units if unit.on_table and seat in (None, unit.profile.side)]
        eyes = tuple((spot_of(unit), sight.blind.in_open, sight.limits(unit).in_open) for unit in watchers)
        bare = Tabletop(table.width, table.height)
        yield _darkness(bare, sight.ground, eyes, depth if state.turn else depth / 2)
    if state.setup.night.fallen:
        yield (
            glow(table, builder.drawn_at(unit), FLASH_GLOW, "#ffb347") for unit in builder.units if unit.fired
        )


@lru_cache(maxsize=16)
def _darkness(table: Tabletop, ground: Ground, eyes: tuple[Eye, ...], depth: float) -> Svg:
    return darkness(table, (_pool(ground, *eye) for eye in eyes), depth)


@lru_cache(maxsize=512)
def _pool(ground: Ground, centre: Spot, blind: int, limit: int) -> Pool:
    """How far a unit would spot an enemy in the open."""
    if limit == blind:
        return Pool(centre, limit)
    outline = marks.fan(
        centre, limit, lambda x, y: within(*centre, x, y, blind) or ground.has_sight(*centre, x, y)
    )
    return Pool(centre, limit, outline)


def _sky(builder: SteelBuilder) -> Iterator[Content]:
    state, table = builder.state, builder.table
    size = {"width": table.width, "height": table.height}
    if state.starshell:
        high = table.width // 2, table.height // 2
        yield el("svg", glow(table, high, table.width // 3, "#fffbe0"), opacity=0.55, **size)
        yield inspectable(cards.light(state), table.at(high, symbols.parachute_flare()))
    if state.weather == "fog":
        yield el("rect", fill="#e8edf2", opacity=0.22, **size)
    if state.weather == "rain":
        drops = (
            f"M{x + y % 37} {y + x % 23}l-4 11"
            for x in range(9, table.width - 40, 47)
            for y in range(5, table.height - 35, 41)
        )
        yield el("path", d="".join(drops), stroke="#e3f1ff", opacity=0.5)


def _impacts(builder: SteelBuilder) -> Iterator[Content]:
    table = builder.table
    for number, spot in enumerate(builder.state.impacts):
        builder.scene.spots[cues.impact_name(number)] = table.place(spot)
        blast = el(
            "circle", r=BLAST, fill="#1a0d05", fill_opacity=0.25, stroke="#ff8f1f", stroke_dasharray="1 4"
        )
        burst = el(
            "path", d=symbols.FLASH, fill="#ffb347", stroke="#7a2a0a", stroke_width=0.5, transform="scale(2)"
        )
        crater = inspectable(cards.IMPACT, table.at(spot, blast, burst))
        yield el("svg", glow(table, spot, BLAST, "#ff7a2f"), crater, width=table.width, height=table.height)


def _objectives(builder: SteelBuilder) -> Iterator[Content]:
    """A flag stands on its ring, clear of the units in the middle. Only the end says who holds it."""
    state, table, px = builder.state, builder.table, builder.px
    dashes = {"fill": "none", "stroke": symbols.CHALK, "stroke_dasharray": "5 5", "opacity": 0.6}
    size = max(0.8, 0.75 * px)
    for number, objective in enumerate(state.setup.objectives):
        centre = objective.x, objective.y
        builder.scene.spots[cues.objective_name(number)] = table.place(centre)
        yield _untouchable(table.at(centre, el("circle", r=OBJECTIVE_RADIUS, stroke_width=px, **dashes)))
        side = state.holder(objective) if state.over else objective.owner
        outwards = 1 if objective.x >= table.width // 2 else -1
        x, y = table.keep_inside(
            table.place((objective.x + outwards * 53, objective.y + 53)), 30 * size, 30 * size
        )
        room = el("circle", cx=4, cy=-13, r=22, fill="transparent")
        yield inspectable(cards.objective(state, objective), at((x, y), room, symbols.flag(side), scale=size))
        middle, half = (x + 6 * size, y - 13 * size), (9 * size, 15 * size)
        builder.labels.keep_clear(box_at(middle, 2 * half[0], 2 * half[1]))
        words, shorter = (
            f"{objective.name}: {objective.points}",
            [f"{objective.points} points", str(objective.points)],
        )
        ink, paper = table.palette.ink, table.palette.paper
        builder.labels.add(
            Label(middle, words, ink, shorter, halo=paper, rank=2, size=12, clear_of=half, side=UP)
        )


def _traces(builder: SteelBuilder) -> Iterator[Content]:
    """Wrecks, and this seat's markers. A marker is no place for a cue: its unit may have gone."""
    state, table = builder.state, builder.table
    for unit in builder.units:
        if unit.status is Status.ELIMINATED and unit.x >= 0:
            builder.scene.spots[unit.profile.piece] = table.place(spot_of(unit))
            yield inspectable(cards.unit(state, unit), table.at(spot_of(unit), symbols.wreck(unit.profile)))
        if unit.status is Status.HIDDEN and (seen := unit.last_seen):
            art = table.at((seen.x, seen.y), symbols.marker(unit.profile, seen, state.turn))
            builder.labels.keep_clear(box_at(table.place((seen.x, seen.y)), BASE - 4, BASE - 4))
            yield inspectable(cards.marker(unit.profile, seen), art)


def _piece(builder: SteelBuilder, unit: Unit) -> Svg:
    state, px, name, side = builder.state, builder.px, unit.profile.piece, unit.profile.side
    spot, ghost = builder.drawn_at(unit), builder.pointer.pose
    all_is_known = state.over or state.setup.open_table or (builder.seat is None and builder.nothing_hidden)
    passenger = passenger_of(state.armies[side], unit) if unit.profile.carrier else None
    numbered = BASE / px >= NUMBERED_FROM
    under_ghost = ghost is not None and dist(spot, ghost.spot) < BASE
    art = (
        _room_for_a_finger(builder, name) if name in builder.grips or name in builder.pointer else None,
        _tether(unit, spot) if unit.on_table and spot != spot_of(unit) else None,
        symbols.base_shape(side, 2.6, fill=symbols.AMBER) if name in builder.ready else None,
        symbols.counter(unit, numbered=numbered, unseen=all_is_known and state.turn > 0 and not unit.spotted),
        symbols.riding(passenger.profile)
        if passenger and passenger.profile.piece not in builder.shown
        else None,
        symbols.number(unit.profile, px) if numbered and not under_ghost else None,
    )
    return builder.unit(name, spot, (BASE + 5, BASE + 7), cards.unit(state, unit), art)


def _room_for_a_finger(builder: SteelBuilder, name: str) -> Svg | None:
    """Without it, a tap that just misses a small counter would be a tap on the ground."""
    own = builder.shown[name]
    others = [dist(own, spot) / 2 for spot in builder.counters_near(own) if spot != own]
    radius = min([FINGER * builder.px, NEAR / 2, *others])
    return el("circle", r=radius, fill="transparent") if builder.screen.narrow and radius > BASE / 2 else None


def _tether(unit: Unit, drawn_at: Spot) -> Svg:
    """From a counter that stands aside to the unit's true place."""
    path = f"M0 0L{unit.x - drawn_at[0]} {drawn_at[1] - unit.y}"
    return el("path", d=path, fill="none", stroke=symbols.CHALK, stroke_width=2.5, stroke_linecap="round")
