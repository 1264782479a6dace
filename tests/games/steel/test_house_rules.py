"""Each house rule, with the manual's number and with another, in play and in what a player reads."""

from collections import Counter

import pytest

import fogline
from fogline.games.steel.game import GAME
from tests.games.steel.field import FIRST, Field, patch
from tests.games.steel.screen import action, cards_in, scene_of

BUSH = [patch("bush", 100, 250, 900, 950)]


def lowest_rally(light):
    def trial(**terms):
        fields = {face: Field("rifle 200 200 pinned", light=light, **terms) for face in range(1, 7)}
        return min(
            face for face, field in fields.items() if not field.draw("rally", dice=[face]).red().pinned
        )

    return trial


def spotting_cm(light, terrain=()):
    def trial(**terms):
        field = Field("rifle 200 200", light=light, terrain=terrain, **terms)
        return max(cm for cm in range(5, 70) if field.state.sight().spots(field.red(), 200, 200 + 10 * cm))

    return trial


def longest_shot_cm(**terms):
    targets = ", ".join(f"rifle 200 {y} fired" for y in range(300, 600, 50))
    return 5 + 5 * len(Field("hmg 200 200", targets, **terms).draw("fire").codes("fire 1"))


def farthest_shells_cm(**terms):
    field = Field("rifle 200 200", **terms).support("artillery-1")
    return max(cm for cm in range(70) if field.allows(f"bombard 200 {200 + 10 * cm}"))


def totals_that_bog(**terms):
    def bogs(total):
        field, low = Field("truck 200 200", **terms).draw("move", dice=[1]), total // 2
        return field.play("order 1 tested", dice=[20, low, total - low]).red().immobilized

    return [total for total in range(2, 13) if bogs(total)]


def extra_die(**terms):
    field = Field("rifle 200 200", army={"skilled": True}, **terms).draw("move", dice=[1, 1])
    (event,) = field.events("command-points")
    assert f"night fighters' d{event.dice[1].sides}" in event.text
    return event.dice[1].sides


def die_of_the_test(**terms):
    field = Field("rifle 200 200", **terms).draw("move", dice=[1]).play("order 1 tested", dice=[8, 1])
    return field.events("move")[0].dice[1].sides


def lowest_pin_at_15_cm(**terms):
    def pins(face):
        field = Field("rifle 200 200", "rifle 200 350 fired", **terms).draw("fire")
        return field.play("fire 1 1", dice=[face]).blue().pinned

    return min(filter(pins, range(1, 7)))


def copies_of(kind):
    def trial(**terms):
        cards = Field("rifle 200 200", **terms).state.setup.events
        return sum((Counter({card.kind: card.copies}) for card in cards), Counter())[kind]

    return trial


# What is tried and what comes of it; then another number, and what comes of that.
TRIALS = {
    "night-rally-on": (lowest_rally("dark"), 6, 5, 5),
    "night-open-cm": (spotting_cm("dark"), 10, 14, 14),
    "night-cover-cm": (spotting_cm("dark", BUSH), 5, 12, 12),
    "moon-open-cm": (spotting_cm("moonlight"), 20, 33, 33),
    "moon-cover-cm": (spotting_cm("moonlight", BUSH), 10, 25, 25),
    "night-fire-cm": (longest_shot_cm, 20, 30, 30),
    "night-artillery-cm": (farthest_shells_cm, 20, 45, 45),
    "night-bogs-on": (totals_that_bog, [2, 3, 11, 12], 4, [2, 3, 4, 10, 11, 12]),
    "skilled-die": (extra_die, 6, 10, 10),
    "friendly-fire-cards": (copies_of("friendly-fire"), 4, 3, 6),
    "turn-end-cards": (copies_of("turn-ends"), 2, 0, 0),
    "day-rally-on": (lowest_rally("day"), 4, 2, 2),
    "day-open-cm": (spotting_cm("day"), 40, 60, 60),
    "day-cover-cm": (spotting_cm("day", BUSH), 15, 45, 45),
    "long-penalty": (lowest_pin_at_15_cm, 5, 2, 6),
    "foot-test-die": (die_of_the_test, 4, 6, 6),
}


@pytest.mark.parametrize("name", [option.name for option in GAME.house_rules])
def test_play_follows_each_house_rule(name):
    trial, usual, number, changed = TRIALS[name]
    assert trial() == usual
    assert trial(options={name: number}) == changed


def test_light_never_lessens_what_is_seen_in_the_dark():
    assert spotting_cm("moonlight")(options={"night-open-cm": 25}) == 25


def test_the_night_numbers_leave_daylight_alone():
    """steel.spot.day: with no line of sight, 10 cm."""
    given = {"light": "day", "line_of_sight": False, "night_open_cm": 25}
    assert [look.limit_cm for look in fogline.odds("steel", "spotting", **given)] == [10]


def test_a_demoralized_army_cannot_rally_at_night_on_any_number():
    assert list(fogline.odds("steel", "rally", demoralized=True, night_rally_on=2)) == [(0,)]


def test_cards_refusals_and_previews_give_the_house_numbers():
    house = {"night-rally-on": 5, "night-fire-cm": 15, "night-artillery-cm": 30, "long-penalty": 2}
    field = Field(
        "rifle 200 200, hmg 300 200 pinned", "rifle 200 340 fired, rifle 200 380 fired", options=house
    )
    scene = scene_of(field.draw("fire", FIRST))
    card = cards_in(scene.board)["Red HMG 2"]
    assert "rallies on 5 or more" in card.notes[2].text
    assert ("Reach", "15 cm (40 by day)") in [(fact.label, fact.value) for fact in card.facts]
    assert "night fire reaches 15 cm" in str(field.refused("fire 1 2"))
    assert action(scene, "fires on Blue rifle platoon 1").previews[0].headline == "17% to pin"
    assert "within 30 cm of a friend" in str(field.support("artillery-1").refused("bombard 200 600"))
