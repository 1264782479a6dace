import pytest
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


@pytest.mark.slow
def test_odds_follow_a_thumb_and_a_link_restores_the_question(server, new_page):
    page = new_page(screen="phone")
    page.goto(f"{server.url}/odds?game=steel&procedure=rally&in.units=1")
    page.locator("[data-name=units] button").last.tap()
    page.get_by_label("Exact fractions").tap()
    expect(page.locator(".chart").first).to_contain_text("25/36")  # neither of two units rolls a 6
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    expect(page.locator(".instruction")).to_have_text("Roll 2 d6. Each 6 rallies a unit.")
    page.get_by_role("button", name="Roll for me").tap()
    expect(page.locator(".rolled .die")).to_have_count(2)

    other = new_page()
    other.goto(page.url)
    expect(other.locator(".headline")).to_have_text(page.inner_text(".headline"))
    other.locator("[data-name=units] input").fill("9999")
    expect(other.locator(".headline")).to_contain_text("must be a whole number from")


def test_what_lasts_is_remembered_under_whatever_name(server, new_page):
    page = new_page(screen="phone")
    page.goto(f"{server.url}/odds?game=duel&procedure=interception")
    page.get_by_role("radio", name="full").check()
    page.get_by_label("Bomber is low").check()
    page.get_by_label("What to work out").select_option("strike")
    expect(page.locator(".headline")).to_have_text("British +27")  # 20, 4 for flying low and 3 for the moon


def test_a_form_starts_neutral_suits_itself_to_a_weapon_and_outlives_a_network_drop(server, new_page):
    page = new_page(screen="phone")
    page.goto(f"{server.url}/odds?game=continent&procedure=close-combat")
    expect(page.get_by_label("Defenders in square")).not_to_be_checked()
    page.get_by_label("What to work out").select_option("shooting")
    page.get_by_label("Weapon").select_option("maxim")
    expect(page.locator(".instruction")).to_have_text("Roll 5 d20. 12+ disorders, 17+ also removes a base.")
    expect(page.get_by_label("Shooters", exact=True)).to_have_value("gun")
    page.context.set_offline(True)
    page.get_by_label("Weapon").select_option("musket")
    expect(page.locator(".headline")).to_contain_text("does not answer")
    page.context.set_offline(False)
    expect(page.locator(".instruction")).to_have_text("Roll 4 d20. 14+ disorders, 19+ also removes a base.")
    expect(page.locator(".toast")).to_contain_text("Range: 4 in")
