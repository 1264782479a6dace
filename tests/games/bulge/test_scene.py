"""What the table shows, and what one click does."""

import re
from html import unescape
from random import Random

import pytest

import fogline
from fogline.drawing.screen import Screen
from fogline.engine.dice import Dice
from fogline.games.bulge.phases.upkeep import Displace
from tests.games.bulge.positions import END, FIGHT, FLY, HIT, MISS, MOVE, PHASE_3, REINFORCE, UPKEEP, position
from tests.games.bulge.test_air import raid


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


def test_a_truck_can_stop_to_load_on_its_way():
    game = position(MOVE, "H1 1k; H3 2s")
    click(game, "Move from H1", "Load on the way", "Drive the empty truck to H3, to load")
    click(click(game, "Load 2 supplies"), "Drive 2 supplies to H5")
    assert (game.at("H3"), game.at("H5")) == ("", "1k 2s")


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


def texts(picture):
    return re.findall(r"<text[^>]*>(.*?)</text>", picture)


def test_holding_back_the_first_of_two_guns_holds_back_that_one_alone():
    scene = scene_of(position(FIGHT, "F9 2a 1s", "F8 1i"), "Attack from F9", "Leave artillery 1")
    labels = {action.label for action in scene.actions}
    assert {"Take artillery 1", "Leave artillery 2", "Attack Clervaux (F8) with 1 artillery"} <= labels


def test_with_nobody_in_hand_no_attack_is_offered():
    scene = scene_of(position(FIGHT, "F9 3i 1s", "F8 1i"), "Attack from F9", "Leave them all")
    assert [action for action in scene.actions + scene.buttons if action.moves] == []


def test_a_blitz_shows_both_its_tokens_before_it_can_be_played():
    game, ask = position(MOVE, "H1 2i 2t 2s", "G4 1i"), "Consider a blitz to Neufchâteau (H4)"
    usual, blitz = scene_of(game, "Move from H1"), scene_of(game, "Move from H1", ask)
    assert not action_of(usual, ask).moves
    assert "by blitz" in texts(usual.tray.svg)
    assert ("−1" in texts(usual.board), "−2" in texts(blitz.board)) == (True, True)
    assert "2 tokens from H1" in blitz.prompt
    assert click(game, "Move from H1", ask, "Blitz 2 tanks to Neufchâteau (H4)").at("H1") == "2i"


def test_a_blitz_that_cannot_be_paid_for_says_why():
    scene = scene_of(position(MOVE, "H1 2t 1s"), "Move from H1")
    assert action_of(scene, "Blitz").rule == "bulge.supply.move-source"


def test_only_as_many_move_as_the_hex_has_room_for():
    game = click(position(MOVE, "H1 3i 1s; H2 5i"), "Move from H1", "Move 1 infantry to Bouillon (H2)")
    assert (game.at("H1"), game.at("H2")) == ("2i", "6i")


def test_the_trucks_stay_in_hand_after_one_has_driven():
    game = position(REINFORCE, depot="2k 8s", cards={"fifth-1": "2t"})
    drive = action_of(scene_of(game, "Send a truck"), "Drive 4 supplies to H5")
    scene = game.play(";".join(drive.moves)).match.view("axis").scene(drive.focus)
    assert scene.prompt == "A truck enters. Pick where to drive 4 supplies."


def test_a_full_truck_and_a_missing_one_say_why():
    full = scene_of(position(MOVE, "H1 1i 1k 7s"), "Move from H1", "Drive the truck")
    assert action_of(full, "Take infantry 1").rule == "bulge.truck.capacity"
    scene = scene_of(position(REINFORCE, depot="3s", cards={"fifth-1": "2t"}))
    assert any("needs a truck off the map" in action.refusal for action in scene.actions)


def test_ending_a_turn_with_pieces_off_the_map_asks_first():
    done = action_of(
        scene_of(position(REINFORCE, depot="1k 3s", cards={"fifth-1": "2t"})), "Done reinforcing"
    )
    assert (done.warning, done.primary) == (
        "You leave 2 units and 3 supplies off the map this turn.",
        False,
    )
    done = action_of(scene_of(position(REINFORCE, depot="1k")), "Done reinforcing")
    assert (done.warning, done.primary) == ("", True)


@pytest.mark.parametrize(
    ("axis", "warning"),
    [
        ("F7 1i 1s", "You could still take Bastogne (4 VP)"),
        ("F7 1i", ""),
        ("D12 1i 1s", "You have not moved"),
    ],
)
def test_done_moving_warns_of_a_town_that_could_be_taken_or_an_idle_army(axis, warning):
    said = action_of(scene_of(position(MOVE, axis)), "Done moving").warning
    assert (said.startswith(warning), bool(said)) == (True, bool(warning))


def test_done_moving_does_not_nag_about_every_stack():
    game = click(position(MOVE, "D12 2i 1s"), "Move from D12", "Leave infantry 1", "Move 1 infantry to C12")
    assert not action_of(scene_of(game), "Done moving").warning


@pytest.mark.parametrize(("axis", "warns"), [("F9 3t 1s", True), ("F9 2i 1s", False)])
def test_passing_warns_only_of_a_crushing_attack(axis, warns):
    assert bool(action_of(scene_of(position(FIGHT, axis, "F8 2i")), "Pass").warning) == warns


@pytest.mark.parametrize(("axis", "primary"), [("F9 3t 1s", True), ("F9 1i 1s", False)])
def test_a_hopeless_attack_is_not_the_primary_button(axis, primary):
    scene = scene_of(position(FIGHT, axis, "F8 2t"), "Attack from F9")
    assert action_of(scene, "Attack Clervaux").primary == primary


def test_a_truck_is_not_left_beside_the_enemy_unasked():
    scene = scene_of(position(MOVE, "H1 1k 2s", "G4 1i"), "Move from H1")
    assert not action_of(scene, "Drive 2 supplies to Bouillon (H2)").warning
    assert "unguarded" in action_of(scene, "Drive 2 supplies to H3").warning


def test_aircraft_are_not_sent_to_an_empty_hex_unasked():
    game = position(FLY, "F9 1i", "F8 1i", turn=5, faces=[12, 1]).play("place-first axis")
    warned = [bool(at_hex(game, scene_of(game), name).warning) for name in ("F8", "F9", "A1")]
    assert warned == [False, False, True]


def test_the_enemy_s_surplus_is_pushed_out_on_the_map():
    game = position(UPKEEP, "H1 7i")
    assert isinstance(game.state.asking(), Displace)
    assert click(game, "Push 1 enemy infantry to Bouillon (H2)").at("H2") == "1i"


def test_a_combat_s_strip_stays_in_its_own_phase():
    game = position(FIGHT, "F9 1i 2s; G10 1i", "F8 1i; G9 1i")
    click(game, "Attack from G10", "Attack G9 with 1 infantry", faces=[MISS] * 2)
    assert "Axis fire on G9: 0 of 1 hit" in texts(scene_of(game).tray.svg)
    later = game.state.clone()
    later.turn, later.attacked, later.stack = 3, [], [END, FIGHT]
    later.advance(Dice(0))
    declared = later.clone()
    declared.apply(game.setup.moves.attack.of(game.setup.numbers["F9"]), Dice(0))
    for state in (later, declared):
        assert not game.terms.game.draw(state, None).tray.title.startswith("Combat strip")


def test_a_volley_is_staged_from_its_firers_to_its_target():
    game = position(FIGHT, "F9 1t 1s", "F8 2i 1s")
    click(game, "Attack from F9", "Attack Clervaux (F8) with 1 tank", faces=[HIT, HIT, MISS, MISS])
    fire, reply = (game.events_under(rule)[0].cue for rule in ("bulge.ground.round", "bulge.ground.reply"))
    here, there = (f"hex {game.setup.numbers[name]}" for name in ("F9", "F8"))
    assert (fire.actor, fire.target, fire.effect) == (here, there, "1 lost")
    assert (reply.actor, reply.target, reply.effect) == (there, here, "Unhurt")
    assert fire.needs == "2 dice, hitting on 1 to 6. Infantry on 1, 2, 4, 5; supply on 3, 6."


def test_hits_that_are_rolled_again_are_lit_apart_from_the_first_roll():
    game = position(FIGHT, "F9 1a 1s", "F8 6i 1t", no_return_fire=True)
    click(game, "Attack from F9", "Attack Clervaux (F8) with 1 artillery", faces=[2, 9, 5, 11, 7])
    cue = game.events_under("bulge.ground.round")[0].cue
    assert (cue.hits, cue.again) == ((1, 2, 3, 4, 5, 6), (3, 4))


def test_a_large_dogfight_marks_each_round_s_second_rolls_and_is_staged_in_the_sky():
    game = raid(["fighter f6"], ["fighter f6"] * 8)
    sky = scene_of(game).spots
    game.play("resolve f6", dice=[HIT, 12, *[MISS] * 8, HIT, 9, *[HIT] * 7])
    cue = game.events_under("bulge.air.dogfight")[0].cue
    assert cue.again == (1, 11)
    assert sky[cue.target][1] < sky[f"hex {game.setup.numbers['F6']}"][1]


def test_the_strip_of_a_raid_says_who_fired_and_where():
    game = raid(["fighter f6"], [], allies="F6 1i").play("resolve f6", dice=[MISS, MISS])
    captions = {"Allied flak from Bastogne: 0 of 1 hit", "Axis strike: 0 of 1 hit"}
    assert captions <= set(texts(scene_of(game).tray.svg))


def test_units_on_foot_are_offered_a_ride_first_but_tanks_enter_before_any_truck():
    def prompt(cards, *picks):
        return scene_of(position(REINFORCE, depot="1k 3s", cards=cards), *picks).prompt

    assert prompt({"fifth-1": "2i"}) == "A truck enters. Pick where to drive 2 infantry and 3 supplies."
    assert "or go further by truck" in prompt({"fifth-1": "2i"}, "5th Panzer, turn 1")
    assert "2 tanks should enter" in prompt({"sixth-2": "2i", "fifth-1": "2t"})


def test_dragging_a_pile_picks_it_alone():
    view = position(MOVE, "H1 2i 3t 1k 1s").view()
    near = Screen(940, 620, 940, zoom=2)
    scene = view.scene("", near)
    assert scene.carried.keys() <= scene.spots.keys()
    assert {view.scene(focus, near).prompt.split(".")[0] for focus in scene.carried.values()} == {
        *("Pick where to move 2 infantry", "Pick where to move 3 tanks", "Pick where to drive 1 supply")
    }


def test_a_hex_with_nothing_to_move_says_what_is_missing():
    game = position(MOVE, "H1 1i 1s")
    assert at_hex(game, scene_of(game), "A1").refusal.startswith("You have no combat unit in A1")


@pytest.mark.parametrize(("allies", "warns"), [("A1 1i", False), ("F9 1i", True)])
def test_an_axis_that_is_sure_to_win_is_not_warned_of_more_towns(allies, warns):
    game = position(MOVE, "F7 1i 1s", allies, held="F8", victory_target=2)
    assert bool(action_of(scene_of(game), "Done moving").warning) == warns


def test_from_afar_a_stack_is_one_count_and_its_card_has_the_rest():
    view = position(END, "F9 3i 2t 2a 4s").match.view("allies")
    far, near = (view.scene("", Screen(390, 420, 390, zoom)).board for zoom in (1, 2))
    assert ("7" in texts(far), "7" in texts(near)) == (True, False)
    assert '{"label":"Dice","value":"13"}' in unescape(far)


def test_only_the_axis_has_a_standing():
    assert scene_of(position(MOVE, "H1 1i", held="F6 F8")).standing == ("6 of 24", "")


@pytest.mark.parametrize("scenario", ["road-to-bastogne", pytest.param("campaign", marks=pytest.mark.slow)])
def test_in_a_game_of_clicks_every_gesture_plays_in_full_and_every_roll_is_staged(scenario):
    match, rng, focus = fogline.new("bulge", scenario, seed=3), Random(3), ""
    spots = {""}
    while not match.over:
        scene = match.view(match.to_act).scene(focus)
        action = rng.choice([each for each in scene.actions + scene.buttons if not each.refusal])
        for move in action.moves:
            match.play(move)
        spots |= scene.spots.keys()
        focus = action.focus or ""
    view = match.view("axis")
    assert all(line.cue for line in view.log if line.dice)
    assert {name for line in view.log if line.cue for name in (line.cue.actor, line.cue.target)} <= spots
    sheet = view.score_sheets()["allies"]
    assert {line.reason for line in sheet} <= set(match.terms.setup.town_names.values())
    assert sum(line.amount for line in sheet) == match.state.scores()[1]
