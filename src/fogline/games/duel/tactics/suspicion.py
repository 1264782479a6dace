"""Worlds for the German's search: British plans as likely as his reading of the raid makes them."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.duel.secrets import guess_british, plausibility
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.hunt import chances_now, hunt_in
from fogline.games.duel.tactics.outlook import outlook_in
from fogline.games.duel.tactics.reading import OPEN_MIND, suspected_courses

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
        moves, plan = world.setup.moves, world.bombers[0].plan
        if moves.plot.has(move):
            way = world.setup.grid.neighbours[plan.end()].index(moves.plot.arg(move))
            return STRAYING + self._next_cards(world, plan.target)[way]
        if moves.target.has(move):
            target = moves.target.arg(move)
            if not plan.origin:
                return OPEN_MIND + self.outlook.threats[target]
            return STRAYING**2 + sum(self._next_cards(world, target, False)) * plausibility(world, move)
        return LANDING

    def _next_cards(self, world: Duel, target: int, is_settled: bool = True) -> list[float]:
        """Until the target `is_settled`, they add up to the belief in it, and afterwards to about 1."""
        bomber = world.bombers[0]
        plan, grid = bomber.plan, world.setup.grid
        here, plotted = plan.end(), len(plan.route)
        trail = ((plan.origin, *plan.route), plan.outbound, True, False)
        shares, whole = [0.0] * len(grid.neighbours[here]), 1e-12
        for course, belief in suspected_courses(self.outlook, trail, world.target_markers):
            if plan.outbound or course.target == target:
                whole += belief
                for way, share in enumerate(course.shares(here, course.cards - plotted)):
                    shares[way] += belief * share
        scale = 1 / whole if is_settled else 1.0
        if plotted > bomber.flown:
            return [scale * share for share in shares]
        return [scale * shares[way] * self.hints[at] for way, at in enumerate(grid.neighbours[here])]


def imagine(seen: Duel, dice: Dice) -> Duel:
    """With two raids and the He177 to guess, any plausible world must do."""
    if seen.setup.rules.baby_blitz:
        return seen.guess(dice)
    world = seen.clone()
    guess_british(world, dice, Suspicion(seen).weight)
    return world
