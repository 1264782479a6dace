"""A scene being laid out: the view, what the player has picked, and what he may click."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from fogline.drawing.hexes import hexagon
from fogline.drawing.scene import Action, Preview, Scene, Tip
from fogline.drawing.svg import Point, Svg, at, el
from fogline.engine.dice import Dice
from fogline.games.bulge.names import WORDS
from fogline.games.bulge.phases.payment import Pay
from fogline.games.bulge.rules.supply import sources
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.chart import box_round, place_of
from fogline.games.bulge.scene.symbols import tag
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.fighting import token_to_spend


@dataclass(frozen=True)
class Pick:
    """The focus. It is written as `f9|3,2,0,0,0|f8|stop`."""

    source: str = ""  # a hex or a formation
    counts: tuple[int, ...] = ()  # of the pieces taken from it, by kind; none means the usual choice
    payer: str = ""  # the hex to pay from, if not the obvious one
    stop: bool = False  # a truck is to wait for orders after its drive

    @classmethod
    def read(cls, focus: str) -> "Pick":
        source, counts, payer, stop, *_ = [*focus.split("|"), "", "", ""]
        numbers = [int(word) for word in counts.split(",") if word.isdecimal() and len(word) < 4]
        return cls(source, tuple(numbers), payer, bool(stop))

    def __str__(self) -> str:
        return f"{self.source}|{','.join(map(str, self.counts))}|{self.payer}|{'stop' * self.stop}"

    def taken(self, available: list[int], usual: list[int]) -> list[int]:
        """The pieces picked, by kind, of those that there are."""
        wanted = self.counts if len(self.counts) == len(available) and any(self.counts) else usual
        return list(map(min, wanted, available))


class Gesture:
    """Several moves for one click. Each is tried on a copy of the view, and paid for as it comes."""

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.state = table.state.clone()
        self.moves: list[int] = []

    def play(self, move: int, times: int = 1) -> int:
        """Plays a move as often as asked and allowed, and says how often that was."""
        for played in range(times):
            if not self.state.allows(move):
                return played
            self.moves.append(move)
            self.state.apply(move, self.table.dice)
            if not self.state.over and isinstance(ask := self.state.asking(), Pay):
                self.play(self.table.moves.pay.of(self.table.payer(self.state, ask.hex)))
        return times

    def fork(self) -> "Gesture":
        other = Gesture(self.table)
        other.state, other.moves = self.state.clone(), self.moves.copy()
        return other


class Table:
    def __init__(self, state: Bulge, focus: str, scene: Scene) -> None:
        self.state = state
        self.setup = state.setup
        self.moves = state.setup.moves
        self.side = state.to_act
        self.pick = Pick.read(focus)
        self.picked_hex = self.setup.numbers.get(self.pick.source)
        self.scene = scene
        self.dice = Dice(0)  # for trying moves out; what it rolls is never shown
        self.under: list[Svg] = []  # beneath the pieces
        self.over: list[Svg] = []
        self.offered: list[int] = []
        self.grips: dict[tuple[int, int], Action] = {}  # what a click on a counter does, by hex and kind

    def place(self, number: int) -> Point:
        return place_of(self.setup, number)

    def action(
        self, moves: Iterable[int], label: str = "", previews: Iterable[Preview] = (), primary: bool = False
    ) -> Action:
        ids = list(moves)
        label = label or self.state.asking().describe(self.state, ids[0])
        return Action(
            label, tuple(map(self.moves.table.code, ids)), previews=tuple(previews), primary=primary
        )

    def button(self, moves: Iterable[int], label: str = "", primary: bool = False) -> None:
        self.scene.buttons.append(self.action(moves, label, primary=primary))

    def switch(self, label: str, pick: Pick, pressed: bool | None = None) -> None:
        self.scene.buttons.append(Action(label, focus=str(pick), pressed=pressed))

    def tip(self, rule: str, words: str) -> None:
        self.scene.tips.append(Tip(rule, words))

    def offer(self, number: int, action: Action, colour: str = hue.CHOICE, faint: bool = False) -> None:
        """Lights a hex that can be clicked."""
        light = hexagon(
            self.place(number),
            hue.RADIUS - 3,
            fill=colour,
            fill_opacity=0 if faint else 0.2,
            stroke=colour,
            stroke_opacity=0 if faint else 1,
            stroke_width=2.5,
            stroke_dasharray={hue.BLITZ: "8 4", hue.PARTLY: "2 4"}.get(colour),
            stroke_linecap="round",
            data_hex=self.setup.names[number],
        )
        if not faint:
            self.offered.append(number)
        self.under.append(self.scene.clickable(action, light))

    def offer_to_pick(self, number: int, label: str, faint: bool = False) -> None:
        self.offer(number, Action(label, focus=str(Pick(self.setup.names[number]))), faint=faint)

    def hold(self, number: int, may_let_go: bool = True) -> None:
        """Marks the hex that the player is dealing with. A click on it lets it go."""
        ring = hexagon(
            self.place(number),
            hue.RADIUS - 3,
            fill=hue.WHITE,
            fill_opacity=0.55,
            stroke=hue.INK,
            stroke_width=4,
        )
        self.offered.append(number)
        self.look_at(number)
        if may_let_go:
            self.under.append(self.scene.clickable(Action("Let this hex go", focus=""), ring))
            self.scene.buttons.append(Action("Cancel", focus=""))
        else:
            self.under.append(el("g", ring, pointer_events="none"))

    def look_at(self, number: int) -> None:
        """Where most of the map is lit, a small screen shows the hexes round this one."""
        self.scene.interest = box_round([self.place(number)], 4.5 * hue.RADIUS)

    def note(self, number: int, words: str, colour: str) -> None:
        x, y = self.place(number)
        self.over.append(at((x, y + 44), tag(words, colour)))

    def refuse_the_rest(self, move_to: Callable[[int], int], state: Bulge | None = None) -> None:
        """Lets every other hex say, in the rules' own words, why that move cannot be made."""
        state = state or self.state
        for number in range(self.setup.size):
            move = move_to(number)
            if (
                number in self.offered
                or state.allows(move)
                or not (why := state.asking().why_not(state, move))
            ):
                continue
            name = self.setup.names[number]
            blank = hexagon(self.place(number), hue.RADIUS, fill=hue.WHITE, fill_opacity=0, data_hex=name)
            self.under.insert(0, self.scene.clickable(Action(name, refusal=why.text, rule=why.rule), blank))

    def grip(self, number: int, kind: int, counters: Svg) -> Svg:
        """A pile of counters, which takes clicks itself only where they mean more than its hex."""
        if (number, kind) not in self.grips:
            return el("g", counters, pointer_events="none")
        handle = f"{self.setup.names[number]} {WORDS[kind]}"
        return self.scene.clickable(self.grips[number, kind], el("g", counters, data_pile=handle))

    def payer(self, state: Bulge, number: int) -> int:
        """The hex whose token pays: the one that the player chose, or else the obvious one."""
        chosen = self.setup.numbers.get(self.pick.payer)
        if chosen is not None and chosen in sources(state, self.side, number):
            return chosen
        return token_to_spend(state, self.side, number)

    def offer_payment(self, number: int) -> None:
        """Shows whose token will pay, with a button that moves on to the next."""
        found = sources(self.state, self.side, number)
        if not found:
            return
        payer = self.payer(self.state, number)
        x, y = self.place(payer)
        self.over.append(at((x + 34, y + 20), tag("−1", hue.INK), scale=0.85))
        if len(found) > 1:
            following = self.setup.names[found[(found.index(payer) + 1) % len(found)]]
            self.switch(f"Pay from {following} instead", replace(self.pick, payer=following))
