"""The suite that every game passes."""

from tests.suite.built_in import BuiltInSuite


class TestFlames(BuiltInSuite):
    game = "flames"
