"""A policy that was trained on a release still fits: its actions mean the same, and its input is as long."""

import tarfile
from zlib import crc32

import pytest

from fogline.adapters.learning import Encoding
from tests.formats.make_samples import SAMPLES

# Of each default scenario in 0.1.0: how many actions, a checksum of their codes, and how many inputs.
RELEASED = {
    "duel": (2823, 617714331, 719),
    "bulge": (375, 1172704567, 359),
    "continent": (702, 301568093, 430),
    "flames": (177, 3369954269, 915),
    "steel": (2049, 2212079224, 476),
}


@pytest.mark.parametrize("game", RELEASED)
def test_actions_and_observations_are_as_released(game, tmp_path):
    with tarfile.open(SAMPLES / "0.1.0.tar.xz") as archive:
        archive.extract(f"{game}.toml", tmp_path, filter="data")
    for scenario in (None, tmp_path / f"{game}.toml"):
        encoding = Encoding(game, scenario)
        codes = "\n".join(map(encoding.code, range(encoding.action_count)))
        assert (encoding.action_count, crc32(codes.encode()), encoding.size) == RELEASED[game]
