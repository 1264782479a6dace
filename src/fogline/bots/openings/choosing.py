"""Which opening a bot plays."""

from fogline.bots.budget import Budget
from fogline.bots.openings.book import Book, Choice, Mix, book_for, setup_of
from fogline.bots.openings.solver import QUICK, Solver
from fogline.bots.openings.trials import Trials, set_up
from fogline.engine.dice import Dice
from fogline.engine.game import Game
from fogline.engine.state import State

MOST_SET_UPS = 200  # that are played in search of one choice


def find_starts(
    game: Game, first: State, book: Book, name: str, count: int, dice: Dice
) -> tuple[list[State], set[int]]:
    """States from which the first choice of that name begins, and the sides that have such a choice."""
    starts: list[State] = []
    sides: set[int] = set()
    for _ in range(count * MOST_SET_UPS):
        state, is_found = first.clone(), False
        state.advance(dice)
        for found, side in set_up(game, state, book, dice):
            if found == name:
                starts += [] if is_found else [state.clone()]
                sides.add(side)
                is_found = True
        if len(starts) >= count:
            break
    return starts, sides


def solved_mix(game: Game, seen: State, choice: Choice, budget: Budget, dice: Dice) -> Mix:
    """The book's mix if it was solved for these very terms, or else one that is solved now.

    If the other side has chosen already, the set-up is played again from its start to find its choice.
    """
    book = book_for(game, setup_of(seen))
    if book.is_exact and choice in book.mixes:
        return book.mixes[choice]
    name, side = choice
    starts, sides = find_starts(game, game.begin(setup_of(seen)), book, name, 1, dice)
    if not starts or side not in sides:
        return book.mixes.get(choice, {})
    if starts[0].side_of(starts[0].to_act) == side:
        starts = [seen.guess(dice)]
    mix = Solver(Trials(game, name, starts, book, budget), QUICK, dice, sides).solve()[side]
    return mix or book.mixes.get(choice, {})
