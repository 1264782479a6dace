"""How the game stands: the turns and their weather, the victory points, and what is still to come."""

from fogline.drawing.cards import Fact, InfoCard, Note, inspectable
from fogline.drawing.lettering import fitted, width_of
from fogline.drawing.scene import Panel
from fogline.drawing.screen import PANEL_WIDTH, PRINT, Screen
from fogline.drawing.svg import Svg, at, document, el
from fogline.games.bulge.names import (
    ADJECTIVES,
    ALLIES,
    AXIS,
    PIECES,
    SIDES,
)
from fogline.games.bulge.phases.air import aircraft_in_words
from fogline.games.bulge.phases.upkeep import front_line
from fogline.games.bulge.pieces import Force, total
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene import symbols
from fogline.games.bulge.state import Bulge

WIDEST, HEIGHT = 560, 78  # of the turn track
SKY_WIDTH = 28  # of the weather's sign, with its margins
FOG = Note("Fog: nothing flies.", "bulge.air.weather")
CLEAR = Note("Clear skies: the turn opens with air combat.", "bulge.air.forces")
SURPRISE = Note("Surprise: the Allies neither attack nor fire back.", "bulge.ground.surprise-reply")
WAITING = (
    Note("Units enter free, at their own edge of the map.", "bulge.reinforce.cards"),
    Note("Tokens come on only by truck.", "bulge.reinforce.entry"),
)


def points_as_units_stand(state: Bulge) -> int:
    """What the Axis would hold if the turn ended now."""
    control = front_line(state)
    return sum(state.setup.vp[town] for town in state.setup.towns if control[town] == AXIS)


def _turn(state: Bulge, turn: int, width: float) -> Svg:
    clear, now, armies = state.setup.is_clear(turn), turn == state.turn, state.setup.armies
    ink = hue.INK if now else hue.CHALK if turn > state.turn else hue.FAINT_CHALK
    words = f"Turn {turn}" if width > 70 else str(turn)
    side_by_side = width >= width_of(words, 13) + SKY_WIDTH
    number_at, sky_at = ((-10, 0), (width_of(words, 13) / 2 + 2, 0)) if side_by_side else ((0, -9), (0, 9))
    aircraft = [
        Fact(f"{ADJECTIVES[side]} aircraft", aircraft_in_words(army.fighters, army.bombers))
        for side, army in enumerate(armies)
        if clear
    ]
    notes = (CLEAR if clear else FOG, *[SURPRISE] * state.setup.is_surprise(turn))
    return inspectable(
        InfoCard(f"Turn {turn} of {state.setup.last_turn}", tuple(aircraft), notes),
        el(
            "rect",
            x=1 - width / 2,
            y=-19,
            width=width - 2,
            height=38,
            rx=5,
            fill=hue.CHALK if now else hue.TILE,
        ),
        fitted(number_at, words, 13, ink, font_weight=700),
        at(sky_at, symbols.sky(clear, ink)),
    )


def _points(state: Bulge, width: float) -> Svg:
    """A bar that is full when the Axis wins. Its paler part changes hands if the turn ends now."""
    held, needed = state.victory_points(AXIS), state.setup.options.victory_target
    coming = held if state.over else points_as_units_stand(state)

    def bar(points: int, fill: str, opacity: float = 1) -> Svg:
        length = (width - 2) * min(1, points / needed)
        return el("rect", x=1, y=62, width=length, height=10, rx=5, fill=fill, fill_opacity=opacity)

    words = f"The Axis holds {held} of the {needed} points it needs"
    if coming != held:
        words = f"Axis VP: {held} held, {coming} at the turn's end, {needed} to win"
    facts = Fact("Held", str(held)), Fact("As units stand", str(coming)), Fact("Needed", str(needed))
    note = Note("Towns change hands, and are counted, as each turn ends.", "bulge.game.victory")
    return inspectable(
        InfoCard("Axis victory points", facts, (note,)),
        fitted((width / 2, 50), words, PRINT, hue.CHALK),
        bar(needed, hue.TILE),
        bar(max(held, coming), hue.DANGER, 0.45),
        bar(min(held, coming), hue.DANGER),
    )


def turn_track(state: Bulge, screen: Screen) -> Panel:
    turns = range(state.setup.first_turn, state.setup.last_turn + 1)
    width = max(PANEL_WIDTH + 10, min(WIDEST, screen.tray_width - 12))
    each = width / len(turns)
    boxes = [at((each * (n + 0.5), 21), _turn(state, turn, each)) for n, turn in enumerate(turns)]
    return Panel("Turns and victory points", document((0, 0, width, HEIGHT), boxes, _points(state, width)))


def _row(side: int, title: str, lots: list[tuple[str, Force]]) -> Svg:
    force = total([force for _, force in lots])
    kinds = [kind for kind in PIECES if force.count(kind)]
    counters = [
        at((25 * n, 0), symbols.counter(side, kind, force.count(kind), 14), scale=0.88)
        for n, kind in enumerate(kinds)
    ]
    facts = tuple(Fact(name, force.in_words()) for name, force in lots)
    return inspectable(InfoCard(title, facts, WAITING), counters)


def off_the_map(state: Bulge) -> Panel:
    """What each side has waiting, and what each turn brings."""
    setup = state.setup
    later = sorted({each.turn for each in setup.formations if state.turn < each.turn <= setup.last_turn})
    drawn = [
        fitted((44 + 128 * side + width_of(name, PRINT) / 2, 8), name, PRINT, hue.CHALK)
        for side, name in enumerate(SIDES)
    ]
    for line, turn in enumerate([state.turn, *later]):
        y, when = 34 + 33 * line, f"Turn {turn}" if line else "Now"
        drawn.append(fitted((1 + width_of(when, PRINT) / 2, y), when, PRINT, hue.FAINT_CHALK))
        for side in (AXIS, ALLIES):
            lots = [
                (each.card, force)
                for each, force in zip(setup.formations, state.waiting, strict=True)
                if each.side == side and max(each.turn, state.turn) == turn and force.pieces()
            ]
            lots += [] if line else [("Depot", state.depot[side])]
            title = f"{ADJECTIVES[side]} reinforcements: {when.lower()}"
            drawn.append(at((56 + 128 * side, y), _row(side, title, lots)))
    return Panel("Off the map", document((0, 0, PANEL_WIDTH, 52 + 33 * len(later)), drawn))
