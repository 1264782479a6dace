"""Combat units arrive in a hex, and capture what the enemy has left there."""

from fogline.engine.dice import Dice
from fogline.games.bulge.names import SIDES
from fogline.games.bulge.pieces import NOTHING, Force
from fogline.games.bulge.rules.cues import news
from fogline.games.bulge.state import Bulge, note


def arrive(state: Bulge, side: int, at: int, units: Force, dice: Dice) -> None:
    """Combat units end a move, an entry or a retreat, and capture any enemy trucks and tokens there."""
    if state.owner[at] == 1 - side:
        note(state.frozen, at, state.forces[at])
        state.forces[at] = NOTHING
        if log := dice.log:
            booty = f"{state.frozen[at].in_words()} in {state.setup.name_of(at)}"
            log.tell(
                "bulge.capture.when",
                f"Captured by the {SIDES[side]}: {booty}.",
                cue=news(at, "Captured", "Captured"),
            )
    state.put(side, at, units)
