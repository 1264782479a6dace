"""Card on card (flames.play.exchange): the opening card takes effect only if its player has the last word."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.flames.names import NONE, Aim, card_title
from fogline.games.flames.phases.altitude import change_level, invite_follower
from fogline.games.flames.phases.choice import Choice, card_named, card_played
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules import cues
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.rules.critical_hits import hit
from fogline.games.flames.rules.position import gain_position
from fogline.games.flames.state import Flames

NOT_LISTED: Final = Refusal("flames.play.answers", "An answer must be one that the last card lists.")
NO_ROLL: Final = Refusal(
    "flames.critical.horsepower-detail", "With no Horsepower left, Vertical Roll is played only to dive."
)


def spend(state: Flames, plane: Plane, move: int) -> Card:
    """Takes from an aircraft the card or counter that a move plays."""
    moves = state.setup.moves
    if move == moves.throttle:
        plane.throttles -= 1
        return state.setup.counter
    return state.take(plane, moves.play.arg(move))


def why_not_answer(state: Flames, plane: Plane, card: Card, last: Card) -> Refusal | None:
    if not card.answers(last):
        return NOT_LISTED
    if card.type == "vertical-roll" and plane.role == "leader" and state.rating(plane, "horsepower") <= 0:
        return NO_ROLL
    return None


def gun_damage(card: Card, firer: Plane, target: Plane, aim: Aim) -> int:
    """flames.store.gun-pods: they add 1 to the forward guns against a formation aircraft."""
    return card.damage + int(aim == "attack" and firer.store == "gun-pods" and target.role == "formation")


def answers_in_words(card: Card) -> str:
    titles = [card_title(answer) for answer in sorted(card.answered_by, reverse=True)] or ["nothing"]
    return " or ".join([", ".join(titles[:-1]), titles[-1]]) if len(titles) > 1 else titles[0]


@dataclass(frozen=True)
class Answer(Choice):
    """flames.play.answers, flames.gunner.answer: an aircraft answers from whatever it already holds."""

    def plane(self, state: Flames) -> Plane:
        exchange = state.exchange
        return state.planes[exchange.other if exchange.opener_leads else exchange.opener]

    def last(self, state: Flames) -> Card:
        return state.setup.card(state.exchange.cards[-1])

    def applies(self, state: Flames) -> bool:
        exchange = state.exchange
        if exchange.aim == "gunner" and not exchange.opener_leads:  # flames.gunner.no-reply
            return False
        return exchange.other != NONE and self.plane(state).holds_anything

    def choices(self, state: Flames) -> list[int]:
        moves, plane, last = state.setup.moves, self.plane(state), self.last(state)
        choices = [moves.pass_]
        for card in state.held(plane):
            if not why_not_answer(state, plane, card, last):
                choices.append(moves.play.of(card.row))
        if plane.throttles and not why_not_answer(state, plane, state.setup.counter, last):
            choices.append(moves.throttle)
        return choices

    def why_not(self, state: Flames, move: int) -> Refusal | None:
        if move == state.setup.moves.pass_:
            return None
        plane, card, last = self.plane(state), card_played(state, move), self.last(state)
        if card is None or (refusal := why_not_answer(state, plane, card, last)) is NOT_LISTED:
            return Refusal(NOT_LISTED.rule, f"{last.title} is answered only by {answers_in_words(last)}.")
        if refusal or state.holds(plane, card):
            return refusal
        missing = "Full Throttle counter" if card is state.setup.counter else str(card)
        return Refusal("flames.play.answers", f"{state.name(plane)} holds no {missing}.")

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        if move == state.setup.moves.pass_:
            return
        plane = self.plane(state)
        card = spend(state, plane, move)
        state.exchange.cards.append(card.number)
        if log := dice.log:
            rival = state.exchange.other if state.exchange.opener_leads else state.exchange.opener
            cue = cues.played(state, plane, card, rival, "answers")
            log.tell("flames.play.answers", f"{state.name(plane)} answers with {card}.", cue=cue)
        state.then(self)

    def prompt(self, state: Flames) -> str:
        exchange, name, last = state.exchange, state.name(self.plane(state)), self.last(state)
        rival = state.name(state.planes[exchange.opener if exchange.opener_leads else exchange.other])
        news = f"{rival} {'plays' if len(exchange.cards) == 1 else 'answers with'} {last}."
        return f"{news} {name} {'may answer' if len(state.legal()) > 1 else 'has no answer'}."

    def describe(self, state: Flames, move: int) -> str:
        return "Pass" if move == state.setup.moves.pass_ else f"Answer with {card_named(state, move)}"

    def phase(self, state: Flames) -> str:
        return f"{state.name(self.plane(state))} may answer {self.last(state)}"


ANSWER: Final = Answer()


def _take_effect(state: Flames, opener: Plane, card: Card, dice: Dice) -> None:
    aim = state.exchange.aim
    if aim == "climb" or aim == "dive":
        change_level(state, opener, aim == "climb", "flames.play.vertical-roll", dice)
        invite_follower(state, opener)
        return
    target = state.planes[state.exchange.other]
    if card.is_gun:
        damage = gun_damage(card, opener, target, aim)
        if damage > card.damage and (log := dice.log):
            log.tell("flames.store.gun-pods", "The gun pods add 1 damage.")
        hit(state, target, damage, dice, opener.number)
        state.deck.end_test()
    else:
        gain_position(state, state.leader(opener.element), target, card, dice)


@dataclass(frozen=True)
class Settle(Step):
    def run(self, state: Flames, dice: Dice) -> None:
        exchange = state.exchange
        exchange.settled = True
        state.deck.discard(exchange.cards)
        card = state.setup.card(exchange.cards[0])
        if exchange.opener_leads:
            _take_effect(state, state.planes[exchange.opener], card, dice)
        elif log := dice.log:
            log.tell("flames.play.exchange", f"That cancels {card}.")


SETTLE: Final = Settle()


def open_exchange(state: Flames, opener: Plane, other: int, card: Card, aim: Aim) -> None:
    exchange = state.exchange
    exchange.opener, exchange.other, exchange.aim = opener.number, other, aim
    exchange.cards, exchange.settled = [card.number], False
    state.deck.turned = ()
    state.then(ANSWER, SETTLE)
