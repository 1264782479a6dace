"""A volley's exact odds by counting, where walking every fall of the dice would take years.

A result has a list of ways: item k is in how many ways k dice, all landing in some boxes, give it there.
"""

from fractions import Fraction
from math import comb, gcd
from operator import mul

from fogline.games.bulge.rules.strip import Result, Strip

Ways = list[int]


def _joined(first: Ways, second: Ways, choose: list[list[int]]) -> Ways:
    """The ways to get two results in separate boxes: any j of the k dice may go to the first."""
    joined = [0] * len(first)
    for j, ways in enumerate(first):
        if ways:
            for k in range(j, len(first)):
                if second[k - j]:
                    joined[k] += choose[k][j] * ways * second[k - j]
    return joined


def _of_kind(strip: Strip, kind: int, shares: list[int], choose: list[list[int]]) -> dict[Result, Ways]:
    """What can happen to the pieces of one kind."""
    size = len(choose)
    results: dict[Result, Ways] = {(0, 0): [1] + [0] * (size - 1)}
    for box in range(strip.boxes):
        if strip.kinds[box] != kind:
            continue
        effects: dict[tuple[int, int], Ways] = {}
        for hits in range(size):
            effects.setdefault(strip.effect(box, hits), [0] * size)[hits] = shares[box] ** hits
        before, results = results, {}
        for so_far, ways in before.items():
            for (retreated, destroyed), more in effects.items():
                known = results.setdefault((so_far[0] + retreated, so_far[1] + destroyed), [0] * size)
                for k, found in enumerate(_joined(ways, more, choose)):
                    known[k] += found
    return results


def _together(start: Ways, kinds: list[dict[Result, Ways]], choose: list[list[int]]) -> dict[Result, Ways]:
    results: dict[Result, Ways] = {(): start}
    for kind in kinds:
        results = {
            so_far + result: _joined(ways, more, choose)
            for so_far, ways in results.items()
            for result, more in kind.items()
        }
    return {result: ways for result, ways in results.items() if any(ways)}


def volley_odds(strip: Strip, dice: int) -> list[tuple[Result, Fraction]]:
    """Each possible result, once, with its probability."""
    choose = [[comb(k, j) for j in range(k + 1)] for k in range(dice + 1)]
    common = gcd(strip.sides(), *[strip.ways(box) for box in range(strip.boxes)])  # small numbers are quicker
    sides, shares = strip.sides() // common, [strip.ways(box) // common for box in range(strip.boxes)]
    kinds = [_of_kind(strip, kind, shares, choose) for kind in range(len(strip.targets))]
    missing = sides - sum(shares)
    # The two halves are small. Only their join is large, and it needs one dot product for each result.
    front = _together([missing**k for k in range(dice + 1)], kinds[:2], choose)
    back = _together([1] + [0] * dice, kinds[2:], choose)
    rests = [(result, list(map(mul, choose[dice], ways[::-1]))) for result, ways in back.items()]
    falls = sides**dice
    odds = []
    for first, ways in front.items():
        for second, rest in rests:
            if count := sum(map(mul, ways, rest)):
                odds.append((first + second, Fraction(count, falls)))
    return odds
