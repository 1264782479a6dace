"""Rule 36 in play: the check, every cell of both tables, the seven notes, and fires."""

import pytest

import fogline
from fogline.drawing.screen import DESKTOP
from fogline.games.flames.scene.layout import lay_out
from tests.games.flames.positions import BLUE, RED, WHITE, Sky

DIRECT, VITAL = "barrel-roll direct", "barrel-roll vital"
RATINGS = "performance horsepower bursts offensive defensive turret_defense turret_support speed bomb"

# The sheet's tables: what changes for a leader, a wingman and a formation aircraft.
SHEET = {
    "in-my-sights": ({"damage": 1}, {"damage": 1}, {"damage": 2}),
    "full-throttle": ({"damage": 2}, {"damage": 2}, {"damage": 3}),
    "maneuvering": ({"performance": -1}, {"offensive": -1}, {"turret_defense": -1, "turret_support": -1}),
    "barrel-roll": ({"horsepower": -1}, {"defensive": -1}, {"speed": -1}),
    "vertical-roll": ({"bursts": -1}, {"defensive": -1}, {"burning": 1}),
    "tight-turn": ({"gunner": -1}, {"gunner": -1}, {"cargo": -2}),
    "out-of-the-sun": ({"burning": 1}, {"burning": 1}, {"cargo": -2, "armed": -1}),
    "ace-pilot": ({"leaking": 1}, {"leaking": 1}, {"destroyed": 1}),
    "scissors": ({"armed": -1}, {"armed": -1}, {"leaking": 1}),
    "half-loop": ({"destroyed": 1}, {"destroyed": 1}, {"bomb": -1}),
}


def condition(sky, name):
    plane = sky[name]
    return {rating: sky.rating(name, rating) for rating in RATINGS.split()} | {
        "damage": plane.damage,
        "gunner": sky.state.gunner(plane),
        "cargo": plane.cargo,
        "armed": plane.store != "none",
        "burning": plane.fire == "burning",
        "leaking": plane.leaking,
        "destroyed": plane.fate == "destroyed",
    }


def changes(sky, name, card):
    before = condition(sky, name)
    after = condition(sky.suffer(name, card), name)
    return {key: after[key] - before[key] for key in before if after[key] != before[key]}


@pytest.mark.parametrize("card", SHEET)
def test_every_cell_of_both_tables(card):
    """flames.critical.tables"""
    for name, expected in zip(("red-1", "red-2", "able"), SHEET[card], strict=True):
        assert changes(Sky("il-2 rockets", formation="fw-200 bombs").stack(BLUE), name, card) == expected


@pytest.mark.parametrize(
    ("force", "formation", "name", "damage"),
    [("yak-9", "", "red-1", 1), ("ju-88c", "", "red-1", 1), ("ju-87", "", "red-1", 1)]
    + [("yak-9", bomber, "able", 2) for bomber in ("he-111", "b-17g", "fw-200", "ju-52")],
)
def test_each_class_reads_its_own_table(force, formation, name, damage):
    """flames.critical.tables, flames.critical.transports"""
    assert changes(Sky(force, formation=formation), name, "in-my-sights") == {"damage": damage}


@pytest.mark.parametrize(("bombing", "criticals"), [("miss", 0), ("hit", 0), ("direct", 1), ("vital", 2)])
def test_only_the_check_cards_bombing_result_counts(bombing, criticals):
    """flames.critical.count, flames.critical.order: the check card, a Barrel Roll, costs no Horsepower."""
    sky = Sky().hit("red-1", 2, f"barrel-roll {bombing}")
    assert sky["red-1"].counters == ("performance",) * criticals


@pytest.mark.parametrize(
    ("hits", "checks"), [([1], 0), ([1, 1], 0), ([2], 1), ([4], 1), ([2, 2], 2), ([8], 0)]
)
def test_each_attack_for_two_or_more_makes_one_check(hits, checks):
    """flames.critical.trigger, flames.critical.one-card, flames.critical.order"""
    sky = Sky("p-47d")
    for damage in hits:
        sky.hit("red-2", damage)
    assert sky.turned("check") == checks


def test_guns_turrets_and_flak_all_make_checks_unless_the_option_is_off():
    """flames.critical.trigger, flames.critical.no-answer"""
    guns = Sky().deal("red-1", "sights-1-2", "scissors").deal("black-1", "ace-pilot").stack(DIRECT)
    guns.attack().play("play sights-1-2", "pass")
    assert (guns["black-1"].counters, guns.asked) == (("performance",), ("play-cards", "red-1"))
    turrets = Sky(formation="he-111").stack("sights-2-2").attack("able", "black").play("play sights-2-2")
    flak = Sky(mission={"strike_rounds": (2,), "flak": 1}, level="low").stack("sights-2-2")
    assert turrets.turned("check") == flak.turn(until="strike").play("strafe").turned("check") == 1
    assert Sky(critical_hits=False).hit("red-1", 2).dice.drawn == 0


def test_the_damage_of_a_critical_hit_makes_no_check():
    """flames.critical.one-card"""
    sky = Sky("p-47d").hit("red-1", 2, DIRECT, "full-throttle")
    assert (sky["red-1"].damage, sky.turned("check")) == (4, 1)


def test_rockets_go_before_the_check_and_two_hits_apply_in_order_until_the_end():
    """flames.critical.order, flames.rockets.crippled"""
    sky = Sky("il-2 rockets").set("red-2", damage=3).hit("red-2", 2, DIRECT, "scissors")
    assert (sky["red-2"].fate, sky.turned("ordnance")) == ("flying", 0)
    sky = Sky().hit("red-2", 2, VITAL, "half-loop", "maneuvering")
    assert (sky["red-2"].fate, sky["red-2"].counters, sky.turned("critical")) == ("destroyed", (), 2)


@pytest.mark.parametrize(
    ("name", "card"),
    [
        ("red-1", "tight-turn"),
        ("red-2", "scissors"),
        ("able", "tight-turn"),
        ("able", "out-of-the-sun"),
        ("able", "half-loop"),
    ],
)
def test_a_hit_on_what_is_not_carried_does_nothing_and_is_not_redrawn(name, card):
    """flames.critical.absent, flames.critical.used-up, flames.critical.bombsight-detail"""
    sky = Sky(formation="he-111")
    assert (changes(sky, name, card), sky[name].counters, sky.dice.drawn) == ({}, (), 0)
    assert sky.events()[-1].outcome["result"] == "ignored"


def test_what_is_already_lost_cannot_be_lost_again():
    """flames.critical.used-up"""
    sky = (
        Sky("il-2").set("red-1", fire="ablaze").suffer("red-1", "tight-turn", "tight-turn", "out-of-the-sun")
    )
    assert (sky["red-1"].counters, sky["red-1"].fire) == (("gunner",), "ablaze")


def test_counters_add_up_and_lower_the_crippled_values_too():
    """flames.critical.counters, flames.critical.stacking, flames.aircraft.rating"""
    sky = Sky().suffer("red-1", "maneuvering", "maneuvering", "vertical-roll")
    assert (sky.rating("red-1", "performance"), sky.rating("red-1", "bursts")) == (6 - 2, 1 - 1)
    sky.set("red-1", damage=3)
    assert (sky.rating("red-1", "performance"), sky.rating("red-1", "bursts")) == (4 - 2, 0 - 1)


def test_a_leader_with_no_performance_is_destroyed_by_a_counter_or_by_crippling():
    """flames.critical.performance, flames.critical.stacking: a Ju-87 has Performance 3, or 2 crippled."""

    def worn():
        return Sky("ju-87").set("red-1", damage=2).suffer("red-1", "maneuvering", "maneuvering")

    assert worn()["red-1"].fate == "flying"
    assert worn().suffer("red-1", "maneuvering")["red-1"].fate == "destroyed"
    assert worn().hit("red-1", 1)["red-1"].fate == "destroyed"
    assert worn().suffer("red-1", "in-my-sights")["red-1"].fate == "destroyed"


def test_a_promoted_wingmans_counters_become_a_leaders():
    """flames.critical.promotion"""
    sky = Sky().suffer("red-2", "maneuvering", "barrel-roll", "vertical-roll").hit("red-1", 9)
    assert [sky.rating("red-2", rating) for rating in ("performance", "horsepower", "bursts")] == [5, 1, 0]
    assert len(sky.hand("red-2")) == 4
    assert Sky("ju-87").suffer("red-2", *["maneuvering"] * 3).hit("red-1", 9)["red-2"].fate == "destroyed"


def engine_out(level="medium"):
    return Sky("bf-110c rockets", level=level).suffer("red-1", "barrel-roll")


def test_with_no_horsepower_a_leader_never_climbs():
    """flames.critical.horsepower, flames.critical.horsepower-detail"""
    sky = engine_out().deal("red-1", "vertical-roll").turn(until="change-altitude")
    assert (
        sky.refusal("climb")
        == sky.play("pass").refusal("roll-up vertical-roll")
        == "flames.critical.horsepower"
    )
    assert sky.play("roll-down vertical-roll").hand("red-1") == ["maneuvering"]
    sky = engine_out().engage("red-1", "black-1", 2).deal("red-1", "scissors").deal("black-1", "scissors")
    assert sky.turn("black", "change-altitude").play("climb", "discard scissors")["red-1"].position == 0


@pytest.mark.parametrize(("level", "cards"), [("very-low", 1), ("low", 1), ("medium", 0), ("high", 0)])
def test_with_no_horsepower_a_leader_draws_one_card_low_down_whatever_its_load(level, cards):
    """flames.critical.horsepower, flames.critical.horsepower-detail"""
    assert len(engine_out(level).turn().end_turn().hand("red-1")) == cards


def test_with_no_horsepower_there_is_no_vertical_roll_as_an_answer_and_no_hand_on_promotion():
    """flames.critical.horsepower-detail"""
    sky = engine_out().deal("red-1", "vertical-roll").deal("black-1", "sun-1-2").attack("red-1", "black")
    assert sky.play("play sun-1-2").refusal("play vertical-roll") == "flames.critical.horsepower-detail"
    assert Sky("bf-110c").suffer("red-2", "barrel-roll").hit("red-1", 9).hand("red-2") == []


def test_bursts_below_zero_silence_the_guns_but_not_the_gunner():
    """flames.critical.bursts, flames.critical.bursts-detail: a Ju-87 has 1 burst."""

    def firing(hits, position):
        sky = Sky("ju-87").suffer("red-1", *["vertical-roll"] * hits).engage("red-1", "black-1", position)
        return sky.deal("red-1", "sights-1-1").attack()

    assert firing(2, 2).refusal("play sights-1-1") == "flames.critical.bursts"
    assert "play sights-1-1" in firing(1, 1).moves & firing(2, -1).moves
    for store in ("gun-pods", "anti-tank-guns"):
        assert [run.cards for run in fogline.odds("flames", "strafing-run", bursts=-1, store=store)] == [0]


def test_a_wingman_with_no_cards_to_draw_flies_on():
    """flames.critical.wingman-zero"""
    sky = Sky("bf-110c").suffer("red-2", *["maneuvering", "barrel-roll"] * 3)
    assert sky.turn().play("pass").step == "change-altitude"
    assert (sky.deal("black-1", "scissors").attack("red-2", "black").hand("red-2"), sky["red-2"].fate) == (
        [],
        "flying",
    )


@pytest.mark.parametrize("name", ["red-1", "red-2"])
def test_note_1_takes_turbocharger_and_thrust_for_good(name):
    """flames.critical.boost, flames.critical.boost-wingman"""
    sky = Sky("me-262a").suffer(name, "vertical-roll").turn().end_turn()
    assert (sky[name].throttles, sky.state.turbocharged(sky[name])) == (0, False)
    sky = Sky("me-262a").suffer(name, "barrel-roll")
    assert (sky[name].throttles, sky.state.turbocharged(sky[name])) == (2, True)


def test_note_1_leaves_full_throttle_cards_alone():
    """flames.critical.boost"""
    sky = Sky("me-262a").suffer("red-1", "vertical-roll").engage("red-1", "black-1", -1)
    assert sky.deal("red-1", "full-throttle").attack().moves == {"pass", "play full-throttle"}


def test_note_2_ends_a_leaders_gunner_attacks():
    """flames.critical.gunner"""
    sky = Sky("me-410").suffer("red-1", "tight-turn").engage("red-1", "black-1", -1)
    assert sky.deal("red-1", "sights-1-1").attack().moves == {"pass"}


def test_note_4_sends_that_aircraft_home_at_the_start_of_its_next_turn():
    """flames.critical.disengage, flames.critical.leak-timing, flames.leave.fuel"""
    sky = Sky().turn().suffer("red-2", "ace-pilot")
    assert sky.play("pass").asked == ("wingman-target", "red-2")
    sky.end_turn().end_turn()
    assert (sky["red-2"].fate, sky["red-1"].fate, sky.turned("parting")) == ("disengaged", "flying", 1)
    sky = Sky(formation="he-111").suffer("able", "scissors").formation_step()
    assert (sky["able"].fate, sky["able"].distance) == ("disengaged", 0)


def test_a_leak_at_the_end_of_the_game_or_of_the_route_scores_as_disengaged():
    """flames.critical.leak-timing"""
    sky = (
        Sky(formation="he-111 bombs", mission={"flak": 1})
        .set("able", distance=12)
        .suffer("red-1", "ace-pilot")
    )
    sky.state.round = 6
    assert sky.stack("sights-2-2", DIRECT, "scissors").formation_step().state.scores() == (0, 3 + 2)


def test_a_leaders_leak_at_the_end_of_the_game_does_not_cost_its_wingman():
    """flames.critical.leak-timing, flames.game.end: as a leader, this wingman would have Performance 0."""
    sky = Sky("il-2").set("red-2", damage=5).suffer("red-2", "maneuvering", "maneuvering")
    sky.suffer("red-1", "ace-pilot").state.round = 6
    assert sky.formation_step().state.scores() == (0, 2 + 2)
    assert sky["red-2"].number in lay_out(sky.state, DESKTOP).places


@pytest.mark.parametrize(
    ("force", "card", "words"),
    [
        ("yak-9", "tight-turn", "no effect, as it has no gunner. (Tight Turn was turned up for it.)"),
        ("yak-9", "out-of-the-sun", "engine fire, so it must dive."),
        ("p-47d", "vertical-roll", "−1 Bursts, turbocharger lost."),
        ("me-262a", "vertical-roll", "−1 Bursts, turbocharger lost, Thrust lost."),
    ],
)
def test_the_log_says_what_a_critical_hit_took_or_missed(force, card, words):
    """flames.critical.absent, flames.critical.boost"""
    assert words in Sky(force).suffer("red-1", card).events()[0].text


def test_the_log_says_why_extra_damage_was_fatal():
    """flames.critical.performance: a Ju-87 is crippled at 3 damage, and then has Performance 2."""
    sky = Sky("ju-87").set("red-1", damage=2, counters=("performance",) * 2).suffer("red-1", "in-my-sights")
    assert [event.rule for event in sky.events()[1:4]] == [
        "flames.damage.limits",
        "flames.damage.flip",
        "flames.critical.performance",
    ]


@pytest.mark.parametrize("force", ["p-51d drop-tanks", "p-51d rockets", "p-51d bombs", "he-111 torpedo"])
@pytest.mark.parametrize(("card", "fate"), [(RED, "destroyed"), (WHITE, "flying"), (BLUE, "flying")])
def test_note_5_explodes_a_load_on_red_and_drops_it_otherwise(force, card, fate):
    """flames.critical.ordnance"""
    if "torpedo" in force:
        plane = Sky(formation=force).stack(card).suffer("able", "out-of-the-sun")["able"]
    else:
        plane = Sky(force).stack(card).suffer("red-2", "scissors")["red-2"]
    assert plane.fate == fate
    assert fate == "destroyed" or plane.store == "none"


def test_note_5_ruins_guns_and_canisters_without_a_card():
    """flames.critical.ordnance, flames.critical.ordnance-all"""
    sky = Sky("bf-109g gun-pods, il-2 anti-tank-guns", formation="he-111 canisters, ju-52")
    sky.suffer("red-1", "scissors").suffer("blue-1", "scissors").suffer("able", "out-of-the-sun")
    assert [sky[name].store for name in ("red-1", "blue-1", "able")] == ["none"] * 3
    assert [sky.suffer("baker", "out-of-the-sun")["baker"].cargo for _ in range(2)] == [1, 0]
    assert sky.dice.drawn == 0


def test_note_6_takes_cargo_and_spares_canisters():
    """flames.critical.cargo"""
    sky = Sky(formation="he-111 canisters").set("able", cargo=3).suffer("able", "tight-turn")
    assert (sky["able"].cargo, sky["able"].store) == (1, "canisters")


@pytest.mark.parametrize(
    ("force", "hits", "cards"),
    [("b-17g bombs", 0, 6), ("b-17g bombs", 1, 4), ("b-17g bombs", 2, 3), ("il-4 torpedo", 1, 2)],
)
def test_note_7_costs_a_card_and_the_norden_sight(force, hits, cards):
    """flames.critical.bombsight, flames.critical.bombsight-detail, flames.critical.stacking"""
    sky = Sky(formation=force, level="very-low").set("able", distance=6).suffer("able", *["half-loop"] * hits)
    assert sky.formation_step().turned("bomb") == cards


@pytest.mark.parametrize("card", SHEET)
@pytest.mark.parametrize("damage", [0, 3, 4, 6])
def test_play_does_what_the_procedure_reports(card, damage):
    """flames.critical.tables"""
    sky = Sky("il-2 rockets").set("red-1", damage=damage, store="rockets" if damage < 5 else "none")
    effect = sky.suffer("red-1", card).events()[0]
    inputs = {name: value for name, value in effect.inputs.items() if name != "deck"}
    assert effect.outcome in [each._asdict() for each in fogline.odds("flames", "critical-effect", **inputs)]
    assert effect.outcome["destroyed"] == (sky["red-1"].fate == "destroyed")
    assert effect.outcome["crippled"] == (damage < 5 and sky.state.crippled(sky["red-1"]))
