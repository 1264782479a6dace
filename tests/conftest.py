from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

from fogline.engine.registry import find_game
from tests.served import Server

pytest.register_assert_rewrite("tests.browser")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# Some platforms have no OpenSpiel; see pyproject.toml.
collect_ignore = [] if find_spec("pyspiel") else ["adapters/test_openspiel.py", "adapters/test_research.py"]
COMPILED_FOLDERS = ("suite", "games", "engine", "geometry", "bots", "formats")


def pytest_addoption(parser):
    parser.addoption(
        "--sampled-games",
        action="append",
        default=[],
        metavar="[GAME=]N",
        help="games on sampled options, for one game or for each",
    )
    parser.addoption(
        "--battles", type=int, default=1, help="generated battles played, for each game with any"
    )
    parser.addoption("--positions", type=int, default=3, help="of each scenario, checked on each screen")
    parser.addoption("--update-playthroughs", action="store_true", help="store today's playthroughs")


def pytest_configure(config):
    config.addinivalue_line("markers", "compiled: tests code that mypyc compiles, so CI runs it both ways")
    config.addinivalue_line("markers", "whole_chromium: needs what Chromium's headless shell leaves out")


def is_everyday_game(item):
    """Of the shipped suite's whole games, `make test` plays one: on the first scenario."""
    given = item.callspec.params
    return (given["scenario"], given["bots"]) == (find_game(item.cls.game).scenarios[0], "scripted-random")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        folder = item.nodeid.split("/")[1]
        if folder in COMPILED_FOLDERS:
            item.add_marker("compiled")
        if item.originalname == "test_every_scenario_plays_to_its_end" and not is_everyday_game(item):
            item.add_marker("slow")
        if folder == "browser":
            item.add_marker("browser")


@pytest.fixture(scope="session")
def push_service():
    from tests.mock_push import MockPush  # its libraries are slow to load

    with MockPush() as service:
        yield service


@pytest.fixture(scope="session")
def server(tmp_path_factory, push_service):
    """A day lasts a second on it."""
    data, limits = tmp_path_factory.mktemp("server") / "data", {"MATCHES_A_MINUTE": 10**6, "SECONDS_A_DAY": 1}
    with Server(data, "--push-service", push_service.url, **limits) as running:
        yield running
    assert "Traceback" not in running.said(), running.said()
