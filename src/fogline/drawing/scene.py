"""How a view looks and what can be clicked. The page draws a scene and knows no rules.

What the player has picked but not yet played is the *focus*: a short string of the game's own making,
which the page sends back to get the next scene. It comes from outside, so a game ignores one it cannot use.
"""

from msgspec import Struct, field

from fogline.base.modifier import Modifier
from fogline.drawing.cards import Fact
from fogline.drawing.svg import Box, Content, Point, Svg, document, el

__all__ = ["Action", "Bar", "Box", "Fact", "Panel", "Preview", "Scene", "Tip"]


class Bar(Struct, frozen=True):
    label: str
    share: float
    percent: str
    exact: str


class Preview(Struct, frozen=True):
    """What a move would do, shown before it is committed."""

    title: str
    headline: str
    rule: str = ""
    modifiers: tuple[Modifier, ...] = ()
    bars: tuple[Bar, ...] = ()


class Action(Struct, frozen=True, omit_defaults=True):
    """What a click does: play `moves` as one gesture, change the `focus`, or explain a `refusal`.

    With both moves and a focus, the focus holds after the moves; otherwise moves clear it.
    In a focus, `{px}` and `{py}` become the pointer's place on the board, in whole units. So do `{x}` and
    `{y}`, except in a drag: there they are the `origin`, moved as far as the pointer has moved.
    """

    label: str
    moves: tuple[str, ...] = ()
    focus: str | None = None
    refusal: str = ""
    rule: str = ""
    previews: tuple[Preview, ...] = ()  # shown on hover and on keyboard focus
    warning: str = ""  # what it costs or leaves undone; the page asks before it plays
    confirm: bool = False  # the first click shows the previews, and a second one plays
    drag: bool = False  # dragging sends the focus again and again; letting go runs the scene's `release`
    origin: tuple[int, int] | None = None  # where a drag, or the arrow keys, start from
    order: str = ""  # the name of a standing order that it turns on, in place of making a move
    primary: bool = False  # the button that the space bar presses
    pressed: bool | None = None  # set on a button that is a switch


class Tip(Struct, frozen=True):
    """Shown when its mechanism comes up, until the player has dismissed it or acted on it."""

    rule: str
    text: str


class Panel(Struct, frozen=True):
    """A small picture that does not pan with the board: a hand of cards, a gauge, a combat strip.

    It is shown pixel for pixel, at the size of its `viewBox`.
    """

    title: str
    svg: str


class Scene(Struct):
    box: Box
    backdrop: str  # the colour around the board
    goal: str
    ground: str = ""  # what seldom changes; the page redraws it only when it does
    board: str = ""
    tray: Panel | None = None  # under the board, and always in sight
    tray_height: int = 0  # pixels kept for the tray, the same in every scene so that the board never resizes
    panels: list[Panel] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    prompt: str = ""  # replaces the step's own prompt, to speak of the focus
    buttons: list[Action] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)  # the n-th belongs to the element with data-action=n
    previews: list[Preview] = field(default_factory=list)
    release: Action | None = None
    helper: str = "Finish this phase for me"
    tips: list[Tip] = field(default_factory=list)
    interest: Box | None = None  # the part that a small screen should show
    scales: Point = (0, 2)  # the least and most pixels to a unit at which the page shows the `interest`
    spots: dict[str, Point] = field(default_factory=dict)  # where the things are that events' cues name
    standing: tuple[str, ...] = ()  # by seat, what to show in place of its score: "10 of 24", or "" for none
    bands: tuple[float, ...] = ()  # the lower edges of rows that stretch to fit their pieces, from the top
    # The pieces that can be dragged to a choice, each with the focus that picks it, or None if it is in hand.
    carried: dict[str, str | None] = field(default_factory=dict)

    def clickable(self, action: Action, *content: Content) -> Svg:
        """Wraps a shape so that pointer and keyboard can choose it. The keyboard passes over refusals."""
        self.actions.append(action)
        number = len(self.actions) - 1
        if action.refusal:
            return el("g", *content, data_action=number, class_="refused")
        return el("g", *content, data_action=number, role="button", tabindex=0, aria_label=action.label)

    def picture(self) -> Svg:
        """The board as one SVG document, for notebooks and reports."""
        left, top, width, height = self.box
        backdrop = el("rect", x=left, y=top, width=width, height=height, fill=self.backdrop)
        return document(self.box, backdrop, Svg(self.ground), Svg(self.board))
