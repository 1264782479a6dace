"""Who is on whose tail (flames.position.scale), and the cards that change it."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.games.flames.names import ADVANTAGED, DISADVANTAGED, NEUTRAL, NONE, POSITIONS, TAILING
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.state import Flames

GAINS: Final = {"maneuvering": 1, "half-loop": 2, "full-throttle": 1, "scissors": 2}  # flames.position.cards

ALREADY_TAILING: Final = Refusal("flames.position.cards", "No position is better than tailing.")
ONLY_FROM_BEHIND: Final = Refusal(
    "flames.position.cards", "Full Throttle opens only when you are disadvantaged or tailed."
)
ONLY_DISADVANTAGED: Final = Refusal(
    "flames.position.cards", "Scissors opens only when you are disadvantaged."
)


def burst_bonus(state: Flames, position: int) -> int:
    if position == TAILING:
        return state.setup.tailing_bursts
    return state.setup.advantaged_bursts if position == ADVANTAGED else 0


def position_against(state: Flames, leader: Plane, target: Plane) -> int:
    if target.role != "leader":
        return state.attack.passing  # flames.position.passing
    return leader.position if leader.opponent == target.number else NEUTRAL


def why_not_maneuver(card: Card, position: int) -> Refusal | None:
    if position == TAILING:
        return ALREADY_TAILING
    if card.type == "full-throttle" and position >= NEUTRAL:
        return ONLY_FROM_BEHIND
    if card.type == "scissors" and position != DISADVANTAGED:
        return ONLY_DISADVANTAGED
    return None


def gain_position(state: Flames, leader: Plane, target: Plane, card: Card, dice: Dice) -> None:
    if target.opponent not in (NONE, leader.number):
        break_off(state, target, "flames.position.third-party", dice)
        return
    position = min(TAILING, position_against(state, leader, target) + GAINS[card.type])
    if target.role != "leader":
        state.attack.passing = position
    else:  # flames.position.engaged
        leader.position, target.position = position, -position
        leader.opponent = target.number if position else NONE
        target.opponent = leader.number if position else NONE
    if log := dice.log:
        # Position on anything but a leader ends with the attack, and is no news.
        cue = None
        if target.role == "leader":
            title = f"{state.callsign(leader)} gains on {state.callsign(target)}"
            cue = Cue(state.spot(leader), state.spot(target), title, effect=POSITIONS[-position].title())
        text = f"{state.name(leader)} is now {standing(position)} {state.name(target)}."
        log.tell("flames.position.cards", text, cue=cue)


def break_off(state: Flames, leader: Plane, rule: str, dice: Dice) -> None:
    """Ends a leader's engagement, if it has one."""
    if leader.opponent == NONE:
        return
    opponent = state.planes[leader.opponent]
    leader.opponent = opponent.opponent = NONE
    leader.position = opponent.position = NEUTRAL
    if log := dice.log:
        log.tell(rule, f"{state.name(leader)} and {state.name(opponent)} are no longer engaged.")


def standing(position: int) -> str:
    """The words that join two names: "tailed by"."""
    return POSITIONS[position] + (" by", " against", " against", " over", "")[position + 2]
