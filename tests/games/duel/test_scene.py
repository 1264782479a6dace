"""What the table shows, offers and warns of."""

import json
from xml.etree import ElementTree

import pytest

import fogline
from fogline.drawing.screen import DESKTOP, Screen
from fogline.games.duel.game import GAME
from fogline.games.duel.names import MARKERS
from fogline.games.duel.scene.legend import marker_notes
from fogline.games.duel.scene.packing import ROW_PITCH, Item, Layout, pack
from tests.games.duel.nights import LONDON, Night, blitz, night

PHONE = Screen(390, 450, 390)


def scene_of(made, screen=DESKTOP, **focus):
    return made.match.view(made.match.to_act).scene(json.dumps(focus), screen)


def choice(made, start, screen=DESKTOP, **focus):
    """The first button or shape whose label starts in this way."""
    scene = scene_of(made, screen, **focus)
    return next(each for each in [*scene.buttons, *scene.actions] if each.label.startswith(start))


def labels(made):
    return [each.label for each in scene_of(made).buttons]


def texts(picture):
    return [
        each.text for each in ElementTree.fromstring(f"<g>{picture}</g>").iter() if each.tag.endswith("text")
    ]


def cards(picture):
    found = [each.get("data-card") for each in ElementTree.fromstring(f"<g>{picture}</g>").iter()]
    return {card["title"]: card for card in map(json.loads, filter(None, found))}


def squadrons_to_move(**terms):
    return night(**terms).until("wait")


@pytest.mark.parametrize("screen", [DESKTOP, PHONE])
def test_every_city_shows_its_value_while_the_target_is_chosen(screen):
    made = Night().until("target")
    scene = scene_of(made, screen)
    assert {str(value) for value in made.state.setup.city_values.values()} <= set(texts(scene.board))
    assert texts(scene.ground) == []


@pytest.mark.parametrize("width", [38, 47, 76, 105])
def test_a_hex_keeps_whatever_it_holds_within_its_own_share_of_the_map(width):
    boxes = []

    def item(across, down):
        return Item(
            across, down, lambda at: boxes.append((at[0] - across / 2, at[1] - down / 2, across, down))
        )

    full = Layout([item(20, 14)] * 2, [item(25, 30)] * 3, [item(22, 14)] * 3)
    pack([full], Layout([item(20, 14)] * 2, [item(15, 15)] * 3), width)
    assert (len(boxes) == 8) == (width == 105)
    for number, (x, y, across, down) in enumerate(boxes):
        assert max(-x, x + across) <= width / 2
        assert max(-y, y + down) <= width * ROW_PITCH / 2
        assert not any(
            x < a + w and a < x + across and y < b + h and b < y + down for a, b, w, h in boxes[:number]
        )


def test_markers_are_shown_by_kind_close_up_and_only_counted_from_afar():
    made = blitz(markers={"flak": [20] * 9, "searchlight": [20] * 8})
    assert {"9", "8"} <= set(texts(scene_of(made, Screen(390, 450, 390, zoom=2)).board))
    afar = texts(scene_of(made, PHONE).board)
    assert "17" in afar
    assert "9" not in afar


def test_aircraft_markers_hexes_and_the_weather_have_cards():
    made = night(weather={"fog": [18], "summer": True}, markers={"flak": [18, 18]}).put(
        19, "low", "me1", fuel=7
    )
    scene = scene_of(made)
    assert [fact["value"] for fact in cards(scene.board)["Me110 I"]["facts"]] == [
        "Low (one chevron)",
        "7 of 12",
    ]
    assert cards(scene.board)["Markers in hex 18"]["notes"][0]["text"].startswith(
        "2 × Flak battery. Scores 1"
    )
    assert [note["rule"] for note in cards(scene.ground)["Hex 18"]["notes"]] == [
        "duel.squadron.land",
        "duel.weather.fog",
    ]
    assert "duel.weather.summer" in [
        note["rule"] for note in cards(scene.tray.svg)["Tonight's weather"]["notes"]
    ]
    assert set(MARKERS) <= set(marker_notes(night().state.setup))


@pytest.mark.parametrize("screen", [DESKTOP, PHONE])
def test_the_weather_line_tells_of_a_summer_dawn(screen):
    assert any(
        "+1 from turn 8" in words
        for words in texts(scene_of(night(weather={"summer": True}), screen).tray.svg)
    )
    assert not any("turn 8" in words for words in texts(scene_of(night(), screen).tray.svg))


def test_a_plot_warns_of_storms_and_fog_and_of_nothing_else():
    made = Night({"storm": [17], "fog": [16]}).until("start", "target 26")
    assert "take off in fog: German +1" in choice(made, "Start the bomber from airfield 16").warning
    assert not choice(made, "Start the bomber from airfield 8").warning
    made.until("plot", "start 16")
    assert "thunderstorm over hex 17: German +2" in choice(made, "Plot to hex 17").warning
    assert not choice(made, "Plot to hex 9").warning
    made.until("plot", "plot 17; plot 18; plot 26")
    assert "land in fog: German +2" in choice(made, "Fly home to airfield 16").warning
    assert not choice(made, "Shortest way home").warning


def test_the_he177s_plot_warns_of_a_storm():
    made = Night({"storm": [55]}, baby_blitz=True)
    while "He177's secret target" not in made.match.view(made.match.to_act).prompt:
        made.match.play("site 57" if made.allows("site 57") else made.idle_move())
    assert "British +2" in choice(made.until("plot", "target 23"), "Plot to hex 55").warning


def test_a_take_off_in_fog_warns():
    made = squadrons_to_move(weather={"fog": [15]})
    assert choice(made, "Me110 I takes off").warning == "Me110 I takes off in fog: British +1."
    assert not choice(made, "Me110 II takes off", piece="me2").warning
    assert not choice(made, "Wait").warning


def test_a_flight_into_a_mosquitos_hex_warns():
    made = squadrons_to_move().put(19, "high", "m1").put(20, "high", "me1")
    assert "pounce: British +1" in choice(made, "Me110 I flies high to hex 19").warning
    assert not choice(made, "Me110 I flies high to hex 21").warning


def test_over_a_full_airfield_landing_is_refused_with_its_reason_and_running_dry_warns():
    made = squadrons_to_move().put(30, "high", "me1", fuel=2)  # Me110 II stands there
    assert "airfield is full" in choice(made, "Land").refusal
    assert "may ditch" in choice(made.put(30, "high", "me1", fuel=4), "Me110 I circles").warning
    assert "may ditch" in choice(made, "All 4 stay").warning
    assert "runs dry" in choice(made.put(30, "high", "me1", fuel=0), "Ditch").warning


def test_a_squadron_that_takes_the_last_room_warns_for_the_one_above():
    made = squadrons_to_move().put(19, "high", "me1").put(19, "high", "me2", fuel=0)
    assert choice(made, "Land").warning.startswith("Me110 II will have too little fuel")


def test_the_button_that_keeps_squadrons_in_place_counts_all_that_it_moves():
    made = squadrons_to_move()
    assert len(choice(made, "All 4 stay").moves) == 4
    assert not any(each.primary for each in scene_of(made).buttons)
    assert len(choice(made.until("wait", "wait me1"), "All 3 stay").moves) == 3


def test_special_fuel_is_offered_only_in_the_air():
    made = squadrons_to_move(special_fuel=True)
    assert "Special fuel" not in labels(made)
    assert "Special fuel" in labels(made.put(20, "high", "me1"))


def test_a_hex_that_the_bomber_can_enter_shows_its_fuel_and_its_points():
    made = night(turn=2, markers={"radar": [18]}).until("wait").put(19, "high", "me1")
    assert {"3 fuel", "+3"} <= set(texts(scene_of(made).board))  # into the wind; 2 and 1 for radar


def test_after_the_raid_the_main_button_brings_the_squadrons_home():
    made = night(turn=6).put(22, "high", "me1").put(19, "high", "me2")
    made.turn()
    made.until("fly")
    home = choice(made, "All head home")
    assert home.primary
    assert home.moves == ("fly me1 15 low", "land me2")


def test_the_way_home_passes_over_a_stormy_airfield_unless_the_fuel_is_short():
    made = night(turn=6, weather={"storm": [19]}).put(19, "high", "me1")
    made.turn()
    assert choice(made.until("fly"), "All head home").moves[0].startswith("fly me1")
    assert choice(made.put(19, "high", "me1", fuel=1), "All head home").moves == ("land me1",)


def test_the_last_squadron_to_move_can_circle_by_a_button():
    made = squadrons_to_move().put(20, "low", "do").until("fly", "wait me1; wait me2; wait me3")
    assert choice(made, "Circle").moves == ("fly do 20 low",)


def test_no_standing_order_is_on_unasked():
    assert [order.name for order in GAME.standing_orders if order.against_bots] == []


def test_an_escort_is_offered_with_its_risk_and_is_never_the_main_button():
    escort = choice(night().put(18, "high", "me1", "me2").put(17, "low", "me3", fuel=1), "Escort")
    assert (escort.primary, escort.moves) == (False, ("mosquito 9 high", "onward 17", "hold"))
    threat = escort.previews[-1]
    assert (threat.title, threat.headline) == ("If all 3 in reach meet the bomber", f"German +{2 + 2 + 1}")


def test_after_the_raid_the_main_button_brings_the_mosquito_home_and_lands_it():
    made = night(turn=6).put(19, "high", "m1").put(22, "high", "do")
    made.turn()
    made.play(*choice(made, "Head home").moves).turn()
    made.play(*choice(made, "Fly home and land").moves)
    assert made.state.mosquitos[0].landed_on >= 0


def test_a_bomb_says_what_it_earns_and_shows_on_the_map_once_aimed():
    made = night().put(18, "high", "m1").until("bomb", "mosquito 19 low")
    assert "1 for each take-off or landing" in cards(scene_of(made).tray.svg)["Crater"]["notes"][0]["text"]
    assert "2 bombs" in texts(scene_of(made.play("bomb airfield; bomb airfield")).board)


def test_radars_are_placed_one_at_a_time_and_a_second_in_a_hex_warns():
    made = Night(markers={"flak": [18] * 3, "radar": [18] * 3}).until("place")
    last_flak = choice(made, "Place a flak battery in hex 18", threes=True)
    assert len(last_flak.moves) == 3
    assert not json.loads(last_flak.focus or "{}").get("threes")
    made.play(*last_flak.moves, "place radar 19")
    assert choice(made, "Place a radar in hex 18", threes=True).moves == ("place radar 18",)
    assert not choice(made, "Place a radar in hex 18").warning
    assert "adds nothing" in choice(made, "Place a radar in hex 19").warning


def test_the_cards_in_the_tray_are_numbered_as_the_route_is_on_the_map():
    made = Night().until("plot", "target 26; start 16; plot 17; plot 18")
    assert [words for words in texts(scene_of(made).tray.svg) if words.isdigit()] == [
        str(n) for n in range(1, 15)
    ]


def test_a_take_off_that_cannot_be_high_says_so():
    scene = scene_of(squadrons_to_move())
    assert "high only in its own hex" in scene.prompt
    assert "2 fuel, low" in texts(scene.board)


def test_an_interception_is_staged_after_the_bombers_flight():
    made = night().put(17, "high", "me1")
    made.turn()
    staged = {event.rule: event.cue.afterwards for event in made.events() if event.cue}
    assert (staged["duel.route.cards"], staged["duel.intercept.when"]) == (False, True)


def test_over_the_target_the_mosquitos_main_button_marks_it():
    made = night().put(25, "high", "m1").until("mark", "mosquito 26 high")
    assert choice(made, "Mark with all 6").primary


def test_a_high_mosquito_is_told_why_it_cannot_bomb():
    made = night(markers={"flak": [26]}).put(25, "high", "m1").until("mark", "mosquito 26 high")
    assert choice(made, "Bomb the flak").refusal == "A Mosquito must be low to bomb."


def test_quad_flak_and_balloons_warn_a_low_mosquito():
    made = blitz(markers={"quad-flak": [18], "balloon": [19]}).put(25, "high", "m1")
    assert "German +1" in choice(made, "Fly to hex 18", altitude=1).warning
    assert not choice(made, "Fly to hex 18").warning
    made.put(20, "high", "m1").until("bomb", "mosquito 19 low")
    assert "German +1" in choice(made, "Bomb the airfield").warning
    assert not choice(made, "Bomb the balloon").warning


def test_the_he177s_forecast_counts_a_mosquito_over_its_target():
    made = blitz(he177=LONDON).until("bomber", "bomber high").put(23, "high", "m2")
    high, low = scene_of(made).previews
    assert high.headline == "Strike +7, defences cost 2"
    assert low.headline == "Strike +9, defences cost 2"


def test_three_squadrons_under_a_full_moon_are_explained_as_nine():
    made = night(weather={"moon": "full"}).put(17, "high", "me1", "me2", "me3")
    made.turn()
    ((gain,),) = [line.gains for line in made.match.view("german").log if line.gains]
    assert [(each.amount, each.reason) for each in gain.reasons] == [
        (6, "squadrons (3 × 2)"),
        (3, "full moon (3 × 1)"),
    ]


def test_both_sides_of_a_duel_with_the_uhu_are_explained():
    made = blitz(weather={"moon": "full"}).put(19, "high", "m1", "m2", "me1", "me2", "uhu")
    made.turn()
    (duel,) = [line for line in made.match.view("german").log if line.rule == "duel.mosquito.duel"]
    assert [(gain.points, [each.amount for each in gain.reasons]) for gain in duel.gains] == [
        (6, [4, 2]),
        (4, [4, -1, 1]),
    ]


@pytest.mark.parametrize("bot", ["scripted", "random"])
@pytest.mark.parametrize("scenario", GAME.scenarios)
def test_every_point_of_a_game_is_staged_and_explained(scenario, bot):
    match, player = fogline.new("duel", scenario, seed=3), fogline.bot(bot, seed=3)
    while not match.over:
        match.play(player.choose(match.view(match.to_act)))
    view, setup = match.view("german"), match.state.setup
    names = {"", "he177", *(f"hex {at}" for at in setup.grid.hexes)}
    names |= {f"{kind}-{number}" for kind in ("bomber", "mosquito", "v1") for number in range(3)}
    for line in view.log:
        assert line.cue or not line.gains
        assert not line.cue or {line.cue.actor, line.cue.target} <= names
        assert all(sum(each.amount for each in gain.reasons) == gain.points for gain in line.gains)
    assert all(line.reason != "Other points" for sheet in view.score_sheets().values() for line in sheet)
    assert all(view.score_sheets().values())


def test_every_rule_has_a_title():
    assert [rule.id for rule in GAME.manual.rules.values() if not rule.title] == []
