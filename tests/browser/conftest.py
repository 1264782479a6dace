import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import Table

FLAGS = "no-sandbox disable-gpu disable-quic no-first-run disable-background-networking disable-sync"
CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
# Painting without a graphics card is most of a test's cost, so the pixels are coarse.
DESKTOP = {"viewport": {"width": 1360, "height": 860}, "device_scale_factor": 0.5}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def browser():
    if CHROMIUM is None:
        missing = "NO CHROMIUM: the browser tests did not run. Install chromium, or set CHROMIUM to its path."
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(missing)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[f"--{f}" for f in FLAGS.split()])


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser profile of its own. A script error or a broken policy fails the test."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            errors.append(message.text)

    def open_page(phone=False, pace="instant"):
        contexts.append(context := browser.new_context(**(PHONE if phone else DESKTOP)))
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

    def start(game, seat, phone=False, pace="instant", seed=1, **terms):
        seats = next(each["seats"] for each in server.http.get("/api/games").json() if each["id"] == game)
        players = dict.fromkeys(seats, "scripted") | {seat: "human"}
        mine = server.new(game, players, seed=seed, **terms)[seat]
        page = new_page(phone, pace)
        page.goto(mine.url)
        page.get_by_role("button", name="Play", exact=True).click()
        return Table(page, mine, touch=phone).wait()

    return start
