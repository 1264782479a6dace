"""The suite that every game passes."""

from tests.suite.built_in import BuiltInSuite


class TestContinent(BuiltInSuite):
    game = "continent"
