"""What a bot is, and the two that do not look ahead."""

import secrets
from copy import deepcopy
from typing import NamedTuple, Protocol, Self

from fogline.base.errors import IllegalMove
from fogline.base.seeds import seed_from
from fogline.bots.openings.book import Mix, book_for, setup_of
from fogline.bots.openings.plans import play_opening
from fogline.bots.openings.trials import choice_in, drawn
from fogline.engine.dice import Dice
from fogline.engine.game import Game
from fogline.engine.state import State
from fogline.engine.view import Move, View


class Bot(Protocol):
    def choose(self, view: View) -> Move: ...


class BuiltInBot:
    """Needs nothing from earlier moves, so it can take over any position."""

    def __init__(self, seed: int | None = None) -> None:
        seed = secrets.randbits(63) if seed is None else seed
        self._dice = [Dice(seed_from("bot", seed, seat)) for seat in (0, 1)]

    def dice_for(self, seen: State) -> Dice:
        """Unrelated to a match's dice, and to the other seat's, even where all were given one seed."""
        return self._dice[seen.to_act]

    def __copy__(self) -> Self:
        return deepcopy(self)

    def choose(self, view: View) -> Move:
        if not view.is_my_move:
            raise IllegalMove(f"A bot cannot choose when it is not to move. {view.prompt}")
        return view.move(self.pick(view.terms.game, view.state))

    def pick(self, game: Game, seen: State) -> int:
        raise NotImplementedError


class RandomBot(BuiltInBot):
    def pick(self, game: Game, seen: State) -> int:
        return self.dice_for(seen).choice(seen.legal())


class Intention(NamedTuple):
    seen: State
    move: int


class ScriptedBot(BuiltInBot):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._intentions: list[Intention] = []

    def pick(self, game: Game, seen: State) -> int:
        """Follows its plan for as long as everything goes as foreseen."""
        if not self._intentions or self._intentions[0].seen != seen:
            self._intentions = self.plan(game, seen)
        return self._intentions.pop(0).move

    def plan(self, game: Game, seen: State) -> list[Intention]:
        """Its next moves, each with the view that it answers: one move, or a whole opening from the book."""
        if (choice := choice_in(game, seen)) and (mix := book_for(game, setup_of(seen)).mixes.get(choice)):
            return self._opening(game, seen, mix)
        return [Intention(seen, game.tactics(seen, self.dice_for(seen)))]

    def _opening(self, game: Game, seen: State, mix: Mix) -> list[Intention]:
        states: list[State] = []
        dice = self.dice_for(seen)
        moves = play_opening(game, seen.guess(dice), drawn(mix, dice), dice, states)
        return [
            Intention(state.seen_by(seen.to_act), move) for state, move in zip(states, moves, strict=True)
        ]
