"""A position for a rule's test: set it up, play moves with chosen dice, and ask what is allowed."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

import pytest

from fogline.base.errors import IllegalMove, OutOfFaces
from fogline.engine.dice import Dice
from fogline.engine.events import Event, Log
from fogline.engine.game import Game, Terms
from fogline.engine.match import Match
from fogline.engine.records.record import Happened
from fogline.engine.state import State
from fogline.engine.view import View


class LoadedDice(Dice):
    """Shows the given faces in order. A draw takes one as the card's place, or else the first card."""

    def __init__(self, faces: Iterable[int] = (), otherwise: int | None = None) -> None:
        """Once the faces have run out a die shows `otherwise`, or its highest face if that is lower."""
        super().__init__(0)
        self.faces = list(faces)
        self.otherwise = otherwise

    def next_face(self, sides: int) -> int:
        if not self.faces and self.otherwise is not None:
            return min(self.otherwise, sides)
        if not self.faces or not 1 <= self.faces[0] <= sides:
            raise OutOfFaces(sides)
        return self.faces.pop(0)

    def next_card(self, cards: int) -> int:
        return self.next_face(cards) if cards > 1 and self.faces else 1


class Position:
    """A game's tests subclass this with a constructor that places their pieces in one line."""

    def __init__(self, terms: Terms, state: State | None = None, dice: LoadedDice | None = None) -> None:
        """Runs the stacked steps of `state`, or of a new game, up to the first decision."""
        self.terms, self.dice = terms, dice or LoadedDice()
        self.resume(state or terms.game.begin(terms.setup))

    @staticmethod
    def start(
        game: Game, scenario: str | None = None, options: Mapping[str, object] | None = None
    ) -> "Position":
        return Position(game.terms(game.scenario(scenario), options))

    def resume(self, state: State) -> Self:
        """Goes on from a state that the test has made or changed by hand. The log begins anew."""
        log = self.dice.log = Log(self.terms.game.seats, state.heading)
        state.advance(self.dice)
        self.dice.log = None
        self.match = Match.from_state(
            self.terms, state, self.dice, Happened(tuple(log.rolls), tuple(log.events))
        )
        return self

    @property
    def state(self) -> Any:
        return self.match.state

    @property
    def to_act(self) -> str | None:
        return self.match.to_act

    def view(self) -> View:
        """The view of the seat that is to act."""
        return self.match.view(self.to_act)

    def play(self, *codes: str, dice: Iterable[int] = (), spare: bool = False) -> Self:
        """Plays moves, which may also be parted by semicolons. They roll all of `dice`, unless `spare`."""
        faces = list(dice)
        self.dice.faces += faces
        for code in filter(None, map(str.strip, ";".join(codes).split(";"))):
            self.match.play(code)
        assert spare or not (faces and self.dice.faces), f"the dice {self.dice.faces} were not rolled"
        return self

    def codes(self, start: str = "") -> list[str]:
        """The legal moves that begin with these letters."""
        return [move.code for move in self.view().moves if move.code.startswith(start)]

    def allows(self, code: str) -> bool:
        return self.match.state.allows(self.match.state.move_table().parse(code))

    def refused(self, code: str) -> IllegalMove:
        with pytest.raises(IllegalMove) as raised:
            self.view().judge(code)
        return raised.value

    def refusal(self, code: str) -> str | None:
        """The id of the rule that forbids the move."""
        return self.refused(code).rule

    def events(self, procedure: str | None = None) -> list[Event]:
        """All that has happened, secret or not, or only the reports of one procedure."""
        history = self.match.history
        every = [*history.opening.events, *(event for played in history.steps for event in played.events)]
        return [event for event in every if procedure in (None, event.procedure)]

    def told(self, seat: str | None = None) -> str:
        """The whole log of a seat, or of a spectator."""
        return " ".join(line.text for line in self.match.view(seat).log)
