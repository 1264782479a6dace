"""All that a seat can receive, as bytes, for comparing twins."""

from collections.abc import Sequence

import msgspec

from fogline.api import bot
from fogline.base.errors import IllegalMove
from fogline.engine.dice import Dice
from fogline.engine.game import Terms
from fogline.engine.match import Match
from fogline.engine.state import State
from fogline.engine.view import View


def received(match: Match, seat: str | None, bots: Sequence[str] = ("scripted",)) -> dict[str, object]:
    view = match.view(seat)
    parts: dict[str, object] = {
        "view": view.to_json(),
        "scene": msgspec.json.encode(view.scene(), enc_hook=str),
        "refusals": refusals(view),
    }
    if view.is_my_move:
        parts |= {name: bot(name, seed=1).choose(view).code for name in bots}
    return parts


def illegal_codes(view: View, count: int = 12) -> list[str]:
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


def refusals(view: View) -> list[tuple[str, str, str | None]]:
    found = []
    for code in illegal_codes(view):
        try:
            view.judge(code)
        except IllegalMove as error:
            found.append((code, str(error), error.rule))
    return found


def match_at(terms: Terms, state: State, seed: int = 0) -> Match:
    """A match that starts from a position."""
    return Match.from_state(terms, state.clone(), Dice(seed))
