"""How the page stages what happens: who acts on whom, what the dice need, and the effect."""

from fogline.engine.events import Cue
from fogline.games.bulge.names import PLURALS, WORDS
from fogline.games.bulge.procedures import GroundLosses
from fogline.games.bulge.rules.strip import Strip
from fogline.games.bulge.rules.volleys import destroyed_in, driven_back_in, strip_of
from fogline.games.bulge.rules.wording import dice_in_words
from fogline.games.bulge.state import Bulge, Volley
from fogline.geometry.hexes import OFF_MAP


def _spot(at: int) -> str:
    return "" if at == OFF_MAP else f"hex {at}"


def news(at: int, title: str, effect: str) -> Cue:
    return Cue(target=_spot(at), title=title, effect=effect)


def initiative_cue(title: str) -> Cue:
    return Cue(title=title, needs="The Axis rolls, then the Allies. The higher die wins.")


def sky_spot(at: int) -> str:
    """Where the aircraft over a hex are."""
    return f"sky {at}"


def _hitting_faces(hit_on: int) -> tuple[int, ...]:
    return tuple(range(1, hit_on + 1))


def dogfight_cue(at: int, hit_on: int, again: list[int], axis_left: int, allies_left: int) -> Cue:
    effect = "Axis sky" if axis_left else "Allied sky" if allies_left else "All shot down"
    needs = f"1 die for each aircraft, hitting on 1 to {hit_on}, until one side has none."
    return Cue("", sky_spot(at), "Dogfight", needs, effect, _hitting_faces(hit_on), again=tuple(again))


def volley_cue(state: Bulge, volley: Volley, origin: int, title: str, effect: str) -> Cue:
    strip = strip_of(state, volley)
    target = sky_spot(volley.hex) if volley.is_flak() else _spot(volley.hex)
    landing = "Each hit rolls again to pick its target." if strip.rerolls else _faces_by_kind(strip)
    needs = f"{dice_in_words(volley.dice)}, hitting on 1 to {strip.hit_on}. {landing}".rstrip()
    again = tuple(range(volley.dice, len(volley.faces)))
    return Cue(_spot(origin), target, title, needs, effect, _hitting_faces(strip.hit_on), again=again)


def _faces_by_kind(strip: Strip) -> str:
    """Which faces hit each kind of piece, since the count goes round a short strip."""
    faces: dict[int, list[str]] = {}
    for face in _hitting_faces(strip.hit_on):
        faces.setdefault(strip.kinds[strip.box_of(face)], []).append(str(face))
    if len(faces) == 1:
        return "The number picks the piece that is hit." if strip.boxes > 1 else ""
    parts = [
        f"{WORDS[kind] if strip.targets[kind] == 1 else PLURALS[kind]} on {', '.join(faces[kind])}"
        for kind in faces
    ]
    return f"{'; '.join(parts).capitalize()}."


def effect_of(losses: GroundLosses) -> str:
    """Trucks and tokens are spoken of only if no combat unit was hit."""
    lost = destroyed_in(losses)
    fates = [(lost.units(), "lost"), (driven_back_in(losses).units(), "driven back")]
    baggage = f"{lost.in_words()} lost" if lost.pieces() else "Unhurt"
    return ", ".join([f"{count} {fate}" for count, fate in fates if count]) or baggage
