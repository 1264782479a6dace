"""The focus of a move on the open table: `PIECE [to|grab X Y] [facing F | aim X Y] [with WORD]...`

Its points are the drawing's, since the page fills them in.
"""

import re
from dataclasses import dataclass

from fogline.geometry.facings import FACINGS
from fogline.geometry.lines import LARGEST_TABLE, Spot, clamp

LONGEST_FOCUS = 200
POINTER = "{x} {y}"
WORD = r"[\w.:-]+"
_POINT = r"-?\d{1,9} -?\d{1,9}"
_FOCUS = re.compile(
    rf"(?P<piece>{WORD})(?: (?P<verb>to|grab) (?P<place>{_POINT}))?"
    rf"(?: facing (?P<facing>\d{{1,3}})| aim (?P<aim>{_POINT}))?(?P<switches>(?: with {WORD})*)",
    re.ASCII,
)


@dataclass(frozen=True)
class Focus:
    piece: str = ""
    place: Spot | None = None
    grabbed: bool = False  # the place comes from a press on the piece itself, which may be a mere click
    facing: int | None = None
    aim: Spot | None = None  # where the turn handle is held
    switches: frozenset[str] = frozenset()


def _point(words: str | None) -> Spot | None:
    if words is None:
        return None
    # Compiled geometry is exact only near a table.
    x, y = (clamp(int(word), -LARGEST_TABLE, 2 * LARGEST_TABLE) for word in words.split())
    return x, y


def read_focus(focus: str | None) -> Focus:
    """Anything that cannot be read is the empty focus."""
    found = _FOCUS.fullmatch(focus) if focus and len(focus) <= LONGEST_FOCUS else None
    if found is None:
        return Focus()
    facing = int(found["facing"]) if found["facing"] else None
    return Focus(
        piece=found["piece"],
        place=_point(found["place"]),
        grabbed=found["verb"] == "grab",
        facing=facing if facing in FACINGS else None,
        aim=_point(found["aim"]),
        switches=frozenset(found["switches"].split()[1::2]),
    )
