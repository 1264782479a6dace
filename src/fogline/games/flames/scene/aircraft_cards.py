"""An aircraft's card, which shows all that is public about it."""

from fogline.base.words import counted
from fogline.drawing.svg import Svg, at, el, join, text
from fogline.games.flames.names import ALLIES, Rating, Role, spaced
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.critical_tables import RESULT_WORDS
from fogline.games.flames.scene import palette
from fogline.games.flames.scene.action_cards import flames
from fogline.games.flames.scene.palette import DANGER, FADED, INK, PAPER, box, centred, fitted, label
from fogline.games.flames.scene.silhouettes import silhouette
from fogline.games.flames.state import Flames

WIDTH, HEIGHT = 140, 104
SHOWN_RATINGS: dict[Role, dict[Rating, str]] = {
    "leader": {"performance": "Performance", "horsepower": "Horsepower", "bursts": "Bursts"},
    "wingman": {"offensive": "Offensive", "defensive": "Defensive"},
    "formation": {"turret_defense": "Turrets", "turret_support": "Support", "speed": "Speed"},
}
STORE_WORDS = {"drop-tanks": "Tanks", "anti-tank-guns": "AT guns"}
STORE_COLOUR, CREW_COLOUR = "#7a4b0c", "#35566b"


def aircraft_card(state: Flames, plane: Plane) -> Svg:
    face = palette.SCORCHED if state.crippled(plane) else PAPER
    return join(
        el("title", in_words(state, plane)),
        at((2, 3), centred(WIDTH, HEIGHT, "#0003", 7)),
        centred(WIDTH, HEIGHT, face, 7, stroke=INK, stroke_opacity=0.6),
        _header(state, plane),
        _picture(state, plane),
        _ratings(state, plane),
        _tags(state, plane),
        _damage(state, plane),
        _cards_held(plane),
    )


def _header(state: Flames, plane: Plane) -> Svg:
    title, callsign = state.model(plane).title, state.callsign(plane)
    colour = palette.CALLSIGN_COLOURS.get(callsign.split()[0].lower(), palette.MIST)
    size = fitted(title + callsign, 14, 116)
    # A leader has a pennant where the others have a dot.
    mark = "M-65-48l12 6-12 6z" if plane.role == "leader" else "M-64-42a4 4 0 1 0 8 0a4 4 0 1 0-8 0"
    return join(
        el(
            "path", d="M-70-32V-45a7 7 0 0 1 7-7H63a7 7 0 0 1 7 7V-32Z", fill=palette.SIDE_COLOURS[plane.side]
        ),
        el("path", d=mark, fill=colour, stroke="#fff", stroke_width=1),
        label((-50, -42), callsign, size, "#fff", "start"),
        text((66, -42), title, size, "#fff", text_anchor="end"),
    )


def _picture(state: Flames, plane: Plane) -> Svg:
    heading = -20 if plane.side == ALLIES else 200
    smoke = [
        el("circle", cx=-14 - 9 * n, cy=7 + n, r=4 + 1.4 * n, fill="#222", opacity=0.45) for n in range(4)
    ]
    aircraft = at(
        (0, 0), silhouette(state.model(plane)), smoke if state.crippled(plane) else None, turn=heading
    )
    fire = (
        at((6, -4), flames(), scale=1.9 if plane.fire == "ablaze" else 1.3) if plane.fire != "none" else None
    )
    return at((-42, -6), aircraft, fire, scale=0.66)


def _ratings(state: Flames, plane: Plane) -> Svg:
    shown, rows = SHOWN_RATINGS[plane.role], []
    for row, (rating, words) in enumerate(shown.items()):
        value, y = state.rating(plane, rating), -22 + 15 * row
        lowered = value < state.model(plane).normal[rating]
        rows.append(text((50, y), words, 10.5, FADED, text_anchor="end"))
        rows.append(label((60, y), str(value).replace("-", "−"), 15, DANGER if lowered else INK))
    return join(rows)


def _marks(state: Flames, plane: Plane) -> list[tuple[str, str]]:
    """Its counters, the most pressing first."""
    marks = [(plane.fire.title(), DANGER)] if plane.fire != "none" else []
    marks += [("Leak", DANGER)] * plane.leaking
    if plane.store != "none":
        marks.append((STORE_WORDS.get(plane.store, spaced(plane.store).capitalize()), STORE_COLOUR))
    marks += [(f"Cargo {plane.cargo}", STORE_COLOUR)] * (plane.cargo > 0)
    marks += [("No gunner", DANGER)] * ("gunner" in plane.counters)
    marks += [(f"−{plane.counters.count('bomb')} Bomb", DANGER)] * ("bomb" in plane.counters)
    if gunner := state.gunner(plane):
        marks.append(
            ("Gunner" if gunner == 1 or plane.role == "wingman" else f"Gunner {gunner}", CREW_COLOUR)
        )
    if last_round := state.last_round_of_fuel(plane):
        marks.append((f"Home in R{last_round}", DANGER))
    marks += [(f"Thrust {plane.throttles}", CREW_COLOUR)] * (state.thrust(plane) > 0)
    marks += [("Turbo", CREW_COLOUR)] * state.turbocharged(plane)
    marks += [("Norden", CREW_COLOUR)] * state.norden(plane)
    return marks + [("Straggler", DANGER)] * (plane.role == "formation" and not state.in_formation(plane))


def _tags(state: Flames, plane: Plane) -> Svg:
    marks, left, tags = _marks(state, plane), 0.0, []
    for words, colour in marks:
        width = palette.chip_width(words, 10)
        tags.append(palette.chip((left + width / 2, 0), words, 10, colour, "#fff", 14))
        left += width + 2
    return at((-66, 25), tags, scale=min(1.0, 134 / left)) if marks else Svg()


def _damage(state: Flames, plane: Plane) -> Svg:
    """A box for each point of damage. Those from the crippling point on are darker."""
    model = state.model(plane)
    pitch, boxes = min(14.0, 110 / model.destroyed_at), []
    for point in range(1, model.destroyed_at + 1):
        empty = "#b9ab8c" if point >= model.crippled_at else "#fffdf6"
        fill = DANGER if point <= plane.damage else empty
        left = -65 + pitch * (point - 1)
        boxes.append(box(left, 36, pitch * 0.85, 11, fill, 2, stroke=INK, stroke_width=0.7))
    return join(boxes)


def _cards_held(plane: Plane) -> Svg:
    if plane.role != "leader" and not plane.hand:
        return Svg()
    cards = [at((0, 0), centred(17, 22, "#6b2a1e", 2.5, stroke=PAPER), turn=turn) for turn in (-14, 4)]
    return at((58, 43), cards, label((0, 0), len(plane.hand), 14, "#fff"))


def in_words(state: Flames, plane: Plane) -> str:
    model = state.model(plane)
    parts = [
        plane.role,
        f"{plane.damage} damage (crippled at {model.crippled_at}, lost at {model.destroyed_at})",
    ]
    parts += [
        f"{rating.replace('_', ' ').title()} {state.rating(plane, rating)}"
        for rating in SHOWN_RATINGS[plane.role]
    ]
    parts += [words for words, _ in _marks(state, plane)]
    parts += [RESULT_WORDS[counter] for counter in plane.counters]
    return f"{state.name(plane)}: {', '.join(parts)}, {counted(len(plane.hand), 'card')}"
