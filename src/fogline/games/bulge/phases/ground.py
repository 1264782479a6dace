"""Phase 2: ground combat."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.events import Cue
from fogline.engine.state import Step
from fogline.games.bulge.names import (
    ADJECTIVES,
    ALLIES,
    AXIS,
    GROUND,
    SIDES,
    UNITS,
    WORDS,
    WayOut,
)
from fogline.games.bulge.phases.payment import charge
from fogline.games.bulge.phases.retreat import suffer
from fogline.games.bulge.pieces import FULL_STACK, NOTHING, ONE, Force
from fogline.games.bulge.procedures import AttackInputs, GroundLosses, ground_attack
from fogline.games.bulge.rules.cues import effect_of, initiative_cue, volley_cue
from fogline.games.bulge.rules.routes import exits_from, way_out
from fogline.games.bulge.rules.supply import why_not_pay
from fogline.games.bulge.rules.volleys import WatchedDice, losses_in_words, roll_initiative, target_inputs
from fogline.games.bulge.rules.wording import about
from fogline.games.bulge.state import Bulge, Decision, Volley

NO_ATTACKERS: Final = Refusal("bulge.ground.declare", "You have no combat unit in {hex} to attack with.")
HAS_ATTACKED: Final = Refusal("bulge.ground.groups", "{hex} has attacked already this turn.")
HAS_RETREATED: Final = Refusal("bulge.retreat.after", "The units in {hex} have retreated, and cannot attack.")
NO_TARGET: Final = Refusal("bulge.ground.groups", "There is nothing to attack next to {hex}.")
BAD_GROUP: Final = Refusal(
    "bulge.ground.groups",
    "Each target is a different enemy hex next to {hex}, and needs at least one unit of its own.",
)
FIRE_FIRST: Final = Refusal(
    "bulge.ground.end", "The targets that were declared are fired at before anything else."
)


def ready(state: Bulge, at: int) -> Force:
    """bulge.retreat.after: the units in a hex that may still attack. Only the option marks any."""
    return state.forces[at].combat_units().minus(state.retreated.get(at, NOTHING))


def is_target(state: Bulge, side: int, at: int) -> bool:
    return state.owner[at] == 1 - side and state.forces[at].pieces() > 0


def why_not_attack(state: Bulge, side: int, at: int) -> Refusal | None:
    if not state.has_units(side, at):
        return NO_ATTACKERS
    if any(attacked == at for attacked in state.attacked):
        return HAS_ATTACKED
    if at in state.retreated and not ready(state, at).units():
        return HAS_RETREATED
    if not any(is_target(state, side, near) for near in state.setup.neighbours[at]):
        return NO_TARGET
    return why_not_pay(state, side, at)


@dataclass(frozen=True)
class GroundCombat(Step):
    def run(self, state: Bulge, dice: Dice) -> None:
        state.phase = GROUND
        rolled = roll_initiative(state, "ground", dice)
        side = AXIS if rolled.winner == "axis" else ALLIES
        if log := dice.log:
            if state.setup.is_surprise(state.turn):
                log.report(
                    rolled,
                    "Surprise: only the Axis fires this turn.",
                    rule="bulge.ground.surprise",
                    cue=Cue(title="The offensive opens" if state.turn == 1 else "The surprise lasts"),
                )
            else:
                log.report(
                    rolled,
                    f"Initiative: the {SIDES[side]}.",
                    cue=initiative_cue("Who may attack first?"),
                    roller=AXIS,
                )
        state.then(OfferAttack(side, False))


@dataclass(frozen=True)
class OfferAttack(Step):
    """bulge.ground.end: a side that cannot attack passes."""

    side: int
    after_pass: bool

    def run(self, state: Bulge, dice: Dice) -> None:
        if any(why_not_attack(state, self.side, at) is None for at in range(state.setup.size)):
            state.then(DeclareAttack(self.side, self.after_pass))
        else:
            _pass(state, self.side, self.after_pass)


def _pass(state: Bulge, side: int, after_pass: bool) -> None:
    if not after_pass and not state.setup.is_surprise(state.turn):
        state.then(OfferAttack(1 - side, True))


@dataclass(frozen=True)
class DeclareAttack(Decision):
    after_pass: bool

    def choices(self, state: Bulge) -> list[int]:
        moves = state.setup.moves
        attacks = [
            moves.attack.of(at)
            for at in range(state.setup.size)
            if why_not_attack(state, self.side, at) is None
        ]
        attacks.append(moves.decline.of())
        return attacks

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        attack = state.setup.moves.attack
        if attack.has(move):
            state.attacked.append(attack.arg(move))
            # bulge.ground.alternate
            following = self.side if state.setup.is_surprise(state.turn) else 1 - self.side
            state.then(FormGroups(self.side, attack.arg(move), ()), OfferAttack(following, False))
            return
        if log := dice.log:
            log.tell("bulge.ground.end", f"{ADJECTIVES[self.side]} forces hold their fire.")
        _pass(state, self.side, self.after_pass)

    def prompt(self, state: Bulge) -> str:
        ends = self.after_pass or state.setup.is_surprise(state.turn)
        return f"Pick a hex to attack from, or pass{' and end the fighting' if ends else ''}."

    def describe(self, state: Bulge, move: int) -> str:
        attack = state.setup.moves.attack
        return f"Attack from {state.setup.name_of(attack.arg(move))}" if attack.has(move) else "Pass"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        if not state.setup.moves.attack.has(move):
            return None
        at = state.setup.moves.attack.arg(move)
        return about(state, at, why_not_attack(state, self.side, at))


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

    def why_not_commit(self, state: Bulge, units: Force) -> Refusal | None:
        """Some of these units must be free to join the latest group."""
        return None if self.groups and self.may_join(state).at_most(units).units() else BAD_GROUP

    def why_not_close_group(self) -> Refusal | None:
        """The latest group needs a unit before another target is named, or any is fired at."""
        return BAD_GROUP if self.groups and not self.groups[-1].units.units() else None

    def why_not_add_group(self, state: Bulge) -> Refusal | None:
        return why_not_pay(state, self.side, self.hex) or (
            None if self.uncommitted(state).units() else BAD_GROUP
        )

    def is_named(self, at: int) -> bool:
        return any(group.target == at for group in self.groups)

    def further_targets(self, state: Bulge) -> list[int]:
        if self.why_not_add_group(state) is not None:
            return []
        around = state.setup.neighbours[self.hex]
        return [at for at in around if is_target(state, self.side, at) and not self.is_named(at)]

    def choices(self, state: Bulge) -> list[int]:
        moves, found = state.setup.moves, []
        if self.why_not_commit(state, FULL_STACK) is None:
            found.append(moves.commit_all.of())
            found += [
                moves.commit.of(kind) for kind in UNITS if self.why_not_commit(state, ONE[kind]) is None
            ]
        if self.why_not_close_group() is None:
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
        return about(state, self.hex, self._refusal(state, move))

    def _refusal(self, state: Bulge, move: int) -> Refusal | None:
        moves = state.setup.moves
        if moves.commit_all.has(move):
            return self.why_not_commit(state, FULL_STACK)
        if moves.commit.has(move):
            return self.why_not_commit(state, ONE[moves.commit.arg(move)])
        if moves.target.has(move):
            if moves.target.arg(move) not in self.further_targets(state):
                return self.why_not_add_group(state) or BAD_GROUP
            return self.why_not_close_group()
        if moves.fire.has(move) and self.is_named(moves.fire.arg(move)):
            return self.why_not_close_group()
        return BAD_GROUP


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
        return None if move in self.choices(state) else FIRE_FIRST


class Fire:
    """One side's volley in a combat, fixed before any die is rolled."""

    def __init__(self, state: Bulge, side: int, firers: Force, at: int, targets: Force) -> None:
        self.side = side
        self.firers = firers
        self.power = state.setup.power(firers)
        self.hex = at
        self.targets = targets
        self.exits = exits_from(state, 1 - side, at)
        self.retreat: WayOut = way_out(state, at, self.exits)

    def inputs(self, state: Bulge) -> AttackInputs:
        return {
            **target_inputs(state, self.targets, self.retreat),
            "attacking_infantry": self.firers.infantry,
            "attacking_tanks": self.firers.tanks,
            "attacking_artillery": self.firers.artillery,
            "infantry_dice": state.setup.unit_dice.infantry,
            "tank_dice": state.setup.unit_dice.tanks,
            "artillery_dice": state.setup.unit_dice.artillery,
        }

    def roll(self, state: Bulge, dice: Dice, origin: int, rule: str, doing: str) -> GroundLosses:
        watched = WatchedDice(dice)
        losses = ground_attack(watched, **self.inputs(state))
        targets, faces = tuple(self.targets.counts()), tuple(watched.faces)
        state.volleys += (Volley(self.side, self.hex, targets, self.retreat, self.power, faces),)
        if log := dice.log:
            volley = f"{doing} at {state.setup.name_of(self.hex)} by {self.firers.in_words()}"
            result = f"{losses_in_words(losses)}{state.volleys[-1].remark()}"
            title = f"{ADJECTIVES[self.side]} {doing} from {state.setup.name_of(origin)}"
            cue = volley_cue(state, state.volleys[-1], origin, title, effect_of(losses))
            log.report(
                losses, f"{ADJECTIVES[self.side]} {volley}: {result}.", rule=rule, cue=cue, roller=self.side
            )
        return losses


def exchange(state: Bulge, side: int, at: int, units: Force, target: int) -> tuple[Fire, Fire | None]:
    """bulge.ground.reply and bulge.ground.surprise-reply: the attack, and the return fire if there is any."""
    attack = Fire(state, side, units, target, state.forces[target])
    defenders = state.forces[target].at_most(FULL_STACK)
    if state.setup.options.no_return_fire or state.setup.is_surprise(state.turn) or not defenders.units():
        return attack, None
    return attack, Fire(state, 1 - side, defenders, at, units)


def _fight_one(state: Bulge, side: int, at: int, groups: tuple[Group, ...], target: int, dice: Dice) -> None:
    """bulge.ground.round and bulge.ground.no-advance: one exchange of fire, and nobody follows up."""
    if len(groups) > 1:
        state.then(PickCombat(side, at, tuple([group for group in groups if group.target != target])))
    units = next(group.units for group in groups if group.target == target)
    attack, reply = exchange(state, side, at, units, target)
    state.volleys, state.trail = (), []
    losses = attack.roll(state, dice, at, "bulge.ground.round", "fire")
    if reply is not None:
        own_losses = reply.roll(state, dice, target, "bulge.ground.reply", "return fire")
        suffer(state, at, reply.exits, own_losses, attacking=True)
    suffer(state, target, attack.exits, losses)  # stacked last, so the defender retreats first
