import json
import re
from collections import Counter
from fractions import Fraction
from xml.etree import ElementTree

import msgspec
import pytest

import fogline
from fogline.cli import main
from fogline.engine.registry import all_games
from fogline.review import review, swings
from fogline.review.chart import chart
from fogline.review.diagram import diagram
from fogline.review.findings import NamedMove, TurningPoint
from fogline.review.report import report
from fogline.review.telling import tell
from tests.bots.wager import HEADS, RASH, SAFE, SOUND, TAILS, Ticks, wager


def reviewed(played, **terms):
    match = wager(SOUND, **terms)
    for name in played.split():
        match.play(f"bet {name}")
    return review(match, 6, clock=Ticks(), reader="british")


def finished(game):
    match, bot = fogline.new(game, seed=2), fogline.bot("scripted", seed=2)
    while not match.over:
        match.play(bot.choose(match.view(match.to_act)))
    return match


def test_a_bad_bet_is_named_even_when_it_came_off():
    (point,) = reviewed("sound rash sound", bets=[SAFE, SOUND, RASH], faces=[1, 6, 1]).turning_points
    assert (point.move, point.played.code, point.better.code) == (1, "bet rash", "bet sound")
    assert point.loss == pytest.approx(4 / 40, abs=0.02)  # a die less 6, and not less 2


@pytest.mark.slow
def test_a_turn_of_idle_squadrons_is_blamed_though_each_could_have_left_it_to_the_others():
    match, bot = fogline.new("duel", seed=4), fogline.bot("scripted", seed=4)
    while not match.over:
        view = match.view(match.to_act)
        match.play(next((move for move in view.moves if move.code.startswith("wait")), bot.choose(view)))
    found = review(match, 150, clock=Ticks(), reader="german")
    point = found.turning_points[0]
    assert (point.seat, point.played.code.split()[0]) == ("german", "wait")
    assert point.loss > 0.1
    assert f"and the next {point.sequel} moves" in report(match, found)


def test_a_good_bet_is_never_blamed_for_its_roll():
    found = reviewed("sound sound sound", faces=[1, 1, 1])
    assert found.turning_points == []
    assert found.decisions_examined == found.decisions == 3
    assert "No clear mistake by British was found" in tell(found).on_decisions


def test_a_decision_is_judged_alike_whatever_its_maker_could_not_know():
    won, lost = (reviewed("sound sound heads", coin=coin, faces=[3, 3]) for coin in (HEADS, TAILS))
    assert won.winner != lost.winner
    assert won.turning_points == lost.turning_points
    assert all(point.better.code != "bet tails" for point in lost.turning_points)


def test_the_luck_account_holds_the_rolls_against_their_exact_mean():
    luck = reviewed("sound sound sound", faces=[6, 1, 5]).luck
    (entry,) = luck.account
    assert (entry.seat, entry.rolls, entry.rolled, entry.expected_exactly) == ("british", 3, 12, "21/2")
    strokes = [(stroke.seat, stroke.rolled, stroke.odds) for stroke in luck.strokes]
    assert strokes == [("british", 6, "17%"), ("british", 5, "33%"), ("german", 1, "17%")]


@pytest.mark.parametrize(
    ("played", "face", "cause", "gainer"),
    [
        ("sound", 6, "roll", "british"),
        ("rash", 3, "decision", "german"),
        ("heads", 1, "secret", "british"),
        ("tails", 1, "secret", "german"),
    ],
)
def test_a_swing_is_put_down_to_its_cause(played, face, cause, gainer, monkeypatch):
    """The bet is worth 2.5 more than its mean, or 2.5 less than none, or 6 either way on an unseen coin."""
    monkeypatch.setattr(swings, "LARGE_SWING", 2 / 40)
    match = wager(SAFE, coin=HEADS, faces=[face])
    match.play_gesture(["bet safe", f"bet {played}", "bet safe"])
    (swing,) = review(match, 12, clock=Ticks()).swings
    assert (swing.move, swing.cause, swing.by, swing.seat) == (2, cause, "british", gainer)


def test_no_cause_is_named_without_the_worlds_to_show_it(monkeypatch):
    monkeypatch.setattr(swings, "LARGE_SWING", 2 / 40)
    match = wager(SAFE, faces=[6])
    match.play_gesture(["bet safe", "bet sound", "bet safe"])
    found = review(match, 0.05, clock=Ticks())
    assert [swing.cause for swing in found.swings] == ["unclear"]
    assert tell(found).swings == [] and tell(found).on_chances.endswith("noise: Round 2.")


@pytest.mark.slow
@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_the_account_holds_every_roll_of_the_log_under_whoever_made_it(game):
    match = finished(game)
    events = [event for step in match.history.steps for event in step.events if not event.echo]
    assert [event.text for event in events if event.dice and not (event.procedure and event.roller)] == []
    logged = Counter((event.procedure, event.roller) for event in events if event.roller)
    account = review(match, 0.01).luck.account
    assert {(entry.procedure, entry.seat): entry.rolls for entry in account} == logged
    assert all(match.terms.game.calculation(entry.procedure).merit for entry in account)


@pytest.mark.slow
@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_most_moves_can_be_drawn_on_the_board(game):
    match = finished(game)
    steps, marked = list(enumerate(match.history.steps))[3::11], 0
    for made, step in steps:
        move = NamedMove(step.move, "")
        picture = diagram(match, TurningPoint(made, 0, "", step.seat, move, move, 0, 0, 0))
        ElementTree.fromstring(picture)
        marked += 'class="better"' in picture or "url(#better)" in picture
    assert marked > len(steps) / 4


def test_the_chances_follow_the_game():
    found = reviewed("sound sound sound", faces=[6, 6, 6])
    # The purse holds 0, 4 and 8, with 1.5 to come from the next bet, and 12 at the end.
    expected = [0.5 + purse / 40 for purse in (1.5, 5.5, 9.5, 12)]
    assert [point.chances["british"] for point in found.chances] == pytest.approx(expected, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_every_game_can_be_reviewed(game):
    match = finished(game)
    found = review(match, 1, clock=Ticks())
    assert all(sum(point.chances.values()) == pytest.approx(1) for point in found.chances)
    assert found.chances[-1].chances[match.winner or match.seats[0]] == (1 if match.winner else 0.5)
    assert 0 < found.decisions_examined <= found.decisions
    assert bool(found.luck.account) == any(
        calculation.has_dice for calculation in match.terms.game.calculations
    )
    assert all(abs(Fraction(entry.expected_exactly) - entry.expected) < 0.01 for entry in found.luck.account)
    ElementTree.fromstring(chart(found))


def test_the_report_shows_each_turning_point_and_keeps_text_as_text():
    match = finished("duel")
    (point,) = reviewed("rash sound sound", faces=[1, 1, 1]).turning_points
    points = [
        msgspec.structs.replace(
            point, seat=match.history.steps[0].seat, better=NamedMove(match.history.steps[0].move, "")
        )
    ]
    html = report(match, msgspec.structs.replace(review(match, 0.01), turning_points=points))
    assert "Bet &lt;b&gt;rash" in html
    assert [source[:5] for source in re.findall(r'src="(.*?)"', html)] == ["data:"] * 2


def test_a_record_that_no_longer_replays_is_reviewed_where_it_does():
    match = finished("bulge")
    whole = review(match, 0.01).decisions
    match.history.steps[30] = msgspec.structs.replace(match.history.steps[30], move="a move of old")
    assert whole / 2 < review(match, 0.01).decisions < whole


@pytest.mark.slow
def test_the_command_prints_words_or_json_and_writes_a_report(tmp_path, capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["review", str(tmp_path / "game.json"), "--seconds", "1", *arguments])
        return stopped.value.code, capsys.readouterr()

    fogline.new("bulge").save(tmp_path / "game.json")
    code, said = run()
    assert code == 2
    assert "Only a finished game" in said.err
    finished("bulge").save(tmp_path / "game.json")
    assert "Decisions that cost most" in run("--report", str(tmp_path / "review.html"))[1].out
    assert "Rolled against expected" in (tmp_path / "review.html").read_text()
    assert json.loads(run("--json")[1].out)["game"] == "bulge"
