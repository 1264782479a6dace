"""How events are staged and scored, and that no cue gives a hidden unit away."""

from collections import Counter
from types import SimpleNamespace

import pytest

import fogline
from fogline.engine.records.history import EVERYTHING
from fogline.games.steel.game import GAME
from tests.games.steel.field import SECOND, Field


def cues(field, seat="first"):
    return [line.cue for line in field.match.view(seat).log if line.cue and not line.cue.routine]


def named(cue):
    return {name for name in (cue.actor, cue.target) if name[1:].isdigit()}


def test_a_shot_is_staged_with_the_faces_that_hit_and_a_kill_with_its_points():
    field = Field("hmg 200 200 F", "rifle 200 280").draw("fire").play("fire 1 1", dice=[6])
    shot, loss = cues(field)[-2:]
    assert (shot.actor, shot.target, shot.needs) == ("a1", "b1", "d8+1: 4+ pins, 7+ kills")
    assert (shot.hits, shot.effect) == ((3, 4, 5, 6, 7, 8), "Eliminated")
    assert (loss.target, loss.effect) == ("b1", "Red +3")


def test_only_a_kill_lights_up_against_a_pinned_unit():
    field = Field("hmg 200 200", "rifle 200 280 pinned").draw("fire").play("fire 1 1", dice=[5])
    assert (cues(field)[-1].hits, cues(field)[-1].effect) == ((7, 8), "Still pinned")


def test_an_allowance_is_routine_and_a_sighting_is_staged():
    field = Field("rifle 200 200", "rifle 200 340").draw("move", dice=[1]).play("march 1 200 280", dice=[8])
    assert [(cue.target, cue.effect) for cue in cues(field)[1:]] == [("b1", "Spotted")]
    assert next(line for line in field.match.view("first").log if "may move" in line.text).cue.routine


def test_a_roll_that_falls_far_short_of_a_drag_is_staged():
    field = Field("rifle 200 200").draw("move", dice=[1]).play("march 1 200 260", dice=[2])
    assert (cues(field)[-1].target, cues(field)[-1].effect) == ("a1", "Only 2 cm")


def test_failed_rallies_are_staged_once_and_counted_for_their_owner_alone():
    field = Field("rifle 200 600 pinned, rifle 200 200 pinned fired").draw("rally", dice=[1, 5])
    assert [cue.title for cue in cues(field)] == ["Rally card: 0 of 2 rallied"]
    assert cues(field, "second") == []


def test_a_starshell_stages_only_a_few_of_its_sightings():
    field = Field("rifle 300 200", ", ".join(f"rifle {x} 450" for x in range(200, 440, 40)))
    field.support("artillery-1").play("starshell")
    assert Counter(cue.effect for cue in cues(field))["Spotted"] == 3


def test_shells_that_kill_a_hidden_unit_point_at_nothing():
    field = (
        Field("rifle 200 200", "rifle 200 380").support("artillery-1").play("bombard 200 380", dice=[6, 8])
    )
    assert "is eliminated" in field.told("first")
    assert [named(cue) for cue in cues(field) if named(cue)] == []
    assert "b1" not in field.match.view("first").scene().spots
    assert [cue.effect for cue in cues(field, "second") if cue.target == "b1"] == ["Eliminated"]


def test_a_panic_shot_at_a_hidden_friend_names_neither_to_the_enemy():
    field = Field("rifle 200 200", "rifle 200 700, rifle 240 700", reserves=0)
    field.event("friendly-fire", SECOND, dice=[1, 1, 5])
    assert any(len(named(cue)) == 2 for cue in cues(field, "second"))
    assert not any(named(cue) for cue in cues(field))


def luck(field):
    """Of each roll so far: its procedure, whose luck it was, and how good it was for him."""
    rolls = [(event, GAME.calculation(event.procedure)) for event in field.events() if event.roller]
    return [(e.procedure, e.roller, each.merit.of(SimpleNamespace(**e.outcome))) for e, each in rolls]


def test_each_roll_says_whose_luck_it_was_and_which_way_it_went():
    def field():
        return Field("rifle 200 250", "hmg 200 200, rifle 400 200 pinned")

    moved = field().draw("move", SECOND, dice=[5]).play("order 1 untested", dice=[3])
    assert luck(moved) == [("command-points", "second", 5), ("move", "second", 3)]
    assert luck(field().draw("fire", SECOND).play("fire 1 1", dice=[7])) == [("fire", "second", 2)]
    assert luck(field().draw("assault").play("assault 1 1", dice=[1, 4])) == [("assault", "first", -1)]
    assert luck(field().draw("rally", SECOND, dice=[6])) == [("rally", "second", 1)]


def test_harm_to_ones_own_units_is_the_enemys_luck():
    shelled = (
        Field("rifle 200 250", "hmg 200 200").support("artillery-1").play("bombard 200 200", dice=[3, 4, 8])
    )
    assert luck(shelled) == [("drift", "first", 1), ("strike", "second", 1), ("strike", "first", 2)]
    panic = Field("rifle 200 200, hmg 200 290").event("friendly-fire", 0, [1, 1, 4])
    assert luck(panic) == [("friendly-fire", "first", 0), ("fire", "second", 1)]


@pytest.fixture(scope="module", params=GAME.scenarios[:-1])
def played(request):
    """A whole game, with each seat's view before and after every move that told it something."""
    match, bot, told = fogline.new("steel", request.param, seed=2), fogline.bot("scripted", seed=2), []
    while not match.over:
        before = {seat: match.view(seat) for seat in match.seats}
        match.play(bot.choose(before[match.to_act]))
        for seat, view in before.items():
            if lines := match.view(seat).log[len(view.log) :]:
                told.append((view, lines))
    return match, told


def test_no_cue_names_an_enemy_that_the_seat_has_not_spotted(played):
    checked = 0
    for view, lines in played[1]:
        enemies = view.state.armies[view.seat == "first"]
        hidden = {enemy.profile.piece: enemy.profile.name for enemy in enemies if not enemy.spotted}
        for line in lines:
            sighted = [
                f"{name} is {how}."
                for name in hidden.values()
                for how in ("spotted", "given away by its fire")
            ]
            if line.text in sighted:
                hidden = {
                    piece: name for piece, name in hidden.items() if not line.text.startswith(f"{name} is")
                }
            if line.cue:
                assert not named(line.cue) & set(hidden), line
                assert not any(f"{name} " in f"{line.cue.title} " for name in hidden.values()), line
                checked += bool(named(line.cue))
    assert checked > 20


def test_every_roll_has_a_cue_and_the_whole_log_tells_it_once(played):
    match = played[0]
    assert all(line.cue for line in match.history.lines[EVERYTHING] if line.dice)
    for step in match.history.steps:
        once = [event for event in step.events if not event.echo]
        assert not any("is seen to move" in event.text for event in once)
        rolls = {(event.text, event.seen_by) for event in once if event.dice}
        assert len(rolls) == len({text for text, _ in rolls})


def test_the_gains_and_the_score_sheets_add_up_to_the_scores(played):
    match = played[0]
    view = match.view("first")
    gains = [gain for line in view.log for gain in line.gains]
    assert all(sum(reason.amount for reason in gain.reasons) == gain.points for gain in gains)
    for seat, sheet in enumerate(view.score_sheets().values()):
        assert sum(gain.points for gain in gains if gain.seat == seat) == match.state.scores()[seat]
        assert "Other points" not in [line.reason for line in sheet]


def test_a_resigned_game_explains_its_objectives_too():
    match = fogline.new("steel", seed=1)
    match.resign("first")
    sheet = match.view("second").score_sheets()["second"]
    assert [line.reason for line in sheet] == ["West trench", "East trench", "Command bunker"]
