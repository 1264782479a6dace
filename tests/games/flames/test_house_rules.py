"""Each house number, changed: play, the page, the calculator and the bot all follow it."""

import tarfile
from fractions import Fraction

import pytest

import fogline
from fogline.engine.records.verify import first_difference
from fogline.games.flames.game import GAME
from tests.formats.make_samples import SAMPLES
from tests.games.flames.positions import Sky
from tests.games.flames.test_scene import LEAVING, action

AT_THE_TARGET = {"target_distance": 2}


def shown(sky):
    """All the words of the page."""
    scene = sky.view().scene()
    return " ".join([sky.view().prompt, scene.goal, scene.board, *(tip.text for tip in scene.tips)])


def bots_move(sky):
    return sky.state.move_table().code(GAME.tactics(sky.state, fogline.Dice(1)))


def test_a_gunner_with_more_bursts_still_fires_one_card():
    def attacked(*cards):
        sky = Sky(axis="bf-110c", gunner_bursts=2).deal("red-1", "scissors")
        return sky.turn(until="play-cards").stack(*cards).play("target black-2")

    sky = attacked("sights-2-2", "sights-3-3")
    assert sky.moves == {"pass", "play sights-2-2"}
    assert "of up to 2 bursts" in str(sky.refused("play sights-3-3"))
    assert "a card of up to 2 bursts" in shown(sky)
    assert attacked("sights-1-1", "sights-1-1").play("play sights-1-1", "pass").step == "play-cards"
    # 13 cards cost one burst, and 8 + 1 + 2 cost two.
    odds = fogline.odds("flames", "wingman-gunner", defensive=1, gunner_bursts=2)
    assert odds["none", 0] == Fraction(80 - 13 - 11, 80)


def test_rockets_add_as_many_cards_as_agreed():
    sky = Sky("il-2 rockets", mission={"strike_rounds": (2,)}, level="low", rocket_cards=5)
    sky.turn(until="strike").play("strafe")
    assert "for 5 more cards" in shown(sky)
    assert "Rockets add 5 cards" in shown(sky)
    assert sky.view().scene().previews[0].headline.startswith("7 cards")
    assert sky.play("rockets").turned("strafe") == 2 + 5


@pytest.mark.parametrize(("least", "damage", "checks"), [(1, 1, 1), (3, 2, 0), (3, 3, 1)])
def test_the_check_for_critical_hits_begins_at_the_agreed_damage(least, damage, checks):
    assert Sky(critical_damage=least).hit("black-1", damage).turned("check") == checks
    card = {1: "sights-1-1", 2: "sights-1-2", 3: "sights-3-3"}[damage]
    sky = Sky("me-262a", critical_damage=least).deal("red-1", card, "scissors").attack()
    assert len(action(sky, "Play In My Sights").previews[0].bars) == 1 + checks
    assert (f"a hit for {least} or more" in shown(sky.play(f"play {card}"))) == bool(checks)


@pytest.mark.parametrize(("criticals", "chance"), [(0, "4/79"), (2, "16/79")])
def test_a_direct_gives_the_agreed_critical_hits(criticals, chance):
    """The deck has 12 directs and 4 vitals, and Red holds a miss."""
    assert (
        Sky(direct_criticals=criticals).hit("black-1", 2, "scissors direct").turned("critical") == criticals
    )
    assert Sky(direct_criticals=criticals).hit("black-1", 2, "tight-turn vital").turned("critical") == 2
    sky = Sky(direct_criticals=criticals).deal("red-1", "sights-1-2 miss").attack()
    assert action(sky, "Play In My Sights").previews[0].bars[1].exact == chance


@pytest.mark.parametrize("card", ["tight-turn", "out-of-the-sun"])
def test_a_cargo_hit_and_an_ordnance_hit_destroy_the_agreed_cargo(card):
    assert Sky(formation="fw-200", cargo_hit=3).suffer("able", card)["able"].cargo == 4 - 3


@pytest.mark.parametrize(("position", "bursts"), [(1, 1 + 0), (2, 1 + 5)])
def test_position_gives_the_agreed_bursts(position, bursts):
    sky = Sky(advantaged_bursts=0, tailing_bursts=5).engage("red-1", "black-1", position)
    sky.deal("red-1", "sights-2-2").attack()
    assert f"with {bursts} burst" in shown(sky)
    assert "advantaged adds 0 bursts, and tailing 5" in shown(sky)
    assert ("play sights-2-2" in sky.moves) == (position == 2)
    if position == 1:
        assert "adds 0 bursts, and tailing 5" in str(sky.refused("play sights-2-2"))


@pytest.mark.parametrize("penalty", [0, 2])
def test_a_load_costs_the_agreed_cards(penalty):
    """A P-51D has Horsepower 3 and Offensive 3."""
    sky = Sky("p-51d drop-tanks", load_penalty=penalty).turn(until="wingman-target")
    assert ("Loaded, it draws 2 cards less" in shown(sky)) == bool(penalty)
    assert len(sky.play("target black-2").hand("red-2")) == 3 - penalty
    assert len(sky.end_turn().hand("red-1")) == 3 - penalty


def test_the_bot_keeps_tanks_that_cost_nothing():
    moves = [bots_move(Sky("p-51d drop-tanks limited", load_penalty=n).turn()) for n in (0, 1)]
    assert moves == ["pass", "jettison red-2"]


def test_nobody_disengages_before_the_agreed_round():
    assert "from round 3 on" in str(Sky("il-2 bombs", disengage_from=3).turn().refused("disengage red-2"))
    sky = Sky(disengage_from=1)
    sky.state.round = 1
    assert sky.turn().play("disengage red-2")["red-2"].fate == "disengaged"


def test_fuel_lasts_the_agreed_rounds():
    sky = Sky("p-51d drop-tanks limited", fuel_rounds=1).turn()
    assert "round 3" in action(sky, "Red 2 drops tanks", LEAVING).warning
    assert bots_move(sky) == "pass"
    sky.play("jettison red-2").finish_round()
    assert (sky.state.round, sky["red-2"].fate, sky["red-1"].fate) == (3, "out-of-fuel", "flying")


def test_a_fighter_is_worth_the_agreed_points():
    sky = Sky(kill_points=8, cripple_points=1, critical_hits=False)
    assert "8 points a kill, 1 for a cripple" in shown(sky)
    assert sky.hit("black-1", 3).state.scores() == (1, 0)
    assert sky.hit("black-1", 2).state.scores() == (8, 0)


def test_the_bot_takes_no_cripple_home_where_that_saves_nothing():
    moves = [
        bots_move(Sky(kill_points=4, cripple_points=worth).set("red-2", damage=4).turn()) for worth in (2, 4)
    ]
    assert moves == ["disengage red-2", "pass"]


def test_a_heavy_bomber_is_worth_the_agreed_points():
    assert Sky(formation="b-17g", heavy_bomber_points=15).hit("able", 12).state.scores() == (0, 15)


def test_cargo_is_worth_the_agreed_points():
    sky, usual = (Sky(formation="ju-52", mission=AT_THE_TARGET, cargo_points=worth) for worth in (4, 2))
    assert "scores 12 points if it arrives" in shown(sky)
    assert GAME.value(sky.state, 0) > GAME.value(usual.state, 0)
    assert sky.formation_step().state.scores() == (3 * 4, 0)


@pytest.mark.parametrize("scenario", ["rocket-strike", "dogfight", "bomber-escort", "transport-intercept"])
def test_a_game_of_the_first_release_replays_under_its_own_rules(scenario, tmp_path):
    with tarfile.open(SAMPLES / "0.1.0.tar.xz") as archive:
        archive.extract(f"flames-{scenario}.json", tmp_path, filter="data")
    match = fogline.load(tmp_path / f"flames-{scenario}.json")
    assert (match.terms.options["first-turn-wingman"], match.terms.options["one-formation"]) == (True, True)
    assert first_difference(match) is None
