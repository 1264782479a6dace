"""The list of moves and the refusals agree, where the list takes short cuts."""

from random import Random

import pytest

from fogline.engine.dice import Dice
from fogline.games.continent.phases.activation import Activate
from fogline.games.continent.phases.deployment import Deploy
from fogline.games.continent.phases.march_or_charge import Move
from fogline.games.continent.phases.rally import AllotChiefDice
from fogline.games.continent.phases.shooting import Aim, targets_of
from fogline.games.continent.rules.marches import TOO_CLOSE, neighbours, why_not_move
from fogline.geometry.facings import FACINGS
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


@pytest.mark.parametrize(
    "scenario",
    [*GAME.scenarios[:4], *(pytest.param(name, marks=pytest.mark.slow) for name in GAME.scenarios[4:])],
)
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


def test_a_move_is_judged_alike_by_the_units_neighbours_and_by_all():
    rng, refused = Random(1), 0
    battle = Battle("heavy-cavalry 8 spear @900,400,0", "warriors 12 spear @900,900,180")
    state, unit = battle.state, battle.d1
    for _ in range(1500):
        battle.a1.put(rng.randint(300, 1500), rng.randint(100, 1100), rng.choice(FACINGS), rng.randint(3, 12))
        posed = unit.posed(
            rng.randint(780, 1020), rng.randint(280, 520), rng.choice(FACINGS), rng.randint(2, 8)
        )
        refusal = why_not_move(state, unit, posed, 200, False)
        assert why_not_move(state, unit, posed, 200, False, neighbours(state, unit, 200)) is refusal
        refused += refusal is TOO_CLOSE
    assert refused
