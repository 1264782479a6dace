"""Each house number, changed. The bomber flies 17, 18, Essen (26, worth 17), 25, 17, 16."""

import pytest

from fogline.engine.dice import Dice
from fogline.games.duel.game import GAME
from tests.games.duel.nights import MAIN, SPOOF, Night, blitz, night, outcome
from tests.games.duel.test_scene import cards, scene_of


def test_flak_value():
    assert night(markers={"flak": [18] * 3}, turn=2, flak_value=2).turn() == (0, 3 * 2)
    assert outcome("ground-fire", flak=3, flak_value=2).german_vp == 3 * 2


def test_flak_that_is_worth_nothing_still_serves_its_searchlights():
    made = night(markers={"flak": [18], "searchlight": [18]}, turn=2, flak_value=0)
    assert made.turn() == (0, 1)
    assert "Flak fires at the bomber: German +1." in made.told()


@pytest.mark.parametrize(("heavy", "points"), [(False, 1), (True, 3)])
def test_flak_value_holds_for_railroad_flak_only_if_that_is_heavy(heavy, points):
    made = blitz(markers={"rail-flak": [18]}, turn=2, flak_value=3, heavy_rail_flak=heavy)
    assert made.turn() == (0, points)


def test_radar_value():
    made = night(markers={"radar": [18]}, turn=2, radar_value=3).put(18, "high", "me1", "me2")
    assert made.turn() == (0, 2 * (2 + 3))


def test_searchlight_value_counts_for_flak_and_squadrons_but_not_against_the_strike():
    made = night(markers={"flak": [26], "searchlight": [26, 26]}, turn=3, searchlight_value=3)
    assert made.put(26, "high", "me1").turn() == (17 - 2, (2 + 2 * 3) + (1 + 2 * 3))


def test_the_bonuses_for_and_against_a_low_bomber():
    made = night(markers={"flak": [26, 26]}, low_flak_bonus=1, low_strike_bonus=9).until("bomber")
    assert "Low adds 9 to the strike, and 1 to each flak." in made.view().prompt
    made.turn("bomber low")
    assert made.turns(2)[-1] == (17 + 9, 2 * (1 + 1))


def test_the_penalties_of_cloud_and_storm_over_the_target():
    assert night(weather={"cloud": [26]}, turn=3, cloud_penalty=1).turn() == (17 - 1, 0)
    assert night(weather={"storm": [26]}, turn=3, storm_penalty=12).turn() == (17 - 12, 2)


def test_mosquito_value():
    made = night(mosquito_value=3).put(20, "high", "m1", "me1", "me2", "me3")
    assert made.turn() == (2 * 3, 0)


def test_the_number_and_the_value_of_the_mosquitos_markers():
    assert night(mosquito_markers=9, mosquito_power=True).state.mosquitos[0].markers == 9 + 2
    made = night(mosquito_markers=2, target_marker_value=3).put(26, "high", "m1")
    assert made.play("mosquito 26 high; mark; mark").to_act == "german"
    assert made.turns(3)[-1] == (17 + 2 * 3, 0)


@pytest.mark.parametrize(("at", "points"), [(20, 5), (10, 2 * 5)])
def test_ditch_penalty(at, points):
    assert night(ditch_penalty=5).put(at, "high", "me1", fuel=0).turn() == (points, 0)


@pytest.mark.parametrize("medals", [0, 3])
def test_evasion_medals(medals):
    assert night(medals=True, evasion_medals=medals, turn=3).state.medals == [medals, 0]


def test_spoof_value():
    late = f"{MAIN}; {SPOOF}; delay a 1"
    assert blitz(late, turn=3, spoof_value=12).turn() == (12, 0)
    assert blitz(late, turn=3, spoof_value=12, richer_spoof=True).turn() == (12 + 2, 0)


def test_the_cards_give_the_changed_numbers():
    markers = {"flak": [18], "searchlight": [18], "radar": [18]}
    house = {
        "flak_value": 2,
        "searchlight_value": 3,
        "radar_value": 0,
        "cloud_penalty": 9,
        "ditch_penalty": 3,
    }
    scene = scene_of(night(markers=markers, weather={"cloud": [10]}, **house))
    shown = cards(scene.board) | cards(scene.ground)
    words = " ".join(
        note["text"] for title in ("Markers in hex 18", "Hex 10") for note in shown[title]["notes"]
    )
    for wanted in (
        "Scores 2 when",
        "or 4 if it is low",
        "Adds 3 to flak",
        "Adds 0 for",
        "9 less",
        "gives away 6",
    ):
        assert wanted in words


def bots_move(made, seed=1):
    return made.state.move_table().code(GAME.tactics(made.view().state, Dice(seed)))


def test_the_bot_flies_low_only_where_the_house_makes_it_pay():
    guns = {"flak": [18] * 3}
    assert bots_move(night(markers=guns).until("bomber")) == "bomber high"
    assert bots_move(night(markers=guns, low_strike_bonus=10).until("bomber")) == "bomber low"
    assert bots_move(night(markers=guns, low_flak_bonus=0).until("bomber")) == "bomber low"


def test_the_bot_shuns_a_clouded_city_as_much_as_cloud_costs():
    def raids_on_cloud(penalty):
        made = Night({"cloud": [26, 27, 33, 20]}, cloud_penalty=penalty).until("target")
        return sum(int(bots_move(made, seed).split()[1]) in (26, 27, 33, 20) for seed in range(60))

    assert raids_on_cloud(0) > 3 * raids_on_cloud(10)


def test_the_bot_drops_no_target_marker_that_is_worth_nothing():
    def over_the_target(**house):
        return bots_move(night(turn=3, **house).put(26, "high", "m1").play("mosquito 26 high"))

    assert (over_the_target(), over_the_target(target_marker_value=0)) == ("mark", "hold")


def test_the_value_of_a_position_follows_the_flak():
    cheap, dear = (night(markers={"flak": [18] * 8}, flak_value=value).state for value in (1, 4))
    assert GAME.value(dear, 0) < 0.5 < GAME.value(cheap, 0)
