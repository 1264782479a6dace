"""Trying moves out on a view, so that one click can stand for several, and can say what it will do."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from fogline.base.errors import OutOfFaces
from fogline.drawing.scene import Action, Preview
from fogline.engine.dice import Dice, ScriptedDice
from fogline.engine.events import Event, Log
from fogline.engine.state import State
from fogline.scenes.focus import Focus, write_focus

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Gesture(Generic[S]):
    """Moves that one click would play, and the view that they lead to."""

    state: S
    codes: tuple[str, ...] = ()
    label: str = ""  # of the first move
    open: bool = True  # False once dice, or another player, would come next: `state` is then the last view

    def allows(self, move: int) -> bool:
        return self.open and self.state.allows(move)

    def then(self, move: int) -> "Gesture[S] | None":
        """With one more move, or None if that is not allowed."""
        if not self.allows(move):
            return None
        state, label = self.state, self.label or self.state.asking().describe(self.state, move)
        codes, world = (*self.codes, state.move_table().code(move)), state.guess(Dice(0))
        try:
            world.apply(move, ScriptedDice([]))
        except OutOfFaces:
            return Gesture(state, codes, label, open=False)
        if world.to_act != state.to_act or world.acting_place() != state.acting_place():
            return Gesture(state, codes, label, open=False)
        return Gesture(world.seen_by(state.to_act), codes, label)

    def action(
        self,
        *moves: int,
        label: str = "",
        focus: Focus | None = None,
        previews: Iterable[Preview] = (),
        warning: str = "",
        confirm: bool = False,
        primary: bool = False,
    ) -> Action:
        """Plays the gesture and then `moves`, or says in the rules' words why the first of them cannot be."""
        state, ask = self.state, self.state.asking()
        if moves and not self.allows(moves[0]):
            refusal = ask.why_not(state, moves[0]) if self.open else None
            text, rule = (refusal.text, refusal.rule) if refusal else (f"Not now. {ask.prompt(state)}", "")
            return Action(label or "Not now", refusal=text, rule=rule)
        return Action(
            label or (ask.describe(state, moves[0]) if moves else self.label),
            (*self.codes, *map(state.move_table().code, moves)),
            None if focus is None else write_focus(focus),
            previews=tuple(previews),
            warning=warning,
            confirm=confirm,
            primary=primary,
        )


def rehearse(view: S, *moves: int) -> tuple[S, list[Event]]:
    """The state and events right after moves without dice. Later steps are not run: they may need secrets."""
    state, dice = view.clone(), ScriptedDice([])
    log = dice.log = Log()
    for move in moves:
        ask = state.asking()
        state.stack.pop()
        ask.play(state, move, dice)
    return state, log.events
