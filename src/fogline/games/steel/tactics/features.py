"""A position as numbers for the learned value. They hold on any table, and name no scenario.

They show only what the seat knows, since a guess at a whole army in the dark would be mostly noise.
"""

from math import log, sqrt
from typing import Final

from fogline.engine.network import Features, flag, nearness
from fogline.games.steel.names import BUNKER, HARD_COVER, LIGHT_COVER, NEITHER, OBJECTIVE_RADIUS, Card
from fogline.games.steel.phases.support_card import BLAST
from fogline.games.steel.pieces import Status, Unit, passenger_of
from fogline.games.steel.state import Steel
from fogline.games.steel.tactics.appraise import pin_share, stride
from fogline.games.steel.tactics.dangers import FAR, Dangers, dangers_in

ARMOUR: Final = {"none": 0.0, "light": 0.5, "medium": 1.0, "heavy": 1.5}
PLACE_NUMBERS: Final = 38


class Army:
    """What the features of one side's units share."""

    def __init__(self, state: Steel, side: int, known: list[Dangers]) -> None:
        self.side = side
        self.known = known
        self.points = state.setup.forces[side].points
        self.pin = pin_share(state, side)
        self.may_fire = flag(_has_card(state, "fire", side))
        self.may_assault = flag(_has_card(state, "assault", side))
        self.may_move = flag(state.is_to_come("move", side))
        count = len(state.setup.objectives)
        self.claimants = [0] * count
        self.ways = [FAR] * count  # of the nearest unit that could claim each objective
        self.presence = [0.0] * count  # the share of the army that is near each
        for each in known:
            for number in range(count if each.unit.effective else 0):
                way = each.place.ways[number]
                self.claimants[number] += int(way <= OBJECTIVE_RADIUS)
                self.ways[number] = min(self.ways[number], way)
                self.presence[number] += each.unit.profile.points / self.points * nearness(way, 300)


def _has_card(state: Steel, card: Card, side: int) -> bool:
    return state.is_to_come(card, side) or (state.card == card and state.to_act == side)


def features(state: Steel, seat: int) -> Features:
    own_known, enemy_known = dangers_in(state, seat)
    own, enemy = Army(state, seat, own_known), Army(state, 1 - seat, enemy_known)
    return Features(
        seat, _whole(state, own, enemy), _rows(state, own, enemy, True), _rows(state, enemy, own, False)
    )


def _rows(state: Steel, army: Army, other: Army, is_own: bool) -> list[list[float]]:
    rows: list[list[float]] = []
    known = 0
    for unit in state.armies[army.side]:
        if known < len(army.known) and army.known[known].unit.profile is unit.profile:
            dangers = army.known[known]
            row = _troops(state, unit, army, is_own) + _place(state, dangers, army, other, is_own)
            rows.append(row + _objectives(state, dangers, army, other))
            known += 1
        elif not unit.is_eliminated:
            rows.append(_troops(state, unit, army, is_own) + [0.0] * PLACE_NUMBERS)
    return rows


def _troops(state: Steel, unit: Unit, army: Army, is_own: bool) -> list[float]:
    profile, night = unit.profile, state.setup.night
    return [
        (profile.points + 2) / (army.points + 2 * len(state.armies[army.side])),
        flag(is_own),
        profile.points / 5,
        flag(profile.foot),
        ARMOUR[profile.armour],
        profile.soft_die / 8,
        profile.anti_armour_die / 10,
        min(1.5, profile.reach_cm / 40),
        (profile.assault_die - 4) / 4,
        stride(state, unit) / 100,
        flag(profile.flares and night.flares),
        flag(profile.infrared and night.infrared),
        flag(is_own and unit.status is Status.ABOARD),
        min(1.0, max(0, profile.arrives - state.turn) / 4),
    ]


def _place(state: Steel, dangers: Dangers, army: Army, other: Army, is_own: bool) -> list[float]:
    unit, place = dangers.unit, dangers.place
    crowd = friends = 0.0
    for each in army.known:
        if each is not dangers and unit.is_within(each.unit, 120):
            friends += 0.25 * flag(each.unit.effective)
            crowd += 0.5 * flag(unit.is_within(each.unit, BLAST))
    marker = unit.last_seen
    is_loaded = is_own and unit.profile.carrier and passenger_of(state.armies[army.side], unit) is not None
    return [
        1.0,
        flag(dangers.is_marker),
        min(1.0, (state.turn - marker.turn) / 4) if dangers.is_marker and marker else 0.0,
        flag(unit.pinned) * army.pin,
        flag(unit.immobilized),
        flag(unit.fired),
        flag(dangers.is_seen),
        flag(is_loaded),
        flag(place.cover >= LIGHT_COVER),
        flag(place.cover >= HARD_COVER) + flag(place.cover == BUNKER),
        flag(place.is_difficult),
        flag(place.is_hill),
        crowd,
        friends,
        nearness(dangers.to_enemy, 110),
        nearness(dangers.to_enemy, 220),
        nearness(dangers.to_enemy, 450),
        nearness(dangers.to_pinned, 200),
        nearness(place.to_enemy_zone, 250),
        nearness(place.to_enemy_zone, 700),
        dangers.shot,
        dangers.shot * army.may_fire,
        dangers.later_shot,
        sqrt(dangers.under_fire),
        sqrt(dangers.later_fire),
        sqrt(dangers.aimed_at) * other.may_fire,
        dangers.assault / 2,
        dangers.assault / 2 * army.may_assault,
        dangers.rush / 2,
        sqrt(dangers.assaulted) * (1 + other.may_assault) / 2,
        sqrt(dangers.rushed) * (1 + other.may_move) / 2,
    ]


def _objectives(state: Steel, dangers: Dangers, army: Army, other: Army) -> list[float]:
    on = alone = contests = near = wanted = first = in_time = 0.0
    left = state.setup.turns - state.turn + army.may_move
    for number, objective in enumerate(state.setup.objectives if dangers.unit.profile.armed else []):
        prize, way = 6 * objective.points / army.points, dangers.place.ways[number]
        beyond = max(0, way - OBJECTIVE_RADIUS)
        near = max(near, prize * nearness(way, 200))
        if not beyond:
            on = max(on, prize)
            alone += prize * flag(army.claimants[number] == 1 and dangers.unit.effective)
            contests += prize * flag(other.claimants[number] > 0)
        if army.claimants[number] <= int(not beyond) or other.claimants[number]:
            wanted = max(wanted, prize * nearness(beyond, 600))
            slack = left - beyond / dangers.stride if not dangers.unit.immobilized else flag(not beyond)
            in_time = max(in_time, prize * max(0.0, min(1.0, slack / 3 + 0.3)))
        if way == army.ways[number]:
            first += prize * nearness(beyond, 400)
    return [on, alone, contests, near, wanted, first, in_time]


def _whole(state: Steel, own: Army, enemy: Army) -> list[float]:
    setup, seat = state.setup, own.side
    scale = (own.points + enemy.points) / 12
    owned = held = claimed = reachable = pressure = unopposed = 0.0
    left = setup.turns - state.turn
    for number, objective in enumerate(setup.objectives):
        prize, mine, theirs = objective.points / scale, own.claimants[number] > 0, enemy.claimants[number] > 0
        owner = 0.0 if objective.owner == NEITHER else 1.0 if objective.owner == seat else -1.0
        owned += prize * owner
        held += prize * (owner if mine == theirs else 1.0 if mine else -1.0)
        claimed += prize * flag(mine)
        reachable += prize * nearness(max(0, own.ways[number] - OBJECTIVE_RADIUS), 50 * (left + 1))
        pressure += prize * (sqrt(own.presence[number]) - sqrt(enemy.presence[number]))
        unopposed += prize * flag(enemy.ways[number] > 2 * OBJECTIVE_RADIUS)
    lead, late = (state.lost[1 - seat] - state.lost[seat]) / scale, 1 / (1 + left / 2)
    return [
        flag(state.turn == 0),
        flag(setup.night.fallen),
        flag(setup.light == "moonlight"),
        flag(state.starshell),
        min(16, left) / 10,
        late,
        min(1.0, state.turn / 6),
        log((own.points + enemy.points) / 120),
        log(own.points / enemy.points),
        *_side(state, own),
        *_side(state, enemy),
        owned,
        owned * late,
        held,
        held * late,
        claimed * late,
        reachable,
        reachable * late,
        pressure,
        unopposed * late,
        lead,
        lead * late,
    ]


def _side(state: Steel, army: Army) -> list[float]:
    force, lost = state.setup.forces[army.side], state.lost[army.side] / army.points
    skill = state.setup.options.skilled_die + 1 if force.skilled and state.setup.night.skilled else 0
    orders = (force.command_dice * (force.command_die + 1) + skill) / 2
    return [
        3 * lost,
        (1.5 * lost) ** 3,
        flag(state.is_demoralized(army.side)),
        min(1.5, orders / len(force.profiles)),
        army.may_fire,
        army.may_assault,
        army.may_move,
        flag(state.card == "move" and state.to_act == army.side),
    ]
