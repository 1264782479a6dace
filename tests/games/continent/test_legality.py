"""The list of moves and the refusals agree, where the list takes short cuts."""

import pytest

from fogline.engine.dice import Dice
from fogline.games.continent.phases.activation import Activate
from fogline.games.continent.phases.deployment import Deploy
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.phases.rally import AllotChiefDice
from fogline.games.continent.phases.shooting import Aim, targets_of
from tests.games.continent.tables import GAME, Battle

VERBS = {
    Deploy: ["done"],
    AllotChiefDice: ["rally", "rally-both"],
    Activate: ["stay", "roll", "retire", "dismount", "burn", "menu-form"],
    Move: ["stay", "charge"],
    Aim: ["fire"],
}


def check_listed_equals_not_refused(state):
    seen = state.seen_by(state.to_act)
    ask, table, legal = seen.asking(), seen.move_table(), seen.legal()
    for verb in map(table.verbs.get, VERBS.get(type(ask), [])):
        not_refused = [
            table.code(move) for move in range(verb.first, verb.end) if not ask.why_not(seen, move)
        ]
        assert not_refused == [table.code(move) for move in legal if verb.has(move)]
    if isinstance(ask, Aim):
        aim, numbers = table.verbs["aim"], range(len(seen.units))
        for unit in seen.force(ask.side):
            not_refused = [each for each in numbers if seen.allows(aim.of(unit.listing.number, each))]
            assert not_refused == [target.listing.number for target in targets_of(seen, unit)]


@pytest.mark.parametrize("scenario", GAME.scenarios)
def test_throughout_a_game(scenario):
    state = GAME.terms(GAME.scenario(scenario)).start(dice := Dice(1))
    while not state.over:
        check_listed_equals_not_refused(state)
        state.apply(GAME.tactics(state.seen_by(state.to_act), dice), dice)


def test_with_shaken_riders_a_village_and_a_chief_who_shares_his_dice():
    force = [
        "light-horse 2 none @800,400,0",
        "camels 2 none @1000,400,0",
        "camels 2 none chief=outstanding @900,300,0",
        "soldiers 4 none @300,400,0",
    ]
    village, markers = ("village", 100, 300, 500, 500), {"d1": 3, "d2": 3, "d3": 1, "d4": 1}
    battle = Battle(force, "soldiers 4 none @900,570,180", [village], markers=markers)
    assert {"retire d1", "dismount d2", "dismount d3", "burn d4"} <= {*battle.codes()}
    check_listed_equals_not_refused(battle.state)
    assert "rally-both d2 d3" in battle.end_turn().codes()
    check_listed_equals_not_refused(battle.state)
