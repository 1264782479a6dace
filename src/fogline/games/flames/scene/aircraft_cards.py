"""An aircraft's card. With less room it shows less, and never the same thing smaller."""

from itertools import accumulate

from fogline.drawing.lettering import width_of
from fogline.drawing.svg import Box, Svg, at, el, join
from fogline.games.flames.names import ALLIES, Rating
from fogline.games.flames.pieces import Plane
from fogline.games.flames.scene import info, palette
from fogline.games.flames.scene.action_cards import flames
from fogline.games.flames.scene.palette import DANGER, FADED, INK, PAPER, box, centred, chip, label
from fogline.games.flames.scene.silhouettes import silhouette
from fogline.games.flames.state import Flames

PADDING = 4
LINE = 13
LEAST_LINE = 10.5
FULL_FROM = (128, 86)  # the size from which each rating has a line of its own
PICTURE_SIZE = 76
SMALLEST_PICTURE = 18
CARD_BACK = "#6b2a1e"
# From the longest wording to the shortest.
RATING_WORDS: dict[Rating, tuple[str, str, str]] = {
    "performance": ("Performance", "Perf.", "P"),
    "horsepower": ("Horsepower", "Power", "H"),
    "bursts": ("Bursts", "Bursts", "B"),
    "offensive": ("Offensive", "Off.", "O"),
    "defensive": ("Defensive", "Def.", "D"),
    "turret_defense": ("Turrets", "Turrets", "T"),
    "turret_support": ("Support", "Sup.", "S"),
    "speed": ("Speed", "Speed", "Sp"),
}
# A small card gives a leader's Performance beside its hand, and leaves Speed to the route.
IN_ONE_LINE: dict[str, tuple[Rating, Rating]] = {
    "leader": ("bursts", "horsepower"),
    "wingman": ("offensive", "defensive"),
    "formation": ("turret_defense", "turret_support"),
}


def aircraft_card(state: Flames, plane: Plane, width: float, height: float) -> Svg:
    full = width >= FULL_FROM[0] and height >= FULL_FROM[1]
    header, foot = (20, 16) if full else (15, 13 if height >= 40 else 11)
    left, top, room = PADDING - width / 2, header - height / 2, width - 2 * PADDING
    body = (left, top, room, height - header - foot)
    face = palette.SCORCHED if state.crippled(plane) else PAPER
    return join(
        at((1, 2), centred(width, height, "#0003", 6)),
        centred(width, height, face, 6, stroke=INK, stroke_opacity=0.6),
        at((0, top - header / 2), _header(state, plane, width, header, full)),
        _full_body(state, plane, body) if full else _small_body(state, plane, body),
        at((left, height / 2 - foot / 2 - 1), _damage(state, plane, room, foot - 5, full)),
    )


def _header(state: Flames, plane: Plane, width: float, height: float, full: bool) -> Svg:
    callsign, size, left, right = state.callsign(plane), 13 if full else 12, -width / 2, width / 2
    plate = f"M{left} {height / 2}V{6 - height / 2}a6 6 0 0 1 6-6H{right - 6}a6 6 0 0 1 6 6V{height / 2}Z"
    # A leader has a pennant where the others have a dot.
    mark = "M0-4.5l8 4.5-8 4.5z" if plane.role == "leader" else "M0 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0"
    if full:
        taken = min(width_of(state.model(plane).title, 12), width - 24 - width_of(callsign, size))
        taken = max(taken, 0.35 * width)
        corner = label((right - PADDING, 0), state.model(plane).title, 12, palette.CHALK, "end", taken)
    else:
        corner, taken = _hand(state, plane, right - 1, with_limit=width >= 78)
    return join(
        el("path", d=plate, fill=palette.SIDE_COLOURS[plane.side]),
        at((left + 3.5, 0), el("path", d=mark, fill=palette.callsign_colour(callsign), stroke="#fff")),
        label((left + 14, 0), callsign, size, "#fff", "start", width - taken - (21 if full else 17)),
        corner,
    )


def _hand(state: Flames, plane: Plane, right: float, with_limit: bool) -> tuple[Svg, float]:
    """The back of a card that says how many it holds, and its width."""
    if plane.role != "leader" and not plane.hand:
        return Svg(), 0
    limit = f"/{state.rating(plane, 'performance')}" if with_limit and plane.role == "leader" else ""
    words = f"{len(plane.hand)}{limit}"
    width = width_of(words, 12) + 5
    back = centred(width, 14, CARD_BACK, 3, stroke=PAPER, stroke_width=0.8)
    return at((right - width / 2, 0), back, label((0, 0), words, 12, "#fff")), width


def _full_body(state: Flames, plane: Plane, body: Box) -> Svg:
    (left, top, width, height), rows = body, []
    pitch = min(19.0, (height - LINE - 1) / 3)
    size = 12 if width >= 150 else 10.5
    for row, rating in enumerate(info.RATINGS_OF[plane.role]):
        y = top + (row + 0.5) * pitch + 1
        rows.append(label((left + width - 15, y), RATING_WORDS[rating][0], size, FADED, "end"))
        rows.append(_value(state, plane, rating, (left + width - 6, y), min(15.0, pitch + 1)))
    picture = (left, top, width - 17 - width_of("Performance", size), height - LINE)
    tags = at((left, top + height - LINE / 2), _tags(info.marks(state, plane), width, size))
    return join(_picture(state, plane, picture), rows, tags)


def _small_body(state: Flames, plane: Plane, body: Box) -> Svg:
    """Its ratings come first, then its type and counters, and then its picture."""
    left, top, width, height = body
    lines, picture = min(3, int(height / LEAST_LINE)), None
    if width >= 108 and height >= SMALLEST_PICTURE:
        side = min(height, width - 82)
        picture, left, width = (left, top, side, height), left + side + 2, width - side - 2
    elif height >= 2 * LINE + SMALLEST_PICTURE:
        lines = 3 if height >= 3 * LINE + 2 * SMALLEST_PICTURE else 2
        picture = (left, top, width, height - lines * LINE)
        top, height = top + picture[3], lines * LINE
    title, marks = state.model(plane).title, info.marks(state, plane)
    size = 12 if width >= 112 and height >= 14 * lines else 10
    rows = [_ratings_line(state, plane, width, size)][:lines]
    written = max(width_of(title, size), sum(palette.chip_width(mark.words, size) + 2 for mark in marks))
    if picture is None and lines == 3 and width - written >= SMALLEST_PICTURE:
        picture = (left + written, top + 1, width - written, height * 2 / 3 - 1)
    if lines == 3:
        first = _fitting(marks, width, size)
        rows = [_title_and_tags(title, marks[first:], width, size), _tags(marks[:first], width, size), *rows]
    elif lines == 2 and marks and _displaces_title(marks[0], title, width, size):
        rows = [_tags(marks, width, size), *rows]
    elif lines == 2:
        rows = [_title_and_tags(title, marks, width, size), *rows]
    return join(
        _picture(state, plane, picture) if picture else None,
        [at((left, top + (n + 0.5) * height / lines + 0.5), row) for n, row in enumerate(rows)],
    )


def _displaces_title(mark: info.Mark, title: str, width: float, size: float) -> bool:
    """On the only line for both, an aircraft's type gives way to a counter that matters more."""
    crowded = width_of(title, size) + 3 + palette.chip_width(mark.words, size) > width + 2
    return crowded and mark.colour != info.CREW_COLOUR


def _title_and_tags(title: str, marks: list[info.Mark], width: float, size: float) -> Svg:
    taken = width_of(title, size) + 3
    return join(
        label((0, 0), title, size, INK, "start", width), at((taken, 0), _tags(marks, width - taken, size))
    )


def _value(state: Flames, plane: Plane, rating: Rating, place: tuple[float, float], size: float) -> Svg:
    value = info.shown_rating(state, plane, rating)
    lowered = value < state.model(plane).normal[rating]
    return label(place, str(value).replace("-", "−"), size, DANGER if lowered else INK, room=11)


def _ratings_line(state: Flames, plane: Plane, width: float, size: float) -> Svg:
    ratings = IN_ONE_LINE[plane.role]
    room = width - 12 * len(ratings)
    for length in range(3):
        words = [RATING_WORDS[rating][length] for rating in ratings]
        if (needed := sum(width_of(word, size) for word in words)) <= 1.25 * room * (1 if length else 0.8):
            break
    closer, x, parts = min(1.0, room / needed), 0.0, []
    for rating, word in zip(ratings, words, strict=True):
        wide = closer * width_of(word, size)
        parts += [
            label((x, 0.5), word, size, FADED, "start", wide),
            _value(state, plane, rating, (x + wide + 6, 0), size + 2),
        ]
        x += wide + 13 + min(6.0, max(0.0, room - needed))
    return join(parts)


def _picture(state: Flames, plane: Plane, room: Box) -> Svg:
    left, top, width, height = room
    heading = -20 if plane.side == ALLIES else 200
    smoke = [
        el("circle", cx=-12 - 7 * n, cy=7 + n, r=4 + 1.2 * n, fill="#222", opacity=0.45) for n in range(4)
    ]
    aircraft = at(
        (0, 0), silhouette(state.model(plane)), smoke if state.crippled(plane) else None, turn=heading
    )
    fire = (
        at((6, -4), flames(), scale=1.9 if plane.fire == "ablaze" else 1.3) if plane.fire != "none" else None
    )
    return at((left + width / 2, top + height / 2), aircraft, fire, scale=min(width, height) / PICTURE_SIZE)


def _fitting(marks: list[info.Mark], room: float, size: float) -> int:
    ends = accumulate(palette.chip_width(mark.words, size) + 2 for mark in marks)
    return sum(end <= room + 4 for end in ends)


def _tags(marks: list[info.Mark], room: float, size: float) -> Svg:
    """As many as fit, and a dot for each of the rest."""
    left, tags, shown = 0.0, [], _fitting(marks, room, size)
    for mark in marks[:shown]:
        width = palette.chip_width(mark.words, size)
        tags.append(chip((left + width / 2, 0), mark.words, size, mark.colour, "#fff", size + 1.5))
        left += width + 2
    dots = [(left + 3 + 6 * n, mark.colour) for n, mark in enumerate(marks[shown:])]
    return join(tags, [el("circle", cx=x, r=2.5, fill=colour) for x, colour in dots if x <= room])


def _damage(state: Flames, plane: Plane, room: float, height: float, full: bool) -> Svg:
    """A box for each point of damage, and their count. Those from the crippling point on are darker."""
    model, tally = state.model(plane), f"{plane.damage}/{state.model(plane).destroyed_at}"
    hand, taken = _hand(state, plane, room + 1, with_limit=False) if full else (Svg(), 0)
    pitch, boxes = min(14.0, (room - taken - width_of(tally, 12) - 3) / model.destroyed_at), []
    for point in range(1, model.destroyed_at + 1):
        empty = "#b9ab8c" if point >= model.crippled_at else "#fffdf6"
        fill = DANGER if point <= plane.damage else empty
        boxes.append(box(pitch * (point - 1), -height / 2, pitch * 0.86, height, fill, 1.5))
    count = label((pitch * model.destroyed_at + 2, 0), tally, 12, DANGER if plane.damage else FADED, "start")
    return join(el("g", boxes, stroke=INK, stroke_width=0.6), count, hand)
