"""Beside the map: the compass cards, the fuel gauges, and the facts of the night."""

from fogline.drawing.scene import Fact, Panel
from fogline.drawing.svg import Svg, at, document, el, text
from fogline.games.duel.names import ALTITUDES, NOWHERE, ROUTE_CARDS, UNCHOSEN
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.sky import arrow
from fogline.games.duel.scene.symbols import fuel_colour, silhouette
from fogline.games.duel.scene.table import Table
from fogline.games.duel.weather import COMPASS


def compass_cards(table: Table) -> Panel:
    state, plan, cards = table.state, table.state.plan, []
    hidden = state.planned and plan.home == UNCHOSEN
    stops = [table.setup.british_airfields[plan.start], *plan.route]
    for card in range(ROUTE_CARDS):
        shape = {"x": -23, "y": -28, "width": 46, "height": 56, "rx": 6}
        if card < len(plan.route):
            colour = hue.RED if plan.target in plan.route[:card] else hue.GREEN
            turned = card < state.bomber.flown
            ink = hue.INK if turned else colour
            face = [
                el("rect", fill=colour if turned else hue.CARD, stroke=colour, stroke_width=1.5, **shape),
                at((0, -8), arrow(table.setup.grid.direction(stops[card], stops[card + 1]), ink)),
                text((0, 17), stops[card + 1], 15, ink, font_weight=700),
            ]
        else:
            face = [
                el("rect", fill=hue.SIDE_SHADES[0] if hidden else "none", stroke=hue.EDGE, **shape),
                text((0, 0), "?" if hidden else card + 1, 17, hue.MUTED),
            ]
        cards.append(at((26 + 51 * card, 30), face))
    return Panel("The bomber's compass cards", document((0, 0, 51 * ROUTE_CARDS + 1, 60), cards))


def gauges(table: Table) -> Panel:
    rows: list[Svg] = []
    for squadron, kind in zip(table.state.squadrons, table.setup.scenario.squadrons, strict=True):
        where = f"{ALTITUDES[squadron.altitude]}, hex {squadron.hex}"
        if squadron.hex == NOWHERE:
            where = "lost" if squadron.lost else "ditched" if table.state.turn else "not based"
        lines = [
            el("rect", x=152 + 8.5 * line, y=-8, width=6.5, height=16, rx=1.5, fill=colour)
            for line in range(kind.tank)
            for colour in [fuel_colour(squadron.fuel) if line < squadron.fuel else hue.EDGE]
        ]
        row = at(
            (0, 18 + 34 * len(rows)),
            at((18, 0), silhouette(kind.aircraft, hue.SIDE_COLOURS[1]), scale=0.85),
            text((42, -7), kind.title, 13, hue.PAPER, text_anchor="start", font_weight=650),
            text((42, 8), where, 11.5, hue.MUTED, text_anchor="start"),
            lines,
            text((301, 0), squadron.fuel, 14, hue.PAPER, font_weight=700),
        )
        rows.append(row)
    return Panel("Squadrons and fuel", document((0, 0, 314, 34 * len(rows) + 2), rows))


def facts(table: Table) -> list[Fact]:
    state, found = table.state, []
    if table.setup.nights > 1:
        found.append(Fact("Night", f"{state.night} of {table.setup.nights}"))
    if state.card != UNCHOSEN:
        weather = state.weather()
        found += [Fact("Wind to", COMPASS[weather.wind]), Fact("Moon", weather.moon)]
    if state.turn and not state.over:
        length = len(state.plan.route) if state.plan.home != UNCHOSEN else f"at most {ROUTE_CARDS}"
        found.append(Fact("Cards flown", f"{state.bomber.flown} of {length}"))
        found.append(Fact("Mosquito's markers", str(state.mosquito.markers)))
    return found
