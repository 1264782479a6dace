"""Beside the table: the two armies, and the facts of the turn. Lengths are pixels."""

from functools import lru_cache

from fogline.base.words import counted
from fogline.drawing.cards import InfoCard, Note, inspectable
from fogline.drawing.lettering import fitted, width_of
from fogline.drawing.scene import Fact, Panel
from fogline.drawing.screen import PANEL_WIDTH
from fogline.drawing.svg import Point, Svg, at, document, el
from fogline.games.steel.names import FIRST, SECOND
from fogline.games.steel.pieces import Profile, Status, Unit
from fogline.games.steel.scene import cards, symbols
from fogline.games.steel.scene.symbols import CHALK, SIDE_COLOURS, SOOT
from fogline.games.steel.state import Steel

MUTED = "#9aa6b8"
UNITS_IN_A_ROW = 9
PITCH = 33
ROW = 37


def losses_for(state: Steel, side: int, thirds: int) -> int:
    """The least losses that are so many thirds of the army."""
    return -(-thirds * state.setup.forces[side].points // 3)


def _morale(state: Steel, side: int) -> Svg:
    lost, (base, rim) = state.lost[side], SIDE_COLOURS[side]
    shaken, broken, width = losses_for(state, side, 1), losses_for(state, side, 2), PANEL_WIDTH - 4
    name, effect = state.army_name(side)[:12], "no rally" if state.setup.night.rally else "demoralized"
    words = f"lost {lost}, {effect} at {shaken}, breaks at {broken}"
    if state.is_demoralized(side):
        words = (
            f"broken: lost {lost}" if state.is_broken(side) else f"lost {lost}, {effect}, breaks at {broken}"
        )
    if width_of(name, 13) + width_of(words, 11) > width - 8:
        words = words.rpartition(",")[0]
    rallies = "cannot rally" if state.setup.night.rally else "rallies only on a 6"
    notes = (
        Note(f"At {shaken} points lost it is demoralized, and {rallies}.", "steel.morale.demoralized"),
        Note(f"At {broken} it is broken, and loses the game at once.", "steel.victory.broken"),
    )
    return inspectable(
        InfoCard(f"The {state.army_name(side)} army", (Fact("Points lost", str(lost)),), notes),
        el("rect", width=PANEL_WIDTH, height=28, fill="transparent"),
        fitted((2 + width_of(name, 13) / 2, 9), name, 13, rim, font_weight=600),
        fitted((width - width_of(words, 11) / 2, 9), words, 11, MUTED),
        el("rect", x=2, y=19, width=width, height=7, rx=3.5, fill=SOOT, stroke="#46516a"),
        el("rect", x=2, y=19, width=width * min(lost / broken, 1), height=7, rx=3.5, fill=base, stroke=rim),
        el("path", d=f"M{2 + width * shaken // broken} 17v11", stroke=CHALK),
    )


def _in_roster(state: Steel, unit: Unit, place: Point) -> Svg:
    is_lost = unit.status is Status.ELIMINATED
    is_away = unit.status is Status.HIDDEN or unit.profile.arrives > state.turn
    return _roster_entry(
        unit.profile,
        place,
        cards.unit(state, unit),
        symbols.counter(unit, numbered=not is_lost),
        is_lost,
        is_away,
    )


@lru_cache(maxsize=1024)
def _roster_entry(
    profile: Profile, place: Point, card: InfoCard, counter: Svg, is_lost: bool, is_away: bool
) -> Svg:
    """Few of them change from one scene to the next."""
    cross = el("path", d="M-9-9L9 9M-9 9L9-9", stroke="#ff8a80", stroke_width=2.5, stroke_linecap="round")
    faded = el("g", counter, opacity=0.2 if is_lost else 0.5 if is_away else 1)
    return inspectable(card, at(place, faded, cross if is_lost else symbols.number(profile, 1)))


def armies(state: Steel) -> Panel:
    drawn, top = [], 0
    for side, army in enumerate(state.armies):
        places = [
            (17 + PITCH * (n % UNITS_IN_A_ROW), 48 + ROW * (n // UNITS_IN_A_ROW)) for n in range(len(army))
        ]
        roster = (_in_roster(state, unit, place) for place, unit in zip(places, army, strict=True))
        drawn.append(at((0, top), _morale(state, side), roster))
        top += places[-1][1] + 26
    return Panel("The armies", document((0, 0, PANEL_WIDTH, top - 4), drawn))


def facts(state: Steel, seat: int | None) -> list[Fact]:
    setup = state.setup
    found = [
        Fact("Turn", f"{state.turn} of {setup.turns}" if state.turn else f"Deployment, then {setup.turns}"),
        Fact("Light", cards.light(state).title),
    ]
    if state.turn and not state.over:
        both = ", ".join(f"{state.army_name(side)} {state.final_score(side)}" for side in (FIRST, SECOND))
        found.append(Fact("With flags, as far as you see", both))
    if state.orders.rolled and seat == state.to_act:
        found.append(Fact("Command points", f"{state.orders.cpts} of {state.orders.rolled}"))
    for force in setup.forces:
        if not state.over and (
            later := [turn for turn in force.arrivals if state.turn < turn <= setup.turns]
        ):
            count = sum(profile.arrives == min(later) for profile in force.profiles)
            found.append(
                Fact(f"Next {force.name} reinforcements", f"{counted(count, 'unit')} on turn {min(later)}")
            )
    failed = [side for side in (FIRST, SECOND) if state.radio_failed[side]]
    return found + [Fact(f"{state.army_name(side)} radio", "Failed") for side in failed]
