"""Engine fires (note 3): dive, turn up a card, and read its border."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.flames.names import LEVELS, VERY_LOW
from fogline.games.flames.phases.altitude import CHANGE_ALTITUDE, change_level, invite_follower
from fogline.games.flames.phases.choice import Choice
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import fire_card
from fogline.games.flames.rules import cues
from fogline.games.flames.rules.critical_hits import deck_before
from fogline.games.flames.rules.damage import destroy
from fogline.games.flames.state import Flames

ROLLS_ONLY: Final = Refusal(
    "flames.fire.roll", "Only a Vertical Roll from the leader's hand buys another test."
)


def _test(state: Flames, plane: Plane, dice: Dice, grounded: bool = False) -> None:
    last_chance, deck = state.setup.last_chance, deck_before(state, dice)
    test = fire_card(dice, state.dealer(), grounded=grounded, last_chance=last_chance)
    result = test.result
    state.deck.end_test()
    if result == "exploded":
        destroy(
            state, plane, "flames.critical.fire", "turns up a white card, and explodes", dice, (test, deck)
        )
    elif result == "crashed":
        failed = (test, deck) if last_chance else None
        destroy(state, plane, "flames.fire.ground", "burns with no room to dive, and crashes", dice, failed)
    else:
        plane.fire = "none" if result == "out" else "ablaze"
        if log := dice.log:
            news = "a blue card: the fire is out" if result == "out" else "a red card: it is ablaze"
            effect, card = ("Fire out", "Blue") if result == "out" else ("Ablaze", "Red")
            cue = cues.befalls(
                state, plane, "{} fights the fire", effect, (card,), "Blue puts it out, and white is the end"
            )
            text = f"{state.name(plane)} turns up {news}."
            log.report(test, text, roller=plane.side, unseen_inputs=deck, cue=cue)


def dive_alone(state: Flames, plane: Plane, rule: str, dice: Dice) -> None:
    """One dive and test by a burning aircraft that takes nobody with it and draws no card."""
    if plane.altitude == VERY_LOW:
        _test(state, plane, dice, grounded=True)
        return
    plane.altitude -= 1
    if log := dice.log:
        log.tell(rule, f"{state.name(plane)} dives to {LEVELS[plane.altitude]}, burning.")
    _test(state, plane, dice)


def burn_out(state: Flames, plane: Plane, dice: Dice) -> None:
    """Leaving the game puts out no fire."""
    while plane.fire != "none":
        dive_alone(state, plane, "flames.fire.unfinished", dice)


def _burning(state: Flames) -> list[Plane]:
    """flames.fire.wingman: the wingman is tested first."""
    return [plane for plane in state.members(state.element) if plane.fire != "none"]


def _dive_and_test(state: Flames, rule: str, dice: Dice) -> None:
    leader = state.leader(state.element)
    change_level(state, leader, False, rule, dice)
    state.then(FireTests(), RollOut())
    invite_follower(state, leader)


@dataclass(frozen=True)
class AltitudeStep(Step):
    """A fire takes the choice of altitude away."""

    def run(self, state: Flames, dice: Dice) -> None:
        if not state.on_fire(state.element):
            state.then(CHANGE_ALTITUDE)
        elif state.leader(state.element).altitude > VERY_LOW:
            _dive_and_test(state, "flames.fire.dive", dice)
        else:
            for plane in _burning(state):
                _test(state, plane, dice, grounded=True)


ALTITUDE_STEP: Final = AltitudeStep()


@dataclass(frozen=True)
class FireTests(Step):
    def run(self, state: Flames, dice: Dice) -> None:
        for plane in _burning(state):
            _test(state, plane, dice)


@dataclass(frozen=True)
class RollOut(Choice):
    """flames.fire.roll: after a red test, a Vertical Roll buys another dive and test."""

    def applies(self, state: Flames) -> bool:
        leader = self.plane(state)
        return state.on_fire(state.element) and leader.altitude > VERY_LOW and leader.holds_anything

    def choices(self, state: Flames) -> list[int]:
        moves, held = state.setup.moves, state.held(self.plane(state))
        rolls = [moves.roll_down.of(card.row) for card in held]
        return [move for move in [moves.pass_, *rolls] if self.why_not(state, move) is None]

    def why_not(self, state: Flames, move: int) -> Refusal | None:
        moves = state.setup.moves
        if not moves.roll_down.has(move):
            return None if move == moves.pass_ else ROLLS_ONLY
        card = state.setup.rows[moves.roll_down.arg(move)]
        return None if card.type == "vertical-roll" and state.holds(self.plane(state), card) else ROLLS_ONLY

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        moves, leader = state.setup.moves, self.plane(state)
        if move != moves.pass_:
            state.deck.pile[state.take(leader, moves.roll_down.arg(move)).number] += 1
            if log := dice.log:
                log.tell("flames.fire.roll", f"{state.name(leader)} plays Vertical Roll against the fire.")
            _dive_and_test(state, "flames.fire.roll", dice)

    def prompt(self, state: Flames) -> str:
        return (
            f"{state.name(_burning(state)[0])} is ablaze. A Vertical Roll would dive and test again at once."
        )

    def describe(self, state: Flames, move: int) -> str:
        return "Burn on" if move == state.setup.moves.pass_ else "Vertical Roll: dive and test again"
