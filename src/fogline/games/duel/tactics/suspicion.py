"""Worlds for the German's search: British plans as likely as his reading of the raid makes them."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.duel.secrets import guess_british, plausibility
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.courses import Course
from fogline.games.duel.tactics.hunt import chances_now, hunt_in
from fogline.games.duel.tactics.outlook import outlook_in
from fogline.games.duel.tactics.reading import belief_in_target

STRAYING: Final = 0.002  # the weight of a card that the reading does not expect at all
LANDING: Final = 50.0  # the weight of ending the route, once it may end


class Suspicion:
    def __init__(self, seen: Duel) -> None:
        self.outlook = outlook_in(seen)
        self.hints = [1.0] * seen.setup.grid.size  # what the Mosquito has given away of the next card
        if seen.turn and not seen.bombers[0].finished:
            for at, (hinted, plain) in enumerate(
                zip(chances_now(seen), hunt_in(seen).chances[0], strict=True)
            ):
                self.hints[at] = hinted / plain if plain else 1.0

    def weight(self, world: Duel, move: int) -> float:
        moves, plan, atlas = world.setup.moves, world.bombers[0].plan, self.outlook.wary
        if moves.plot.has(move):
            course = atlas.home if plan.outbound else atlas.raids[plan.target]
            way = world.setup.grid.neighbours[plan.end()].index(moves.plot.arg(move))
            return STRAYING + self._next_cards(world, course)[way]
        if moves.target.has(move):
            course, stops = atlas.raids[moves.target.arg(move)], (plan.origin, *plan.route)
            if not plan.origin:
                return STRAYING + self.outlook.threats[course.target]
            belief = belief_in_target(self.outlook, course, stops, world.target_markers)
            return belief * sum(self._next_cards(world, course)) * plausibility(world, move)
        return LANDING

    def _next_cards(self, world: Duel, course: Course) -> list[float]:
        bomber = world.bombers[0]
        here, plotted = bomber.plan.end(), len(bomber.plan.route)
        shares = course.shares(here, course.cards - plotted)
        if plotted > bomber.flown:
            return shares
        return [shares[way] * self.hints[at] for way, at in enumerate(course.grid.neighbours[here])]


def imagine(seen: Duel, dice: Dice) -> Duel:
    """With two raids and the He177 to guess, any plausible world must do."""
    if seen.setup.rules.baby_blitz:
        return seen.guess(dice)
    world = seen.clone()
    guess_british(world, dice, Suspicion(seen).weight)
    return world
