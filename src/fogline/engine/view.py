"""All that one seat may know. Whatever a player or a bot is given is made here, from `seen_by`."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
from msgspec import Struct

from fogline.base.errors import IllegalMove, quoted
from fogline.base.modifier import Modifier
from fogline.drawing.scene import Scene
from fogline.drawing.screen import DESKTOP, Screen
from fogline.engine.events import Cue, Gain, Roll
from fogline.engine.game import Terms
from fogline.engine.records.scoring import score_sheet
from fogline.engine.state import State


class Move(Struct, frozen=True):
    id: int
    code: str
    text: str

    def __str__(self) -> str:
        return self.code


class Line(Struct, frozen=True, omit_defaults=True):
    """An event as a seat sees it."""

    rule: str
    text: str
    heading: str
    last: bool = False  # the last line that this seat was told of one move
    modifiers: tuple[Modifier, ...] = ()
    dice: tuple[Roll, ...] = ()
    cue: Cue | None = None
    gains: tuple[Gain, ...] = ()


@dataclass(frozen=True, eq=False, repr=False)
class View:
    terms: Terms
    seat: str | None
    state: State
    step: str = ""
    log: tuple[Line, ...] = ()
    can_undo: bool = False
    seeded: bool = False
    resigned: str | None = None

    @property
    def game(self) -> str:
        return self.terms.game.id

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def to_act(self) -> str | None:
        return None if self.over else self.terms.game.seats[self.state.to_act]

    @property
    def winner(self) -> str | None:
        return None if self.state.winner is None else self.terms.game.seats[self.state.winner]

    @property
    def side(self) -> str | None:
        """The side that this seat now plays."""
        return None if self._number is None else self.terms.game.seats[self.state.side_of(self._number)]

    @property
    def place(self) -> str | None:
        """Who is to act: the seat's name, or `german/2` where several people share it."""
        if self.over or self.state.places(self.state.to_act) == 1 or not self.is_my_move:
            return self.to_act
        return f"{self.to_act}/{self.state.acting_place()}"

    @property
    def is_my_move(self) -> bool:
        return not self.over and self.to_act == self.seat

    @property
    def prompt(self) -> str:
        """Whose move it is and what to do, or who won and why."""
        if self.resigned:
            return f"{self.title_of(self.resigned)} resigned. {self.title_of(str(self.winner))} won."
        if self.over:
            return self.state.verdict()
        if self.is_my_move:
            return self.state.asking().prompt(self.state)
        return f"{self.title_of(str(self.to_act))} to move: {self.state.asking().phase(self.state)}."

    @property
    def phase(self) -> tuple[object, str]:
        """The period and its part, which "finish this phase for me" stays within."""
        return self.state.period(), "" if self.over else self.state.asking().phase(self.state)

    @cached_property
    def moves(self) -> list[Move]:
        return [self.move(move) for move in self.state.legal()] if self.is_my_move else []

    def move(self, move: int) -> Move:
        """The legal move with this id."""
        ask = self.state.asking()
        code = self.state.move_table().code(ask.spelled_out(self.state, move))
        return Move(move, code, ask.describe(self.state, move))

    def judge(self, move: Move | str) -> int:
        """The id of a legal move. Any other raises IllegalMove, which knows only what this view knows."""
        if not isinstance(move, Move | str):
            raise IllegalMove(f"A move is a Move or its code, not {quoted(move)}.")
        if self.over:
            raise IllegalMove("The game is over.")
        if not self.is_my_move:
            raise IllegalMove(f"It is not your move. {self.prompt}")
        chosen = self.state.move_table().parse(str(move))
        if self.state.allows(chosen):
            return chosen
        if refusal := self.state.asking().why_not(self.state, chosen):
            raise IllegalMove(refusal.text, refusal.rule)
        raise IllegalMove(f"{quoted(str(move))} is not a legal move now. {self.prompt}")

    def title_of(self, seat: str) -> str:
        """What to call a seat now: the title of the side that it plays."""
        game = self.terms.game
        side = self.state.side_of(game.seat_number(seat))
        return self.state.army_name(side) or game.side_titles[side]

    def scene(self, focus: str = "", screen: Screen = DESKTOP) -> Scene:
        return self.terms.game.draw(self.state, self._number, focus, screen)

    def score_sheets(self) -> dict[str, list[Modifier]]:
        """Where each seat's points came from."""
        gains = [gain for line in self.log for gain in line.gains]
        return {
            seat: score_sheet(self.state, gains, number) for number, seat in enumerate(self.terms.game.seats)
        }

    def as_dict(self, since: int = 0, with_moves: bool = True) -> dict[str, Any]:
        seats = self.terms.game.seats
        return {
            "game": self.game,
            "scenario": self.terms.scenario.title,
            "options": self.terms.options,
            "seat": self.seat,
            "side": self.side,
            "step": self.step,
            "to_act": self.to_act,
            "place": self.place,
            "over": self.over,
            "winner": self.winner,
            "can_undo": self.can_undo,
            "seeded": self.seeded,
            "prompt": self.prompt,
            "titles": {seat: self.title_of(seat) for seat in seats},
            "scores": dict(zip(seats, self.state.scores(), strict=True)),
            "moves": self.moves if with_moves else [],
            "log": self.log[since:],
            "log_length": len(self.log),
        }

    def to_json(self) -> str:
        """This view with its state, which is the seat's own blanked copy."""
        return msgspec.json.encode(
            self.as_dict() | {"state": self.terms.game.codec.encode(self.state)}
        ).decode()

    @property
    def _number(self) -> int | None:
        return None if self.seat is None else self.terms.game.seats.index(self.seat)

    def _repr_svg_(self) -> str:
        return str(self.scene().picture())

    def __repr__(self) -> str:
        return f"<View of {self.game} for {self.seat or 'a spectator'}: {self.prompt}>"
