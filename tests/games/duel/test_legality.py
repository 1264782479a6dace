"""Some moves are listed from tables, for speed. A move is listed exactly if no rule refuses it."""

from collections import Counter

import pytest

import fogline
from fogline.engine.dice import Dice
from fogline.games.duel.game import GAME

EVERY_RULE = GAME.option_sets["Every advanced rule"] | {"window": True}
SQUADRON_VERBS = {"fly", "boost", "land", "wait", "ditch"}
MOSQUITO_VERBS = {"hold", "onward", "touch-down", "mark", "medal-mark", "bomb", "medal-bomb"}
# No rule is named when these are given the wrong aircraft or number: the prompt says what is wanted.
UNEXPLAINED = {"base", "main", "delay"}


def verbs_to_try(state):
    """Those that are listed now, and the others of the same question."""
    listed = {state.move_table().verb_of(move).word for move in state.legal()}
    if listed & SQUADRON_VERBS:
        return SQUADRON_VERBS
    return MOSQUITO_VERBS if "mark" in listed or "medal-mark" in listed else listed - UNEXPLAINED


@pytest.mark.parametrize(
    ("scenario", "options", "verbs"),
    [
        ("first-night", EVERY_RULE, {"place", "mosquito", "onward", "bomb", "fly", "boost", "land", "ditch"}),
        ("steinbock", {"medals": True, "players": 3}, {"place", "site", "plot", "fly", "rail", "dive"}),
    ],
)
def test_a_move_is_listed_exactly_if_it_is_not_refused(scenario, options, verbs):
    met = Counter()
    for seed in range(4):
        state, dice = fogline.new("duel", scenario, options, seed).state, Dice(seed)
        while not state.over:
            seen, table = state.seen_by(state.to_act), state.move_table()
            legal = seen.legal()
            listed = {table.verb_of(move).word for move in legal}
            # A verb is tried the first few times that it is listed, and then now and again.
            if min(met[word] for word in listed) < 3 or dice.fraction() < 0.02:
                met.update(listed)
                for verb in (table.verbs[word] for word in verbs_to_try(seen)):
                    unrefused = {m for m in range(verb.first, verb.end) if not seen.asking().why_not(seen, m)}
                    assert unrefused == set(filter(verb.has, legal)), verb.word
            state.apply(dice.choice(legal), dice)
    assert verbs <= set(met)
