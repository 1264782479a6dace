"""The set-up, the order of play, drawing, altitude and leaving."""

import pytest

import fogline
from fogline.games.flames.game import GAME
from fogline.games.flames.phases.sequence import Turn
from fogline.testing import Position
from tests.games.flames.positions import Sky


def started(scenario="dogfight"):
    game = Position.start(GAME, scenario)
    while not game.state.round:
        game.play(game.codes()[0])
    return game


def test_an_element_is_two_of_a_type_with_one_hand_and_each_rating_has_its_job():
    """flames.aircraft.element: an Fw-190A has Performance 6, Offensive 3, and 2 of each of the others."""
    sky = Sky("fw-190a", "ju-88c", critical_hits=False, wingman_gunners=False)
    assert [(sky.state.model(sky[name]).name, sky[name].role) for name in ("red-1", "red-2")] == [
        ("fw-190a", "leader"),
        ("fw-190a", "wingman"),
    ]
    sky.deal("red-1", *["sights-1-1"] * 3).turn(until="wingman-target").play("target black-2")
    assert (sky.hand("red-2"), sky.hand("red-1")) == (["maneuvering"] * 3, ["sights-1-1"] * 3)
    assert not sky.allows("play sights-1-1"), "the leader's cards are not the wingman's"
    sky.until("play-cards").play("target black-1", "play sights-1-1", "play sights-1-1")
    assert sky.refusal("play sights-1-1") == "flames.play.guns"
    assert (len(sky.end_turn().hand("red-1")), sky.hand("red-2")) == (1 + 2, [])
    assert len(sky.deal("red-1", "scissors", "scissors").turn().end_turn().hand("red-1")) == 6
    assert len(sky.deal("black-1", "scissors").attack("red-2", "black").hand("red-2")) == 2  # its Defensive


def test_leaders_alone_are_dealt_their_performance():
    """flames.setup.hands"""
    assert [len(plane.hand) for plane in started().state.planes] == [6, 0, 5, 0, 6, 0, 4, 0]


def test_picks_come_before_the_deal_and_altitudes_keep_within_range_and_ceiling():
    """flames.setup.order"""
    game = Position.start(GAME, "bomber-escort")
    assert game.codes() == ["pick me-410 none", "pick ju-88c none"]
    assert not any(plane.hand for plane in game.state.planes)
    game.play("pick ju-88c none")
    assert (game.to_act, len(game.state.planes[10].hand)) == ("allies", 4)
    assert game.codes() == ["start red medium", "start red high", "start red very-high"]
    game.play("start red high", "start blue high", "restart red medium", "ready")
    game.play("start white high", "start yellow high")
    assert game.codes() == ["start black medium", "start black high"]
    assert "your own" in str(game.refused("restart red high"))


def test_sides_alternate_in_round_one_and_the_order_then_holds():
    """flames.round.order: the Axis goes first here, with two elements against three."""
    game, turns = started("rocket-strike"), []
    wishes = ["go yellow", "go green", "go blue"]
    while game.state.round < 3:
        state = game.state
        game.play(wishes.pop(0) if game.codes()[0].startswith("go") else game.codes()[0])
        if state.element >= 0 and (state.round, state.element) not in turns:
            turns.append((state.round, state.element))
    order = ["yellow", "green", "black", "blue", "red"]
    assert [game.state.setup.elements[element] for _, element in turns] == order + order


def test_a_turn_runs_through_its_steps_in_order():
    """flames.turn.outline, flames.turn.steps"""
    sky = Sky(mission={"strike_rounds": (2,)}, level="low").deal("red-1", "tight-turn").turn()
    steps = []
    while sky.state.element == 0:
        steps.append(sky.step)
        sky.play("pass")
    assert steps == [
        "leave",
        "wingman-target",
        "change-altitude",
        "play-cards",
        "strike",
        "strike",
        "discard",
    ]
    assert len(sky.hand("red-1")) == 1 + 3


def test_a_leader_lost_in_its_attack_leaves_the_rest_of_the_turn_to_its_wingman():
    """flames.turn.steps"""
    sky = Sky(axis="bf-110c", mission={"strike_rounds": (2,)}, level="low").set("red-1", damage=5)
    sky.stack("sights-1-1").attack("black-2").play("play sights-1-1")
    assert sky.asked == ("strike", "red-2")
    assert sky.play("pass").asked == ("discard", "red-2")


def test_the_hand_limit_is_enforced_only_when_discarding():
    """flames.turn.discard, flames.altitude.change"""
    sky = Sky("il-2").deal("red-1", *["tight-turn"] * 4).turn(until="change-altitude").play("dive")
    assert len(sky.hand("red-1")) == 5
    assert sky.until("discard").refusal("pass") == "flames.turn.discard"
    assert sky.play("discard maneuvering").moves == {"pass", "discard tight-turn"}


@pytest.mark.parametrize(
    ("force", "level", "held", "drawn"),
    [
        ("bf-109g", "very-low", 0, 3),
        ("bf-109g", "low", 0, 3),
        ("bf-109g", "medium", 0, 2),
        ("bf-109g", "high", 0, 1),
        ("bf-109g", "very-high", 0, 0),
        ("bf-109g", "low", 5, 1),
        ("bf-109g drop-tanks", "medium", 0, 1),
        ("bf-109g drop-tanks", "very-high", 0, 0),
        ("bf-109g gun-pods", "medium", 0, 2),
        ("p-47d", "very-high", 0, 2),
    ],
)
def test_the_draw_is_horsepower_by_altitude_and_load(force, level, held, drawn):
    """flames.turn.draw, flames.turn.draw-modifiers, flames.aircraft.rating: both types have Horsepower 2."""
    sky = Sky(force, "bf-109g", level=level).deal("red-1", *["tight-turn"] * held).turn().end_turn()
    assert len(sky.hand("red-1")) == held + drawn


def test_thrust_gives_counters_that_play_as_full_throttle_and_come_back_one_a_turn():
    """flames.turn.thrust"""
    sky = Sky("me-262a").engage("red-1", "black-1", -2).turn(until="change-altitude")
    assert (sky["red-1"].throttles, sky["red-2"].throttles) == (2, 2)
    assert sky.refusal("climb") == "flames.altitude.change"
    sky.play("pass", "target black-1", "throttle", "throttle")
    assert (sky["red-1"].position, sky["red-1"].throttles, sky["red-2"].throttles) == (0, 1, 2)


def test_an_empty_deck_is_remade_from_the_pile_but_not_from_the_exchange():
    """flames.deck.draw"""
    sky = Sky().deal("red-1", "sights-1-1").deal("black-1", "tight-turn", "tight-turn")
    sky.attack().play("play sights-1-1")
    assert sum(sky.state.deck.pile) == 0
    deck = sky.play("play tight-turn").state.deck
    assert sum(deck.pile) == 2, "Red's draw has followed"
    deck.pile, deck.unseen, deck.size = (
        [a + b for a, b in zip(deck.pile, deck.unseen, strict=True)],
        [0] * len(deck.pile),
        0,
    )
    assert sky.state.draw(sky["black-1"], 1, sky.dice) == 1
    assert (deck.size, sum(deck.pile)) == (80 - 2 - 1 - 1, 0)


def test_with_no_cards_left_a_draw_gives_nothing_and_a_test_reads_as_a_blue_miss():
    """flames.deck.draw"""
    sky = Sky()
    assert sky.state.draw(sky["black-1"], 81, sky.dice) == 80
    sky.hit("red-1", 2).set("red-1", fire="burning").turn(until="wingman-target").play("pass")
    assert (sky["red-1"].fate, sky["red-1"].fire, sky["red-1"].counters) == ("flying", "none", ())


def test_a_dive_draws_a_card_and_a_climb_costs_one():
    """flames.altitude.levels, flames.aircraft.classes: the wingman goes too."""
    sky = Sky().turn(until="change-altitude").play("dive")
    assert (sky.level("red-1"), sky.level("red-2"), sky.hand("red-1")) == ("low", "low", ["maneuvering"])
    assert sky.refusal("target black-1") == "flames.altitude.levels"
    sky = Sky().deal("red-1", "scissors", "half-loop").turn(until="change-altitude")
    sky.play("climb", "discard scissors")
    assert (sky.level("red-2"), sky.hand("red-1")) == ("high", ["half-loop"])


def test_nobody_climbs_past_its_ceiling_or_without_a_card_or_dives_into_the_ground():
    """flames.altitude.change"""
    assert Sky("il-2").deal("red-1", "scissors").turn(until="change-altitude").moves == {"pass", "dive"}
    assert Sky().turn(until="change-altitude").moves == {"pass", "dive"}
    sky = Sky(level="very-low").deal("red-1", "scissors").turn(until="change-altitude")
    assert sky.moves == {"pass", "climb"}


@pytest.mark.parametrize(
    ("position", "move", "change"), [(2, "dive", 1), (1, "dive", 0), (2, "climb", -1), (1, "climb", -2)]
)
def test_the_opponent_behind_may_follow_and_pays_more_if_only_advantaged(position, move, change):
    """flames.altitude.follow"""
    sky = Sky().engage("black-1", "red-1", position).deal("red-1", "scissors")
    sky.deal("black-1", "tight-turn", "tight-turn").turn(until="change-altitude").play(move)
    sky.play(*["discard scissors"] * (move == "climb"), "follow")
    while sky.step == "pay":
        sky.play("discard tight-turn")
    assert (len(sky.hand("black-1")), sky["black-1"].position) == (2 + change, position)
    assert sky.level("black-2") == sky.level("red-1") != "medium"


@pytest.mark.parametrize(
    ("axis", "position", "cards"), [("bf-109e", -1, 2), ("bf-109e", 1, 1), ("ju-87", 2, 2)]
)
def test_an_opponent_that_is_ahead_or_cannot_pay_or_climb_is_left_behind(axis, position, cards):
    """flames.altitude.follow"""
    sky = Sky(axis=axis).engage("black-1", "red-1", position).deal("black-1", *["tight-turn"] * cards)
    sky.deal("red-1", "scissors", "scissors").turn(until="change-altitude").play("climb", "discard scissors")
    assert (sky.step, sky["red-1"].opponent, sky["black-1"].position) == ("play-cards", -1, 0)


def test_disengaging_waits_for_round_two_and_the_wingman_goes_first():
    """flames.leave.voluntary"""
    sky = Sky("il-2 rockets")
    sky.state.round = 1
    assert sky.turn().refusal("disengage red-1") == "flames.leave.voluntary"
    sky = Sky("il-2 rockets").turn().play("disengage red-2")
    assert sky.moves == {"pass", "disengage red-1"}
    assert sky.play("disengage red-1")["red-1"].fate == "disengaged"
    assert Sky().turn().play("disengage red-1").asked == ("change-altitude", "red-2")


@pytest.mark.parametrize(
    ("level", "position", "cards"),
    [("low", 0, 0), ("medium", 0, 1), ("medium", 2, 1), ("medium", -1, 2), ("medium", -2, 3)],
)
def test_parting_shots_grow_with_the_enemys_position_and_are_never_critical(level, position, cards):
    """flames.leave.parting"""
    sky = Sky("p-47d").place("black", level)
    if position:
        sky.engage("red-1", "black-1", position)
    sky.stack(*["sights-2-2"] * cards).turn().play("disengage red-1")
    assert (sky["red-1"].damage, sky["red-1"].fate, sky.turned("check")) == (2 * cards, "disengaged", 0)


def test_a_parting_shot_can_kill():
    """flames.leave.parting"""
    sky = Sky().set("red-2", damage=5).stack("sights-1-1").turn().play("disengage red-2")
    assert sky["red-2"].fate == "destroyed"


def test_the_fuel_limit_sends_an_aircraft_home_three_rounds_after_its_tanks_go():
    """flames.leave.fuel, flames.store.loaded, flames.score.others"""
    sky = Sky("p-51d drop-tanks limited, p-47d drop-tanks").place("black", "low")
    sky.turn().play("jettison red-2").end_turn().play("jettison blue-2")
    assert (sky["red-2"].loaded, sky["red-1"].loaded) == (False, True)
    sky.state.round = 4
    assert sky.turn()["red-2"].fate == "flying"
    sky.state.round = 5
    assert (sky.turn()["red-2"].fate, sky["red-1"].fate) == ("out-of-fuel", "flying")
    assert (sky.turn("blue")["blue-2"].fate, sky.state.scores()) == ("flying", (0, 0))


@pytest.mark.parametrize("force", ["bf-109g gun-pods", "il-2 anti-tank-guns"])
def test_guns_are_no_load_and_cannot_be_jettisoned(force):
    """flames.store.loaded"""
    assert Sky(force).turn().refusal("jettison red-1") == "flames.store.loaded"


def opening_round(**options):
    """The Allies go first, and have yet to name an element."""
    sky = Sky("yak-9, yak-9", **options)
    sky.state.round, sky.state.order = 1, ()
    return sky


def test_the_first_turn_of_the_game_alone_has_no_wingman_step():
    """flames.turn.first, flames.turn.first-element"""
    sky = opening_round().play("go blue")
    assert sky.asked == ("change-altitude", "blue-1")
    assert [event.rule for event in sky.events()] == ["flames.turn.first"]
    assert "No wingman attacks in the game's first turn" in sky.view().scene().prompt
    assert sky.end_turn().asked == ("wingman-target", "black-2")
    assert sky.end_turn().asked == ("wingman-target", "red-2")
    sky.state.round = 2
    assert sky.run(Turn(sky.state.order[0])).until("wingman-target").asked == ("wingman-target", "blue-2")


def test_a_variant_gives_the_first_turn_its_wingman_step():
    assert opening_round(first_turn_wingman=True).play("go blue").asked == ("wingman-target", "blue-2")


def test_the_bot_opens_with_the_element_whose_wingman_has_no_target():
    state = opening_round().place("red", "low").state
    assert {state.move_table().code(GAME.tactics(state, fogline.Dice(n))) for n in range(8)} == {"go red"}
