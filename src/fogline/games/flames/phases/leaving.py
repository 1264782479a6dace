"""Step 1: dropping stores, and leaving the fight."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.games.flames.names import Fate, spaced
from fogline.games.flames.phases.choice import Choice
from fogline.games.flames.phases.engine_fire import burn_out
from fogline.games.flames.pieces import Plane
from fogline.games.flames.procedures import flak
from fogline.games.flames.rules import cues
from fogline.games.flames.rules.critical_hits import deck_before, turned_for
from fogline.games.flames.rules.damage import lose_store, remove, take_damage
from fogline.games.flames.state import Flames

CANNOT_JETTISON: Final = Refusal(
    "flames.store.loaded",
    "An aircraft jettisons drop tanks, rockets, bombs or a torpedo first thing in its own turn.",
)


def parting_cards(state: Flames, plane: Plane) -> int:
    """flames.leave.parting: one if an enemy element shares its level, and more if one is behind it."""
    watched = any(enemy.role != "formation" for enemy in state.enemies_level_with(plane))
    return int(watched) + max(0, -plane.position)


def disengage(state: Flames, plane: Plane, fate: Fate, rule: str, how: str, dice: Dice) -> None:
    for _ in range(parting_cards(state, plane)):
        if plane.flying:
            deck, shot = deck_before(state, dice), flak(dice, state.dealer(), parting=True)
            if log := dice.log:
                card = turned_for(state, log, shot)
                cue = cues.shot_at(state, plane, "A parting shot at {}", card)
                text, rule_id = (
                    f"A parting shot at {state.name(plane)} turns up {card}.",
                    "flames.leave.parting",
                )
                log.report(shot, text, roller=1 - plane.side, rule=rule_id, unseen_inputs=deck, cue=cue)
            if shot.damage:
                take_damage(state, plane, shot.damage, dice)
    state.deck.end_test()
    burn_out(state, plane, dice)
    if plane.flying:
        remove(state, plane, fate, rule, how, dice)


def leave_if_short_of_fuel(state: Flames, plane: Plane, dice: Dice) -> None:
    """flames.leave.fuel, flames.critical.leak-timing: a leak or the fuel limit sends it home unasked."""
    if plane.leaking:
        disengage(state, plane, "disengaged", "flames.critical.disengage", "turns for home, leaking", dice)
    elif state.round == state.last_round_of_fuel(plane):
        disengage(state, plane, "out-of-fuel", "flames.leave.fuel", "turns for home, short of fuel", dice)


def _has_the_turn(state: Flames, plane: Plane) -> bool:
    return plane.element == state.element and plane.flying


@dataclass(frozen=True)
class Leave(Choice):
    """flames.leave.voluntary. Stores go first, then the wingman, then the leader."""

    may_jettison: bool

    def why_not_jettison(self, state: Flames, plane: Plane) -> Refusal | None:
        return None if self.may_jettison and plane.loaded and _has_the_turn(state, plane) else CANNOT_JETTISON

    def why_not_disengage(self, state: Flames, plane: Plane) -> Refusal | None:
        in_time = state.round >= state.setup.disengage_from
        return None if in_time and _has_the_turn(state, plane) else state.setup.cannot_disengage

    def applies(self, state: Flames) -> bool:
        leader = self.plane(state)
        return leader.flying and (not self.why_not_disengage(state, leader) or len(self.choices(state)) > 1)

    def choices(self, state: Flames) -> list[int]:
        moves = state.setup.moves
        choices = [moves.pass_]
        for plane in state.members(state.element):
            if not self.why_not_jettison(state, plane):
                choices.append(moves.jettison.of(plane.number))
            if not self.why_not_disengage(state, plane):
                choices.append(moves.disengage.of(plane.number))
        return choices

    def why_not(self, state: Flames, move: int) -> Refusal | None:
        moves = state.setup.moves
        if moves.disengage.has(move):
            return self.why_not_disengage(state, state.planes[moves.disengage.arg(move)])
        if moves.jettison.has(move):
            return self.why_not_jettison(state, state.planes[moves.jettison.arg(move)])
        return None

    def play(self, state: Flames, move: int, dice: Dice) -> None:
        moves = state.setup.moves
        if moves.jettison.has(move):
            plane = state.planes[moves.jettison.arg(move)]
            if log := dice.log:
                log.tell("flames.store.loaded", f"{state.name(plane)} jettisons its {spaced(plane.store)}.")
            lose_store(state, plane)
            state.then(self)
        elif moves.disengage.has(move):
            plane = state.planes[moves.disengage.arg(move)]
            if plane.role == "wingman":
                state.then(Leave(False))
            disengage(state, plane, "disengaged", "flames.leave.voluntary", "disengages", dice)

    def prompt(self, state: Flames) -> str:
        moves, legal = state.setup.moves, state.legal()
        deeds = ["drop stores"] * any(moves.jettison.has(move) for move in legal)
        deeds += ["disengage"] * any(moves.disengage.has(move) for move in legal)
        return f"{state.element_name(state.element)} may {' or '.join(deeds)} before it flies on."

    def describe(self, state: Flames, move: int) -> str:
        moves = state.setup.moves
        if moves.jettison.has(move):
            plane = state.planes[moves.jettison.arg(move)]
            return f"{state.callsign(plane)} jettisons its {spaced(plane.store)}"
        if moves.disengage.has(move):
            return f"{state.callsign(state.planes[moves.disengage.arg(move)])} disengages"
        return "Fly on"


LEAVE: Final = Leave(True)
