"""Parts of an observation. Most are nearly all zeros, so they start as zeros and only the rest is set."""


def one_of(chosen: int, count: int) -> list[float]:
    """All zeros if `chosen` is out of range."""
    block = [0.0] * count
    if 0 <= chosen < count:
        block[chosen] = 1.0
    return block


def flags(truths: list[bool]) -> list[float]:
    block = [0.0] * len(truths)
    for place, truth in enumerate(truths):
        if truth:
            block[place] = 1.0
    return block


def tally(places: list[int], count: int, most: int) -> list[float]:
    """How often each place is named, as a share of `most`, up to 1. Places out of range are passed over."""
    block = [0.0] * count
    for place in places:
        if 0 <= place < count:
            block[place] = min(1.0, block[place] + 1.0 / most)
    return block
