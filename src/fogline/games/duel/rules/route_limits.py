"""duel.route.shape: which choices still leave a legal plan, for a British raid and for the He177."""

from typing import Final

from fogline.base.errors import Refusal
from fogline.games.duel.names import FEINT_CARDS, HE177_CARDS, NOWHERE, UNCHOSEN
from fogline.games.duel.pieces import Bomber, Plan
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel

TOO_MANY: Final = 99

HE177_INLAND: Final = Refusal(
    "duel.blitz.he177-inland", "From an airfield the He177 must head for its target."
)
HE177_ROUTE: Final = Refusal(
    "duel.blitz.he177-route",
    f"The He177 has {HE177_CARDS} cards of one hex, to reach a British city and then an airfield.",
)


def is_one_way(plan: Plan) -> bool:
    """duel.blitz.spoof: the Spoof Raid's route ends at its target."""
    return plan.spoof and not plan.feint


def is_plotted(plan: Plan) -> bool:
    return plan.outbound > 0 if is_one_way(plan) else plan.home != UNCHOSEN


def is_aimed(plan: Plan) -> bool:
    return plan.feint or plan.target != NOWHERE


def cards_left(setup: Setup, plan: Plan) -> int:
    """duel.window.plot: a Window card counts as one of the route's cards."""
    return setup.route_cards - len(plan.route) - len(plan.windows)


def cards_after(setup: Setup, plan: Plan, at: int, home: int) -> int:
    """The fewest cards that finish the plan on the airfield `home`, after a card into `at`."""
    distances = setup.grid.distances
    if is_one_way(plan):
        return distances[at][plan.target]
    to_home = distances[setup.british_airfields[home]]
    if not plan.feint:
        return to_home[at] if plan.outbound else distances[at][plan.target] + to_home[plan.target]
    green = FEINT_CARDS - len(plan.route) - 1  # duel.optional.feint
    if green >= 0:
        return 2 if green == 1 and to_home[at] == 0 else max(green, to_home[at])
    return to_home[at] if to_home[at] == to_home[plan.route[FEINT_CARDS - 1]] + green else TOO_MANY


def spare_cards(setup: Setup, plan: Plan, home: int) -> int:
    """How many cards the quickest finish leaves over. It takes one more card at least."""
    fewest = TOO_MANY
    for at in setup.grid.neighbours[plan.end()]:
        fewest = min(fewest, cards_after(setup, plan, at, home))
    return cards_left(setup, plan) - 1 - fewest


def partner_of(state: Duel, bomber: Bomber) -> Bomber | None:
    for other in state.bombers:
        if other is not bomber:
            return other
    return None


def is_reserved(state: Duel, field: int) -> bool:
    """Whether an aircraft has landed on a British airfield, or is plotted to."""
    return any(mosquito.landed_on == field for mosquito in state.mosquitos) or any(
        bomber.plan.home == field and not bomber.aborted for bomber in state.bombers
    )


def homes_for(state: Duel, plan: Plan) -> list[int]:
    if is_one_way(plan):
        return [UNCHOSEN]
    return [field for field in range(len(state.setup.british_airfields)) if not is_reserved(state, field)]


def aimed_at(plan: Plan, target: int) -> Plan:
    """With no target, a feint. A plan that is aimed already stays as it is."""
    if is_aimed(plan):
        return plan
    aimed = plan.clone()
    aimed.target = target
    if target == NOWHERE:
        aimed.feint, aimed.outbound = True, FEINT_CARDS
    return aimed


def taken_target(state: Duel, bomber: Bomber) -> int:
    """duel.blitz.raids: the other raid's target, which this one may not share."""
    other = partner_of(state, bomber)
    return NOWHERE if other is None else other.plan.target


def targets_for(state: Duel, bomber: Bomber, plan: Plan) -> list[int]:
    """Each target that the plan might be given, whether or not the cards suffice. NOWHERE is a feint."""
    if is_aimed(plan):
        return [plan.target]
    taken, shared = taken_target(state, bomber), plan.route[bomber.flown :]
    targets = [at for at in state.setup.cities if at != taken and not (shared and at in shared)]
    if plan.spoof and state.setup.rules.abort_mission and len(plan.route) <= FEINT_CARDS - state.is_joint():
        targets.append(NOWHERE)
    return targets


def windows_owed(state: Duel) -> int:
    """Window cards that were taken, and are not yet plotted. One on a shared card is in both plans."""
    owed = state.windows
    for number, bomber in enumerate(state.bombers):
        for card in bomber.plan.windows:
            owed -= int(card > bomber.flown and (number == 0 or card > state.shared))
    return owed


def cards_to_keep(state: Duel, bomber: Bomber, plan: Plan, home: int) -> int:
    """Cards that this raid must leave over, for Window that the other raid has no room for.

    TOO_MANY if this target and airfield would leave the other raid no plan at all.
    """
    owed, other = windows_owed(state), partner_of(state, bomber)
    if other is None or other.finished or other.plan.confirmed:
        return owed
    if is_plotted(other.plan):
        return max(0, owed - cards_left(state.setup, other.plan))
    # The first shared card may lead the other raid away from its goal.
    lost, room = 2 if state.is_joint() and not other.flown else 0, -1
    for target in targets_for(state, other, other.plan):
        aim = aimed_at(other.plan, target)
        for field in homes_for(state, aim):
            if aim.target != plan.target and field != home:
                room = max(room, spare_cards(state.setup, aim, field) - lost)
            if room >= owed:
                return 0
    return TOO_MANY if room < 0 else owed - room


def can_finish(state: Duel, bomber: Bomber, plan: Plan) -> bool:
    for target in targets_for(state, bomber, plan):
        aim = aimed_at(plan, target)
        for home in homes_for(state, aim):
            spare = spare_cards(state.setup, aim, home)
            if spare >= 0 and spare >= cards_to_keep(state, bomber, aim, home):
                return True
    return False


def next_hexes(state: Duel, bomber: Bomber, plan: Plan) -> list[int]:
    setup, found = state.setup, []
    homes = homes_for(state, plan)
    left = [cards_left(setup, plan) - cards_to_keep(state, bomber, plan, home) for home in homes]
    for at in setup.grid.neighbours[plan.end()]:
        for place, home in enumerate(homes):
            if cards_after(setup, plan, at, home) < left[place]:
                found.append(at)
                break
    return found


def landings(state: Duel, bomber: Bomber, plan: Plan) -> list[int]:
    """The airfields on which the plan may end as it stands."""
    if not plan.is_homeward() or len(plan.route) == bomber.flown:
        return []
    red_cards, turning_point = len(plan.route) - plan.outbound, plan.route[plan.outbound - 1]
    if plan.feint and state.setup.grid.distance(turning_point, plan.end()) != red_cards:
        return []
    return [
        field
        for field in state.setup.british_airfields_in(plan.end())
        if not is_reserved(state, field)
        and cards_to_keep(state, bomber, plan, field) <= cards_left(state.setup, plan)
    ]


def he177_is_plotted(setup: Setup, plan: Plan) -> bool:
    """duel.blitz.he177-route: after its strike it lands on the first airfield that it enters."""
    return plan.outbound > 0 and setup.has_german_airfield[plan.end()]


def he177_cards_after(setup: Setup, plan: Plan, at: int) -> int:
    if plan.outbound:
        return setup.cards_to_land[at]
    return setup.grid.distance(at, plan.target) + setup.cards_to_land[plan.target]


def why_not_he177_card(setup: Setup, plan: Plan, at: int) -> Refusal | None:
    end, to_target = plan.end(), setup.grid.distances[plan.target]
    if not plan.outbound and setup.has_german_airfield[end] and to_target[at] >= to_target[end]:
        return HE177_INLAND
    if he177_is_plotted(setup, plan) or at not in setup.grid.neighbours[end]:
        return HE177_ROUTE
    if he177_cards_after(setup, plan, at) >= HE177_CARDS - len(plan.route):
        return HE177_ROUTE
    return None


def he177_next_hexes(setup: Setup, plan: Plan) -> list[int]:
    return [at for at in setup.grid.neighbours[plan.end()] if why_not_he177_card(setup, plan, at) is None]
