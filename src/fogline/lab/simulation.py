"""Plays many games between two bots. The results depend on the seed alone, however the work is shared."""

import secrets
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from fogline.base.errors import InvalidInput, quoted
from fogline.base.files import StrPath, check_writable, write_atomically, writing
from fogline.bots import Factory, make_bot, own_factory, source_of
from fogline.engine.match import read_seed
from fogline.engine.registry import PackedTerms, find_game
from fogline.engine.values import Setting
from fogline.lab.results import Findings, Results
from fogline.lab.spreadsheet import Spreadsheet
from fogline.lab.study import Ending, Study
from fogline.lab.variants import Options, compared, swept, with_keys
from fogline.lab.workers import executor_for

GAMES = Setting("games", 100, "Games", low=1, high=10**9)
GAMES_TRACKED = 100  # for a report's heat map, since drawing scenes is slower than playing


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a study. `results`, and any files, hold the games that had finished."""

    def __init__(self, results: Results) -> None:
        super().__init__(f"\n{results}")
        self.results = results

    def __reduce__(self) -> tuple[Any, ...]:
        return Interrupted, (self.results,)


def simulate(
    game: str,
    games: int = 100,
    *,
    bots: Sequence[str | Factory] = ("scripted", "scripted"),
    scenario: StrPath | Mapping[str, Any] | None = None,
    overrides: Options | None = None,
    options: Options | None = None,
    seed: int | None = None,
    compare: Options | StrPath | None = None,
    sweep: Mapping[str, Iterable[object]] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    records: StrPath | None = None,
    csv: StrPath | None = None,
    report: StrPath | None = None,
    progress: Callable[[], object] | None = None,
) -> Results:
    """Plays `games` games, on every core or on a Dask `scheduler`. The first bot takes the first seat.

    `overrides` changes keys of the scenario. `sweep` plays each seed at each value of one option or key, and
    `compare` plays each seed again with other options, or on another scenario. `records` is a folder to save
    the games in, `csv` and `report` are files to write, and `progress` is called after each game or pair.
    """
    found, games = find_game(game), int(GAMES.read(games))
    given = found.terms(with_keys(found, found.scenario(scenario), overrides), options)
    if sweep is not None and compare is not None:
        raise InvalidInput("A study either sweeps or compares, and cannot do both.")
    variants = (
        compared(given, options or {}, compare) if sweep is None else swept(given, options or {}, sweep)
    )
    seed = secrets.randbelow(10**9) if seed is None else read_seed(seed) or 0
    packed = tuple(map(PackedTerms.of, variants.terms))
    study = Study(
        packed, _players(bots), seed, records is not None, GAMES_TRACKED if report and not sweep else 0
    )
    findings = Findings(variants, tuple(getattr(bot, "__name__", str(bot)) for bot in bots), seed)
    files = [
        each
        for each in (scenario, compare)
        if isinstance(each, str | PathLike) and each not in found.scenarios
    ]
    _prepare_files(records, csv, report, files + [file for bot in bots if (file := source_of(bot))])

    started, interrupted = time.perf_counter(), False
    try:
        with ExitStack() as stack:
            executor = stack.enter_context(closing(executor_for(jobs, scheduler, games)))
            sheet = (
                None
                if csv is None
                else stack.enter_context(closing(Spreadsheet(csv, findings.ledger.columns)))
            )
            for number, endings in enumerate(executor.results(study, games), 1):
                with _undisturbed():
                    rows = findings.add(endings)
                    if sheet:
                        sheet.add(rows)
                    if records is not None:
                        _keep_records(Path(records), f"{game}-{number:06}", endings, sweep is not None)
                if progress:
                    progress()
    except KeyboardInterrupt:
        interrupted = True
    results = findings.results(time.perf_counter() - started, interrupted)
    if report is not None and results.games:
        from fogline.lab.study_report import study_report  # Matplotlib is slow to import

        write_atomically(report, study_report(results, findings.tallies, study.games_tracked).encode())
    if interrupted:
        raise Interrupted(results)
    return results


def _players(bots: Sequence[str | Factory]) -> tuple[str | Factory, ...]:
    """A bot from the running script or notebook travels as its factory, for no worker could import it."""
    if isinstance(bots, str) or not isinstance(bots, Sequence) or len(bots) != 2:
        raise InvalidInput(
            f"Name two bots, one for each seat, such as scripted and random, not {quoted(bots)}."
        )
    for bot in bots:
        make_bot(bot, 0)
    return tuple(own_factory(bot) or bot if str(bot).startswith("__main__:") else bot for bot in bots)


def _prepare_files(
    records: StrPath | None, csv: StrPath | None, report: StrPath | None, inputs: list[StrPath]
) -> None:
    if records is not None:
        with writing(records):
            Path(records).mkdir(parents=True, exist_ok=True)
    for path in (csv, report):
        if path is not None:
            check_writable(path, inputs)
    if csv is not None and report is not None and Path(csv).resolve() == Path(report).resolve():
        raise InvalidInput(f"The CSV and the report cannot both be {csv}.")


def _keep_records(folder: Path, name: str, endings: tuple[Ending, ...], is_sweep: bool) -> None:
    suffixes = [f"-value-{place}" for place in range(1, len(endings) + 1)] if is_sweep else ["", "-compared"]
    for suffix, ending in zip(suffixes, endings, strict=False):
        write_atomically(folder / f"{name}{suffix}.json", ending.record or b"")


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Holds Ctrl-C back for a moment, so that the counts and the files agree."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if held:
        signal.raise_signal(signal.SIGINT)
