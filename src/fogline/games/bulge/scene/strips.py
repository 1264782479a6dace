"""The latest combat in the tray: each volley's boxes, the hits that fell on them, and what those did."""

from fogline.base.words import listed
from fogline.drawing.cards import Fact, InfoCard, Note, inspectable
from fogline.drawing.lettering import fitted, width_of
from fogline.drawing.scene import Panel
from fogline.drawing.screen import PRINT
from fogline.drawing.svg import Svg, at, document, el, join
from fogline.games.bulge.names import ADJECTIVES, AIR, ALLIES, AXIS, GROUND, WORDS
from fogline.games.bulge.phases.air import ChooseOrder, PlaceAircraft, unplaced
from fogline.games.bulge.phases.ground import FormGroups
from fogline.games.bulge.rules.strip import Strip
from fogline.games.bulge.rules.volleys import strip_of
from fogline.games.bulge.rules.wording import HIT_EFFECTS
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene import symbols
from fogline.games.bulge.state import Bulge, Volley

BOX_WIDTH, HEIGHT, GAP = 31, 78, 14
MOST_HITS_DRAWN = 3  # on one box


def _notes(strip: Strip) -> tuple[Note, ...]:
    landing = f"A die of 1 to {strip.hit_on} hits the box that it counts to, from the left and round again."
    again = f"A die of 1 to {strip.hit_on} hits, and is rolled again to count to its box."
    return (
        Note(again, "bulge.combat.reroll") if strip.rerolls else Note(landing, "bulge.combat.wrap"),
        Note(HIT_EFFECTS[strip.hits_to_destroy], "bulge.combat.effect"),
    )


def _is_fresh(state: Bulge) -> bool:
    """Whether the state's volleys were fired in this phase: it keeps them until the next combat."""
    pending = [type(step) for step in state.stack]
    if state.phase == GROUND:
        return len(state.attacked) > pending.count(FormGroups)
    all_placed = state.phase == AIR and ChooseOrder not in pending and PlaceAircraft not in pending
    return all_placed and any(any(unplaced(state, side)) for side in (AXIS, ALLIES))


def _box(volley: Volley, strip: Strip, box: int, faces: list[int]) -> Svg:
    kind, (retreated, destroyed) = strip.kinds[box], strip.effect(box, len(faces))
    lost = f"−{destroyed}" if strip.holds[box] > 1 else "lost"
    fate = lost if destroyed else "back" * retreated
    if len(faces) > MOST_HITS_DRAWN:
        hits = fitted((0, 22), f"×{len(faces)}", PRINT, hue.DANGER, font_weight=700)
    else:
        hits = join(at((9 * (n - (len(faces) - 1) / 2), 22), symbols.hit()) for n in range(len(faces)))
    facts = Fact("Dice on it", listed(list(map(str, faces))) or "None"), Fact("Result", fate or "Unhurt")
    return inspectable(
        InfoCard(f"Box {box + 1}: {ADJECTIVES[1 - volley.side]} {WORDS[kind]}", facts, _notes(strip)),
        el("rect", x=-14.5, y=-14.5, width=29, height=45, rx=3, fill=hue.BOX),
        el("g", symbols.single(1 - volley.side, kind), opacity=0.4 if fate == "lost" else None),
        hits or fitted((0, 22), str(box + 1), PRINT, hue.FAINT_INK),
        fate and fitted((0, 38), fate, PRINT, "#ff8d84" if destroyed else hue.SUPPLY, font_weight=700),
    )


def _caption(state: Bulge, volley: Volley) -> str:
    """The first volley of a combat says where it is."""
    side, place = ADJECTIVES[volley.side], state.setup.called(volley.hex)
    if volley is state.volleys[0]:
        return f"{side} flak from {place}" if volley.is_flak() else f"{side} fire on {place}"
    return f"{side} strike" if state.phase == AIR else "Return fire"


def _volley(state: Bulge, volley: Volley) -> tuple[Svg, float]:
    """One volley's strip, and its width."""
    strip = strip_of(state, volley)
    hits = [face for face in volley.faces[: volley.dice] if face <= strip.hit_on]
    landed = volley.faces[volley.dice :] if strip.rerolls else hits
    boxes = [
        at(
            (BOX_WIDTH * (box + 0.5), 32),
            _box(volley, strip, box, [f for f in landed if strip.box_of(f) == box]),
        )
        for box in range(strip.boxes)
    ]
    words = f"{_caption(state, volley)}: {len(hits)} of {volley.dice} hit"
    wide = width_of(words, PRINT)
    return join(fitted((1 + wide / 2, 8), words, PRINT, hue.CHALK), boxes), max(
        BOX_WIDTH * strip.boxes, wide + 2
    )


def combat_strips(state: Bulge) -> Panel | None:
    if not state.volleys or not _is_fresh(state):
        return None
    strips, x = [], 0.0
    for volley in state.volleys:
        boxes, width = _volley(state, volley)
        strips.append(at((x, 0), boxes))
        x += width + GAP
    title = f"Combat strip: {state.setup.name_of(state.volleys[0].hex)}"
    return Panel(title, document((0, 0, x - GAP, HEIGHT), strips))
