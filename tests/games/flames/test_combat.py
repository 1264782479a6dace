"""Position, exchanges, wingmen and damage."""

import pytest

from tests.games.flames.positions import Sky


@pytest.mark.parametrize(("position", "bursts"), [(0, 1), (1, 2), (2, 4)])
def test_position_buys_bursts(position, bursts):
    """flames.position.scale, flames.play.guns: a Yak-9 has 1 burst."""
    sky = Sky(axis="ju-88c").deal("red-1", *["sights-1-1"] * 5)
    if position:
        sky.engage("red-1", "black-1", position)
    sky.attack().play(*["play sights-1-1"] * bursts)
    assert (sky["black-1"].damage, sky.refusal("play sights-1-1")) == (bursts, "flames.play.guns")


def test_a_cancelled_gun_card_still_spends_its_bursts():
    """flames.play.guns"""
    sky = Sky().deal("red-1", "sights-1-1", "sights-1-2").deal("black-1", "tight-turn").attack()
    sky.play("play sights-1-1", "play tight-turn", "pass")
    assert (sky["black-1"].damage, sky.refusal("play sights-1-2")) == (0, "flames.play.guns")


@pytest.mark.parametrize(
    ("card", "results"),
    [
        ("maneuvering", [-1, 0, 1, 2, None]),
        ("half-loop", [0, 1, 2, 2, None]),
        ("full-throttle", [-1, 0, None, None, None]),
        ("scissors", [None, 1, None, None, None]),
    ],
)
def test_position_cards_from_each_position(card, results):
    """flames.position.cards, flames.position.engaged: from tailed up to tailing; None is not allowed."""
    for position, result in zip(range(-2, 3), results, strict=True):
        sky = Sky().deal("red-1", card)
        if position:
            sky.engage("red-1", "black-1", position)
        sky.attack()
        if result is None:
            assert sky.refusal(f"play {card}") == "flames.position.cards"
        else:
            sky.play(f"play {card}")
            assert (sky["red-1"].position, sky["black-1"].position) == (result, -result)
            assert (sky["red-1"].opponent == -1) == (result == 0)


def test_a_leader_may_give_up_its_position_only_at_the_start_of_its_cards():
    """flames.position.engaged, flames.play.target"""
    sky = Sky().engage("red-1", "black-1", 1).deal("red-1", "scissors").turn(until="play-cards")
    assert sky.moves == {"pass", "release", "target black-1"}
    assert sky.play("release").moves == {"pass", "target black-1", "target black-2"}
    assert "release" not in Sky().engage("red-1", "black-1", 1).deal("red-1", "scissors").attack().moves
    assert "release" not in Sky().engage("red-1", "black-1", -1).turn(until="play-cards").moves


def test_a_third_partys_position_card_only_breaks_up_the_engagement():
    """flames.position.third-party"""
    sky = Sky("yak-9, yak-9").engage("black-1", "blue-1", 2).deal("red-1", "half-loop", "sights-1-1")
    assert "play sights-1-1" in sky.attack().moves
    sky.play("play half-loop")
    assert [sky[name].position for name in ("red-1", "blue-1", "black-1")] == [0, 0, 0]


def test_position_on_a_wingman_gives_bursts_but_no_engagement():
    """flames.position.passing"""
    sky = Sky().deal("red-1", "maneuvering", "sights-2-2").attack("black-2")
    sky.play("play maneuvering", "pass", "play sights-2-2", "pass")
    assert (sky["black-2"].damage, sky["red-1"].position, sky.state.attack.passing) == (2, 0, 0)


def test_a_leader_has_one_target_and_blue_cards_never_open():
    """flames.play.target"""
    sky = Sky().set("black-1", damage=4).deal("red-1", "sights-1-1", "maneuvering", "ace-pilot").attack()
    assert sky.refusal("play ace-pilot") == sky.refusal("target black-2") == "flames.play.target"
    assert sky.play("play sights-1-1").moves == {"pass"}


@pytest.mark.parametrize(("answers", "damage"), [(0, 1), (1, 0), (2, 1), (3, 0)])
def test_the_opening_card_works_only_if_the_opener_plays_last(answers, damage):
    """flames.play.exchange, flames.play.answers: the Scissors that answers moves nobody."""
    sky = Sky().deal("red-1", "sights-1-1", "scissors", "half-loop")
    sky.deal("black-1", "tight-turn", "scissors", "half-loop").attack().play("play sights-1-1")
    sky.play(*["play tight-turn", "play scissors", "play scissors"][:answers], "pass")
    assert (sky["black-1"].damage, sky["red-1"].position) == (damage, 0)


def test_an_answer_must_match_and_come_from_the_aircraft_attacked():
    """flames.play.answers, flames.wingman.mini-hand, flames.wingman.defend"""
    sky = Sky().deal("red-1", "sun-1-2").deal("black-1", "ace-pilot").stack("tight-turn", "vertical-roll")
    sky.attack("black-2").play("play sun-1-2")
    assert sky.moves == {"pass", "play vertical-roll"}
    assert sky.refusal("play tight-turn") == sky.refusal("play ace-pilot") == "flames.play.answers"
    sky.play("play vertical-roll")
    assert (sky.hand("black-2"), sky.hand("black-1")) == ([], ["ace-pilot"])


def test_vertical_roll_climbs_free_and_dives_for_a_card_and_a_target_may_be_named_after():
    """flames.play.vertical-roll"""
    sky = (
        Sky()
        .place("black", "high")
        .deal("red-1", "vertical-roll", "vertical-roll")
        .deal("black-1", "ace-pilot")
    )
    sky.turn(until="play-cards").play("roll-up vertical-roll", "target black-1", "roll-down vertical-roll")
    assert (sky.level("red-2"), sky.hand("red-1"), sky.moves) == ("medium", ["maneuvering"], {"pass"})


def test_only_an_engaged_opponent_answers_a_vertical_roll():
    """flames.play.vertical-roll"""
    sky = Sky().engage("red-1", "black-1", -2).deal("red-1", "vertical-roll").deal("black-1", "vertical-roll")
    sky.turn(until="play-cards").play("roll-down vertical-roll", "play vertical-roll")
    assert sky.level("red-1") == "medium"


def test_a_leaders_gunner_fires_backward_within_his_rating_and_cannot_reply():
    """flames.play.gunner: an Me-410 has Gunner 2."""
    sky = Sky("me-410").engage("red-1", "black-1", -1).deal("black-1", "tight-turn")
    sky.deal("red-1", *["sights-1-1"] * 3, "sights-2-2", "maneuvering", "ace-pilot").attack()
    assert sky.play("play sights-1-1", "play tight-turn").step == "play-cards"
    assert sky.refusal("play sights-2-2") == "flames.play.gunner"
    assert sky.play("play sights-1-1").refusal("play sights-1-1") == "flames.play.gunner"
    assert sky.play("play maneuvering", "play sights-2-2")["black-1"].damage == 3
    assert Sky().engage("red-1", "black-1", -1).deal("red-1", "sights-1-1").attack().moves == {"pass"}


def test_a_wingman_attacks_a_leader_only_if_it_is_alone_or_its_own_leaders_opponent():
    """flames.wingman.attack"""
    sky = Sky(axis="bf-109e, bf-109e").turn(until="wingman-target")
    assert sky.moves == {"pass", "target black-2", "target yellow-2"}
    sky.engage("red-1", "black-1", -1).set("yellow-2", fate="destroyed").turn(until="wingman-target")
    assert sky.moves == {"pass", "target black-1", "target black-2", "target yellow-1"}


@pytest.mark.parametrize(
    ("force", "level", "cards"),
    [
        ("fw-190a", "medium", 3),
        ("fw-190a rockets", "medium", 2),
        ("fw-190a rockets", "high", 1),
        ("p-47d", "high", 3),
    ],
)
def test_a_wingman_draws_its_offensive_less_load_and_height(force, level, cards):
    """flames.wingman.attack, flames.wingman.defend"""
    sky = Sky(force, level=level).stack(*["sights-1-1"] * cards).turn(until="wingman-target")
    sky.play("target black-2")
    assert (sky.hand("red-2"), sky.hand("black-2")) == (["sights-1-1"] * cards, ["maneuvering"] * 2)


def test_a_wingman_with_no_card_to_draw_names_no_target():
    """flames.wingman.attack"""
    assert Sky("il-2 rockets").turn().play("pass").step == "change-altitude"


def test_a_wingman_needs_no_bursts_and_maneuvers_only_for_its_leader():
    """flames.wingman.cards"""
    sky = Sky("p-47d").engage("red-1", "black-1", -1).stack("half-loop", "sights-3-3", "scissors")
    sky.turn(until="wingman-target").play("target black-1")
    assert sky.refusal("play scissors") == "flames.wingman.cards"
    sky.play("play half-loop", "play sights-3-3")
    assert (sky["red-1"].position, sky["black-1"].damage) == (1, 3)
    assert Sky().turn(until="wingman-target").play("target black-2").moves == {"pass"}


def test_damage_cripples_and_then_destroys():
    """flames.damage.limits, flames.damage.flip: a Yak-9 has the limits 3 and 6, and Performance 6 or 4."""
    sky = Sky(critical_hits=False)
    assert sky.hit("red-1", 2).rating("red-1", "performance") == 6
    assert sky.hit("red-1", 1).rating("red-1", "performance") == 4
    assert (sky.hit("red-1", 2)["red-1"].fate, sky.rating("red-2", "performance")) == ("flying", 6)
    assert sky.hit("red-1", 1)["red-1"].fate == "destroyed"


def test_the_wingman_takes_over_unengaged_with_a_new_hand():
    """flames.damage.promotion, flames.position.engaged"""
    sky = Sky("p-47d bombs").engage("red-1", "black-1", -1).deal("red-1", "ace-pilot").set("red-2", damage=5)
    wingman = sky.hit("red-1", 8)["red-2"]
    assert (wingman.role, wingman.damage, wingman.store, wingman.opponent) == ("leader", 5, "bombs", -1)
    assert (sky.hand("red-2"), sum(sky.state.deck.pile), sky["black-1"].position) == (
        ["maneuvering"] * 3,
        1,
        0,
    )


def test_gun_pods_hurt_bombers_more_and_forbid_half_loop():
    """flames.store.gun-pods, flames.critical.one-card: with pods, a 1-point card makes a check."""
    sky = Sky(axis="bf-109g gun-pods", formation="b-17g").deal("black-1", "sights-1-1", "half-loop")
    sky.attack("able", "black").play("pass", "play sights-1-1", "pass")
    assert (sky["able"].damage, sky.turned("check")) == (2, 1)
    assert sky.refusal("play half-loop") == "flames.store.gun-pods"
    sky = Sky(axis="bf-109g gun-pods").deal("black-1", "sights-1-1").attack("red-1", "black")
    assert sky.play("play sights-1-1")["red-1"].damage == 1


# Wingman gunners


def test_a_wingman_with_a_gunner_shoots_before_the_attacker_plays():
    """flames.gunner.attack, flames.gunner.timing"""
    sky = Sky(axis="bf-110c").stack("sights-1-1").attack("black-2")
    assert sky.asked == ("return-fire", "black-2")
    assert sky.play("play sights-1-1")["red-1"].damage == 1
    sky = Sky(axis="bf-110c").deal("red-1", "maneuvering").stack("sights-1-1").attack("black-2")
    assert sky.play("pass", "play maneuvering").moves == {"pass"}


@pytest.mark.parametrize(("axis", "option"), [("bf-109e", True), ("bf-110c", False)])
def test_without_a_gunner_or_the_option_there_is_no_shot(axis, option):
    """flames.gunner.attack"""
    sky = Sky(axis=axis, wingman_gunners=option).deal("red-1", "maneuvering").stack("sights-1-1")
    assert sky.attack("black-2").asked == ("play-cards", "red-1")


def test_the_shot_is_one_card_of_one_burst_whatever_the_rating():
    """flames.gunner.one-card, flames.gunner.own: an Me-410 has Gunner 2."""
    sky = Sky(axis="me-410").stack("sun-1-2", "sights-2-2").attack("black-2")
    assert sky.moves == {"pass", "play sun-1-2"}
    assert sky.refusal("play sights-2-2") == "flames.gunner.one-card"
    sky = Sky(axis="me-410").deal("red-1", "maneuvering").stack("sights-1-1", "sights-1-1").attack("black-2")
    assert sky.play("play sights-1-1", "pass").asked == ("play-cards", "red-1")


def test_an_attacking_wingman_answers_from_its_offensive_cards_and_has_the_last_word():
    """flames.gunner.answer, flames.gunner.no-reply, flames.gunner.first"""
    sky = Sky(axis="bf-110c").stack("tight-turn", "sights-2-2", "sights-1-1", "ace-pilot")
    sky.turn(until="wingman-target").play("target black-2", "play sights-1-1")
    assert sky.hand("red-2") == ["sights-2-2", "tight-turn"]
    assert sky.play("play tight-turn").asked == ("wingman-cards", "red-2")
    assert (sky["red-2"].damage, sky.hand("red-2"), sky.hand("black-2")) == (0, ["sights-2-2"], ["ace-pilot"])


@pytest.mark.parametrize("attacker", ["yak-9", "ju-88c", "ju-87"])
def test_each_attacker_meets_a_new_mini_hand_and_a_new_shot(attacker):
    """flames.gunner.each-attacker, flames.gunner.attackers: fighter, night fighter and light bomber."""
    sky = Sky(attacker, "bf-110c")
    sky.stack(*["half-loop"] * sky.rating("red-2", "offensive"), "sights-1-1").turn(until="wingman-target")
    sky.play("target black-2", "play sights-1-1", "pass").until("play-cards")
    sky.stack("sights-1-1").play("target black-2", "play sights-1-1")
    assert (sky["red-2"].damage, sky["red-1"].damage) == (1, 1)


@pytest.mark.parametrize(("victim", "step"), [("black-1", "return-fire"), ("black-2", "play-cards")])
def test_only_the_wingmans_own_dead_gunner_silences_it(victim, step):
    """flames.gunner.own, flames.critical.gunner"""
    sky = Sky(axis="bf-110c").suffer(victim, "tight-turn").deal("red-1", "maneuvering")
    assert sky.stack("sights-1-1").attack("black-2").step == step


def test_an_attacker_killed_by_the_gunners_critical_hit_plays_nothing():
    """flames.gunner.first, flames.critical.trigger"""
    sky = Sky(axis="bf-110c").deal("red-1", "sights-1-1")
    sky.stack("sights-1-2", "maneuvering", "tight-turn direct", "half-loop").attack("black-2")
    sky.play("play sights-1-2", "pass")
    assert (sky["red-1"].fate, sky["black-2"].damage, sky.asked) == ("destroyed", 0, ("discard", "red-2"))
