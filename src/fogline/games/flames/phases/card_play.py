"""Step 4: the leader names a target and opens exchanges."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.flames.names import LEVELS, NEUTRAL, NONE
from fogline.games.flames.phases.altitude import why_not_climb, why_not_dive
from fogline.games.flames.phases.attack import attack_goes_on, begin_attack, end_attack, why_out_of_reach
from fogline.games.flames.phases.choice import Choice, card_named, card_played
from fogline.games.flames.phases.exchange import open_exchange, spend
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules import cues
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.rules.position import (
    GAINS,
    break_off,
    burst_bonus,
    position_against,
    standing,
    why_not_maneuver,
)
from fogline.games.flames.state import Flames

ONE_TARGET: Final = Refusal("flames.play.target", "A leader names one target in a turn.")
ENGAGED: Final = Refusal("flames.play.target", "An engaged leader can attack only its opponent.")
NO_TARGET: Final = Refusal("flames.play.target", "This card needs a target at your altitude.")
ANSWERS_ONLY: Final = Refusal("flames.play.target", "This card only answers: it never opens an exchange.")
NEEDS_A_WAY: Final = Refusal("flames.play.vertical-roll", "Vertical Roll opens with a climb or a dive.")
PODS: Final = Refusal("flames.store.gun-pods", "A leader with gun pods cannot open Half Loop.")
GUNS_OUT: Final = Refusal("flames.critical.bursts", "With Bursts below 0 it may not fire its guns.")
BEHIND: Final = Refusal(
    "flames.play.gunner", "The enemy is behind you: only a gunner can fire, up to his rating in bursts."
)


def why_not_target(state: Flames, leader: Plane, target: Plane) -> Refusal | None:
    """flames.play.target: one a turn, and its opponent if it has one."""
    if state.attack.named:
        return ONE_TARGET
    return why_out_of_reach(leader, target) or (None if leader.opponent in (NONE, target.number) else ENGAGED)


def bursts_left(state: Flames, leader: Plane, position: int) -> int:
    """flames.play.guns, flames.play.gunner, flames.critical.bursts-detail: what it may yet fire."""
    if position < NEUTRAL:
        return state.gunner(leader) - state.attack.gunner_bursts
    bursts = state.rating(leader, "bursts")
    return 0 if bursts < 0 else max(0, bursts + burst_bonus(state, position) - state.attack.bursts)


def why_not_open(state: Flames, leader: Plane, card: Card, position: int) -> Refusal | None:
    """Why a card cannot be opened on a target against which the leader has this position."""
    if card.border == "blue" and card is not state.setup.counter:
        return ANSWERS_ONLY
    if card.is_gun:
        if card.bursts <= bursts_left(state, leader, position):
            return None
        return (
            BEHIND
            if position < NEUTRAL
            else GUNS_OUT
            if state.rating(leader, "bursts") < 0
            else state.setup.few_bursts
        )
    if card.type not in GAINS:
        return NEEDS_A_WAY if card.type == "vertical-roll" else ANSWERS_ONLY
    if card.type == "half-loop" and leader.store == "gun-pods":
        return PODS
    return why_not_maneuver(card, position)


def _open(state: Flames, leader: Plane, card: Card, position: int, dice: Dice) -> None:
    by_gunner = card.is_gun and position < NEUTRAL
    if by_gunner:
        state.attack.gunner_bursts += card.bursts
    else:
        state.attack.bursts += card.bursts
    if log := dice.log:
        cue = cues.opened(state, leader, card)
        if by_gunner:
            log.tell("flames.play.gunner", f"{state.name(leader)} fires {card} from its rear gun.", cue=cue)
        else:
            rule = "flames.play.guns" if card.is_gun else "flames.position.cards"
            log.tell(rule, f"{state.name(leader)} plays {card}.", cue=cue)
    open_exchange(state, leader, state.attack.target, card, "gunner" if by_gunner else "attack")


@dataclass(frozen=True)
class PlayOn(Step):
    """flames.turn.steps: an attack ends when either aircraft is gone, or the attacker has nothing left."""

    def run(self, state: Flames, dice: Dice) -> None:
        if not (attack_goes_on(state) and state.planes[state.attack.attacker].holds_anything):
            end_attack(state, dice)
        state.then(NEXT_CARD)  # `PlayCards` again, below


PLAY_ON: Final = PlayOn()


@dataclass(frozen=True)
class PlayCards(Choice):
    first: bool

    def plane(self, state: Flames) -> Plane:
        return state.planes[state.attack.attacker]

    def position(self, state: Flames) -> int:
        return position_against(state, self.plane(state), state.planes[state.attack.target])

    def targets(self, state: Flames) -> list[Plane]:
        leader = self.plane(state)
        if state.attack.named:  # only a short cut: `why_not_target` would refuse them all
            return []
        return [
            enemy for enemy in state.enemies_level_with(leader) if not why_not_target(state, leader, enemy)
        ]

    def applies(self, state: Flames) -> bool:
        leader = self.plane(state)
        return leader.flying and (leader.holds_anything or len(self.targets(state)) > 0)

    def choices(self, state: Flames) -> list[int]:
        moves, leader = state.setup.moves, self.plane(state)
        held = state.held(leader)
        choices = [moves.pass_]
        if state.attack.target == NONE:
            choices += [moves.target.of(enemy.number) for enemy in self.targets(state)]
        else:
            position = self.position(state)
            choices += [
                moves.play.of(card.row) for card in held if not why_not_open(state, leader, card, position)
            ]
            if leader.throttles and not why_not_open(state, leader, state.setup.counter, position):
                choices.append(moves.throttle)
        if self.first and leader.position > NEUTRAL:
            choices.append(moves.release)
        for card in held:
            if card.type == "vertical-roll":
                if not why_not_climb(state, leader):
                    choices.append(moves.roll_up.of(card.row))
                if not why_not_dive(leader):
                    choices.append(moves.roll_down.of(card.row))
        return choices

    def why_not(self, state: Flames, move: int) -> Refusal | None:
        moves, leader = state.setup.moves, self.plane(state)
        if moves.target.has(move):
            return why_not_target(state, leader, state.planes[moves.target.arg(move)])
        if (card := card_played(state, move)) is not None:
            if state.attack.target == NONE:
                return ANSWERS_ONLY if card.border == "blue" else NO_TARGET
            return why_not_open(state, leader, card, self.position(state))
        if moves.roll_up.has(move):
            return why_not_climb(state, leader)
        return why_not_dive(leader) if moves.roll_down.has(move) else None

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        moves, leader = state.setup.moves, self.plane(state)
        if move == moves.pass_:
            end_attack(state, dice)
            return
        state.then(PLAY_ON)
        if moves.target.has(move):
            target = state.planes[moves.target.arg(move)]
            if log := dice.log:
                log.tell("flames.play.target", f"{state.name(leader)} attacks {state.name(target)}.")
            begin_attack(state, leader, target, dice)
        elif move == moves.release:
            break_off(state, leader, "flames.position.engaged", dice)
        elif moves.play.has(move) or move == moves.throttle:
            _open(state, leader, spend(state, leader, move), self.position(state), dice)
        else:
            up = moves.roll_up.has(move)
            card = state.take(leader, (moves.roll_up if up else moves.roll_down).arg(move))
            if log := dice.log:
                way = "climb" if up else "dive"
                text = f"{state.name(leader)} plays Vertical Roll to {way}."
                log.tell(
                    "flames.play.vertical-roll", text, cue=cues.played(state, leader, card, NONE, "rolls")
                )
            open_exchange(state, leader, leader.opponent, card, "climb" if up else "dive")

    def prompt(self, state: Flames) -> str:
        leader = self.plane(state)
        if state.attack.target == NONE:
            deed = "may choose a target" if self.targets(state) else "has nobody left to attack in this turn"
            return f"{state.name(leader)} {deed}."
        position, target = self.position(state), state.planes[state.attack.target]
        bursts = counted(bursts_left(state, leader, position), "burst")
        guns = f", with {bursts} left" if position >= NEUTRAL else ""
        deed = "Play a card, or stop." if len(state.legal()) > 1 else "It has nothing more to play."
        return f"{state.name(leader)} is {standing(position)} {state.name(target)}{guns}. {deed}"

    def describe(self, state: Flames, move: int) -> str:
        moves, level = state.setup.moves, self.plane(state).altitude
        if moves.target.has(move):
            return f"Attack {state.name(state.planes[moves.target.arg(move)])}"
        if moves.roll_up.has(move):
            return f"Vertical Roll up to {LEVELS[level + 1]}"
        if moves.roll_down.has(move):
            return f"Vertical Roll down to {LEVELS[level - 1]}"
        words = {moves.pass_: "Play no more cards", moves.release: "Give up the position"}
        return words[move] if move in words else f"Play {card_named(state, move)}"


FIRST_CARD: Final = PlayCards(True)
NEXT_CARD: Final = PlayCards(False)


@dataclass(frozen=True)
class CardStep(Step):
    def run(self, state: Flames, dice: Dice) -> None:
        leader = state.leader(state.element)
        if leader.fire != "ablaze":
            state.attack.restart(leader.number)
            state.then(FIRST_CARD)
        elif log := dice.log:
            log.tell("flames.critical.fire", f"{state.name(leader)} is ablaze, and plays no cards.")


CARD_STEP: Final = CardStep()
