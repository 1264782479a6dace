import os
import shutil
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from fogline.engine.registry import all_games
from tests.browser.driver import SCREENS, Table
from tests.browser.positions import upload

FLAGS = "no-sandbox disable-gpu disable-quic no-first-run disable-background-networking disable-sync"
CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
# The headless shell takes a third less time, but it cannot show a notice.
SHELL = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or CHROMIUM
# Painting without a graphics card is most of a test's cost, so the pixels are coarse.
PIXELS = float(os.environ.get("FOGLINE_TEST_PIXELS", 0.5))
READ_INTRODUCTIONS = "".join(f"localStorage['fogline.introduced.{game.id}'] = true;" for game in all_games())


@pytest.fixture(scope="session")
def launch():
    if CHROMIUM is None:
        missing = "NO CHROMIUM: the browser tests did not run. Install chromium, or set CHROMIUM to its path."
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(missing)
    with sync_playwright() as playwright:
        flags = [f"--{flag}" for flag in FLAGS.split()]
        yield cache(lambda program: playwright.chromium.launch(executable_path=program, args=flags))


@pytest.fixture
def browser(launch, request):
    return launch(CHROMIUM if request.node.get_closest_marker("whole_chromium") else SHELL)


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser profile of its own. A script error or a broken policy fails the test."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            errors.append(message.text)

    def open_page(screen="desktop", pace="instant", **more):
        (width, height), touch = SCREENS[screen], screen != "desktop"
        look = {"viewport": {"width": width, "height": height}, "device_scale_factor": PIXELS}
        contexts.append(context := browser.new_context(has_touch=touch, is_mobile=touch, **look, **more))
        context.add_init_script(f"try {{ localStorage['fogline.pace'] ??= '\"{pace}\"' }} catch {{}}")
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def sit_down(server, new_page):
    """Starts a game against the scripted bot, and returns its Table with the introduction read."""

    def start(game, seat, screen="desktop", pace="instant", seed=1, **terms):
        seats = next(each["seats"] for each in server.http.get("/api/games").json() if each["id"] == game)
        players = dict.fromkeys(seats, "scripted") | {seat: "human"}
        mine = server.new(game, players, seed=seed, **terms)[seat]
        page = new_page(screen, pace)
        page.goto(mine.url)
        page.get_by_role("button", name="Play", exact=True).click()
        return Table(page, mine, touch=screen != "desktop").wait()

    return start


@pytest.fixture
def sit_at(server, new_page):
    """Opens a Match at its present position as the seat that is to act. The other is empty or a bot's."""
    pages = {}

    def open_position(match, screen="desktop", pace="instant", opponent="invite"):
        if (screen, pace) not in pages:
            pages[screen, pace] = new_page(screen, pace)
            pages[screen, pace].add_init_script(f"try {{ {READ_INTRODUCTIONS} }} catch {{}}")
        page, mine = pages[screen, pace], upload(server, match, opponent)
        page.goto(mine.url)
        table = Table(page, mine, touch=screen != "desktop")
        table.waits_for_nobody = opponent == "invite"
        return table.wait()

    return open_position
