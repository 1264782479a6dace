"""One step at a real table, as a deed sees it.

A deed is a plain function of a `Case`. It asks for pieces, circumstances and dice in the order of the rules,
and stops at the first that the players have not given yet. It is run again, on a copy, each time they give
more.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from fogline.base.errors import InvalidInput
from fogline.base.modifier import Modifier
from fogline.engine.companion.briefing import Briefing, Inputs
from fogline.engine.companion.entry import Die, Entered, Wanted, instruction_for
from fogline.engine.companion.sitting import LONGEST_WORDS, MOST_LINES, Offer, Piece, ScoreLine, Sitting, Step
from fogline.engine.dice import Dice
from fogline.engine.odds import calculator
from fogline.engine.odds.calculation import Calculation
from fogline.engine.options import HOUSE_RULES
from fogline.engine.values import Setting, Value, Values

T = TypeVar("T")
GAME, TURN, PHASE = "game", "turn", "phase"  # how long a mark lasts


class Paused(Exception):
    """The players have yet to pick or roll something."""


class Field(Struct):
    setting: calculator.Setting
    value: Value


class Face(Struct):
    die: Die
    face: int


class Progress(Struct):
    """How far a step has got, and what the players should do or know now."""

    question: str = ""  # of the piece that is to be picked
    choices: list[str] = []
    fields: list[Field] = []
    notes: list[str] = []
    wanted: Wanted | None = None
    headline: str = ""  # the odds
    modifiers: list[Modifier] = []
    rule: str = ""
    caveat: str = ""
    said: list[str] = []
    faces: list[Face] = []
    offers: list[Offer] = []
    complaint: str = ""
    is_complete: bool = False  # it needs nothing more than to be made final


def lifetimes(sitting: Sitting) -> dict[str, str]:
    """The keys of the marks that still hold."""
    return {GAME: GAME, TURN: f"turn {sitting.turn}", PHASE: f"turn {sitting.turn}, phase {sitting.phase}"}


class Case:
    def __init__(
        self, sitting: Sitting, step: Step, options: Any, briefing: Callable[[str], Briefing]
    ) -> None:
        self.sitting = sitting
        self.step = step
        self.options = options  # the game's own class, with the sitting's house rules
        self.progress = Progress()
        self._briefing = briefing
        self._picks = [*step.picks]
        self._faces = None if step.faces is None else [*step.faces]

    def pick(self, question: str, fits: Callable[[Piece], object]) -> Piece:
        pieces = {piece.id: piece for piece in self.sitting.pieces if fits(piece)}
        if self._picks and self._picks[0] in pieces:
            return pieces[self._picks.pop(0)]
        self.progress.question, self.progress.choices = question, [*pieces]
        raise Paused

    def marks(self, piece: Piece, lasting: str) -> dict[str, Any]:
        return piece.marks.setdefault(lifetimes(self.sitting)[lasting], {})

    # Circumstances

    def ask(
        self, setting: Setting, start: Value | None = None, rare: bool = False, lasts: bool = False
    ) -> Any:
        return self._ask(calculator.Setting(**asdict(setting), rare=rare, lasting=lasts), start)

    def whether(self, name: str, label: str, start: bool = False) -> bool:
        return bool(self.ask(Setting(name, False, label), start))

    def choose(self, name: str, label: str, choices: Mapping[str, T], start: T | None = None) -> T:
        first = next((words for words, meant in choices.items() if meant == start), next(iter(choices)))
        return choices[self.ask(Setting(name, first, label, choices=tuple(choices)))]

    def inputs(
        self, calculation: Calculation, known: Inputs | None = None, starts: Inputs | None = None
    ) -> Inputs:
        """A procedure's inputs. What is neither `known`, a house rule nor the turn is asked for."""
        inputs = dict(known or {})
        for setting in calculator.form(
            calculation, self._briefing(calculation.procedure.name).in_sight
        ).inputs:
            if setting.name in inputs:
                continue
            if setting.group == HOUSE_RULES:
                inputs[setting.name] = getattr(self.options, setting.name)
            elif setting.name == "turn":
                inputs["turn"] = min(self.sitting.turn, setting.high)
            else:
                inputs[setting.name] = self._ask(setting, (starts or {}).get(setting.name))
        return calculation.procedure.read(inputs)

    def _ask(self, setting: calculator.Setting, start: Value | None) -> Any:
        conditions = self.sitting.conditions
        lasts = setting.lasting and self.step.replaces is None  # an old line is redone in its own weather
        usual = conditions.get(setting.label, start) if lasts else start
        value = self.step.given.get(setting.name, setting.default if usual is None else usual)
        self.progress.fields.append(field := Field(setting, value))
        try:
            field.value = setting.plain().read(value, setting.label)
        except InvalidInput as error:  # the rest of the form is still shown
            self.progress.complaint = self.progress.complaint or str(error)
            return setting.default
        if lasts:
            conditions[setting.label] = field.value
        return field.value

    def wait_until(self, condition: object, words: str) -> None:
        """The step goes no further until then, and says why."""
        if not condition:
            self.say(words)
            raise Paused

    # Dice and cards

    def roll(self, calculation: Calculation, inputs: Inputs, who: str = "", whom: str = "") -> Any:
        """Runs the procedure, and says what happened."""
        briefing = self._briefing(calculation.procedure.name)
        outcome = self.roll_quietly(calculation, inputs, briefing, who)
        self.say(briefing.tell(outcome, inputs, who or briefing.parties[0], whom or briefing.parties[1]))
        return outcome

    def roll_quietly(self, calculation: Calculation, inputs: Inputs, briefing: Briefing, whose: str) -> Any:
        progress, procedure = self.progress, calculation.procedure
        if progress.complaint:
            raise Paused
        progress.rule, progress.caveat = procedure.rule, calculation.caveat
        progress.modifiers = [*calculation.modifiers(inputs)]
        if self._faces is not None and (wanted := briefing.wanted(procedure, inputs, self._faces)):
            progress.headline = calculation.headline(procedure.odds(inputs))
            self._pause(replace(wanted, whose=whose, what=calculation.title))
        dice = Dice() if self._faces is None else Entered(self._faces)
        call = briefing.run(procedure, inputs, dice)
        if isinstance(dice, Entered):
            self._faces = dice.faces
            progress.faces += [Face(*shown) for shown in dice.shown]
        else:
            progress.faces += [Face(Die(roll.sides), roll.face) for roll in call.dice]
        return call.outcome

    def turn_up(self, card: Die, copies: Sequence[int], needs: str = "") -> int:
        """The place among its labels of what one card shows. `copies` are our own deck's."""
        if self._faces == []:
            self._pause(Wanted([card], instruction_for([card], needs)))
        face = Dice().draw(copies) + 1 if self._faces is None else Entered([self._faces.pop(0)]).read(card)
        self.progress.faces.append(Face(card, face))
        return face - 1

    def _pause(self, wanted: Wanted) -> None:
        self.progress.wanted = wanted
        raise Paused

    # What comes of it

    def note(self, words: str) -> None:
        """Something remembered that changes the roll, and that no field shows."""
        self.progress.notes.append(words)

    def say(self, sentence: str) -> None:
        self.progress.said += [sentence[0].upper() + sentence[1:]] if sentence else []

    def offer(self, label: str, deed: str, *pieces: Piece, given: Values | None = None) -> None:
        self.progress.offers.append(Offer(label, deed, [piece.id for piece in pieces], given or {}))

    def score(self, title: str, points: Sequence[int], can_be_redone: bool = False) -> None:
        lines, place = self.sitting.lines, self.step.replaces
        line = ScoreLine(title[:LONGEST_WORDS], (points[0], points[1]), self.sitting.turn)
        if can_be_redone:
            fields = self.progress.fields
            line.deed = self.step.deed
            line.given = {f.setting.name: f.value for f in fields if f.value != f.setting.default}
        if place is not None and place < len(lines):
            lines[place] = replace(line, turn=lines[place].turn)
        elif len(lines) >= MOST_LINES:
            raise InvalidInput(f"A score sheet holds {MOST_LINES} lines. Start a new one with the totals.")
        elif any(points):
            lines.append(line)

    def score_for(self, side: int, title: str, points: int, can_be_redone: bool = False) -> None:
        self.score(title, (0, points) if side else (points, 0), can_be_redone)
