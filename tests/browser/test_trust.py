"""The page does what the player meant, once, and says what was done for him."""

import pytest
from playwright.sync_api import expect

import fogline
from fogline.engine.registry import all_games
from tests.browser.driver import BUTTONS, SHAPES, Table
from tests.games.flames.positions import Sky

FRAME = "() => JSON.stringify(document.querySelector('.surface').getBoundingClientRect())"


def click(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def count_posts(page, route):
    posts = []
    page.on("request", lambda sent: sent.method == "POST" and route in sent.url and posts.append(sent))
    return posts


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_slow_double_click_makes_one_move(sit_down, screen):
    table = sit_down("duel", "german", screen)
    page, posts = table.page, count_posts(table.page, "/api/matches/")
    # Time stands still for the page, so that a busy machine cannot make two clicks of one.
    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 1e9 })")
    tap = page.touchscreen.tap if table.touch else page.mouse.click
    table.ask_for_help()
    at = table._find(BUTTONS, page.text_content(".buttons .primary"))
    for _ in range(2):
        tap(*at)
        table.wait()
    assert [sent.url.partition("?")[0].rpartition("/")[2] for sent in posts] == ["help", "moves"]
    assert not page.locator(".peek.pinned").count()


def test_a_finger_held_on_a_button_does_not_press_it(sit_down):
    table = sit_down("duel", "german", "phone").ask_for_help()
    page, step = table.page, table.seat.view()["step"]
    x, y = table._find(BUTTONS, page.text_content(".buttons .primary"))
    finger = page.context.new_cdp_session(page)
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_selector(".peek.pinned")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    table.settle()
    expect(page.locator(".peek.pinned")).to_be_visible()
    assert table.seat.view()["step"] == step


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_card_dragged_from_the_tray_is_played_where_it_is_dropped(sit_at, screen):
    sky = Sky("p-51d").deal("red-1", "sights-1-1").turn(until="play-cards")
    table = sit_at(fogline.Match.from_state(sky.view().terms, sky.state, fogline.Dice(1)), screen)
    table._drag(
        table._find(SHAPES, "Aim In My Sights 1:1"), table._middle_of("[data-piece=black-1]"), steps=8
    )
    confirm = table.page.locator(".peek .confirm")
    (confirm.tap if table.touch else confirm.click)()  # at once, while a fling would still be running
    expect(table.page.locator(".log")).to_contain_text("Black 1 takes 1 damage")


def test_a_long_introduction_opens_at_its_top_with_its_button_in_sight(server, new_page):
    page = new_page("sideways")
    page.goto(server.new("steel", {"first": "human", "second": "scripted"})["first"].url)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_in_viewport()
    expect(page.locator("dialog h2")).to_be_in_viewport()


def test_a_double_click_starts_one_game(server, new_page):
    page = new_page()
    posts = count_posts(page, "/api/matches")
    page.goto(f"{server.url}/new/duel")
    page.get_by_role("button", name="Start the game").dblclick()
    page.wait_for_selector(".table")
    assert len(posts) == 1


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["desktop", "phone", "sideways"])
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_board_keeps_its_size_and_holds_still_after_a_pick(sit_down, game, screen):
    table = sit_down(game.id, game.seats[0], screen)
    page, frames = table.page, set()
    for _ in range(5):
        frames.add(page.evaluate(FRAME))
        sight = page.get_attribute(".surface > svg", "viewBox")
        table.pick_something()
        frames.add(page.evaluate(FRAME))
        assert page.get_attribute(".surface > svg", "viewBox") == sight
        if table.ask_for_help().over:
            break
    assert len(frames) == 1


def test_a_take_back_is_called_one_and_the_helper_says_that_it_played(sit_down):
    table = sit_down("duel", "british").ask_for_help()
    page = table.page
    expect(page.locator(".note")).to_contain_text("The helper played for you")
    expect(page.locator(".log .stand-in")).to_contain_text("The helper played for you")
    expect(page.locator("[data-key=u]")).to_have_attribute("aria-label", "Undo")
    step = table.press_primary().seat.view()["step"]
    click(page, "Take back")
    expect(page.locator("dialog")).to_contain_text("the record counts the take-back")
    assert table.seat.view()["step"] == step
    click(page, "Take it back")
    assert table.wait().seat.view()["step"] != step


def test_a_tip_is_read_only_once_it_is_dismissed(sit_down):
    table = sit_down("duel", "german", "phone")
    page = table.page
    expect(page.locator(".tip-opener")).to_be_visible()
    table.ask_for_help().key("u")
    assert page.evaluate("localStorage['fogline.tips']") is None
    page.tap(".tip-opener")
    click(page, "Got it")
    page.wait_for_function("() => JSON.parse(localStorage['fogline.tips'] ?? '[]').length === 1")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.slow
def test_rolls_made_while_i_was_away_are_staged_once(server, new_page, motion):
    mine = server.new("bulge", {"axis": "scripted", "allies": "human"}, scenario="campaign", seed=1)["allies"]
    mine.await_turn()
    page = new_page("phone", "slow", reduced_motion=motion)
    page.goto(mine.url)
    click(page, "Play")
    page.wait_for_selector(".stage.rolled .die")
    assert page.inner_text(".stage .needs")
    assert page.locator(".effects .aim .target").count() == 1
    tumbles = page.evaluate("getComputedStyle(document.querySelector('.stage .die')).animationName")
    assert tumbles == ("none" if motion == "reduce" else "tumble")
    page.keyboard.press(" ")
    Table(page).wait()
    assert page.locator(".log .rule").count() == mine.view()["log_length"]

    asked = []
    page.on("request", lambda sent: asked.append(sent.url))
    page.reload()
    Table(page).wait()
    assert [url for url in asked if "/scene?at=" in url] == []


def test_a_phone_inspects_without_moving_and_keeps_the_log_in_a_sheet(sit_down):
    table = sit_down("duel", "british", "phone")
    page, step = table.page, table.seat.view()["step"]
    page.get_by_role("button", name="Inspect").tap()
    city = table.shapes("Essen")[0]
    table.confirms = False
    table.click(city)
    expect(page.locator(".peek .info").filter(has_text="Essen").first).to_be_visible()
    assert table.seat.view()["step"] == step

    table.key("Escape").ask_for_help().press_primary()
    expect(page.locator(".log")).to_be_hidden()
    page.locator(".opener.news").tap()
    expect(page.locator(".log")).to_contain_text("secret plan")
    page.locator("[data-tab=forces]").tap()
    expect(page.locator(".goal")).to_be_visible()
    expect(page.locator(".log")).to_be_hidden()


def test_the_manual_is_searched_and_a_rule_pops_up_with_its_table(server, new_page):
    page = new_page("phone")
    page.goto(f"{server.url}/rules/flames")
    search = page.get_by_label("Search the rules")
    assert search.bounding_box()["y"] < page.locator(".parts a").first.bounding_box()["y"] < 300
    every = page.locator(".manual li[id]:visible").count()
    search.fill("ROCKETS strafing")
    assert 0 < page.locator(".manual li[id]:visible").count() < every / 10
    assert page.evaluate("document.scrollingElement.scrollWidth") <= 390

    page.evaluate("""async () => {
      const { ruleButton } = await import('/static/manual.js');
      ruleButton('flames', 'flames.critical.tables', 'rule').click();
    }""")
    expect(page.locator("dialog table")).to_contain_text("Half Loop")
    expect(page.locator("dialog h2")).not_to_contain_text("flames.")
