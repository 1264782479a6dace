"""What stands on the map: routes, ground markers and aircraft."""

from collections import defaultdict
from typing import NamedTuple

from fogline.drawing.hexes import hexagon
from fogline.drawing.svg import Point, Svg, at, el, join, piece, text
from fogline.games.duel.names import BRITISH, GERMAN, GROUND, HIGH, LOW, NOWHERE, UNCHOSEN
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.chart import track
from fogline.games.duel.scene.symbols import counter, fuel_gauge, marker, marker_stack
from fogline.games.duel.scene.table import Table


class Aircraft(NamedTuple):
    name: str
    hex: int
    art: Svg
    spent: bool = False


def ground_markers(table: Table) -> list[Svg]:
    state, drawn = table.state, []
    kinds = state.markers | {"flare": state.target_markers, "crater": state.airfield_hits}
    kinds |= {"medal": state.stakes, "window": state.jammed}
    for number in table.setup.grid.hexes:
        here = [(kind, hexes.count(number)) for kind, hexes in kinds.items() if number in hexes]
        (x, y), half = table.place(number), -(-len(here) // 2)
        rows = [here] if len(here) <= 4 else [here[:half], here[half:]]
        scale = min(1, 3.6 / max(1, len(rows[0]))) if len(rows) == 1 else min(0.76, 3.8 / half)
        for line, row in enumerate(rows):
            for place, (kind, count) in enumerate(row):
                spot = (x + 29 * scale * (place - (len(row) - 1) / 2), y + 35 + 21 * line - 7 * len(rows[1:]))
                drawn.append(at(spot, marker_stack(kind, count), scale=scale * 0.92))
    return drawn


def route(table: Table, bomber: Bomber, lane: int, colours: tuple[str, str], first: int = 0) -> list[Svg]:
    """Out and home lie a little apart, so that a way flown twice shows twice. So do the raids' lanes."""
    plan, drawn, beads = bomber.plan, [], []
    if plan.target != NOWHERE:
        sight = {"fill": "none", "stroke": colours[1], "stroke_width": 3, "stroke_dasharray": "22 9"}
        drawn.append(hexagon(table.place(plan.target), hue.RADIUS - 9, **sight))
    if plan.origin == NOWHERE:
        return drawn
    last = table.place([plan.origin, *plan.route][min(first, len(plan.route))])
    for card, number in list(enumerate(plan.route))[first:]:
        homeward, visit, (x, y) = (
            0 < plan.outbound <= card,
            plan.route[:card].count(number),
            table.place(number),
        )
        stop = (x + 30 * lane + (20 if visit else 0) * (-1) ** visit, y + (10 if homeward else -6))
        colour, past = colours[homeward], card < bomber.flown and not table.state.over
        drawn.append(track([last, stop], colour, opacity=0.4 if past else 0.95))
        bead = [el("circle", r=9.5, fill=hue.INK, stroke=colour, stroke_width=2)]
        bead.append(text((0, 0), card + 1, 11, colour, font_weight=700))
        bead += [at((-17, -9), marker("window"), scale=0.7)] * (card + 1 in plan.windows)
        beads.append(at(stop, bead, opacity=1 - past / 2))
        last = stop
    return drawn + beads


def routes(table: Table) -> list[Svg]:
    state = table.state
    drawn = route(table, state.bombers[0], 0, hue.ROUTE_COLOURS[0])
    if table.setup.rules.baby_blitz:
        second = state.bombers[1]
        shared = state.shared or (second.flown if state.is_joint() else 0)
        shared = min(shared, len(state.bombers[0].plan.route))
        drawn += route(table, second, 1, hue.ROUTE_COLOURS[1], shared)
        drawn += route(table, state.he177, -1, hue.ROUTE_COLOURS[2])
    return drawn


def bomber_piece(table: Table, name: str, bomber: Bomber, side: int, model: str, label: str) -> Aircraft:
    plan = bomber.plan
    stops = [plan.origin, *plan.route[: bomber.flown]]
    heading = 90 + 60 * table.setup.grid.direction(stops[-2], stops[-1]) if bomber.flown else 90 - 180 * side
    altitude = bomber.altitude if bomber.flown and not bomber.finished else GROUND
    gone = bomber.aborted or (bomber.finished and plan.spoof and not plan.feint)
    return Aircraft(name, NOWHERE if gone else stops[-1], counter(side, model, altitude, heading, label))


def british_aircraft(table: Table) -> list[Aircraft]:
    state, found = table.state, []
    blitz, known = table.setup.rules.baby_blitz, any(bomber.plan.spoof for bomber in state.bombers)
    for number, bomber in enumerate(state.bombers[:1] if state.is_joint() else state.bombers):
        label = "A+B" if state.is_joint() else "AB"[number] * blitz
        each = bomber_piece(table, f"bomber-{number}", bomber, BRITISH, "lancaster", label)
        role = "spoof" if bomber.plan.spoof else "main"
        fin = text((0, 23), role.upper(), 11, hue.PAPER, hue.INK, font_weight=800)
        found.append(each._replace(art=join(each.art, fin)) if known and not state.is_joint() else each)
    for number, mosquito in enumerate(state.mosquitos):
        waiting_in = NOWHERE if mosquito.start == UNCHOSEN else table.setup.british_airfields[mosquito.start]
        art = counter(BRITISH, "mosquito", mosquito.altitude, 90, str(number + 1) * blitz)
        found.append(Aircraft(f"mosquito-{number}", mosquito.hex or waiting_in, at((0, 0), art, scale=0.88)))
    return found


def german_aircraft(table: Table) -> list[Aircraft]:
    state = table.state
    found = [bomber_piece(table, "he177", state.he177, GERMAN, "he177", "He")]
    moving = state.turn > 0 and state.to_act == state.seat_of(GERMAN)
    for squadron, kind in zip(state.squadrons, table.setup.squadrons, strict=True):
        heading = 0 if squadron.altitude == GROUND else -90
        art = counter(GERMAN, kind.aircraft, squadron.altitude, heading, badge(kind.title))
        gauge = fuel_gauge(squadron.fuel, kind.tank)
        found.append(Aircraft(kind.name, squadron.hex, join(art, gauge), moving and squadron.acted))
    for number, v1 in enumerate(state.v1s):
        art = at((0, 0), counter(GERMAN, "v1", LOW * v1.launched, -45, str(number + 1)), scale=0.8)
        found.append(Aircraft(f"v1-{number}", NOWHERE if v1.finished else v1.hex, art))
    saus = [(place, GROUND) for place in state.saus] + [(place, HIGH) for place in state.sorties]
    for number, (place, altitude) in enumerate(saus):
        art = at((0, 0), counter(GERMAN, "fw190", altitude, 0, "WS"), scale=0.8)
        found.append(Aircraft(f"sau-{number}", place, art))
    return found


def aircraft(table: Table) -> list[Aircraft]:
    return [each for each in british_aircraft(table) + german_aircraft(table) if each.hex != NOWHERE]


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
    still = el("g", routes(table), ground_markers(table), pointer_events="none")
    return join(table.under, still, counters(table), table.over)
