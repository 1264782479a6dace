"""A stored game goes on under the rules that it began with."""

import json
import tarfile

import pytest

import fogline
from fogline.engine.match import Match
from fogline.engine.records.verify import first_difference
from tests.formats.make_samples import SAMPLES
from tests.games.duel.nights import Night, plot


@pytest.mark.parametrize("scenario", ["first-night", "return-match", "battle-of-berlin", "steinbock"])
def test_a_record_of_the_first_release_replays_to_the_same_states(scenario, tmp_path):
    with tarfile.open(SAMPLES / "0.1.0.tar.xz") as archive:
        archive.extract(f"duel-{scenario}.json", tmp_path, filter="data")
    match = fogline.load(tmp_path / f"duel-{scenario}.json")
    assert first_difference(match) is None
    assert match.terms.options["take-off-duel"] is match.terms.options["heavy-rail-flak"] is True


@pytest.mark.parametrize(("older", "points"), [(False, 2), (True, 1)])
def test_a_record_without_the_newer_options_keeps_its_reading_of_a_take_off(older, points, tmp_path):
    made = Night({"cloud": [18]})
    made.turn(f"base me1 18; target 11; start 8; {plot(9, 10, 11, 10, 9, 8)}; home 8; escort 16")
    made.play("mosquito 17 high; onward 18; hold").match.save(tmp_path / "game.json")
    record = json.loads((tmp_path / "game.json").read_text(encoding="utf-8"))
    if older:
        del record["options"]["take-off-duel"]
    match = Match.from_text(json.dumps(record), "the record")
    for code in ("fly me1 18 high", "wait me2", "wait me3", "wait do"):
        match.play(code)
    assert match.state.scores() == (points, 0)
