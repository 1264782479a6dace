"""All that a seat can receive, as bytes, for comparing twins."""

import msgspec

import fogline
from fogline.engine.dice import Dice
from fogline.engine.match import Match


def received(match, seat, bots=("scripted",)):
    view = match.view(seat)
    parts = {
        "view": view.to_json(),
        "scene": msgspec.json.encode(view.scene(), enc_hook=str),
        "refusals": refusals(view),
    }
    if view.is_my_move:
        parts |= {name: fogline.bot(name, seed=1).choose(view).code for name in bots}
    return parts


def illegal_codes(view, count=12):
    """A repeatable sample of well-formed moves that are not legal, with some of every verb."""
    table, dice = view.state.move_table(), Dice(1)
    moves = [
        verb.first + int(dice.fraction() * (verb.end - verb.first))
        for verb in table.verbs.values()
        for _ in range(1 + count // len(table.verbs))
    ]
    if view.is_my_move:
        legal = view.state.legal()
        moves += [min(dice.choice(legal) + dice.roll(3), table.end - 1) for _ in range(count)]
    return [table.code(move) for move in moves if not (view.is_my_move and view.state.allows(move))]


def refusals(view):
    found = []
    for code in illegal_codes(view):
        try:
            view.judge(code)
        except fogline.IllegalMove as error:
            found.append((code, str(error), error.rule))
    return found


def match_at(terms, state, seed=0):
    """A match that starts from a position."""
    return Match.from_state(terms, state.clone(), Dice(seed))
