"""The new-game form: house rules, quick battles and a designer's own file."""

import re
import tomllib
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.lab.samples import GAMES, edited
from tests.served import Seat


def start(server, page):
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_selector("dialog")
    return Seat(server, page.url.rpartition("/")[2]).view()


@pytest.mark.slow
def test_a_house_rule_reaches_the_game_its_manual_and_its_calculator(server, new_page):
    page = new_page("phone")
    page.goto(f"{server.url}/new/duel")
    flak = page.locator("[data-name=flak-value]")
    page.get_by_text("House rules").wait_for()
    expect(flak).to_be_hidden()
    page.get_by_text("House rules").tap()
    flak.get_by_role("button", name="more").tap()
    expect(page.locator("summary", has_text="House rules")).to_contain_text("2, in place of 1")
    assert start(server, page)["options"]["flak-value"] == 2
    expect(page.locator("dialog")).to_contain_text("2, in place of 1")

    page.get_by_role("button", name="Play", exact=True).tap()
    Table(page).wait()
    page.get_by_role("button", name="Menu").tap()
    manual, odds = (
        page.get_by_role("link", name=name).get_attribute("href") for name in ("Manual", "Calculator")
    )
    page.goto(server.url + manual)
    expect(page.locator(".contents .changed li")).to_have_count(1)
    expect(page.locator("[id='duel.grm.flak'] .changed")).to_contain_text("2, in place of 1")

    page.goto(server.url + odds)
    page.get_by_label("What to work out").select_option("ground-fire")
    expect(page.locator(".question .changed")).to_contain_text("2, in place of 1")
    assert "in.flak_value=2" in page.url
    page.get_by_role("button", name="Drop them").tap()
    expect(page.locator(".question .changed")).to_be_hidden()
    assert "flak_value" not in page.url


@pytest.mark.slow
@pytest.mark.parametrize("game", ["continent", "steel"])
def test_a_force_is_picked_within_its_points(server, new_page, game):
    page = new_page("phone")
    page.add_init_script("Math.random = () => 0.000007")
    page.goto(f"{server.url}/new/{game}?quick")
    starter, force = (
        page.get_by_role("button", name="Start the game"),
        page.locator(".quick-battle details").first,
    )
    force.locator("summary").tap()
    assert page.evaluate("document.scrollingElement.scrollWidth") <= 390
    counts = force.locator("input").all()
    spare = next(each for each in counts if int(each.input_value()) < int(each.get_attribute("max")))
    drawn = spare.input_value()
    spare.fill(str(int(drawn) + 1))
    expect(page.locator(".start .warning")).to_contain_text(re.compile(r"costs \d+ points, and the limit is"))
    expect(starter).to_be_disabled()

    spare.fill(drawn)
    fewer = next(each for each in counts if int(each.input_value()) > int(each.get_attribute("min")))
    fewer.fill(str(int(fewer.input_value()) - 1))
    picked = sum(int(each.input_value()) for each in counts) + (game == "continent")  # and its free baggage
    with page.expect_request(lambda sent: sent.url.endswith("/api/matches")) as sent:
        start(server, page)
    played = tomllib.loads(b64decode(sent.value.post_data_json["scenario_file"]).decode())
    units = played[GAMES[game].seats[0]]["units"]
    assert sum(each.get("count", 1) if isinstance(each, dict) else 1 for each in units) == picked


@pytest.mark.slow
def test_an_uploaded_file_is_named_and_a_refused_one_cannot_be_started(server, new_page):
    def upload(text):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
        page.locator("input[type=file]").set_input_files(file)

    page = new_page()
    page.goto(f"{server.url}/new/duel")
    upload(edited("duel", ("\nminutes", "\nminuets")))
    expect(page.locator(".start .warning")).to_contain_text("minuets")
    with page.expect_response(re.compile("/terms")):
        page.get_by_role("button", name="As the scenario has them").click()
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()

    upload(edited("duel", ('"First Night"', '"<b>Club night"')))
    expect(page.locator(".choices label:has(:checked)")).to_contain_text("<b>Club night (mine.toml)")
    assert start(server, page)["scenario"] == "<b>Club night"
