"""Battle of the Bulge, played on the page by clicks."""

import pytest

import fogline
from fogline.games.bulge.pieces import NOTHING, total
from fogline.games.bulge.scene import chart
from tests.browser.driver import SCREENS, Table
from tests.games.bulge.positions import FIGHT, FLY, MOVE, position

pytestmark = pytest.mark.browser

# What a keen beginner clicks, in order of preference. Failing all of these, he presses the main button.
WISHES = (
    "^Attack .* with",
    "^Attack from",
    "^Fly .* to (Bastogne|Clervaux)",
    "^(Move|Drive) .* to (Bastogne|Wiltz|Clervaux)",
    "^(Move|Drive) .* to",
    "^Move from",
)


def make_a_move(table):
    if table.page.locator(".buttons .primary").count():
        return table.press_primary()
    for wish in WISHES:
        if labels := table.shapes(wish):
            return table.click(labels[0])
    return table.press(table.buttons()[0])


@pytest.mark.slow
@pytest.mark.parametrize(("seat", "screen"), [("axis", "desktop"), ("allies", "phone")])
def test_the_road_to_bastogne_is_played_to_its_end_by_clicks(sit_down, seat, screen):
    table = sit_down("bulge", seat, screen=screen)
    while not table.over:
        make_a_move(table)
        assert table.gestures < 200
    assert "victory points" in table.prompt


def test_both_volleys_are_forecast_before_a_token_is_spent(sit_down):
    table = sit_down("bulge", "axis").click("Attack from F9")
    (target,) = table.shapes("^Attack Clervaux")
    odds = table.hover(target)
    assert "to clear the hex" in odds
    assert "return fire" in odds
    assert "Axis fire" in table.click(target).page.text_content(".tray")


def test_a_phone_shows_the_return_fire_before_the_button_that_commits(sit_down):
    table = sit_down("bulge", "axis", screen="phone").click("Attack from F9")
    table.confirms = False
    table.click(table.shapes("^Attack Clervaux")[0])
    reply = table.page.locator(".peek .phone-only > .headline", has_text="return fire").bounding_box()
    assert reply["y"] + reply["height"] <= table.page.locator(".peek .confirm").bounding_box()["y"]


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_a_pile_of_tanks_is_dragged_to_where_it_goes(sit_at, screen):
    game = position(MOVE, "H1 2t 1s")
    table, places = sit_at(balanced(game), screen), chart.places(game.setup)
    table.drag_between(places[game.setup.numbers["H1"]], places[game.setup.numbers["H2"]], steps=5)
    log = table.seat.get("").json()["log"]
    assert [line["text"] for line in log].count("Axis tank moves from H1 to Bouillon (H2).") == 2


def test_hits_that_are_rolled_again_are_lit(sit_at):
    table = sit_at(balanced(position(FIGHT, "F9 6t 1s", "F8 6i 1t", no_return_fire=True)), "desktop")
    table.click("Attack from F9").click(table.shapes("^Attack Clervaux")[0])
    (fire,) = [line for line in table.seat.get("").json()["log"] if line["rule"] == "bulge.ground.round"]
    hits = len(fire["dice"]) - 12
    counts = [table.page.locator(f".log .die.{look}").count() for look in ("miss", "hit")]
    assert counts == [12 - hits, 2 * hits]
    assert "hits again" in table.page.text_content(".log")


WATCH_THE_STAGE = """() => {
  window.staged = new Set();
  const note = () => staged.add(document.querySelector('.stage.rolled:has(.die) b')?.textContent);
  new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
}"""


@pytest.mark.slow
def test_the_allies_see_the_opening_attack_and_the_axis_moves_in_seconds(server, new_page):
    mine = server.new("bulge", {"axis": "scripted", "allies": "human"}, scenario="campaign", seed=1)["allies"]
    page = new_page("phone", "fast")
    page.goto(mine.url)
    page.evaluate(WATCH_THE_STAGE)
    page.get_by_role("button", name="Play", exact=True).click()
    table = Table(page, mine, touch=True).wait()
    while "fall back" in table.prompt:
        table.press_primary()
    log = mine.get("").json()["log"]
    volleys = {line["cue"]["title"] for line in log if line["rule"] == "bulge.ground.round"}
    assert len(volleys) > 2
    assert volleys <= set(page.evaluate("[...staged]"))

    scenes = []
    page.on("request", lambda request: scenes.append(request.url) if "/scene" in request.url else None)
    table.press_primary()
    moved = [line for line in mine.get("").json()["log"][len(log) :] if " moves from " in line["text"]]
    assert len(moved) > 40
    assert len(scenes) < len(moved) / 2


def balanced(game):
    """The server wants every piece accounted for, so those that the position leaves out count as lost."""
    state = game.state.clone()
    state.lost = [game.setup.all_pieces.minus(total(state.forces)), NOTHING]
    return fogline.Match.from_state(game.terms, state, fogline.Dice(1))


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_the_fullest_hexes_and_trays_are_legible(sit_at, screen):
    """Games between bots seldom have these, so the shared test does not sample them."""
    axis, allies = "E5 3i 3t 3a 2k 12s; E6 6i 6t 3a 1s; D5 2k 14s", "E4 6i 3t 2a 11s; F5 4i 4t 3a 1s"
    sky = position(FLY, axis, allies, turn=5, faces=[12, 1]).play("place-first allies")
    sky.play(";".join(["fly fighter e5", "fly fighter e4", "fly fighter e6"] * 3 + ["fly bomber e5"] * 3))
    sky.play("fly fighter e5; fly fighter e4; fly bomber e4")
    for game, pick in (
        (sky, ""),
        (position(FIGHT, axis, allies), "Attack from E6"),
        (position(MOVE, axis, allies), "Move from La Roche (E5)"),
    ):
        table = sit_at(balanced(game), screen)
        assert (table.click(pick) if pick else table).faults() == []
        assert table.key("0").faults() == []
