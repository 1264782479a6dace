"""What the page does for every game, shown on Duel in the Dark."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.duel_lines import BASES, LONG_RAID
from tests.served import Server, play_until_a_roll

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
expect.set_options(timeout=30_000)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def view_box(page):
    return [float(number) for number in page.get_attribute(".surface > svg", "viewBox").split()]


@pytest.mark.slow
def test_one_click_starts_a_game_that_is_listed_and_outlives_the_server(new_page, tmp_path):
    with Server(tmp_path / "data") as server:
        page = new_page()
        page.goto(server.url)
        click(page, "Play British")
        click(page, "Play")
        table = Table(page).wait().ask_for_help()
        prompt = table.prompt

        server.kill()
        expect(page.locator(".notices")).to_contain_text("connection is lost")
        server.start()
        expect(page.locator(".notices")).to_be_empty()
        table.wait().press("Undo")
        assert table.prompt != prompt

        page.get_by_label("fogline, home").click()
        expect(page.locator(".my-games .tag")).to_have_text("Your move")
        stranger = new_page()
        stranger.goto(server.url)
        expect(stranger.locator(".card")).to_have_count(5)
        expect(stranger.locator(".my-games")).to_have_count(0)


@pytest.mark.slow
def test_two_browsers_play_a_night_with_secrets(server, new_page):
    host, friend = new_page(), new_page(screen="phone")
    host.goto(f"{server.url}/new/duel")
    host.get_by_label("German", exact=True).select_option("invite")
    click(host, "Start the game")
    click(host, "Play")
    expect(host.locator("dialog")).to_contain_text("works only on this machine")
    link = host.get_by_label("Invitation for German").input_value()

    friend.goto(link)
    friend.get_by_label("Your name").fill(MARKUP[:40])
    click(friend, "Take my seat")
    click(friend, "Play")
    click(friend, "Not now")
    expect(host.locator(".scores")).to_contain_text(MARKUP[:40])
    assert "#" not in friend.url

    friend.locator(".opener").click()
    friend.locator("[data-tab=chat]").click()
    friend.get_by_label("Say something").fill(MARKUP)
    friend.get_by_role("button", name="Send").dblclick()
    expect(host.locator(".chat .lines")).to_contain_text(MARKUP)
    expect(host.locator(".chat .lines p")).to_have_count(1)
    assert host.locator(".table img:not(.brand img)").count() == 0

    british, german = Table(host), Table(friend, touch=True)
    while not (british.over and german.over):
        for table in (british, german):
            if table.page.title().startswith("● Your move"):
                assert "secret plan" not in friend.text_content(".log")
                table.page.keyboard.press("Escape")
                table.page.keyboard.press("f")
                table.page.wait_for_selector(".table[aria-busy=false]")
    expect(friend.locator(".log")).to_contain_text("secret plan")

    click(host, "Rematch, sides swapped")
    friend.wait_for_selector(".final")
    friend.get_by_role("button", name="Accept the rematch").last.click()
    expect(friend.locator(".scores > button").first).to_contain_text("you")


@pytest.mark.slow
def test_at_one_screen_a_curtain_hides_each_seat_from_the_other(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/new/duel")
    page.get_by_label("German", exact=True).select_option("human")
    click(page, "Start the game")
    click(page, "Show the board to German")
    click(page, "Play")
    table = Table(page).wait().ask_for_help().press_primary()
    click(page, "Show the board to British")
    table.wait().ask_for_help().press_primary()
    expect(page.locator(".log")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.locator(".log")).to_be_hidden()
    click(page, "Show the board to German")
    assert "secret plan" not in table.wait().page.inner_text(".log")
    assert table.prompt.startswith("German")


@pytest.mark.slow
def test_the_board_is_played_panned_and_zoomed_by_keyboard(sit_down):
    table = sit_down("duel", "british")
    page, whole = table.page, view_box(table.page)
    table.key("ArrowRight")
    first = page.evaluate("document.activeElement.ariaLabel")
    table.key("ArrowRight")
    assert page.evaluate("document.activeElement.ariaLabel") in set(table.shapes()) - {first}
    expect(page.locator(".peek")).to_contain_text("strike")
    assert table.key("Enter").seat.view()["can_undo"]
    assert page.evaluate("document.activeElement.ariaLabel") in table.shapes()
    table.key("f", " ")
    assert "secret plan" in page.inner_text(".log")

    table.key("+")
    zoomed = view_box(page)
    page.mouse.move(400, 400)
    page.mouse.down()
    page.mouse.move(500, 400, steps=2)
    page.mouse.up()
    assert zoomed[2] < whole[2]
    assert view_box(page)[0] < zoomed[0]
    assert view_box(table.key("0").page) == whole


@pytest.mark.slow
def test_a_refused_click_links_its_rule_and_a_suggestion_can_be_played(sit_down):
    table = sit_down("duel", "british")
    page = table.page
    page.locator("g.refused").first.click(force=True)
    page.locator(".toast .rule").click()
    expect(page.locator("dialog .tag")).to_have_text(re.compile("sheet|published|ruling|house"))
    page.keyboard.press("Escape")
    click(page, "Suggest a move")
    click(page, "Play it")
    assert table.wait().seat.view()["can_undo"]


@pytest.mark.slow
def test_a_finished_game_is_stepped_through_as_either_side_and_played_on(server, new_page):
    seats = server.new("duel", {"british": "human", "german": "human"})
    seats["german"].play(*BASES)
    seats["british"].play(*LONG_RAID)
    seats["german"].post("/resign")
    page = new_page()
    page.goto(seats["german"].url)
    expect(page.locator("dialog h2")).to_have_text("You lost")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the record").last.click()
    click(page, "Step through the game")
    expect(page.locator(".log")).to_contain_text("secret plan")
    page.get_by_label("Whose view").select_option("german")
    expect(page.locator(".log")).not_to_contain_text("secret plan")
    click(page, "One move back")
    expect(page.locator(".prompt")).to_contain_text("weather")
    click(page, "Play on from here")
    click(page, "As British, against a bot")
    click(page, "Play")
    expect(page.locator(".prompt")).to_contain_text("Your move")

    page.goto(server.url)
    page.get_by_label("Open a saved record").set_input_files(download.value.path())
    expect(page.locator("dialog")).to_contain_text("German resigned")


@pytest.mark.slow
def test_real_dice_are_typed_at_the_table(server, new_page):
    seats = server.new("bulge", {"axis": "human", "allies": "human"}, real_dice=True, seed=1)
    _, move = play_until_a_roll(seats, "bulge", seed=1)
    page = new_page()
    for seat in seats.values():
        page.goto("about:blank")
        page.goto(seat.url)
        page.wait_for_selector(".table")
    click(page, "Play")
    Table(page).wait().key("m")
    page.locator("dialog").get_by_role("button", name=move.text, exact=True).click()
    page.wait_for_selector(".faces")
    for side in ("Axis", "Allies"):
        expect(page.locator("dialog")).to_contain_text(re.compile(rf"{side} to roll.*Roll \w+ d12\."))
        for _ in range(page.locator(".slot").count() or 1):
            page.locator(".faces").get_by_role("button", name="7", exact=True).click()
        page.locator(".slot").first.click()
        page.locator(".faces").get_by_role("button", name="12", exact=True).click()
        page.get_by_role("button", name="Done").press("Enter")
    expect(page.locator(".log .dice").filter(has_text="1277")).to_have_count(1)
    expect(page.locator(".log .dice").last).to_have_text(re.compile("127*$"))


@pytest.mark.slow
def test_the_form_refuses_options_that_lack_what_they_need_and_seats_every_player(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/new/duel")
    page.wait_for_selector("details")
    for group in page.locator("details:not([open]) summary").element_handles():
        group.click()
    page.locator("[data-name=richer-spoof] input").check()
    expect(page.locator(".start .warning")).to_contain_text("needs “Baby Blitz”")
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()
    page.locator("[data-name=baby-blitz] input").check()
    page.locator("[data-name=players] input").fill("4")
    page.get_by_label("British 2").select_option("human")
    click(page, "Start the game")
    click(page, "Play")
    assert Table(page).wait().prompt.startswith("British 1")


def test_a_tap_on_the_board_does_not_also_click_what_it_opens(sit_down):
    table = sit_down("duel", "german", screen="phone")
    table.page.evaluate("window.clicks = 0; addEventListener('click', () => window.clicks++, true)")
    table.click("Base Me110 I in hex 12")
    assert "Me110 II" in table.prompt
    assert table.page.evaluate("window.clicks") == 0


def test_a_refused_scenario_file_names_its_mistake_and_leaves_the_form_usable(server, new_page, tmp_path):
    (path := tmp_path / "mine.toml").write_text('format = 1\ngame = "duel"\ntitel = "Mine"\n')
    page = new_page()
    page.goto(f"{server.url}/new/duel")
    page.get_by_label("Use my own scenario file").set_input_files(path)
    expect(page.get_by_role("alert").filter(has_text="titel")).to_contain_text("Did you mean 'title'?")
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()
    page.get_by_role("radio").first.click()
    expect(page.get_by_role("button", name="Start the game")).to_be_enabled()
