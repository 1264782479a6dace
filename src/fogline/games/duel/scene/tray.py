"""Under the map: a line of weather, and then either the routes or choices that have no place on the map."""

from fogline.drawing.cards import Fact, InfoCard, Note, inspectable
from fogline.drawing.lettering import fitted, width_of
from fogline.drawing.scene import Panel
from fogline.drawing.svg import Svg, at, document, el, join
from fogline.games.duel.names import HE177, HE177_CARDS, ROUTE_CARDS, UNCHOSEN
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.procedures import SUMMER_DAWN_TURN
from fogline.games.duel.rules.route_limits import he177_is_plotted, is_plotted
from fogline.games.duel.rules.weather import COMPASS
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.builder import DuelBuilder, Tile
from fogline.games.duel.scene.legend import MOON_EFFECTS, sky_effects, weather_card
from fogline.games.duel.scene.sky import arrow, moon, sign
from fogline.games.duel.scene.symbols import LARGE

WEATHER_HEIGHT, BODY_HEIGHT = 22, 54
HEIGHT = WEATHER_HEIGHT + BODY_HEIGHT
TILE_HEIGHT, LEAST_TILE_WIDTH = 50, 48
ICON = 22
LEAST_PITCH = 22  # of cards that can still be read
CARDS = Note(
    "Each card moves it one hex. Cards change colour at the target, and fill once flown.", "duel.route.cards"
)


def weather_entries(builder: DuelBuilder) -> list[list[tuple[Svg, str]]]:
    """Signs with their words, from the fullest wording down."""
    weather, effects = builder.state.weather(), sky_effects(builder.setup)
    lunar, vane = at((0, 0), moon(weather.moon), scale=0.45), arrow(weather.wind, hue.PAPER, 0.62)
    name, effect = f"{weather.moon.capitalize()} moon", MOON_EFFECTS[weather.moon]
    sun, wind = el("circle", r=6, fill=hue.YELLOW), f"Wind to {COMPASS[weather.wind]}"
    dawn = [(sun, f"Dawn: fighters +1 from turn {SUMMER_DAWN_TURN}")] * weather.summer
    brief = [(sun, f"+1 from turn {SUMMER_DAWN_TURN}")] * weather.summer
    kinds = [kind for kind in effects if kind in weather.sky or (kind == "fog" and any(weather.fog))]
    signs = {kind: at((0, 0), sign(kind), scale=0.62) for kind in kinds}
    named = [(art, kind.capitalize()) for kind, art in signs.items()]
    explained = [(art, f"{kind.capitalize()}: {effects[kind]}") for kind, art in signs.items()]
    return [
        [(lunar, f"{name}: {effect}"), *dawn, (vane, wind), *explained],
        [(lunar, f"{name}: {effect}"), *dawn, (vane, wind), *named],
        [(lunar, name), *brief, (vane, "Wind"), *named],
        [(lunar, name), *brief, (vane, "Wind")],
    ]


def weather_line(builder: DuelBuilder, width: float) -> Svg:
    state, middle = builder.state, WEATHER_HEIGHT / 2 + 1
    if state.card == UNCHOSEN:
        words = "Dusk. The weather is not yet known."
        return fitted((8, middle), words, LARGE, hue.MUTED, text_anchor="start", font_style="italic")
    for entries in weather_entries(builder):
        widths = [ICON + width_of(words, LARGE) + 6 for _, words in entries]
        if sum(widths) <= width:
            break
    parts, spare = [], min(18, (width - sum(widths)) / len(widths))
    for place, (art, words) in enumerate(entries):
        left = sum(widths[:place]) + spare * place + 2
        parts += [
            at((left + 10, middle), art),
            fitted((left + ICON, middle), words, LARGE, hue.PAPER, text_anchor="start"),
        ]
    card = weather_card(builder.setup, state.weather(), state.new_wind != UNCHOSEN)
    return inspectable(card, el("rect", width=width, height=WEATHER_HEIGHT, fill="transparent"), parts)


def tile_width(tile: Tile) -> float:
    """Its symbol stands beside its title, above its detail."""
    first = width_of(tile.title, LARGE + 1) + (ICON + 3 if tile.art else 0)
    return max(LEAST_TILE_WIDTH, first + 8, width_of(tile.detail, LARGE) + 8)


def tile_face(tile: Tile, width: float) -> Svg:
    action, top = tile.action, -9 if tile.detail else 0
    edge = hue.CHOICE if action.pressed else hue.RED if action.warning else hue.EDGE
    frame = {"x": -width / 2, "y": -TILE_HEIGHT / 2, "width": width, "height": TILE_HEIGHT, "rx": 8}
    title, beside = width_of(tile.title, LARGE + 1), ICON + 3 if tile.art else 0
    face = el(
        "g",
        el("rect", fill=hue.CARD, stroke=edge, stroke_width=2, **frame),
        at(((ICON - title - beside) / 2, top), tile.art) if tile.art else None,
        fitted((beside / 2, top), tile.title, LARGE + 1, hue.PAPER, font_weight=700),
        fitted((0, 13), tile.detail, LARGE, hue.MOONLIGHT, class_="needed") if tile.detail else None,
        opacity=0.5 if action.refusal else None,
    )
    return inspectable(tile.card, face) if tile.card else face


def tile_row(builder: DuelBuilder, room: float) -> tuple[list[Svg], float]:
    widths = [tile_width(tile) + 3 for tile in builder.tiles]
    spare, left, drawn = max(0, min(36, (room - 2 - sum(widths)) / len(widths))), 1.0, []
    for tile, least in zip(builder.tiles, widths, strict=True):
        width = least + spare
        face = at((left + width / 2, WEATHER_HEIGHT + BODY_HEIGHT / 2), tile_face(tile, width - 3))
        drawn.append(builder.scene.clickable(tile.action, face))
        left += width
    return drawn, left + 1


def is_hidden(builder: DuelBuilder, number: int, bomber: Bomber) -> bool:
    in_sight = he177_is_plotted(builder.setup, bomber.plan) if number == HE177 else is_plotted(bomber.plan)
    return bomber.plan.confirmed and not bomber.finished and not in_sight


def card_face(
    builder: DuelBuilder, number: int, bomber: Bomber, card: int, width: float, height: float
) -> Svg:
    """Its number, which the route on the map shows too, and its arrow if there is room."""
    plan, shape = bomber.plan, {"x": -width / 2, "y": -height / 2, "width": width, "height": height, "rx": 4}
    if card >= len(plan.route):
        hidden = is_hidden(builder, number, bomber)
        back = el(
            "rect", fill=hue.SIDE_SHADES[number == HE177] if hidden else "none", stroke=hue.EDGE, **shape
        )
        words = "?" if hidden else str(card + 1) * (not plan.confirmed and height > 36)
        return join(back, fitted((0, 0), words, LARGE, hue.MUTED) if words else None)
    colour, turned = hue.ROUTE_COLOURS[number][0 < plan.outbound <= card], card < bomber.flown
    ink, edge = hue.INK if turned else colour, "#fff" if card + 1 in plan.windows else colour
    heading = builder.setup.grid.direction([plan.origin, *plan.route][card], plan.route[card])
    face, figure = (
        el("rect", fill=colour if turned else hue.CARD, stroke=edge, **shape),
        str(card + 1),
    )
    if height > 36:
        pointer = at((0, -9), arrow(heading, ink, min(0.9, width / 34)))
        return join(face, pointer, fitted((0, 13), figure, LARGE, ink, font_weight=700))
    pointer = at((-10, 0), arrow(heading, ink, 0.5))
    return join(
        face,
        pointer if width > 36 else None,
        fitted((9 * (width > 36), 0), figure, LARGE, ink, font_weight=700),
    )


def cards_in_sight(bomber: Bomber, cards: int, room_for: int) -> range:
    """Of a route too long for the tray, the stretch round the card that is being plotted or flown."""
    now = bomber.flown if bomber.plan.confirmed else len(bomber.plan.route)
    first = max(0, min(now - room_for // 2, cards - room_for))
    return range(first, min(cards, first + room_for))


def written_row(builder: DuelBuilder, number: int, bomber: Bomber, shown: range) -> str:
    """duel.optional.plotting-sheet: flown hexes stand before the bar."""
    plan = bomber.plan
    hexes = [
        f"{at}{'✱' * (card == plan.outbound and not plan.feint)}{'W' * (card in plan.windows)}"
        for card, at in enumerate(plan.route, 1)
    ]
    bar = max(bomber.flown, shown.start)
    words = [*"…" * (shown.start > 0), *hexes[shown.start : bar], "│", *hexes[bar : shown.stop]]
    return " ".join([*words, *"…" * (len(hexes) > shown.stop), *"?" * is_hidden(builder, number, bomber)])


def row_title(builder: DuelBuilder, number: int, bomber: Bomber) -> str:
    if builder.screen.narrow:
        return "He" if number == HE177 else "AB"[number]
    known = any(each.plan.spoof for each in builder.state.bombers)
    name = "He177" if number == HE177 else "AB"[number] + (" spoof" if bomber.plan.spoof else " main") * known
    return name + f", waits {bomber.plan.delay}" * bool(bomber.plan.delay)


def route_rows(builder: DuelBuilder, room: float) -> list[Svg]:
    """Each bomber's cards, or the plotting sheet."""
    state, rules, rows = builder.state, builder.setup.rules, []
    flights = [*state.bombers, state.he177] if rules.baby_blitz else state.bombers
    margin = (24 if builder.screen.narrow else 116) if rules.baby_blitz else 2
    room_for = min(
        max(ROUTE_CARDS, int((room - margin - 2) / LEAST_PITCH)), max(builder.setup.route_cards, HE177_CARDS)
    )
    pitch, height = min(56, (room - margin - 2) / room_for), BODY_HEIGHT / len(flights)
    for number, bomber in enumerate(flights):
        row = [el("rect", x=-margin, y=-height / 2, width=room, height=height, fill="transparent")]
        cards = HE177_CARDS if number == HE177 else builder.setup.route_cards
        shown = cards_in_sight(bomber, cards, room_for)
        if rules.plotting_sheet:
            row.append(
                fitted(
                    (4, 0),
                    written_row(builder, number, bomber, shown),
                    LARGE,
                    hue.MOONLIGHT,
                    text_anchor="start",
                )
            )
        else:
            row += [
                at(
                    (pitch * (card - shown.start + 0.5), 0),
                    card_face(builder, number, bomber, card, pitch - 2.5, min(48, height - 2.5)),
                )
                for card in shown
            ]
        if rules.baby_blitz:
            title, colour = row_title(builder, number, bomber), hue.ROUTE_COLOURS[number][0]
            row.append(fitted((-3, 0), title, LARGE, colour, text_anchor="end", font_weight=700))
        whose = "The He177" if number == HE177 else builder.setup.bomber_titles[number]
        facts = [
            Fact("Cards flown", f"{bomber.flown} of at most {cards}"),
            *[Fact("Delay", str(bomber.plan.delay))] * bool(bomber.plan.delay),
        ]
        if bomber.plan.route:
            facts.append(Fact("By hexes", ", ".join(map(str, bomber.plan.route))))
        card = InfoCard(f"{whose}'s route", tuple(facts), (CARDS,))
        rows.append(inspectable(card, at((margin, WEATHER_HEIGHT + height * (number + 0.5)), row)))
    return rows


def fill(builder: DuelBuilder) -> None:
    scene, room = builder.scene, float(max(300, builder.screen.tray_width - 4))
    scene.tray_height = HEIGHT
    if builder.tiles:
        title, (body, width) = "Choices", tile_row(builder, room)
    elif scene.previews and builder.screen.narrow:
        return  # a phone shows the forecasts in the tray's place
    else:
        title, body, width = "The routes", route_rows(builder, room), room
    box = (0, 0, round(max(room, width)), HEIGHT)
    scene.tray = Panel(title, document(box, weather_line(builder, room), body))
