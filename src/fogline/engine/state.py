"""A position, and the stack of steps that says what remains to be done in it."""

from copy import deepcopy
from dataclasses import dataclass, field, fields, replace
from operator import index
from typing import Any, Final, Self, SupportsIndex

from mypy_extensions import mypyc_attr

from fogline.base.errors import IllegalMove, Refusal
from fogline.base.modifier import Modifier
from fogline.engine.dice import Dice
from fogline.engine.moves import MoveTable
from fogline.engine.secrecy import fields_marked

NOBODY: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Step:
    """Something that happens by itself. Subclasses are frozen dataclasses, so clones share them.

    They narrow `state` to their game's own type: mypyc cannot build a dataclass on a generic base.
    """

    def run(self, state: Any, dice: Dice) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Ask(Step):
    """A step that waits for a seat's move. All but `play` must work on that seat's view of the state."""

    def applies(self, state: Any) -> bool:
        """False drops the question. Both sides must be able to see that there is nothing to ask."""
        return True

    def seat(self, state: Any) -> int:
        raise NotImplementedError

    def choices(self, state: Any) -> list[int]:
        """The legal moves, in a stable order, and never none."""
        raise NotImplementedError

    def play(self, state: Any, move: int, dice: Dice) -> None:
        """Carries out a legal move. The step has left the stack; `state.then(self)` asks again."""
        raise NotImplementedError

    def prompt(self, state: Any) -> str:
        """What to do, in one line."""
        raise NotImplementedError

    def describe(self, state: Any, move: int) -> str:
        """The move in words."""
        table: MoveTable = state.move_table()
        return table.code(move).capitalize()

    def phase(self, state: Any) -> str:
        """The part of play that this belongs to, as both sides may know it: "moving the squadrons"."""
        return "choosing a move"

    def why_not(self, state: Any, move: int) -> Refusal | None:
        """The rule that forbids a move which is not allowed, if one can be named."""
        return None

    def allows_unlisted(self, state: Any, move: int) -> bool:
        """Whether a move of an unlisted verb is legal."""
        return False

    def spelled_out(self, state: Any, move: int) -> int:
        """The unlisted move that a menu entry stands for. Its code is what a record holds."""
        return move

    def discloses(self, state: Any, move: int) -> bool:
        """Whether the move could teach its maker something, and so cannot be undone."""
        return False

    def place(self, state: Any) -> int:
        """Which of the people who share the seat is asked, counting from 1."""
        return 1


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
@dataclass(kw_only=True)
class State:
    """A game's position as plain data. Seats are 0 and 1, and moves are ids.

    A subclass adds a field `setup` for what the scenario and options fix, which is shared and never stored.
    """

    stack: list[Step] = field(default_factory=list)
    to_act: int = NOBODY
    over: bool = False
    winner: int | None = None
    _legal: list[int] | None = field(default=None, compare=False, repr=False)

    # What each game supplies

    def clone(self) -> Self:
        """An independent copy. This one is slow: a game that search will play writes its own."""
        stored = {each.name: getattr(self, each.name) for each in fields(self) if each.compare}
        return replace(self, _legal=None, **deepcopy(stored))

    def seen_by(self, seat: int | None) -> Self:
        """A copy that holds only what this seat may know; None is a spectator."""
        return self._open_copy("seen_by")

    def guess(self, dice: Dice) -> Self:
        """A whole, playable state that agrees with all that this view knows: a determinization."""
        return self._open_copy("guess")

    def move_table(self) -> MoveTable:
        raise NotImplementedError

    def heading(self) -> str:
        """What the log groups its lines under: "Turn 3". It is for display only."""
        return "The game"

    def period(self) -> object:
        """A value that changes whenever a turn, or a like stretch of play, ends. Search counts these."""
        return self.heading()

    def turn_name(self) -> str:
        """The game turn, under which a study counts the games that end now."""
        return self.heading()

    def is_setting_up(self) -> bool:
        """Whether the players are still placing their pieces."""
        return False

    def scores(self) -> tuple[int, int]:
        return int(self.winner == 0), int(self.winner == 1)

    def score_reasons(self, seat: int) -> list[Modifier] | None:
        """Lines that add up to the seat's score. None leaves that to the gains of the log's events."""
        return None

    def verdict(self) -> str:
        """Who won the finished game, and why."""
        raise NotImplementedError(f"{type(self).__name__} needs a verdict.")

    def faults(self) -> list[str]:
        """What is impossible about a whole state: pieces lost or made, or values out of range."""
        return []

    def side_of(self, seat: int) -> int:
        """The side that a seat now plays, where players swap."""
        return seat

    def army_name(self, side: int) -> str:
        """What the scenario calls a side, where it names them."""
        return ""

    def places(self, seat: int) -> int:
        """How many people share the seat."""
        return 1

    # Play

    @property
    def move_count(self) -> int:
        return self.move_table().listed_count

    def asking(self) -> Ask:
        step = self.stack[-1]
        assert isinstance(step, Ask)
        return step

    def acting_place(self) -> int:
        return 1 if self.over or self.places(self.to_act) == 1 else self.asking().place(self)

    def legal(self) -> list[int]:
        return list(self._listed())

    def allows(self, move: int) -> bool:
        if move < self.move_count:
            # Compiled, this compares bare integers, which `in` does not.
            return any(listed == move for listed in self._listed())
        return not self.over and move < self.move_table().end and self.asking().allows_unlisted(self, move)

    def apply(self, move: SupportsIndex, dice: Dice) -> None:
        chosen = move if isinstance(move, int) else index(move)
        if not self.allows(chosen):
            raise IllegalMove(f"The move with the id {chosen} is not legal now.")
        ask = self.asking()
        self.stack.pop()
        ask.play(self, chosen, dice)
        self.advance(dice)

    def advance(self, dice: Dice) -> None:
        """Runs steps until one asks or the game ends. Call it too after changing a state by hand."""
        self._legal = None
        while not self.over:
            if not self.stack:
                raise IndexError("No step is left. The last one must call `state.then` or `state.finish`.")
            step = self.stack[-1]
            if not isinstance(step, Ask):
                self.stack.pop()
                step.run(self, dice)
            elif step.applies(self):
                self.to_act = step.seat(self)
                return
            else:
                self.stack.pop()

    def then(self, *steps: Step) -> None:
        """Do these next, in this order, before whatever was waiting."""
        for position in range(len(steps) - 1, -1, -1):
            self.stack.append(steps[position])

    def finish(self, winner: int | None) -> None:
        self.over, self.winner, self.to_act = True, winner, NOBODY
        self.stack = []

    def copy_flow_to(self, other: "State") -> None:
        """Copies this class's fields, for a subclass's `clone`."""
        other.stack = self.stack.copy()
        other.to_act = self.to_act
        other.over = self.over
        other.winner = self.winner
        other._legal = None

    def _open_copy(self, method: str) -> Self:
        """A game without secrets needs no `seen_by` or `guess`. It must say so, field by field."""
        if closed := fields_marked(type(self), "secret") + fields_marked(type(self), ""):
            raise NotImplementedError(
                f"{type(self).__name__} needs a {method}, since {', '.join(closed)} is not marked Public."
            )
        return self.clone()

    def _listed(self) -> list[int]:
        if self._legal is None:
            self._legal = [] if self.over else self.asking().choices(self)
        return self._legal

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Self:
        return self.clone()
