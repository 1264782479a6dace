"""What the fire and assault cards share: each unit may attack one spotted enemy, once."""

from dataclasses import dataclass
from typing import Final

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.moves import Verb
from fogline.engine.state import Ask
from fogline.games.steel.names import CM
from fogline.games.steel.pieces import Unit
from fogline.games.steel.rules.losses import take_stock, total_losses
from fogline.games.steel.rules.reasons import Reason
from fogline.games.steel.rules.targets import targets_of, why_no_attack_on
from fogline.games.steel.rules.telling import in_cm
from fogline.games.steel.state import Steel

OFF_TABLE: Final = Reason("steel.{verb}.card", "{unit} is not on the table.")
PINNED: Final = Reason("steel.fire.pinned", "{unit} is pinned, and cannot {verb} until it rallies.")
HAS_ATTACKED: Final = Reason("steel.{verb}.card", "{unit} may {verb} only once on this card.")


def why_idle(state: Steel, unit: Unit) -> Reason | None:
    """What keeps a unit from attacking anyone on this card."""
    if not unit.on_table:
        return OFF_TABLE
    if unit.pinned:
        return PINNED
    return HAS_ATTACKED if unit.profile.index in state.attacked else None


@dataclass(frozen=True)
class Attack(Ask):
    side: int

    def verb(self, state: Steel) -> Verb:
        raise NotImplementedError

    def why_out_of_reach(self, state: Steel, unit: Unit, target: Unit) -> Reason | None:
        raise NotImplementedError

    def resolve(self, state: Steel, unit: Unit, target: Unit, dice: Dice) -> None:
        raise NotImplementedError

    def seat(self, state: Steel) -> int:
        return self.side

    def pair(self, state: Steel, move: int) -> tuple[Unit, Unit]:
        verb = self.verb(state)
        return state.armies[self.side][verb.arg(move)], state.armies[1 - self.side][verb.arg(move, 1)]

    def choices(self, state: Steel) -> list[int]:
        verb, choices = self.verb(state), [state.setup.moves.done.of()]
        targets = targets_of(state, self.side)
        for unit in state.armies[self.side]:
            if targets and why_idle(state, unit) is None:
                for target in targets:
                    if self.why_out_of_reach(state, unit, target) is None:
                        choices.append(verb.of(unit.profile.index, target.profile.index))
        return choices

    def play(self, state: Steel, move: int, dice: Dice) -> None:
        if state.setup.moves.done.has(move):
            state.attacked = ()
            return
        unit, target = self.pair(state, move)
        state.attacked = (*state.attacked, unit.profile.index)
        state.then(self)
        losses = total_losses(state)
        self.resolve(state, unit, target, dice)
        take_stock(state, losses, dice)

    def why_not(self, state: Steel, move: int) -> Refusal | None:
        verb, army = self.verb(state), state.armies[self.side]
        if not verb.has(move) or verb.arg(move) >= len(army):
            return None
        unit = army[verb.arg(move)]
        refusal = self.why_no_attack_by(state, unit) or why_no_attack_on(state, self.side, verb.arg(move, 1))
        if refusal:
            return refusal
        target = state.armies[1 - self.side][verb.arg(move, 1)]
        if reason := self.why_out_of_reach(state, unit, target):
            away, reach = in_cm(unit.distance_to(target)), in_cm(CM * unit.profile.reach_cm)
            names, night = (
                (unit.profile.name, target.profile.name),
                in_cm(CM * state.setup.options.night_fire_cm),
            )
            return reason.refusal(unit=names[0], target=names[1], away=away, reach=reach, night=night)
        return None

    def why_no_attack_by(self, state: Steel, unit: Unit) -> Refusal | None:
        reason = why_idle(state, unit)
        return reason.refusal(unit=unit.profile.name, verb=self.verb(state).word) if reason else None

    def phase(self, state: Steel) -> str:
        return f"the {self.verb(state).word} card"
