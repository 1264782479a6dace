"""Whatever the position and the screen, the table can be read and every choice can be hit."""

import pytest

from fogline.engine.registry import all_games
from tests.browser.driver import SCREENS
from tests.browser.positions import sampled_positions

SCENARIOS = [(game.id, scenario) for game in all_games() for scenario in game.scenarios]


def faults_in(table):
    """As the position opens, with something picked, and with the whole board in sight."""
    found = table.faults()
    if table.pick_something():
        found += [f"after a pick: {fault}" for fault in table.faults()]
    return found + [f"zoomed out: {fault}" for fault in table.key("0").faults() if fault not in found]


def check(sit_at, game, scenario, screen, count):
    found = {}
    for number, match in enumerate(sampled_positions(game, scenario, count)):
        if faults := faults_in(sit_at(match, screen)):
            found[f"{number}: {match.view(match.to_act).prompt}"] = faults
    assert found == {}, "\n".join(
        f"{where}\n  " + "\n  ".join(faults[:12]) for where, faults in found.items()
    )


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_phone_shows_each_game_legibly(sit_at, game):
    check(sit_at, game.id, game.scenarios[0], "phone", count=1)


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_every_scenario_is_legible_on_every_screen(sit_at, game, scenario, screen, request):
    check(sit_at, game, scenario, screen, request.config.getoption("--positions"))
