"""A procedure in the words of a real table: what to roll, what is needed, and what then happened."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from fogline.engine.companion.entry import Die, Entered, Wanted, instruction_for, next_dice
from fogline.engine.dice import Dice
from fogline.engine.events import Call, Log
from fogline.engine.odds.calculation import in_words
from fogline.engine.odds.procedure import Procedure
from fogline.engine.values import Values

Inputs = dict[str, Any]


def _field_by_field(outcome: Any, inputs: Inputs, who: str, whom: str) -> str:
    return " ".join(
        f"{name.replace('_', ' ').capitalize()}: {in_words(value)}."
        for name, value in outcome._asdict().items()
    )


@dataclass(frozen=True)
class Briefing:
    tell: Callable[[Any, Inputs, str, str], str] = _field_by_field  # from the outcome, inputs, who and whom
    needs: Callable[[Inputs], str] = lambda inputs: ""
    parties: tuple[str, str] = ("", "")  # who and whom, where no force names them
    in_sight: tuple[str, ...] = ()  # the inputs that a form shows first, if not simply all that are not rare
    # The other inputs that must change with the one that is named, as the shooters do with a Maxim.
    suit: Callable[[Inputs, str], Values] = lambda inputs, changed: {}
    # Makes the procedure's dealer for a real deck, from a way to ask what a turned card shows.
    dealer: Callable[[Callable[[Die], int]], object] | None = None
    is_for_both_sides: bool = False  # each side rolls some of its dice

    def run(self, procedure: Procedure[..., Any], inputs: Inputs, dice: Dice) -> Call:
        log = dice.log = Log()
        dealers = [self.dealer(dice.read)] if self.dealer and isinstance(dice, Entered) else []
        procedure(dice, *dealers, **inputs)
        return log.calls[-1]

    def wanted(self, procedure: Procedure[..., Any], inputs: Inputs, faces: Sequence[int]) -> Wanted | None:
        """None if there is nothing more that people could tap in."""
        dice = next_dice(lambda dice: self.run(procedure, inputs, dice), faces)
        return Wanted(dice, instruction_for(dice, self.needs(inputs))) if dice else None


def outcomes_by_face(procedure: Procedure[..., Any], inputs: Inputs, sides: int) -> dict[int, Any]:
    """What happens if every die shows the same face. So what a roll needs is read off the rule itself."""

    def outcome(face: int) -> Any:
        return procedure(Entered([], lambda most: min(face, most)), **inputs)

    return {face: outcome(face) for face in range(1, sides + 1)}


def least(outcomes: dict[int, Any], test: Callable[[Any], object]) -> str:
    """Such as "17+" or "20", or nothing if no face will do."""
    face = next((face for face, outcome in outcomes.items() if test(outcome)), None)
    return "" if face is None else str(face) if face == max(outcomes) else f"{face}+"


def spans(outcomes: dict[int, Any], words: Callable[[Any], str]) -> str:
    """Such as "1-3: thrown back. 4: a struggle. 5-6: a rout"."""
    runs = [(meaning, [*faces]) for meaning, faces in groupby(outcomes, lambda face: words(outcomes[face]))]
    return ". ".join(
        f"{faces[0]}{f'–{faces[-1]}' if faces[1:] else ''}: {meaning}" for meaning, faces in runs
    )
