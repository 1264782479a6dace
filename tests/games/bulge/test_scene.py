"""What one click does."""

import re

import pytest

from tests.games.bulge.positions import FIGHT, MISS, MOVE, PHASE_3, REINFORCE, position


def scene_of(game, *picks):
    """The scene after clicking things that only change what is picked."""
    view = game.match.view(game.to_act)
    scene = view.scene()
    for label in picks:
        scene = view.scene(action_of(scene, label).focus)
    return scene


def action_of(scene, label):
    (action,) = [each for each in [*scene.actions, *scene.buttons] if each.label == label]
    return action


def at_hex(game, scene, name):
    """What a click on a hex does."""
    (number,) = re.findall(
        rf'data-action="(\d+)"[^>]*><polygon[^>]*data-hex="{game.setup.numbers[name]}"', scene.board
    )
    return scene.actions[int(number)]


def click(game, *labels, faces=()):
    return game.play(";".join(action_of(scene_of(game, *labels[:-1]), labels[-1]).moves), dice=faces)


def test_one_click_pays_commits_and_fires_after_showing_both_volleys():
    game = position(FIGHT, "F9 1t 1s; F10 1s", "F8 1i")
    labels = "Attack from F9", "Pay from F10", "Attack Clervaux (F8) with 1 tank"
    fire, reply = action_of(scene_of(game, *labels[:2]), labels[2]).previews
    assert (fire.bars[0].exact, reply.bars[0].exact) == ("3/4", "1/2")
    click(game, *labels, faces=[MISS] * 3)
    assert (game.at("F9"), game.at("F10")) == ("1t 1s", "")


def test_units_held_back_can_take_a_second_target():
    game = position(FIGHT, "F9 1i 1t 2s", "F8 1i; G9 1i")
    click(game, "Attack from F9", "Leave infantry 1", "Attack Clervaux (F8) with 1 tank")
    click(game, "Attack G9 with 1 infantry", faces=[MISS] * 2)
    assert game.moves() == {"fire f8"}


@pytest.mark.parametrize(
    ("label", "left"),
    [
        ("Move 2 infantry and 2 tanks to Bouillon (H2)", "1s"),
        ("Move 2 tanks to H3", "2i 1s"),
    ],
)
def test_one_click_pays_and_moves_all_that_can_go(label, left):
    assert click(position(MOVE, "H1 2i 2t 2s", "G4 1i"), "Move from H1", label).at("H1") == left


def test_the_tray_picks_one_unit_to_move_alone():
    game = position(MOVE, "H1 2i 2t 1s")
    assert (
        click(game, "Move from H1", "Leave them all", "Take tank 2", "Move 1 tank to H3").at("H1") == "2i 1t"
    )


def test_a_loaded_truck_takes_two_clicks_on_the_map_and_one_from_off_it():
    game = click(position(MOVE, "H1 1k 8s"), "Move from H1", "Drive 6 supplies to H5")
    assert (game.at("H1"), game.at("H5")) == ("2s", "1k 6s")
    assert click(position(REINFORCE, depot="1k 4s"), "Drive 4 supplies to H5").at("H5") == "1k 4s"


def test_all_trucks_are_recalled_with_one_click():
    assert click(position(PHASE_3, "E11 2k; C11 1k"), "Recall 3 trucks").state.depot[0].trucks == 3


def test_a_refused_hex_names_the_rule():
    game = position(MOVE, "G9 1a 1s")
    scene = scene_of(game, "Move from G9")
    assert [at_hex(game, scene, name).rule for name in ("H8", "A1")] == [
        "bulge.river.cross",
        "bulge.move.foot",
    ]


def test_counters_keep_their_names_as_they_move_so_that_they_slide():
    def names(game):
        return sorted(re.findall(r'data-piece="(.*?)"', scene_of(game).board))

    game = position(MOVE, "H1 3t 1s; H3 1t")
    before = names(game)
    assert names(game.play("activate h1; move tank h1; to h3; move tank h1; to h5")) == before
    assert len(set(before)) == 4
