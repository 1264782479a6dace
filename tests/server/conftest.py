import pytest

from tests.duel_lines import BASES


@pytest.fixture
def friends(server):
    """Both seats of a Duel in which the British are about to plot their route."""
    seats = server.new("duel", {"british": "human", "german": "human"}, seed=5)
    seats["german"].play(*BASES)
    return seats["british"], seats["german"]
