"""What every built-in game owes the page: sums that add up, events told once, and rules with titles."""

from collections import Counter

import pytest

import fogline
from fogline.engine.records.scoring import UNEXPLAINED
from fogline.engine.registry import all_games

GAMES = all_games()
SCENARIOS = [
    pytest.param(game.id, scenario, marks=[pytest.mark.slow] if number else [])
    for game in GAMES
    for number, scenario in enumerate(game.scenarios)
]


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_every_point_is_explained_and_every_event_told_once(game, scenario):
    match, bot = fogline.new(game, scenario, seed=4), fogline.bot("scripted", seed=4)
    while not match.over:
        match.play(bot.choose(match.view(match.to_act)))
        events = match.history.steps[-1].events
        for gain in (gain for event in events for gain in event.gains):
            assert sum(reason.amount for reason in gain.reasons) == gain.points, gain
        if events:
            sheets = match.view().score_sheets().values()
            assert UNEXPLAINED not in [line.reason for lines in sheets for line in lines], events
        audiences = Counter(
            text for text, _ in {(event.text, event.seen_by) for event in events if not event.echo}
        )
        assert [text for text, count in audiences.items() if count > 1] == []
    assert any(match.view().score_sheets().values())
    assert any(line.cue and line.cue.title for line in match.view(match.seats[0]).log)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_rule_has_a_title(game):
    assert [rule.id for rule in game.manual.rules.values() if not rule.title] == []
