import pytest
from axe_playwright_python.sync_playwright import Axe

from fogline.engine.registry import all_games


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [
        (fault["id"], [node["html"][:200] for node in fault["nodes"][:3]])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "ready"),
    [
        ("/", ".card"),
        ("/new/duel", ".choices"),
        ("/rules/bulge", ".manual"),
        ("/odds?game=continent", ".chart"),
        ("/companion", ".shelf"),
        ("/companion/continent", ".deeds"),
        ("/odds?game=duel", ".results .facts"),
        ("/play/nothing", "[role=alert]"),
    ],
)
def test_axe_finds_nothing_serious_on_a_page(server, new_page, path, ready):
    page = new_page()
    page.goto(server.url + path)
    page.wait_for_selector(ready)
    assert serious_faults(page) == []


@pytest.mark.slow
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_axe_finds_nothing_serious_at_a_table(sit_down, game):
    table = sit_down(game.id, game.seats[0])
    page = table.page
    for _ in range(2):
        assert serious_faults(page) == []
        table.ask_for_help().ask_for_help()
    page.get_by_role("button", name="Menu").click()
    assert serious_faults(page) == []
    page.keyboard.press("Escape")
    table.seat.post("/resign")
    page.wait_for_selector(".final")
    assert serious_faults(page) == []
    page.get_by_role("button", name="Step through the game").last.click()
    page.wait_for_selector(".scrubber")
    assert serious_faults(page) == []
