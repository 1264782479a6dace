import pytest

from tests.browser.driver import Table


def throw_the_game_away(seat):
    """The Axis passes whenever it may, and otherwise makes the first move on offer."""
    while not (view := seat.await_turn())["over"]:
        codes = [move["code"] for move in view["moves"]]
        seat.play(next((code for code in codes if code in ("done", "decline")), codes[0]))


@pytest.mark.slow
def test_a_turning_point_of_the_review_opens_its_position(server, new_page):
    mine = server.new("bulge", {"axis": "human", "allies": "scripted"}, seed=1)["axis"]
    assert mine.get("/review").status_code == 403
    throw_the_game_away(mine)
    page = new_page()
    page.goto(mine.url)
    page.get_by_role("dialog").get_by_role("button", name="Review the game").click()
    page.locator(".review .chances svg").wait_for()
    found = mine.get("/review").json()
    assert found["review"]["reader"] == "axis"
    remarks = [each for part in ("swings", "turning_points", "strokes") for each in found["told"][part]]
    assert page.locator(".review .remarks b").all_text_contents() == [remark["title"] for remark in remarks]

    # How much a timed search finds depends on the machine, but a lucky roll is always there to click.
    page.locator(".review .remarks button").first.click()
    page.locator(".scrubber").wait_for()
    Table(page).wait()
    log = mine.get("/log", seen_by=remarks[0]["seen_by"]).json()
    line = remarks[0]["line"]
    assert (log[line - 1]["text"] if line else "The game begins.") in page.text_content(".prompt")
    assert page.get_by_label("Whose view").input_value() == remarks[0]["seen_by"]
