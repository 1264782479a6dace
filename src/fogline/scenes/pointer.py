"""Moving a piece by pointer or keyboard: pick it, drag or click to a point, turn it, confirm.

The pointer proposes a pose and knows no rules. The game judges the pose and says which moves it stands for.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import ceil, dist, hypot
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import asdict, replace

from fogline.drawing.labels import box_at
from fogline.drawing.scene import Action, Preview, Scene
from fogline.drawing.svg import Content, Svg, el, join
from fogline.drawing.table import marks
from fogline.drawing.table.tabletop import Tabletop
from fogline.geometry.facings import FACINGS, facing_towards, offset
from fogline.geometry.lines import LARGEST_TABLE, Spot, clamp, clamp_to_reach
from fogline.scenes.focus import DRAGGED, POINTER, Focus, write_focus

HANDLE_STALK = 34  # in pixels, beyond the piece's front
LEAST_GRIP = 24  # in pixels, each way
Coordinate = Annotated[int, Meta(ge=-(10**9), le=10**9)]


class PointerFocus(Focus, frozen=True):
    """Its points are the drawing's, since the page fills them in. A game may add fields of its own."""

    piece: str = ""
    place: tuple[Coordinate, Coordinate] | None = None
    finger: tuple[Coordinate, Coordinate] | None = None  # where the pointer is, in a drag
    facing: int | None = None
    aim: tuple[Coordinate, Coordinate] | None = None  # where the turn handle is held
    switches: tuple[str, ...] = ()


class Pose(NamedTuple):
    x: int
    y: int
    facing: int = 0

    @property
    def spot(self) -> Spot:
        return self.x, self.y


@dataclass(frozen=True)
class Movable:
    """Something that the player may now put somewhere: a unit, or the point where a barrage falls."""

    name: str  # its name in the focus, and as a piece
    label: str
    pose: Pose | None  # None while it is off the table
    width: int = 30
    depth: int = 30
    reach: int | None = None  # None: it is placed anywhere, and no ruler is shown
    turns: bool = False
    entry_facing: int = 0  # how it faces at first if it has no pose
    settle: Callable[[Pose], Pose] | None = None  # the game's last word: into a zone, or short of a river
    faces: Callable[[Spot], int] | None = None  # how it faces at a point, until the player turns it
    previews: tuple[Preview, ...] = ()  # shown while the pointer rests on it

    @property
    def radius(self) -> int:
        return ceil(hypot(self.width, self.depth) / 2)


def _afresh(piece: str) -> dict[str, object]:
    """What taking another piece in hand resets. A game's own fields stay."""
    return asdict(PointerFocus(piece))


class Pointer:
    """Made afresh for each scene. `OpenTableBuilder` draws its `surface()` and each `piece()`.

    `picked` is the movable in hand, `pose` is where it would go (None until the player points somewhere),
    and `switches` holds those of the game's words that are on. `finger` is the spot pointed at, which
    may be out of reach: it tells what the piece was dropped on.
    """

    def __init__(
        self,
        scene: Scene,
        table: Tabletop,
        focus: PointerFocus,
        movables: Iterable[Movable],
        *,
        default: str = "",
        switches: Iterable[str] = (),
    ) -> None:
        """`default` names the movable that is in hand when the focus names none."""
        self._scene, self._table, self._default = scene, table, default
        self._movables = {movable.name: movable for movable in movables}
        wish = self._wish = focus if focus.piece in self._movables else replace(focus, **_afresh(default))
        if wish.facing not in FACINGS:
            wish = replace(wish, facing=None)
        self.picked = self._movables.get(wish.piece)
        self.switches = frozenset(wish.switches) & frozenset(switches)
        self.pose = self._proposed(self.picked, wish) if self.picked else None
        aimed = wish.finger or wish.place
        self.finger = self._on_table(aimed) if aimed and self.pose else None
        self._turned = self.pose is not None and (wish.aim is not None or wish.facing is not None)

    def __contains__(self, name: str) -> bool:
        return name in self._movables

    @property
    def focus(self) -> PointerFocus:
        """Keeps the present proposal, for an action after which it should still stand."""
        return self._proposal() if self.picked else PointerFocus()

    def picking(self, name: str) -> str:
        """The focus that takes a movable in hand, for a button or a row of a list."""
        return write_focus(replace(self._wish, **_afresh(name)))

    def surface(self) -> Svg:
        """Makes the whole cloth a place to click. It takes no drag, so that the board still pans."""
        if self.picked is None:
            return Svg("")
        table = self._table
        start = self.pose or self.picked.pose or Pose(table.width // 2, table.height // 2)
        action = Action(
            f"Choose a place for {self.picked.label}",
            focus=self._focus(place=POINTER, finger=None),
            origin=table.place(start.spot),
        )
        cloth = el("rect", width=table.width, height=table.height, fill="transparent")
        return self._scene.clickable(action, cloth)

    def piece(self, name: str, *drawn: Content) -> Svg:
        """Lets a piece, already drawn in its place, be picked and dragged if it is one of the movables."""
        movable = self._movables.get(name)
        if movable is None:
            return join(*drawn)
        if movable.pose is None:
            return self._scene.clickable(
                Action(movable.label, focus=self.picking(name), previews=movable.previews), *drawn
            )
        in_hand = movable is self.picked
        if in_hand and self.pose and dist(self.pose.spot, movable.pose.spot) < self._grasp(movable):
            return join(*drawn)  # its ghost lies over it, and takes the pointer
        held = self._proposal() if in_hand else replace(self._wish, **_afresh(name))
        focus = write_focus(replace(held, place=DRAGGED, finger=POINTER, facing=None))
        origin = self._table.place(movable.pose.spot)
        action = Action(movable.label, focus=focus, previews=movable.previews, drag=True, origin=origin)
        ringed = in_hand and self.pose is None
        halo = marks.halo(self._table, movable.pose.spot, movable.radius) if ringed else None
        return self._scene.clickable(action, halo, *drawn)

    def propose(
        self,
        art: Content,
        judge: Callable[[Pose], Action],
        *,
        reading: str | None = None,
        on_release: bool = False,
        cancel: bool = True,
    ) -> Svg:
        """Draws the ruler, ghost and turn handle, and adds the buttons that confirm and cancel.

        `art` is the picked piece around (0, 0), looking up. `judge` gives the action that plays a pose, or
        one with a refusal. `reading` replaces the ruler's distance. With `on_release`, letting go of a drag
        confirms, which suits pieces that do not turn. Without `cancel` a proposal has no button to cancel it.
        """
        picked, pose, table = self.picked, self.pose, self._table
        if picked is None:
            return Svg("")
        if pose is None:
            if picked.name != self._default:
                self._scene.buttons.append(Action("Cancel", focus=""))
            return self._handle(picked, picked.pose) if picked.pose else Svg("")
        verdict = judge(pose)
        allowed = not verdict.refusal
        self._offer(picked, verdict, on_release, cancel)
        ruler = None
        if picked.pose and picked.reach is not None:
            ruler = marks.ruler(table, picked.pose.spot, pose.spot, reading, allowed=allowed)
        return join(self._ghost(picked, pose, art, allowed), ruler, self._handle(picked, pose))

    def switch(self, word: str, label: str, *, instead_of: Iterable[str] = ()) -> None:
        """Adds a button that turns one of the `switches` on or off, and keeps the pose."""
        if self.picked is not None:
            after = (self.switches - (frozenset(instead_of) - {word})) ^ {word}
            action = Action(
                label, focus=self._focus(switches=tuple(sorted(after))), pressed=word in self.switches
            )
            self._scene.buttons.append(action)

    def _proposed(self, picked: Movable, wish: PointerFocus) -> Pose | None:
        start, spot = picked.pose, self._destination(picked, wish)
        turning = picked.turns and (wish.aim is not None or wish.facing is not None)
        if spot is None and start and turning:
            spot = start.spot
        if spot is None:
            return None
        pose = Pose(*spot, self._facing(picked, wish, spot))
        return picked.settle(pose) if picked.settle else pose

    def _destination(self, picked: Movable, wish: PointerFocus) -> Spot | None:
        if wish.place is None:
            return None
        table, margin = self._table, min(picked.width, picked.depth) // 2
        x, y = self._on_table(wish.place)
        if wish.finger and picked.pose and (x, y) == picked.pose.spot:
            return None  # a click on the piece, which only picks it
        x, y = clamp(x, margin, table.width - margin), clamp(y, margin, table.height - margin)
        if picked.pose and picked.reach is not None:
            return clamp_to_reach(*picked.pose.spot, x, y, max(picked.reach, 0))
        return x, y

    def _facing(self, picked: Movable, wish: PointerFocus, spot: Spot) -> int:
        start = picked.pose
        if picked.turns:
            if wish.facing is not None:
                return wish.facing
            if wish.aim is not None and self._on_table(wish.aim) != spot:
                return facing_towards(*spot, *self._on_table(wish.aim))
            if picked.faces:
                return picked.faces(spot)
            if start and picked.reach is not None and spot != start.spot:
                return facing_towards(*start.spot, *spot)
        return start.facing if start else picked.entry_facing

    def _on_table(self, place: Spot) -> Spot:
        # Compiled geometry is exact only near a table.
        x, y = (clamp(each, -LARGEST_TABLE, 2 * LARGEST_TABLE) for each in place)
        return self._table.place((x, y))

    def _proposal(self) -> PointerFocus:
        pose = self.pose
        return replace(
            self._wish,
            place=self._table.place(pose.spot) if pose else None,
            finger=self._table.place(self.finger)
            if pose and self.finger and self.finger != pose.spot
            else None,
            facing=pose.facing if pose and self._turned else None,
            aim=None,
            switches=tuple(sorted(self.switches)),
        )

    def _focus(self, **changes: object) -> str:
        return write_focus(replace(self._proposal(), **changes))

    def _offer(self, picked: Movable, verdict: Action, on_release: bool, cancel: bool) -> None:
        scene = self._scene
        others = [replace(button, primary=False) for button in scene.buttons]
        scene.buttons = [replace(verdict, primary=True), *[Action("Cancel", focus="")] * cancel, *others]
        scene.previews.extend(verdict.previews)
        if verdict.refusal:
            scene.prompt = verdict.refusal
        elif on_release:
            scene.release = verdict
        elif picked.turns:
            scene.prompt = f"Drag the handle to turn {picked.label}, or confirm."

    def _grasp(self, picked: Movable) -> float:
        """How far from its centre the ghost may cover the piece."""
        return max(picked.radius, LEAST_GRIP * self._table.px)

    def _ghost(self, picked: Movable, pose: Pose, art: Content, allowed: bool) -> Svg:
        table = self._table
        if table.labels:
            table.labels.keep_clear(box_at(table.place(pose.spot), picked.radius * 1.5, picked.radius * 1.5))
        # A disc round a long line would take the clicks that were meant for its neighbours.
        width, depth = (max(side, LEAST_GRIP * table.px) for side in (picked.width, picked.depth))
        grip = el("rect", x=-width / 2, y=-depth / 2, width=width, height=depth, fill="transparent")
        action = Action(
            f"Adjust the place of {picked.label}",
            focus=self._focus(place=DRAGGED, finger=POINTER),
            drag=True,
            origin=table.place(pose.spot),
        )
        return self._scene.clickable(
            action,
            table.at(pose.spot, grip, facing=pose.facing),
            marks.ghost(table, pose.spot, pose.facing, art),
            marks.halo(table, pose.spot, picked.radius, allowed=allowed),
        )

    def _handle(self, picked: Movable, pose: Pose) -> Svg:
        if not picked.turns:
            return Svg("")
        table = self._table
        length = picked.depth // 2 + round(HANDLE_STALK * table.px)
        action = Action(
            f"Turn {picked.label}",
            focus=self._focus(aim=DRAGGED, facing=None),
            drag=True,
            origin=table.place(offset(*pose, length)),
        )
        return self._scene.clickable(action, marks.turn_handle(table, pose.spot, pose.facing, length))
