"""The scripted bot in the air and in ground combat."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.bulge.names import AXIS, UNITS
from fogline.games.bulge.phases import air, ground
from fogline.games.bulge.phases.payment import Pay
from fogline.games.bulge.pieces import FULL_STACK, NOTHING, ONE, Force
from fogline.games.bulge.rules.routes import exits_from, way_out
from fogline.games.bulge.rules.supply import sources
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.estimate import WORTH, Best, Estimate, worth

TOKEN_COST: Final = 0.8
AMBITION: Final = 2.0  # what each VP of a town adds to an attack on it
WHIM: Final = 0.25  # the share by which it misjudges an attack or a strike, so that its plans vary
SURE_ENOUGH: Final = 0.85  # a group with this chance of clearing its target needs no more units


def prize(state: Bulge, side: int, at: int) -> float:
    """What emptying a hex is worth, beyond the losses: its town, its road and what lies there."""
    there = state.forces[at]
    if not there.units():
        return 0.0
    urgency = AMBITION * (2 if state.turn == state.setup.last_turn else 1)
    road = 1.5 if state.setup.roads[at] and side == AXIS else 0.0
    return urgency * state.setup.vp[at] + road + worth(state.setup, there.minus(there.combat_units())) / 2


def attack_gain(state: Bulge, side: int, at: int, units: Force, target: int) -> float:
    attack, reply = ground.exchange(state, side, at, units, target)
    dealt = Estimate(state.setup, attack.power, attack.targets, attack.retreat)
    gain = dealt.damage + dealt.clears * prize(state, side, target) - TOKEN_COST
    if reply is not None:
        taken = Estimate(state.setup, reply.power, units, reply.retreat)
        gain -= taken.damage + taken.clears * prize(state, 1 - side, at)
    return gain


def declare(state: Bulge, ask: ground.DeclareAttack, dice: Dice) -> int:
    moves = state.setup.moves
    best = Best(moves.decline.of(), 0.0)
    for move in state.legal()[:-1]:
        at = moves.attack.arg(move)
        units = ground.ready(state, at).at_most(FULL_STACK)
        for target in state.setup.neighbours[at]:
            if ground.is_target(state, ask.side, target):
                best.offer(
                    move, attack_gain(state, ask.side, at, units, target) * (1 + WHIM * dice.fraction())
                )
    return best.move


def _next_target(state: Bulge, ask: ground.FormGroups, units: Force) -> Best:
    best = Best(state.legal()[0])
    for target in ask.further_targets(state):
        gain = attack_gain(state, ask.side, ask.hex, units.at_most(FULL_STACK), target)
        best.offer(state.setup.moves.target.of(target), gain)
    return best


def form_groups(state: Bulge, ask: ground.FormGroups) -> int:
    """Everything goes at the best target, unless part of the stack is enough and there is another."""
    moves = state.setup.moves
    if not ask.groups:
        return _next_target(state, ask, ask.uncommitted(state)).move
    group, spare = ask.groups[-1], ask.may_join(state)
    if not spare.units():
        return moves.fire.of(ask.groups[0].target)
    needed = _enough(state, ask.side, group, spare)
    other = _next_target(state, ask, spare.minus(needed)) if needed.units() < spare.units() else None
    if other is None or other.score < TOKEN_COST:
        return moves.commit_all.of()
    for kind in UNITS:
        if needed.count(kind):
            return moves.commit.of(kind)
    return other.move


def _enough(state: Bulge, side: int, group: ground.Group, spare: Force) -> Force:
    """As many of the spare units as a group needs to be sure enough of its target."""
    more, targets = NOTHING, state.forces[group.target]
    for kind in UNITS:
        for _ in range(spare.count(kind)):
            power = state.setup.power(group.units.plus(more))
            if power and Estimate(state.setup, power, targets, "all").clears >= SURE_ENOUGH:
                return more
            more = more.plus(ONE[kind])
    return more


def token_to_spend(state: Bulge, side: int, at: int) -> int:
    """The source that is least wanted by other stacks, or likeliest to be lost."""
    found = sources(state, side, at)
    best = Best(found[0])
    for source in found:
        users = len(
            [near for near in state.setup.vicinity[source] if near != at and state.has_units(side, near)]
        )
        danger = WORTH[0] if state.in_enemy_zoc(side, source) else 0.0
        best.offer(source, danger + min(state.forces[source].supplies, 4) - 0.7 * users)
    return best.move


def pay(state: Bulge, ask: Pay) -> int:
    return state.setup.moves.pay.of(token_to_spend(state, ask.side, ask.hex))


def place_aircraft(state: Bulge, ask: air.PlaceAircraft, dice: Dice) -> int:
    """Bombers first. Each aircraft goes where it adds most, and fighters also hunt a weaker flight."""
    side, fly = ask.side, state.setup.moves.fly
    fighters_left, bombers_left = air.unplaced(state, side)
    bomber = 1 if bombers_left else 0
    best = Best(state.legal()[0])
    for at in range(state.setup.size):
        fighters, bombers = air.aircraft_over(state, side, at)
        opposing = sum(air.aircraft_over(state, 1 - side, at))
        gain = 0.0
        if ground.is_target(state, side, at):
            power = state.setup.strike_power(fighters, bombers)
            gain = _strike_gain(state, side, at, power + state.setup.strike_power(1 - bomber, bomber))
            gain -= _strike_gain(state, side, at, power)
        if opposing and fighters + bombers <= opposing:
            can_win = fighters + bombers + fighters_left > opposing
            gain = 0.9 if can_win and not bomber else gain / 4
        if gain:
            best.offer(fly.of(bomber, at), gain * (1 + WHIM * dice.fraction()))
    return best.move


def _strike_gain(state: Bulge, side: int, at: int, power: int) -> float:
    if not power:
        return 0.0
    struck = Estimate(
        state.setup, power, state.forces[at], way_out(state, at, exits_from(state, 1 - side, at))
    )
    at_the_front = state.in_enemy_zoc(1 - side, at)
    return struck.damage + struck.clears * prize(state, side, at) if at_the_front else struck.damage / 2
