"""The scripted bot, the value of a position and the standing orders."""

import pytest

import fogline
from fogline.engine.dice import Dice
from fogline.games.duel.game import GAME
from fogline.games.duel.names import BRITISH
from tests.games.duel.fixed_plans import PLANS, score
from tests.games.duel.nights import night


def scripted_moves(scenario, seeds, **options):
    for seed in seeds:
        state, dice = fogline.new("duel", scenario, options, seed).state, Dice(seed)
        while not state.over:
            move = GAME.tactics(state.seen_by(state.to_act), dice)
            yield state.move_table().code(move)
            state.apply(move, dice)


@pytest.mark.parametrize("scenario", GAME.scenarios)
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


def test_doing_nothing_loses():
    assert score("Never take off", 3) == score("Emden, the Mosquito idle", 3) == 0


def played_out(name):
    """One game's last state, and the verbs of the moves that the plan left to the scripted bot."""
    (seat, plan), state, dice, left = PLANS[name], fogline.new("duel", seed=0).state, Dice(0), set()
    while not state.over:
        view = state.seen_by(state.to_act)
        move = plan(view) if state.to_act == seat else None
        if move is None:
            move = GAME.tactics(view, dice)
            left.add(view.move_table().verb_of(move).word)
        state.apply(move, dice)
    return state, left


@pytest.mark.parametrize("name", [name for name, (seat, _) in PLANS.items() if seat == BRITISH])
def test_each_fixed_raid_flies_its_own_cards_to_the_city_that_it_names(name):
    state, left_to_the_bot = played_out(name)
    assert name.startswith(state.setup.city_names[state.bombers[0].plan.target])
    assert not left_to_the_bot & {"target", "start", "plot"}


@pytest.mark.parametrize(("name", "at"), [("Every gun in Emden", 11), ("Every gun in hex 25", 25)])
def test_a_fixed_fortress_has_every_gun_in_its_hex(name, at):
    state, _ = played_out(name)
    assert state.markers["flak"] + state.destroyed["flak"] == (at,) * 17


def test_value_sees_the_strike_and_the_flak_to_come():
    clear, guarded = night(), night(markers={"flak": [18] * 20})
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
