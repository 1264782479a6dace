"""A row for each game of a study, for the CSV and for pandas."""

from array import array
from collections.abc import Iterator, Sequence

from fogline.engine.game import Terms
from fogline.engine.values import Value
from fogline.lab.study import Ending

DRAW = "draw"
Row = dict[str, Value]
NUMBERS_A_GAME = 6


class Ledger:
    """It keeps six numbers for a game, and each text once, so a million games take 24 MB."""

    def __init__(
        self, every: Sequence[Terms], changes: Sequence[str], bots: Sequence[str], seed: int
    ) -> None:
        self.seats = every[0].game.seats
        shared: Row = {f"{seat}_bot": bot for seat, bot in zip(self.seats, bots, strict=True)}
        self._variants = [
            (
                terms.scenario.name,
                change,
                shared | {"seed": seed} | {f"option_{k}": v for k, v in terms.options.items()},
            )
            for terms, change in zip(every, changes, strict=True)
        ]
        self._numbers = array("i")
        self._texts: dict[str, int] = {}

    @property
    def columns(self) -> list[str]:
        return [*self._row(0, (0, 0, 0, 0), "", "")]

    def add(self, endings: Sequence[Ending]) -> list[Row]:
        rows = []
        for ending in endings:
            numbers = -1 if ending.winner is None else ending.winner, *ending.scores, ending.decisions
            rows.append(
                self._row(len(self._numbers) // NUMBERS_A_GAME, numbers, ending.heading, ending.verdict)
            )
            texts = [
                self._texts.setdefault(text, len(self._texts)) for text in (ending.heading, ending.verdict)
            ]
            self._numbers.extend([*numbers, *texts])
        return rows

    def rows(self) -> Iterator[Row]:
        texts = [*self._texts]
        for place, start in enumerate(range(0, len(self._numbers), NUMBERS_A_GAME)):
            *numbers, heading, verdict = self._numbers[start : start + NUMBERS_A_GAME]
            yield self._row(place, numbers, texts[heading], texts[verdict])

    def _row(self, place: int, numbers: Sequence[int], heading: str, verdict: str) -> Row:
        number, variant = divmod(place, len(self._variants))
        (scenario, change, fixed), (winner, *scores, decisions) = self._variants[variant], numbers
        row: Row = {"game": number + 1, "scenario": scenario, "change": change}
        row["winner"] = DRAW if winner < 0 else self.seats[winner]
        row |= {f"{seat}_score": score for seat, score in zip(self.seats, scores, strict=True)}
        row |= {"decisions": decisions, "ended_in": heading, "verdict": verdict}
        return row | fixed
