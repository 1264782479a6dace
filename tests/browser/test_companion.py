"""The companion, by touch on a phone. Every expected figure is worked from the rule sheet."""

import re

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=30_000)
REPEATS = "document.body.setAttribute('data-repeats', '')"


class Thumb:
    def __init__(self, server, new_page, game):
        self.page, self.taps = new_page(screen="phone"), 0
        self.page.goto(f"{server.url}/companion/{game}")
        self.page.wait_for_selector(".companion")
        # A script taps faster than a person, and would be taken for a double tap.
        self.page.evaluate(REPEATS)
        self.page.add_init_script(f"addEventListener('DOMContentLoaded', () => {REPEATS})")

    def tap(self, *names):
        for name in names:
            within = self.page.locator("dialog[open], body").last
            targets = within.locator("button:visible, .segments label:visible, .setting > label:visible")
            targets.filter(has_text=re.compile(f"^{name}")).first.tap()
            self.taps += 1
            self.page.wait_for_selector(".companion[aria-busy=false]")
        return self

    def more(self, label, times):
        for _ in range(times):
            self.page.get_by_role("button", name=f"{label}: more", exact=True).locator("visible=true").tap()
        return self

    def begin(self, *names):
        """Gives the instruction, which is on the screen with the whole pad."""
        self.taps = 0
        self.tap(*names)
        for part in (".instruction", ".faces"):
            expect(self.page.locator(part)).to_be_in_viewport(ratio=1)
        assert self.page.evaluate("document.documentElement.scrollWidth") == 390
        return self.page.inner_text(".instruction")

    def roll(self, *faces):
        for face in faces:
            self.page.locator(".faces").get_by_role("button", name=str(face), exact=True).tap()
        return self.page.inner_text(".done .said")

    @property
    def totals(self):
        return [int(each) for each in self.page.locator(".totals b").all_inner_texts()]


def test_a_volley_a_morale_test_and_a_fight_take_five_taps_at_most(server, new_page):
    thumb = Thumb(server, new_page, "continent").tap("Load$")
    # Long range is -3 and cover -2, so 14 becomes 19, and only a natural 20 removes a base.
    asked = thumb.begin("Volley", "Marines", "Danagla", "to 20", "cover")
    assert (asked, thumb.taps) == ("Roll 4 d20. 19+ disorders, 20 also removes a base.", 5)
    assert thumb.roll(20, 20, 3, 18) == "Danagla took 2 disorder markers and lost 2 bases."
    thumb.tap("Correct the roll")
    expect(thumb.page.locator(".deeds")).to_have_count(0)
    thumb.tap("20$")
    thumb.page.locator(".faces").get_by_role("button", name="2", exact=True).tap()
    assert thumb.tap("Done").page.inner_text(".said") == "Danagla took 1 disorder marker and lost 1 base."

    # One test for the base, and one for the first gunfire.
    asked = thumb.begin("Morale test$", "Danagla")
    assert (asked, thumb.taps) == ("Roll 2 d6. 4+ passes, and each failure gives 2 disorder markers.", 2)
    assert thumb.roll(3, 4) == "Danagla took 2 disorder markers."

    # Warriors +2, three markers -3, breech-loaders -2, a flank +2 and an Outstanding Chief +2 make +1.
    thumb.page.reload()
    asked = thumb.begin("Fight", "Danagla", "Marines", "Flank", "Danagla: Chief")
    assert thumb.taps == 5
    assert asked.startswith("Roll a d6. 1–2: thrown back. 3: a break-in")
    said = thumb.roll(2)
    thumb.tap("Correct the roll", "Cancel", "Forces")  # which leaves the result standing
    expect(thumb.page.locator(".piece.out")).to_contain_text("Danagla")
    assert said.startswith("Marines stood firm. Danagla took 2 disorder markers and must be removed.")


def test_a_critical_hit_takes_four_taps_at_most_and_leads_on(server, new_page):
    thumb = Thumb(server, new_page, "flames").tap("Load$")
    assert thumb.begin("Hit", "Red 1", "2$").startswith("Turn up a card for its bombing result.")
    assert thumb.taps == 3
    assert thumb.roll("Vital").endswith("That is two critical hits.")
    assert "−1 Performance" in thumb.tap("The first critical hit").roll("Maneuvering")
    assert "engine fire" in thumb.tap("The second critical hit").roll("Out of the Sun")
    assert "burns on" in thumb.tap("The fire.s next card").roll("Red")
    assert "is out" in thumb.tap("The fire.s next card").roll("Blue")
    card = thumb.tap("Forces").page.locator(".piece").first
    expect(card).to_contain_text(re.compile("damage 2.*−1 Performance"))


@pytest.mark.slow
def test_a_whole_night_of_duel_is_scored_and_corrected(server, new_page):
    thumb = Thumb(server, new_page, "duel")
    thumb.tap("Bomber in fog", "takes off in fog", "Enter it")  # German 1
    thumb.tap("Take-off or landing", "Fog", "it stays", "Enter it")  # British 1 + 2
    thumb.tap("Interception", "Bomber is low", "full").more("Squadrons at high altitude", 1).more("Radars", 1)
    thumb.tap("Enter it")  # 2 squadrons at 2, with 1 each for the moon and the radar: German 8
    thumb.tap("Bomber in fog", "flies into a thunderstorm", "Enter it")  # German 2
    thumb.tap("Ground fire").more("Searchlights", 1).tap(
        "Enter it"
    )  # 1, 2 for a low bomber, 1 for the light: German 4
    thumb.tap("Strike", "cloud", "Enter it")  # 20, 4 for flying low, 3 for the moon, -5 for cloud: British 22
    thumb.tap("Take-off or landing", "lands", "Thunderstorm").more("Bombs on the airfield", 2)
    thumb.tap("Enter it")  # British 1 + 2
    thumb.tap("Ditching", "at sea", "Enter it")  # British 4
    thumb.tap("Bomber in fog", "lands in fog", "Enter it")  # German 2
    assert thumb.totals == [32, 17]

    thumb.tap(
        "Score", "Turn 1A squadron ditches", "Work it out again", "over the mainland", "Replace the line"
    )
    assert thumb.totals == [30, 17]
    thumb.tap("Score", "Add a free entry").more("German", 3).tap("Save")
    thumb.tap("Turn 1Strike").more("British", 1).tap("Save")
    thumb.page.reload()
    thumb.tap("Score").page.locator(".score-sheet tr").last.scroll_into_view_if_needed()
    expect(thumb.page.locator(".totals")).to_be_in_viewport(ratio=1)
    assert thumb.totals == [31, 20]


def test_a_unit_is_entered_by_hand_and_a_maxim_makes_it_a_gun(server, new_page):
    thumb = Thumb(server, new_page, "continent").tap("Forces", "Add", "Rifles")
    thumb.page.get_by_label("Name", exact=True).fill("<b>Old Faithful")
    thumb.page.get_by_label("Weapon", exact=True).select_option("maxim")
    expect(thumb.page.get_by_label("Troops")).to_have_value("gun")
    expect(thumb.tap("Done").page.locator(".piece")).to_have_text("<b>Old Faithfulmaxim, 1 base")
