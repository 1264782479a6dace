"""What follows any volley at the ground: losses, then retreats."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.state import Step
from fogline.games.bulge.names import ADJECTIVES, UNITS, WORDS
from fogline.games.bulge.pieces import NOTHING, ONE, Force, several
from fogline.games.bulge.procedures import GroundLosses
from fogline.games.bulge.rules.capture import arrive
from fogline.games.bulge.rules.cues import news
from fogline.games.bulge.rules.routes import NO_BRIDGE
from fogline.games.bulge.rules.volleys import destroyed_in, driven_back_in
from fogline.games.bulge.rules.wording import worded
from fogline.games.bulge.state import Bulge, Decision, note

NOT_HIT: Final = Refusal("bulge.combat.effect", "Only what was hit retreats: {units}.")
NO_EXIT: Final = Refusal("bulge.retreat.where", "A retreat goes one hex, and not next to the enemy.")
FULL: Final = Refusal("bulge.retreat.overstack", "{hex} is full, and retreats are strict.")


def suffer(state: Bulge, at: int, exits: list[int], losses: GroundLosses, attacking: bool = False) -> None:
    """Removes the losses, and stacks the retreat."""
    side, destroyed, driven_back = state.owner[at], destroyed_in(losses), driven_back_in(losses)
    if at in state.retreated and not attacking:
        # bulge.retreat.after: of units that are alike, those that have already retreated are hit first.
        shaken = state.retreated[at]
        state.retreated[at] = shaken.minus(shaken.at_most(destroyed.plus(driven_back)))
    state.lose(at, destroyed)
    if driven_back.units():
        state.then(FallBack(side, at, driven_back, tuple(exits)))


def why_not_retreat(
    state: Bulge, side: int, at: int, kind: int, to: int, exits: tuple[int, ...]
) -> Refusal | None:
    """bulge.retreat.overstack: room matters only under `strict-retreat`."""
    if to not in exits:
        return NO_EXIT
    if to not in state.setup.steps(kind, at):
        return NO_BRIDGE
    if state.setup.options.strict_retreat and not state.has_room(side, to, ONE[kind]):
        return FULL
    return None


def _refuges(state: Bulge, side: int, at: int, kind: int, exits: tuple[int, ...]) -> list[int]:
    return [to for to in exits if why_not_retreat(state, side, at, kind, to, exits) is None]


def _retreat(state: Bulge, side: int, at: int, kind: int, to: int, dice: Dice, count: int = 1) -> None:
    units = several(count, kind)
    if log := dice.log:
        names = f"from {state.setup.name_of(at)} to {state.setup.name_of(to)}"
        log.tell("bulge.retreat.where", f"{ADJECTIVES[side]} retreat: {units.in_words()} {names}.")
    state.take(at, units)
    arrive(state, side, to, units, dice)
    if state.setup.options.no_attack_after_retreat:
        note(state.retreated, to, units)
    state.trail += [(side, kind, at, to)] * count


@dataclass(frozen=True)
class FallBack(Step):
    """Settles what the owner has no say in, and asks about the rest."""

    side: int
    hex: int
    units: Force
    exits: tuple[int, ...]

    def run(self, state: Bulge, dice: Dice) -> None:
        undecided = NOTHING
        for kind in UNITS:
            if not self.units.count(kind):
                continue
            units = several(self.units.count(kind), kind)
            refuges = _refuges(state, self.side, self.hex, kind, self.exits)
            if not refuges:
                state.lose(self.hex, units)
                if log := dice.log:
                    log.tell(
                        "bulge.retreat.blocked",
                        f"No room to retreat: {units.in_words()} destroyed.",
                        cue=news(self.hex, "Trapped", f"{units.units()} lost"),
                    )
            elif len(refuges) == 1 and not state.setup.options.strict_retreat:
                _retreat(state, self.side, self.hex, kind, refuges[0], dice, units.units())
            else:
                undecided = undecided.plus(units)
        if undecided.units():
            state.then(Retreat(self.side, self.hex, undecided, self.exits))


@dataclass(frozen=True)
class Retreat(Decision):
    hex: int
    units: Force
    exits: tuple[int, ...]  # as they were when the combat began

    def why_not_send(self, state: Bulge, kind: int, to: int) -> Refusal | None:
        if not self.units.count(kind):
            return NOT_HIT
        return why_not_retreat(state, self.side, self.hex, kind, to, self.exits)

    def choices(self, state: Bulge) -> list[int]:
        return [
            state.setup.moves.retreat.of(kind, to)
            for kind in UNITS
            for to in self.exits
            if self.why_not_send(state, kind, to) is None
        ]

    def play(self, state: Bulge, move: int, dice: Dice) -> None:
        kind, to = state.setup.moves.retreat.args(move)
        _retreat(state, self.side, self.hex, kind, to, dice)
        if self.units.units() > 1:
            state.then(FallBack(self.side, self.hex, self.units.minus(ONE[kind]), self.exits))

    def prompt(self, state: Bulge) -> str:
        return f"Retreat {self.units.in_words()} from {state.setup.name_of(self.hex)}."

    def describe(self, state: Bulge, move: int) -> str:
        kind, to = state.setup.moves.retreat.args(move)
        return f"Retreat 1 {WORDS[kind]} to {state.setup.name_of(to)}"

    def why_not(self, state: Bulge, move: int) -> Refusal | None:
        setup = state.setup
        if not setup.moves.retreat.has(move):
            return None
        kind, to = setup.moves.retreat.args(move)
        return worded(self.why_not_send(state, kind, to), hex=setup.name_of(to), units=self.units.in_words())
