"""Steps 6 and 7: the leader discards, and draws."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.flames.names import LOW, MEDIUM
from fogline.games.flames.phases.choice import Choice, card_named, discard, discards, modifiers_noted
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import QUIET
from fogline.games.flames.state import Flames


def cards_earned(state: Flames, leader: Plane, dice: Dice) -> int:
    """flames.turn.draw: what the leader draws if its hand has room."""
    horsepower = state.rating(leader, "horsepower")
    if horsepower <= 0:  # flames.critical.horsepower, flames.critical.horsepower-detail
        return int(leader.altitude <= LOW)
    thin_air = 0 if state.turbocharged(leader) else max(0, leader.altitude - MEDIUM)
    cards = horsepower + dice.modifier(int(leader.altitude <= LOW), "thick air", "flames.turn.draw-modifiers")
    cards += dice.modifier(-thin_air, "thin air", "flames.turn.draw-modifiers")
    return max(0, cards + dice.modifier(-state.burden(leader), "loaded", "flames.turn.draw-modifiers"))


def room_in_hand(state: Flames, leader: Plane) -> int:
    return state.rating(leader, "performance") - len(leader.hand)


def why_not_keep(state: Flames, leader: Plane) -> Refusal | None:
    if (room := room_in_hand(state, leader)) >= 0:
        return None
    text = f"{state.name(leader)} holds more than its Performance: discard {counted(-room, 'card')}."
    return Refusal("flames.turn.discard", text)


@dataclass(frozen=True)
class Discard(Choice):
    """flames.turn.discard: as many cards as the leader wishes, and at least down to its Performance."""

    def applies(self, state: Flames) -> bool:
        return len(self.plane(state).hand) > 0

    def choices(self, state: Flames) -> list[int]:
        leader = self.plane(state)
        keep = [] if why_not_keep(state, leader) else [state.setup.moves.pass_]
        return keep + discards(state, leader)

    def why_not(self, state: Flames, move: int) -> Refusal | None:
        return why_not_keep(state, self.plane(state)) if move == state.setup.moves.pass_ else None

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        if move != state.setup.moves.pass_:
            discard(state, self.plane(state), move, "flames.turn.discard", dice)
            state.then(self)

    def prompt(self, state: Flames) -> str:
        leader = self.plane(state)
        if refusal := why_not_keep(state, leader):
            return refusal.text
        earned, room = cards_earned(state, leader, QUIET), room_in_hand(state, leader)
        draw = f"It can draw {earned}, and has room for {room}."
        return f"{state.name(leader)} may discard. {draw}"

    def describe(self, state: Flames, move: int) -> str:
        return "End the turn" if move == state.setup.moves.pass_ else f"Discard {card_named(state, move)}"


DISCARD: Final = Discard()


@dataclass(frozen=True)
class Draw(Step):
    def run(self, state: Flames, dice: Dice) -> None:
        for plane in state.members(state.element):
            plane.attacked = False
            if plane.throttles < state.thrust(plane):
                plane.throttles += 1
                if log := dice.log:
                    log.tell("flames.turn.thrust", f"{state.name(plane)} regains a Full Throttle counter.")
        leader, noted = state.leader(state.element), modifiers_noted(dice)
        if leader.flying:
            room = room_in_hand(state, leader)
            earned = cards_earned(state, leader, dice) if room else 0
            earned += dice.modifier(min(0, room - earned), "for lack of room", "flames.turn.draw")
            drawn = state.draw(leader, earned, dice)
            if log := dice.log:
                text = f"{state.name(leader)} draws {counted(drawn, 'card')}, and holds {len(leader.hand)}."
                if not room:
                    text = f"{state.name(leader)} has a full hand of {len(leader.hand)}, and draws nothing."
                log.tell("flames.turn.draw", text, modifiers=log.modifiers[noted:])


DRAW: Final = Draw()
