"""What the fire and assault cards share: each unit may attack one spotted enemy, once."""

from dataclasses import dataclass

from fogline.base.errors import Refusal
from fogline.engine.dice import Dice
from fogline.engine.moves import Verb
from fogline.engine.state import Ask
from fogline.games.steel.pieces import Status, Unit
from fogline.games.steel.rules.losses import take_stock
from fogline.games.steel.rules.spotting import spotting_rule
from fogline.games.steel.state import Steel


def why_no_target(state: Steel, side: int, index: int) -> Refusal | None:
    """The same words for every hidden enemy, wherever it is."""
    enemies = state.armies[1 - side]
    if index >= len(enemies):
        return Refusal("steel.secret.public", f"The enemy has only {len(enemies)} units.")
    enemy = enemies[index]
    if enemy.status is Status.ELIMINATED:
        return Refusal("steel.secret.public", f"{enemy.profile.name} is already eliminated.")
    if not enemy.in_view:
        return Refusal(
            spotting_rule(state), f"{enemy.profile.name} is not spotted, so it cannot be attacked."
        )
    return None


@dataclass(frozen=True)
class Attack(Ask):
    side: int

    def verb(self, state: Steel) -> Verb:
        raise NotImplementedError

    def reaches(self, state: Steel, unit: Unit, target: Unit) -> bool:
        raise NotImplementedError

    def why_out_of_reach(self, state: Steel, unit: Unit, target: Unit) -> Refusal:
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
        targets = [enemy for enemy in state.armies[1 - self.side] if enemy.in_view]
        for unit in state.armies[self.side]:
            if targets and unit.on_table and not unit.pinned and unit.profile.index not in state.attacked:
                for target in targets:
                    if self.reaches(state, unit, target):
                        choices.append(verb.of(unit.profile.index, target.profile.index))
        return choices

    def play(self, state: Steel, move: int, dice: Dice) -> None:
        if state.setup.moves.done.has(move):
            state.attacked = ()
            return
        unit, target = self.pair(state, move)
        state.attacked = (*state.attacked, unit.profile.index)
        state.then(self)
        self.resolve(state, unit, target, dice)
        take_stock(state, dice)

    def why_not(self, state: Steel, move: int) -> Refusal | None:
        verb, army = self.verb(state), state.armies[self.side]
        if not verb.has(move) or verb.arg(move) >= len(army):
            return None
        unit = army[verb.arg(move)]
        if refusal := self.why_idle(state, unit) or why_no_target(state, self.side, verb.arg(move, 1)):
            return refusal
        return self.why_out_of_reach(state, unit, self.pair(state, move)[1])

    def why_idle(self, state: Steel, unit: Unit) -> Refusal | None:
        name, word = unit.profile.name, self.verb(state).word
        if not unit.on_table:
            return Refusal(f"steel.{word}.card", f"{name} is not on the table.")
        if unit.pinned:
            return Refusal("steel.fire.pinned", f"{name} is pinned, and cannot {word} until it rallies.")
        if unit.profile.index in state.attacked:
            return Refusal(f"steel.{word}.card", f"{name} may {word} only once on this card.")
        return None

    def phase(self, state: Steel) -> str:
        return f"the {self.verb(state).word} card"
