"""Who is seen, in each light."""

import pytest

from tests.games.steel.field import SECOND, Field, patch

WOODS_BETWEEN = patch("woods", 100, 220, 300, 240)


def spots_at(distance, observer="", target_in=None, terrain=(), **keys):
    y = 200 + distance
    ground = [*terrain, *([patch(target_in, 150, y, 250, y + 30)] if target_in else [])]
    return Field(f"rifle 200 200 {observer}", f"rifle 200 {y}", terrain=ground, **keys).blue().spotted


def has_limit(limit, **keys):
    return spots_at(limit, **keys) and not spots_at(limit + 1, **keys)


@pytest.mark.parametrize("kind", ["entrenchment", "bunker", "bush", "woods", "forest", "buildings"])
def test_cover_halves_the_limit_in_the_dark(kind):
    """steel.night.spotting"""
    assert has_limit(50, target_in=kind)


@pytest.mark.parametrize("kind", [None, "rough", "hill"])
def test_the_open_is_seen_at_ten_centimetres_in_the_dark(kind):
    """steel.night.spotting"""
    assert has_limit(100, target_in=kind)


def test_the_moon_doubles_the_limits():
    """steel.night.moonlight, steel.night.moonlight-reading"""
    assert has_limit(200, light="moonlight")
    assert has_limit(100, light="moonlight", target_in="bush")


def test_daylight_limits():
    """steel.spot.day"""
    assert has_limit(400, light="day")
    assert has_limit(150, light="day", target_in="bush")
    assert has_limit(100, light="day", terrain=[WOODS_BETWEEN])


def test_infrared_sees_as_by_day_and_is_not_seen_in_return():
    """steel.night.infrared"""
    assert has_limit(400, observer="IR")
    assert has_limit(150, observer="IR", target_in="bush")
    assert not Field("rifle 200 200 IR", "rifle 200 400").red().spotted


def test_flares_spot_nothing():
    """steel.night.flares-reading"""
    assert has_limit(100, observer="F")


def test_only_the_longer_limits_need_a_line_of_sight():
    """steel.night.spotting-shared"""
    assert has_limit(100, terrain=[WOODS_BETWEEN])
    assert has_limit(100, terrain=[WOODS_BETWEEN], light="moonlight")
    assert has_limit(100, terrain=[WOODS_BETWEEN], observer="IR")


def test_what_one_unit_spots_its_friends_may_fire_on():
    """steel.night.spotting-shared: the observer's own cover and pin do not matter."""
    field = Field(
        "rifle 200 200 pinned, hmg 350 300", "rifle 200 300", terrain=[patch("bush", 150, 150, 250, 210)]
    )
    assert not field.red().spotted
    assert field.draw("fire").allows("fire 2 1")


@pytest.mark.parametrize(
    ("terrain", "clear"),
    [
        ([patch("woods", 200, 300, 260, 340)], False),  # a graze
        ([patch("woods", 201, 300, 260, 340)], True),
        ([patch("bush", 100, 300, 260, 340)], True),
        ([patch("woods", 100, 150, 260, 340)], True),  # it holds the observer
        ([patch("woods", 100, 300, 260, 340), patch("hill", 100, 150, 260, 220)], True),
        ([patch("hill", 100, 300, 260, 340), patch("hill", 100, 150, 260, 220)], False),
    ],
)
def test_lines_of_sight(terrain, clear):
    """steel.table.sight"""
    assert spots_at(250, light="day", terrain=terrain) == clear


def test_nothing_blocks_within_five_centimetres():
    """steel.table.sight"""
    assert Field("rifle 200 200", "rifle 200 250", terrain=[WOODS_BETWEEN]).draw("fire").allows("fire 1 1")
    assert (
        not Field("rifle 200 200", "rifle 200 251", terrain=[WOODS_BETWEEN]).draw("fire").allows("fire 1 1")
    )


def test_a_firer_is_spotted_at_any_distance_until_it_moves():
    """steel.night.spotting, steel.night.spotting-lapses"""
    field = Field("rifle 200 200", "rifle 200 300", terrain=[patch("bush", 150, 150, 250, 210)])
    assert not field.red().spotted
    assert field.draw("fire").play("fire 1 1", dice=[1]).red().spotted
    assert field.draw("move", dice=[1]).play("order 1 untested", dice=[1]).red().spotted
    assert not field.play("leg 201 200").red().spotted


def test_spotting_lapses_when_the_observer_goes_or_falls():
    """steel.night.spotting-lapses: an assault leaves no mark."""
    field = Field("rifle 200 200", "rifle 200 300").draw("move", dice=[1])
    assert not field.play("order 1 untested", "leg 200 199", dice=[1]).blue().spotted
    field = Field("rifle 200 200", "rifle 200 250").draw("assault", SECOND).play("assault 1 1", dice=[6, 1])
    assert not field.blue().spotted


def test_lasting_spots_hold_until_the_target_moves():
    field = Field("rifle 200 200", "rifle 200 300", options={"lasting-spots": True}).draw("move", dice=[1])
    assert field.play("order 1 untested", "leg 200 190", "done", dice=[1]).blue().spotted
    field.draw("move", SECOND, dice=[1]).play("order 1 untested", "leg 201 300", dice=[1])
    assert not field.blue().spotted
