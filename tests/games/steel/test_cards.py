"""The sequence deck, support and events."""

import re
from collections import Counter

import pytest

import fogline
from fogline.games.steel.game import GAME
from fogline.games.steel.phases.event_card import friendly_fire
from fogline.lab.set_up import set_up
from tests.games.steel.field import FIRST, SECOND, Field, is_eliminated


def test_a_turn_is_one_pass_through_eleven_cards():
    """steel.turn.deck, steel.turn.cards: nobody fights, and the events are all lulls."""
    lulls = dict.fromkeys(["clear", "fog", "rain", "initiative", "leadership", "radio-failure"], 0) | {
        "lull": 1
    }
    match = Field("rifle 200 200", light="day", turns=3, events=lulls).match
    match.dice = fogline.Dice(4)
    while not match.over:
        match.play("done")
    turns = " ".join(line.text for line in match.view().log).split("shuffled")[1:]
    orders = [re.findall(r"(\w+ \w+) card|(Random event)", turn) for turn in turns]
    cards = [
        f"{side} {card}"
        for side in ("Red", "Blue")
        for card in ("move", "fire", "assault", "rally", "support")
    ]
    assert [sorted(map("".join, order)) for order in orders] == [sorted([*cards, "Random event"])] * 2
    assert orders[0] != orders[1]


def test_a_support_deck_is_reshuffled_when_it_is_found_empty():
    """steel.support.deck"""
    field = Field("rifle 200 200").support("no-support")
    assert (field.codes(), field.state.support[FIRST]) == (["done"], [0, 0, 0, 0])
    assert field.draw("support", dice=[2]).state.support[FIRST] == [1, 0, 1, 1]
    field.play("bombard 200 300", "bombard 200 300", dice=[3, 3])
    assert not field.allows("bombard 200 300")


def test_shells_fall_on_friend_and_hidden_enemy_alike():
    """steel.support.artillery: the First Player's unit rolls first."""
    field = Field(
        "rifle 200 250",
        "rifle 200 350, rifle 251 300",
        terrain=[{"kind": "bush", "rectangle": [150, 340, 250, 400]}],
    )
    assert not field.blue().spotted
    field.support("artillery-1").play("bombard 200 300", dice=[3, 4, 8])
    assert (field.red().pinned, is_eliminated(field.blue(1)), field.blue(2).pinned) == (True, True, False)


@pytest.mark.parametrize(
    ("faces", "impact"), [([2, 1], (20, 450)), ([1, 4], (55, 365)), ([1, 7], (-30, 400))]
)
def test_shells_drift_on_a_one_or_two(faces, impact):
    """steel.support.artillery; steel.night.support-reading lets drift pass the 20 cm."""
    field = Field("rifle 20 200").support("artillery-1").play("bombard 20 400", dice=faces)
    assert field.state.impacts == (impact,)


def test_at_night_shells_are_aimed_near_a_friend():
    """steel.night.artillery, steel.night.support-reading: pinned will do; light changes nothing."""
    field = Field("rifle 200 200 pinned IR").support("artillery-2").play("starshell")
    assert field.allows("bombard 200 400")
    assert field.refusal("bombard 200 401") == "steel.night.artillery"


def test_the_menu_of_impact_points_holds_the_grid_and_known_enemies():
    """steel.table.menu"""
    points = Field("rifle 200 200", "rifle 203 260, rifle 203 360").support("artillery-1").codes("bombard")
    assert {"bombard 203 260", "bombard 200 400", "bombard 0 200"} <= set(points)
    assert not {"bombard 203 360", "bombard 225 400"} & set(points)


def test_an_air_strike_rolls_a_d12_at_a_spotted_enemy_in_clear_weather():
    """steel.support.air"""
    field = Field("rifle 200 200", "heavy-tank 200 500", light="day").support("air-strike")
    assert field.codes() == ["done", "strike 1"]
    assert field.play("strike 1", dice=[9]).blue().pinned
    field.event("rain").support("air-strike")
    assert field.refusal("strike 1") == "steel.support.air"


def test_no_aircraft_fly_at_night():
    """steel.night.no-air, steel.night.support-reading"""
    field = Field("rifle 200 200 IR", "rifle 200 250").support("artillery-1").play("starshell")
    assert field.support("air-strike").refusal("strike 1") == "steel.night.no-air"


def test_a_starshell_lets_both_sides_see_and_fire_as_by_day_until_the_turn_ends():
    """steel.night.starshell; under it steel.table.light is "starshell"."""
    field = Field("hmg 200 200", "hmg 200 550").support("artillery-1").play("starshell")
    assert (field.state.light(), field.state.lost) == ("starshell", [0, 0])
    assert field.draw("fire", FIRST).allows("fire 1 1")
    assert field.draw("fire", SECOND).allows("fire 1 1")
    field.draw("assault", SECOND).play("done", dice=[3])
    assert (field.state.turn, field.state.light(), field.blue().spotted) == (2, "dark", False)


def test_a_starshell_leaves_moves_rallies_and_ties_as_at_night():
    """steel.night.starshell, steel.night.starshell-reading"""
    field = Field("rifle 200 200, rifle 400 200 pinned", "rifle 200 250").support("artillery-2")
    assert field.play("starshell").allows("bombard 200 300")
    assert field.draw("rally", dice=[5]).red(2).pinned
    assert field.draw("move", dice=[1]).play("order 1 untested", dice=[2]).state.orders.allowance == 20
    assert field.play("halt", "done").draw("assault").play("assault 1 1", dice=[2, 2]).state.lost == [3, 3]


def event_deck(**keys):
    cards = Field("rifle 200 200", **keys).state.setup.events
    return sum((Counter({card.kind: card.copies}) for card in cards), Counter())


def test_the_event_decks():
    """steel.event.deck; steel.night.events swaps six cards for six."""
    shared = {"lull": 2, "initiative": 2, "leadership": 2, "radio-failure": 2}
    assert event_deck(light="day") == shared | {"clear": 2, "fog": 2, "rain": 2}
    assert event_deck() == shared | {"friendly-fire": 4, "turn-ends": 2}


def test_an_empty_event_deck_is_reshuffled():
    """steel.event.deck"""
    assert sum(Field("rifle 200 200").event("lull").draw("event").state.events) == 13


def test_initiative_and_leadership_give_a_card_at_once():
    """steel.event.deck"""
    assert Field("rifle 200 200").event("initiative", SECOND, [4]).state.orders.cpts == 4
    assert not Field("rifle 200 200 pinned").event("leadership", FIRST, [6]).red().pinned


def test_radio_failures_cost_one_support_card_between_them():
    """steel.event.deck"""
    field = Field("rifle 200 200").event("radio-failure", FIRST).event("radio-failure", FIRST)
    assert field.support("artillery-1").codes() == ["done"]
    assert field.draw("support").allows("starshell")


def test_fog_shortens_sight_and_rain_makes_vehicles_test():
    """steel.event.weather"""
    field = Field("rifle 200 200, truck 100 100", "rifle 200 400, rifle 401 200", light="day").event("fog")
    assert (field.blue(1).spotted, field.blue(2).spotted) == (True, False)
    field.event("rain").draw("move", dice=[2])
    assert field.blue(2).spotted
    assert field.allows("order 1 untested")
    assert field.codes("order 2") == ["order 2 tested"]


def test_the_unit_that_rolls_a_one_is_fired_on_by_its_nearest_friend():
    """steel.night.friendly-fire; under steel.night.friendly-fire-order any unit may hold that place."""
    field = Field("rifle 200 200, hmg 200 290, hmg 200 500").event("friendly-fire", FIRST, [2, 1, 1, 7])
    assert is_eliminated(field.red(1))
    assert field.state.scores() == (0, 3)


def test_the_rolling_goes_on_until_a_one_comes_up():
    """steel.night.friendly-fire: three units roll no 1, so the first rolls again."""
    field = Field("rifle 200 200, hmg 200 290").event("friendly-fire", FIRST, [2, 3, 4, 1, 1, 4])
    assert field.red(1).pinned


def test_under_the_other_reading_each_unit_rolls_once():
    """steel.night.friendly-fire-order"""
    field = Field("rifle 200 200, hmg 200 290", options={"friendly-fire-repeats": False})
    assert not field.event("friendly-fire", FIRST, [2, 3, 4]).red(2).fired


def test_a_unit_that_is_alone_on_the_table_is_safe():
    """steel.night.friendly-fire-order: no die is rolled."""
    field = Field("rifle 200 200", "rifle 900 900", reserves=0).event("friendly-fire", FIRST)
    assert "nobody fires" in field.told("first")


def test_a_panic_shot_ignores_pins_and_sight_and_gives_the_firer_away():
    """steel.night.friendly-fire-shot: of two friends at 9 cm, the lower number fires."""
    woods = [{"kind": "woods", "rectangle": [150, 230, 250, 260]}]
    field = Field("rifle 200 200, hmg 200 290 pinned, hmg 290 200", terrain=woods)
    field.event("friendly-fire", FIRST, [1, 1, 4])
    assert (field.red(1).pinned, field.red(2).spotted, field.red(3).fired) == (True, True, False)


def test_a_panic_shot_leaves_the_units_own_shot():
    """steel.night.friendly-fire-shot"""
    field = Field("rifle 200 200, hmg 200 290", "rifle 200 380").event("friendly-fire", FIRST, [1, 1, 1])
    assert field.draw("fire").allows("fire 2 1")


# The victim comes first, and the firer last. The roll is the lowest that pins.
AWKWARD_FRIENDS = [
    ("light-tank 200 200, rifle 200 250", 5),  # no die against armour: its d6, and light armour's 5
    ("rifle 200 200, hmg 200 401", 5),  # beyond night fire: long range, so 5 - 1 against 4
    ("rifle 200 200, assault-infantry 200 350 IR", 5),  # beyond its reach of 10 cm
    ("rifle 200 200, truck 200 240, hmg 200 290", 4),  # the nearest has no weapon
]


@pytest.mark.parametrize(("units", "pinning"), AWKWARD_FRIENDS)
def test_the_victim_is_fired_upon_whatever_its_friends_range_and_weapon(units, pinning):
    """steel.night.friendly-fire, steel.night.friendly-fire-shot"""
    for roll in (pinning - 1, pinning):
        field = Field(units).event("friendly-fire", FIRST, [1, 1, roll])
        assert field.red(units.count(",") + 1).fired
        assert field.red(1).pinned == (roll == pinning)


@pytest.mark.parametrize("units", [units for units, _ in AWKWARD_FRIENDS])
def test_under_the_other_reading_a_friend_needs_a_legal_shot(units):
    """steel.night.friendly-fire-shot"""
    field = Field(units, options={"friendly-fire-always-shoots": False}).event("friendly-fire", FIRST, [1, 1])
    assert not any(unit.fired for unit in field.state.armies[FIRST])


def test_every_friendly_fire_card_in_owl_eyes_brings_a_shot():
    """steel.night.friendly-fire, on the table as the scripted bot sets it up."""
    start = set_up(GAME.terms(GAME.scenario("owl-eyes")))
    for seed in range(60):
        state, side = start.clone(), seed % 2
        friendly_fire(state, side, fogline.Dice(seed))
        assert sum(unit.fired for unit in state.armies[side]) == 1


def test_a_turn_may_end_at_once():
    """steel.night.turn-ends, steel.night.turn-ends-reading"""
    field = Field("rifle 200 200").support("artillery-1").play("starshell").event("turn-ends", dice=[3])
    assert (field.state.turn, field.state.starshell, sum(field.state.sequence)) == (2, False, 10)
    assert Field("rifle 200 200", turns=1).event("turn-ends").match.over
