"""The shipped suite, as our own games run it."""

from fogline.testing import GameSuite


class BuiltInSuite(GameSuite):
    def sample_count(self, config):
        given = [each.rpartition("=") for each in config.getoption("--sampled-games")]
        counts = {"": 1} | {game: int(count) for game, _, count in given}
        return counts.get(self.game, counts[""])

    def battle_count(self, config):
        return config.getoption("--battles")
