"""Two players over days, with things going wrong."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import READ_INTRODUCTIONS
from tests.browser.driver import Table
from tests.browser.test_table import click
from tests.served import wait_for

pytestmark = pytest.mark.slow
# A headless browser has no push service, so it is handed the mock's address as its own.
SUBSCRIBE_TO = "PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) })"


@pytest.fixture
def invited(server, new_page):
    """Ann is British on a desktop. Bob, on a phone, has her invitation open."""

    def invite(days=0):
        ann, bob = new_page(), new_page(screen="phone")
        for page in (ann, bob):
            page.context.add_init_script(f"try {{ {READ_INTRODUCTIONS} }} catch {{}}")
        ann.goto(f"{server.url}/new/duel")
        ann.get_by_label("German", exact=True).select_option("invite")
        ann.get_by_label("Your name").fill("Ann")
        ann.get_by_role("spinbutton", name="Days for each move").fill(str(days))
        click(ann, "Start the game")
        bob.goto(link := ann.get_by_label("Invitation for German").input_value())
        expect(bob.locator("main")).to_contain_text("Ann invites you to Duel in the DarkYour side: German")
        bob.get_by_label("Your name").fill("Bob")
        return ann, bob, link

    return invite


def sit(bob):
    click(bob, "Take my seat")
    return Table(bob, touch=True).wait()


def test_a_seat_comes_back_by_the_key_after_storage_is_cleared(server, invited):
    _, bob, link = invited()
    sit(bob)
    click(bob, "Show my key")
    key = bob.get_by_role("textbox", name="My key").input_value()
    bob.reload()
    Table(bob).wait()
    expect(bob.locator(".callout")).to_be_empty()

    bob.evaluate("localStorage.clear()")
    bob.goto("about:blank")
    bob.goto(link)
    expect(bob.locator("h1")).to_have_text("The seat of German is taken")
    bob.goto(key)
    bob.get_by_role("link", name="German against Ann").click()
    assert "German" in Table(bob).wait().page.inner_text(".scores .acting")
    assert bob.evaluate("localStorage['fogline.name']") == '"Bob"'


def test_a_claim_that_is_cut_off_halfway_succeeds_when_it_is_retried(invited):
    ann, bob, _ = invited()
    bob.route("**/claim", lambda route: (route.fetch(), route.abort()), times=1)
    click(bob, "Take my seat")
    expect(bob.get_by_role("alert")).to_contain_text("The seat is not lost")
    expect(ann.locator(".scores")).to_contain_text("Bob")
    bob.get_by_role("button", name="Take my seat").press("Enter")
    assert "Your move" in Table(bob).wait().prompt


def test_the_maker_who_opens_her_own_link_is_led_back_to_her_game(invited):
    ann, _, link = invited()
    ann.goto("about:blank")
    ann.goto(link)
    expect(ann.locator("button.primary")).to_have_text("Go to my game")


def test_both_pressing_rematch_at_once_land_in_one_game(invited, new_page):
    ann, bob, link = invited()
    sit(bob)
    (spectator := new_page()).goto(first := link.partition("#")[0])
    ann.on("dialog", lambda question: question.accept())
    click(ann, "Menu")
    click(ann, "Resign")
    held = []
    for page in (ann, bob):
        page.route("**/rematch-offer", lambda route: held.append(route))
        page.locator("dialog").get_by_role("button", name="Rematch, sides swapped").click()
    wait_for(lambda: ann.wait_for_timeout(20) or len(held) == 2)
    for route in held:
        route.continue_()
    for page in (ann, bob):
        page.wait_for_url(lambda url: url != first)
    assert ann.url == bob.url
    assert "Your move" in Table(ann).wait().prompt  # she is now the German, who sets up first
    spectator.reload()
    click(spectator.locator("dialog"), "Watch the rematch")  # its twin in the dock is soon covered
    spectator.wait_for_url(ann.url)


@pytest.mark.whole_chromium
def test_a_player_whose_page_is_closed_gets_a_push_and_her_browser_shows_it(server, invited, push_service):
    ann, bob, link = invited()
    ann.context.grant_permissions(["notifications"])
    ann.add_init_script(SUBSCRIBE_TO % json.dumps(push_service.subscription()))
    ann.reload()
    ann.get_by_label("Call me back").check()
    expect(ann.locator(".toast")).to_contain_text("Notices are on")
    ann.goto(server.url)
    table, match = sit(bob), link.partition("#")[0].rpartition("/")[2]
    table.waits_for_nobody = True
    click(bob, "Not now")
    table.ask_for_help().press_primary()
    wait_for(lambda: "It is your move." in push_service.texts(match))

    browser = ann.context.new_cdp_session(ann)
    workers = []
    browser.on("ServiceWorker.workerRegistrationUpdated", lambda news: workers.extend(news["registrations"]))
    browser.send("ServiceWorker.enable")
    wait_for(lambda: ann.wait_for_timeout(20) or workers)
    message = {"origin": server.url, "registrationId": workers[0]["registrationId"]}
    message["data"] = json.dumps(push_service.notices[-1])
    shown = "async () => (await (await navigator.serviceWorker.ready).getNotifications()).map((n) => n.body)"

    def deliver_and_look():
        """A push that is injected before the worker is ready can be lost, so it is sent until one shows."""
        browser.send("ServiceWorker.deliverPushMessage", message)
        ann.wait_for_timeout(500)
        return ann.evaluate(shown)

    wait_for(deliver_and_look)
    assert deliver_and_look() == ["It is your move."], "a game's notice replaces its last one"


def test_when_the_clock_runs_out_the_waiting_player_may_claim_the_win(invited):
    ann, bob, _ = invited(days=3)
    sit(bob)
    click(ann, "Claim the win")
    expect(ann.locator("dialog")).to_contain_text("You won")
    expect(bob.locator("dialog")).to_contain_text("German ran out of time")


def test_at_one_screen_a_bots_hand_is_never_offered_to_the_other_player(server, new_page):
    page = new_page()
    page.context.add_init_script(f"try {{ {READ_INTRODUCTIONS} }} catch {{}}")
    page.goto(f"{server.url}/new/duel")
    page.get_by_label("German", exact=True).select_option("human")
    click(page, "Start the game")
    click(page, "Show the board to German")
    for name in ("Menu", "Hand my seat to a bot", "Easy", "Show the board to British"):
        page.get_by_role("button", name=name, exact=True).last.press("Enter")
    table = Table(page).wait().ask_for_help().press_primary()
    assert not page.locator(".curtain").count()
    assert table.prompt.startswith("British")
    expect(page.locator(".chat")).to_contain_text("German handed the seat to the bot Easy.")
