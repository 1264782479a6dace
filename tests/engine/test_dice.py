from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fogline
from fogline.base.errors import OutOfFaces
from fogline.engine.dice import Dice, ScriptedDice, TypedDice
from fogline.engine.odds.calculation import percent
from fogline.engine.odds.exact import exact_odds


def test_a_seed_repeats_and_resumes():
    dice = Dice(4)
    faces = [dice.roll(20) for _ in range(30)]
    resumed = Dice(4)
    resumed.skip(10)
    assert [resumed.roll(20) for _ in range(20)] == faces[10:]


def test_every_face_comes_up():
    dice = Dice(1)
    assert {dice.roll(12) for _ in range(500)} == set(range(1, 13))


def test_a_draw_counts_through_the_deck_and_skips_empty_kinds():
    assert [ScriptedDice([place]).draw([2, 0, 1]) for place in (1, 2, 3)] == [0, 0, 2]


def test_real_dice_keep_their_cards_from_one_try_to_the_next():
    deck, cards = Dice(1), []
    first = TypedDice([], deck, cards)
    card = first.draw([1] * 1000)
    with pytest.raises(OutOfFaces):
        first.roll(6)
    second = TypedDice([5], deck, cards)
    assert (second.draw([1] * 1000), second.roll(6)) == (card, 5)


def test_real_dice_refuse_a_face_that_the_die_lacks():
    with pytest.raises(fogline.InvalidInput, match="6 sides cannot show 7"):
        TypedDice([7], Dice(), []).roll(6)


def test_odds_follow_rolls_that_depend_on_rolls():
    def exploding(dice):
        return 2 + dice.roll(2) if dice.roll(2) == 2 else 1

    assert exact_odds(exploding) == {1: Fraction(1, 2), 3: Fraction(1, 4), 4: Fraction(1, 4)}


@given(st.integers(0, 3), st.lists(st.integers(0, 3), min_size=1, max_size=5))
def test_pooled_dice_agree_with_every_face_by_face_roll(count, boxes):
    for pooled in (
        lambda dice: tuple(dice.tally(count, boxes)),
        lambda dice: dice.total(count, len(boxes)),
        lambda dice: dice.hits(count, len(boxes), 2, 3),
    ):
        ways = Counter(
            pooled(ScriptedDice(faces)) for faces in product(range(1, len(boxes) + 1), repeat=count)
        )
        assert exact_odds(pooled) == {result: Fraction(n, ways.total()) for result, n in ways.items()}


@pytest.mark.parametrize(
    ("p", "text"), [("0", "0%"), ("1/1000", "<1%"), ("3/8", "38%"), ("999/1000", ">99%"), ("1", "100%")]
)
def test_only_certainty_is_shown_as_certain(p, text):
    assert percent(Fraction(p)) == text
