"""Step 3: climbing and diving, and the opponent who follows."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.flames.names import ADVANTAGED, LEVELS, NONE, VERY_LOW
from fogline.games.flames.phases.choice import Choice, card_named, discard, discards
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.position import break_off
from fogline.games.flames.state import Flames

AT_CEILING: Final = Refusal("flames.altitude.change", "This aircraft is at its ceiling.")
AT_GROUND: Final = Refusal("flames.altitude.levels", "There is no level below very low.")
ENGINE_OUT: Final = Refusal("flames.critical.horsepower", "With no Horsepower left it can never climb.")
BURNING: Final = Refusal("flames.fire.dive", "An element cannot climb while one of its aircraft burns.")
NO_CARD: Final = Refusal("flames.altitude.change", "A climb costs a card, and the hand is empty.")


def why_not_climb(state: Flames, leader: Plane) -> Refusal | None:
    if leader.altitude >= state.model(leader).ceiling:
        return AT_CEILING
    if state.rating(leader, "horsepower") <= 0:
        return ENGINE_OUT
    return BURNING if state.on_fire(leader.element) else None


def why_not_dive(leader: Plane) -> Refusal | None:
    return AT_GROUND if leader.altitude == VERY_LOW else None


def change_level(state: Flames, leader: Plane, up: bool, rule: str, dice: Dice) -> None:
    """flames.altitude.levels: moves the element. A dive draws a card, even beyond the hand limit."""
    for plane in state.members(leader.element):
        plane.altitude += 1 if up else -1
    drawn = 0 if up else state.draw(leader, 1, dice)
    if log := dice.log:
        move = f"{'climbs' if up else 'dives'} to {LEVELS[leader.altitude]}"
        log.tell(rule, f"{state.element_name(leader.element)} {move}{' and draws a card' if drawn else ''}.")


@dataclass(frozen=True)
class Pay(Choice):
    """Discards cards for a climb, or for following."""

    leader: int
    cards: int

    def plane(self, state: Flames) -> Plane:
        return state.planes[self.leader]

    def applies(self, state: Flames) -> bool:
        return self.cards > 0

    def choices(self, state: Flames) -> list[int]:
        return discards(state, self.plane(state))

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        leader = self.plane(state)
        rule = "flames.altitude.levels" if leader.element == state.element else "flames.altitude.follow"
        discard(state, leader, move, rule, dice)
        state.then(Pay(self.leader, self.cards - 1))

    def prompt(self, state: Flames) -> str:
        return f"{state.name(self.plane(state))} must discard {counted(self.cards, 'card')} for that move."

    def describe(self, state: Flames, move: int) -> str:
        return f"Discard {card_named(state, move)}"


@dataclass(frozen=True)
class MayFollow(Choice):
    """flames.altitude.follow: an opponent that is advantaged or tailing may pay to stay engaged."""

    leader: int

    def plane(self, state: Flames) -> Plane:
        return state.planes[self.leader]

    def upward(self, state: Flames) -> bool:
        follower = self.plane(state)
        return state.planes[follower.opponent].altitude > follower.altitude

    def cost(self, state: Flames) -> int:
        return int(self.upward(state)) + int(self.plane(state).position == ADVANTAGED)

    def applies(self, state: Flames) -> bool:
        follower = self.plane(state)
        if follower.position < ADVANTAGED:
            return False
        if self.upward(state):
            return why_not_climb(state, follower) is None and len(follower.hand) >= self.cost(state)
        return len(follower.hand) >= self.cost(state) or state.deck.size > 0 or any(state.deck.pile)

    def choices(self, state: Flames) -> list[int]:
        return [state.setup.moves.pass_, state.setup.moves.follow]

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        if move == state.setup.moves.follow:
            state.then(Pay(self.leader, self.cost(state)))
            change_level(state, self.plane(state), self.upward(state), "flames.altitude.follow", dice)

    def prompt(self, state: Flames) -> str:
        follower = self.plane(state)
        quarry = state.planes[follower.opponent]
        way = "climbed" if self.upward(state) else "dived"
        news = f"{state.name(quarry)} has {way} to {LEVELS[quarry.altitude]}."
        return f"{news} Does {state.name(follower)} follow?"

    def describe(self, state: Flames, move: int) -> str:
        if move == state.setup.moves.pass_:
            return "Let it go"
        price = [] if self.upward(state) else ["draw 1"]
        price += [f"discard {self.cost(state)}"] if self.cost(state) else []
        return f"Follow ({', '.join(price)})"


@dataclass(frozen=True)
class PartCompany(Step):
    """An engagement ends if the opponent has not followed."""

    def run(self, state: Flames, dice: Dice) -> None:
        leader = state.leader(state.element)
        if leader.opponent != NONE and state.planes[leader.opponent].altitude != leader.altitude:
            break_off(state, leader, "flames.altitude.follow", dice)


PART_COMPANY: Final = PartCompany()


def invite_follower(state: Flames, leader: Plane) -> None:
    """After the element whose turn it is has changed level."""
    if leader.opponent != NONE:
        state.then(MayFollow(leader.opponent), PART_COMPANY)


@dataclass(frozen=True)
class ChangeAltitude(Choice):
    """flames.altitude.change: one level up or down, or none."""

    def applies(self, state: Flames) -> bool:
        leader = self.plane(state)
        return leader.flying and (why_not_dive(leader) is None or len(self.choices(state)) > 1)

    def choices(self, state: Flames) -> list[int]:
        moves = state.setup.moves
        return [move for move in [moves.pass_, moves.climb, moves.dive] if self.why_not(state, move) is None]

    def why_not(self, state: Flames, move: int) -> Refusal | None:
        moves, leader = state.setup.moves, self.plane(state)
        if move == moves.climb:
            return why_not_climb(state, leader) or (None if leader.hand else NO_CARD)
        return why_not_dive(leader) if move == moves.dive else None

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        moves, leader = state.setup.moves, self.plane(state)
        if move != moves.pass_:
            change_level(state, leader, move == moves.climb, "flames.altitude.change", dice)
            invite_follower(state, leader)
        if move == moves.climb:
            state.then(Pay(leader.number, 1))

    def prompt(self, state: Flames) -> str:
        return f"{state.element_name(state.element)} may change altitude."

    def describe(self, state: Flames, move: int) -> str:
        moves, level = state.setup.moves, self.plane(state).altitude
        if move == moves.climb:
            return f"Climb to {LEVELS[level + 1]}, for a card"
        return f"Dive to {LEVELS[level - 1]}, and draw" if move == moves.dive else "Stay level"


CHANGE_ALTITUDE: Final = ChangeAltitude()
