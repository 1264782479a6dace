"""How the page stages what happens to an aircraft, and the points that it gives."""

from fogline.base.modifier import Modifier
from fogline.engine.events import Cue, Gain
from fogline.games.flames.names import NONE
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.state import Flames


def played(state: Flames, plane: Plane, card: Card, other: int, deed: str) -> Cue:
    """A card on the table. `other` is the aircraft that it is played at, or NONE."""
    name, cards = state.callsign(plane), ("Full Throttle" if card is state.setup.counter else str(card),)
    if other == NONE:
        return Cue(state.spot(plane), title=f"{name} {deed}", cards=cards)
    rival = state.planes[other]
    return Cue(state.spot(plane), state.spot(rival), f"{name} {deed} {state.callsign(rival)}", cards=cards)


def opened(state: Flames, plane: Plane, card: Card) -> Cue:
    """An attacker's card against its target."""
    return played(state, plane, card, state.attack.target, "fires at" if card.is_gun else "maneuvers against")


def befalls(
    state: Flames, plane: Plane, title: str, effect: str, cards: tuple[str, ...] = (), needs: str = ""
) -> Cue:
    """`title` has `{}` where the aircraft's callsign goes."""
    return Cue("", state.spot(plane), title.format(state.callsign(plane)), needs, effect, cards=cards)


def shot_at(state: Flames, plane: Plane, title: str, card: Card, source: str = "") -> Cue:
    """A card that is turned up for its flak value."""
    effect, cards = f"{card.flak} damage" if card.flak else "Miss", (f"Flak {card.flak}",)
    return Cue(source, state.spot(plane), title.format(state.callsign(plane)), effect=effect, cards=cards)


def enemy_gains(state: Flames, plane: Plane, already_crippled: bool) -> list[Gain]:
    """What the enemy has just scored for it. No aircraft is scored twice."""
    rule, worth = state.score_rule(plane), state.points_for(plane)
    earlier = state.model(plane).cripple_points if already_crippled else 0
    if worth == earlier:
        return []
    reasons = [Modifier(worth, state.fate_of(plane), rule)]
    if earlier:
        reasons.append(Modifier(-earlier, "already scored when it was crippled", "flames.score.others"))
    return [Gain(1 - plane.side, worth - earlier, "Enemy aircraft", rule, tuple(reasons))]
