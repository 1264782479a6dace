"""The pictures beside the map: the pieces in hand, the combat strips, and what is still to come."""

from dataclasses import replace

from fogline.drawing.scene import Action, Fact, Panel
from fogline.drawing.svg import Svg, at, document, el, join, text
from fogline.games.bulge.names import (
    ADJECTIVES,
    ALLIES,
    AXIS,
    FIRST_CLEAR_TURN,
    PIECES,
    SIDES,
    SUPPLY,
    TRUCK_CAPACITY,
    WORDS,
)
from fogline.games.bulge.phases.upkeep import front_line
from fogline.games.bulge.pieces import Force, total
from fogline.games.bulge.rules.strip import HIGHEST_HIT, Strip
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene import symbols
from fogline.games.bulge.scene.table import Table
from fogline.games.bulge.state import Bulge, Volley

TRAY_WIDTH, TRAY_HEIGHT = 440, 84
BOX_WIDTH = 36
MOST_DICE_SHOWN = 3  # on one box


def _tray(title: str, width: float, *content: Svg | list[Svg]) -> Panel:
    """All trays are equally high, so that the board never jumps."""
    margin = max(0, TRAY_WIDTH - width) / 2
    return Panel(title, document((-margin - 4, 0, width + 2 * margin + 8, TRAY_HEIGHT), *content))


def hand(table: Table, title: str, available: list[int], taken: list[int]) -> Panel:
    """Each piece as a counter, to take along or leave behind."""
    counters, x = [], 0.0
    for kind, count in enumerate(available):
        for rank in range(min(count, TRUCK_CAPACITY) if kind == SUPPLY else count):
            counts, held = taken.copy(), rank < taken[kind]
            counts[kind] = rank if held else rank + 1
            label = f"{'Leave' if held else 'Take'} {WORDS[kind]} {rank + 1}"
            glow = el(
                "rect", x=-16, y=-16, width=32, height=32, rx=4, fill=hue.CHOICE, fill_opacity=int(held)
            )
            face = el("g", symbols.counter(table.side, kind), opacity=1 if held else 0.55)
            action = Action(label, focus=str(replace(table.pick, counts=tuple(counts))))
            counters.append(
                table.scene.clickable(action, at((x + 21, 46 if held else 56), glow, face, scale=1.25))
            )
            x += 42
        x += 8 if count else 0
    return _tray(title, x, text((x / 2, 10), title, 13, hue.FAINT_CHALK), counters)


def _boxes(state: Bulge, volley: Volley) -> tuple[Svg, float]:
    """One volley's strip with the dice lying on it, and its width."""
    setup = state.setup
    strip = Strip(
        list(volley.targets), volley.retreat, setup.options.box_per_token, setup.options.one_truck_box
    )
    rolled = volley.faces[: volley.dice]
    hits = [face for face in rolled if face <= HIGHEST_HIT]
    landed = volley.faces[volley.dice :] if strip.rerolls else hits
    drawn = []
    for box, kind in enumerate(strip.kinds):
        faces = [face for face in landed if strip.box_of(face) == box]
        retreated, destroyed = strip.effect(box, len(faces))
        fate = (
            f"−{destroyed}"
            if destroyed and strip.holds[box] > 1
            else "lost"
            if destroyed
            else "back" * retreated
        )
        shown = faces[:MOST_DICE_SHOWN]
        drawn.append(
            at(
                (BOX_WIDTH * (box + 0.5), 34),
                el("rect", x=-17, y=-17, width=34, height=52, rx=3, fill=hue.BOX),
                el("g", symbols.counter(1 - volley.side, kind), opacity=0.4 if fate == "lost" else None),
                None if faces else text((0, 24), box + 1, 11, hue.FAINT_INK),
                [
                    at((14 * (n - (len(shown) - 1) / 2) / max(1, len(shown) - 1), 23), symbols.die(face))
                    for n, face in enumerate(shown)
                ],
                text((9, 9), f"×{len(faces)}", 11, hue.WHITE, hue.INK) if len(faces) > 1 else None,
                text((0, 43), fate, 11, "#ff8d84" if destroyed else hue.SUPPLY, font_weight=700),
            )
        )
    words = f"{ADJECTIVES[volley.side]} fire: {len(hits)} of {volley.dice} hit" + ", rolled again" * bool(
        strip.rerolls and hits
    )
    width = max(BOX_WIDTH * strip.boxes, 6.3 * len(words))
    return join(text((1, 7), words, 12, hue.CHALK, text_anchor="start"), drawn), width


def combat_strips(state: Bulge) -> Panel:
    if not state.volleys:
        words = "The dice of each combat land here, on a box for each piece."
        return _tray("Combat strip", 0, text((0, TRAY_HEIGHT / 2), words, 13, hue.FAINT_CHALK))
    strips, x = [], 0.0
    for volley in state.volleys:
        boxes, width = _boxes(state, volley)
        strips.append(at((x, 0), boxes))
        x += width + 24
    return _tray(f"Combat strip: {state.setup.name_of(state.volleys[0].hex)}", x - 24, strips)


def _row(side: int, force: Force, words: str) -> Svg:
    kinds = [kind for kind in PIECES if force.count(kind)]
    counters = [
        at((26 * n, 0), symbols.counter(side, kind, force.count(kind)), scale=0.88)
        for n, kind in enumerate(kinds)
    ]
    return el("g", el("title", words), counters)


def off_the_map(state: Bulge) -> Panel:
    """What each side has waiting, and what each turn brings. Pointing at a row names its edges."""
    setup = state.setup
    later = sorted({each.turn for each in setup.formations if state.turn < each.turn <= setup.last_turn})
    drawn = [
        text((52 + 136 * side, 8), SIDES[side], 12, hue.CHALK, text_anchor="start") for side in (AXIS, ALLIES)
    ]
    for line, turn in enumerate([state.turn, *later]):
        y = 34 + 33 * line
        drawn.append(
            text((0, y), f"Turn {turn}" if line else "Now", 12, hue.FAINT_CHALK, text_anchor="start")
        )
        for side in (AXIS, ALLIES):
            cards = [
                (each.card, force)
                for each, force in zip(setup.formations, state.waiting, strict=True)
                if each.side == side and max(each.turn, state.turn) == turn and force.pieces()
            ]
            cards += [] if line else [("Depot", state.depot[side])]
            words = "; ".join(f"{card}: {force.in_words()}" for card, force in cards)
            drawn.append(at((64 + 136 * side, y), _row(side, total([force for _, force in cards]), words)))
    return Panel("Off the map", document((0, 0, 320, 52 + 33 * len(later)), drawn))


def facts(state: Bulge) -> list[Fact]:
    setup, control = state.setup, front_line(state)
    held = sum(setup.vp[town] for town in setup.towns if control[town] == AXIS)
    clears = f"Fog until turn {FIRST_CLEAR_TURN}" if setup.last_turn >= FIRST_CLEAR_TURN else "Fog"
    return [
        Fact("Turn", f"{state.turn} of {setup.last_turn}"),
        Fact("Axis VP as units stand", f"{held} of {setup.options.victory_target}"),
        Fact("Sky", "Clear" if state.turn >= FIRST_CLEAR_TURN else clears),
    ]
