"""The side column: the facts, the tips and each side's roll of units."""

from fogline.drawing.scene import Fact, Panel, Tip
from fogline.drawing.svg import Svg, at, document, el, join, text
from fogline.games.continent.phases.arrivals import edge_of
from fogline.games.continent.pieces import Status, Unit
from fogline.games.continent.rules.scoring import losses_to_break
from fogline.games.continent.scene import figures
from fogline.games.continent.scene.forecasts import kind_of
from fogline.games.continent.scene.tags import condition
from fogline.games.continent.setup import Goal
from fogline.games.continent.state import Continent

WIDTH, ROW = 310, 31
BRIGHT, DIM = "#eef1f5", "#aab4c0"
GONE = {Status.DESTROYED: "destroyed", Status.CAPTURED: "captured", Status.EXITED: "got through"}


def _aim(objective: Goal, seat: int | None) -> str:
    if objective.exit_for is None:
        return f"hold {objective.name}"
    ours = seat in (None, objective.exit_for)
    return f"get the baggage to {objective.name}" if ours else f"keep their baggage from {objective.name}"


def goal(state: Continent, seat: int | None) -> str:
    aims = " and ".join(_aim(objective, seat) for objective in state.setup.goals)
    win = f"Destroy half of the enemy's units, or lead by 10 points after turn {state.setup.turns}."
    return f"{win} For points, {aims}." if aims else win


def facts(state: Continent, seat: int | None) -> list[Fact]:
    names = (
        ["Defender", "Attacker"] if seat is None else ["You" if side == seat else "Enemy" for side in (0, 1)]
    )
    found = [Fact("Turn", f"{state.turn} of {state.setup.turns}" if state.turn else "Set-up")]
    if state.turn:
        found.append(Fact("Initiative", names[state.side_one]))
    left = [f"{name} {losses_to_break(state.force(side))}" for side, name in enumerate(names)]
    return [*found, Fact("Units to lose before breaking", " · ".join(left))]


def tips(state: Continent, seat: int | None) -> list[Tip]:
    cases = [
        (
            seat is not None and state.turn > 0 and state.has_hidden(1 - seat),
            "continent.ambush.found",
            "The enemy has units hidden in cover. Come within 2 in of one and it is revealed, but you stop.",
        ),
        (
            any(unit.markers for unit in state.units),
            "continent.shoot.disorder",
            "The yellow discs are disorder. Each is −1 to shoot and fight, and five destroy a unit.",
        ),
        (
            any(unit.is_shaken() and unit.is_visible() for unit in state.units),
            "continent.disorder.advance",
            "A red disc means three markers: that unit can no longer charge or come within 6 in.",
        ),
        (
            bool(state.fights),
            "continent.combat.fights",
            "Crossed swords mark a fight, which is rolled after the shooting. Point at them for the odds.",
        ),
    ]
    return [Tip(rule, words) for applies, rule, words in cases if applies]


def _standing(state: Continent, unit: Unit) -> str:
    if unit.status is Status.LATE:
        return f"due turn {unit.listing.due_turn or 1}, {edge_of(state, unit)}"
    if unit.status is Status.UNDEPLOYED:
        return "in ambush" if unit.listing.ambush else ""
    return GONE.get(unit.status) or condition(state, unit) or ("fighting" if unit.engaged else "")


def _row(state: Continent, unit: Unit) -> Svg:
    listing, gone = unit.listing, unit.status in GONE
    pips = [
        el(
            "rect",
            x=WIDTH - 9 * (base + 1),
            y=-11,
            width=7,
            height=8,
            rx=1,
            stroke=DIM,
            fill=BRIGHT if base < unit.bases and not gone else "none",
        )
        for base in range(listing.bases)
    ]
    name = f"{listing.name}{' ★' * (listing.chief != 'none')}"
    struck = "line-through" if gone else None
    return join(
        at(
            (21, 0),
            figures.base(listing),
            scale=0.66 if listing.is_foot else 0.47,
            opacity=0.4 if gone else None,
        ),
        text(
            (48, -7),
            name,
            13,
            DIM if gone else BRIGHT,
            text_anchor="start",
            font_weight=600,
            text_decoration=struck,
        ),
        text((48, 7), kind_of(unit), 10.5, DIM, text_anchor="start"),
        text((WIDTH - 2, 7), _standing(state, unit), 10.5, figures.GOLD, text_anchor="end"),
        None
        if gone
        else at((WIDTH - 9 * listing.bases - 12 * unit.markers - 4, -7), figures.markers(unit.markers, 6)),
        pips,
    )


def roll_of(state: Continent, side: int) -> Panel:
    rows = [at((0, ROW * (place + 0.5)), _row(state, unit)) for place, unit in enumerate(state.force(side))]
    return Panel(state.setup.titles[side], document((0, 0, WIDTH, ROW * len(rows)), rows))
