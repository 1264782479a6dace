from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def test_odds_follow_a_thumb_and_a_link_restores_the_question(server, new_page):
    page = new_page(screen="phone")
    page.goto(f"{server.url}/odds?game=steel&procedure=rally&in.units=1")
    page.locator("[data-name=units] button").last.tap()
    page.get_by_label("Exact fractions").tap()
    expect(page.locator(".chart").first).to_contain_text("25/36")  # neither of two units rolls a 6
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.get_by_role("button", name="Roll", exact=True).tap()
    expect(page.locator(".rolled .die")).to_have_count(2)

    other = new_page()
    other.goto(page.url)
    expect(other.locator(".headline")).to_have_text(page.inner_text(".headline"))
    other.locator("[data-name=units] input").fill("9999")
    expect(other.locator(".headline")).to_contain_text("must be a whole number from")


def test_a_score_sheet_remembers_the_weather_and_keeps_a_total(server, new_page):
    page = new_page(screen="phone")
    page.goto(f"{server.url}/odds?game=duel&procedure=interception&in.squadrons_high=1")
    page.get_by_role("radio", name="full").check()
    expect(page.locator(".headline")).to_have_attribute("aria-busy", "false")
    points = int(page.inner_text(".headline").split("+")[1])
    for times in (1, 2):
        page.get_by_role("button", name="Add to the score").press("Enter")
        expect(page.locator(".score-sheet dd").first).to_have_text(str(times * points))

    page.get_by_label("What to work out").select_option("strike")
    expect(page.get_by_role("radio", name="full")).to_be_checked()
    page.reload()
    page.get_by_role("button", name="Take back the last").tap()
    expect(page.locator(".score-sheet dd").first).to_have_text(str(points))
