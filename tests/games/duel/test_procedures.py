"""Fuel and scoring, worked by hand from the rules."""

import pytest

from tests.games.duel.nights import outcome

# fmt: off
WORKED_EXAMPLES = [
    # A hex into the wind costs 3, and the tank holds 2.
    ("fuel", {"first": "head", "fuel": 2}, (False, 0, 2)),
    # 2 across the wind, then 3 into it less the discount of 1.
    ("fuel", {"second": "head", "uhu": True, "uhu_fuel": "discount", "fuel": 10}, (True, 2 + (3 - 1), 6)),
    # Each scores 2 - 1 (cloud) + 1 (moon) + 1 (radar) = 3, the low one 1 less, and the light adds 1.
    ("interception", {"high": 2, "low": 1, "sky": "cloud", "moon": "full", "radar": 2, "searchlights": 1},
     (3 + 3 + 2 + 1, 0)),
    # In Window the high one scores 1, the low one 0, and the lights 2. Flak and a medal each take 1 off.
    ("interception", {"low": 1, "searchlights": 3, "radar": 1, "window": True, "flak": 2,
                      "flak_disturbs": True, "british_medals": 1}, (1, 1)),
    # Two guns, and two lights that count double under cloud.
    ("ground-fire", {"flak": 2, "searchlights": 2, "sky": "cloud", "corpse_cloth": True}, (2, 2 * 2, 6)),
    # A flak and a railroad flak score 3 each against a low bomber. Window blinds the lights, not the mirror.
    ("ground-fire", {"rail_flak": 1, "searchlights": 2, "mirrors": 1, "bomber_low": True, "window": True},
     (2 * 3, 0, 6 + 1)),
    # The city, markers, moon, cloud, searchlights, the bunker, and one pair of fire departments.
    ("strike", {"value": 22, "markers": 3, "moon": "full", "sky": "cloud", "searchlights": 2, "bunkers": 1,
                "fire_near": 3}, (22 + 3 + 3 - 5 - 2 - 2 - 1, 0)),
    # Only the fog counts against the Spoof Raid's 7.
    ("strike", {"raid": "spoof", "fog": True, "markers": 2, "low": True}, (7 - 3, 0)),
    # Two of the three, less 1 for flying low, and 1 for the moon. Its summer dawn comes in turn 9.
    ("mosquito-duel", {"squadrons": 3, "low": True, "moon": "full", "summer": True, "turn": 8},
     (2, 2 - 1 + 1, 0)),
    # Each Mosquito scores 2 less 1 for the Uhu, which scores 2 for each of them less 1.
    ("mosquito-duel", {"mosquitos": 2, "uhu": True}, (2, 2 * (2 - 1), 2 * 2 - 1)),
    # Through smoke a hit takes 2 bombs. One hit destroys a balloon, and the other two balloons score.
    ("bomb-run", {"bombs": 5, "smoke": 1, "balloons": 3, "balloons_aimed": 1}, (5 // 2, 1, 3 - 1)),
    # Without bombs the balloons score nothing, but the quad flak fires.
    ("bomb-run", {"bombs": 0, "balloons": 2, "quad_flak": 1}, (0, 0, 1)),
    # The Mosquito has 2, 2 for radar and the light. The guns have 2 each against a low He177, and the light.
    ("home-defence", {"raider_low": True, "mosquitos_high": 1, "aa": 2, "searchlights": 1, "radar": 1},
     (2 + 2 + 1, 2 * 2 + 1, 10, True)),
    # A high Mosquito cannot attack a V1.
    ("home-defence", {"raider": "v1", "mosquitos_high": 1, "aa": 0, "radar": 1}, (0, 0, 0, False)),
    # 2, with 2 over the target and 1 for the moon. Searchlights add nothing there.
    ("wilde-sau", {"over_target": True, "moon": "full", "searchlights": 3}, (True, 2 + 2 + 1)),
    # Each scores 2 + 1 (summer) - 2 (cloud), and the two lights add 2.
    ("wilde-sau", {"markers": 2, "sky": "cloud", "summer": True, "searchlights": 2}, (True, 2 * 1 + 2)),
]
# fmt: on


@pytest.mark.parametrize(("procedure", "inputs", "expected"), WORKED_EXAMPLES)
def test_worked_examples(procedure, inputs, expected):
    assert tuple(outcome(procedure, **inputs)) == expected


def scores(**weather):
    """What two squadrons, a Mosquito against two, and a strike on a city of 20 each score."""
    fighters = {name: value for name, value in weather.items() if name != "fog"}
    bombers = {name: value for name, value in weather.items() if name not in ("summer", "turn")}
    return (
        outcome("interception", high=2, **fighters).german_vp,
        outcome("mosquito-duel", squadrons=2, **fighters).british_vp,
        outcome("strike", **bombers).british_vp,
    )


def test_cloud_storm_and_fog():
    """duel.weather.cloud, duel.weather.storm, duel.weather.fog, duel.weather.layers"""
    assert scores() == (4, 2, 20)
    assert scores(sky="cloud") == (2, 1, 15)
    assert scores(sky="storm") == (0, 0, 13)
    assert scores(fog=True) == (4, 2, 17)
    assert scores(sky="cloud", fog=True) == (2, 1, 12)


def test_the_moon():
    """duel.weather.moon"""
    assert scores(moon="full") == (6, 3, 23)
    assert scores(moon="new") == (4, 2, 17)


def test_a_summer_dawn_helps_squadrons_from_turn_8_and_the_mosquito_from_turn_9():
    """duel.weather.summer"""
    assert [scores(summer=True, turn=turn)[:2] for turn in (7, 8, 9)] == [(4, 2), (6, 2), (6, 3)]


def test_no_attack_scores_below_nothing():
    """duel.game.track"""
    assert outcome("strike", value=5, sky="storm").british_vp == 0
    assert outcome("interception", high=0, low=2, sky="storm").german_vp == 0
    assert outcome("mosquito-duel", low=True, sky="storm").british_vp == 0


def test_lit_cloud_doubles_searchlights_but_only_for_high_aircraft():
    """duel.advanced.corpse-cloth"""
    lit = {"sky": "cloud", "searchlights": 2, "corpse_cloth": True}
    assert outcome("interception", **lit).german_vp == 1 + 4
    assert outcome("interception", bomber_low=True, **lit).german_vp == 1 + 2
    assert outcome("interception", high=0, low=1, **lit).german_vp == 0 + 2
    assert outcome("ground-fire", **lit | {"searchlights": 1}).german_vp == 1 + 1
    assert outcome("ground-fire", **lit | {"sky": "storm"}).german_vp == 1 + 2


def test_window_blinds_radar_and_dims_searchlights_except_in_a_storm():
    """duel.window.effect"""
    defences = {"high": 2, "radar": 1, "searchlights": 3}
    assert outcome("interception", window=True, **defences).german_vp == 2 * (2 - 1) + 2
    assert outcome("interception", window=True, sky="storm", **defences).german_vp == 2 * (2 - 2 + 1) + 3
    assert outcome("ground-fire", window=True, searchlights=3).german_vp == 1


def test_a_wilde_sau_needs_light_and_no_storm():
    """duel.sau.score"""
    assert outcome("wilde-sau") == (False, 0)
    assert outcome("wilde-sau", moon="full") == (True, 3)
    assert outcome("wilde-sau", searchlights=2, summer=True) == (True, 5)
    assert outcome("wilde-sau", over_target=True, searchlights=2, sky="cloud") == (True, 2)
    assert outcome("wilde-sau", over_target=True, sky="storm") == (False, 0)


def test_british_radar_helps_each_mosquito_once():
    """duel.blitz.british-radar"""
    attack = {"mosquitos_low": 2, "raider_low": True, "aa": 0, "radar": 2}
    assert outcome("home-defence", **attack).british_vp == 2 * (2 + 2)
    assert outcome("home-defence", raider="v1", **attack).british_vp == 2 * (1 + 1)


def test_british_searchlights_pair_off_with_mosquitos_and_guns():
    """duel.blitz.british-searchlight"""
    assert outcome("home-defence", mosquitos_high=1, aa=2, searchlights=3)[:2] == (2 + 1, 2 + 2)
    assert outcome("home-defence", raider="v1", mosquitos_low=1, searchlights=3)[:2] == (1, 1 + 1)
    assert outcome("home-defence", raider="squadron", searchlights=3).british_vp == 1
