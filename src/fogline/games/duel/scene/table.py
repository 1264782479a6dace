"""A scene being laid out: the view, what the player has picked, and what he may click."""

from collections.abc import Callable, Iterable

from fogline.drawing.hexes import hexagon
from fogline.drawing.scene import Action, Preview, Scene, Tip
from fogline.drawing.svg import Point, Svg, at
from fogline.engine.dice import Dice
from fogline.engine.events import Log
from fogline.engine.rehearse import rehearse
from fogline.games.duel.names import ALTITUDES, HIGH, LOW
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.chart import place_of
from fogline.games.duel.scene.symbols import tag
from fogline.games.duel.state import Duel


class Table:
    def __init__(self, state: Duel, seat: int | None, focus: str, scene: Scene) -> None:
        self.state = state
        self.setup = state.setup
        self.moves = state.setup.moves
        self.side = None if seat is None else state.side_of(seat)
        self.focus = focus.split()
        self.scene = scene
        self.under: list[Svg] = []  # beneath the pieces
        self.over: list[Svg] = []
        self.offered: list[int] = []
        self.grips: dict[str, Action] = {}  # what a click on a piece does, by its name
        self.picked: list[str] = []
        self.cards: dict[tuple[int, int], Action] = {}  # what a click on a card does, by bomber and card

    def place(self, number: int) -> Point:
        return place_of(self.setup, number)

    def action(
        self,
        moves: Iterable[int],
        label: str = "",
        *,
        focus: str | None = None,
        previews: Iterable[Preview] = (),
        primary: bool = False,
    ) -> Action:
        ids = list(moves)
        label = label or self.state.asking().describe(self.state, ids[0])
        codes = tuple(map(self.moves.table.code, ids))
        return Action(label, codes, focus, previews=tuple(previews), primary=primary)

    def button(self, moves: Iterable[int], label: str = "", primary: bool = False) -> None:
        self.scene.buttons.append(self.action(moves, label, primary=primary))

    def buttons_for_all(
        self, previews: Callable[[int], list[Preview]] = lambda _: [], primary: int = 0
    ) -> None:
        """A button for each legal move, where the choices have no place on the map."""
        legal = self.state.legal()
        self.scene.buttons += [
            self.action([move], previews=previews(move), primary=move == legal[primary]) for move in legal
        ]

    def confirm_button(self) -> bool:
        if ready := self.state.allows(self.moves.done.of()):
            self.button([self.moves.done.of()], primary=True)
        return ready

    def back_button(self) -> None:
        if self.state.allows(self.moves.unplot.of()):
            self.button([self.moves.unplot.of()], "Back one step")

    def altitude_switches(self, usual: int, *kept: str) -> int:
        wanted = LOW if "low" in self.focus else HIGH if "high" in self.focus else usual
        for altitude in (HIGH, LOW):
            self.switch(
                f"Fly {ALTITUDES[altitude]}", " ".join([*kept, ALTITUDES[altitude]]), altitude == wanted
            )
        return wanted

    def rehearsed(self, title: str, moves: list[int]) -> tuple[Duel, list[Preview]]:
        """The view after these moves, and what they would write in the log."""
        state, previews = self.state, []
        for move in moves:
            state, events = rehearse(state, move)
            previews += [Preview(title, event.text, event.rule, event.modifiers) for event in events]
        return state, previews

    def outline(self, hexes: list[int]) -> None:
        style = {"fill": "none", "stroke_width": 2.5, "stroke_dasharray": "7 7", "pointer_events": "none"}
        self.under += [
            hexagon(self.place(at), hue.RADIUS - 10, stroke=hue.SIDE_COLOURS[0], **style) for at in hexes
        ]

    def switch(self, label: str, focus: str, pressed: bool) -> None:
        self.scene.buttons.append(Action(label, focus=focus, pressed=pressed))

    def tip(self, rule: str, words: str) -> None:
        self.scene.tips.append(Tip(rule, words))

    def offer(self, number: int, action: Action, note: str = "", faint: bool = False) -> None:
        """Lights a hex that can be clicked."""
        x, y = self.place(number)
        light = hexagon(
            (x, y),
            hue.RADIUS - 4,
            fill=hue.CHOICE,
            fill_opacity=0.02 if faint else 0.1,
            stroke=hue.CHOICE,
            stroke_opacity=0.3 if faint else 0.75,
            stroke_width=1.5 if faint else 2,
            stroke_linejoin="round",
            data_hex=number,
        )
        self.offered.append(number)
        self.under.append(self.scene.clickable(action, light))
        if note:
            self.over.append(at((x, y + 56), tag(note, hue.CHOICE), pointer_events="none"))

    def refuse(self, number: int, words: str, rule: str) -> None:
        blank = hexagon(self.place(number), hue.RADIUS, fill="#000", fill_opacity=0, data_hex=number)
        self.under.insert(0, self.scene.clickable(Action(f"Hex {number}", refusal=words, rule=rule), blank))

    def refuse_the_rest(self, move_to: Callable[[int], int]) -> None:
        """Lets every unlit hex say, in the rules' own words, why that move cannot be made."""
        for number in self.setup.grid.hexes:
            if number not in self.offered and (
                why := self.state.asking().why_not(self.state, move_to(number))
            ):
                self.refuse(number, why.text, why.rule)


def forecast(title: str, resolve: Callable[[Dice], object], rule: str = "") -> Preview:
    """What rule code would score, with the modifiers that it notes on the way."""
    dice = Dice(0)
    log = dice.log = Log()
    outcome = resolve(dice)
    return Preview(title, points_in_words(outcome), rule or log.calls[-1].rule, tuple(log.modifiers))


def points_in_words(outcome: object) -> str:
    gains = [("British", getattr(outcome, "british_vp", 0)), ("German", getattr(outcome, "german_vp", 0))]
    return ", ".join(f"{side} +{vp}" for side, vp in gains if vp) or "No points"
