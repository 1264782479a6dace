"""What the page is given to draw, and what it offers on the fire, assault and support cards."""

import pytest

from fogline.drawing.screen import Screen
from fogline.games.steel.game import GAME
from tests.games.steel.field import SECOND, Field, patch
from tests.games.steel.screen import PHONE, action, cards_in, dropping, picking, primary, scene_of, words_in

FLAG = {"name": "The mill", "at": [500, 800], "points": 10, "owner": "second"}


def test_the_night_hides_the_enemy_and_the_replay_lifts_it():
    field = Field("rifle 200 200", "hmg 200 700")
    playing, replay = scene_of(field), GAME.draw(field.state, None, "")
    assert ("<mask" in playing.board, "Blue HMG 1" in playing.board, "b1" in playing.spots) == (
        True,
        False,
        False,
    )
    assert ("<mask" in replay.board, "Blue HMG 1" in replay.board, "b1" in replay.spots) == (
        False,
        True,
        True,
    )


def test_a_firer_flashes_and_a_starshell_repaints_the_ground():
    field = Field("rifle 200 200", "hmg 200 700 fired")
    dark = scene_of(field)
    assert "glow-" in dark.board
    assert "glow-" not in scene_of(Field("rifle 200 200", "hmg 200 290")).board
    assert scene_of(field.support("artillery-1").play("starshell")).ground != dark.ground


@pytest.mark.parametrize("screen", [Screen(), PHONE, Screen(400, 390, 320)])
def test_the_tray_shows_every_sequence_card_without_scrolling(screen):
    tray = scene_of(Field("rifle 200 200").draw("fire"), screen=screen).tray.svg
    statuses = {title: card.facts[0].value for title, card in cards_in(tray).items() if card.facts}
    assert len(statuses) == 11
    assert {title: status for title, status in statuses.items() if status != "Gone"} == {
        "Red fire card": "In play",
        "Blue assault card": "To come",
    }
    assert int(tray.split('viewBox="')[1].split()[2]) <= screen.tray_width


def test_a_units_card_gives_its_ratings_in_this_light_and_its_state():
    field = Field("hmg 200 200 F pinned", terrain=[patch("buildings", 100, 100, 300, 300)])
    card = cards_in(scene_of(field).board)["Red HMG 1"]
    assert [(fact.label, fact.value) for fact in card.facts] == [
        ("Fire", "d8"),
        ("Reach", "20 cm (40 by day)"),
        ("Assault", "d4"),
        ("Move", "d4 cm"),
        ("Points", "5"),
    ]
    assert card.notes[0].text == "It is in hard cover: 6+ pins it, 8+ kills."
    assert [note.rule for note in card.notes[1:]] == [
        "steel.fire.pinned",
        "steel.night.rally",
        "steel.night.flares",
    ]


def test_terrain_flags_and_markers_have_cards_that_cite_real_rules():
    terrain = [patch("forest", 600, 100, 700, 300), patch("hill", 100, 500, 300, 600)]
    field = Field("rifle 200 200", "rifle 200 295", terrain=terrain, objectives=[FLAG])
    field.draw("move", SECOND, dice=[1]).play("march 1 200 400", dice=[8])
    scene = scene_of(field)
    cards = cards_in(scene.ground + scene.board + scene.tray.svg + scene.panels[0].svg)
    assert {"Forest", "Hill", "Objective: The mill", "Marker of Blue rifle platoon 1", "Dark"} <= set(cards)
    assert [fact.value for fact in cards["Forest"].facts] == ["Light", "Difficult", "Barred"]
    assert {note.rule for card in cards.values() for note in card.notes} - {""} <= set(GAME.manual.rules)
    assert "b1" not in scene.spots, "a cue must not point at a marker"


def test_zoomed_out_a_counter_drops_its_number():
    field = Field("rifle 200 200")
    far, near = (words_in(scene_of(field, screen=Screen(390, 476, 390, zoom)).board) for zoom in (1, 2.4))
    assert ("1" in far, "1" in near) == (False, True)


def test_a_click_on_an_enemy_takes_the_best_shot_with_its_odds():
    field = Field("rifle 200 200, hmg 240 200 F", "rifle 200 280").draw("fire")
    shot = action(scene_of(field), "fires on")
    (preview,) = shot.previews
    assert (shot.moves, preview.headline) == (("fire 2 1",), "75% to hit: 38% kill, 38% pin")  # d8 + 1
    assert [modifier.rule for modifier in preview.modifiers] == ["steel.night.flares"]
    assert primary(scene_of(field)).moves == shot.moves
    assert action(scene_of(field, picking("a1")), "fires on").moves == ("fire 1 1",)


def test_a_pinned_enemy_is_offered_only_for_the_chance_of_a_kill():
    """steel.fire.pinned: a second pin does no more."""
    hopeless = scene_of(Field("rifle 200 200", "rifle 200 280 pinned").draw("fire"))
    assert "no harm" in action(hopeless, "fires on").warning
    assert primary(hopeless).moves == ("done",)
    assert not any("%" in words for words in words_in(hopeless.board))
    deadly = scene_of(Field("hmg 200 200", "rifle 200 280 pinned").draw("fire"))
    assert deadly.previews[0].headline == "25% to kill; it is pinned already"
    assert "25% kill" in words_in(deadly.board)


def test_a_unit_dropped_on_an_enemy_fires_or_says_why_not():
    field = Field("rifle 200 200, rifle 600 200", "rifle 200 280").draw("fire")
    assert scene_of(field, dropping("a1", 205, 275)).release.moves == ("fire 1 1",)
    assert "reaches 25 cm" in scene_of(field, dropping("a2", 205, 275)).release.refusal
    assert "move card" in scene_of(field, dropping("a1", 300, 200)).release.refusal
    assert scene_of(field, dropping("a1", 200, 200)).release is None


def test_ending_the_fire_card_asks_only_if_a_shot_would_cost_nothing():
    hidden, revealed = (
        Field(f"rifle 200 200 {mark}", "rifle 200 280").draw("fire") for mark in ("", "fired")
    )
    assert not action(scene_of(hidden), "End the").warning
    assert "50% to pin" in action(scene_of(revealed), "End the").warning


def test_an_assault_states_what_it_risks_and_a_bad_one_warns():
    good = scene_of(Field("assault-infantry 200 200", "rifle 200 240 pinned").draw("assault"))
    assert primary(good).previews[0].headline == "69% to win, 19% to fall, 13% both fall"  # 22, 6 and 4 in 32
    assert (bool(primary(good).warning), bool(action(good, "End the").warning)) == (False, True)
    bad = scene_of(Field("hmg 200 200", "assault-infantry 200 240").draw("assault"))
    assert "81% to lose HMG 1" in action(bad, "assaults").warning
    assert primary(bad).moves == ("done",)


def test_a_bombardment_is_forecast_with_its_drift():
    """It stays within 5 cm of the point however that drifts, and a d8 pins on 4: 5 in 8."""
    field = Field("rifle 200 150", "rifle 200 300 fired").support("artillery-1")
    scene = scene_of(field, primary(scene_of(field)).focus)
    assert [(bar.label, bar.exact) for bar in scene.previews[0].bars] == [("Blue rifle platoon 1", "5/8")]
    assert (primary(scene).moves, primary(scene).warning) == (("bombard 200 300",), "")


def test_shelling_friends_wasting_shells_and_a_second_starshell_all_warn():
    field = Field("rifle 200 150", "rifle 200 300 fired").support("artillery-2")
    assert "your own rifle platoon 1 (63%)" in primary(scene_of(field, dropping("shells", 200, 150))).warning
    assert action(scene_of(field), "Hold fire").warning
    assert not action(scene_of(field), "Starshell").warning
    assert action(scene_of(field.play("starshell")), "Starshell").warning


def test_a_grounded_air_strike_says_why():
    scene = scene_of(Field("rifle 200 200", "rifle 200 280").support("air-strike"))
    assert action(scene, "Air strike").rule == "steel.night.no-air"


@pytest.mark.parametrize("card", ["move", "fire", "support"])
@pytest.mark.parametrize(
    "focus", ["{", picking("b1"), dropping("a1", 10**9, 999), dropping("shells", -5, 5000)]
)
def test_a_strange_focus_still_gives_a_scene(card, focus):
    field = Field("rifle 200 200", "rifle 200 280")
    field.support("artillery-1") if card == "support" else field.draw(card, dice=[2] * (card == "move"))
    assert scene_of(field, focus).buttons


def test_on_a_phone_a_tap_moves_the_mark_to_another_enemy():
    field = Field("hmg 200 200", "rifle 200 280, rifle 350 200 fired").draw("fire")
    scene = scene_of(field, screen=PHONE)
    assert primary(scene).moves == ("fire 1 1",)
    assert primary(scene_of(field, action(scene, "Aim at").focus, screen=PHONE)).moves == ("fire 1 2",)


def test_no_button_suggests_leaving_a_flag_that_the_side_began_with():
    flags = [
        {"name": name, "at": [x, 300], "points": 5, "owner": "first"}
        for name, x in (("Hut", 200), ("Well", 400))
    ]

    def suggests(defender):
        field = Field(defender, "rifle 400 300 fired", objectives=flags, reserves=0).draw("move", dice=[3])
        return any("Advance on Well" in button.label for button in scene_of(field).buttons)

    assert (suggests("rifle 200 300"), suggests("rifle 200 400")) == (False, True)


def test_the_standing_counts_the_flags_and_the_rally_card_cites_the_night_rule():
    hut = [{"name": "Hut", "at": [800, 800], "points": 10, "owner": "second"}]
    scene = scene_of(Field("rifle 200 200", objectives=hut))
    assert scene.standing == ("0 of 9 · 0 with flags", "0 of 11 · 10 with flags")
    assert cards_in(scene.tray.svg)["Red rally card"].notes[0].rule == "steel.night.rally"
