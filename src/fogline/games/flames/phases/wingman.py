"""Step 2: the wingman attacks with a fresh mini-hand."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.games.flames.names import HIGH
from fogline.games.flames.phases.attack import END_ATTACK, attack_goes_on, begin_attack, why_out_of_reach
from fogline.games.flames.phases.choice import Choice, card_named, modifiers_noted
from fogline.games.flames.phases.exchange import open_exchange, spend
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import QUIET
from fogline.games.flames.rules import cues
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.rules.position import why_not_maneuver
from fogline.games.flames.state import Flames

WINGMAN_MANEUVERS: Final = ("maneuvering", "half-loop")

COVERED: Final = Refusal(
    "flames.wingman.attack",
    "A wingman attacks a leader only if that leader is alone, or is engaged with its own leader.",
)
FIRST_TURN: Final = Refusal("flames.turn.first", "The first turn of the game has no wingman step.")
ABLAZE: Final = Refusal("flames.fire.wingman", "A wingman that is ablaze cannot attack.")
LADEN: Final = Refusal(
    "flames.wingman.attack",
    "Its load lowers the wingman's Offensive, and it has no card to attack with. "
    "It may jettison the load as a turn begins.",
)
NO_CARDS: Final = Refusal(
    "flames.wingman.attack", "Damage or thin air leaves the wingman's Offensive no card to attack with."
)
ALONE: Final = Refusal(
    "flames.wingman.attack", "A wingman attacks before any climb or dive, and no enemy is at its altitude."
)
GUNS_ONLY: Final = Refusal(
    "flames.wingman.cards",
    "A wingman opens only gun cards and, against its leader's opponent, Maneuvering or Half Loop.",
)


def offensive_cards(state: Flames, wingman: Plane, dice: Dice) -> int:
    thin_air = wingman.altitude >= HIGH and not state.turbocharged(wingman)
    cards = state.rating(wingman, "offensive")
    cards += dice.modifier(-state.burden(wingman), "loaded", "flames.store.loaded")
    return cards + dice.modifier(-int(thin_air), "thin air", "flames.wingman.attack")


def why_not_target(state: Flames, wingman: Plane, target: Plane) -> Refusal | None:
    covered = target.role == "leader" and state.has_wingman(target.element)
    if covered and target.opponent != state.leader(wingman.element).number:
        return why_out_of_reach(wingman, target) or COVERED
    return why_out_of_reach(wingman, target)


def lacks_wingman_step(state: Flames) -> bool:
    """flames.turn.first: whether this is the turn of the element that opens the game."""
    return state.round == 1 and len(state.order) == 1 and not state.setup.first_turn_wingman


def why_not_attack(state: Flames, wingman: Plane) -> Refusal | None:
    """Why a wingman is not asked for a target at all."""
    if lacks_wingman_step(state):
        return FIRST_TURN
    if wingman.fire == "ablaze":
        return ABLAZE
    if offensive_cards(state, wingman, QUIET) <= 0:
        return LADEN if state.burden(wingman) else NO_CARDS
    enemies = state.enemies_level_with(wingman)
    for enemy in enemies:
        if not why_not_target(state, wingman, enemy):
            return None
    return COVERED if enemies else ALONE


@dataclass(frozen=True)
class WingmanCards(Choice):
    """flames.wingman.cards: it opens gun cards, and maneuvers only for its leader."""

    def plane(self, state: Flames) -> Plane:
        return state.planes[state.attack.attacker]

    def applies(self, state: Flames) -> bool:
        return attack_goes_on(state) and self.plane(state).holds_anything

    def why_not_open(self, state: Flames, card: Card) -> Refusal | None:
        leader = state.leader(state.element)
        if card.type in WINGMAN_MANEUVERS and leader.opponent == state.attack.target:
            return why_not_maneuver(card, leader.position)
        return None if card.is_gun else GUNS_ONLY

    def choices(self, state: Flames) -> list[int]:
        moves, held = state.setup.moves, state.held(self.plane(state))
        return [moves.pass_] + [
            moves.play.of(card.row) for card in held if not self.why_not_open(state, card)
        ]

    def why_not(self, state: Flames, move: int) -> Refusal | None:
        play = state.setup.moves.play
        return self.why_not_open(state, state.setup.rows[play.arg(move)]) if play.has(move) else None

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        if move == state.setup.moves.pass_:
            return
        wingman = self.plane(state)
        card = spend(state, wingman, move)
        if log := dice.log:
            cue = cues.opened(state, wingman, card)
            log.tell("flames.wingman.cards", f"{state.name(wingman)} plays {card}.", cue=cue)
        state.then(self)
        open_exchange(state, wingman, state.attack.target, card, "attack")

    def prompt(self, state: Flames) -> str:
        wingman, target = state.name(self.plane(state)), state.name(state.planes[state.attack.target])
        if len(state.legal()) == 1:
            return f"{wingman} has nothing to play against {target}."
        return f"{wingman} attacks {target}: play a card."

    def describe(self, state: Flames, move: int) -> str:
        return "End the attack" if move == state.setup.moves.pass_ else f"Play {card_named(state, move)}"


WINGMAN_CARDS: Final = WingmanCards()


@dataclass(frozen=True)
class WingmanTarget(Choice):
    """flames.wingman.attack: the wingman may name a target, and draws its Offensive."""

    def plane(self, state: Flames) -> Plane:
        return state.number_two(state.element)

    def targets(self, state: Flames) -> list[Plane]:
        wingman = self.plane(state)
        return [
            enemy for enemy in state.enemies_level_with(wingman) if not why_not_target(state, wingman, enemy)
        ]

    def applies(self, state: Flames) -> bool:
        return state.has_wingman(state.element) and why_not_attack(state, self.plane(state)) is None

    def choices(self, state: Flames) -> list[int]:
        moves = state.setup.moves
        return [moves.pass_] + [moves.target.of(enemy.number) for enemy in self.targets(state)]

    def why_not(self, state: Flames, move: int) -> Refusal | None:
        verb = state.setup.moves.target
        return (
            why_not_target(state, self.plane(state), state.planes[verb.arg(move)]) if verb.has(move) else None
        )

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        moves, wingman = state.setup.moves, self.plane(state)
        if move == moves.pass_:
            return
        target, noted = state.planes[moves.target.arg(move)], modifiers_noted(dice)
        drawn = state.draw(wingman, offensive_cards(state, wingman, dice), dice)
        if log := dice.log:
            text = f"{state.name(wingman)} attacks {state.name(target)} with {counted(drawn, 'card')}."
            log.tell("flames.wingman.attack", text, modifiers=log.modifiers[noted:])
        state.attack.restart(wingman.number)
        state.then(WINGMAN_CARDS, END_ATTACK)
        begin_attack(state, wingman, target, dice)

    def prompt(self, state: Flames) -> str:
        wingman = self.plane(state)
        cards = counted(offensive_cards(state, wingman, QUIET), "fresh card")
        return f"Your wingman {state.name(wingman)} may attack first, with {cards}: choose its target."

    def describe(self, state: Flames, move: int) -> str:
        moves = state.setup.moves
        if move == moves.pass_:
            return "No wingman attack"
        return f"Wingman attacks {state.name(state.planes[moves.target.arg(move)])}"


WINGMAN_TARGET: Final = WingmanTarget()
