"""What two openings are worth against each other."""

from collections.abc import Iterator

from fogline.bots.budget import Budget, Spent
from fogline.bots.openings.book import Book, Choice, Mix, Opening
from fogline.bots.openings.plans import play_opening
from fogline.bots.rollouts import Rollouts, World, even_handed
from fogline.engine.dice import Dice
from fogline.engine.game import Game, SearchHints
from fogline.engine.state import State

Pair = tuple[Opening, Opening]  # by side


def choice_in(game: Game, state: State) -> Choice | None:
    """The secret choice that begins now, if one does."""
    name = game.openings.name(state) if game.openings and state.is_setting_up() and not state.over else None
    return None if name is None else (name, state.side_of(state.to_act))


def drawn(mix: Mix, dice: Dice) -> Opening:
    return list(mix)[dice.weighted(list(mix.values()))] if mix else ()


def set_up(game: Game, state: State, book: Book, dice: Dice) -> Iterator[Choice]:
    """Plays the set-up on the state as the scripted bot would, and pauses as each choice begins."""
    while state.is_setting_up() and not state.over:
        if choice := choice_in(game, state):
            yield choice
            if choice != choice_in(game, state):
                continue  # the caller has made it
            play_opening(game, state, drawn(book.mixes.get(choice, {}), dice), dice)
        else:
            state.apply(game.tactics(state.seen_by(state.to_act), dice), dice)


class Trials:
    """For the choices of one name. `starts` are whole states in which the first of them begins."""

    def __init__(self, game: Game, name: str, starts: list[State], book: Book, budget: Budget) -> None:
        assert game.openings
        self.game, self.name, self.starts, self.book, self.budget = game, name, starts, book, budget
        self.first_side = starts[0].side_of(starts[0].to_act)
        fresh_noise = any(hints.fresh_noise for hints in game.search_hints)
        self.hints = SearchHints[State](game.openings.periods, fresh_noise=fresh_noise)
        self.dice = Dice(0)
        self._halfway: dict[tuple[Opening, int], tuple[State, Opening]] = {}

    def made(self, pair: Pair, luck: int) -> tuple[State, Pair]:
        """The state once the set-up is over, and the openings as they were played."""
        if self.budget.is_out_of_time():
            raise Spent
        side, start = self.first_side, luck % len(self.starts)
        state, first = self._halfway.get((pair[side], start)) or self._first(pair[side], start)
        state, second = state.clone(), pair[1 - side]
        for choice in set_up(self.game, state, self.book, self.dice):
            if choice == (self.name, 1 - side):
                second = play_opening(self.game, state, second, self.dice)
        return state, (second, first) if side else (first, second)

    def _first(self, wanted: Opening, start: int) -> tuple[State, Opening]:
        state = self.starts[start].clone()
        found = state, play_opening(self.game, state, wanted, self.dice)
        if len(self._halfway) > 1000:
            self._halfway.clear()
        self._halfway[found[1], start] = found
        return found

    def estimated(self, pair: Pair, luck: int, judge: int | None = None) -> tuple[float, Pair]:
        """The first side's chance as the `judge` or both sides value it, and the openings as played."""
        self.budget.count_rollout()
        state, pair = self.made(pair, luck)
        seat = int(state.side_of(0) != 0)
        if judge is None:
            return even_handed(self.game, state, seat), pair
        return 1 - self.game.value(state, 1 - seat) if judge else self.game.value(state, seat), pair

    def played(self, pair: Pair, luck: int) -> float:
        """The first side's chance after the scripted bots have played on. Equal `luck` gives equal dice.

        Only the later half counts, since games are played to find what the value gets wrong at the start.
        """
        state, _ = self.made(pair, luck)
        rollouts = Rollouts(self.game, int(state.side_of(0) != 0), self.hints, self.budget)
        return rollouts.worth(World(state, Dice(luck)), [], unvalued=self.hints.foresight // 2)
