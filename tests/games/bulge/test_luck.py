"""Whose roll each is, and which results favour him, for the review."""

from fogline.games.bulge.game import GAME
from fogline.games.bulge.phases.ground import GroundCombat
from fogline.testing import LoadedDice
from tests.games.bulge.positions import HIT, MISS, position
from tests.games.bulge.test_air import raid
from tests.games.bulge.test_ground import attack


def rollers(game):
    return [(event.procedure, event.roller) for event in game.events() if event.dice]


def merit(name, faces, **inputs):
    calculation = GAME.calculation(name)
    return calculation.merit.of(calculation.resolve(inputs, LoadedDice(faces)).outcome)


def test_a_volley_on_the_ground_is_the_luck_of_the_side_that_fires():
    game = position(GroundCombat(), "F9 1i", "F8 1i 1s", faces=(3, 8)).play(
        attack("f8", "f9"), dice=[MISS] * 2
    )
    assert rollers(game) == [("initiative", "axis"), ("ground-attack", "allies"), ("ground-attack", "axis")]


def test_flak_is_the_luck_of_the_ground_and_a_strike_that_of_the_aircraft():
    game = raid(["fighter f9"], ["fighter f9"], axis="F9 1i").play("resolve f9", dice=[MISS, HIT, MISS, MISS])
    assert rollers(game)[1:] == [("dogfight", "axis"), ("anti-aircraft", "axis"), ("air-strike", "allies")]


def test_more_hits_are_better_for_whoever_fires():
    falls = [MISS, MISS], [HIT, MISS], [HIT, HIT]
    assert [merit("ground-attack", faces, attacking_tanks=1, infantry=1) for faces in falls] == [0, 1, 2]
    assert [merit("air-strike", faces, fighters=2, supplies=2) for faces in falls] == [0, 1, 2]
    assert [merit("anti-aircraft", [face], tanks=1, bombers=1) for face in (MISS, HIT)] == [0, 1]


def test_a_roll_of_both_sides_is_measured_for_the_axis():
    assert [merit("initiative", faces) for faces in ([2, 9], [9, 2])] == [0, 1]
    falls = [MISS, HIT], [HIT, HIT], [HIT, MISS]
    assert [merit("dogfight", faces, axis_fighters=1, allied_fighters=1) for faces in falls] == [-1, 0, 1]
