"""The scripted bot: rules of thumb with a little noise, quick enough for a search's rollouts."""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.flames.names import LOW, NEUTRAL, NONE, TAILED, UNCHOSEN, VERY_LOW
from fogline.games.flames.phases.altitude import ChangeAltitude, MayFollow, Pay
from fogline.games.flames.phases.attack import ReturnFire, defensive_cards, return_fire_bursts
from fogline.games.flames.phases.briefing import ChooseAltitudes
from fogline.games.flames.phases.card_play import PlayCards
from fogline.games.flames.phases.choice import Choice
from fogline.games.flames.phases.discard_and_draw import Discard, cards_earned, room_in_hand
from fogline.games.flames.phases.engine_fire import RollOut
from fogline.games.flames.phases.exchange import Answer
from fogline.games.flames.phases.leaving import Leave, parting_cards
from fogline.games.flames.phases.sequence import NameElement
from fogline.games.flames.phases.strike import FireRockets, Strike, may_strike
from fogline.games.flames.phases.wingman import WingmanCards, WingmanTarget, offensive_cards, why_not_attack
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import QUIET
from fogline.games.flames.rules.position import burst_bonus
from fogline.games.flames.state import Flames
from fogline.games.flames.tactics import cardsense
from fogline.games.flames.tactics.worth import (
    bomb_points,
    promise,
    rocket_points,
    rounds_left,
    strafing_points,
    strikes_left,
)

USUAL_KILL: Final = 5  # the points for an aircraft that the weights of the flak's risk assume


def choose(state: Flames, dice: Dice) -> int:
    legal, ask = state.legal(), state.asking()
    if len(legal) == 1:
        return legal[0]
    if isinstance(ask, ChooseAltitudes):
        return _start(state, legal, dice)
    if not isinstance(ask, Choice):
        if isinstance(ask, NameElement) and not (state.order or state.setup.first_turn_wingman):
            return _open_the_game(state, legal, dice)
        return dice.choice(legal)
    plane = ask.plane(state)
    if isinstance(ask, Answer):
        return cardsense.answer(state, plane, legal, dice)
    if isinstance(ask, PlayCards):
        return _play_cards(state, ask, legal, dice)
    if isinstance(ask, WingmanCards | ReturnFire):
        return cardsense.hardest_hitting(state, legal)
    if isinstance(ask, Discard):
        return _discard(state, plane, legal)
    if isinstance(ask, Leave):
        return _leave(state, legal)
    if isinstance(ask, WingmanTarget):
        return legal[0] if _means_to_strike(state, plane) else _target(state, plane, ask.targets(state), dice)
    if isinstance(ask, ChangeAltitude):
        return _altitude(state, plane, legal, dice)
    if isinstance(ask, Pay):
        return cardsense.cheapest(state, plane, legal)[0]
    if isinstance(ask, MayFollow):
        stays_low = ask.upward(state) and promise(state, plane) > 1
        return legal[0] if stays_low or len(plane.hand) <= ask.cost(state) else legal[1]
    if isinstance(ask, Strike):
        return _strike(state, plane, legal)
    assert isinstance(ask, FireRockets | RollOut)
    return legal[-1]


def _start(state: Flames, legal: list[int], dice: Dice) -> int:
    """Near the formation if there is one, and otherwise high more often than low."""
    setup = state.setup
    levels = [setup.moves.start.arg(move, 1) for move in legal]
    if setup.mission.formation:
        return legal[dice.weighted([0.3 ** abs(level - setup.formation_level) for level in levels])]
    return dice.choice(legal)


def _open_the_game(state: Flames, legal: list[int], dice: Dice) -> int:
    """flames.turn.first: the element whose wingman loses least by it goes first."""
    wingmen = [state.number_two(state.setup.moves.go.arg(move)) for move in legal]
    lost = [0 if why_not_attack(state, each) else offensive_cards(state, each, QUIET) for each in wingmen]
    return dice.choice([move for move, cards in zip(legal, lost, strict=True) if cards == min(lost)])


def _leave(state: Flames, legal: list[int]) -> int:
    moves = state.setup.moves
    for plane in state.members(state.element):
        if moves.jettison.of(plane.number) in legal and _is_dead_weight(state, plane):
            return moves.jettison.of(plane.number)
        if moves.disengage.of(plane.number) in legal and _is_doomed(state, plane):
            return moves.disengage.of(plane.number)
    return moves.pass_


def _is_dead_weight(state: Flames, plane: Plane) -> bool:
    if not state.burden(plane) and state.setup.fuel_limits[plane.element]:
        return False
    if plane.store != "drop-tanks":
        return strikes_left(state, plane) == 0
    return not state.setup.fuel_limits[plane.element] or rounds_left(state) <= state.setup.fuel_rounds + 2


def _is_doomed(state: Flames, plane: Plane) -> bool:
    """A cripple costs no more for leaving, so it goes when it is nearly finished and can get away."""
    if not state.crippled(plane) or plane.fire != "none":
        return False
    left = state.model(plane).destroyed_at - plane.damage
    hunted = any(
        other.flying and other.side != plane.side and other.role == "leader" for other in state.planes
    )
    saves_points = state.model(plane).kill_points > state.points_for(plane)
    return (
        hunted
        and saves_points
        and left <= 2
        and parting_cards(state, plane) <= left
        and promise(state, plane) < 2
    )


def _strike_points(state: Flames, plane: Plane) -> float:
    if state.target_points >= state.setup.cap:
        return 0.0
    if plane.store in ("bombs", "torpedo"):
        return max(bomb_points(state, plane), strafing_points(state, plane))
    return strafing_points(state, plane) + rocket_points(state, plane)


def _flak_risk(state: Flames, plane: Plane) -> float:
    left = state.model(plane).destroyed_at - plane.damage
    stakes = state.model(plane).kill_points / USUAL_KILL
    return stakes * state.setup.flak * (0.2 + 1.3 / (left * left) + 0.4 / left)


def _means_to_strike(state: Flames, plane: Plane) -> bool:
    return may_strike(state, plane) and _strike_points(state, plane) > _flak_risk(state, plane) + 0.4


def _strike(state: Flames, plane: Plane, legal: list[int]) -> int:
    return legal[-1] if _strike_points(state, plane) > _flak_risk(state, plane) else legal[0]


def _appeal(state: Flames, attacker: Plane, target: Plane) -> float:
    """How much a point of damage to this target is worth, by the chance that it lands."""
    model = state.model(target)
    left = model.destroyed_at - target.damage
    prize = model.kill_points - state.points_for(target) + promise(state, target) + 2
    cards = len(target.hand) if target.role == "leader" else defensive_cards(state, target)
    appeal = prize / (left + 1) * 0.8**cards - 0.06 * max(0, return_fire_bursts(state, target))
    if target.opponent not in (NONE, attacker.number) and target.position > NEUTRAL:
        appeal += 0.2 * target.position
    return appeal * (0.3 if target.fire != "none" or target.leaking else 1.0)


def _target(state: Flames, attacker: Plane, targets: list[Plane], dice: Dice) -> int:
    best, most = state.setup.moves.pass_, 0.0
    for target in targets:
        appeal = _appeal(state, attacker, target) * (0.85 + 0.3 * dice.fraction())
        if appeal > most:
            best, most = state.setup.moves.target.of(target.number), appeal
    return best


def _firepower(state: Flames, leader: Plane) -> int:
    """The damage that the hand could do in a fresh attack, if all went well."""
    bursts = state.rating(leader, "bursts")
    position = max(leader.position, cardsense.position_in_reach(state, leader))
    return 0 if bursts < 0 else cardsense.firepower(state, leader, bursts + burst_bonus(state, position))


def _altitude(state: Flames, leader: Plane, legal: list[int], dice: Dice) -> int:
    moves, level = state.setup.moves, leader.altitude
    if leader.position > NEUTRAL:
        return moves.pass_
    best, most = moves.pass_, -99.0
    punch = 0.5 + 0.35 * _firepower(state, leader)
    for move in legal:
        step = 1 if move == moves.climb else -1 if move == moves.dive else 0
        worth = punch * _hunting(state, leader, level + step) - 0.25 * step + 0.2 * dice.fraction()
        if promise(state, leader) > 1:
            worth -= 2.0 * max(0, level + step - LOW)
        if level + step == VERY_LOW:
            worth -= 0.2
        if leader.position < NEUTRAL and step:
            worth += 0.3
        if worth > most:
            best, most = move, worth
    return best


def _hunting(state: Flames, leader: Plane, level: int) -> float:
    """The best target at a level, or a share of the best within reach of it."""
    most = 0.0
    for enemy in state.planes:
        if enemy.flying and enemy.side != leader.side:
            most = max(most, _appeal(state, leader, enemy) * 0.4 ** abs(enemy.altitude - level))
    return most


def _play_cards(state: Flames, ask: PlayCards, legal: list[int], dice: Dice) -> int:
    moves, leader = state.setup.moves, ask.plane(state)
    if state.attack.target != NONE:
        target = state.planes[state.attack.target]
        move = cardsense.press_attack(state, leader, target, ask.position(state), legal)
    elif _means_to_strike(state, leader) or not (leader.opponent != NONE or _firepower(state, leader)):
        move = moves.pass_
    else:
        move = _target(state, leader, ask.targets(state), dice)
    if move == moves.pass_ and leader.position == TAILED and moves.roll_down.has(legal[-1]):
        return legal[-1]
    return move


def _discard(state: Flames, leader: Plane, legal: list[int]) -> int:
    move, worth = cardsense.cheapest(state, leader, legal)
    room = room_in_hand(state, leader)
    replaced = room < cards_earned(state, leader, QUIET)
    return move if room < 0 or (replaced and worth < cardsense.WORTH_KEEPING) else legal[0]


def secret_choice(state: Flames) -> str | None:
    ask = state.asking()
    begins = isinstance(ask, ChooseAltitudes) and all(
        each.altitude == UNCHOSEN for each in ask.leaders(state)
    )
    return "altitudes" if begins else None
