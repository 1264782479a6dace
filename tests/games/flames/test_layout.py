"""The sky fills any screen, and every aircraft can be read on it."""

from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest

import fogline
from fogline.drawing.labels import box_at, overlaps
from fogline.drawing.screen import DESKTOP, Screen
from fogline.games.flames.game import GAME
from fogline.games.flames.scene.layout import lay_out

PHONE, SIDEWAYS = Screen(390, 404, 390), Screen(400, 390, 320)


def crowded_skies(count=25):
    """All fifteen aircraft of Bomber Escort, with its elements anywhere and some of them engaged."""
    rng, match = Random(1), fogline.new("flames", "bomber-escort", seed=1)
    while not match.state.round:
        match.play(fogline.bot("scripted", seed=1).choose(match.view(match.to_act)))
    for _ in range(count):
        state = match.state.clone()
        for element in range(len(state.setup.elements)):
            state.number_one(element).altitude = state.number_two(element).altitude = rng.randrange(5)
        for ours, theirs in ((0, 2), (1, 4)):
            hunter, hunted = state.leader(ours), state.leader(theirs)
            if rng.random() < 0.5:
                hunted.altitude = state.number_two(theirs).altitude = hunter.altitude
                hunter.opponent, hunter.position = hunted.number, 2
                hunted.opponent, hunted.position = hunter.number, -2
        yield state


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS, DESKTOP, Screen(320, 250, 320)], ids=str)
def test_every_aircraft_lies_in_its_own_level_and_on_no_other(screen):
    for state in crowded_skies():
        layout = lay_out(state, screen)
        boxes = {number: box_at(place, *layout.card) for number, place in layout.places.items()}
        assert len(boxes) == 15
        assert not any(overlaps(*pair) for pair in combinations(boxes.values(), 2))
        for number, (left, top, width, height) in boxes.items():
            ceiling, floor = layout.bands[state.planes[number].altitude]
            assert 0 <= left <= screen.width - width
            assert max(0, ceiling) <= top <= floor - height


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_phone_shows_the_name_damage_and_ratings_of_every_aircraft(screen):
    for state in crowded_skies():
        scene = GAME.draw(state.seen_by(0), 0, "", screen)
        assert scene.box == (0, 0, screen.width, screen.height)
        drawn = {
            piece.get("data-piece"): piece for piece in ElementTree.fromstring(f"<g>{scene.board}</g>").iter()
        }
        for plane in state.planes:
            words = {
                text.text: float(text.get("font-size")) for text in drawn[state.spot(plane)].iter("text")
            }
            needed = [state.callsign(plane), f"0/{state.model(plane).destroyed_at}"]
            rating = {"leader": "bursts", "wingman": "defensive", "formation": "turret_defense"}[plane.role]
            assert all(words[each] >= 12 for each in [*needed, str(state.rating(plane, rating))])
            assert min(words.values()) >= 10


def test_zooming_in_on_a_small_card_shows_the_rest_of_it():
    state = next(crowded_skies()).seen_by(0)
    assert ">Performance<" not in GAME.draw(state, 0, "", PHONE).board
    assert ">Performance<" in GAME.draw(state, 0, "", Screen(390, 404, 390, zoom=2)).board
