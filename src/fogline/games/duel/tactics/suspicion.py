"""Worlds for the German's search: British plans as likely as his reading and the precedents make them."""

from collections.abc import Callable
from typing import Final

from fogline.engine.dice import Dice
from fogline.engine.game import Mixes
from fogline.games.duel.names import NOWHERE, UNCHOSEN
from fogline.games.duel.secrets import guess_british, plausibility
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.hunt import chances_now, hunt_in
from fogline.games.duel.tactics.outlook import outlook_in
from fogline.games.duel.tactics.precedents import Precedents
from fogline.games.duel.tactics.reading import OPEN_MIND, suspected_courses

STRAYING: Final = 0.002  # the weight of a card that the reading does not expect at all
LANDING: Final = 50.0  # the weight of ending the route, once it may end


class Suspicion:
    def __init__(self, seen: Duel, precedents: Precedents) -> None:
        self.precedents = precedents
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
        forecast = self.precedents.forecast(trail[0], plan.outbound > 0)
        whole *= 1 - forecast.trust
        for way, at in enumerate(grid.neighbours[here]):
            chance = forecast.chances.get((NOWHERE if plan.outbound else target, at), 0.0)
            shares[way] = (1 - forecast.trust) * shares[way] + chance
            whole += chance
        scale = 1 / whole if is_settled else 1.0
        if plotted > bomber.flown:
            return [scale * share for share in shares]
        return [scale * shares[way] * self.hints[at] for way, at in enumerate(grid.neighbours[here])]

    def imagine(self, seen: Duel, dice: Dice) -> Duel:
        world = seen.clone()
        guess_british(world, dice, self.weight)
        return world


def suspect(seen: Duel, mixes: Mixes) -> Callable[[Duel, Dice], Duel] | None:
    """With two raids and the He177 to guess, or no weather yet, any plausible world must do."""
    if seen.setup.rules.baby_blitz or seen.card == UNCHOSEN:
        return None
    return Suspicion(seen, Precedents(seen.setup, seen.card, mixes)).imagine
