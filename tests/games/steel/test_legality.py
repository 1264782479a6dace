"""The list of moves and the refusals are one set of rules, even where the list is read from a table."""

import pytest

import fogline
from fogline.games.steel.game import GAME
from fogline.games.steel.phases.assault_card import Assault
from fogline.games.steel.phases.deployment import Deploy, next_to_place
from fogline.games.steel.phases.fire_card import OpenFire
from fogline.games.steel.phases.move_card import GiveOrders
from fogline.games.steel.phases.support_card import CallSupport
from fogline.games.steel.rules.legs import Way

VERBS = {
    Deploy: ("deploy-grid", "load", "ready"),
    GiveOrders: ("order", "join", "board", "halt", "done"),
    OpenFire: ("fire",),
    Assault: ("assault",),
    CallSupport: ("bombard-grid", "starshell", "strike", "done"),
}


def sampled_views(scenario):
    """About one decision in eight, from the first turns of a scripted game."""
    dice = fogline.Dice(1)
    state = GAME.terms(GAME.scenario(scenario)).start(dice)
    while not state.over and state.turn < 7:
        seen = state.seen_by(state.to_act)
        if dice.roll(8) == 1:
            yield seen
        state.apply(GAME.tactics(seen, dice), dice)


def moves_to_judge(seen):
    """All of the question's verbs, but for those that name no unit, to which no rule can speak."""
    ask, army = seen.asking(), seen.armies[seen.to_act]
    for word in VERBS[type(ask)]:
        verb = seen.move_table().verbs[word]
        moves = range(verb.first, verb.end)
        if word in ("fire", "assault"):
            yield from (move for move in moves if verb.arg(move) < len(army))
        elif word != "deploy-grid" or next_to_place(army):
            yield from moves


@pytest.mark.parametrize("scenario", ["airfield-ridge", "noon-village"])
def test_a_move_is_listed_exactly_when_no_rule_refuses_it(scenario):
    asked = set()
    for seen in sampled_views(scenario):
        ask, legal, code = seen.asking(), set(seen.legal()), seen.move_table().code
        asked.add(type(ask))
        assert [code(m) for m in moves_to_judge(seen) if (m in legal) == bool(ask.why_not(seen, m))] == []
        if isinstance(ask, GiveOrders) and ask.mover(seen):
            ends = [Way(seen).point_of(move) for move in legal if seen.setup.moves.leg_menu.has(move)]
            assert all(seen.allows(seen.setup.moves.leg.of(*end)) for end in ends)
    assert asked == set(VERBS)
