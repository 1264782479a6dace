"""The one secret of a night is the British plan: what the German knows of it, and what it could be."""

from fogline.engine.dice import Dice
from fogline.games.duel.names import NOWHERE, ROUTE_CARDS, UNCHOSEN
from fogline.games.duel.pieces import Bomber, Plan
from fogline.games.duel.setup import Setup

DETOUR_WEIGHT = 0.2  # of a guessed card that brings the bomber no nearer, against one that does


def known_part(plan: Plan, bomber: Bomber) -> Plan:
    """duel.secret.plan: built from what has been shown, so that nothing can be left in by mistake."""
    known = Plan.__new__(Plan)
    appeared = bomber.hex != NOWHERE
    known.start = plan.start if appeared else UNCHOSEN
    known.mosquito_start = plan.mosquito_start if appeared else UNCHOSEN
    known.route = plan.route[: bomber.flown]
    known.target = plan.target if bomber.struck else NOWHERE
    known.home = plan.home if bomber.landed else UNCHOSEN
    return known


def route_end(setup: Setup, plan: Plan) -> int:
    return plan.route[-1] if plan.route else setup.british_airfields[plan.start]


def cards_needed(setup: Setup, plan: Plan, at: int, home: int) -> int:
    """From `at` by way of the target, if that is still to come, to the airfield `home`."""
    distances, field = setup.grid.distances, setup.british_airfields[home]
    if plan.target in plan.route:
        return distances[at][field]
    return distances[at][plan.target] + distances[plan.target][field]


def guess_plan(setup: Setup, known: Plan, taken_airfield: int, dice: Dice) -> Plan:
    """A legal plan that begins as the known one does. The bomber has not landed, so a card is left."""
    airfields = list(range(len(setup.british_airfields)))
    plans: list[Plan] = []
    for start in airfields if known.start == UNCHOSEN else [known.start]:
        for target in (
            [known.target] if known.target else [at for at in setup.targets if at not in known.route]
        ):
            for home in airfields:
                plan = known.clone()
                plan.start, plan.target, plan.home = start, target, home
                if home != taken_airfield and _next_cards(setup, plan):
                    plans.append(plan)
    plan = dice.choice(plans)
    if plan.mosquito_start == UNCHOSEN:
        plan.mosquito_start = dice.choice([field for field in airfields if field != plan.start])
    needed = ROUTE_CARDS
    while needed:
        needed = cards_needed(setup, plan, route_end(setup, plan), plan.home)
        cards = _next_cards(setup, plan)
        weights = [
            1.0 if cards_needed(setup, plan, at, plan.home) < needed else DETOUR_WEIGHT for at in cards
        ]
        plan.route.append(cards[dice.weighted(weights)])
        needed = cards_needed(setup, plan, plan.route[-1], plan.home)
    return plan


def _next_cards(setup: Setup, plan: Plan) -> list[int]:
    left = ROUTE_CARDS - len(plan.route)
    around = setup.grid.neighbours[route_end(setup, plan)]
    return [at for at in around if cards_needed(setup, plan, at, plan.home) < left]


def plan_faults(setup: Setup, plan: Plan, bomber: Bomber) -> list[str]:
    stops = [setup.british_airfields[plan.start], *plan.route]
    if (
        len(plan.route) > ROUTE_CARDS
        or not 0 <= bomber.flown <= len(plan.route)
        or plan.target not in plan.route
        or plan.target not in setup.city_values
        or min(plan.start, plan.home, plan.mosquito_start) < 0
        or setup.british_airfields[plan.home] != stops[-1]
        or any(setup.grid.distance(stops[card], at) != 1 for card, at in enumerate(plan.route))
    ):
        return ["the British plan is not a legal one"]
    return []
