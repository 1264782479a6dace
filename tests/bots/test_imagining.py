from dataclasses import replace

import pytest

import fogline
from fogline.bots.openings.book import informed_hints
from fogline.engine.registry import all_games, find_game

IMAGINING = [
    game for game in all_games() if any(hints.imagine or hints.suspect for hints in game.search_hints)
]


@pytest.mark.parametrize("game", IMAGINING, ids=lambda game: game.id)
@pytest.mark.parametrize("bot", ["random", "scripted"])
def test_an_imagined_world_is_whole_and_agrees_with_the_view(game, bot):
    for seed, scenario in enumerate(game.scenarios):
        dice, player = fogline.Dice(seed), fogline.bot(bot, seed=seed)
        state = game.terms(game.built_in(scenario)).start(dice)
        for _ in range(200):
            if state.over:
                break
            seen = state.seen_by(state.to_act)
            if imagine := informed_hints(game, seen).imagine:
                world = imagine(seen, dice)
                assert world.faults() == []
                assert world.seen_by(state.to_act) == seen
            state.apply(player.pick(game, seen), dice)


def test_a_side_learns_from_the_other_sides_openings_alone():
    duel, given = find_game("duel"), []
    hints = replace(duel.search_hints[1], suspect=lambda seen, mixes: given.append(mixes))
    state = duel.terms(duel.built_in()).start(fogline.Dice(1))
    informed_hints(replace(duel, search_hints=(hints, hints)), state.seen_by(1))
    firsts = {opening[0] for mix in given[0].values() for opening in mix}
    assert {state.move_table().verb_of(move).word for move in firsts} == {"target"}
