"""What a scenario file may hold, what is refused or warned of, and the designer's picture."""

import pytest

import fogline
from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.engine.scenarios.mistakes import BadScenario
from fogline.games.duel.game import GAME
from fogline.lab.set_up import set_up
from fogline.testing.checks import play_checked
from tests.games.duel import test_suite
from tests.games.duel.nights import Night, file_with, night, outcome, plot
from tests.games.duel.test_scene import PHONE, scene_of, texts
from tests.served import ROOT

USUAL = file_with()
SIX = [
    *USUAL["squadrons"],
    {"name": "me4", "title": "Me110 IV", "aircraft": "me110", "tank": 12},
    {"name": "do2", "title": "Dornier II", "aircraft": "do217", "tank": 16},
]
NAMES = [each["name"] for each in SIX]
DETOUR = f"target 26; start 16; {plot(*[17, 18] * 9, 26, 25, 17, 16)}; home 16"  # 22 cards


def read(**keys):
    return GAME.scenario_from(file_with(**keys), "the file")


def changed(key, number, **changes):
    """One of the usual lists, with its entry of this number changed."""
    return [each | changes if place == number else each for place, each in enumerate(USUAL[key], 1)]


def blitz_with(**changes):
    return USUAL["baby-blitz"] | {key.replace("_", "-"): value for key, value in changes.items()}


def mistakes(**keys):
    with pytest.raises(BadScenario) as refusal:
        read(**keys)
    return [str(mistake) for mistake in refusal.value.mistakes]


def test_a_shorter_route_puts_cities_and_detours_out_of_reach():
    """duel.route.cards"""
    made = Night(keys={"route_cards": 9}).until("target")
    assert made.codes("target") == [f"target {at}" for at in (11, 33, 26, 27, 20)]
    made.play("target 20; start 16; plot 17; plot 18")
    assert "more than 9 cards" in str(made.refused("plot 25"))


def test_a_longer_route_is_flown_to_its_end():
    """duel.route.cards"""
    made = night(DETOUR, keys={"route_cards": 22})
    assert made.turns(22)[18] == (17, 0)
    assert made.match.over


@pytest.mark.parametrize(("sheet", "wanted"), [(False, "19"), (True, "26✱")])
def test_a_phone_shows_the_stretch_of_a_long_route_that_is_being_flown(sheet, wanted):
    def shown(turn):
        made = night(DETOUR, keys={"route_cards": 22}, turn=turn, plotting_sheet=sheet)
        return " ".join(texts(scene_of(made, PHONE).tray.svg)).split()

    assert wanted not in shown(1)
    assert wanted in shown(18)


def test_six_squadrons_and_the_uhu_all_intercept_and_duel():
    """duel.force.squadrons"""
    made = night(keys={"squadrons": SIX}, turn=2).put(18, "high", "m1", *NAMES)
    assert made.turn() == (2, 6 * 2)
    for event in made.events("interception") + made.events("mosquito-duel"):
        assert fogline.odds("duel", event.procedure, **event.inputs)
    assert outcome("interception", high=6 + 1).german_vp == 7 * 2


def test_no_two_squadrons_wear_the_same_badge():
    shown = texts(scene_of(Night(keys={"squadrons": SIX})).tray.svg)
    assert {"I", "MII", "III", "Do", "IV", "DII"} <= set(shown)


@pytest.mark.parametrize(
    ("squadrons", "players", "places"),
    [(4, 3, "1122"), (4, 4, "1122"), (4, 5, "1123"), (4, 6, "1234"), (6, 3, "111222"), (6, 8, "123456")],
)
def test_partners_share_the_squadrons_without_baby_blitz(squadrons, players, places):
    """duel.optional.seats"""
    made, asked = night(keys={"squadrons": SIX[:squadrons]}, players=players), {}
    while made.state.turn == 1:
        code = made.idle_move()
        asked[code.removeprefix("wait ").split()[0]] = made.view().place
        made.play(code)
    assert "".join(asked[name][-1] for name in NAMES[:squadrons]) == places
    assert made.state.places(1) == int(places[-1])
    assert (asked["bomber"] != asked["mosquito"]) == (players >= 4)


@pytest.mark.parametrize(
    ("cards", "options", "bots"),
    [
        (9, {"window": True}, ("scripted", "random")),
        pytest.param(24, {"players": 8, "medals": True}, ("scripted", "scripted"), marks=pytest.mark.slow),
        pytest.param(9, {"baby-blitz": True, "window": True}, ("random", "scripted"), marks=pytest.mark.slow),
        pytest.param(24, {"baby-blitz": True, "players": 8}, ("scripted", "random"), marks=pytest.mark.slow),
    ],
)
def test_six_squadrons_play_to_the_end_on_the_shortest_and_longest_routes(cards, options, bots, tmp_path):
    match = Match.start(GAME.terms(read(squadrons=SIX, route_cards=cards), options), Dice(cards))
    play_checked(match, bots, cards, tmp_path, test_suite.TestDuel().change_secrets, costly_checks=2)
    assert match.over


@pytest.mark.parametrize(
    ("keys", "mistake"),
    [
        ({"german_airfields": [5, 12, 15, 24, 9]}, "german-airfields[5]: hex 9 is not in the continent."),
        ({"german_airfields": [5, 12, 15, 24, 99]}, "german-airfields[5]: hex 99 is not on the map."),
        ({"german_airfields": [5, 12, 15, 24, 12]}, "german-airfields[5]: hex 12 is given twice."),
        ({"german_airfields": [5, 24]}, "german-airfields: there must be one for each squadron, and one for"),
        ({"cities": changed("cities", 1, hex=45)[:1]}, "cities: one must lie within 7 hexes"),
        ({"basic_markers": {"flak": 20, "rail-flak": 1}}, "basic-markers: flak and rail-flak together"),
        ({"squadrons": changed("squadrons", 2, name="me1")}, "squadrons[2].name: me1 is given twice."),
        ({"squadrons": changed("squadrons", 2, name="uhu")}, "squadrons[2].name: the name uhu is kept"),
        ({"squadrons": [*SIX, SIX[0] | {"name": "x"}]}, "squadrons: expected 1 to 6 entries"),
        ({"route_cards": 25}, "route-cards: expected a whole number from 2 to 24"),
        ({"rows": changed("rows", 1, hexes="1B 2S 3S 4K 5X 6C 7K")}, "rows[1].hexes: '5X' should be a hex"),
        (
            {"rows": changed("rows", 5, x=2)},
            "rows[5].x: x must be odd and even by turns, so here it must be odd",
        ),
        ({"rows": changed("rows", 6, x=4)}, "rows: the map may have no gap"),
        (
            {"baby_blitz": blitz_with(british_cities=[{"name": "Wet", "hex": 9, "he177": 1, "v1": 1}])},
            "baby-blitz.british-cities[1].hex: hex 9 is not in Britain.",
        ),
        (
            {
                "baby_blitz": blitz_with(
                    rows=[{"x": -1, "hexes": "46S 47B"}, *USUAL["baby-blitz"]["rows"][1:]]
                )
            },
            "baby-blitz.rows[1].x: x 1 of row 1 is given twice.",
        ),
    ],
)
def test_one_slip_is_one_mistake_under_its_own_key(keys, mistake):
    (only,) = mistakes(**keys)
    assert only.startswith(mistake)


def test_no_mistake_hides_another():
    found = mistakes(
        rows=changed("rows", 1, hexes="1B 2S 3S 4K 5X 6C 7K"),
        cities=changed("cities", 2, hex=9),
        squadrons=changed("squadrons", 2, name="me1"),
        weather=changed("weather", 3, moon="blue"),
        baby_blitz=blitz_with(german_airfields=[55]),
    )
    assert {mistake.partition(":")[0] for mistake in found} == {
        "rows[1].hexes", "cities[2].hex", "squadrons[2].name", "weather[3].moon",
        "baby-blitz.german-airfields[1]",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({"cities": changed("cities", 11, hex=45)}, "cities[11].hex: Berlin is out of the bomber's reach."),
        (
            {"route_cards": 13},
            "cities[10].hex: Dresden is out of the bomber's reach. There and back takes 14",
        ),
        ({"cities": changed("cities", 2, name="Emden")}, "cities[2].name: 'Emden' is given twice"),
        ({"squadrons": changed("squadrons", 2, title="Me110 I")}, "squadrons[2].title: 'Me110 I' is given"),
        ({"basic_markers": {}}, "basic-markers: the German has no ground marker"),
        ({"weather": changed("weather", 2, fog=[24, 125])}, "weather[2].fog: hex 125 is not on the map"),
        ({"weather": changed("weather", 2, storm=[6])}, "weather[2].cloud: hex 6 has a thunderstorm too"),
        (
            {"weather": changed("weather", 2, **{"changes-on": 15}), "options": {"weather-change": True}},
            "weather[2].changes-on: the raids are over by turn 14",
        ),
        ({"rivers": [[41, 133]]}, "rivers[1]: hex 133 is not on the map"),
        (
            {"german_airfields": [5, 12, 15, 18, 19], "baby_blitz": blitz_with(german_airfields=[39])},
            "baby-blitz.british-cities[2].hex: hex 48 is out of the He177's reach",
        ),
    ],
)
def test_what_plays_but_cannot_be_meant_is_warned_of(keys, warning):
    (only,) = read(**keys).warnings()
    assert only.startswith(warning)


def test_a_file_that_departs_from_the_published_game_states_its_handicap():
    assert read().handicap() == ""
    scenario = read(
        options={"squadron-value": 3}, cities=changed("cities", 11, value=36), squadrons=SIX, route_cards=16
    )
    assert scenario.handicap() == (
        "A squadron scores 3 instead of 2; cities are worth 15 to 36 instead of 15 to 30; "
        "the German has 6 squadrons instead of 4; a route has 16 cards instead of 14."
    )
    assert read(basic_markers={"flak": 20}).handicap() == "The German has 20 ground markers instead of 40."


@pytest.mark.parametrize("name", GAME.scenarios)
def test_every_built_in_scenario_scores_a_squadron_at_two_and_its_cities_from_15_to_30(name):
    """duel.map.counts, duel.intercept.value"""
    setup = fogline.new("duel", name).state.setup
    assert setup.rules.squadron_value == 2
    assert (
        15
        <= min(setup.city_values.values())
        <= max(setup.city_values.values())
        == setup.city_values[22]
        == 30
    )


def test_the_designers_picture_marks_every_hex_row_and_x_as_the_file_does():
    shown = texts(GAME.draw_plan(set_up(GAME.terms(read()))).picture())
    assert {word for row in USUAL["rows"] for word in row["hexes"].split()} <= set(shown)
    assert {"row 1", "row 6", "x = 0", "x = 14"} <= set(shown)
    assert any("a route has 14" in words for words in shown)


@pytest.mark.slow
@pytest.mark.parametrize("bots", [("scripted", "random"), ("random", "scripted"), ("search:5", "search:5")])
def test_a_grounded_mosquito_never_flies_even_on_the_smallest_map(bots, tmp_path):
    """duel.mosquito.land"""
    match = fogline.new("duel", ROOT / "examples/tiny-duel.toml", seed=1)
    play_checked(match, bots, 1, tmp_path, test_suite.TestDuel().change_secrets, costly_checks=2)
    verbs = {played.move.split()[0] for played in match.history.steps}
    assert "bomber" in verbs
    assert "mosquito" not in verbs
    assert match.terms.scenario.handicap().endswith("no Mosquito flies.")
