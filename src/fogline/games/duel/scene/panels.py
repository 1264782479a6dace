"""Beside the map: the compass cards, the fuel gauges, and the facts of the night."""

from fogline.drawing.scene import Fact, Panel
from fogline.drawing.svg import Svg, at, document, el, text
from fogline.games.duel.names import (
    ALTITUDES,
    BRITISH,
    GERMAN,
    HE177,
    HE177_CARDS,
    NOWHERE,
    ROUTE_CARDS,
    UNCHOSEN,
)
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.rules.route_limits import he177_is_plotted, is_plotted
from fogline.games.duel.rules.weather import COMPASS
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.sky import arrow
from fogline.games.duel.scene.symbols import fuel_colour, marker, silhouette
from fogline.games.duel.scene.table import Table

CARD_PITCH = 51


def card_face(table: Table, number: int, bomber: Bomber, card: int, height: int) -> list[Svg]:
    plan, shape = bomber.plan, {"x": -23, "y": -height / 2, "width": 46, "height": height, "rx": 6}
    if card >= len(plan.route):
        hidden = plan.confirmed and not bomber.finished and not is_in_sight(table, number, bomber)
        back = el(
            "rect", fill=hue.SIDE_SHADES[number == HE177] if hidden else "none", stroke=hue.EDGE, **shape
        )
        return [back, text((0, 0), "?" if hidden else card + 1, 15, hue.MUTED)]
    colour, turned = hue.ROUTE_COLOURS[number][0 < plan.outbound <= card], card < bomber.flown
    ink, tall = hue.INK if turned else colour, height > 40
    edge = hue.CHOICE if (number, card + 1) in table.cards else colour
    heading = table.setup.grid.direction([plan.origin, *plan.route][card], plan.route[card])
    return [
        el("rect", fill=colour if turned else hue.CARD, stroke=edge, stroke_width=1.5, **shape),
        at((0, -8) if tall else (-11, 0), arrow(heading, ink, 1 if tall else 0.65)),
        text((0, 17) if tall else (11, 0), plan.route[card], 15 if tall else 14, ink, font_weight=700),
        *[at((-17, 4 - height / 2), marker("window"), scale=0.55)] * (card + 1 in plan.windows),
    ]


def is_in_sight(table: Table, number: int, bomber: Bomber) -> bool:
    return he177_is_plotted(table.setup, bomber.plan) if number == HE177 else is_plotted(bomber.plan)


def card_row(table: Table, number: int, bomber: Bomber, height: int) -> list[Svg]:
    cards = []
    for card in range(HE177_CARDS if number == HE177 else ROUTE_CARDS):
        face = at((26 + CARD_PITCH * card, 0), card_face(table, number, bomber, card, height))
        action = table.cards.get((number, card + 1))
        cards.append(table.scene.clickable(action, face) if action else face)
    return cards


def written_row(table: Table, number: int, bomber: Bomber) -> Svg:
    """duel.optional.plotting-sheet: flown hexes stand before the bar."""
    plan = bomber.plan
    hexes = [
        f"{at}{'✱' * (card == plan.outbound and not plan.feint)}{'W' * (card in plan.windows)}"
        for card, at in enumerate(plan.route, 1)
    ]
    secret = ["?"] * (plan.confirmed and not bomber.finished and not is_in_sight(table, number, bomber))
    words = " ".join([*hexes[: bomber.flown], "│", *hexes[bomber.flown :], *secret])
    return text((8, 0), words, 18, hue.MOONLIGHT, text_anchor="start", font_family="monospace")


def plans(table: Table) -> Panel:
    """Each bomber's cards, or the plotting sheet."""
    state, blitz, written = table.state, table.setup.rules.baby_blitz, table.setup.rules.plotting_sheet
    height, margin, rows = 28 if blitz or written else 56, 96 if blitz else 0, []
    for number, bomber in enumerate([*state.bombers, state.he177] if blitz else state.bombers):
        row = [written_row(table, number, bomber)] if written else card_row(table, number, bomber, height)
        if blitz:
            known = any(each.plan.spoof for each in state.bombers)
            role = (" spoof" if bomber.plan.spoof else " main") * known
            name = "He177" if number == HE177 else "AB"[number] + role
            wait = f" +{bomber.plan.delay}" if bomber.plan.delay else ""
            row.append(
                text(
                    (-4, 0), name + wait, 15, hue.ROUTE_COLOURS[number][0], text_anchor="end", font_weight=700
                )
            )
        rows.append(at((margin, (height + 4) * (number + 0.5)), row))
    box = (0, 0, margin + CARD_PITCH * ROUTE_CARDS + 1, (height + 4) * len(rows))
    return Panel("The plotting sheet" if written else "The compass cards", document(box, rows))


def gauges(table: Table) -> Panel:
    rows: list[Svg] = []
    for squadron, kind, tank in zip(
        table.state.squadrons, table.setup.squadrons, table.setup.tanks, strict=True
    ):
        where = f"{ALTITUDES[squadron.altitude]}, hex {squadron.hex}"
        if squadron.hex == NOWHERE:
            where = "lost" if squadron.lost else "ditched" if table.state.turn else "not based"
        lines = [
            el("rect", x=152 + 8.5 * line, y=-8, width=6.5, height=16, rx=1.5, fill=colour)
            for line in range(tank)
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
    state, rules, found = table.state, table.setup.rules, []
    if rules.nights > 1:
        found.append(Fact("Night", f"{state.night} of {rules.nights}"))
    if state.card != UNCHOSEN:
        weather = state.weather()
        found += [Fact("Wind to", COMPASS[weather.wind]), Fact("Moon", weather.moon)]
        if rules.weather_change and state.new_wind == UNCHOSEN:
            found.append(Fact("Weather changes", f"turn {weather.changes_on}"))
    if state.turn and not state.over:
        for title, bomber in zip(table.setup.bomber_titles, state.bombers, strict=True):
            length = len(bomber.plan.route) if is_plotted(bomber.plan) else f"at most {ROUTE_CARDS}"
            found.append(Fact(title, "done" if bomber.finished else f"card {bomber.flown} of {length}"))
        found.append(Fact("Mosquito markers", " and ".join(str(each.markers) for each in state.mosquitos)))
    if rules.medals:
        held = [state.medals[side] + state.new_medals[side] for side in (BRITISH, GERMAN)]
        found.append(Fact("Medals", f"British {held[BRITISH]}, German {held[GERMAN]}"))
    if state.windows > 0:
        found.append(Fact("Window cards", str(state.windows)))
    return found
