"""What the built-in games pass besides the shipped suite. Select a game with `-k`."""

import hashlib
import re
from pathlib import Path

import pytest

import fogline
from fogline.engine.registry import all_games

GAMES = {game.id: game for game in all_games()}
GAME_TESTS = Path(__file__).parent.parent / "games"
MOVES_SPELLED_OUT = 150


@pytest.mark.parametrize("bot", ["random", "scripted"])
@pytest.mark.parametrize("game", GAMES)
def test_playthroughs_are_as_stored(game, bot, request):
    """Compiled and interpreted runs read the same files, so they must give the same seeded games."""
    match, player, lines = fogline.new(game, seed=11), fogline.bot(bot, seed=11), []
    while not match.over:
        seat, choices = match.to_act, len(match.state.legal())
        match.play(player.choose(match.view(seat)))
        played = match.history.steps[-1]
        lines.append(
            "\n    ".join([f"{seat} (of {choices}): {played.move}", *(e.text for e in played.events)])
        )
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]
    text = "\n".join(
        [*lines[:MOVES_SPELLED_OUT], f"{len(lines)} moves, digest {digest}", match.view().prompt, ""]
    )
    path = GAME_TESTS / game / f"playthrough-{bot}.txt"
    if request.config.getoption("--update-playthroughs"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8"), "if the change is meant, use --update-playthroughs"


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_in_the_manual_is_named_by_a_test(game):
    tests = "\n".join(path.read_text(encoding="utf-8") for path in (GAME_TESTS / game).rglob("*.py"))
    assert set(GAMES[game].manual.rules) - set(re.findall(r"[a-z]+(?:\.[a-z0-9-]+)+", tests)) == set()
