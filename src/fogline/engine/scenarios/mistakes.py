"""What is wrong with a scenario file, and where."""

import msgspec

from fogline.base.errors import InvalidInput

MOST_MISTAKES = 100


class Mistake(msgspec.Struct, frozen=True):
    line: int | None
    key: str
    text: str

    def __str__(self) -> str:
        return ": ".join(filter(None, (f"line {self.line}" if self.line else "", self.key, self.text)))


class BadScenario(InvalidInput):
    def __init__(self, source: str, mistakes: list[Mistake]) -> None:
        super().__init__(source, mistakes)
        self.source, self.mistakes = source, mistakes

    def __str__(self) -> str:
        if len(self.mistakes) == 1:
            return f"{self.source}, {self.mistakes[0]}"
        count = f"{'at least ' * (len(self.mistakes) == MOST_MISTAKES)}{len(self.mistakes)}"
        return "\n  ".join([f"{self.source} has {count} mistakes:", *map(str, self.mistakes)])
