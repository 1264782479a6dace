"""What stands on the map: routes, ground markers and aircraft."""

from collections import defaultdict
from typing import NamedTuple

from fogline.drawing.hexes import hexagon
from fogline.drawing.svg import Point, Svg, at, el, join, piece, text
from fogline.games.duel.names import BRITISH, GERMAN, GROUND, NOWHERE, UNCHOSEN
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.chart import track
from fogline.games.duel.scene.symbols import counted, counter, fuel_gauge
from fogline.games.duel.scene.table import Table


class Aircraft(NamedTuple):
    name: str
    hex: int
    art: Svg
    spent: bool = False


def ground_markers(table: Table) -> list[Svg]:
    state, drawn = table.state, []
    kinds = state.markers | {"flare": state.target_markers, "crater": state.airfield_hits}
    for number in table.setup.grid.hexes:
        here = [(kind, hexes.count(number)) for kind, hexes in kinds.items() if number in hexes]
        (x, y), scale = table.place(number), min(1, 3.6 / max(1, len(here)))
        for place, (kind, count) in enumerate(here):
            across = 30 * scale * (place - (len(here) - 1) / 2)
            drawn.append(at((x + across, y + 35), counted(kind, count), scale=scale * 0.92))
    return drawn


def route(table: Table) -> list[Svg]:
    """Green out and red home, a little apart so that a way flown twice shows twice."""
    plan, flown, drawn = table.state.plan, table.state.bomber.flown, []
    if plan.target != NOWHERE:
        sight = {"fill": "none", "stroke": hue.RED, "stroke_width": 3, "stroke_dasharray": "22 9"}
        drawn.append(hexagon(table.place(plan.target), hue.RADIUS - 9, **sight))
    if plan.start == UNCHOSEN:
        return drawn
    last, beads = table.place(table.setup.british_airfields[plan.start]), []
    for card, number in enumerate(plan.route):
        homeward = plan.target in plan.route[:card]
        colour, (x, y) = hue.RED if homeward else hue.GREEN, table.place(number)
        visit = plan.route[:card].count(number)
        stop = (x + (22 if visit else 0) * (-1) ** visit, y + (10 if homeward else -6))
        past = card < flown and not table.state.over
        drawn.append(track([last, stop], colour, opacity=0.4 if past else 0.95))
        bead = el("circle", r=9.5, fill=hue.INK, stroke=colour, stroke_width=2)
        beads.append(
            at(stop, bead, text((0, 0), card + 1, 11, colour, font_weight=700), opacity=1 - past / 3)
        )
        last = stop
    return drawn + beads


def aircraft(table: Table) -> list[Aircraft]:
    state, setup, plan = table.state, table.setup, table.state.plan
    bomber, mosquito = state.bomber, state.mosquito

    def waiting_on(field: int) -> int:
        return NOWHERE if field == UNCHOSEN else setup.british_airfields[field]

    stops = [waiting_on(plan.start), *plan.route[: bomber.flown]]
    heading = 90 + 60 * (setup.grid.direction(stops[-2], stops[-1]) if bomber.flown else 0)
    found = [
        Aircraft("bomber", stops[-1], counter(BRITISH, "lancaster", bomber.altitude, heading)),
        Aircraft(
            "mosquito",
            mosquito.hex or waiting_on(plan.mosquito_start),
            at((0, 0), counter(BRITISH, "mosquito", mosquito.altitude, 90), scale=0.88),
        ),
    ]
    moving = state.turn > 0 and state.to_act == state.seat_of(GERMAN)
    for squadron, kind in zip(state.squadrons, setup.scenario.squadrons, strict=True):
        heading = 0 if squadron.altitude == GROUND else -90
        art = counter(GERMAN, kind.aircraft, squadron.altitude, heading, badge(kind.title))
        found.append(
            Aircraft(
                kind.name,
                squadron.hex,
                join(art, fuel_gauge(squadron.fuel, kind.tank)),
                moving and squadron.acted,
            )
        )
    return [each for each in found if each.hex != NOWHERE]


def badge(title: str) -> str:
    """ "Me110 II" wears II, and "Dornier" Do."""
    return title.rpartition(" ")[2][:3] if " " in title else title[:2]


def formation(count: int) -> tuple[list[Point], float]:
    """Where that many counters stand in one hex, and their scale."""
    across = min(count, 2 if count <= 4 else 3 if count <= 9 else 4)
    rows, scale = -(-count // across), 1.0 if count <= 2 else 0.82 if count <= 6 else 0.62
    places = []
    for number in range(count):
        row, column = divmod(number, across)
        in_row = min(across, count - row * across)
        places.append((50 * scale * (column - (in_row - 1) / 2), 52 * scale * (row - (rows - 1) * 0.7) - 1))
    return places, scale


def counters(table: Table) -> list[Svg]:
    by_hex: dict[int, list[Aircraft]] = defaultdict(list)
    for each in aircraft(table):
        by_hex[each.hex].append(each)
    drawn = []
    halo = el("rect", x=-27, y=-28, width=56, height=60, rx=12, fill="none", stroke="#fff", stroke_width=3)
    for number, here in by_hex.items():
        (x, y), (places, scale) = table.place(number), formation(len(here))
        for each, (dx, dy) in zip(here, places, strict=True):
            grip = table.grips.get(each.name)
            art = at((0, 0), halo if each.name in table.picked else None, each.art, scale=scale)
            drawn.append(
                piece(
                    each.name,
                    (x + dx, y + dy),
                    table.scene.clickable(grip, art) if grip else art,
                    pointer_events=None if grip else "none",
                    opacity=0.7 if each.spent else None,
                )
            )
    return drawn


def pieces(table: Table) -> Svg:
    still = el("g", route(table), ground_markers(table), pointer_events="none")
    return join(table.under, still, counters(table), table.over)
