"""The pocket edition, built as a user builds it and served under a subpath."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import READ_INTRODUCTIONS
from tests.browser.driver import Table
from tests.browser.test_table import click
from tests.static_host import StaticHost

pytestmark = pytest.mark.slow
MOST_FIRST_VISIT = 10_000_000
UPDATE = """() => new Promise((done) => {
  navigator.serviceWorker.oncontrollerchange = () => done();
  navigator.serviceWorker.ready.then((registration) => registration.update());
})"""


def fogline(*words, **more):
    return subprocess.run([sys.executable, "-m", "fogline", *words], capture_output=True, text=True, **more)


def start_with(page, opponent, side):
    page.get_by_label("Opponent").select_option(opponent)
    click(page, side)
    return Table(page, touch=True).wait()


def test_it_installs_and_then_plays_a_whole_game_with_no_network(new_page, server, tmp_path):
    """One test, since building the site and starting Python are most of its cost."""
    built = fogline("site", tmp_path / "site")
    assert built.returncode == 0, built.stderr
    page, asked = new_page(screen="phone"), []
    page.context.add_init_script(f"try {{ {READ_INTRODUCTIONS} }} catch {{}}")
    page.context.on("request", lambda request: asked.append(request.url))
    with StaticHost(tmp_path / "site") as host:
        host.lets_python_through.clear()
        page.goto(host.url)
        expect(page.locator(".card")).to_have_count(5)
        expect(page.locator(".loading")).to_contain_text("Fetching the referee")
        host.lets_python_through.set()
        expect(page.locator("main")).to_contain_text("now works with no network", timeout=120_000)
        assert host.sent < MOST_FIRST_VISIT

        host.is_up = False
        page.context.set_offline(True)
        page.reload()
        table = start_with(page, "scripted", "Play German").ask_for_help().press_primary()
        game = page.url
        two_tabs_keep_in_step(table)

        page.context.set_offline(False)
        host.is_up = True
        a_new_edition_takes_over(page, host)
        host.is_up = False
        page.context.set_offline(True)
        page.goto(game)
        while not table.wait().over:
            table.ask_for_help()
        with page.expect_download() as download:
            page.locator("dialog").get_by_role("button", name="Download the record").click()
        download.value.save_as(record := tmp_path / "night.json")
        assert fogline("replay", record, "--verify").returncode == 0
        page.reload()
        page.locator("dialog").get_by_role("button", name="Review the game").click()
        expect(page.locator("dialog[open]").last).to_contain_text("Luck", timeout=120_000)

        records_move_both_ways(page, host, server, record, new_page)
        page.goto(f"{host.url}?page=rules/bulge")
        expect(page.locator(".manual")).to_contain_text("supply")
        page.goto(host.url)
        page.locator("[data-game=continent]").get_by_role("link", name="Companion").click()
        click(page, "Initiative")
        expect(page.locator(".instruction")).to_contain_text("Roll 2 d6.")
    assert [url for url in asked if not url.startswith((host.url, "data:", "blob:"))] == []


def two_tabs_keep_in_step(table):
    other = table.page.context.new_page()
    other.goto(table.page.url)
    before = Table(other).wait().prompt
    after = Table(other).ask_for_help().prompt
    assert after != before
    other.close()
    expect(table.page.locator(".prompt")).to_have_text(after)


def a_new_edition_takes_over(page, host):
    (old,) = (host.folder / "page").iterdir()
    old.rename(new := old.with_name("next"))
    (new / "css/base.css").write_text(
        (new / "css/base.css").read_text("utf-8") + "body { --edition: 2 }", "utf-8"
    )
    for top in (host.folder / name for name in ("index.html", "offline.js", "app.webmanifest")):
        top.write_text(top.read_text("utf-8").replace(old.name, new.name), "utf-8")
    page.evaluate(UPDATE)
    page.goto(f"{host.url}?page=rules/duel")
    assert page.evaluate("getComputedStyle(document.body).getPropertyValue('--edition')") == "2"


def records_move_both_ways(page, host, server, record, new_page):
    served = new_page()
    served.goto(server.url)
    served.get_by_label("Open a saved record").set_input_files(record)
    with served.expect_download() as download:
        served.locator("dialog").get_by_role("button", name="Download the record").click()
    download.value.save_as(back := record.with_name("back.json"))
    page.goto(host.url)
    page.get_by_label("Open a saved record").set_input_files(back)
    expect(page.locator(".final")).to_be_visible()


def test_the_command_says_what_is_missing_and_spares_other_files(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "holds other files" in fogline("site", tmp_path).stderr
    without = fogline("site", tmp_path / "site", env={"PATH": str(tmp_path)})
    assert (without.returncode, "Install Node.js" in without.stderr) == (2, True)
