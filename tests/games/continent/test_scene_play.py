"""A player who presses and drags at random is never stuck, and is never offered an illegal gesture."""

from random import Random

import pytest

import fogline
from fogline.drawing.screen import DESKTOP, Screen
from tests.drawing.pressing import filled
from tests.games.continent.tables import GAME

PRESSES = 500


@pytest.mark.slow
@pytest.mark.parametrize("scenario", GAME.scenarios)
def test_random_presses_move_the_battle_on(scenario):
    rng, match, focus = Random(1), fogline.new("continent", scenario, seed=1), ""
    for _ in range(PRESSES):
        if match.over:
            break
        seat = match.to_act
        scene = match.view(seat).scene(focus, rng.choice([DESKTOP, Screen(390, 470, 390)]))
        offered = [each for each in rng.choice([scene.buttons, scene.actions]) if not each.refusal]
        assert any(not button.refusal for button in scene.buttons), scene.prompt
        action = scene.release or rng.choice(offered or scene.buttons)
        if action.moves:
            match.play_gesture(action.moves)
            focus = (action.focus or "") if match.to_act == seat else ""
        elif not action.refusal:
            at = tuple(round(each) + rng.randint(-20, 20) for each in rng.choice([*scene.spots.values()]))
            focus = filled(action, at, drag=action.drag and rng.random() < 0.6)
    assert match.state.turn > 1
