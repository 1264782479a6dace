"""How lengths are taken on the table."""

from tests.games.continent.tables import Battle, pose

FAR_OFF = "warriors 4 none @900,1000,180"


def test_a_length_rounds_to_the_nearest_millimetre():
    """continent.table.measure. D6+2 inches on a 6 are 200 mm."""
    battle = Battle("soldiers 4 none @900,400,0", FAR_OFF).play("roll d1 good", dice=[6])
    assert battle.allows("move d1 914 600 0 4")  # 14 aside and 200 ahead make 200.49
    assert battle.refusal("move d1 915 600 0 4") == "continent.move.path"  # 200.56


def test_facings_go_clockwise_from_north_in_steps_of_fifteen_degrees():
    """continent.table.measure"""
    battle = Battle("soldiers 4 none @900,400,90", FAR_OFF).play("roll d1 good")
    assert battle.d1.footprint.point(100) == (1000, 400)
    assert battle.allows("move d1 900 400 15 4")
    assert "no facing" in str(battle.refused("move d1 900 400 10 4"))


def test_within_means_the_shortest_gap_and_includes_the_limit():
    """continent.table.measure. The Chief's front right corner is at 960, 415, and he reaches 100 mm."""

    def reaches(x, y):
        force = ["soldiers 2 none chief=ordinary @900,400,0", f"soldiers 2 none @{x + 60},{y + 15},0"]
        battle = Battle(force, FAR_OFF, markers={"d2": 1}).end_turn([1, 1, 6])
        return battle.d2.markers == 0

    assert reaches(1020, 495)  # the other's rear left corner is 60 east and 80 north: 100
    assert not reaches(1020, 496)  # 60 and 81: 100.8


def test_a_tie_goes_to_the_unit_listed_first():
    """continent.table.measure. Shaken horsemen retire 3D6+4 inches from the nearest enemy."""
    west, north = "soldiers 2 none @755,600,90", "soldiers 2 none @900,745,180"  # each 100 mm off
    for enemies, end in (([west, north], (1075, 600, 0)), ([north, west], (900, 425, 0))):
        battle = Battle("light-horse 1 none @900,600,0", enemies, markers={"d1": 3})
        assert pose(battle.play("retire d1", dice=[1, 1, 1]).d1) == end
