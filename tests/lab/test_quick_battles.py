import tomllib

import pytest

import fogline
from fogline.engine.scenarios.battles import ForcePick
from fogline.lab.quick_battle import generate
from tests.lab.samples import GAMES

MAKERS = pytest.mark.parametrize("game", [GAMES["continent"], GAMES["steel"]], ids=["continent", "steel"])


@MAKERS
def test_drawn_forces_are_equal_enemies_and_spend_nearly_all_their_points(game):
    maker, armies = game.quick_battles, set()
    for seed in range(60):
        points = (maker.least_points, maker.usual_points, maker.most_points)[seed % 3]
        first, second = maker.battle(seed, points).forces
        assert 0.85 * points <= first.points == second.points <= points
        assert second.army.name in first.army.enemies
        assert max(sum(force.units.values()) for force in (first, second)) <= maker.most_units
        armies |= {first.army.name, second.army.name}
    assert armies == {army.name for army in maker.armies}


@MAKERS
def test_picking_one_force_changes_neither_the_table_nor_the_other_force(game):
    drawn, table = generate(game, 5)
    mine, theirs = drawn.forces
    spare = next(troops.name for troops, count in mine.listed() if count > troops.least)
    units = mine.units | {spare: mine.units[spare] - 1}
    picks = ForcePick(mine.army.name, units), ForcePick(theirs.army.name)
    picked, again = generate(game, 5, picks=dict(zip(game.seats, picks, strict=True)))
    assert (picked.forces[0].units, picked.forces[1], again.terrain) == (units, theirs, table.terrain)


@MAKERS
def test_a_pick_that_breaks_its_list_is_refused_with_the_cause(game):
    army, points = game.quick_battles.armies[0], game.quick_battles.usual_points
    least = {troops.name: troops.least for troops in army.troops}
    most = {troops.name: troops.most for troops in army.troops}
    for pick, cause in [
        (ForcePick("martians"), "Unknown army 'martians'"),
        (ForcePick(None, least), "Name the army"),
        (ForcePick(army.name, least | {"dragons": 1}), "Unknown unit .* 'dragons'"),
        (ForcePick(army.name, least | {army.troops[0].name: 999}), "not 999"),
        (ForcePick(army.name, least | {army.troops[-1].name: -1}), "not -1"),
        (ForcePick(army.name, most), f"the limit is {points}|A force has 1 to"),
    ]:
        with pytest.raises(fogline.InvalidInput, match=cause):
            generate(game, 1, picks={game.seats[0]: pick})


@MAKERS
def test_the_command_prints_a_battle_that_passes_the_check(game, run, tmp_path):
    printed = run("scenario", "new", game.id, "--seed", "7").out
    assert "7" in tomllib.loads(printed)["name"]
    assert printed != run("scenario", "new", game.id, "--seed", "8").out
    assert run("scenario", "new", game.id, "--seed", "7", "-o", "mine.toml").code == 0
    assert (tmp_path / "mine.toml").read_text(encoding="utf-8") == printed
    assert len(run("scenario", "check", "mine.toml", "--picture", "mine.svg").out.splitlines()) == 1
    picture = (tmp_path / "mine.svg").read_text(encoding="utf-8")
    assert [part for part in ("grid", "scale", "zone") if f'class="{part}"' not in picture] == []
    assert "points, not 1." in run("scenario", "new", game.id, "--points", "1").err


def test_a_game_without_battles_names_those_that_have_them(run):
    assert "continent and steel" in run("scenario", "new", "duel").err


def test_the_rules_command_says_what_a_house_rule_changes(run):
    said = run("rules", "steel", "night.rally", "--option", "night-rally-on=5").out
    assert "(night-rally-on): 5, in place of 6." in " ".join(said.split())
