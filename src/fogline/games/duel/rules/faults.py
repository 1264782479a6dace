"""What is impossible about a whole state: for tests, and for records that have been tampered with."""

from fogline.games.duel.names import HE177_CARDS, HIGH, LONGEST_DELAY, MARKERS, NOWHERE, UNCHOSEN
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.rules.route_limits import cards_left, he177_is_plotted, is_plotted
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel


def is_flyable(setup: Setup, bomber: Bomber) -> bool:
    plan = bomber.plan
    stops = [plan.origin, *plan.route]
    return (
        0 <= bomber.flown <= len(plan.route)
        and 0 < plan.outbound <= len(plan.route)
        and 0 <= plan.delay <= LONGEST_DELAY
        and all(setup.grid.has(at) for at in stops)
        and all(setup.grid.distance(stops[card], at) == 1 for card, at in enumerate(plan.route))
        and (plan.feint or stops[plan.outbound] == plan.target)
    )


def is_legal_raid(setup: Setup, bomber: Bomber) -> bool:
    plan = bomber.plan
    return (
        is_flyable(setup, bomber)
        and is_plotted(plan)
        and cards_left(setup, plan) >= 0
        and plan.start in setup.british_airfields_in(plan.origin)
        and (plan.feint or plan.target in setup.city_values)
        and (plan.home == UNCHOSEN or plan.home in setup.british_airfields_in(plan.end()))
    )


def faults_in_plans(state: Duel) -> list[str]:
    setup, he177, faults = state.setup, state.he177, []
    if any(b.plan.confirmed and not b.aborted and not is_legal_raid(setup, b) for b in state.bombers):
        faults.append("a British plan is not a legal one")
    if len(state.bombers) == 2:
        one, other = state.bombers[0].plan, state.bombers[1].plan
        if (
            one.target == other.target != NOWHERE
            or (one.delay and other.delay)
            or (one.spoof and other.spoof)
        ):
            faults.append("the two raids do not fit together")
    if setup.rules.baby_blitz and he177.plan.confirmed:
        plotted = he177_is_plotted(setup, he177.plan) and he177.plan.target in setup.british_cities
        if not plotted or len(he177.plan.route) > HE177_CARDS or not is_flyable(setup, he177):
            faults.append("the He177's plan is not a legal one")
    return faults


def faults_in_markers(state: Duel) -> list[str]:
    setup, faults = state.setup, []
    if sorted(state.markers) != sorted(MARKERS) or sorted(state.destroyed) != sorted(MARKERS):
        return ["the kinds of marker are not the game's"]
    for kind in MARKERS:
        unplaced = state.in_stock(kind) - len(state.destroyed[kind])
        if unplaced < 0 or (state.turn and unplaced):
            faults.append(f"{kind} markers were lost or made")
        if state.markers[kind] and not set(state.markers[kind]) <= set(setup.sites_for(kind)):
            faults.append(f"a {kind} marker lies where none may")
    load = setup.rules.mosquito_load
    dropped = sum([load - mosquito.markers for mosquito in state.mosquitos])
    if any(not 0 <= mosquito.markers <= load for mosquito in state.mosquitos) or len(
        state.target_markers
    ) > dropped * (2 if setup.rules.medals else 1):
        faults.append("a Mosquito's markers were lost or made")
    return faults


def faults_in(state: Duel) -> list[str]:
    setup = state.setup
    forces = [len(state.squadrons), len(state.bombers), len(state.mosquitos), len(state.v1s)]
    pairs = len(setup.bomber_titles)
    if forces != [len(setup.tanks), pairs, pairs, 3 if setup.rules.baby_blitz else 0]:
        return ["aircraft were lost or made"]
    faults = faults_in_plans(state) + faults_in_markers(state)
    if any(len(counts) != 2 or min(counts) < 0 for counts in (state.vp, state.medals, state.new_medals)):
        faults.append("points and medals are not two counts each")
    if len(state.deck) != len(setup.weather) or not UNCHOSEN <= state.card < len(setup.weather):
        faults.append("the weather deck is not the scenario's")
    if not UNCHOSEN <= state.new_wind < 6 or not 0 <= state.windows <= 2:
        faults.append("the new wind or the number of Window cards is out of range")
    for squadron, tank in zip(state.squadrons, setup.tanks, strict=True):
        if not 0 <= squadron.fuel <= tank or not 0 <= squadron.altitude <= HIGH:
            faults.append("a squadron's fuel or altitude is out of range")
    heights = [each.altitude for each in [*state.bombers, state.he177]] + [
        each.altitude for each in state.mosquitos
    ]
    if any(not 0 <= height <= HIGH for height in heights):
        faults.append("an aircraft's altitude is out of range")
    hexes = [each.hex for each in [*state.bombers, state.he177]] + [each.hex for each in state.mosquitos]
    hexes += [each.hex for each in state.squadrons] + [each.hex for each in state.v1s]
    if any(at != NOWHERE and not setup.grid.has(at) for at in [*hexes, *state.saus, *state.sorties]):
        faults.append("an aircraft is off the map")
    return faults
