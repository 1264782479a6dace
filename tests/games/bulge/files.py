"""Scenario files of a designer's own, as changes to the built-in ones."""

import msgspec

from fogline.games.bulge.game import GAME

TABLES = "axis", "allies", "options"


def changed(change, name=None):
    """A built-in scenario with some keys replaced, at the top or within one of `TABLES`."""
    data = msgspec.json.decode(msgspec.json.encode(GAME.built_in(name)))
    merged = {table: data[table] | change.get(table, {}) for table in TABLES}
    return GAME.scenario_from(data | change | merged, "mine.toml")


def twelve_turns(name="campaign", target=30):
    """From turn 1 to 12, with a card of 2 infantry and 1 tank for each side on each of turns 9 to 12."""
    base, armies = GAME.built_in(name), {}
    for key, army in (("axis", base.axis), ("allies", base.allies)):
        late = [
            {"turn": turn, "edge": army.edges[0].name, "infantry": 2, "tanks": 1} for turn in range(9, 13)
        ]
        armies[key] = {"reinforcements": [*msgspec.to_builtins(army.reinforcements), *late]}
    return changed({"first-turn": 1, "last-turn": 12, "options": {"victory-target": target}} | armies, name)
