"""The scripted bot, the value of a position and the standing orders."""

import pytest

import fogline
from fogline.bots.openings.book import read_opening
from fogline.engine.dice import Dice
from fogline.games.duel.game import GAME
from fogline.games.duel.tactics.precedents import MOST_TRUST, Precedents
from fogline.games.duel.tactics.suspicion import suspect
from tests.games.duel.nights import night, plot


def scripted_moves(scenario, seeds, **options):
    for seed in seeds:
        state, dice = fogline.new("duel", scenario, options, seed).state, Dice(seed)
        while not state.over:
            move = GAME.tactics(state.seen_by(state.to_act), dice)
            yield state.move_table().code(move)
            state.apply(move, dice)


@pytest.mark.parametrize("scenario", GAME.scenarios)
@pytest.mark.slow
def test_scripted_beats_random_on_either_side(scenario):
    for bots, seat in ((("scripted", "random"), "british"), (("random", "scripted"), "german")):
        assert fogline.simulate("duel", games=2, bots=bots, scenario=scenario, seed=1).wins[seat] == 2


def test_the_british_bot_varies_its_targets():
    state = night().match.earlier_state(5)
    assert len({GAME.tactics(state, Dice(seed)) for seed in range(40)}) >= 6


@pytest.mark.parametrize(
    ("scenario", "verbs"),
    [
        ("battle-of-berlin", {"window", "replot", "suppress", "cancel", "stake", "sortie", "boost"}),
        ("steinbock", {"main", "delay", "launch", "dive", "rail", "bomb", "mark"}),
    ],
)
def test_the_bot_uses_the_new_pieces(scenario, verbs):
    assert verbs <= {code.split()[0] for code in scripted_moves(scenario, range(4))}


@pytest.mark.slow
def test_the_bot_does_not_give_up_the_spoof_raids_strike_for_a_feint():
    assert "feint" not in set(scripted_moves("steinbock", range(12), **{"abort-mission": True}))


def test_the_squadrons_do_not_always_guess_alike():
    made = night().put(18, "high", "me1", "me2", "me3", "do")
    made.turns(1)
    state = made.until("fly").state
    assert len({GAME.tactics(state.seen_by(1), Dice(seed)) for seed in range(30)}) >= 3


def mixes_with(state, choice, *hexes):
    """One raid on Emden, from hex 16."""
    text = f"target 11; start 16; {plot(*hexes)}".replace(";", ",")
    return {choice: {read_opening(state.move_table(), text): 1.0}}


def test_a_precedent_counts_for_more_where_the_raid_so_far_is_like_it():
    state = night().state
    precedents = Precedents(state.setup, 0, mixes_with(state, "weather 2", 17, 10, 11, 10, 9, 8))
    like, unlike = precedents.forecast((16, 17, 10), False), precedents.forecast((8, 9, 10), False)
    assert like.chances == {(11, 11): pytest.approx(like.trust)}
    assert 0 < unlike.trust < like.trust < MOST_TRUST
    assert list(precedents.forecast((16, 17, 10, 11, 10), True).chances) == [(0, 9)]
    assert precedents.forecast((16, 24), False).trust == 0


@pytest.mark.parametrize(("choice", "is_expected"), [("weather 2", True), ("weather 1", False)])
def test_the_german_learns_from_other_nights_routes_but_does_not_read_tonights(choice, is_expected):
    """The bomber is over hex 17, and the precedent turns away from its target there."""
    made = night()
    made.turns(1)
    seen, dice = made.until("wait").state.seen_by(1), Dice(1)
    imagine = suspect(seen, mixes_with(seen, choice, 17, 24, 25, 18, 11))
    plans = [imagine(seen, dice).bombers[0].plan for _ in range(200)]
    count = sum(plan.target == 11 and plan.route[:2] == [17, 24] for plan in plans)
    assert count > 80 if is_expected else count < 20


def test_value_sees_the_strike_and_the_flak_to_come():
    clear, guarded = night(), night(markers={"flak": [18] * 20, "searchlight": [18] * 15})
    assert GAME.value(clear.state, 0) > 0.9
    assert GAME.value(guarded.state, 0) < 0.5
    assert GAME.value(guarded.state, 0) + GAME.value(guarded.state, 1) == pytest.approx(1)


def test_a_standing_order_answers_only_its_own_questions():
    orders = {order.name: order.choose for order in GAME.standing_orders}
    made = night(medals=True).give_medals(british=9).put(17, "high", "me1")
    assert [name for name, choose in orders.items() if choose(made.state, Dice(1)) is not None] == []
    assert made.until("cancel").state.move_table().code(orders["medals"](made.state, Dice(1))) == "cancel 2"
    made.turns(6)
    assert orders["fly-home"](made.state, Dice(1)) in made.state.legal()
