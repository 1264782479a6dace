"""The companion's steps. Every expected figure is worked from a rule sheet or a manual."""

from random import Random

import msgspec
import pytest

from fogline.engine.companion.sitting import Step
from fogline.engine.registry import all_games
from fogline.server.limits import LARGEST_BODY
from fogline.server.routes import companion
from fogline.server.routes.starting import TermsAsked
from tests.served import awaited

every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


class RealTable:
    def __init__(self, game, scenario=None):
        self.game = game
        self.sitting = awaited(companion.muster_forces.function(game, TermsAsked(scenario=scenario)))

    def step(self, deed, *names, faces=(), is_final=True, **given):
        ids = [next(p.id for p in self.sitting.pieces if name in (p.id, p.name)) for name in names]
        step = Step(deed, ids, given, faces if faces is None else [*faces], is_final)
        sent = msgspec.json.encode(companion.Following(sitting=self.sitting, step=step))
        assert len(sent) < LARGEST_BODY
        asked = msgspec.json.decode(sent, type=companion.Following)
        self.followed = awaited(companion.follow_game.function(self.game, asked))
        self.sitting = self.followed.sitting
        return self.followed.progress

    def values(self, name):
        return next(piece.values for piece in self.sitting.pieces if name in (piece.id, piece.name))


def test_a_unit_shoots_back_as_it_stood_until_the_phase_ends():
    table = RealTable("continent")
    table.step("volley", "Jihadiyya", "Marines", faces=[20, 20, 1, 1])
    assert (table.values("Marines")["bases"], table.values("Marines")["markers"]) == (2, 2)
    reply = table.step("volley", "Marines", "Danagla")
    assert reply.wanted.instruction == "Roll 4 d20. 12+ disorders, 17+ also removes a base."
    assert "still counts 4 bases" in reply.notes[0]
    table.sitting.turn += 1
    later = table.step("volley", "Marines", "Danagla").wanted.instruction
    assert later == "Roll 2 d20. 14+ disorders, 19+ also removes a base."


def test_only_the_worst_of_two_fights_counts():
    table = RealTable("continent")
    # Warriors at +2 against breech-loaders at -2: a 4 is a break-in, and a 6 drives the defenders back.
    table.step("fight", "Danagla", "Marines", faces=[4])
    table.step("fight", "Ja'alin", "Marines", faces=[6])
    marines = table.values("Marines")
    assert (marines["markers"], marines["bases"], marines["fall_back_dice"]) == (2, 3, 2)


def test_first_gunfire_is_tested_for_once_and_a_jam_lasts_through_the_next_turn():
    table = RealTable("continent")
    table.step("volley", "Gardner gun", "Danagla", faces=[1, 2, 2])
    assert len(table.step("morale", "Danagla", faces=[6]).faces) == 1
    table.step("volley", "Marines", "Danagla", faces=[2] * 4)
    assert table.step("morale", "Danagla").said == ["There is no test for Danagla to take."]
    gun = next(piece.id for piece in table.sitting.pieces if piece.name == "Gardner gun")
    for turn, can_shoot in ((2, False), (3, True)):
        table.sitting.turn = turn
        assert (gun in table.step("volley").choices) == can_shoot


def test_an_ordnance_hit_asks_for_a_second_card_and_a_red_one_destroys():
    table, scissors, red = RealTable("flames"), 6, 1
    assert table.values("red-1")["store"] == "rockets"
    assert table.step("critical", "red-1", faces=[scissors]).wanted.dice[0].labels == ("Red", "White", "Blue")
    table.step("critical", "red-1", faces=[scissors, red])
    assert table.followed.statuses["red-1"].is_out
    assert table.sitting.totals()[1] > 0


def test_bulge_offers_return_fire_after_the_surprise_and_keeps_the_victory_points():
    table, attack = RealTable("bulge", "campaign"), {"attacking_tanks": 2, "infantry": 2}
    assert table.step("attack", **attack).wanted.instruction.startswith("Roll 4 d12. 6 or less hits")
    first = table.step("attack", faces=[1, 1, 2, 9], **attack)
    assert first.said == ["The defenders lost 1 infantry. 1 infantry must retreat. The hex is cleared."]
    assert [offer.deed for offer in first.offers] == ["attack"]
    assert table.step("reply").said == ["There is no return fire on this turn."]
    assert table.step("dogfight").said == ["No aircraft fly before turn 5."]
    table.sitting.turn = 2
    reply = table.step("attack", faces=[9] * 4, **attack).offers[0]
    assert table.step(reply.deed, **reply.given).wanted.instruction.startswith("Roll 2 d12.")
    table.step("town", points=20)
    assert table.followed.standing == "The Axis needs 24 by the end of turn 8"
    table.step("town", points=4)
    assert "has the 24 points" in table.followed.standing


def test_a_night_assault_that_ties_eliminates_both():
    table = RealTable("steel")
    attacker = table.step("assault").choices[0]
    defender = table.step("assault", attacker).choices[0]
    table.step("assault", attacker, defender, faces=[3, 3])
    assert [table.values(each)["state"] for each in (attacker, defender)] == ["eliminated"] * 2


def test_a_wrong_number_is_named_by_its_label_and_changes_nothing():
    table = RealTable("duel")
    assert "Radars must be a whole number from 0 to 20" in table.step("interception", radar=99).complaint
    assert table.sitting.lines == []


@every_game
def test_any_run_of_steps_ends_in_sentences_and_cites_real_rules(game):
    rng, table, done = Random(1), RealTable(game.id, game.scenarios[-1]), set()
    table.sitting.turn = 5
    assert {phase.rule for phase in game.companion.phases} <= {*game.manual.rules}
    for deed in [*game.companion.deeds] * 4:
        picks, given, faces = [], {}, []
        while (progress := table.step(deed, *picks, is_final=False)).choices:
            picks.append(rng.choice(progress.choices))
        for setting in (field.setting for field in progress.fields if rng.random() < 0.5):
            given[setting.name] = rng.choice(setting.choices or [setting.default, max(setting.low, 1)])
        while (progress := table.step(deed, *picks, faces=faces, **given)).wanted:
            assert progress.wanted.instruction.startswith(("Roll", "Turn up"))
            faces += [rng.randint(1, die.sides) for die in progress.wanted.dice]
        if progress.is_complete:
            done.add(deed)
            assert progress.said and progress.rule in game.manual.rules
            assert len(progress.faces) == len(faces)
    assert len(done) >= len(game.companion.deeds) - 3


@every_game
def test_every_procedure_is_told_in_its_own_words(game, server):
    for calculation in game.calculations:
        name, inputs = calculation.procedure.name, next(iter(calculation.presets.values()), {})
        assert name in game.companion.briefings
        told = server.http.post(f"/api/games/{game.id}/rolls/{name}", json={"inputs": inputs}).json()
        assert told["sentence"].endswith(".") and "{" not in told["sentence"]
