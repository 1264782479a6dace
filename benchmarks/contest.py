"""What the benchmarks of the bots share."""

import time

from fogline.bots import SearchBot, built_in_bot
from fogline.bots.search import Allowance
from fogline.lab.intervals import rate


def cpu_timed_bot(name, seed):
    """A search that goes by CPU time thinks as much on a busy machine as on an idle one."""
    if name.startswith("search"):
        return SearchBot(seed, Allowance.of(name), time.process_time)
    return built_in_bot(name, seed)


def points(state, seat):
    return 0.5 if state.winner is None else float(state.winner == seat)


def shown(results):
    """The score and its 95% interval."""
    score = rate(sum(results), len(results))
    return f"{score.value:.1%}", f"{100 * score.low:.0f} to {score.high:.0%}"


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_head(*cells):
    print_row(*cells)
    print_row(*["---"] * len(cells))
