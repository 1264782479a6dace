"""The scene builder, with what is particular to this game: picked hexes, and tokens that pay on the way."""

from collections.abc import Iterable

from msgspec.structs import replace

from fogline.base.words import listed
from fogline.drawing.hexes import hexagon
from fogline.drawing.labels import RIGHT, Label
from fogline.drawing.scene import Action, Scene
from fogline.drawing.screen import PRINT, Screen
from fogline.drawing.svg import el
from fogline.games.bulge.names import UNITS
from fogline.games.bulge.phases.payment import Pay
from fogline.games.bulge.pieces import Force
from fogline.games.bulge.rules.supply import sources
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.chart import places
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.fighting import token_to_spend
from fogline.scenes.focus import Focus
from fogline.scenes.gesture import Gesture
from fogline.scenes.hex_board import HexBuilder

NEAR = 55  # pixels to a hex, from which a stack shows each kind of piece
OVER = 1.02  # the drawing rounds its numbers, so text is asked for a little larger


def baggage_row(force: Force) -> float:
    """How far below the middle of their hex the trucks and tokens lie."""
    return 25 if force.units() else 12


class Pick(Focus, frozen=True):
    hex: int | None = None
    card: int | None = None  # a formation
    truck: bool = False  # the hex's truck, or one that is off the map
    taken: tuple[int, ...] | None = None  # places in the tray's row of pieces; None is the usual choice
    payer: int | None = None  # the hex to pay from, if not the obvious one
    blitz: bool = False
    calls: bool = False  # the truck is to wait for orders after its drive


class Table(HexBuilder[Bulge, Pick]):
    def __init__(self, scene: Scene, state: Bulge, seat: int | None, focus: Pick, screen: Screen) -> None:
        super().__init__(scene, state, seat, focus, screen, places(state.setup), hue.RADIUS)
        self.setup = state.setup
        self.moves = state.setup.moves
        self.side = state.to_act
        self.capacity = state.setup.options.truck_capacity
        self.near = self.hex_pixels >= NEAR
        self.print = max(14.0, PRINT * OVER * self.px)  # the size of a counter's figure, from near
        self.centre: int | None = None  # the hex that a small screen should show
        self.drags: dict[tuple[int, int], Pick | None] = {}  # by hex and kind; None if it is in hand

    def called(self, number: int) -> str:
        return self.setup.called(number)

    def paid(self, gesture: Gesture[Bulge], move: int) -> Gesture[Bulge] | None:
        """With one more move, and the token that it costs."""
        after = gesture.then(move)
        if after and after.open and isinstance(ask := after.state.asking(), Pay):
            return after.then(self.moves.pay.of(self._payer(after.state, ask.hex)))
        return after

    def repeated(self, gesture: Gesture[Bulge], move: int, times: int) -> Gesture[Bulge]:
        """With a move played as often as is asked and allowed."""
        for _ in range(times):
            gesture = gesture.then(move) or gesture
        return gesture

    def offer_to_pick(self, number: int, label: str, faint: bool = False) -> None:
        self.offer(number, self.pick(label, Pick(number)), hue.CHOICE, faint=faint)

    def let_drag(self, number: int, focus: Pick | None, kinds: Iterable[int] = UNITS) -> None:
        self.drags |= {(number, kind): focus for kind in kinds}

    def hold(self, number: int, may_let_go: bool = True) -> None:
        """Marks the hex that the player is dealing with. A click on it lets it go."""
        look = {"fill": hue.WHITE, "fill_opacity": 0.55, "stroke": hue.INK, "stroke_width": 3 * self.px}
        ring = hexagon(self.places[number], hue.RADIUS - 2 * self.px, data_hex=number, **look)
        self.offered.append(number)
        self.centre = number
        if may_let_go:
            self.under.append(self.scene.clickable(Action("Let this hex go", focus=""), ring))
            self.cancel_button()
        else:
            self.under.append(el("g", ring, pointer_events="none"))

    def show_payment(self, number: int, paid: Bulge) -> None:
        """Marks and names the tokens that are gone in `paid`, and offers the next hex that could pay."""
        found, before = sources(self.state, self.side, number), self.state.forces
        spent = {at: tokens for at in found if (tokens := before[at].supplies - paid.forces[at].supplies)}
        if not spent:
            return
        for at, tokens in spent.items():
            x, y = self.places[at]
            place = x, y + baggage_row(before[at])
            self.labels.add(
                Label(
                    place,
                    f"−{tokens}",
                    hue.INK,
                    plate=hue.SUPPLY,
                    needed=True,
                    clear_of=(16, 9),
                    side=RIGHT,
                    offer=True,
                )
            )
        cost = "a token" if sum(spent.values()) == 1 else f"{sum(spent.values())} tokens"
        self.scene.prompt += f" It costs {cost} from {listed([self.called(at) for at in spent])}."
        if len(found) > 1:
            following = found[(found.index(self._payer(self.state, number)) + 1) % len(found)]
            self.switch(f"Pay from {self.called(following)}", replace(self.focus, payer=following))

    def _payer(self, state: Bulge, number: int) -> int:
        chosen = self.focus.payer
        if chosen is not None and chosen in sources(state, self.side, number):
            return chosen
        return token_to_spend(state, self.side, number)
