"""One seed given to several things gives each numbers of its own."""

from random import Random
from statistics import correlation

import msgspec

import fogline
from fogline.engine.records.record import DiceState

SEEDS = range(200)
CHANCE = 0.25  # three and a half standard errors


def first_fractions(dice_of):
    return [dice_of(seed).fraction() for seed in SEEDS]


def test_a_bot_shares_its_numbers_with_neither_the_match_nor_the_other_seat():
    match = fogline.new("flames", seed=1)
    asked = {}
    while len(asked) < 2:
        if len((view := match.view(match.to_act)).moves) > 2:
            asked[view.seat] = view
        match.play(view.moves[0])
    picks = [
        [view.moves.index(fogline.bot("random", seed).choose(view)) for seed in SEEDS]
        for view in asked.values()
    ]
    dice = first_fractions(fogline.Dice)
    for one, other in ((picks[0], dice), (picks[1], dice), picks):
        assert abs(correlation(one, other)) < CHANCE


def test_a_seed_below_zero_has_dice_of_its_own_and_keeps_them_when_saved():
    assert (
        abs(correlation(first_fractions(fogline.Dice), first_fractions(lambda seed: fogline.Dice(-seed))))
        < CHANCE
    )
    match = fogline.new("bulge", seed=-5)
    assert fogline.Match.from_record(match.record()).dice.fraction() == match.dice.fraction()


def test_stored_games_keep_their_dice():
    """They are Python's own numbers for the stored seed, whatever its sign."""
    record = fogline.new("bulge").record()
    for seed in (5, -5):
        stored = fogline.Match.from_record(msgspec.structs.replace(record, dice=DiceState(seed, 0)))
        assert stored.dice.fraction() == Random(5).random()
