import json
from collections import Counter

import msgspec
import pytest

import fogline
from fogline.bots import ScriptedBot, SearchBot
from fogline.bots.budget import Budget
from fogline.bots.openings.answers import Breeder, Effort, race, spread_over
from fogline.bots.openings.book import book_for, book_path, read_opening, written
from fogline.bots.openings.payoffs import Payoffs, equilibrium
from fogline.bots.openings.plans import play_opening
from fogline.bots.openings.trials import Trials, choice_in, set_up
from fogline.bots.search import Allowance
from fogline.cli import main
from fogline.engine.registry import all_games, find_game

DUEL = find_game("duel")
SCENARIOS = [(game, name) for game in all_games() if game.openings for name in game.scenarios]


def at_choice(terms, side, seed=1):
    """The state in which that side's last secret choice begins."""
    state = terms.start(dice := fogline.Dice(seed))
    book = book_for(terms.game, terms.setup)
    return [state.clone() for choice in set_up(terms.game, state, book, dice) if choice[1] == side][-1]


def opening_of(bot, game, state):
    return tuple(move for _, move in bot.plan(game, state.seen_by(state.to_act)))


def test_the_equilibrium_of_a_lopsided_matching_game():
    """A match on the first pays 0.9 and on the second 0.3, so each picks the first a quarter of the time."""
    rows, columns = equilibrium([[0.9, 0.0], [0.0, 0.3], [0.0, 0.0]])
    assert rows == pytest.approx([0.25, 0.75, 0], abs=0.04)
    assert columns == pytest.approx([0.25, 0.75], abs=0.04)


def test_a_sample_of_a_mix_keeps_to_its_shares():
    assert Counter(spread_over({(1,): 0.5, (2,): 0.25, (3,): 0.25}, 8, fogline.Dice(1))) == {
        (1,): 4,
        (2,): 2,
        (3,): 2,
    }


def test_a_race_finds_the_best_through_luck_that_all_share():
    assert race([(3,), (9,), (1,), (7,), (5,)], lambda each, game: each[0] + 100 * (game % 3), 2, 2) == [
        (9,),
        (7,),
    ]


def test_the_solver_tries_targets_that_its_mix_has_never_raided():
    terms = DUEL.terms(DUEL.built_in())
    state, book = at_choice(terms, 0), book_for(DUEL, terms.setup)
    name, _ = choice_in(DUEL, state)
    trials = Trials(DUEL, name, [state], book, Budget(10**6, 0.0, float))
    only = max(book.mixes[name, 0], key=book.mixes[name, 0].get)
    trials.played = lambda pair, luck: float(pair[0][0] == only[0])  # so no other target wins a race
    effort, rivals = Effort(0, 1, 1, 1, answers=1, games=1, brood=3), book.mixes[name, 1]
    breeder = Breeder(trials, Payoffs(trials), effort, fogline.Dice(1), 0, [only], {only: 1.0}, rivals)
    answers = [answer for _ in range(6) for answer in breeder.answers()]
    assert len({answer[0] for answer in answers} - {only[0]}) >= 3


def test_the_script_stands_in_for_a_move_that_is_not_legal():
    state = at_choice(DUEL.terms(DUEL.built_in()), 0)
    wanted = read_opening(state.move_table(), "target 33, start 23b, plot 45")
    made = play_opening(DUEL, state, wanted, fogline.Dice(1))
    assert made[:2] == wanted[:2] and made[2] != wanted[2]
    assert written(state.move_table(), made).endswith("done")
    assert state.to_act == 1


@pytest.mark.parametrize(("game", "name"), SCENARIOS, ids=lambda each: getattr(each, "id", each))
def test_every_built_in_scenario_has_a_book_that_can_be_played(game, name):
    """If this fails after a change of scenario or rule, run `fogline solve`."""
    terms = game.terms(game.built_in(name))
    book, state = book_for(game, terms.setup), terms.start(dice := fogline.Dice(1))
    assert book.is_exact and book_path(game, name).stat().st_size < 200_000
    choices = 0
    for choice in set_up(game, state, book, dice):
        commonest = max(book.mixes[choice], key=book.mixes[choice].get)
        made = play_opening(game, state.clone(), commonest, dice)
        assert commonest and sum(map(int.__eq__, made, commonest)) >= len(commonest) / 2
        assert sum(book.mixes[choice].values()) == pytest.approx(1, abs=0.15)
        choices += 1
    assert choices >= 2


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("bot", [ScriptedBot, SearchBot])
def test_every_level_draws_from_the_book_at_once(bot, side):
    state = at_choice(terms := DUEL.terms(DUEL.built_in()), side)
    played = {opening_of(bot(seed), DUEL, state) for seed in range(12)}
    assert len(played) >= 4
    assert played <= book_for(DUEL, terms.setup).mixes[choice_in(DUEL, state)].keys()


def test_the_british_spread_their_raids_over_six_cities():
    terms, cities = DUEL.terms(DUEL.built_in()), Counter()
    mixes = [mix for (_, side), mix in book_for(DUEL, terms.setup).mixes.items() if side == 0]
    for mix in mixes:
        for opening, share in mix.items():
            cities[opening[0]] += share / sum(mix.values()) / len(mixes)
    assert len(mixes) == 12
    assert sum(share >= 0.05 for share in cities.values()) >= 6


@pytest.mark.slow
@pytest.mark.parametrize("side", [0, 1])
def test_under_other_options_the_search_solves_a_mix_of_its_own(side):
    state = at_choice(terms := DUEL.terms(DUEL.built_in(), {"flak-value": 3}), side)
    bots = [SearchBot(seed, Allowance(rollouts=400)) for seed in range(5)]
    played = {opening_of(bot, DUEL, state) for bot in bots}
    assert len(played) > 1
    assert played - book_for(DUEL, terms.setup).mixes[choice_in(DUEL, state)].keys()
    assert {bot.rollouts_played for bot in bots} == {400}


def test_the_command_writes_the_same_book_again(tmp_path):
    books = []
    for folder in ("first", "second"):
        with pytest.raises(SystemExit):
            main(["solve", "flames", "dogfight", "--rounds", "1", "--out", str(tmp_path / folder)])
        books.append(json.loads((tmp_path / folder / "dogfight.json").read_text()))
    assert books[0] == books[1]
    assert [(block["choice"], block["side"]) for block in books[0]] == [("altitudes", 0), ("altitudes", 1)]


def test_a_game_without_secrets_has_nothing_to_solve(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["solve", "bulge"])
    assert (stop.value.code, "no secret choices" in capsys.readouterr().err) == (2, True)


def test_a_changed_duel_keeps_its_book_until_its_map_changes():
    def book(**keys):
        scenario = DUEL.scenario(msgspec.to_builtins(DUEL.built_in()) | keys)
        return book_for(DUEL, DUEL.terms(scenario).setup)

    usual, retitled = book(), book(title="Mine")
    assert (usual.is_exact, retitled.is_exact, retitled.mixes) == (True, False, usual.mixes)
    *rows, last = msgspec.to_builtins(DUEL.built_in().rows)
    assert book(rows=[*rows, last | {"hexes": last["hexes"].replace("45C", "45K")}]).mixes == {}
