"""A stored game goes on under the rules that it began with."""

import tarfile

import fogline
from fogline.engine.records.verify import first_difference
from tests.formats.make_samples import SAMPLES


def test_the_first_releases_games_replay_with_its_friendly_fire(tmp_path):
    with tarfile.open(SAMPLES / "0.1.0.tar.xz") as archive:
        records = [each for each in archive if each.name.startswith("steel") and each.name.endswith(".json")]
        archive.extractall(tmp_path, records, filter="data")
    assert records
    for record in records:
        match = fogline.load(tmp_path / record.name)
        options = match.terms.options
        assert not options["friendly-fire-repeats"] and not options["friendly-fire-always-shoots"]
        assert first_difference(match) is None
