"""Duel in the Dark, played on the page by clicks and taps."""

import pytest

from tests.games.duel.nights import night

pytestmark = pytest.mark.browser

# What a keen beginner chooses, in order of preference, where there is no main button.
WISHES = (
    "^Target (Hamburg|Emden|London)",
    "^(Start the|Site|Split) ",
    r"^Base .* in hex",
    "^Fly to ",
    "(high|low) to (Emden|Essen|hex (12|18|19|25))",
)


def make_a_move(table):
    if table.page.locator(".buttons .primary").count():
        table.press_primary()
    elif "Place a" in table.prompt:
        table.click(table.shapes("^Place")[0]).ask_for_help()
    elif wished := next(filter(None, map(table.shapes, WISHES)), []):
        table.click(wished[0])
    elif idle := table.buttons("stay$|^(Wait|Land|Leave it|End the move|A is the Main Raid)$"):
        table.press(idle[-1])
    else:
        table.click(table.shapes("^(?!Select)")[0])


@pytest.mark.slow
@pytest.mark.parametrize("seat", ["british", "german"])
@pytest.mark.parametrize(("scenario", "screen"), [("first-night", "phone"), ("steinbock", "desktop")])
def test_a_night_is_played_to_its_end_by_pointing(sit_down, scenario, screen, seat):
    table = sit_down("duel", seat, screen, scenario=scenario)
    while not table.over:
        make_a_move(table)
        assert table.gestures < 300
    assert "victory points" in table.prompt


def test_a_finger_picks_a_squadron_in_the_tray_and_is_warned_before_it_takes_off_in_fog(sit_at):
    table = sit_at(night(weather={"fog": [30]}).until("wait").match, "phone")
    table.confirms = False
    table.click("Select Me110 II").click(table.shapes("^Me110 II takes off and circles")[0])
    assert "takes off in fog: British +1" in table.page.inner_text(".peek")
    assert table.seat.view()["scores"]["british"] == 0
    table.page.locator(".peek .confirm").tap()
    assert table.settle().seat.view()["scores"]["british"] == 1


def test_a_finger_drags_a_squadron_that_is_not_in_hand_and_then_the_mosquito(sit_at):
    made = night().put(19, "high", "me1").put(27, "high", "me2").until("wait")
    spots = made.view().scene().spots
    table = sit_at(made.match, "phone").drag_between(spots["hex 27"], spots["hex 26"], steps=6)
    assert any("Me110 II flies high to Essen" in line["text"] for line in table.seat.view()["log"])

    made = night().put(19, "high", "m1")
    table = sit_at(made.match, "phone").drag_between(spots["hex 19"], spots["hex 18"], steps=6)
    table.page.locator(".peek .confirm").tap()
    table.settle()
    assert any("Mosquito flies high to hex 18" in line["text"] for line in table.seat.view()["log"])


@pytest.mark.parametrize("verb", ["mosquito", "fly"])
def test_one_press_flies_the_rest_of_the_night_once_the_raid_is_over(sit_at, verb):
    made = night(turn=6).put(10, "high", "me1")
    made.turn()
    table = sit_at(made.until(verb).match, "phone", opponent="scripted").press("Fly the rest for me")
    table.page.get_by_text("victory points").first.wait_for(state="attached")
    assert table.wait().over
