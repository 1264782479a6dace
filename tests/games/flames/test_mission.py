"""Formations, strikes, rockets and the score."""

import pytest
from msgspec.structs import replace

import fogline
from fogline.games.flames.game import GAME
from fogline.games.flames.scenario import Bonus
from tests.games.flames.positions import Sky

NEAR = {"target_distance": 3, "home_distance": 9}


def striking(force, flak=0, level="low", **options):
    return Sky(force, mission={"strike_rounds": (2, 3), "flak": flak}, level=level, **options)


def test_a_bomber_in_formation_adds_the_best_support_of_the_others():
    """flames.formation.defend: Turret Defense 2, and Support 1 or 2."""
    sky = Sky(formation="b-17g, b-17g, b-17g").suffer("baker", "maneuvering")
    assert len(sky.attack("able", "black").hand("able")) == 2 + 2
    sky = Sky(formation="b-17g, b-17g").suffer("baker", "maneuvering")
    assert len(sky.attack("able", "black").hand("able")) == 2 + 1
    sky = Sky(formation="ju-52, fw-200").suffer("able", "maneuvering", "maneuvering")
    assert len(sky.deal("black-1", "scissors").attack("able", "black").hand("able")) == 0 + 1


def defence(formation, name, lost=(), **options):
    sky = Sky(formation=formation, **options)
    for other in lost:
        sky.set(other, fate="destroyed")
    return len(sky.attack(name, "black").hand(name))


def test_medium_bombers_fly_in_pairs():
    """flames.formation.groups, flames.formation.support: a He-111 has Turret Defense 2 and Support 1."""
    four = "he-111, he-111, he-111, he-111"
    assert [defence(four, name, lost=["baker"]) for name in ("able", "charlie", "dog")] == [2, 2 + 1, 2 + 1]
    assert defence("he-111, ju-52, he-111", "able", lost=["baker"]) == 2 + 1
    assert defence("he-111, he-111, he-111, b-17g", "charlie") == 2


def test_heavy_bombers_fly_in_threes():
    """flames.formation.groups: a B-17G has Turret Defense 2 and Support 2."""
    four = "b-17g, b-17g, b-17g, b-17g"
    assert [defence(four, name, lost=["baker"]) for name in ("able", "charlie", "dog")] == [2 + 2, 2 + 2, 2]


def test_in_one_large_formation_any_aircraft_covers_any_other():
    assert defence("he-111, he-111, b-17g", "able", lost=["baker"], one_formation=True) == 2 + 2


def test_the_built_in_scenarios_fly_whole_pairs_and_threes():
    """flames.formation.groups"""
    groups = {name: GAME.built_in(name).groups() for name in ("bomber-escort", "transport-intercept")}
    assert groups == {"bomber-escort": [[0, 1, 2]], "transport-intercept": [[0, 3], [1, 2]]}


@pytest.mark.parametrize("mishap", [{"damage": 8}, {"counters": ("speed",)}, {"altitude": 1}])
def test_a_straggler_neither_gives_nor_gets_support(mishap):
    """flames.formation.member, flames.aircraft.classes"""
    sky = Sky(formation="b-17g, b-17g").set("baker", **mishap)
    assert len(sky.attack("able", "black").hand("able")) == 2
    sky = Sky(formation="b-17g, b-17g").set("baker", **mishap)
    sky.place("black", sky.level("baker")).attack("baker", "black")
    assert len(sky.hand("baker")) == sky.rating("baker", "turret_defense")


def test_turrets_fire_first_within_their_defense_even_when_ablaze():
    """flames.formation.turrets, flames.fire.formation"""
    sky = Sky(formation="b-17g, b-17g").set("able", fire="ablaze").deal("black-1", "tight-turn", "sights-1-1")
    sky.stack("sights-1-1", "sights-1-1", "sights-2-2", "ace-pilot").attack("able", "black")
    sky.play("play sights-1-1", "play tight-turn")
    assert sky.refusal("play sights-2-2") == "flames.formation.turrets"
    assert (sky.play("play sights-1-1", "pass").step, sky["black-1"].damage) == ("play-cards", 1)


def test_the_formation_advances_by_its_speed_and_at_least_one_until_it_is_home():
    """flames.formation.step"""
    sky = (
        Sky(formation="b-17g, ju-52, he-111")
        .set("baker", counters=("speed",) * 2)
        .set("charlie", distance=12)
    )
    sky.formation_step()
    assert [(sky[name].distance, sky[name].fate) for name in ("able", "baker", "charlie")] == [
        (3, "flying"),
        (1, "flying"),
        (15, "home"),
    ]


def test_over_the_target_flak_comes_first_and_each_load_is_delivered_once():
    """flames.formation.over-target, flames.score.mission, flames.store.limit"""
    sky = Sky(formation="fw-200 bombs, he-111 canisters", mission=NEAR | {"flak": 1})
    sky.stack("sights-2-2", "scissors direct", "tight-turn", "tight-turn vital").formation_step()
    assert (sky["able"].damage, sky.state.target_points, sky.state.scores()) == (2, 4, (4 + 2 * 2 + 4, 0))
    drawn = sky.dice.drawn
    assert (sky.formation_step().dice.drawn, sky.state.scores()) == (drawn, (12, 0))


def test_a_bomber_that_is_ablaze_does_not_go_over_the_target():
    """flames.formation.over-target, flames.fire.formation"""
    sky = Sky(formation="he-111 bombs", mission=NEAR).set("able", fire="burning").formation_step()
    assert (sky["able"].store, sky["able"].fire, sky.level("able")) == ("bombs", "ablaze", "low")
    sky.stack("barrel-roll").formation_step()
    assert (sky["able"].store, sky["able"].fire, sky.level("able")) == ("none", "none", "very-low")


@pytest.mark.parametrize(
    ("force", "level", "cards", "points"),
    [
        ("b-17g bombs", "high", 5 - 1 + 1, 1 + 2 + 4),
        ("il-4 torpedo", "very-low", 3, 2 + 2 + 4),
        ("il-4 torpedo", "low", 0, 0),
    ],
)
def test_bombs_and_torpedoes_score_by_bombing_result(force, level, cards, points):
    """flames.strike.bomb, flames.strike.torpedo, flames.strike.target"""
    sky = Sky(formation=force, mission=NEAR, level=level)
    sky.stack("tight-turn hit", "tight-turn direct", "tight-turn vital").formation_step()
    assert (sky.turned("bomb"), sky.state.target_points, sky["able"].store) == (cards, points, "none")


def strikers(sky, element="red"):
    found, number = [], sky.turn(element).state.element
    while sky.state.element == number:
        found += [sky.asked[1]] * (sky.step == "strike")
        sky.play("pass")
    return found


def test_who_may_strike():
    """flames.strike.step, flames.strike.target"""
    assert strikers(striking("il-2")) == strikers(striking("il-2", level="very-low")) == ["red-1", "red-2"]
    assert strikers(striking("il-2, il-2"), "blue") == ["blue-1", "blue-2"]
    assert strikers(striking("il-2", level="medium")) == strikers(striking("il-2"), "black") == []
    assert strikers(Sky("il-2", mission={"strike_rounds": (3,)}, level="low")) == []
    assert strikers(striking("il-2").engage("red-1", "black-1", -2)) == ["red-2"]
    assert strikers(striking("il-2").engage("red-1", "black-1", -1)) == ["red-1", "red-2"]
    assert striking("il-2").attack().asked == ("strike", "red-2")
    assert striking("il-2").turn(until="strike").refusal("bomb") == "flames.strike.step"


def test_flak_stops_when_the_aircraft_is_destroyed():
    """flames.strike.flak"""
    sky = striking("yak-9", flak=3).set("red-1", damage=4).stack("sights-1-1", "sights-1-1")
    sky.turn(until="strike").play("strafe")
    assert (sky["red-1"].fate, sky.turned("flak"), sky.turned("strafe")) == ("destroyed", 2, 0)


def test_bombs_lost_to_flak_are_not_dropped():
    """flames.strike.step, flames.critical.ordnance"""
    sky = striking("il-2 bombs", flak=1).stack("sights-2-2", "tight-turn direct", "scissors", "barrel-roll")
    sky.turn(until="strike").play("bomb")
    assert (sky["red-1"].store, sky.turned("bomb")) == ("none", 0)


@pytest.mark.parametrize(
    ("force", "cards", "points"), [("il-2", 2, 2), ("il-2 anti-tank-guns", 2, 3), ("fw-190a gun-pods", 3, 3)]
)
def test_strafing_turns_up_a_card_for_each_burst(force, cards, points):
    """flames.strike.strafe, flames.store.anti-tank, flames.store.gun-pods: the cards are worth 2, 0 and 1."""
    sky = striking(force).stack("sun-1-2", "scissors", "sights-1-1").turn(until="strike").play("strafe")
    assert (sky.turned("strafe"), sky.state.target_points) == (cards, points)


def test_the_nine_carriers_and_no_others_take_rockets():
    """flames.rockets.carriers"""
    nine = ["bf-109g", "fw-190a", "fw-190d", "me-262a", "bf-110c", "me-410", "p-47d", "p-51d", "il-2"]
    assert {name for name, kind in GAME.built_in().roster.items() if kind.carries("rockets")} == set(nine)
    for name in nine:
        state = fogline.new("flames", options={"rocket-carrier": name}, seed=1).state
        assert [(state.model(plane).name, plane.store) for plane in state.planes[:2]] == [
            (name, "rockets")
        ] * 2
    assert fogline.new("flames", options={"rockets": False}, seed=1).state.planes[0].store == "none"


def test_rockets_add_three_cards_once_and_each_aircraft_has_its_own():
    """flames.rockets.strafe, flames.rockets.spent, flames.rockets.choice"""
    sky = striking("il-2 rockets", flak=2).turn(until="strike").play("strafe")
    assert (sky.step, sky.turned("flak"), sky.turned("strafe")) == ("fire-rockets", 2, 0)
    assert (sky.play("pass").turned("strafe"), sky["red-1"].store) == (2, "rockets")
    assert (sky.play("strafe", "rockets").turned("strafe"), sky["red-2"].store) == (2 + 3, "none")
    assert sky.turn(until="strike").play("pass", "strafe").turned("strafe") == 2


def test_an_aircraft_crippled_on_its_run_has_no_rockets_to_fire():
    """flames.rockets.crippled, flames.aircraft.rating: a crippled IL-2 has 1 burst."""
    sky = striking("il-2 rockets", flak=1).set("red-1", damage=4).stack("sights-1-1")
    sky.turn(until="strike").play("strafe")
    assert (sky["red-1"].store, sky.turned("strafe"), sky["red-2"].store) == ("none", 1, "rockets")


def test_rockets_fire_although_the_guns_are_silent():
    """flames.rockets.no-guns"""
    sky = striking("p-51d rockets").suffer("red-1", "vertical-roll", "vertical-roll")
    assert sky.turn(until="strike").play("strafe", "rockets").turned("strafe") == 3


@pytest.mark.parametrize(
    ("name", "crippling", "points"),
    [("red-1", 3, (2, 5)), ("blue-2", 5, (2, 5)), ("able", 8, (4, 10)), ("baker", 5, (3, 7))],
)
def test_an_aircraft_scores_once_for_its_worst_fate(name, crippling, points):
    """flames.score.fighters, flames.score.others"""
    sky = Sky("yak-9, il-2", formation="b-17g, ju-52", critical_hits=False)
    assert sky.hit(name, crippling - 1).state.scores() == (0, 0)
    assert sky.hit(name, 1).state.scores() == (0, points[0])
    assert sky.hit(name, 9).state.scores() == (0, points[1])
    assert sky.set(name, damage=0, fate="disengaged").state.scores() == (0, points[0])


def test_target_points_stop_at_the_cap_and_the_bonus_counts():
    """flames.score.mission"""
    state = GAME.terms(replace(GAME.built_in(), bonus=Bonus(axis=7))).start(fogline.Dice(1))
    state.target_points = 40
    assert state.scores() == (25, 7)


def test_the_game_ends_after_the_last_round_and_the_higher_score_wins():
    """flames.game.end, flames.score.fighters"""
    for round_, damage, result in [(5, 0, (False, None)), (6, 0, (True, None)), (6, 3, (True, 0))]:
        sky = Sky().set("black-1", damage=damage)
        sky.state.round = round_
        assert (sky.formation_step().state.over, sky.state.winner) == result


@pytest.mark.parametrize(
    ("mission", "gone", "over"),
    [(None, "black", True), (None, "red", True), ({}, "black", False), ({}, "red", True)],
)
def test_the_game_ends_early_without_the_mission_side(mission, gone, over):
    """flames.game.end"""
    sky = Sky(mission=mission).hit(f"{gone}-2", 9).hit(f"{gone}-1", 9)
    assert sky.formation_step().state.over == over
