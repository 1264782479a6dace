"""A designer at work, by mouse and by touch."""

import re

import pytest
from playwright.sync_api import expect

import fogline

pytestmark = pytest.mark.slow
expect.set_options(timeout=60_000)


class Designer:
    def __init__(self, server, new_page, game, screen):
        self.page, self.touch = new_page(screen=screen), screen == "phone"
        self.page.add_init_script(
            "addEventListener('DOMContentLoaded', () => document.body.setAttribute('data-repeats', ''))"
        )
        self.page.goto(f"{server.url}/workshop/{game}")
        self.text = self.page.locator("textarea")
        self.wait()

    def wait(self):
        self.page.wait_for_selector("main[aria-busy=false]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        (self.button(name).tap if self.touch else self.button(name).click)()

    def type_over(self, old, new):
        if self.touch:
            self.press(re.compile("Text$"))
        start = self.text.input_value().index(old)
        self.text.evaluate(
            "(area, ends) => (area.focus(), area.setSelectionRange(...ends))", [start, start + len(old)]
        )
        self.page.keyboard.type(new)
        self.wait()

    def drag_down(self, name, pixels):
        box = self.button(name).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if self.touch:
            send = self.page.context.new_cdp_session(self.page).send
            for kind, fingers in (("Start", [y]), ("Move", [y + pixels]), ("End", [])):
                points = [{"x": x, "y": each} for each in fingers]
                send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(x, y + pixels)
            self.page.mouse.up()


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_scenario_is_edited_mended_tested_and_played(server, new_page, screen):
    designer = Designer(server, new_page, "continent", screen)
    page, text = designer.page, designer.text
    designer.type_over("turns = 12", "turns = 99 # <b>mine")
    expect(page.locator(".lines .mistake")).to_have_text("turns = 99 # <b>mine")
    expect(page.locator(".findings")).to_contain_text("turns: expected a whole number from 1 to 30")
    expect(designer.button("Play it")).to_be_disabled()
    designer.type_over("99 #", "1 #")
    expect(page.locator(".lines .mistake")).to_have_count(0)

    if designer.touch:
        designer.press(re.compile("Board$"))
    designer.drag_down("rough", 20)
    expect(text).to_have_value(
        re.compile(r'turns = 1 # <b>mine.*"rough", rectangle = \[480, (5\d|6[0-4])\d, 700', re.S)
    )
    draft = text.input_value()
    page.reload()
    designer.wait()
    assert text.input_value() == draft

    designer.press("Test the balance")
    expect(page.locator("dialog")).to_contain_text(re.compile(r"After \d+ of 200 games"))
    assert page.locator("progress").evaluate("bar => bar.value") > 0
    expect(page.locator(".share")).to_have_text(re.compile(r"Anglo-Egyptian camp \d+%"))
    designer.press("Close")

    with page.expect_download() as download:
        designer.press("Download")
    assert download.value.path().read_text("utf-8") == draft
    assert fogline.new("continent", download.value.path()).terms.scenario.turns == 1

    designer.press("Play it")
    designer.press("Play Anglo-Egyptian camp")
    page.wait_for_url(re.compile("/play/"))
    expect(designer.button("Play")).to_be_visible()


def test_a_hex_is_changed_refused_and_undone_and_a_trial_ends_with_a_verdict(server, new_page):
    designer = Designer(server, new_page, "bulge", "desktop")
    page, before = designer.page, designer.text.input_value()
    designer.press("Hex F6")
    page.get_by_label(re.compile("^Town")).fill("Bâstogne <i>")
    designer.press("Change it")
    expect(designer.text).to_have_value(before.replace('"Bastogne"', '"Bâstogne <i>"'))
    designer.press("Hex F6")
    page.get_by_label("Allied tanks", exact=True).fill("30")
    designer.press("Change it")
    expect(page.locator("dialog .warning")).to_contain_text("nothing has changed")
    designer.press("Close")
    designer.press("Undo")
    expect(designer.text).to_have_value(before)
    designer.press("Test the balance")
    designer.press("Stop")
    expect(page.locator("dialog [role=status]")).to_contain_text(re.compile("avoured"))
