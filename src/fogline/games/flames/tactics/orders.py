"""Decisions that a player may leave to the table."""

from fogline.engine.dice import Dice
from fogline.games.flames.phases.attack import ReturnFire
from fogline.games.flames.phases.engine_fire import RollOut
from fogline.games.flames.phases.exchange import Answer
from fogline.games.flames.phases.strike import FireRockets
from fogline.games.flames.phases.wingman import WingmanCards
from fogline.games.flames.state import Flames
from fogline.games.flames.tactics.choose import choose


def pass_when_forced(state: Flames, dice: Dice) -> int | None:
    """flames.secret.passing: the engine asks all the same, so only the speed of the pass can tell."""
    only_pass = state.legal() == [state.setup.moves.pass_]
    asked = isinstance(state.asking(), Answer | ReturnFire | RollOut | WingmanCards)
    return state.setup.moves.pass_ if only_pass and asked else None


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
