"""A move is listed exactly when no rule refuses it, although `choices` tries only the likely ones."""

from collections import defaultdict

import pytest

from fogline.engine.dice import Dice
from fogline.games.bulge.game import GAME
from fogline.games.bulge.phases.sequence import STEPS
from fogline.games.bulge.tactics.choose import choose
from tests.games.bulge.positions import FIGHT, MISS, REINFORCE, UPKEEP, position

VERBS = {
    "choose-order": "place-first",
    "place-aircraft": "fly",
    "pick-air-hex": "resolve",
    "declare-attack": "attack pass",
    "form-groups": "target commit commit-all fire",
    "pick-combat": "fire",
    "pay": "pay",
    "retreat": "retreat",
    "recall-trucks": "recall done",
    "move-pieces": "activate blitz move truck done",
    "move-unit": "to",
    "drive": "load board drive unload",
    "reinforce": "enter enter-blitz enter-truck done",
    "enter-unit": "to",
    "displace": "retreat",
    "disband": "destroy",
}
NAMES = {step: name for name, step in STEPS.items()}
SAMPLES_OF_EACH_DECISION = 40


def check_listed_equals_not_refused(state):
    ask, table = state.asking(), state.move_table()
    verbs = [table.verbs[word] for word in VERBS[NAMES[type(ask)]].split()]
    refusals = {move: ask.why_not(state, move) for verb in verbs for move in range(verb.first, verb.end)}
    not_refused = {table.code(move) for move, refusal in refusals.items() if refusal is None}
    assert not_refused == set(map(table.code, state.legal()))
    assert not [refusal for refusal in refusals.values() if refusal and "{" in refusal.text]


@pytest.mark.parametrize(
    "options",
    [{}, GAME.option_sets["The published rulebook"], {"strict-retreat": True, "town-stop": True}],
    ids=["sheet", "rulebook", "mixed"],
)
def test_in_sampled_positions_the_listed_moves_are_those_not_refused(options):
    terms, dice, found = GAME.terms(GAME.scenario("road-to-bastogne"), options), Dice(1), defaultdict(list)
    for _ in range(8):
        state = terms.start(dice)
        while not state.over:
            found[NAMES[type(state.asking())]].append(state.clone())
            state.apply(choose(state, dice) if dice.roll(2) == 1 else dice.choice(state.legal()), dice)
    assert set(found) >= set(VERBS) - {"pick-combat", "displace", "disband"}
    for states in found.values():
        for state in states[:: 1 + len(states) // SAMPLES_OF_EACH_DECISION]:
            check_listed_equals_not_refused(state)


def test_in_the_rare_decisions_the_listed_moves_are_those_not_refused():
    two_groups = position(FIGHT, "F9 2i 2s", "F8 1s; G9 1s").play(
        "attack f9; target f8; commit infantry; target g9; commit infantry; fire f8", dice=[MISS]
    )
    games = [
        two_groups,
        position(UPKEEP, "F2 7i 1t; F1 6i", "G4 1i"),
        position(UPKEEP, "A1 6i 6t 1k", "B2 1i"),
    ]
    assert [NAMES[type(game.state.asking())] for game in games] == ["pick-combat", "displace", "disband"]
    for game in games:
        check_listed_equals_not_refused(game.state)


def test_a_truck_cannot_unload_off_the_map():
    assert position(REINFORCE, depot="1k").play("enter-truck").refusal("unload") == "bulge.reinforce.entry"
