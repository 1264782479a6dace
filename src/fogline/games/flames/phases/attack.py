"""Naming a target, the mini-hand that it draws, and the shots of its gunner or turrets."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.flames.names import NONE
from fogline.games.flames.phases.choice import Choice, card_named
from fogline.games.flames.phases.exchange import open_exchange, spend
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import suits_wingman_gunner
from fogline.games.flames.rules import cues
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.state import Flames

NOT_AN_ENEMY: Final = Refusal("flames.play.target", "Only an enemy aircraft in play can be a target.")
OTHER_LEVEL: Final = Refusal("flames.altitude.levels", "Attacker and target must be at the same altitude.")
TURRET_LIMIT: Final = Refusal(
    "flames.formation.turrets", "Turrets fire gun cards, up to the Turret Defense in bursts."
)


def why_out_of_reach(attacker: Plane, target: Plane) -> Refusal | None:
    if target.side == attacker.side or not target.flying:
        return NOT_AN_ENEMY
    return OTHER_LEVEL if target.altitude != attacker.altitude else None


def defensive_cards(state: Flames, target: Plane) -> int:
    """flames.wingman.defend, flames.formation.defend: the size of the mini-hand that a target draws."""
    if target.role == "leader":
        return 0
    if target.role == "wingman":
        return max(0, state.rating(target, "defensive"))
    support = 0
    for other in state.supporters(target):
        support = max(support, state.rating(other, "turret_support"))
    return max(0, state.rating(target, "turret_defense")) + support


def return_fire_bursts(state: Flames, target: Plane) -> int:
    """flames.gunner.each-attacker, flames.gunner.attackers: what a target may fire at each attacker."""
    if target.role == "formation":
        return state.rating(target, "turret_defense")
    manned = target.role == "wingman" and state.setup.wingman_gunners and state.gunner(target) > 0
    return state.setup.gunner_bursts if manned else 0


def attack_goes_on(state: Flames) -> bool:
    attack = state.attack
    if attack.target == NONE:
        return False
    attacker, target = state.planes[attack.attacker], state.planes[attack.target]
    return attacker.flying and why_out_of_reach(attacker, target) is None


@dataclass(frozen=True)
class ReturnFire(Choice):
    """flames.gunner.attack, flames.formation.turrets: the target may shoot before the attacker plays."""

    def plane(self, state: Flames) -> Plane:
        return state.planes[state.attack.target]

    def bursts_left(self, state: Flames) -> int:
        plane, spent = self.plane(state), state.attack.return_fire
        if spent and plane.role == "wingman":  # flames.gunner.one-card
            return 0
        return return_fire_bursts(state, plane) - spent

    def applies(self, state: Flames) -> bool:
        return attack_goes_on(state) and self.plane(state).holds_anything and self.bursts_left(state) > 0

    def why_not_fire(self, state: Flames, card: Card) -> Refusal | None:
        if self.plane(state).role == "wingman":
            return None if suits_wingman_gunner(card, state.setup.gunner_bursts) else state.setup.one_card
        return None if 0 < card.bursts <= self.bursts_left(state) else TURRET_LIMIT

    def choices(self, state: Flames) -> list[int]:
        moves, held = state.setup.moves, state.held(self.plane(state))
        return [moves.pass_] + [
            moves.play.of(card.row) for card in held if not self.why_not_fire(state, card)
        ]

    def why_not(self, state: Flames, move: int) -> Refusal | None:
        play = state.setup.moves.play
        return self.why_not_fire(state, state.setup.rows[play.arg(move)]) if play.has(move) else None

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        if move == state.setup.moves.pass_:
            return
        plane, attack = self.plane(state), state.attack
        card = spend(state, plane, move)
        attack.return_fire += card.bursts
        if log := dice.log:
            rule = "flames.gunner.attack" if plane.role == "wingman" else "flames.formation.turrets"
            attacker = state.name(state.planes[attack.attacker])
            text = f"{state.name(plane)} fires {card} from its {self.guns(state)} at {attacker}."
            log.tell(rule, text, cue=cues.played(state, plane, card, attack.attacker, "shoots first at"))
        state.then(self)
        open_exchange(state, plane, attack.attacker, card, "gunner")

    def guns(self, state: Flames) -> str:
        return "rear gun" if self.plane(state).role == "wingman" else "turrets"

    def prompt(self, state: Flames) -> str:
        news = f"{state.name(state.planes[state.attack.attacker])} attacks {state.name(self.plane(state))}."
        if len(state.legal()) == 1:
            return f"{news} You have no card for its {self.guns(state)}."
        return (
            f"{news} Its {self.guns(state)} may fire first, with {counted(self.bursts_left(state), 'burst')}."
        )

    def describe(self, state: Flames, move: int) -> str:
        return "Hold fire" if move == state.setup.moves.pass_ else f"Fire {card_named(state, move)}"

    def phase(self, state: Flames) -> str:
        return f"{state.name(self.plane(state))} may fire its {self.guns(state)}"


RETURN_FIRE: Final = ReturnFire()


def begin_attack(state: Flames, attacker: Plane, target: Plane, dice: Dice) -> None:
    """flames.gunner.timing, flames.gunner.first: return fire is settled before the attacker's first card."""
    attacker.attacked = state.attack.named = True
    state.attack.target = target.number
    state.exchange.cards, state.deck.turned = [], ()
    if target.role != "leader":
        drawn = state.draw(target, defensive_cards(state, target), dice)
        if log := dice.log:
            rule = "flames.wingman.defend" if target.role == "wingman" else "flames.formation.defend"
            log.tell(rule, f"{state.name(target)} draws {counted(drawn, 'card')} to defend itself.")
        state.then(RETURN_FIRE)


def end_attack(state: Flames, dice: Dice) -> None:
    """flames.wingman.mini-hand: a mini-hand lasts for one attack."""
    attack = state.attack
    if attack.target == NONE:
        return
    for plane in [state.planes[attack.attacker], state.planes[attack.target]]:
        if plane.role != "leader" and plane.hand:
            if log := dice.log:
                cards = tuple([str(state.setup.cards[number]) for number in plane.hand])
                # A standing order may have passed for an attacker, whose player has then not seen its cards.
                opened = bool(state.exchange.cards) and state.exchange.opener == plane.number
                idle = plane.number == attack.attacker and not opened
                needs = "A wingman needs a gun card"
                cue = (
                    cues.befalls(state, plane, "{} takes no shot", "No shot", cards, needs) if idle else None
                )
                text = f"{state.name(plane)} discards its mini-hand: {', '.join(cards)}."
                log.tell("flames.wingman.mini-hand", text, cue=cue)
            state.discard_hand(plane)
    attack.target, attack.passing = NONE, 0


@dataclass(frozen=True)
class EndAttack(Step):
    def run(self, state: Flames, dice: Dice) -> None:
        end_attack(state, dice)


END_ATTACK: Final = EndAttack()
