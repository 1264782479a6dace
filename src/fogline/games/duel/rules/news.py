"""What an event carries for the page: how it is staged, and the reasons for its points."""

from fogline.engine.events import Cue, Gain, Log
from fogline.games.duel.names import SIDES
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.rules.weather import COMPASS
from fogline.games.duel.state import Duel


def over_hex(at: int, title: str, effect: str = "", actor: str = "") -> Cue:
    """The target is a hex, since the board on show is the one from before the aircraft flew there."""
    return Cue(actor, f"hex {at}", title, effect=effect)


def fight_over(at: int, title: str, effect: str, actor: str = "") -> Cue:
    """It is staged once the aircraft have flown there."""
    return Cue(actor, f"hex {at}", title, effect=effect, afterwards=True)


def card_turned(actor: str, title: str, at: int, card: str, effect: str) -> Cue:
    return Cue(actor, f"hex {at}", title, effect=effect, cards=(card,))


def flight_of(state: Duel, bomber: Bomber, name: str, title: str) -> Cue:
    """For the compass card that it has just turned."""
    left = [bomber.plan.origin, *bomber.plan.route][bomber.flown - 1]
    heading = COMPASS[state.setup.grid.direction(left, bomber.hex)].capitalize()
    return card_turned(name, f"{title} flies", bomber.hex, heading, "")


def gain_from(state: Duel, log: Log, outcome: object, side: int, points: int, source: str) -> Gain:
    """A procedure's points. Its modifiers add up to them."""
    call = log.call_of(outcome)
    return Gain(state.seat_of(side), points, source, call.rule, call.modifiers)


def points_for(side: int, points: int) -> str:
    return f"{SIDES[side]} +{points}"
