"""A designer's drags and clicks change the right values of his file, and nothing else in it."""

import tomllib

import pytest

import fogline
from fogline.engine.registry import all_games
from fogline.engine.scenarios.editing import edited
from fogline.engine.scenarios.handles import Edit
from fogline.lab import workshop

GAMES = [game.id for game in all_games()]


class Designer:
    def __init__(self, game, scenario):
        self.game, self.draft = game, workshop.opened(game, scenario, None)

    def change(self, label, change):
        """Gives the file's keys. Every comment must have been kept."""
        grip, before = next(each for each in self.draft.grips if each.label == label), self.comments()
        self.draft = workshop.changed(self.game, self.draft.text.encode(), grip.name, change)
        assert self.comments() == before
        return tomllib.loads(self.draft.text)

    def comments(self):
        return [line[line.index("#") :] for line in self.draft.text.splitlines() if "#" in line]


@pytest.mark.parametrize("game", GAMES)
def test_a_blank_scenario_can_be_played(game):
    draft = workshop.opened(game, None, None)
    assert (draft.mistakes, draft.warnings, draft.name) == ([], [], "my-scenario")
    assert fogline.simulate(game, 1, scenario=tomllib.loads(draft.text), jobs=1).games == 1


def test_terrain_moves_and_stretches_but_stays_on_the_table():
    designer = Designer("continent", "the-square")
    assert designer.change("rough", (51, 19))["terrain"][6]["rectangle"] == [530, 660, 750, 760]
    assert designer.change("rough, corner 3", (10, -30))["terrain"][6]["rectangle"] == [530, 660, 760, 790]
    assert designer.change("rough", (-9000, 0))["terrain"][6]["rectangle"] == [0, 660, 230, 790]
    assert designer.change("hill, corner 1", (-50, 0))["terrain"][5]["points"][:2] == [
        [1100, 900],
        [1450, 880],
    ]


def test_a_continent_unit_keeps_its_words_and_goes_with_its_zone():
    designer = Designer("continent", "the-square")
    assert designer.change("Stores", (20, 0))["defender"]["units"][6] == "Stores: baggage @780,260,0"
    moved = designer.change("defender.zone", (0, 50))["defender"]
    assert moved["zone"]["rectangle"] == [500, 50, 1400, 470]
    assert moved["units"][6] == "Stores: baggage @780,210,0"


def test_a_steel_unit_leaves_its_company_for_a_fixed_place():
    designer = Designer("steel", "airfield-ridge")
    grip = next(each for each in designer.draft.grips if each.name == "second/units/0/b1")
    x, down = (sum(axis) / 4 for axis in zip(*grip.outline, strict=True))
    units = designer.change(grip.label, (0, 100))["second"]["units"]
    assert units[0]["count"] == 2
    assert units[-1] == {"type": "rifle", "flares": True, "at": [x, 450 - down - 100]}


def test_a_bulge_hex_gains_and_loses_a_town_woods_and_pieces():
    designer = Designer("bulge", "road-to-bastogne")
    keys = designer.change("Hex G6", {"town": 'Sibret "1"', "vp": 3, "woods": True, "tanks": 2})
    assert keys["towns"][-1] == {"name": 'Sibret "1"', "hex": "G6", "vp": 3}
    assert ("G6" in keys["woods"].split(), keys["allies"]["forces"]["G6"]) == (True, {"tanks": 2})
    keys = designer.change("Hex G6", {"town": " ", "woods": False, "tanks": 0})
    assert "G6" not in [*keys["woods"].split(), *keys["allies"]["forces"], *(t["hex"] for t in keys["towns"])]


def test_a_duel_hex_changes_its_ground_city_and_airfields():
    designer = Designer("duel", "first-night")
    keys = designer.change("Hex 10", {"ground": "continent", "city": "Delft", "value": 18, "german": True})
    assert keys["rows"][1]["hexes"].startswith("8B 9S 10C 11C")
    assert (keys["cities"][-1]["name"], keys["cities"][-1]["value"], keys["german-airfields"][-1]) == (
        "Delft",
        18,
        10,
    )
    assert [field["hex"] for field in designer.change("Hex 23", {"british": 1})["british-airfields"]] == [
        8,
        16,
        23,
    ]


def test_a_change_that_would_be_a_mistake_is_refused_with_its_cause():
    with pytest.raises(fogline.InvalidInput, match=r"nothing has changed.*hex 11 is not in the continent"):
        Designer("duel", "first-night").change("Hex 11", {"ground": "sea"})


def test_a_file_is_edited_as_it_was_typed():
    typed = (
        "Fixed = True # mine\n[[Terrain]]\n  # the wood\n  Rectangle = [1,\u00a02] # west\n  name = “Bois”\n"
    )
    edits = [Edit(("terrain", 0, "rectangle", 1), 7), Edit(("terrain", 1), {"name": "new"})]
    text = edited(typed, edits)
    assert text.startswith("Fixed = true # mine\n[[Terrain]]\n  # the wood\n  Rectangle = [1, 7] # west\n")
    assert [each["name"] for each in tomllib.loads(text)["Terrain"]] == ["Bois", "new"]


def test_mistakes_come_with_their_lines():
    text = workshop.opened("steel", "airfield-ridge", None).text.replace("turns = 18", "turns = 99")
    (mistake,) = workshop.examined("steel", text.encode("utf-16")).mistakes
    assert text.splitlines()[mistake.line - 1] == "turns = 99"


def test_a_trial_plays_the_games_of_a_study():
    file = workshop.opened("flames", "dogfight", None).text
    winners = workshop.winners("flames", file.encode(), range(12), seconds=60)
    study = fogline.simulate("flames", 12, scenario=tomllib.loads(file), seed=1, jobs=1)
    names = {0: "allies", 1: "axis", None: "draw"}
    assert [names[each] for each in winners] == [row["winner"] for row in study.to_rows()]
