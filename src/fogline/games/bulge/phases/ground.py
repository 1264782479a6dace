"""Phase 2: ground combat."""

from dataclasses import dataclass
from typing import Any

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.bulge.names import ADJECTIVES, ALLIES, AXIS, GROUND, SIDES, SURPRISE_TURN, UNITS, WORDS
from fogline.games.bulge.phases.hits import (
    WatchedDice,
    exits_from,
    losses_in_words,
    suffer,
    target_inputs,
    way_out,
)
from fogline.games.bulge.pieces import FULL_STACK, NOTHING, ONE, Force
from fogline.games.bulge.procedures import GroundLosses, ground_attack, initiative
from fogline.games.bulge.rules.supply import can_pay, charge, unpaid
from fogline.games.bulge.state import Bulge, Decision, Volley


def ready(state: Bulge, at: int) -> Force:
    """bulge.retreat.after: the units in a hex that may still attack."""
    return state.forces[at].combat_units().minus(state.retreated.get(at, NOTHING))


def is_target(state: Bulge, side: int, at: int) -> bool:
    return state.owner[at] == 1 - side and state.forces[at].pieces() > 0


def can_attack(state: Bulge, side: int, at: int) -> bool:
    return (
        state.has_units(side, at)
        and any(is_target(state, side, near) for near in state.setup.neighbours[at])
        and at not in state.attacked
        and can_pay(state, side, at)
        and ready(state, at).units() > 0
    )


@dataclass(frozen=True)
class GroundCombat(Step):
    def run(self, state: Bulge, dice: Dice) -> None:
        state.phase = GROUND
        rolled = initiative(dice, phase="ground", turn=state.turn)
        side = AXIS if rolled.winner == "axis" else ALLIES
        if log := dice.log:
            if state.turn == SURPRISE_TURN:
                log.report(rolled, "Surprise: only the Axis fires this turn.", rule="bulge.ground.surprise")
            else:
                log.report(rolled, f"Initiative: the {SIDES[side]}.")
        state.then(OfferAttack(side, False))


@dataclass(frozen=True)
class OfferAttack(Step):
    """bulge.ground.end: a side that cannot attack passes."""

    side: int
    after_pass: bool

    def run(self, state: Bulge, dice: Dice) -> None:
        if any(can_attack(state, self.side, at) for at in range(state.setup.size)):
            state.then(DeclareAttack(self.side, self.after_pass))
        else:
            _pass(state, self.side, self.after_pass)


def _pass(state: Bulge, side: int, after_pass: bool) -> None:
    if not after_pass and state.turn != SURPRISE_TURN:
        state.then(OfferAttack(1 - side, True))


@dataclass(frozen=True)
class DeclareAttack(Decision):
    after_pass: bool

    def choices(self, state: Bulge) -> list[int]:
        moves = state.setup.moves
        attacks = [moves.attack.of(at) for at in range(state.setup.size) if can_attack(state, self.side, at)]
        attacks.append(moves.decline.of())
        return attacks

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        attack = state.setup.moves.attack
        if attack.has(move):
            state.attacked.append(attack.arg(move))
            following = self.side if state.turn == SURPRISE_TURN else 1 - self.side  # bulge.ground.alternate
            state.then(FormGroups(self.side, attack.arg(move), ()), OfferAttack(following, False))
            return
        if log := dice.log:
            log.tell("bulge.ground.end", f"{ADJECTIVES[self.side]} forces hold their fire.")
        _pass(state, self.side, self.after_pass)

    def prompt(self, state: Bulge) -> str:
        ends = self.after_pass or state.turn == SURPRISE_TURN
        return f"Pick a hex to attack from, or pass{' and end the fighting' if ends else ''}."

    def describe(self, state: Bulge, move: int) -> str:
        attack = state.setup.moves.attack
        return f"Attack from {state.setup.name_of(attack.arg(move))}" if attack.has(move) else "Pass"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        if not state.setup.moves.attack.has(move):
            return None
        at = state.setup.moves.attack.arg(move)
        name = state.setup.name_of(at)
        if not state.has_units(self.side, at):
            return Refusal("bulge.ground.declare", f"You have no combat unit in {name} to attack with.")
        if at in state.attacked:
            return Refusal("bulge.ground.groups", f"{name} has attacked already this turn.")
        if not ready(state, at).units():
            return Refusal("bulge.retreat.after", f"The units in {name} have retreated, and cannot attack.")
        if not any(is_target(state, self.side, near) for near in state.setup.neighbours[at]):
            return Refusal("bulge.ground.groups", f"There is nothing to attack next to {name}.")
        return unpaid(state, at)


@dataclass(frozen=True)
class Group:
    target: int
    units: Force


@dataclass(frozen=True)
class FormGroups(Decision):
    """bulge.ground.groups: name a target, give it units, and so on. The first roll ends the declaration."""

    hex: int
    groups: tuple[Group, ...]

    def uncommitted(self, state: Bulge) -> Force:
        left = ready(state, self.hex)
        for group in self.groups:
            left = left.minus(group.units)
        return left

    def may_join(self, state: Bulge) -> Force:
        """The units that may still join the latest group, which is never more than a full stack."""
        return self.uncommitted(state).at_most(FULL_STACK.minus(self.groups[-1].units))

    def further_targets(self, state: Bulge) -> list[int]:
        if not self.uncommitted(state).units() or not can_pay(state, self.side, self.hex):
            return []
        named = [group.target for group in self.groups]
        around = state.setup.neighbours[self.hex]
        return [at for at in around if is_target(state, self.side, at) and at not in named]

    def choices(self, state: Bulge) -> list[int]:
        moves, found = state.setup.moves, []
        if self.groups and (spare := self.may_join(state)).units():
            found.append(moves.commit_all.of())
            found += [moves.commit.of(kind) for kind in UNITS if spare.count(kind)]
        if not self.groups or self.groups[-1].units.units():
            found += [moves.target.of(at) for at in self.further_targets(state)]
            found += [moves.fire.of(group.target) for group in self.groups]
        return found

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        moves = state.setup.moves
        if moves.fire.has(move):
            _fight_one(state, self.side, self.hex, self.groups, moves.fire.arg(move), dice)
        elif moves.target.has(move):
            target = moves.target.arg(move)
            if log := dice.log:
                names = f"{state.setup.name_of(self.hex)} on {state.setup.name_of(target)}"
                log.tell("bulge.ground.declare", f"{ADJECTIVES[self.side]} attack from {names}.")
            state.then(FormGroups(self.side, self.hex, (*self.groups, Group(target, NOTHING))))
            charge(state, self.side, self.hex, "attack", dice)
        else:
            joining = ONE[moves.commit.arg(move)] if moves.commit.has(move) else self.may_join(state)
            latest = Group(self.groups[-1].target, self.groups[-1].units.plus(joining))
            state.then(FormGroups(self.side, self.hex, (*self.groups[:-1], latest)))

    def prompt(self, state: Bulge) -> str:
        if not self.groups:
            return f"Pick a hex for {state.setup.name_of(self.hex)} to attack."
        if not self.groups[-1].units.units():
            return f"Commit units to the attack on {state.setup.name_of(self.groups[-1].target)}."
        return (
            "Fire, or pick a further target."
            if self.further_targets(state)
            else "Pick the target to fire at."
        )

    def describe(self, state: Bulge, move: int) -> str:
        setup, moves = state.setup, state.setup.moves
        if moves.fire.has(move):
            return f"Fire at {setup.name_of(moves.fire.arg(move))}"
        if moves.target.has(move):
            return f"Pay to attack {setup.name_of(moves.target.arg(move))}"
        if moves.commit.has(move):
            return f"Commit 1 {WORDS[moves.commit.arg(move)]}"
        return f"Commit all: {self.may_join(state).in_words()}"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        if state.setup.moves.target.has(move) and not can_pay(state, self.side, self.hex):
            return unpaid(state, self.hex)
        return Refusal(
            "bulge.ground.groups",
            f"Each target is a different enemy hex next to {state.setup.name_of(self.hex)}, "
            "and needs at least one unit of its own.",
        )


@dataclass(frozen=True)
class PickCombat(Decision):
    """The groups of a declaration that have still to fight."""

    hex: int
    groups: tuple[Group, ...]

    def applies(self, state: Bulge) -> bool:
        return len(self.choices(state)) > 0

    def choices(self, state: Bulge) -> list[int]:
        """bulge.ground.resolve: a target that has no box left is skipped."""
        fire = state.setup.moves.fire
        return [fire.of(group.target) for group in self.groups if is_target(state, self.side, group.target)]

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        _fight_one(state, self.side, self.hex, self.groups, state.setup.moves.fire.arg(move), dice)

    def prompt(self, state: Bulge) -> str:
        return f"Pick the next target for {state.setup.name_of(self.hex)} to fire at."

    def describe(self, state: Bulge, move: int) -> str:
        return f"Fire at {state.setup.name_of(state.setup.moves.fire.arg(move))}"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        return Refusal(
            "bulge.ground.end", "The targets that were declared are fired at before anything else."
        )


class Fire:
    """One side's volley in a combat, fixed before any die is rolled."""

    def __init__(self, state: Bulge, side: int, firers: Force, at: int, targets: Force) -> None:
        self.side = side
        self.firers = firers
        self.hex = at
        self.targets = targets
        self.exits = exits_from(state, 1 - side, at)
        self.retreat = way_out(state, at, self.exits)

    def inputs(self, state: Bulge) -> dict[str, Any]:
        inputs = target_inputs(state, self.targets, self.retreat)
        inputs["attacking_infantry"] = self.firers.infantry
        inputs["attacking_tanks"] = self.firers.tanks
        inputs["attacking_artillery"] = self.firers.artillery
        return inputs

    def roll(self, state: Bulge, dice: Dice, rule: str, doing: str) -> GroundLosses:
        watched = WatchedDice(dice)
        losses = ground_attack(watched, **self.inputs(state))
        targets, faces = tuple(self.targets.counts()), tuple(watched.faces)
        state.volleys += (Volley(self.side, self.hex, targets, self.retreat, self.firers.power(), faces),)
        if log := dice.log:
            volley = f"{doing} at {state.setup.name_of(self.hex)} by {self.firers.in_words()}"
            result = f"{losses_in_words(losses)}{state.volleys[-1].remark()}"
            log.report(losses, f"{ADJECTIVES[self.side]} {volley}: {result}.", rule=rule)
        return losses


def exchange(state: Bulge, side: int, at: int, units: Force, target: int) -> tuple[Fire, Fire | None]:
    """bulge.ground.reply and bulge.ground.surprise-reply: the attack, and the return fire if there is any."""
    attack = Fire(state, side, units, target, state.forces[target])
    defenders = state.forces[target].at_most(FULL_STACK)
    if state.setup.return_fire and state.turn != SURPRISE_TURN and defenders.units():
        return attack, Fire(state, 1 - side, defenders, at, units)
    return attack, None


def _fight_one(state: Bulge, side: int, at: int, groups: tuple[Group, ...], target: int, dice: Dice) -> None:
    """bulge.ground.round and bulge.ground.no-advance: one exchange of fire, and nobody follows up."""
    if len(groups) > 1:
        state.then(PickCombat(side, at, tuple([group for group in groups if group.target != target])))
    units = next(group.units for group in groups if group.target == target)
    attack, reply = exchange(state, side, at, units, target)
    state.volleys, state.trail = (), []
    losses = attack.roll(state, dice, "bulge.ground.round", "fire")
    if reply is not None:
        own_losses = reply.roll(state, dice, "bulge.ground.reply", "return fire")
        suffer(state, at, reply.exits, own_losses, attacking=True)
    suffer(state, target, attack.exits, losses)  # stacked last, so the defender retreats first
