"""A game being played: checked moves, views, undo, and its record."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import partial

import msgspec

from fogline.base.errors import BadRecord, FoglineError, IllegalMove, InvalidInput, quoted, sentence
from fogline.base.files import StrPath, read_text, write_atomically
from fogline.base.words import whole_number
from fogline.engine.dice import Dice, TypedDice
from fogline.engine.events import Log
from fogline.engine.game import Terms
from fogline.engine.records import record as records
from fogline.engine.records.history import EVERYTHING, SPECTATOR, History
from fogline.engine.records.record import DiceState, Happened, Played, Position, Record
from fogline.engine.registry import find_game
from fogline.engine.state import State
from fogline.engine.view import Move, View

AUDIENCES = (0, 1, None)


def read_seed(seed: object) -> int | None:
    number = whole_number(seed)
    if seed is not None and (number is None or abs(number) >= 2**63):
        raise InvalidInput(f"A seed is a whole number of at most 18 digits, not {quoted(seed)}.")
    return number


class Match:
    """Made by `fogline.new` or `fogline.load`."""

    def __init__(self, terms: Terms, state: State, dice: Dice, history: History) -> None:
        self.terms = terms
        self.state = state
        self.dice = dice
        self.history = history
        self.resigned: str | None = None
        self.takebacks = 0
        self.lenient_seat: str | None = None  # plays against a bot, and so may take back anything
        self.revisions = [0, 0, 0]
        self._seen = self._look()

    @classmethod
    def start(cls, terms: Terms, dice: Dice) -> "Match":
        log = dice.log = Log(terms.game.seats)
        state = terms.start(dice)
        dice.log = None
        return cls.from_state(terms, state, dice, Happened(tuple(log.rolls), tuple(log.events)))

    @classmethod
    def from_state(cls, terms: Terms, state: State, dice: Dice, opening: Happened | None = None) -> "Match":
        history = History(terms.game.seats, opening or Happened((), ()))
        history.positions[0] = state.clone()
        return cls(terms, state, dice, history)

    @property
    def seats(self) -> tuple[str, str]:
        return self.terms.game.seats

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def to_act(self) -> str | None:
        return None if self.state.over else self.terms.game.seats[self.state.to_act]

    @property
    def place(self) -> str | None:
        """Who is to act: a seat, or `german/2` where several people share it."""
        if self.over or self.state.places(self.state.to_act) == 1:
            return self.to_act
        return f"{self.to_act}/{self.state.acting_place()}"

    @property
    def winner(self) -> str | None:
        return None if self.state.winner is None else self.seats[self.state.winner]

    def view(self, seat: str | None = None) -> View:
        """All that this seat may know; with None, what both sides know."""
        audience = self._audience(seat)
        return View(
            self.terms,
            seat,
            self.state.seen_by(AUDIENCES[audience]),
            step=self.step(seat),
            log=tuple(self.history.lines[audience]),
            can_undo=seat is not None and self._undo_point(seat) is not None,
            seeded=self.dice.seed is not None,
            resigned=self.resigned,
        )

    def step(self, seat: str | None) -> str:
        """Names this seat's present view, and no other before or after it."""
        return f"v{self.revisions[self._audience(seat)]}"

    def earlier_view(self, seat: str | None, lines: int, everything: bool = False) -> View:
        """The view when this seat's log was that long. `everything` opens a finished game's secrets."""
        audience = EVERYTHING if everything else self._audience(seat)
        state = self.earlier_state(self.history.moves_at(audience, lines))
        seen = state if everything else state.seen_by(AUDIENCES[audience])
        return View(self.terms, seat, seen, log=tuple(self.history.lines[audience]))

    def branch(self, seat: str | None, lines: int, everything: bool = False) -> "Match":
        """A new match, with fresh dice, that goes on from where `earlier_view` would stand."""
        moves = self.history.moves_at(EVERYTHING if everything else self._audience(seat), lines)
        if self.history.state_after(moves) is None:
            moves = self.history.position_before(moves)
        history = self.history.copy()
        history.truncate(moves)
        return Match(self.terms, self.earlier_state(moves), Dice(), history)

    def earlier_state(self, moves: int) -> State:
        """The whole state after that many moves or, if they no longer replay, the last one stored before."""
        return self.history.state_after(moves) or self.history.position(self.history.position_before(moves))

    def play(self, move: Move | str) -> None:
        """Makes a move for the seat to act. An illegal one raises IllegalMove and changes nothing."""
        self.play_gesture([move])

    def play_gesture(
        self, moves: Iterable[Move | str], joined: bool = False, dice: Dice | None = None, by: str = ""
    ) -> None:
        """Makes several moves of one seat that are undone together, or none if one is illegal.

        What has been rolled or disclosed stands, so after a final move an illegal one just ends the gesture,
        and so does a change of player. `by` tells a person that they were made for him, and by what.
        """
        seat, place, state, first = self.to_act, self.place, self.state, len(self.history.steps)
        try:
            for move in moves:
                if self.place != place:
                    break
                self._play(move, seat, joined or len(self.history.steps) > first, dice or self.dice, by)
        except Exception as error:
            stands = any(played.final for played in self.history.steps[first:])
            if not stands:
                self.state = state
                self.history.truncate(first)
            if not (stands and isinstance(error, IllegalMove)):
                raise
        finally:
            self._note_changes()

    def play_with_faces(
        self,
        moves: Sequence[Move | str],
        faces: Sequence[int],
        cards: list[int],
        joined: bool = False,
        spares_allowed: bool = False,
    ) -> None:
        """A gesture with real dice. Too few faces raise OutOfFaces and change nothing but `cards`.

        The caller hands the same `cards` back with more faces, so that trying again draws no new ones.
        """
        trial = TypedDice(faces, self.dice, cards)
        Match.from_state(self.terms, self.state, trial).play_gesture(moves)
        if not spares_allowed:
            trial.refuse_spare_faces()
        self.play_gesture(moves, joined, TypedDice(faces, self.dice, cards))

    def undo(self, seat: str | None = None) -> None:
        """Takes back the acting seat's last move, where `view.can_undo` allows it."""
        seat = seat or self.to_act
        moves = None if seat is None else self._undo_point(seat)
        if moves is None:
            raise IllegalMove(
                "There is nothing to undo: a move stands once it has rolled, drawn or disclosed something, "
                "or the other side is to move."
            )
        state = self.history.state_after(moves)
        if state is None:
            raise IllegalMove("That move was made under rules that have since been corrected, so it stands.")
        self.takebacks += self.undo_is_takeback(str(seat))
        self.state = state
        self.history.truncate(moves)
        self._note_changes()

    def undo_is_takeback(self, seat: str) -> bool:
        """Whether the seat's undo would go past a roll, a disclosure or a reply, as only a bot allows."""
        moves = self._undo_point(seat)
        return moves is not None and any(played.final for played in self.history.steps[moves:])

    def resign(self, seat: str) -> None:
        loser = self.terms.game.seat_number(seat)
        if self.over:
            raise IllegalMove("The game is over.")
        self.state = self.state.clone()
        self.state.finish(1 - loser)
        self.resigned = seat
        self._note_changes()

    def _play(self, move: Move | str, seat: str | None, joined: bool, dice: Dice, by: str) -> None:
        view = View(self.terms, seat, self.state.seen_by(AUDIENCES[self._audience(seat)]))
        chosen = view.judge(move)
        ask = view.state.asking()
        code = view.state.move_table().code(ask.spelled_out(view.state, chosen))
        state = self.state.clone()
        log = dice.log = Log(self.seats, state.heading)
        try:
            state.apply(chosen, dice)
        finally:
            dice.log = None
        seat_changed = state.to_act != self.state.to_act
        handed_over = seat_changed or state.acting_place() != self.state.acting_place()
        final = handed_over or bool(log.rolls) or ask.discloses(view.state, chosen)
        self.state = state
        self.history.append(Played(str(seat), code, tuple(log.rolls), tuple(log.events), final, joined, by))
        self.history.keep_position(state, seat_changed)

    def _undo_point(self, seat: str) -> int | None:
        """How many moves would be left after this seat's undo, or None if it has none."""
        steps = self.history.steps
        lenient = seat == self.lenient_seat
        if self.over or not (lenient or seat == self.to_act):
            return None
        point = None
        for index in range(len(steps) - 1, -1, -1):
            played = steps[index]
            if played.final and not lenient:
                break
            if played.seat == seat:
                point = index
                if not played.joined:
                    break
        return point

    def _audience(self, seat: str | None) -> int:
        return SPECTATOR if seat is None else self.terms.game.seat_number(seat)

    def _look(self) -> list[tuple[int, State]]:
        """The log's length comes first: where it differs, the states need no comparing."""
        lines = self.history.lines
        return [(len(lines[audience]), self.state.seen_by(seat)) for audience, seat in enumerate(AUDIENCES)]

    def _note_changes(self) -> None:
        """Each view counts only its own changes: a count of all moves would reveal the secret ones."""
        before, self._seen = self._seen, self._look()
        for audience, seen in enumerate(self._seen):
            self.revisions[audience] += seen != before[audience]

    # The record

    def record(self, first_move: int = 0) -> Record:
        """The record, or only its steps from `first_move` on and the positions that follow them."""
        game, history = self.terms.game, self.history
        stored = [after for after in history.positions if after > first_move or not first_move]
        return Record(
            format=records.RECORD_FORMAT,
            game=game.id,
            scenario=msgspec.to_builtins(self.terms.scenario),
            options=self.terms.options,
            opening=history.opening,
            steps=history.steps[first_move:],
            state_version=game.state_version,
            state=game.codec.encode(self.state),
            positions=[Position(after, game.codec.encode(history.position(after))) for after in stored],
            dice=None if self.dice.seed is None else DiceState(self.dice.seed, self.dice.used),
            winner=self.winner,
            resigned=self.resigned,
            takebacks=self.takebacks,
            revisions=(self.revisions[0], self.revisions[1], self.revisions[2]),
        )

    def save(self, path: StrPath) -> None:
        """Writes the record, which holds both sides' secrets. A failure leaves an old file whole."""
        write_atomically(path, msgspec.json.encode(self.record()) + b"\n")

    @classmethod
    def from_record(cls, record: Record) -> "Match":
        game = find_game(record.game)
        terms = game.stored_terms(record.scenario, record.options)
        state = records.restore_state(terms, record.state, record.state_version)
        history = History(game.seats, record.opening)
        for played in record.steps:
            game.seat_number(played.seat)
            history.append(played)
        for index, position in enumerate(sorted(record.positions, key=lambda position: position.after)):
            history.positions[position.after] = partial(
                records.restore_state,
                terms,
                position.state,
                record.state_version,
                f"positions[{index}].state",
            )
        if 0 not in history.positions or max(history.positions) > len(record.steps):
            raise BadRecord("it is damaged: its positions do not fit its steps")
        # A stored seed below zero is from when it gave the dice of the same seed above zero.
        dice = Dice(abs(record.dice.seed) if record.dice else None)
        dice.skip(record.dice.used if record.dice else 0)
        match = cls(terms, state, dice, history)
        if record.winner != match.winner or record.resigned not in (None, *game.seats):
            raise BadRecord("it is damaged: its winner does not fit its state")
        match.resigned, match.takebacks, match.revisions = (
            record.resigned,
            record.takebacks,
            [*record.revisions],
        )
        return match

    @classmethod
    def from_text(cls, text: str, name: str) -> "Match":
        try:
            match = cls.from_record(records.parse(text))
            for after in match.history.positions:
                match.history.position(after)
            replay = partial(match.history.state_after, len(match.history.steps))
            records.try_if_altered(match.terms, match.state, replay)
        except FoglineError as error:
            raise BadRecord(sentence(f"Cannot open {name}: {error}")) from None
        return match

    @classmethod
    def load(cls, path: StrPath) -> "Match":
        return cls.from_text(read_text(path), str(path))

    def __copy__(self) -> "Match":
        other = Match(self.terms, self.state.clone(), copy(self.dice), self.history.copy())
        other.resigned, other.takebacks, other.lenient_seat = self.resigned, self.takebacks, self.lenient_seat
        other.revisions = self.revisions.copy()
        return other

    def __deepcopy__(self, memo: object) -> "Match":
        return self.__copy__()

    def __repr__(self) -> str:
        return f"<Match of {self.terms.game.id}, {self.terms.scenario.name}: {self.view().prompt}>"

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()
