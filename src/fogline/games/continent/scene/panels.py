"""The side column: the facts, the tips and each side's roll of units."""

from fogline.base.words import counted
from fogline.drawing.cards import inspectable
from fogline.drawing.lettering import fitted, width_of
from fogline.drawing.scene import Fact, Panel, Preview, Tip
from fogline.drawing.screen import PANEL_WIDTH
from fogline.drawing.svg import Svg, at, document, el
from fogline.games.continent.names import SIDES, USUAL_BASES
from fogline.games.continent.pieces import Unit
from fogline.games.continent.rules.scoring import losses_to_break
from fogline.games.continent.scene import cards, figures
from fogline.games.continent.scene.cards import GONE, kind_of, whereabouts
from fogline.games.continent.setup import Goal
from fogline.games.continent.state import Continent

ROW = 33
BRIGHT, DIM = "#eef1f5", "#aab4c0"


def _aim(objective: Goal, seat: int | None) -> str:
    if objective.exit_for is None:
        return f"hold {objective.name}"
    ours = seat in (None, objective.exit_for)
    return f"get the baggage to {objective.name}" if ours else f"keep their baggage from {objective.name}"


def goal(state: Continent, seat: int | None) -> str:
    aims = " and ".join(_aim(objective, seat) for objective in state.setup.goals)
    turns = state.setup.turns
    win = f"Destroy half of the enemy's fighting units, or lead by 10 points after turn {turns}."
    return f"{win} For points, {aims}." if aims else win


def facts(state: Continent, seat: int | None) -> list[Fact]:
    if not state.turn:
        return [Fact("Turn", "Set-up")]
    first = SIDES[state.side_one] if seat is None else "You" if state.side_one == seat else "Enemy"
    return [Fact("Turn", f"{state.turn} of {state.setup.turns}"), Fact("Initiative", first)]


def standing(state: Continent, narrow: bool) -> tuple[str, ...]:
    """No score is shown until the armies are placed. A phone has the losses in `progress` instead."""
    if not state.turn:
        return "", ""
    found = []
    for side, score in enumerate(state.scores()):
        more = losses_to_break(state.force(side))
        nerve = (
            "broken"
            if not more
            else ""
            if narrow or state.over
            else f"breaks if {more} more fall{'s' * (more == 1)}"
        )
        found.append(" · ".join(filter(None, [str(score), nerve])))
    return tuple(found)


def progress(state: Continent, seat: int) -> Preview:
    """For a phone, whose header has room only for the points."""
    mine, theirs = (losses_to_break(state.force(side)) for side in (seat, 1 - seat))
    words = f"destroy {counted(theirs, 'more unit')} to win. Lose {mine}, and you break."
    return Preview(f"Turn {state.turn} of {state.setup.turns}", words, "continent.victory.break")


def tips(state: Continent, seat: int | None) -> list[Tip]:
    shaken, destroyed = state.setup.options.shaken_at, state.setup.options.destroyed_at
    cases = [
        (
            state.turn > 0 and any(each.exit_for is None for each in state.setup.goals),
            "continent.victory.objectives",
            "The score counts each objective while it is held. "
            f"A unit that leaves it, or has {shaken} markers, gives up those points.",
        ),
        (
            seat is not None and state.turn > 0 and state.has_hidden(1 - seat),
            "continent.ambush.found",
            "The enemy has units hidden in cover. Come within 2″ of one and it is revealed, but you stop.",
        ),
        (
            any(unit.markers for unit in state.units),
            "continent.shoot.disorder",
            f"The yellow discs are disorder. Each is −1 to shoot and fight, and {destroyed} destroy a unit.",
        ),
        (
            any(unit.is_shaken() and unit.is_visible() for unit in state.units),
            "continent.disorder.advance",
            f"A red disc means {shaken} markers: that unit can no longer charge or come within 6″.",
        ),
        (
            bool(state.fights),
            "continent.combat.fights",
            "Crossed swords mark a fight, which is rolled after the shooting. Their card has the odds.",
        ),
    ]
    return [Tip(rule, words) for applies, rule, words in cases if applies]


def _line(left: float, y: float, words: str, size: float, room: float, fill: str, **more: object) -> Svg:
    """Starts at `left`, and is cut to the room that it has."""
    while width_of(words, size) > room and len(words) > 2:
        words = f"{words[:-2].rstrip()}…"
    return fitted((left, y), words, size, fill, None, text_anchor="start", **more)


def _row(state: Continent, unit: Unit) -> Svg:
    listing, gone, note = unit.listing, unit.status in GONE, whereabouts(state, unit)
    pitch = 9 if listing.bases <= USUAL_BASES else 4.5
    pips_left = PANEL_WIDTH - pitch * listing.bases
    pips = [
        el("rect", x=pips_left + pitch * base, y=-12, width=pitch - 2, height=8, rx=1, stroke=DIM, fill=fill)
        for base in range(listing.bases)
        for fill in [BRIGHT if base < unit.bases and not gone else "none"]
    ]
    markers = 0 if gone else unit.markers
    markers_left, note_left = pips_left - 12 * markers - 4, PANEL_WIDTH - 2 - width_of(note, 11)
    name = f"{listing.name}{' ★' * (listing.chief != 'none')}"
    look = {"font_weight": 600, "text_decoration": "line-through" if gone else None}
    return inspectable(
        cards.unit(state, unit),
        el("rect", y=-ROW / 2, width=PANEL_WIDTH, height=ROW, fill="transparent"),
        at(
            (21, 0),
            figures.base(listing),
            scale=0.66 if listing.is_foot else 0.47,
            opacity=0.4 if gone else None,
        ),
        _line(48, -8, name, 13, markers_left - 52, DIM if gone else BRIGHT, **look),
        _line(48, 7, kind_of(listing), 11, note_left - 52, DIM),
        _line(note_left, 7, note, 11, PANEL_WIDTH, figures.GOLD) if note else None,
        at((markers_left, -8), figures.markers(unit, 6)) if markers else None,
        pips,
    )


def roll_of(state: Continent, side: int) -> Panel:
    rows = [at((0, ROW * (place + 0.5)), _row(state, unit)) for place, unit in enumerate(state.force(side))]
    return Panel(state.setup.titles[side], document((0, 0, PANEL_WIDTH, ROW * len(rows)), rows))
