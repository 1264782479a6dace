"""What a study found, and the running counts that it is made from."""

from collections import Counter
from dataclasses import dataclass, field, replace

from fogline.engine.game import Terms
from fogline.engine.odds.calculation import in_words
from fogline.engine.values import Value, Values
from fogline.lab.heat import Cell
from fogline.lab.intervals import Estimate, Spread, paired_change, rate, spread
from fogline.lab.ledger import DRAW, Ledger, Row
from fogline.lab.study import Ending
from fogline.lab.variants import Variants


@dataclass(frozen=True, repr=False)
class Results:
    """Equal for equal arguments and seed, whatever the workers. Printing it gives a table."""

    game: str
    scenario: str
    options: Values
    bots: tuple[str, ...]
    seed: int
    games: int
    wins: dict[str, int]
    draws: int
    decisions: int
    seconds: float = field(compare=False)
    rates: dict[str, Estimate]  # of each seat's wins, and of draws
    shares: dict[str, Estimate]  # each seat's wins, with a draw as half
    scores: dict[str, Spread]
    lead: Spread  # the first seat's score less the second's
    length: Spread  # in decisions
    last_turns: dict[str, int]  # how many games ended in each turn
    interrupted: bool = False
    comparison: "Comparison | None" = None
    sweep: "Sweep | None" = None

    def to_rows(self) -> list[Row]:
        """The CSV's rows, for `pandas.DataFrame`. A whole study has them, and its parts do not."""
        ledger: Ledger | None = vars(self).get("_ledger")
        return [*ledger.rows()] if ledger else []

    def rows(self) -> list[list[str]]:
        """A table for people, with its heading first."""
        rows = [["", "games", "rate", "95% interval", "draw as half", "mean score", "range"]]
        for name, count in (self.wins | {DRAW: self.draws}).items():
            found = self.rates[name]
            row = [name, str(count), f"{found.value:.1%}", f"{100 * found.low:.1f} to {found.high:.1%}"]
            if scores := self.scores.get(name):
                row += [f"{self.shares[name].value:.1%}", f"{scores.mean:.1f}"]
                row += [f"{scores.lowest} to {scores.highest}"]
            rows.append(row + [""] * (len(rows[0]) - len(row)))
        return rows

    def length_in_words(self) -> str:
        turn, count = max(self.last_turns.items(), key=lambda item: item[1])
        return (
            f"A game took {self.length.mean:.0f} decisions on average ({self.length.lowest} to "
            f"{self.length.highest}). {count / self.games:.0%} ended in {turn.lower()}."
        )

    def run_in_words(self) -> str:
        played = f"{self.games} {'pairs of ' * bool(self.comparison)}game{'s' * (self.games != 1)}"
        played += f" at each of {len(self.sweep.values)} values" if self.sweep else ""
        stopped = "Stopped early, after " if self.interrupted else ""
        return f"{stopped}{played} in {self.seconds:.1f} s, with seed {self.seed}."

    def __repr__(self) -> str:
        if not self.games:
            return "Stopped before any game had finished."
        bots = " against ".join(f"{bot} ({seat})" for seat, bot in zip(self.wins, self.bots, strict=True))
        parts = [f"{self.game}, {self.scenario}: {bots}", aligned(self.rows()), self.length_in_words()]
        if self.sweep:
            parts[1:] = [aligned(self.sweep.rows()), self.sweep.legend]
        if compared := self.comparison:
            parts += [f"\nWith {compared.change}:", aligned(compared.results.rows())]
            parts += [compared.results.length_in_words(), f"\n{compared.verdict}"]
        return "\n".join([*parts, self.run_in_words()])


@dataclass(frozen=True)
class Comparison:
    change: str
    results: Results  # on the changed terms, with the same seeds
    difference: Estimate  # in the first seat's share, with a draw as half
    changed: int  # how many pairs had different winners
    real: bool  # whether the interval leaves out zero
    verdict: str


@dataclass(frozen=True)
class Sweep:
    name: str
    values: list[Value]
    results: list[Results]  # at each value, with the same seeds
    differences: list[Estimate]  # in the first seat's share, from the first value

    @property
    def seat(self) -> str:
        return next(iter(self.results[0].shares))

    @property
    def legend(self) -> str:
        share = f"The share is that of {self.seat}, with a draw as half."
        return f"{share} A change is from the first row, in points."

    def rows(self) -> list[list[str]]:
        rows = [[self.name, "share", "95% interval", "change", "95% interval", "real", "mean lead"]]
        for value, results, change in zip(self.values, self.results, self.differences, strict=True):
            share = results.shares[self.seat]
            row = [in_words(value), f"{share.value:.1%}", f"{100 * share.low:.1f} to {share.high:.1%}"]
            changed = [f"{100 * change.value:+.1f}", f"{100 * change.low:+.1f} to {100 * change.high:+.1f}"]
            row += [*changed, "yes" if change.excludes_zero else "no"] if rows[1:] else [""] * 3
            rows.append([*row, f"{results.lead.mean:+.1f}"])
        return rows


def aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows
    )


class Tally:
    """The games on one set of terms. It counts values, so it does not grow with the games."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.winners: Counter[int | None] = Counter()
        self.scores: tuple[Counter[int], Counter[int]] = (Counter(), Counter())
        self.leads: Counter[int] = Counter()
        self.lengths: Counter[int] = Counter()
        self.last_turns: Counter[str] = Counter()
        self.heat: Counter[Cell] = Counter()

    def add(self, ending: Ending) -> None:
        self.winners[ending.winner] += 1
        for counts, score in zip(self.scores, ending.scores, strict=True):
            counts[score] += 1
        self.leads[ending.scores[0] - ending.scores[1]] += 1
        self.lengths[ending.decisions] += 1
        self.last_turns[ending.turn] += 1
        self.heat.update(ending.heat)

    def results(self, bots: tuple[str, ...], seed: int, seconds: float, interrupted: bool) -> Results:
        seats, games, draws = self.terms.game.seats, self.winners.total(), self.winners[None]
        wins = {seat: self.winners[number] for number, seat in enumerate(seats)}
        return Results(
            game=self.terms.game.id,
            scenario=self.terms.scenario.name,
            options=self.terms.options,
            bots=bots,
            seed=seed,
            games=games,
            wins=wins,
            draws=draws,
            decisions=sum(length * count for length, count in self.lengths.items()),
            seconds=seconds,
            rates={name: rate(count, games) for name, count in (wins | {DRAW: draws}).items()},
            shares={seat: rate(count + draws / 2, games) for seat, count in wins.items()},
            scores=dict(zip(seats, map(spread, self.scores), strict=True)),
            lead=spread(self.leads),
            length=spread(self.lengths),
            last_turns=dict(self.last_turns.most_common()),
            interrupted=interrupted,
        )


class Findings:
    """A whole study: a tally for each of its variants, and how each one's games differ from the first's."""

    def __init__(self, variants: Variants, bots: tuple[str, ...], seed: int) -> None:
        self.variants, self.bots, self.seed = variants, bots, seed
        self.tallies = [Tally(terms) for terms in variants.terms]
        self.differences: list[Counter[float]] = [Counter() for _ in variants.terms]
        self.ledger = Ledger(variants.terms, variants.changes, bots, seed)

    def add(self, endings: tuple[Ending, ...]) -> list[Row]:
        for tally, differences, ending in zip(self.tallies, self.differences, endings, strict=True):
            tally.add(ending)
            differences[_first_seats_share(ending) - _first_seats_share(endings[0])] += 1
        return self.ledger.add(endings)

    def results(self, seconds: float, interrupted: bool) -> Results:
        every = [tally.results(self.bots, self.seed, seconds, interrupted) for tally in self.tallies]
        whole, differences = every[0], [paired_change(each) for each in self.differences]
        if self.variants.swept:
            whole = replace(
                whole, sweep=Sweep(self.variants.swept, [*self.variants.values], every, differences)
            )
        elif every[1:]:
            real, changed = differences[1].excludes_zero, whole.games - self.differences[1][0]
            verdict = self._verdict(differences[1], real, changed)
            compared = Comparison(self.variants.changes[1], every[1], differences[1], changed, real, verdict)
            whole = replace(whole, comparison=compared)
        vars(whole)["_ledger"] = self.ledger  # no field, or `--json` would print every game
        return whole

    def _verdict(self, difference: Estimate, real: bool, changed: int) -> str:
        (given, other), change = self.variants.terms, self.variants.changes[1]
        if (given.scenario, given.options) == (other.scenario, other.options):
            return f"There is no difference: {change} is what was being played already."
        measured = (
            f"With {change}, {given.game.seats[0]} scores {100 * difference.value:+.1f} "
            f"percentage points (95% interval {100 * difference.low:+.1f} to {100 * difference.high:+.1f}).\n"
            f"The result changed in {changed} of {self.differences[1].total()} pairs."
        )
        judged = "The difference is real." if real else "That could be chance: more games may tell."
        return f"{measured} {judged}"


def _first_seats_share(ending: Ending) -> float:
    return 0.5 if ending.winner is None else 1 - ending.winner
