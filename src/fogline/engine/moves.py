"""Moves are small integers for speed, and words such as `fly me1 20 high` for people and records."""

from collections.abc import Iterable
from typing import Final

from fogline.base.errors import IllegalMove, quoted, unknown

MOST_FIELDS: Final = 5


class Field:
    """One argument of a move: the numbers from 0, each with its word in a code."""

    def __init__(self, name: str, words: Iterable[object]) -> None:
        self.name = name
        self.words = [str(word).lower() for word in words]
        self.numbers = {word: number for number, word in enumerate(self.words)}


class Verb:
    """A kind of move, which owns a run of ids: one for each combination of its fields."""

    def __init__(self, word: str, fields: tuple[Field, ...], first: int, confirms: bool) -> None:
        self.word = word
        self.fields = fields
        self.first = first
        self.confirms = confirms
        self.strides = [0] * MOST_FIELDS
        count = 1
        for position in reversed(range(len(fields))):
            self.strides[position] = count
            count *= len(fields[position].words)
        self.end = first + count

    def of(self, a: int = 0, b: int = 0, c: int = 0, d: int = 0, e: int = 0) -> int:
        """The id of this move with these arguments."""
        strides = self.strides
        return self.first + a * strides[0] + b * strides[1] + c * strides[2] + d * strides[3] + e * strides[4]

    def has(self, move: int) -> bool:
        return self.first <= move < self.end

    def arg(self, move: int, position: int = 0) -> int:
        return (move - self.first) // self.strides[position] % len(self.fields[position].words)

    def args(self, move: int) -> list[int]:
        return [self.arg(move, position) for position in range(len(self.fields))]

    def usage(self) -> str:
        return " ".join([self.word] + [field.name.upper() for field in self.fields])


class MoveTable:
    """All of one game's verbs."""

    def __init__(self) -> None:
        self.verbs: dict[str, Verb] = {}
        self.listed_count = 0
        self.end = 0

    def verb(self, word: str, *fields: Field, confirms: bool = False) -> Verb:
        """A verb that `legal()` may list. One that `confirms` a set-up is left to the player by helpers."""
        assert self.end == self.listed_count, "unlisted verbs come last"
        verb = self._add(word, fields, confirms)
        self.listed_count = self.end
        return verb

    def unlisted(self, word: str, *fields: Field) -> Verb:
        """A verb that people may play but `legal()` never lists: a free point, or a change to a set-up."""
        return self._add(word, fields, False)

    def _add(self, word: str, fields: tuple[Field, ...], confirms: bool) -> Verb:
        assert word not in self.verbs
        verb = self.verbs[word] = Verb(word, fields, self.end, confirms)
        self.end = verb.end
        return verb

    def verb_of(self, move: int) -> Verb:
        for verb in self.verbs.values():
            if verb.has(move):
                return verb
        raise IllegalMove(f"No move has the id {move}.")

    def code(self, move: int) -> str:
        verb = self.verb_of(move)
        return " ".join([verb.word] + [verb.fields[i].words[arg] for i, arg in enumerate(verb.args(move))])

    def parse(self, code: str) -> int:
        words = code.lower().split() or [""]
        if words[0] not in self.verbs:
            raise IllegalMove(str(unknown("move", words[0], self.verbs)))
        verb = self.verbs[words.pop(0)]
        if len(words) != len(verb.fields):
            raise IllegalMove(f"Cannot read the move {quoted(code)}: write it as '{verb.usage()}'.")
        for field, word in zip(verb.fields, words, strict=True):
            if word not in field.numbers:
                raise IllegalMove(f"Cannot read the move {quoted(code)}: {quoted(word)} is no {field.name}.")
        return verb.of(*[verb.fields[i].numbers[word] for i, word in enumerate(words)])
