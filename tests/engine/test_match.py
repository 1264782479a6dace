import json
import os
from dataclasses import replace

import pytest

import fogline
from fogline.engine.records import record as records
from fogline.engine.records.verify import first_difference
from tests.duel_lines import BASES, SHORT_RAID


def after(*codes):
    match = fogline.new("duel", seed=1)
    for code in codes:
        match.play(code)
    return match


@pytest.mark.parametrize("move", ["", "fly", "base me1 1", "base me9 19", "done", None, 7])
def test_an_illegal_move_changes_nothing(move):
    match = after("base me1 19")
    before = match.record()
    with pytest.raises(fogline.IllegalMove):
        match.play(move)
    assert match.record() == before


def test_a_gesture_is_played_whole_or_not_at_all_and_undone_as_one():
    match = after()
    start = match.state.clone()
    with pytest.raises(fogline.IllegalMove):
        match.play_gesture(["base me1 19", "base me2 1"])
    assert match.state == start
    match.play_gesture(BASES[:3])
    match.undo()
    assert match.state == start


def test_undo_stops_at_a_change_of_seat():
    match = after(*BASES, "target 11")
    match.undo()
    assert not match.view("british").can_undo
    with pytest.raises(fogline.IllegalMove, match="nothing to undo"):
        match.undo()


def test_a_view_is_a_copy():
    match = after(*BASES)
    before, view = match.state.clone(), match.view("british")
    view.state.apply(view.moves[0].id, fogline.Dice(1))
    assert match.state == before
    assert view._repr_svg_().startswith("<svg")


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    after().save(path := tmp_path / "night.json")
    old = path.read_bytes()

    def no_room(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(fogline.FoglineError, match="No space left"):
        after(*BASES).save(path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [old]


@pytest.fixture
def reopened(tmp_path):
    """Loads a saved night after `change` has been at its JSON."""

    def reopen(change):
        after(*BASES, *SHORT_RAID).save(path := tmp_path / "night.json")
        change(record := json.loads(path.read_text()))
        path.write_text(json.dumps(record))
        return fogline.load(path)

    return reopen


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda record: record.update(format=99), "newer fogline, in format 99"),
        (lambda record: record.update(state_version=99), "newer fogline, in state version 99"),
        (lambda record: record.pop("format"), "not a fogline record"),
        (lambda record: record.pop("steps"), "missing required field `steps`"),
        (lambda record: record.update(game="chess"), "Unknown game 'chess'"),
        (lambda record: record.update(winner="german"), "winner does not fit"),
        (lambda record: record.update(positions=[]), "positions do not fit"),
        (lambda record: record["state"].update(to_act="me"), "state.to_act should be a whole number"),
        (lambda record: record["state"].update(stack=[]), "nobody is asked"),
        (lambda record: record["state"]["stack"].append({"do": "os.system"}), "should be one of"),
        (lambda record: record["state"]["stack"].pop(0), "state does not fit its scenario"),
        (lambda record: record["state"]["mosquitos"][0].update(altitude=9), "altitude is out of range"),
    ],
)
def test_a_damaged_or_newer_record_names_its_cause(reopened, change, cause):
    with pytest.raises(fogline.BadRecord, match=cause):
        reopened(change)


def test_a_record_that_is_cut_short_says_so(tmp_path):
    after().save(path := tmp_path / "night.json")
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(fogline.BadRecord, match="cut short"):
        fogline.load(path)


def test_a_game_whose_moves_no_longer_replay_is_still_told_and_played_on(reopened):
    match = reopened(lambda record: record["steps"][1].update(move="a move of older rules"))
    assert first_difference(match).startswith("Move 2")
    assert match.view("british").log == after(*BASES, *SHORT_RAID).view("british").log
    assert match.earlier_state(len(BASES)) == after(*BASES).state
    match.play("place flak 11")


def test_an_older_state_passes_through_the_games_migrations():
    match = after(*BASES)
    old = match.record().state
    old["mover"] = old.pop("to_act")

    def rename(state):
        return {"to_act": state.pop("mover"), **state}

    game = match.terms.game
    terms = replace(match.terms, game=replace(game, migrations=(*game.migrations, rename)))
    assert records.restore_state(terms, old, game.state_version) == match.state
