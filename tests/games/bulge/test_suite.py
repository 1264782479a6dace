"""The suite that every game passes. Nothing here is secret, so there is no `change_secrets`."""

from tests.suite.built_in import BuiltInSuite


class TestBulge(BuiltInSuite):
    game = "bulge"
    sampled_scenarios = ("road-to-bastogne", "road-to-bastogne", "road-to-bastogne", "breakthrough")

    def sample_options(self, rng):
        switches = {
            option.name: rng.random() < 0.5 for option in self._game.settings if option.default is False
        }
        return switches | ({"victory-target": rng.randint(1, 20)} if rng.random() < 0.3 else {})
