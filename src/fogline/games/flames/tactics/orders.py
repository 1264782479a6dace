"""Decisions that a player may leave to the table."""

from fogline.engine.dice import Dice
from fogline.games.flames.phases.attack import ReturnFire
from fogline.games.flames.phases.choice import Choice
from fogline.games.flames.phases.engine_fire import RollOut
from fogline.games.flames.phases.exchange import Answer
from fogline.games.flames.phases.strike import FireRockets
from fogline.games.flames.phases.wingman import WINGMAN_MANEUVERS, WingmanCards
from fogline.games.flames.state import Flames
from fogline.games.flames.tactics.choose import choose


def pass_when_forced(state: Flames, dice: Dice) -> int | None:
    """flames.secret.passing: the engine asks all the same, so only the speed of the pass can tell."""
    only_pass = state.legal() == [state.setup.moves.pass_]
    asked = isinstance(state.asking(), Answer | ReturnFire | RollOut | WingmanCards)
    return state.setup.moves.pass_ if only_pass and asked else None


def why_passed(state: Flames) -> str:
    ask = state.asking()
    assert isinstance(ask, Choice)
    plane = ask.plane(state)
    name = state.callsign(plane)
    if isinstance(ask, Answer):
        return f"{name} has no answer to {ask.last(state)}."
    if isinstance(ask, ReturnFire):
        return f"{name} has no card that its {ask.guns(state)} can fire."
    if isinstance(ask, RollOut):
        return f"{name} has no Vertical Roll to play against the fire."
    held = state.held(plane)
    words = f"{name} has no gun card" + (
        f", only {', '.join([str(card) for card in held])}." if held else "."
    )
    if any(card.type in WINGMAN_MANEUVERS for card in held):
        tailing = state.leader(plane.element).opponent == state.attack.target
        words += (
            " Its leader is tailing already."
            if tailing
            else " It may maneuver only against its leader's opponent."
        )
    return words


def play_mini_hands(state: Flames, dice: Dice) -> int | None:
    """A mini-hand is thrown away after the attack, so there is seldom a reason to hold a card back."""
    ask = state.asking()
    if isinstance(ask, Answer | ReturnFire | WingmanCards) and ask.plane(state).role != "leader":
        return choose(state, dice)
    return None


def answer_for_me(state: Flames, dice: Dice) -> int | None:
    return choose(state, dice) if isinstance(state.asking(), Answer | ReturnFire) else None


def fire_rockets(state: Flames, dice: Dice) -> int | None:
    return state.setup.moves.rockets if isinstance(state.asking(), FireRockets) else None
