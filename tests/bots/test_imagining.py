import pytest

import fogline
from fogline.engine.registry import all_games

IMAGINING = [game for game in all_games() if any(hints.imagine for hints in game.search_hints)]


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
            if imagine := game.hints_for(state).imagine:
                world = imagine(seen, dice)
                assert world.faults() == []
                assert world.seen_by(state.to_act) == seen
            state.apply(player.pick(game, seen), dice)
