"""What the game's questions have in common."""

from dataclasses import dataclass

from fogline.base.errors import Refusal
from fogline.engine.dice import ScriptedDice
from fogline.engine.state import Ask
from fogline.games.duel.names import BRITISH, GERMAN
from fogline.games.duel.state import Duel


def worded(refusal: Refusal | None, **words: object) -> Refusal | None:
    """Fills in a refusal's {fields}. Rules give constant refusals, so listing moves builds no text."""
    return None if refusal is None else Refusal(refusal.rule, refusal.text.format(**words))


def unless_allowed(state: Duel, move: int, rule: str, text: str) -> Refusal | None:
    """For a question that has one rule, which its list of choices states."""
    return None if state.allows(move) else Refusal(rule, text)


@dataclass(frozen=True)
class SideAsk(Ask):
    """A question for one side, whichever seat now plays it."""

    def side(self) -> int:
        raise NotImplementedError

    def seat(self, state: Duel) -> int:
        return state.seat_of(self.side())

    def discloses(self, state: Duel, move: int) -> bool:
        """In a turn, the enemy's next card may be turned as soon as a question is closed."""
        if not state.turn:
            return False
        after = state.clone()
        after.stack.pop()
        self.play(after, move, ScriptedDice([]))
        return after.stack[-1] != self or not self.applies(after)


@dataclass(frozen=True)
class BritishAsk(SideAsk):
    def side(self) -> int:
        return BRITISH


@dataclass(frozen=True)
class GermanAsk(SideAsk):
    def side(self) -> int:
        return GERMAN
