"""Twins: games that differ only in what one side holds or has chosen."""

import fogline
from fogline.games.flames.game import GAME
from fogline.testing.received import match_at, received
from tests.games.flames.positions import Sky


def twins(skies):
    return [match_at(sky.terms, sky.state) for sky in skies]


def assert_alike_through(matches, seat, *codes):
    for code in codes:
        for match in matches:
            match.play(code)
        for audience in (seat, None):
            assert received(matches[0], audience) == received(matches[1], audience), code


def test_an_attacker_cannot_tell_a_defender_with_an_answer_from_one_without():
    """flames.secret.passing, flames.secret.cards"""
    skies = [
        Sky().deal("red-1", "maneuvering", "scissors").deal("black-1", card)
        for card in ("ace-pilot", "half-loop")
    ]
    matches = twins(sky.turn(until="play-cards") for sky in skies)
    assert_alike_through(matches, "allies", "target black-1", "play maneuvering")
    assert [len(match.view("axis").moves) for match in matches] == [2, 1]
    assert_alike_through(matches, "allies", "pass", "pass")


def test_a_gunner_without_a_card_is_asked_all_the_same_and_the_mini_hand_shows_only_when_discarded():
    """flames.secret.passing, flames.secret.cards"""
    skies = [
        Sky(axis="bf-110c").deal("red-1", "scissors").stack(card) for card in ("sights-1-1", "half-loop")
    ]
    matches = twins(sky.attack("black-2") for sky in skies)
    assert [match.to_act for match in matches] == ["axis", "axis"]
    assert_alike_through(matches, "allies", "pass")
    matches[1].play("pass")
    assert "Half Loop" in matches[1].view("allies").log[-1].text
    assert not matches[1].view("allies").can_undo


def test_a_burning_leader_without_a_vertical_roll_is_asked_all_the_same():
    """flames.secret.passing"""
    skies = [Sky().set("red-1", fire="burning").deal("red-1", card) for card in ("vertical-roll", "scissors")]
    assert_alike_through(twins(sky.turn(until="roll-out") for sky in skies), "axis", "pass")


def test_an_empty_hand_is_public_so_it_is_not_asked():
    """flames.secret.passing"""
    sky = Sky().deal("red-1", "maneuvering", "scissors").attack().play("play maneuvering")
    assert sky.asked == ("play-cards", "red-1")


def test_starting_altitudes_are_hidden_until_both_sides_have_chosen():
    """flames.secret.altitude"""
    matches = [fogline.new("flames", "dogfight", seed=1) for _ in range(2)]
    matches[0].play_gesture(["start red low", "start blue low"])
    matches[1].play_gesture(["start red low", "restart red high", "start blue medium"])
    assert_alike_through(matches, "axis", "ready", "start yellow low", "start black low")
    matches[1].play("ready")
    assert [plane.altitude for plane in matches[1].view("axis").state.planes[:4]] == [3, 3, 2, 2]


def test_taking_off_shows_the_altitudes_so_it_cannot_be_undone():
    """flames.secret.altitude"""
    match = fogline.new("flames", "rocket-strike", seed=1)
    while not match.state.round:
        match.play(match.view(match.to_act).moves[0])
    assert (match.to_act, match.view("axis").can_undo) == ("axis", False)


def test_ending_a_turn_cannot_be_undone_once_a_leaking_enemy_has_shown_its_hand():
    """flames.secret.cards"""
    sky = Sky("il-2", mission={}).place("black", "high").hit("black-2", 9).suffer("black-1", "ace-pilot")
    sky.deal("black-1", "ace-pilot").deal("red-1", *["scissors"] * 4)
    (match,) = twins([sky.turn(until="discard")])
    match.play("pass")
    assert (match.to_act, match.record().steps[-1].rolls) == ("allies", ())
    assert not match.view("allies").can_undo


def test_the_deck_that_a_test_drew_from_is_only_in_the_record():
    """flames.secret.cards"""
    sky = Sky().deal("red-1", "sights-1-2", "scissors").deal("black-1", "half-loop").attack()
    (match,) = twins([sky.play("play sights-1-2")])
    match.play("pass")
    check = next(event for event in match.record().steps[-1].events if event.procedure == "critical-check")
    assert sum(check.inputs["deck"].values()) == 80 - 3
    assert "half-loop miss" not in match.view("allies").to_json()


def test_the_standing_order_passes_only_when_there_is_no_answer():
    order = next(order for order in GAME.standing_orders if order.against_bots)
    for card, code in (("half-loop", "pass"), ("tight-turn", None)):
        view = Sky().deal("red-1", "sights-1-1").deal("black-1", card).attack().play("play sights-1-1").view()
        move = order.choose(view.state, fogline.Dice(1))
        assert code == (None if move is None else view.move(move).code)
    assert order.warning
