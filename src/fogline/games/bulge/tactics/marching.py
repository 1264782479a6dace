"""The scripted bot when it retreats, moves, reinforces and drives its trucks."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.bulge.names import SUPPLY, TANK, UNITS
from fogline.games.bulge.phases.movement import MovePieces
from fogline.games.bulge.phases.recall import RecallTrucks
from fogline.games.bulge.phases.reinforcement import Reinforce, entries
from fogline.games.bulge.phases.trucks import Drive, loadable
from fogline.games.bulge.pieces import ONE
from fogline.games.bulge.rules import routes
from fogline.games.bulge.rules.formations import due_formations
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.estimate import Best
from fogline.games.bulge.tactics.outlook import Outlook

TOKEN_COST: Final = 0.6
BLITZ_COST: Final = 1.8
WORTH_A_STEP: Final = 0.05
WHIM: Final = 0.4  # how far it may misjudge a hex, so that its plans vary
SMALLEST_LOAD: Final = 3


def best_post(outlook: Outlook, kind: int, hexes: list[int]) -> Best:
    best = Best(-1)
    for at in hexes:
        best.offer(at, outlook.post(kind, at, outlook.friends(at)))
    return best


def _gain(outlook: Outlook, kind: int, at: int, blitz: bool) -> float:
    """How much better off a unit would be after its best move."""
    state = outlook.state
    there = best_post(outlook, kind, routes.destinations(state, outlook.side, kind, at, blitz))
    return there.score - outlook.post(kind, at, state.forces[at].minus(ONE[kind]))


def retreat(state: Bulge, side: int, dice: Dice) -> int:
    """The best retreat for a side's own unit, or the worst for an enemy's that it pushes out."""
    outlook, verb, legal = Outlook(state, side), state.setup.moves.retreat, state.legal()
    best = Best(legal[0])
    for move in legal:
        kind, to = verb.arg(move, 0), verb.arg(move, 1)
        score = outlook.post(kind, to, outlook.friends(to)) + WHIM * dice.fraction()
        best.offer(move, score if side == state.to_act else -score)
    return best.move


def _spare_tokens(state: Bulge, side: int, at: int) -> int:
    """Those that no stack at the front can reach, and those that lie unguarded next to the enemy."""
    if state.in_enemy_zoc(side, at) and not state.has_units(side, at):
        return loadable(state, side, at).supplies
    for near in state.setup.vicinity[at]:
        if state.has_units(side, near) and state.in_enemy_zoc(side, near):
            return 0
    return max(0, loadable(state, side, at).supplies - int(state.has_units(side, at)))


def recall(state: Bulge, ask: RecallTrucks) -> int:
    """Every truck goes back for more, unless it stands on a dump that wants moving."""
    legal = state.legal()
    for move in legal[:-1]:
        at = state.setup.moves.recall.arg(move)
        none_left = not state.depot[ask.side].trucks
        if none_left or state.forces[at].trucks > 1 or _spare_tokens(state, ask.side, at) < SMALLEST_LOAD:
            return move
    return legal[-1]


def move_pieces(state: Bulge, ask: MovePieces, dice: Dice) -> int:
    """Finishes with the hexes that it has paid for, then pays for the best of the rest. Trucks go last."""
    outlook, moves, legal = Outlook(state, ask.side), state.setup.moves, state.legal()
    best = Best(moves.done.of(), WORTH_A_STEP)
    for move in legal:
        if moves.blitz.has(move):
            at = moves.blitz.arg(move)
            if _gain(outlook, TANK, at, True) > max(0.0, _gain(outlook, TANK, at, False)) + BLITZ_COST:
                return move
        elif moves.move.has(move):
            at = moves.move.arg(move, 1)
            best.offer(move, _gain(outlook, moves.move.arg(move, 0), at, at in state.blitzing))
    if best.move != moves.done.of():
        return best.move
    for move in legal:
        if moves.activate.has(move):
            gain = _activation_gain(outlook, moves.activate.arg(move)) - TOKEN_COST
            best.offer(move, gain * (1 + WHIM * dice.fraction()))
    if best.move != moves.done.of():
        return best.move
    for move in legal:
        if moves.truck.has(move):
            at = moves.truck.arg(move)
            if outlook.exposed[at] or _spare_tokens(state, ask.side, at) > 1:
                return move
    return best.move


def _activation_gain(outlook: Outlook, at: int) -> float:
    """A town can be taken only once, so the units after the first count for no more than a good step."""
    unmoved, first, rest = outlook.state.unmoved(at), 0.0, 0.0
    for kind in UNITS:
        if unmoved.count(kind):
            may_blitz = kind == TANK and outlook.tokens_near[at] > 1
            gain = max(0.0, _gain(outlook, kind, at, False))
            if may_blitz:
                gain = max(gain, _gain(outlook, kind, at, True) - BLITZ_COST)
            first = max(first, gain - 1.0)
            rest += min(gain, 1.0) * unmoved.count(kind)
    return first + rest


def place_unit(state: Bulge, side: int, kind: int, dice: Dice) -> int:
    outlook, legal = Outlook(state, side), state.legal()
    best = Best(legal[0])
    for move in legal:
        to = state.setup.moves.to.arg(move)
        best.offer(move, outlook.post(kind, to, outlook.friends(to)) + WHIM * dice.fraction())
    return best.move


def reinforce(state: Bulge, ask: Reinforce) -> int:
    """Tanks first, so that the trucks can follow them. Whoever finds no seat on a truck then walks."""
    moves, legal, depot = state.setup.moves, state.legal(), state.depot[ask.side]
    for move in legal:
        if moves.enter.has(move) and moves.enter.arg(move, 0) == TANK:
            number = moves.enter.arg(move, 1)
            blitz = moves.enter_blitz.of(number)
            return blitz if blitz in legal and _blitz_pays(state, ask.side, number) else move
    if moves.enter_truck.of() in legal and (depot.supplies or due_formations(state, ask.side)):
        return moves.enter_truck.of()
    return legal[0] if moves.enter.has(legal[0]) else moves.done.of()


def _blitz_pays(state: Bulge, side: int, number: int) -> bool:
    outlook = Outlook(state, side)
    further = routes.entry_destinations(state, side, TANK, state.setup.formations[number].edge, True)
    usual = best_post(outlook, TANK, entries(state, TANK, number))
    return best_post(outlook, TANK, further).score > usual.score + BLITZ_COST


def share_of_tokens(state: Bulge, side: int, loaded: int, other_trucks: int) -> int:
    """How many of the depot's tokens one truck should take."""
    tokens = state.depot[side].supplies + loaded
    return min(tokens, max(SMALLEST_LOAD, (tokens + other_trucks) // (other_trucks + 1)))


def _next_load(state: Bulge, ask: Drive) -> int | None:
    moves, legal, loaded = state.setup.moves, state.legal(), state.driving.supplies
    if ask.hex >= 0:
        wanted = _spare_tokens(state, ask.side, ask.hex) > 0
    else:
        wanted = loaded < share_of_tokens(state, ask.side, loaded, state.depot[ask.side].trucks)
    if wanted and moves.load.of(SUPPLY) in legal:
        return moves.load.of(SUPPLY)
    for move in legal:
        if moves.board.has(move):
            return move
    return None


def drive(state: Bulge, ask: Drive, dice: Dice) -> int:
    moves, legal = state.setup.moves, state.legal()
    if not ask.may_drive or ask.halted:
        return legal[-1]
    load = _next_load(state, ask)
    if load is not None:
        return load
    outlook, best = Outlook(state, ask.side), Best(legal[0])
    for move in legal:
        if moves.drive.has(move) or moves.unload.has(move):
            to = moves.drive.arg(move) if moves.drive.has(move) else ask.hex
            best.offer(move, outlook.delivery(to, state.driving) + WHIM * dice.fraction())
    return best.move
