"""Each house number changes the odds, the play and the words. Stored games keep their rules."""

import json
import tarfile
from fractions import Fraction as F
from html import unescape

import pytest

import fogline
from fogline.engine.records.verify import first_difference
from fogline.games.continent.pieces import Status
from fogline.games.continent.tactics.estimates import Fire, marker_worth
from tests.formats.make_samples import SAMPLES
from tests.games.continent.tables import Battle, certain, odds

RIFLES = "Rifles: soldiers 4 breech-loader @900,400,0"  # +2 at this range
NEAR = "Foe: soldiers 4 none @900,580,180"


def volley(options, *faces, shooter=RIFLES, target=NEAR, **more):
    return Battle(shooter, target, options=options, **more).to_shooting().play("aim d1 a1; fire", dice=faces)


def test_the_scores_that_a_shot_needs():
    assert odds("shooting", "markers_gained", bases=1, disorder_on=13)[1] == F(10, 20)
    assert odds("shooting", "bases_lost", bases=1, base_lost_on=17)[1] == F(6, 20)
    (shot,) = volley({"disorder-on": 13, "base-lost-on": 17}, 10, 11, 14, 15).events("shooting")
    assert (shot.outcome["markers_gained"], shot.outcome["bases_lost"]) == (3, 1)
    assert shot.cue.needs == "11+ disorders, 15+ also removes a base"


def test_a_maxims_dice():
    assert (
        volley({"maxim-dice": 7}, shooter="gun maxim @900,400,0").events("shooting")[0].outcome["dice"] == 7
    )


@pytest.mark.parametrize(
    ("option", "y", "terrain", "modifier", "words"),
    [
        ("long-range-penalty", 800, [], -1, "Long, at −1"),
        ("cover-penalty", 580, [("bush", 700, 550, 1100, 620)], 2 - 1, "Cover: −1"),
        ("wall-penalty", 580, [("wall", 700, 550, 1100, 620)], 2 - 1, "−1 to shoot at foot"),
    ],
)
def test_the_penalties_to_shoot(option, y, terrain, modifier, words):
    battle = volley({option: 1}, target=f"soldiers 4 none @900,{y},180", terrain=terrain)
    assert battle.events("shooting")[0].outcome["modifier"] == modifier
    assert words in unescape(battle.view().scene().picture())


def test_works_and_routs_in_a_fight():
    def fight(options):
        battle = Battle("warriors 4 spear @900,450,0", NEAR, [("boma", 700, 550, 1100, 620)], options)
        return (
            battle.play("roll d1 difficult; charge d1 a1", dice=[6]).end_turn([6]).events("close-combat")[0]
        )

    assert [fight(each).outcome["result"] for each in ({}, {"works-penalty": 1})] == ["struggle", "rout"]
    slower = fight({"works-penalty": 0, "rout-on": 9})
    assert (slower.outcome["result"], slower.cue.needs) == ("driven-back", "4+ drives back")


def test_rallying():
    assert odds("rally", "removed", quality="raw", rally_on=5)[1] == F(1, 3)
    battle = Battle(RIFLES, [], options={"rally-on": 5}, markers={"d1": 2}).end_turn([5, 4])
    assert (battle.d1.markers, battle.events("rally")[0].cue.needs) == (1, "Each 5+ removes a marker")


def test_morale():
    for quality, passes in (("raw", F(1, 2)), ("average", F(2, 3)), ("elite", F(5, 6))):
        assert odds("morale", "markers_gained", quality=quality, bases_lost=1, morale_on=3)[0] == passes
    (test,) = volley({"morale-on": 5, "failure-markers": 1}, 12, 2, 2, 2, 4).events("morale")
    assert (test.outcome["markers_gained"], test.cue.needs) == (
        1,
        "5+ passes, and each failure gives 1 marker",
    )


def test_the_markers_that_stop_an_advance():
    def refusal(shaken_at, markers):
        battle = Battle(RIFLES, NEAR, options={"shaken-at": shaken_at}, markers={"d1": markers})
        return "charge d1 a1" not in battle.play("roll d1 good", dice=[6]).codes()

    assert [refusal(2, 1), refusal(2, 2), refusal(4, 3), refusal(4, 4)] == [False, True, False, True]


def test_the_markers_that_destroy_a_unit():
    target = "soldiers 4 musket @900,580,180"
    for destroyed_at, status in ((4, Status.DESTROYED), (7, Status.VISIBLE)):
        battle = volley({"destroyed-at": destroyed_at}, 12, 12, 12, 2, target=target, markers={"a1": 3})
        assert battle.a1.status is status
    assert certain("shooting", "destroyed", bases=1, target_markers=5, destroyed_at=7) is False
    with pytest.raises(fogline.InvalidInput, match="target_markers must be 0 to 4: 5 markers destroy"):
        odds("shooting", target_markers=5)


def test_the_bot_reckons_with_them():
    usual, changed = (
        Battle(RIFLES, NEAR, options=each) for each in ({}, {"disorder-on": 10, "destroyed-at": 7})
    )
    assert Fire(changed.state.setup, changed.d1, False).close - Fire(
        usual.state.setup, usual.d1, False
    ).close == pytest.approx(4 / 20)
    assert marker_worth(changed.d1) == pytest.approx(marker_worth(usual.d1) * 5 / 7)


@pytest.mark.parametrize("scenario", ["the-square", "forest-path", "walled-town", "tembe-raid"])
def test_a_game_of_the_first_release_replays_under_its_own_rules(scenario, tmp_path):
    name = f"continent-{scenario}.json"
    with tarfile.open(SAMPLES / "0.1.0.tar.xz") as archive:
        archive.extract(name, tmp_path, filter="data")
    assert "one-way-sight" not in json.loads((tmp_path / name).read_text(encoding="utf-8"))["options"]
    match = fogline.load(tmp_path / name)
    options = match.terms.setup.options
    assert (options.one_way_sight, options.inside_works_only, options.guns_strip_cover) == (True, True, True)
    assert first_difference(match) is None
