"""An opening is all the moves of one secret choice: a route, a spread of defences, a deployment."""

from typing import Final

from fogline.bots.openings.book import Opening
from fogline.bots.plans import other_move
from fogline.engine.dice import Dice
from fogline.engine.game import Game
from fogline.engine.state import State

BY_SCRIPT: Final = -1  # in place of a move
BY_CHANCE: Final = -2


def play_opening(
    game: Game, state: State, wanted: Opening, dice: Dice, passed: list[State] | None = None
) -> Opening:
    """Plays it on the state, and gives the moves as made. The script stands in for any that is not legal.

    `passed` gains the state before each move.
    """
    seat, place, question = state.to_act, state.acting_place(), type(state.asking())
    made: list[int] = []
    while state.to_act == seat and type(state.asking()) is question and state.acting_place() == place:
        move = wanted[len(made)] if len(made) < len(wanted) else BY_SCRIPT
        if move < 0 or not state.allows(move):
            legal = state.legal()
            usual = legal[0] if len(legal) == 1 else game.tactics(state.seen_by(seat), dice)
            move = other_move(state, usual, dice) if move == BY_CHANCE and len(legal) > 1 else usual
        if passed is not None:
            passed.append(state.clone())
        made.append(move)
        state.apply(move, dice)
    return tuple(made)


def varied(state: State, opening: Opening, partner: Opening, rival: Opening, dice: Dice) -> Opening:
    """A wish for a like opening, which `play_opening` makes legal.

    It may borrow moves from a `partner` of its own side, and places from one of the other side's openings.
    """
    at, kind = int(dice.fraction() * len(opening)), dice.fraction()
    change = BY_SCRIPT if dice.fraction() < 0.4 else BY_CHANCE
    repeats = len(set(opening)) < 0.7 * len(opening)  # it piles things up, and is no path
    if kind < (0.8 if repeats else 0.2):
        return _reworded(state, opening, opening[at], dice.choice([opening, partner, rival, rival]), dice)
    kind = dice.fraction()
    if kind < 0.35:
        return (*opening[:at], change)
    if kind < 0.7:
        return (*opening[:at], change, *opening[at + 1 :])
    return opening[:at] + (partner[at:] if kind < 0.9 else opening[at + 2 :])


def _reworded(state: State, opening: Opening, move: int, source: Opening, dice: Dice) -> Opening:
    """Changes a word of the move, and of some others of its verb. So a pile is moved, made or split."""
    table = state.move_table()
    verb = table.verb_of(move)
    if not verb.fields:
        return opening
    place = len(verb.fields) - 1 if dice.fraction() < 0.7 else int(dice.fraction() * len(verb.fields))
    field, old = verb.fields[place], verb.arg(move, place)
    words: list[int] = []
    for each in source:
        other = table.verb_of(each)
        words += [other.arg(each, at) for at in range(len(other.fields)) if other.fields[at] is field]
    new = dice.choice(words) if words and dice.fraction() < 0.9 else int(dice.fraction() * len(field.words))
    share, scope = dice.choice([0.2, 0.5, 1.0]), dice.fraction()
    changed: list[int] = []
    for each in opening:
        is_like = verb.has(each) and (
            scope < 0.3 or each == move or (scope < 0.7 and verb.arg(each, place) == old)
        )
        if is_like and dice.fraction() < share * (0.6 if scope < 0.3 else 1.0):
            changed.append(each + (new - verb.arg(each, place)) * verb.strides[place])
        else:
            changed.append(each)
    return tuple(changed)
