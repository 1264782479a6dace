"""What can be clicked, gathered before anything is drawn."""

from dataclasses import dataclass, field
from typing import Any

from fogline.drawing.scene import Action, Scene
from fogline.engine.dice import Dice, OutOfFaces, ScriptedDice
from fogline.engine.state import Ask
from fogline.games.flames.names import NONE
from fogline.games.flames.pieces import Plane
from fogline.games.flames.state import Flames


@dataclass
class Offers:
    scene: Scene
    focus: str
    actor: int = NONE  # the aircraft that the offers are about
    planes: dict[int, Action] = field(default_factory=dict)
    cards: dict[int, Action] = field(default_factory=dict)  # by row, or COUNTER
    ribbons: dict[int, str] = field(default_factory=dict)  # a few words over a card that can be played
    levels: dict[int, Action] = field(default_factory=dict)
    target: Action | None = None
    picks: list[tuple[Plane, Action]] = field(default_factory=list)


@dataclass(frozen=True)
class Stage:
    """A question that the player has now, or would have after some moves that need no second thought."""

    state: Flames
    before: tuple[str, ...] = ()

    @property
    def ask(self) -> Ask:
        return self.state.asking()

    def action(self, move: int, label: str = "", **more: Any) -> Action:
        """Plays the move if it is legal, and otherwise says why not."""
        state = self.state
        if state.allows(move):
            moves = (*self.before, state.move_table().code(move))
            return Action(label or self.ask.describe(state, move), moves, **more)
        refusal = self.ask.why_not(state, move)
        if refusal is None:
            return Action("Not now", refusal=self.ask.prompt(state))
        return Action("Not now", refusal=refusal.text, rule=refusal.rule)

    def after(self, move: int) -> "Stage | None":
        """The same player's next question in this turn, unless a card would be drawn first."""
        state = self.state
        if not state.allows(move):
            return None
        world = state.guess(Dice(0))
        try:
            world.apply(move, ScriptedDice([]))
        except OutOfFaces:
            return None
        if (world.to_act, world.element, world.round) != (state.to_act, state.element, state.round):
            return None
        # Only the player's own cards and the public position are real: the rest is as it was in the view.
        ahead = world.seen_by(state.to_act)
        ahead.deck = state.deck
        return Stage(ahead, (*self.before, state.move_table().code(move)))

    def after_passing(self) -> "Stage | None":
        return self.after(self.state.setup.moves.pass_)
