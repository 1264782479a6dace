"""The tests that every game passes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import pytest

from fogline.api import bot, new
from fogline.base.errors import InvalidInput
from fogline.bots import ScriptedBot, built_in_bot
from fogline.engine.dice import Dice
from fogline.engine.game import Game
from fogline.engine.match import Match
from fogline.engine.options import HOUSE_RULES
from fogline.engine.registry import find_game
from fogline.engine.secrecy import fields_marked
from fogline.engine.state import State
from fogline.lab.quick_battle import generate, maker_of
from fogline.testing.checks import MOST_MOVES, check_record, play_checked
from fogline.testing.twins import check_twin, differing_fields

PAIRINGS = (("random", "random"), ("scripted", "scripted"), ("random", "scripted"), ("scripted", "random"))
MOVES_FOR_BOTS_TWINS = 102
MOST_GAMES_FOR_TWINS = 30


class GameSuite:
    """Subclass it as `TestMyGame`, set `game` to the installed game's id, and give `change_secrets`."""

    game: str
    sampled_scenarios: Sequence[str] = ()  # those that sampled options are tried on, if not all

    def change_secrets(self, state: Any, seat: int | None, dice: Dice) -> None:
        """Changes, in a copy of a whole state, what this seat may not know. None is a spectator.

        Write it from the rules' text, and never with `seen_by`, which it is there to test. The result need
        not be a position that could come up in play.
        """

    def sample_options(self, rng: Random) -> Mapping[str, object]:
        """Any options. The suite draws again if the game refuses them."""
        return {option.name: rng.choice(option.listed_choices()) for option in self._game.settings}

    def sample_count(self, config: pytest.Config) -> int:
        """How many whole games are played on sampled options."""
        return len(PAIRINGS)

    def battle_count(self, config: pytest.Config) -> int:
        """How many generated battles are played, if the game has any."""
        return len(PAIRINGS)

    @property
    def _game(self) -> Game:
        return find_game(self.game)

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "scenario" in metafunc.fixturenames:
            metafunc.parametrize("scenario", self._game.scenarios)
        if "sample" in metafunc.fixturenames:
            metafunc.parametrize("sample", range(self.sample_count(metafunc.config)))
        if "battle" in metafunc.fixturenames:
            count = self.battle_count(metafunc.config) if self._game.quick_battles else 0
            metafunc.parametrize("battle", range(count))

    def _house_numbers(self, rng: Random) -> dict[str, int]:
        """The ends of a range are where rules break, so they come up most."""
        return {
            each.name: rng.choice([int(each.default), each.low, each.high, rng.randint(each.low, each.high)])
            for each in self._game.house_rules
        }

    def _sampled_match(self, seed: int) -> Match:
        rng = Random(seed)
        for _ in range(1000):
            options = {**self.sample_options(rng), **self._house_numbers(rng)}
            with suppress(InvalidInput):
                return new(
                    self.game, rng.choice(self.sampled_scenarios or self._game.scenarios), options, seed
                )
        raise AssertionError("no legal set of options was found")

    def _states(self, sample: int) -> Iterator[State]:
        """Every position of one game on sampled options, without a log."""
        dice, script = Dice(sample), ScriptedBot(sample)
        state = self._sampled_match(sample).state
        for _ in range(MOST_MOVES):
            if state.over:
                return
            yield state
            by_script = PAIRINGS[(sample + 1) % len(PAIRINGS)][state.to_act] == "scripted"
            seen = state.seen_by(state.to_act)
            state.apply(script.pick(self._game, seen) if by_script else dice.choice(seen.legal()), dice)

    @pytest.mark.parametrize("bots", ["random-scripted", "scripted-random"])
    def test_every_scenario_plays_to_its_end(self, scenario: str, bots: str, tmp_path: Path) -> None:
        seed = len(scenario) + bots.index("-")
        play_checked(
            new(self.game, scenario, seed=seed), bots.split("-"), seed, tmp_path, self.change_secrets
        )

    def test_sampled_options_play_to_their_end(self, sample: int, tmp_path: Path) -> None:
        bots = PAIRINGS[sample % len(PAIRINGS)]
        play_checked(self._sampled_match(sample), bots, sample, tmp_path, self.change_secrets)

    def test_generated_battles_play_to_their_end(self, battle: int, tmp_path: Path) -> None:
        """Every other one has house numbers, and every fifth is of some other size than the usual."""
        game, rng, maker = self._game, Random(battle), maker_of(self._game)
        points = rng.randint(maker.least_points, maker.most_points) if battle % 5 == 4 else None
        terms = game.terms(generate(game, battle, points)[1], self._house_numbers(rng) if battle % 2 else {})
        bots = PAIRINGS[(battle // 2 + 1) % len(PAIRINGS)]
        play_checked(Match.start(terms, Dice(battle)), bots, battle, tmp_path, self.change_secrets)

    def test_an_option_names_a_real_rule_and_agrees_with_the_input_of_its_name(self) -> None:
        game = self._game
        assert {option.rule for option in game.settings} - {""} <= set(game.manual.rules)
        house = {option.name.replace("-", "_"): option for option in game.house_rules}
        for calculation in game.calculations:
            for each in calculation.procedure.form.settings:
                if each.name in house or each.group == HOUSE_RULES:
                    assert each == replace(house[each.name], name=each.name)

    def test_every_field_is_marked_public_or_secret(self) -> None:
        state_type = self._game.state_type
        assert fields_marked(state_type, "") == [], "write each of these as Public[...] or Secret[...]"
        has_secrets = bool(fields_marked(state_type, "secret"))
        assert self._game.has_secrets == has_secrets, f"give the Game has_secrets={has_secrets}"

    @pytest.mark.parametrize("name", ["random", "scripted", "search:4"])
    def test_no_bot_can_tell_twins_apart(self, name: str) -> None:
        """Not even through what its game has cached from whole states."""
        game, dice = self._game, Dice(0)
        state = game.terms(game.built_in()).start(dice)
        for made in range(MOVES_FOR_BOTS_TWINS):
            if not state.over and made % (MOVES_FOR_BOTS_TWINS // 6) == 0:
                seat, chosen = state.to_act, set()
                for whole in (state, check_twin(state, seat, self.change_secrets, dice)):
                    game.value(whole if whole is state else state.seen_by(seat).guess(dice), seat)
                    chosen.add(built_in_bot(name, made).pick(game, whole.seen_by(seat)))
                assert len(chosen) == 1
            if not state.over:
                state.apply(game.tactics(state.seen_by(state.to_act), dice), dice)

    def test_every_secret_field_is_kept_from_those_who_may_not_know_it(self) -> None:
        """It plays on until twins have differed in every secret field, so that none goes untested."""
        untested, dice = set(fields_marked(self._game.state_type, "secret")), Dice(0)
        for sample in range(MOST_GAMES_FOR_TWINS):
            for state in self._states(sample):
                for seat in (0, 1, None):
                    untested -= differing_fields(state, check_twin(state, seat, self.change_secrets, dice))
            if not untested:
                break
        assert not untested, "change_secrets never changed these fields"

    def test_no_legal_move_is_refused(self) -> None:
        for state in self._states(0):
            seen = state.seen_by(state.to_act)
            refusals = {
                seen.move_table().code(move): seen.asking().why_not(seen, move) for move in seen.legal()
            }
            assert {code: refusal for code, refusal in refusals.items() if refusal} == {}

    def test_a_loaded_match_goes_on_as_it_would_have(self) -> None:
        def play(match: Match, moves: int) -> Match:
            player = bot("random", seed=2)
            while not match.over and len(match.history.steps) < moves:
                match.play(player.choose(match.view(match.to_act)))
            return match

        match = play(new(self.game, seed=2), 60)
        loaded = check_record(match)
        assert play(loaded, 120).record() == play(match, 120).record()

    def test_every_rule_that_the_source_cites_is_in_the_manual(self) -> None:
        source = "\n".join(path.read_text(encoding="utf-8") for path in self._game.folder.rglob("*.py"))
        cited = set(re.findall(rf'"({self.game}(?:\.[a-z0-9-]+){{2,}})"', source))
        assert cited, "the log and the refusals name their rules, as in GAME.TOPIC.RULE"
        assert cited <= set(self._game.manual.rules)

    def test_the_calculator_answers_every_procedure_and_preset(self) -> None:
        for calculation in self._game.calculations:
            for inputs in [{}, *calculation.presets.values()]:
                odds = calculation.procedure.odds(inputs)
                assert sum(odds.values()) == 1
                assert min(odds.values()) > 0
                assert calculation.headline(odds)
                assert calculation.resolve(inputs, Dice(1)).outcome in odds
