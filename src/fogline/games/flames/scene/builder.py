"""What can be clicked, gathered before anything is drawn."""

from typing import Final, Literal, TypeAlias

from fogline.drawing.scene import Action, Scene
from fogline.drawing.screen import Screen
from fogline.games.flames.names import COUNTER, NONE
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.cards import Card
from fogline.games.flames.state import Flames
from fogline.scenes.builder import SceneBuilder
from fogline.scenes.focus import Focus
from fogline.scenes.gesture import Gesture

# A question that the player has now, or would have after some moves that need no second thought.
Stage: TypeAlias = Gesture[Flames]

DISCARD: Final = "discard"  # the ribbon of a card that a click throws away
ROLL: Final = ("climb or dive", "roll")  # that of a Vertical Roll


class Picked(Focus, frozen=True):
    element: int = NONE  # in the set-up, one that is to start elsewhere
    card: int = NONE  # the row of a card that waits for its target
    menu: Literal["", "leave", "roll"] = ""


class SkyBuilder(SceneBuilder[Flames, Picked]):
    """One unit of its board is one pixel of the screen, until the player zooms in."""

    def __init__(self, scene: Scene, state: Flames, seat: int | None, focus: Picked, screen: Screen) -> None:
        super().__init__(scene, state, seat, focus, screen)
        self.actor: Plane | None = None  # the aircraft that the offers are about
        self.cards: dict[int, Action] = {}  # by `key_of`
        self.ribbons: dict[int, tuple[str, ...]] = {}  # over a card that can be played; the longest first
        self.levels: dict[int, tuple[str, Action]] = {}  # with the words to put in that band of sky
        self.picks: list[tuple[Plane, Action]] = []

    def grip(self, plane: Plane, action: Action) -> None:
        self.grips[self.state.spot(plane)] = action

    def offer(self, action: Action) -> None:
        self.scene.buttons.append(action)


def key_of(card: Card) -> int:
    return COUNTER if card.number == COUNTER else card.row


def after(stage: Stage, move: int) -> Stage | None:
    """The same player's next question in this turn, unless a card would be drawn first."""
    ahead = stage.then(move)
    if ahead is None or not ahead.open or ahead.state.period() != stage.state.period():
        return None
    # A hidden mini-hand may have been discarded on the way, and its guessed cards must not move the odds.
    ahead.state.deck = stage.state.deck
    return ahead


def after_passing(stage: Stage) -> Stage | None:
    return after(stage, stage.state.setup.moves.pass_)
