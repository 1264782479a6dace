"""What the page offers, and the odds that it shows."""

from fractions import Fraction
from math import comb

from fogline.games.flames.game import GAME
from tests.games.flames.positions import Sky

LEAVING = '{"menu":"leave"}'


def action(sky, label, focus=""):
    scene = sky.view().scene(focus)
    return next(each for each in [*scene.actions, *scene.buttons] if each.label.startswith(label))


def first_bar(sky, label):
    return Fraction(action(sky, label).previews[0].bars[0].exact)


def test_the_chance_of_an_answer_comes_from_the_cards_not_seen():
    """21 cards answer In My Sights, and Red holds one. Black holds 2 of the 78 that Red has not seen."""
    sky = Sky().deal("red-1", "sights-1-1", "tight-turn").deal("black-1", "half-loop", "half-loop").attack()
    assert first_bar(sky, "Play In My Sights") == 1 - Fraction(comb(78 - 20, 2), comb(78, 2))


def test_a_full_throttle_counter_is_a_certain_answer_to_maneuvering():
    assert first_bar(Sky(axis="me-262a").deal("red-1", "maneuvering").attack(), "Play Maneuvering") == 1


def test_a_wingmans_chance_of_a_shot_is_shown_before_it_is_attacked():
    sky = Sky(axis="bf-110c").turn(until="wingman-target")
    assert first_bar(sky, "Wingman attacks") == 1 - Fraction(comb(80 - 13, 2), comb(80, 2))


def test_one_click_passes_over_the_steps_before_its_move():
    sky = Sky("il-2 rockets").engage("red-1", "black-1", 1).deal("red-1", "sights-2-2").turn()
    assert action(sky, "▼ Dive").moves == ("pass", "dive")
    assert action(sky, "Play In My Sights").moves == ("pass", "pass", "target black-1", "play sights-2-2")
    assert action(sky, "Red 2 drops", LEAVING).moves == ("jettison red-2",)
    assert sky.play(*action(sky, "End the turn").moves).asked == ("leave", "black-1")


def test_a_strike_shows_the_flak_and_the_run():
    sky = Sky("il-2 rockets", mission={"strike_rounds": (2,), "flak": 1}, level="low").turn()
    flak, run = action(sky, "Strafe with Red 1").previews
    assert [(bar.label, bar.exact) for bar in flak.bars] == [("Untouched", "51/80"), ("Damaged", "29/80")]
    assert [(modifier.amount, modifier.reason) for modifier in run.modifiers] == [(3, "rockets")]
    assert Fraction(run.bars[0].exact) == Fraction(comb(51, 5), comb(80, 5))


def test_a_hit_that_would_leave_a_leader_no_performance_is_shown_as_a_kill():
    """flames.critical.performance: an IL-2 is crippled at 5 damage, and then has Performance 2."""
    sky = Sky(axis="il-2").set("black-1", damage=3).suffer("black-1", "maneuvering", "maneuvering")
    sky.deal("red-1", "sights-1-2").turn(until="play-cards")
    assert action(sky, "Attack IL-2 Black 1").previews[0].headline.startswith("2 more damage shoots it down")
    assert "shoots it down" in action(sky.play("target black-1"), "Play In My Sights").previews[0].headline


def test_a_burning_aircraft_is_not_promised_a_safe_way_home():
    """flames.fire.unfinished"""
    sky = Sky().set("red-2", fire="burning").turn()
    assert "until its fire is out" in action(sky, "Red 2 disengages", LEAVING).previews[0].headline


def test_a_fire_at_very_low_is_forecast_as_a_crash_or_a_last_chance():
    """flames.fire.ground: 45 of the 80 cards are red."""

    def forecast(**options):
        return Sky(level="very-low", **options).set("red-2", fire="burning").turn().view().scene().previews[0]

    assert (forecast().rule, forecast().bars) == ("flames.fire.ground", ())
    assert {bar.label: bar.exact for bar in forecast(fire_last_chance=True).bars}["It crashes"] == "9/16"


# What the buttons and gestures do


def primary(sky):
    return [button.label for button in sky.view().scene().buttons if button.primary]


def strike_round(force="il-2 rockets", level="low"):
    return Sky(force, mission={"strike_rounds": (2,), "flak": 1, "target": "the port"}, level=level)


def test_the_main_button_does_nothing_only_where_nothing_can_be_done():
    assert primary(Sky().turn()) == ["Attack Black 2"]
    assert primary(Sky().deal("red-1", "sights-1-1").attack()) == ["Play In My Sights 1:1"]
    assert primary(Sky().deal("red-1", "sights-1-1", "sights-1-2").attack()) == []
    assert primary(Sky().deal("red-1", "tight-turn").attack()) == ["End the turn"]
    assert primary(Sky().place("black", "low").turn()) == []
    assert primary(strike_round().turn()) == ["Strafe with Red 1"]
    assert primary(strike_round(level="medium").turn()) == ["▼ Dive"]


def test_a_lone_answer_is_the_main_button_and_taking_a_crippling_hit_asks_first():
    sky = Sky().set("black-1", damage=2).deal("red-1", "sights-1-1").deal("black-1", "tight-turn")
    sky.attack().play("play sights-1-1")
    assert primary(sky) == ["Answer with Tight Turn"]
    assert action(sky, "Take 1 damage").warning == "Black 1 will be crippled, and the Allies score 2."
    assert "cripples it" in sky.view().scene().prompt


def test_a_wingman_that_is_too_laden_to_attack_says_so():
    sky = Sky("il-2 rockets").turn()
    assert "Red 2 is too laden to attack" in sky.view().scene().prompt
    refused = action(sky, "Wingman attack")
    assert ("jettison" in refused.refusal, refused.rule) == (True, "flames.wingman.attack")
    assert action(sky.play("jettison red-2"), "Attack Black 2").moves[-1] == "target black-2"


def test_a_card_may_be_picked_before_its_target():
    sky = Sky().deal("red-1", "sights-1-1").turn(until="play-cards")
    aimed = action(sky, "In My Sights 1:1 at Black 1", action(sky, "Aim In My Sights").focus)
    assert aimed.moves == ("target black-1", "play sights-1-1")


def test_the_chance_of_an_answer_counts_the_mini_hand_that_a_target_has_yet_to_draw():
    """21 cards answer In My Sights, and the wingman will draw 2 of the 79 that Red has not seen."""
    sky = Sky().deal("red-1", "sights-1-1").turn(until="play-cards")
    aimed = action(sky, "In My Sights 1:1 at Black 2", action(sky, "Aim In My Sights").focus)
    assert Fraction(aimed.previews[0].bars[0].exact) == 1 - Fraction(comb(79 - 21, 2), comb(79, 2))


def refusals(sky):
    return " ".join(each.refusal for each in sky.view().scene().actions)


def test_what_cannot_be_attacked_says_why():
    assert "same altitude. Dive first." in refusals(Sky().place("black", "low").turn())
    assert "only from low or very low" in refusals(strike_round(level="medium").turn())
    assert "strike rounds" in refusals(Sky(mission={"strike_rounds": (3,)}, level="low").turn())


def test_whatever_costs_points_or_wastes_a_shot_asks_first():
    assert "score 2 points" in action(Sky().turn(), "Red 2 disengages", LEAVING).warning
    assert "cannot strike the port" in action(strike_round().turn(), "Attack Bf-109E Black 1").warning
    assert "could score" in action(strike_round().turn(), "Do not strike").warning
    assert "could still score" in action(strike_round().turn(), "Red 1 drops rockets", LEAVING).warning
    assert "strike round" in action(strike_round(level="medium").turn(), "End the turn").warning
    assert "flak gives the enemy" in action(strike_round().set("red-1", damage=7).turn(), "Strafe").warning
    assert "round 5" in action(Sky("p-51d drop-tanks limited").turn(), "Red 1 drops tanks", LEAVING).warning
    assert "can still fire" in action(Sky().deal("red-1", "sights-1-1").attack(), "End the turn").warning
    ahead = Sky().engage("red-1", "black-1", 1).turn(until="change-altitude")
    assert "gives up its position" in action(ahead, "▼ Dive").warning


def test_a_maneuver_that_would_only_cost_a_friend_its_position_asks_first():
    """flames.position.third-party"""
    sky = Sky("yak-9, yak-9").engage("blue-1", "black-1", 2).deal("red-1", "maneuvering").attack()
    assert "your Blue 1" in action(sky, "Play Maneuvering").warning
    sky.engage("blue-1", "black-1", -2)
    assert action(sky, "Play Maneuvering").warning == ""


def test_an_ordinary_turn_ends_without_a_warning():
    sky = Sky().deal("red-1", "tight-turn", "maneuvering", "sights-3-3").turn(until="change-altitude")
    assert [button.warning for button in sky.view().scene().buttons if button.warning] == []


def test_the_cards_of_an_attack_leave_the_table_when_it_ends():
    sky = Sky().deal("red-1", "sights-1-1", "tight-turn").attack().play("play sights-1-1")
    assert "Red 1: hit" in sky.view().scene().board
    assert "Red 1: hit" not in sky.end_turn().view().scene().board


# What a newcomer is told


def prompt(sky):
    return sky.view().scene().prompt


def test_a_forced_pass_says_what_was_missing():
    explain = GAME.standing_orders[0].explain
    sky = Sky().turn(until="wingman-target").stack("maneuvering", "tight-turn").play("target black-2")
    assert explain(sky.state) == (
        "Red 2 has no gun card, only Maneuvering, Tight Turn. "
        "It may maneuver only against its leader's opponent."
    )
    sky = Sky().deal("red-1", "sights-1-1").deal("black-1", "scissors").attack().play("play sights-1-1")
    assert explain(sky.state) == "Black 1 has no answer to In My Sights 1:1."


def test_a_fire_is_announced_before_the_wingman_attacks():
    sky = Sky().set("red-2", fire="burning").engage("red-1", "black-1", 2).turn()
    assert prompt(sky).startswith("Red 2 is on fire, and forces a dive, which costs Red 1 its position.")
    assert [preview.rule for preview in sky.view().scene().previews] == ["flames.critical.fire"]
    assert "will crash" in prompt(Sky(level="very-low").set("red-1", fire="ablaze").turn())


def test_a_card_that_is_turned_up_shows_its_effect_and_not_a_player():
    sky = Sky().deal("red-1", "sights-1-2", "scissors").attack().stack("barrel-roll direct", "maneuvering")
    board = sky.play("play sights-1-2").view().scene().board
    assert [words in board for words in ("Critical!", "−1 Performance<", "turned up: Maneuver")] == [True] * 3


def test_position_on_a_bomber_is_marked_and_a_card_that_had_to_wait_is_asked_for_again():
    sky = Sky(formation="he-111").deal("black-1", "half-loop", "sights-1-1").attack("able", "black")
    assert prompt(sky.play("pass")).startswith("Able has had its chance to shoot first. Now play")
    sky.play("play half-loop", "pass")
    assert ">Tailed<" in sky.view().scene().board
    assert prompt(sky).startswith("Black 1 is tailing Able")


def test_a_maneuver_is_told_as_the_position_that_it_would_cost():
    sky = Sky().engage("black-1", "red-1", 2).deal("red-1", "maneuvering").deal("black-1", "tight-turn")
    assert "drop from tailing to advantaged" in prompt(sky.attack().play("play maneuvering"))


def test_a_leader_with_nothing_to_play_at_an_enemy_is_not_invited_to_attack():
    sky = Sky().deal("red-1", "sights-3-3", "vertical-roll").turn(until="change-altitude")
    assert "no card that it can play at an enemy" in prompt(sky)
    assert "holds no card that it can play" in action(sky, "Attack Bf-109E Black 1").warning
    assert prompt(sky.play("pass", "target black-1")).endswith("It can still play Vertical Roll.")
