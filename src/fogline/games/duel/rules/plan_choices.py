"""The British plans, choice by choice. Players draft their own with these, and `guess` the enemy's.

All progress lies in the secret plans, so the German cannot count the decisions.
"""

from typing import Final, Literal

from fogline.base.errors import Refusal
from fogline.games.duel.names import LONGEST_DELAY, NOWHERE, UNCHOSEN
from fogline.games.duel.pieces import Bomber, Plan
from fogline.games.duel.rules.route_limits import (
    aimed_at,
    can_finish,
    cards_left,
    is_aimed,
    is_plotted,
    landings,
    next_hexes,
    partner_of,
    taken_target,
    targets_for,
    windows_owed,
)
from fogline.games.duel.setup import Setup
from fogline.games.duel.state import Duel

Stage = Literal["roles", "split", "target", "start", "route", "escort", "window", "confirm"]


SAME_TARGET: Final = Refusal("duel.blitz.raids", "The two raids must have different targets.")
OUT_OF_REACH: Final = Refusal("duel.setup.plan", "Hex {at} has no German city within the bomber's reach.")
START_TOO_FAR: Final = Refusal("duel.route.cards", "From there the raid needs more than {cards} cards.")


def raid_in_hand(state: Duel) -> Bomber | None:
    """The raid whose route is being plotted. The Main Raid comes first."""
    found = None
    for bomber in state.bombers:
        if not bomber.finished and not is_plotted(bomber.plan) and (found is None or found.plan.spoof):
            found = bomber
    return found


def stage_of(state: Duel) -> Stage:
    if len(state.bombers) == 2 and not state.bombers[0].plan.spoof and not state.bombers[1].plan.spoof:
        return "roles"
    if bomber := raid_in_hand(state):
        if bomber.plan.spoof and state.is_joint() and not state.shared:
            return "split"
        if not is_aimed(bomber.plan):
            return "target"
        return "start" if bomber.plan.start == UNCHOSEN else "route"
    if state.mosquitos[0].start == UNCHOSEN:
        return "escort"
    return "window" if windows_owed(state) else "confirm"


def started_from(setup: Setup, plan: Plan, field: int) -> Plan:
    started = plan.clone()
    started.start, started.origin = field, setup.british_airfields[field]
    return started


def why_not_start(state: Duel, bomber: Bomber, plan: Plan, field: int) -> Refusal | None:
    return None if can_finish(state, bomber, started_from(state.setup, plan, field)) else START_TOO_FAR


def is_in_reach(state: Duel, bomber: Bomber, plan: Plan) -> bool:
    """From its own airfield, or from any if it has none yet."""
    if plan.origin:
        return can_finish(state, bomber, plan)
    return any(
        why_not_start(state, bomber, plan, field) is None
        for field in range(len(state.setup.british_airfields))
    )


def targets_in_reach(state: Duel, bomber: Bomber) -> list[int]:
    """NOWHERE is a feint."""
    plan = bomber.plan
    return [at for at in targets_for(state, bomber, plan) if is_in_reach(state, bomber, aimed_at(plan, at))]


def why_not_target(state: Duel, bomber: Bomber, at: int) -> Refusal | None:
    if at == taken_target(state, bomber) != NOWHERE:
        return SAME_TARGET
    return None if at != NOWHERE and at in targets_in_reach(state, bomber) else OUT_OF_REACH


def vacant_airfields(state: Duel) -> list[int]:
    taken = [bomber.plan.start for bomber in state.bombers] + [each.start for each in state.mosquitos]
    return [field for field in range(len(state.setup.british_airfields)) if field not in taken]


def main_plan(state: Duel) -> Plan:
    return state.bombers[int(state.bombers[0].plan.spoof)].plan


def sharing(state: Duel, spoof: Plan, cards: int) -> Plan:
    plan = spoof.clone()
    plan.route = main_plan(state).route[:cards]
    return plan


def route_choices(state: Duel, bomber: Bomber, stage: Stage) -> list[int]:
    moves, plan = state.setup.moves, bomber.plan
    if stage == "route":
        cards = [moves.plot.of(at) for at in next_hexes(state, bomber, plan)]
        return cards + [moves.home.of(field) for field in landings(state, bomber, plan)]
    if stage == "start":
        fields = range(len(state.setup.british_airfields))
        return [
            moves.start.of(field) for field in fields if why_not_start(state, bomber, plan, field) is None
        ]
    if stage == "split":  # duel.blitz.split-limits
        counts = range(max(1, bomber.flown), main_plan(state).outbound)
        return [moves.split.of(n) for n in counts if can_finish(state, bomber, sharing(state, plan, n))]
    return [
        moves.feint.of() if target == NOWHERE else moves.target.of(target)
        for target in targets_in_reach(state, bomber)
    ]


def window_choices(state: Duel) -> list[int]:
    """Window on a shared card takes a card from both raids, and must leave room for the other Window."""
    spares = [
        0 if each.finished or each.plan.confirmed else cards_left(state.setup, each.plan)
        for each in state.bombers
    ]
    may_share = min(spares) > 0 and sum(spares) > windows_owed(state)
    return [
        state.setup.moves.window.of(number, card)
        for number, bomber in enumerate(state.bombers)
        for card in range(bomber.flown + 1, len(bomber.plan.route) + 1)
        if spares[number] and (card > state.shared or (number == 0 and may_share))
    ]


def may_delay(state: Duel) -> bool:
    """duel.blitz.raids: one of two separate raids may wait."""
    waiting = any(bomber.plan.delay for bomber in state.bombers)
    return len(state.bombers) == 2 and not state.turn and not state.is_joint() and not waiting


def draft_choices(state: Duel) -> list[int]:
    moves, stage = state.setup.moves, stage_of(state)
    if stage == "roles":
        return [moves.main.of(0), moves.main.of(1)]
    if bomber := raid_in_hand(state):
        return route_choices(state, bomber, stage)
    if stage == "escort":
        return [moves.escort.of(field) for field in vacant_airfields(state)]
    if stage == "window":
        return window_choices(state)
    turns = range(1, LONGEST_DELAY + 1 if may_delay(state) else 1)
    return [moves.done.of()] + [moves.delay.of(number, wait) for number in range(2) for wait in turns]


def draft(state: Duel, move: int) -> None:
    setup, moves = state.setup, state.setup.moves
    if moves.main.has(move):
        state.bombers[1 - moves.main.arg(move)].plan.spoof = True
    elif bomber := raid_in_hand(state):
        plan = bomber.plan
        if moves.plot.has(move):
            plan.add_card(moves.plot.arg(move))
        elif moves.home.has(move):
            plan.home = moves.home.arg(move)
        elif moves.start.has(move):
            bomber.plan = started_from(setup, plan, moves.start.arg(move))
        elif moves.split.has(move):
            state.shared = moves.split.arg(move)
            bomber.plan = sharing(state, plan, state.shared)
        else:
            bomber.plan = aimed_at(plan, moves.target.arg(move) if moves.target.has(move) else NOWHERE)
    elif moves.escort.has(move):
        state.mosquitos[0].start = moves.escort.arg(move)
    elif moves.delay.has(move):
        state.bombers[moves.delay.arg(move)].plan.delay = moves.delay.arg(move, 1)
    elif moves.window.has(move):
        number, card = moves.window.args(move)
        for carrier in state.bombers if card <= state.shared else [state.bombers[number]]:
            carrier.plan.windows = tuple(sorted([*carrier.plan.windows, card]))
    else:
        for each in state.bombers:
            each.plan.confirmed = True


def turned_part(bomber: Bomber) -> Plan:
    """The plan as far as its cards have been turned, without its airfield of departure and its role."""
    plan, part = bomber.plan, Plan.__new__(Plan)
    landing = plan.home != UNCHOSEN and bomber.is_on_last_card()
    part.origin, part.start, part.spoof, part.confirmed = NOWHERE, UNCHOSEN, False, False
    part.route = plan.route[: bomber.flown]
    part.feint = plan.feint and (landing or bomber.flown > plan.outbound)
    part.target = plan.target if bomber.has_struck() else NOWHERE
    part.outbound = plan.outbound if part.feint or part.target else 0
    part.home = plan.home if landing else UNCHOSEN
    part.delay = bomber.waited
    part.windows = tuple([card for card in plan.windows if card <= bomber.flown]) if plan.windows else ()
    return part


def reopen(state: Duel, bomber: Bomber) -> None:
    """duel.advanced.replot-limits: the unturned cards are taken up, but airfield, role and delay stay."""
    old, plan = bomber.plan, turned_part(bomber)
    plan.origin, plan.start, plan.spoof, plan.delay = old.origin, old.start, old.spoof, old.delay
    bomber.plan = plan
    if state.is_joint():
        state.shared = 0


def take_back(state: Duel) -> bool:
    """Undoes the last choice of the draft, if there is one."""
    drafts = [bomber for bomber in state.bombers if not bomber.finished and not bomber.plan.confirmed]
    drafts.sort(key=lambda bomber: not bomber.plan.spoof)
    if take_back_trimmings(state, drafts) or any(take_back_from_route(state, each) for each in drafts):
        return True
    if state.turn or not drafts[0].plan.spoof:
        return False
    drafts[0].plan.spoof = False
    return True


def take_back_trimmings(state: Duel, drafts: list[Bomber]) -> bool:
    for bomber in drafts:
        if bomber.plan.delay and not state.turn:
            bomber.plan.delay = 0
            return True
    if any(turned_part(b).windows != b.plan.windows for b in drafts):
        for bomber in drafts:
            bomber.plan.windows = turned_part(bomber).windows
        return True
    if state.mosquitos[0].start != UNCHOSEN and not state.turn and len(state.bombers) == 1:
        state.mosquitos[0].start = UNCHOSEN
        return True
    return False


def take_back_from_route(state: Duel, bomber: Bomber) -> bool:
    plan, follows = bomber.plan, bomber.plan.spoof and state.is_joint()
    if plan.home != UNCHOSEN:
        plan.home = UNCHOSEN
    elif len(plan.route) > max(bomber.flown, state.shared if follows else 0):
        plan.remove_card()
    elif plan.origin and not state.turn and partner_of(state, bomber) is None:
        plan.origin, plan.start = NOWHERE, UNCHOSEN
    elif is_aimed(plan) and not is_aimed(turned_part(bomber)):
        plan.target, plan.feint, plan.outbound = NOWHERE, False, 0
    elif follows and state.shared:
        state.shared, plan.route = 0, plan.route[: bomber.flown]
    else:
        return False
    return True


def station_choices(state: Duel) -> list[int]:
    """duel.blitz.start: bomber A, bomber B, then the Mosquitos. Two on one airfield are a joint stream."""
    moves = state.setup.moves
    if state.bombers[1].plan.start == UNCHOSEN:
        return [moves.start.of(field) for field in range(len(state.setup.british_airfields))]
    if state.mosquitos[1].start == UNCHOSEN:
        return [moves.escort.of(field) for field in vacant_airfields(state)]
    return [moves.done.of()]


def station(state: Duel, move: int) -> None:
    moves = state.setup.moves
    if moves.start.has(move):
        bomber = state.bombers[int(state.bombers[0].plan.start != UNCHOSEN)]
        bomber.plan = started_from(state.setup, bomber.plan, moves.start.arg(move))
    else:
        state.mosquitos[int(state.mosquitos[0].start != UNCHOSEN)].start = moves.escort.arg(move)
