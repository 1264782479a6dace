"""Moving a piece by pointer or keyboard: pick it, drag or click to a point, turn it, confirm.

The pointer proposes a pose and knows no rules. The game judges the pose and says which moves it stands for.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import ceil, hypot
from typing import NamedTuple

from msgspec.structs import replace

from fogline.drawing.scene import Action, Preview, Scene
from fogline.drawing.svg import Content, Svg, el, join
from fogline.drawing.table import marks
from fogline.drawing.table.focus import POINTER, Focus, read_focus
from fogline.drawing.table.tabletop import Tabletop
from fogline.geometry.facings import facing_towards, offset
from fogline.geometry.footprints import Footprint
from fogline.geometry.lines import Spot, clamp, clamp_to_reach

HANDLE_STALK = 34  # in pens, beyond the piece's front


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

    name: str  # its word in the focus: ASCII letters, digits and `_.:-`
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

    def covers(self, spot: Spot) -> bool:
        return self.pose is not None and Footprint(*self.pose, self.width, self.depth).contains(*spot)


class Pointer:
    """Made afresh for each scene. Draw `surface()`, then each `piece()`, then `propose()`.

    `picked` is the movable in hand, `pose` is where it would go (None until the player points somewhere),
    and `switches` holds those of the game's words that are on.
    """

    def __init__(
        self,
        scene: Scene,
        table: Tabletop,
        focus: str | None,
        movables: Iterable[Movable],
        *,
        default: str = "",
        switches: Iterable[str] = (),
    ) -> None:
        """`default` names the movable that is in hand when the focus names none."""
        self._scene, self._table, self._default = scene, table, default
        self._movables = {movable.name: movable for movable in movables}
        wish = read_focus(focus)
        if wish.piece not in self._movables:
            wish = Focus(default)
        self.picked = self._movables.get(wish.piece)
        self.switches = wish.switches & frozenset(switches)
        self.pose = self._proposed(self.picked, wish) if self.picked else None
        self._turned = self.pose is not None and (wish.aim is not None or wish.facing is not None)

    def __contains__(self, name: str) -> bool:
        return name in self._movables

    @property
    def focus(self) -> str:
        """Keeps the present proposal, for an action after which it should still stand."""
        return self._focus() if self.picked else ""

    def surface(self) -> Svg:
        """Makes the whole cloth a place to click. It takes no drag, so that the board still pans."""
        if self.picked is None:
            return Svg("")
        table = self._table
        start = self.pose or self.picked.pose or Pose(table.width // 2, table.height // 2)
        action = Action(
            f"Choose a place for {self.picked.label}",
            focus=self._focus(place=f"to {POINTER}"),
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
            return self._scene.clickable(Action(movable.label, focus=name, previews=movable.previews), *drawn)
        in_hand = movable is self.picked
        grab = f"grab {POINTER}"
        focus = self._focus(place=grab, turn="") if in_hand else f"{name} {grab}"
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
    ) -> Svg:
        """Draws the ruler, ghost and turn handle, and adds the buttons that confirm and cancel.

        `art` is the picked piece around (0, 0), looking up. `judge` gives the action that plays a pose, or
        one with a refusal. `reading` replaces the ruler's distance. With `on_release`, letting go of a drag
        confirms, which suits pieces that do not turn.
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
        self._offer(picked, verdict, on_release)
        ruler = None
        if picked.pose and picked.reach is not None:
            ruler = marks.ruler(table, picked.pose.spot, pose.spot, reading, allowed=allowed)
        return join(self._ghost(picked, pose, art, allowed), ruler, self._handle(picked, pose))

    def switch(self, word: str, label: str, *, instead_of: Iterable[str] = ()) -> None:
        """Adds a button that turns one of the `switches` on or off, and keeps the pose."""
        if self.picked is not None:
            after = (self.switches - (frozenset(instead_of) - {word})) ^ {word}
            action = Action(label, focus=self._focus(switches=after), pressed=word in self.switches)
            self._scene.buttons.append(action)

    def _proposed(self, picked: Movable, wish: Focus) -> Pose | None:
        start, spot = picked.pose, self._destination(picked, wish)
        turning = picked.turns and (wish.aim is not None or wish.facing is not None)
        if spot is None and start and turning:
            spot = start.spot
        if spot is None:
            return None
        pose = Pose(*spot, self._facing(picked, wish, spot))
        return picked.settle(pose) if picked.settle else pose

    def _destination(self, picked: Movable, wish: Focus) -> Spot | None:
        if wish.place is None:
            return None
        table, margin = self._table, min(picked.width, picked.depth) // 2
        x, y = table.place(wish.place)
        if wish.grabbed and picked.covers((x, y)):
            return None
        x, y = clamp(x, margin, table.width - margin), clamp(y, margin, table.height - margin)
        if picked.pose and picked.reach is not None:
            return clamp_to_reach(*picked.pose.spot, x, y, max(picked.reach, 0))
        return x, y

    def _facing(self, picked: Movable, wish: Focus, spot: Spot) -> int:
        start = picked.pose
        if picked.turns:
            if wish.facing is not None:
                return wish.facing
            if wish.aim is not None and self._table.place(wish.aim) != spot:
                return facing_towards(*spot, *self._table.place(wish.aim))
            if picked.faces:
                return picked.faces(spot)
            if start and picked.reach is not None and spot != start.spot:
                return facing_towards(*start.spot, *spot)
        return start.facing if start else picked.entry_facing

    def _focus(
        self, place: str | None = None, turn: str | None = None, switches: frozenset[str] | None = None
    ) -> str:
        """The present focus, with the given parts replaced."""
        assert self.picked is not None
        if place is None and self.pose:
            place = "to {} {}".format(*self._table.place(self.pose.spot))
        if turn is None and self.pose and self._turned:
            turn = f"facing {self.pose.facing}"
        words = [f"with {word}" for word in sorted(self.switches if switches is None else switches)]
        return " ".join(part for part in [self.picked.name, place, turn, *words] if part)

    def _offer(self, picked: Movable, verdict: Action, on_release: bool) -> None:
        scene = self._scene
        others = [replace(button, primary=False) for button in scene.buttons]
        scene.buttons = [replace(verdict, primary=True), Action("Cancel", focus=""), *others]
        scene.previews.extend(verdict.previews)
        if verdict.refusal:
            scene.prompt = verdict.refusal
        elif on_release:
            scene.release = verdict
        elif picked.turns:
            scene.prompt = f"Drag the handle to turn {picked.label}, or confirm."

    def _ghost(self, picked: Movable, pose: Pose, art: Content, allowed: bool) -> Svg:
        table = self._table
        action = Action(
            f"Adjust the place of {picked.label}",
            focus=self._focus(place=f"to {POINTER}"),
            drag=True,
            origin=table.place(pose.spot),
        )
        return self._scene.clickable(
            action,
            table.at(pose.spot, el("circle", r=picked.radius, fill="transparent")),
            marks.ghost(table, pose.spot, pose.facing, art),
            marks.halo(table, pose.spot, picked.radius, allowed=allowed),
        )

    def _handle(self, picked: Movable, pose: Pose) -> Svg:
        if not picked.turns:
            return Svg("")
        table = self._table
        length = picked.depth // 2 + round(HANDLE_STALK * table.pen)
        action = Action(
            f"Turn {picked.label}",
            focus=self._focus(turn=f"aim {POINTER}"),
            drag=True,
            origin=table.place(offset(*pose, length)),
        )
        return self._scene.clickable(action, marks.turn_handle(table, pose.spot, pose.facing, length))
