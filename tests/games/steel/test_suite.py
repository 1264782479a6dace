"""The suite that every game passes."""

from tests.suite.built_in import BuiltInSuite


class TestSteel(BuiltInSuite):
    game = "steel"
