"""A game that was stored goes on under the rules that it began with."""

import json
import tarfile

import pytest

import fogline
from fogline.engine.records.verify import first_difference
from tests.formats.make_samples import SAMPLES


def sample(scenario, folder, **options):
    with tarfile.open(SAMPLES / "0.1.0.tar.xz") as archive:
        record = json.load(archive.extractfile(f"bulge-{scenario}.json"))
    record["options"] |= options
    (folder / "game.json").write_text(json.dumps(record), encoding="utf-8")
    return fogline.load(folder / "game.json")


@pytest.mark.parametrize("scenario", ["road-to-bastogne", "breakthrough", "campaign"])
def test_a_released_record_replays_with_no_attack_after_a_retreat(scenario, tmp_path):
    match = sample(scenario, tmp_path)
    assert match.terms.options["no-attack-after-retreat"] is True
    assert first_difference(match) is None


def test_a_new_game_follows_the_sheet():
    assert fogline.new("bulge").terms.options["no-attack-after-retreat"] is False
