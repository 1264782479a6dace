"""Damaged and unusual files, made from good ones. The same seed gives the same file."""

import copy
import re
from contextlib import suppress
from itertools import cycle, islice
from random import Random

import msgspec
from msgspec import inspect as types

import fogline
from fogline.engine.match import Match
from fogline.engine.scenarios.schema import alternatives, bare, keys_of

JUNK = (
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    99,
    2**31,
    2**70,
    1.5,
    "",
    " ",
    "x",
    "7",
    "A1",
    "\ud800",
    "<&>",
    [],
    [[]],
    {},
)
SCRAPS = (
    '"',
    "'",
    '"""',
    "[",
    "]",
    "[[",
    "{",
    "}",
    ",",
    "=",
    ".",
    "\n",
    "\\",
    "#",
    "\0",
    "é",
    "-",
    "0x",
    "e9",
)
MOST_DECISIONS = 50_000


def scribbled(text, rng):
    """The text with a few characters or lines lost, added or swapped."""
    for _ in range(rng.randint(1, 3)):
        lines = text.split("\n")
        one, other, at = rng.randrange(len(lines)), rng.randrange(len(lines)), rng.randrange(len(text) + 1)
        swapped = [*lines[:one], lines[other], *lines[one + rng.randint(0, 1) :]]
        cut = text[:at] + text[at + rng.randint(1, 20) :]
        text = rng.choice(["\n".join(swapped), cut, text[:at] + rng.choice(SCRAPS) + text[at:]])
    return text


def damaged(data, rng):
    """A copy in which one value, at any depth, is junk, is another's twin, or is gone."""
    holder = data = copy.deepcopy(data)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.9):
            break
        holder = holder[key]
    if rng.random() < 0.15:
        del holder[key]
    else:
        siblings = list(holder.values() if isinstance(holder, dict) else holder)
        holder[key] = copy.deepcopy(rng.choice(JUNK if rng.random() < 0.7 else siblings))
    return data


def stretched(scenario, rng):
    """The scenario's data with a few values at the edge of what their types allow."""
    data = msgspec.json.decode(msgspec.json.encode(scenario))
    for _ in range(rng.choice([1, 1, 2, 3, 6])):
        _stretch_table(data, type(scenario), rng)
    return data


def _stretch_table(data, table, rng):
    keys = [
        key for key in keys_of(table).values() if key.name not in ("format", "game", "options", "minutes")
    ]
    key = rng.choice(keys)
    data[key.name] = _stretched(data[key.name], key.kind, rng)
    return data


def _stretched(value, kind, rng):
    forms = alternatives(kind)
    match bare(forms[-1] if isinstance(value, list) else forms[0]):
        case types.BoolType():
            return not value
        case types.IntType(ge=low, le=high):
            return rng.choice([low, high, rng.randint(low, high), max(low, (value or 0) - 1)])
        case types.LiteralType(values=values):
            return rng.choice(values)
        case types.StrType() if value is not None:
            return _reworded(value, rng)
        case types.StructType(cls=table) if value:
            return _stretch_table(value, table, rng)
        case types.TupleType(item_types=items) if value:
            value[at] = _stretched(value[at := rng.randrange(len(items))], items[at], rng)
        case types.VarTupleType(item_type=item) if value:
            return _relisted(value, item, rng)
        case types.DictType(value_type=item) if value:
            names = list(value)
            return dict(zip(names, _relisted(list(value.values()), item, rng), strict=False))
    return value


def _relisted(items, kind, rng):
    at, luck = rng.randrange(len(items)), rng.random()
    if luck < 0.3:
        return rng.choice(
            [[], items[:1], items[:at] + items[at + 1 :], items[::-1], items + items[at : at + 1]]
        )
    for place in range(len(items)) if luck < 0.5 else [at]:
        items[place] = _stretched(items[place], kind, Random(at) if luck < 0.4 else rng)
    return items


def _reworded(text, rng):
    words = text.split(" ")
    renumbered = re.sub(
        r"\d+", lambda old: rng.choice([old[0], old[0], "0", "1", str(int(old[0]) + 1)]), text
    )
    fewer = " ".join(word for word in words if rng.random() < 0.8)
    return rng.choice(
        [renumbered, renumbered, fewer, words[0], " ".join(words * 2), "", "<b>&é", "7", "none"]
    )


def play_out(match, seed, bots=("random", "random"), look_every=40):
    """Plays to the end, drawing the board now and then."""
    game, state, dice = match.terms.game, match.state.clone(), fogline.Dice(seed)
    players = [fogline.bot(name, seed) for name in bots]
    for decision in range(MOST_DECISIONS):
        if state.over or decision % look_every == 0:
            seat = None if state.over else state.to_act
            assert game.draw(state.seen_by(seat), seat, "").picture()
        if state.over:
            assert state.verdict() and not state.faults()
            return
        state.apply(players[state.to_act].pick(game, state.seen_by(state.to_act)), dice)
    raise AssertionError("the game does not end")


def started(game, data, seed):
    """A match on this data, or None if the check refuses it."""
    try:
        terms = game.terms(game.scenario_from(data, "mine.toml"))
    except fogline.InvalidInput:
        return None
    return Match.start(terms, fogline.Dice(seed))


def places_in(value, kind, path=()):
    """Every value at any depth, as its holder, its key, its type, and a path that is alike for list items."""
    forms = alternatives(kind)
    match bare(forms[-1] if isinstance(value, list) else forms[0]):
        case types.StructType(cls=table) if value:
            inner = [(name, key.kind, name) for name, key in keys_of(table).items() if name != "options"]
        case types.TupleType(item_types=items) if value:
            inner = [(at, item, at) for at, item in enumerate(items)]
        case types.VarTupleType(item_type=item) if value:
            inner = [(at, item, "*") for at in range(len(value))]
        case types.DictType(value_type=item) if value:
            inner = [(name, item, "*") for name in value]
        case _:
            inner = []
    for key, own, step in inner:
        yield value, key, bare(alternatives(own)[0]), (*path, step)
        yield from places_in(value[key], own, (*path, step))


def pushed(game, scenario, push, keys=None):
    """The scenario with each kind of value changed by `push(value, type)`, wherever the check allows it."""
    data, kind = msgspec.json.decode(msgspec.json.encode(scenario)), types.type_info(type(scenario))
    for path in sorted(
        {place[-1] for place in places_in(data, kind)}, key=lambda path: (-len(path), str(path))
    ):
        if keys and path[0] not in keys:
            continue
        trial = copy.deepcopy(data)
        for holder, key, own, _ in [place for place in places_in(trial, kind) if place[-1] == path]:
            holder[key] = push(holder[key], own)
        if trial != data and len(msgspec.json.encode(trial)) < 2**20:
            with suppress(fogline.InvalidInput):
                game.scenario_from(trial, "mine.toml")
                data = trial
    return data


def highest(value, kind):
    return kind.le if isinstance(kind, types.IntType) and value is not None else value


def lowest(value, kind):
    return kind.ge if isinstance(kind, types.IntType) and value is not None else value


def bulkiest(value, kind):
    """A chain goes to and fro, and a list repeats itself."""
    if isinstance(kind, types.StrType) and value and kind.max_length:
        return " ".join(_to_and_fro(value.split(), kind.max_length // (len(max(value.split(), key=len)) + 1)))
    if isinstance(kind, types.VarTupleType) and value:
        size = len(msgspec.json.encode(value)) // len(value)
        most = min(kind.max_length or 1000, 400_000 // size)
        return copy.deepcopy(_to_and_fro(value, 100 if "kind" in str(value[0]) else most))
    return value


def _to_and_fro(items, count):
    return list(islice(cycle(items + items[-2:0:-1]), count))
