"""Times exact odds in Battle of the Bulge against icepool: `python benchmarks/odds.py`.

Each run is a fresh process, so that neither library is helped by a cache. Times are CPU seconds for the
question alone, the best of the runs; memory is the whole process's peak. The answers must be equal.
"""

import argparse
import hashlib
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction

import icepool

import fogline

KINDS = ("infantry", "tanks", "artillery", "trucks", "supplies")
# The attacking infantry, tanks and artillery, and then the pieces in the target hex.
ATTACKS = {
    "usual attack": ((3, 3, 1), (3, 1, 1, 0, 2)),
    "worst legal attack": ((3, 6, 3), (3, 3, 3, 2, 24)),
}


class Losses(icepool.MultisetEvaluator):
    """Goes through the boxes, told how many dice have landed on each."""

    def __init__(self, kinds, supplies, retreat):
        self.kinds, self.supplies, self.retreat = kinds, supplies, retreat

    def initial_state(self, order, outcomes, *sizes):
        return (0,) * 8

    def next_state(self, state, order, box, hits):
        if box < 0 or not hits:
            return state
        kind, losses = self.kinds[box], list(state)
        if kind == "supplies":
            losses[7] = min(hits, self.supplies)
        elif kind == "trucks":
            losses[6] += 1
        else:
            retreats = hits == 1 and self.retreat in ("all", kind)
            losses[2 * KINDS.index(kind) + (not retreats)] += 1
        return tuple(losses)


def icepool_attack(dice, infantry, tanks, artillery, trucks, supplies, retreat="all"):
    """The same question, written from the rules without any of fogline's code."""
    counts = (infantry, tanks, artillery, trucks, min(supplies, 1))
    kinds = [kind for kind, count in zip(KINDS, counts, strict=True) for _ in range(count)]
    faces = range(6 if len(kinds) <= 6 else 12)
    die = icepool.Die([face % len(kinds) for face in faces] + [-1] * len(faces))
    losses = Losses(kinds, supplies, retreat).evaluate(die.pool(dice))
    falls = losses.denominator()
    return {outcome: Fraction(ways, falls) for outcome, ways in losses.items()}


def measure(library, attackers, targets):
    fogline.odds("bulge", "ground-attack")  # loads the game
    start = time.process_time()
    if library == "icepool":
        odds = icepool_attack(sum(power * count for power, count in enumerate(attackers, 1)), *targets)
    else:
        inputs = {f"attacking_{kind}": count for kind, count in zip(KINDS, attackers, strict=False)}
        odds = fogline.odds("bulge", "ground-attack", **inputs, **dict(zip(KINDS, targets, strict=True)))
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    answer = repr(sorted((tuple(outcome[:8]), p) for outcome, p in odds.items()))
    return seconds, peak, len(odds), hashlib.sha256(answer.encode()).hexdigest()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    print("| question | library | outcomes | seconds | peak MB |\n| --- | --- | --- | --- | --- |")
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        for question, attack in ATTACKS.items():
            answers = set()
            for library in ("fogline", "icepool"):
                results = [fresh.submit(measure, library, *attack).result() for _ in range(runs)]
                seconds, peak, outcomes, answer = min(results)
                answers.add(answer)
                print(f"| {question} | {library} | {outcomes:,} | {seconds:.3f} | {peak:.0f} |")
            if len(answers) > 1:
                sys.exit(f"fogline and icepool disagree on the {question}")


if __name__ == "__main__":
    main()
