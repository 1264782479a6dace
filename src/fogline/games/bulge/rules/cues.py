"""How the page stages what happens: who acts on whom, what the dice need, and the effect."""

from fogline.engine.events import Cue
from fogline.games.bulge.names import BOMBER, PLURALS, WORDS
from fogline.games.bulge.procedures import GroundLosses
from fogline.games.bulge.rules.strip import Strip
from fogline.games.bulge.rules.volleys import destroyed_in, driven_back_in, strip_of
from fogline.games.bulge.rules.wording import dice_in_words
from fogline.games.bulge.state import Bulge, Volley
from fogline.geometry.hexes import OFF_MAP


def _hitting_faces(hit_on: int) -> tuple[int, ...]:
    return tuple(range(1, hit_on + 1))


def _spot(at: int) -> str:
    return "" if at == OFF_MAP else f"hex {at}"


def news(at: int, title: str, effect: str) -> Cue:
    return Cue(target=_spot(at), title=title, effect=effect)


def initiative_cue(title: str) -> Cue:
    return Cue(title=title, needs="The Axis rolls, then the Allies. The higher die wins.")


def dogfight_cue(at: int, hit_on: int, most_aircraft: int, axis_left: int, allies_left: int) -> Cue:
    effect = "Axis sky" if axis_left else "Allied sky" if allies_left else "All shot down"
    needs = f"1 die for each aircraft, hitting on 1 to {hit_on}, until one side has none."
    return Cue(
        target=_spot(at),
        title="Dogfight",
        needs=needs,
        effect=effect,
        hits=() if most_aircraft > hit_on else _hitting_faces(hit_on),
    )


def volley_cue(state: Bulge, volley: Volley, origin: int, title: str, effect: str) -> Cue:
    """Hits that are rolled again may show any face, so then no die is lit."""
    strip = strip_of(state, volley)
    boxes = f"Hits roll again for the {strip.boxes} boxes." if strip.rerolls else _boxes(strip)
    needs = f"{dice_in_words(volley.dice)}, hitting on 1 to {strip.hit_on}. {boxes}"
    return Cue(
        _spot(origin),
        _spot(volley.hex),
        title,
        needs,
        effect,
        () if strip.rerolls else _hitting_faces(strip.hit_on),
    )


def _boxes(strip: Strip) -> str:
    """The numbers of the boxes that each kind of piece has."""
    parts = []
    for kind in range(BOMBER + 1):
        if count := strip.kinds.count(kind):
            first = strip.kinds.index(kind) + 1
            numbers = f"{first}–{first + count - 1}" if count > 1 else str(first)
            parts.append(f"{numbers} {WORDS[kind] if strip.targets[kind] == 1 else PLURALS[kind]}")
    return f"Boxes: {', '.join(parts)}."


def effect_of(losses: GroundLosses) -> str:
    """Trucks and tokens are spoken of only if no combat unit was hit."""
    lost = destroyed_in(losses)
    fates = [(lost.units(), "lost"), (driven_back_in(losses).units(), "driven back")]
    baggage = f"{lost.in_words()} lost" if lost.pieces() else "Unhurt"
    return ", ".join([f"{count} {fate}" for count, fate in fates if count]) or baggage
