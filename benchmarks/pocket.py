"""The pocket edition in Chromium, at a phone's size: `python -m benchmarks.pocket [SITE]`."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.contest import print_head, print_row
from fogline.engine.registry import all_games
from fogline.server.pocket.building import build
from tests.browser.conftest import CHROMIUM, FLAGS, READ_INTRODUCTIONS
from tests.browser.driver import Table
from tests.static_host import StaticHost

STARTS = 3
# Asks for scenes through the page's own line to Python for as long as the bot is to move.
WHILE_IT_THINKS = """async () => {
  const { api } = await import(document.querySelector("script").src.replace("main.js", "api.js"));
  const path = `matches/${location.search.split("/")[1]}`;
  let [longest, last, waits] = [0, performance.now(), []];
  const note = (now) => ([longest, last] = [Math.max(longest, now - last), now]);
  const beat = setInterval(() => note(performance.now()), 10);
  while ((await api(`${path}?brief=true`)).to_act === "axis") {
    const began = performance.now();
    await api(`${path}/scene`);
    waits.push(performance.now() - began);
    await new Promise((done) => setTimeout(done, 200));
  }
  clearInterval(beat);
  return [longest, waits];
}"""


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def measure(page, host):
    shown = seconds(lambda: (page.goto(host.url), page.wait_for_selector(".card")))
    page.get_by_text("now works with no network").wait_for()
    print(f"The first visit took {host.sent / 10**6:.1f} MB, and the home page showed in {shown:.1f} s.\n")
    print_head("game", "a later start, until it is ready to move, s")
    for game in all_games():
        page.goto(host.url)
        page.get_by_label("Opponent").select_option("scripted")
        page.locator(f"[data-game={game.id}] .sides button").first.click()
        Table(page).wait()
        starts = [seconds(lambda: (page.reload(), Table(page).wait())) for _ in range(STARTS)]
        print_row(f"`{game.id}`", f"{statistics.median(starts):.1f}")
    page.goto(host.url)
    page.get_by_label("Opponent").select_option("search:6s/turn")
    page.locator("[data-game=bulge] .sides button").last.click()
    page.wait_for_selector(".table")
    longest, waits = page.evaluate(WHILE_IT_THINKS)
    print(
        f"\nWhile Hard thought, {len(waits)} scenes took {statistics.median(waits):.0f} ms at the median and"
    )
    print(f"{max(waits):.0f} ms at worst, and the page's longest pause was {longest:.0f} ms.")


def main():
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        folder = Path(sys.argv[1] if sys.argv[1:] else work)
        if not sys.argv[1:]:
            build(folder)
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[f"--{f}" for f in FLAGS.split()])
        context = browser.new_context(viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True)
        context.add_init_script(f"{READ_INTRODUCTIONS} localStorage['fogline.pace'] = '\"instant\"'")
        context.set_default_timeout(120_000)
        with StaticHost(folder) as host:
            measure(context.new_page(), host)


if __name__ == "__main__":
    main()
