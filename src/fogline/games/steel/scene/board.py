"""What lies on the table: the night, the objectives, and each unit that the view holds."""

from collections.abc import Iterator
from functools import lru_cache

from fogline.drawing.svg import Content, Svg, at, el, join, text
from fogline.drawing.table import marks
from fogline.drawing.table.darkness import Pool, darkness, glow
from fogline.games.steel.names import COVER_WORDS
from fogline.games.steel.phases.support_card import BLAST
from fogline.games.steel.pieces import Profile, Status, Unit, passenger_of
from fogline.games.steel.rules.ground import Ground
from fogline.games.steel.scene import symbols
from fogline.games.steel.scene.layout import Layout, name_of, spot_of
from fogline.games.steel.state import OBJECTIVE_RADIUS
from fogline.geometry.lines import Spot, within

DEPTHS = {"day": 0.26, "starshell": 0.4, "moonlight": 0.52, "dark": 0.7}
FLASH_GLOW = 46


def draw_board(layout: Layout) -> Svg:
    return join(
        _untouchable(_night(layout), _impacts(layout), _objectives(layout), _traces(layout), _sky(layout)),
        layout.pointer.surface(),
        layout.under,
        (_piece(layout, unit) for unit in layout.units if unit.on_table),
        layout.over,
    )


def _untouchable(*content: Content) -> Svg:
    return el("g", *content, pointer_events="none")


def _night(layout: Layout) -> Iterator[Content]:
    """A replay or a finished game has nothing left to hide, so the darkness lifts."""
    state, table = layout.state, layout.table
    if not (state.over or (layout.seat is None and layout.nothing_hidden)):
        eyes = [unit for unit in layout.units if unit.on_table and layout.seat in (None, unit.profile.side)]
        sight, depth = state.sight(), DEPTHS[state.light()]
        pools = (
            _pool(sight.ground, spot_of(unit), sight.blind.in_open, sight.limits(unit).in_open)
            for unit in eyes
        )
        yield darkness(table, pools, depth if state.turn else depth / 2)
    if state.setup.night.fallen:
        yield (glow(table, spot_of(unit), FLASH_GLOW, "#ffb347") for unit in layout.units if unit.fired)


@lru_cache(maxsize=512)
def _pool(ground: Ground, centre: Spot, blind: int, limit: int) -> Pool:
    """How far a unit would spot an enemy in the open."""
    if limit == blind:
        return Pool(centre, limit)
    outline = marks.fan(
        centre, limit, lambda x, y: within(*centre, x, y, blind) or ground.has_sight(*centre, x, y)
    )
    return Pool(centre, limit, outline)


def _sky(layout: Layout) -> Iterator[Content]:
    state, table = layout.state, layout.table
    if state.starshell:
        high = table.width // 2, table.height // 2
        yield el(
            "svg",
            glow(table, high, table.width // 3, "#fffbe0"),
            width=table.width,
            height=table.height,
            opacity=0.55,
        )
        yield table.at(high, symbols.parachute_flare())
    if state.weather == "fog":
        yield el("rect", width=table.width, height=table.height, fill="#e8edf2", opacity=0.22)
    if state.weather == "rain":
        drops = (
            f"M{x + y % 37} {y + x % 23}l-4 11"
            for x in range(9, table.width - 40, 47)
            for y in range(5, table.height - 35, 41)
        )
        yield el("path", d="".join(drops), stroke="#e3f1ff", opacity=0.5)


def _impacts(layout: Layout) -> Content:
    table = layout.table
    blast = el("circle", r=BLAST, fill="#1a0d05", fill_opacity=0.25, stroke="#ff8f1f", stroke_dasharray="1 4")
    burst = el(
        "path", d=symbols.FLASH, fill="#ffb347", stroke="#7a2a0a", stroke_width=0.5, transform="scale(2)"
    )
    bursts = (
        (glow(table, spot, BLAST, "#ff7a2f"), table.at(spot, blast, burst)) for spot in layout.state.impacts
    )
    return el("svg", bursts, width=table.width, height=table.height)


def _objectives(layout: Layout) -> Iterator[Content]:
    """A flag stands on its ring, clear of the units in the middle. Only the end says who holds it."""
    state, table = layout.state, layout.table
    dashes = {"fill": "none", "stroke": symbols.CHALK, "stroke_dasharray": "5 5", "opacity": 0.55}
    for objective in state.setup.objectives:
        yield table.at((objective.x, objective.y), el("circle", r=OBJECTIVE_RADIUS, **dashes))
        side = state.holder(objective) if state.over else objective.owner
        outwards = 1 if objective.x >= table.width // 2 else -1
        x, y = table.place((objective.x + outwards * 53, objective.y + 53))
        words = f"{objective.name}: {objective.points}"
        size = 12 * table.pen
        place = table.keep_inside((x, y), 0.3 * size * len(words), 30)
        label = text((0, size), words, size, table.palette.ink, table.palette.paper, font_weight=600)
        yield at(place, at((0, 0), symbols.flag(side), scale=0.7), label)


def _traces(layout: Layout) -> Iterator[Content]:
    """Wrecks, and the markers that this seat keeps."""
    state, table = layout.state, layout.table
    for unit in layout.units:
        if unit.status is Status.ELIMINATED and unit.x >= 0:
            yield table.at(spot_of(unit), symbols.wreck(unit.profile))
        if unit.status is Status.HIDDEN and (seen := unit.last_seen):
            yield table.at((seen.x, seen.y), symbols.marker(unit.profile, seen, state.turn))


def ratings(profile: Profile) -> str:
    dice = [(profile.soft_die, "soft targets"), (profile.anti_armour_die, "armour")]
    fires = " and ".join(f"d{die} at {what}" for die, what in dice if die)
    parts = [
        f"fires {fires} to {profile.reach_cm} cm" if fires else "unarmed",
        f"assaults with d{profile.assault_die}",
        f"{profile.armour} armour" if profile.armoured else "",
        "flares" if profile.flares else "",
        "infrared" if profile.infrared else "",
    ]
    return f"{profile.name} ({profile.points} points): {', '.join(filter(None, parts))}."


def _condition(layout: Layout, unit: Unit) -> str:
    cover = COVER_WORDS[layout.state.setup.ground.cover_at(unit.x, unit.y)]
    marked = {"pinned": unit.pinned, "immobilized": unit.immobilized, "given away by its fire": unit.fired}
    return f"It is {', '.join([cover, *(word for word, true in marked.items() if true)])}."


def _piece(layout: Layout, unit: Unit) -> Svg:
    state, name, side = layout.state, name_of(unit), unit.profile.side
    all_is_known = state.over or state.setup.open_table or (layout.seat is None and layout.nothing_hidden)
    passenger = passenger_of(state.armies[side], unit)
    drawn = layout.table.piece(
        name,
        spot_of(unit),
        el("title", f"{ratings(unit.profile)} {_condition(layout, unit)}"),
        symbols.base_shape(side, 2.4, fill=symbols.AMBER) if name in layout.ready else None,
        symbols.counter(unit, unseen=all_is_known and state.turn > 0 and not unit.spotted),
        symbols.riding(passenger.profile) if passenger else None,
    )
    if name in layout.grips:
        return layout.scene.clickable(layout.grips[name], drawn)
    if layout.pointer.picked and side != layout.seat:
        return _untouchable(drawn)  # a click on an enemy points at its place
    return layout.pointer.piece(name, drawn)
