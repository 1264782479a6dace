"""Each game starts, is drawn, answers the pointer and stages its news in WebKit and in Firefox."""

import time

import pytest

from fogline.engine.registry import all_games
from tests.browser.driver import DOUBLE_CLICK_SECONDS
from tests.browser.other_browsers import firefox, webkit
from tests.served import wait_for

pytestmark = pytest.mark.slow

WATCH = """() => {
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  localStorage['fogline.pace'] = '"fast"';
}"""
MINE = "() => !!document.querySelector('.table[aria-busy=false]:is([data-turn=mine], [data-turn=over])')"
MIDDLE = """() => {
  const box = document.querySelector('SELECTOR')?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}"""
CARD = """() => {
  const shapes = [...document.querySelectorAll('.surface [data-card]')].reverse();
  for (const { x, y, width, height } of shapes.map((shape) => shape.getBoundingClientRect())) {
    const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
    document.querySelector('.surface').dispatchEvent(new MouseEvent('contextmenu', at));
    if (document.querySelector('.peek .info')) return document.querySelector('.peek .info b').textContent;
  }
}"""


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def other_browser(request, tmp_path_factory):
    with webkit() if request.param == "webkit" else firefox(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_game_begins(other_browser, server, game):
    def click(selector):
        other_browser.click(*wait_for(lambda: other_browser.run(MIDDLE.replace("SELECTOR", selector))))
        time.sleep(DOUBLE_CLICK_SECONDS)

    def await_my_move():
        wait_for(lambda: other_browser.run(MINE))

    seat = game.seats[0]
    mine = server.new(game.id, dict.fromkeys(game.seats, "scripted") | {seat: "human"}, seed=1)[seat]
    other_browser.open(mine.url)
    other_browser.run(WATCH)
    click("dialog .primary")
    await_my_move()
    for _ in range(3):
        step = mine.view()["step"]
        click(".tools [data-key=f]")
        await_my_move()
        assert mine.view()["step"] != step

    assert other_browser.run(CARD)
    click(".peek.pinned > .row button")
    # A real click on the board plays, picks, refuses or inspects.
    before = mine.view()["step"], other_browser.run("() => document.querySelector('main').innerHTML")
    click(".surface [data-piece]")
    await_my_move()
    after = mine.view()["step"], other_browser.run("() => document.querySelector('main').innerHTML")
    assert after != before or other_browser.run("() => document.querySelector('.toast') !== null")
    assert other_browser.run("() => window.errors") == []
    assert other_browser.run("() => document.scrollingElement.scrollHeight <= innerHeight")
