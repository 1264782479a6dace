"""Beside the map: the fuel gauges, the key to the markers, and the facts of the night."""

from fogline.drawing.cards import InfoCard, Note, inspectable
from fogline.drawing.lettering import fitted
from fogline.drawing.scene import Fact, Panel
from fogline.drawing.screen import PANEL_WIDTH
from fogline.drawing.svg import at, document, el
from fogline.games.duel.names import (
    ALTITUDES,
    BRITISH,
    GERMAN,
    NOWHERE,
    UNCHOSEN,
)
from fogline.games.duel.rules.route_limits import is_plotted
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.aircraft import squadrons
from fogline.games.duel.scene.builder import DuelBuilder
from fogline.games.duel.scene.legend import MARKER_TITLES, marker_notes
from fogline.games.duel.scene.symbols import fuel_colour, heap, marker, pile, silhouette

CROWDED = Note("A hex counts what it has no room to show. Zoom in to see each.", "duel.secret.open")


def gauges(builder: DuelBuilder) -> Panel:
    state, setup, rows = builder.state, builder.setup, []
    for number, (squadron, plane) in enumerate(zip(state.squadrons, squadrons(state), strict=True)):
        where = f"{ALTITUDES[squadron.altitude]}, hex {squadron.hex}"
        if squadron.hex == NOWHERE:
            where = "lost" if squadron.lost else "ditched" if state.turn else "not based"
        lines = [
            el("rect", x=142 + 8 * line, y=-8, width=6, height=16, rx=1.5, fill=colour)
            for line in range(setup.tanks[number])
            for colour in [fuel_colour(squadron.fuel) if line < squadron.fuel else hue.EDGE]
        ]
        row = at(
            (0, 17 + 32 * number),
            el("rect", y=-16, width=PANEL_WIDTH, height=32, fill="transparent"),
            at((17, 0), silhouette(plane.model, hue.SIDE_COLOURS[GERMAN]), scale=0.85),
            fitted((40, -7), plane.card.title[:14], 13, hue.PAPER, text_anchor="start", font_weight=650),
            fitted((40, 8), where, 12, hue.MUTED, text_anchor="start"),
            lines,
            fitted((286, 0), str(squadron.fuel), 14, hue.PAPER, font_weight=700),
        )
        rows.append(inspectable(plane.card, row))
    return Panel("Squadrons and fuel", document((0, 0, PANEL_WIDTH, 32 * len(rows) + 2), rows))


def marker_key(builder: DuelBuilder) -> Panel:
    kinds = [*builder.setup.kinds[GERMAN], *builder.setup.kinds[BRITISH], "flare", "crater"]
    notes = marker_notes(builder.setup)
    signs = [(at((0, 0), marker(kind), scale=0.78), MARKER_TITLES[kind], notes[kind]) for kind in kinds]
    signs += [
        (heap(3).art, "3 more markers", CROWDED),
        (pile(GERMAN, 2, 20, False).art, "2 aircraft", CROWDED),
    ]
    entries = [
        inspectable(
            InfoCard(title, notes=(note,)),
            at(
                (150 * (place % 2), 13 + 24 * (place // 2)),
                el("rect", y=-12, width=148, height=24, fill="transparent"),
                at((13, 0), art),
                fitted((28, 0), title, 12, hue.PAPER, text_anchor="start"),
            ),
        )
        for place, (art, title, note) in enumerate(signs)
    ]
    return Panel("Markers", document((0, 0, PANEL_WIDTH, 24 * -(-len(signs) // 2) + 2), entries))


def facts(builder: DuelBuilder) -> list[Fact]:
    state, rules, found = builder.state, builder.setup.rules, []
    if rules.nights > 1:
        found.append(Fact("Night", f"{state.night} of {rules.nights}"))
    if state.card != UNCHOSEN and rules.weather_change and state.new_wind == UNCHOSEN:
        found.append(Fact("Weather changes", f"turn {state.weather().changes_on}"))
    if state.turn and not state.over:
        for title, bomber in zip(builder.setup.bomber_titles, state.bombers, strict=True):
            length = (
                len(bomber.plan.route) if is_plotted(bomber.plan) else f"at most {builder.setup.route_cards}"
            )
            found.append(Fact(title, "done" if bomber.finished else f"card {bomber.flown} of {length}"))
        found.append(Fact("Mosquito markers", " and ".join(str(each.markers) for each in state.mosquitos)))
    if rules.medals:
        held = [state.medals[side] + state.new_medals[side] for side in (BRITISH, GERMAN)]
        found.append(Fact("Medals", f"British {held[BRITISH]}, German {held[GERMAN]}"))
    if state.windows > 0:
        found.append(Fact("Window cards", str(state.windows)))
    return found
