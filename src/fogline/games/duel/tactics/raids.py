"""The British bombers: their airfields, their plans, and what is decided for them in flight."""

from functools import lru_cache
from typing import Final

from fogline.engine.dice import Dice
from fogline.games.duel.names import BRITISH, FLAK, HIGH, LOW, MARKERS, SEARCHLIGHT
from fogline.games.duel.phases.bomber import spoof_raid
from fogline.games.duel.phases.medals import Suppress
from fogline.games.duel.pieces import Plan
from fogline.games.duel.rules.bomber_combat import ground_fire_in, strike_on
from fogline.games.duel.rules.plan_choices import raid_in_hand
from fogline.games.duel.rules.route_limits import cards_after, cards_left, homes_for, windows_owed
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.rules.weather import Weather
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.courses import CARD_WHIM, TARGET_WHIM, Atlas, best_of, softened
from fogline.games.duel.tactics.escort import worth_of_destroying
from fogline.games.duel.tactics.outlook import Outlook, fighter_tolls, outlook_in

MEDALS_IN_RESERVE: Final = 3  # for searchlights, which are worth more than 1 each
TOLL_OF_A_SPOOF_CARD: Final = 0.3  # little, for the squadrons that meet it are not meeting the Main Raid
WORTH_OF_A_FEINT: Final = -15.0  # a last resort, since it gives up the strike
# A far target leaves no cards for a detour, so the squadrons can tell the way home.
CARDS_FOR_DETOURS: Final = 6
TOLL_OF_A_FURTHER_CARD: Final = 3


@lru_cache(maxsize=32)
def _informed_atlas(
    outlook: Outlook, weather: Weather, flak: tuple[int, ...], lights: tuple[int, ...]
) -> Atlas:
    tolls, rules = fighter_tolls(outlook.setup, weather), outlook.setup.rules
    for at in flak:
        tolls[at] += rules.flak_value
    for at in lights:
        tolls[at] += rules.searchlight_value * (1.4 if at in flak else 0.4)
    return Atlas(outlook.setup, tolls, outlook.prizes, rules.baby_blitz)


def atlas_in(state: Duel) -> Atlas:
    """A new plan in flight is made with the defences in sight."""
    if not state.turn:
        return outlook_in(state).wary
    return _informed_atlas(
        outlook_in(state), state.weather(), state.markers[FLAK], state.markers[SEARCHLIGHT]
    )


def take_window(state: Duel, dice: Dice) -> int:
    """Outside a campaign Window gives the German a Wilde Sau, so it is not always worth it."""
    return state.legal()[-1 if state.setup.rules.campaign or dice.fraction() < 0.6 else 0]


def station(state: Duel, dice: Dice) -> int:
    setup, legal = state.setup, state.legal()
    if len(legal) == 1:
        return legal[0]
    verb = setup.moves.table.verb_of(legal[0])
    fields = [setup.british_airfields[verb.arg(move)] for move in legal]
    worths = [-float(min([setup.grid.distance(field, city) for city in setup.targets])) for field in fields]
    return legal[dice.weighted(softened(worths, 0.4))]


def worth_of_target(state: Duel, plan: Plan, city: int, left: int) -> float:
    atlas, prize = atlas_in(state), strike_on(state, city, False, NO_DICE, plan.spoof).british_vp
    course = atlas.spoofs[city] if plan.spoof else atlas.raids[city]
    starts = [plan.end()] if plan.origin else state.setup.british_airfields
    if not (plan.spoof or state.turn):
        near = (state.setup.route_cards - CARDS_FOR_DETOURS) // 2
        further = max(0, state.setup.cards_home[city] - near)
        prize -= TOLL_OF_A_FURTHER_CARD * further
    return (prize - min([course.toll_from(start, left) for start in starts])) * (2 if plan.spoof else 1)


def worth_of_card(state: Duel, plan: Plan, at: int, left: int) -> float:
    atlas = atlas_in(state)
    if plan.feint:
        way = min([cards_after(state.setup, plan, at, home) for home in homes_for(state, plan)])
        return -atlas.home.tolls[left - 1][at] - way
    course = atlas.home if plan.outbound else (atlas.spoofs if plan.spoof else atlas.raids)[plan.target]
    if (
        plan.outbound
        and at in course.ends
        and not any(field in homes_for(state, plan) for field in state.setup.british_airfields_in(at))
    ):
        return -course.tolls[left - 1][at] - 2
    return -course.tolls[left - 1][at] - (state.setup.grid.distance(at, plan.target) / 2 if plan.spoof else 0)


def worth_for_route(state: Duel, plan: Plan, move: int) -> float:
    setup, moves = state.setup, state.setup.moves
    left = max(1, cards_left(setup, plan) - (windows_owed(state) if len(state.bombers) == 1 else 0))
    if moves.plot.has(move):
        return worth_of_card(state, plan, moves.plot.arg(move), left) / (
            CARD_WHIM / 2 if plan.spoof else CARD_WHIM
        )
    if moves.target.has(move):
        return worth_of_target(state, plan, moves.target.arg(move), left) / (1 if state.turn else TARGET_WHIM)
    if moves.start.has(move):
        start = setup.british_airfields[moves.start.arg(move)]
        return (atlas_in(state).worth(plan.target, start, left) - int(state.weather().fog[start])) / CARD_WHIM
    if moves.home.has(move):
        return 0.0 if state.weather().fog[plan.end()] else 9.0
    return WORTH_OF_A_FEINT if moves.feint.has(move) else 0.0


def worth_for_plans(state: Duel, move: int) -> float:
    moves, outlook = state.setup.moves, outlook_in(state)
    if moves.main.has(move):
        origin = state.bombers[moves.main.arg(move)].plan.origin
        return max([outlook.wary.worth(city, origin, state.setup.route_cards) for city in outlook.prizes]) / 2
    if moves.window.has(move):
        plan, card = state.bombers[moves.window.arg(move)].plan, moves.window.arg(move, 1)
        at = plan.route[card - 1]
        if card in plan.windows or state.weather().sky[at] == "storm":
            return -9.0
        lights = float(state.count(SEARCHLIGHT, at)) if state.turn else outlook.guns[at] / 2
        return 2 * (lights + outlook.fighters[at]) - 3 * int(plan.spoof)
    if moves.delay.has(move):  # the Spoof Raid goes first, to draw the squadrons and burn their fuel
        return -9.0 if state.bombers[moves.delay.arg(move)].plan.spoof else -2.0
    return 9.0 if moves.replot.has(move) else 0.0


def plan_raids(state: Duel, dice: Dice) -> int:
    legal, bomber = state.legal(), raid_in_hand(state)
    if len(legal) == 1:
        return legal[0]
    if bomber is None or state.setup.moves.main.has(legal[0]):
        worths = [worth_for_plans(state, move) for move in legal]
    else:
        worths = [worth_for_route(state, bomber.plan, move) for move in legal]
    return legal[dice.weighted(softened(worths, 1.0))]


def choose_altitude(state: Duel, dice: Dice) -> int:
    flak = sum([state.count(FLAK, at) for bomber in state.bombers for at in bomber.plan.route])
    rules = state.setup.rules
    return state.setup.moves.bomber.of(LOW if flak * rules.low_flak_bonus < rules.low_strike_bonus else HIGH)


def may_abort(state: Duel, dice: Dice) -> int:
    spoof = spoof_raid(state)
    plan, worth = spoof.plan, 0.0
    if plan.target:
        worth += strike_on(state, plan.target, False, NO_DICE, True).british_vp
    for at in plan.route[spoof.flown :]:
        worth -= (
            TOLL_OF_A_SPOOF_CARD + ground_fire_in(state, at, spoof.altitude == LOW, NO_DICE, True).german_vp
        )
    return state.legal()[-1 if worth < 0 else 0]


def worth_of_a_medal(state: Duel) -> float:
    """One can always cancel 1, unless there are more than will ever be needed."""
    return 1.2 if state.medals[BRITISH] < 8 else 0.9


def suppress(state: Duel, dice: Dice) -> int:
    legal, verb = state.legal(), state.setup.moves.suppress
    ask = state.asking()
    assert isinstance(ask, Suppress)
    bomber = state.bombers[ask.number]
    worths = [
        worth_of_destroying(state, MARKERS[verb.arg(move)], bomber.hex, state.medals[BRITISH], True)
        for move in legal[1:]
    ]
    return best_of(legal, [worth_of_a_medal(state), *worths])


def cancel(state: Duel, dice: Dice) -> int:
    legal = state.legal()
    last_raid = state.night == state.setup.rules.nights and any(b.has_struck() for b in state.bombers)
    spare = state.medals[BRITISH] - (0 if last_raid else MEDALS_IN_RESERVE)
    return legal[max(0, min(spare, len(legal) - 1))]
