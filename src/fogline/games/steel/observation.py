"""A view as numbers from -1 to 1, for learners."""

from typing import Final

from fogline.engine.blocks import flags, one_of
from fogline.games.steel.names import CARDS, CM, NO_UNIT
from fogline.games.steel.phases.support_card import CallSupport
from fogline.games.steel.pieces import MOST_LEGS, Status, Unit
from fogline.games.steel.rules.orders import may_join
from fogline.games.steel.state import Steel

STATUSES: Final = len(Status)
MANY_CPTS = 46  # more count as so many
LONGEST_ALLOWANCE = 30 * CM
MOST_COPIES = 20


def _unit(state: Steel, unit: Unit) -> list[float]:
    """Its status, place and marks, its part in this card, and its marker's place and age."""
    ground, index, marker = state.setup.ground, unit.profile.index, unit.last_seen
    acting = unit.profile.side == state.to_act
    marks = [
        unit.pinned,
        unit.immobilized,
        unit.fired,
        unit.spotted,
        acting and (index in state.attacked or index in state.orders.ordered),
        acting and index == state.orders.unit,
        acting and may_join(state, unit),
        marker is not None,
    ]
    x, y = (marker.x, marker.y) if marker else (unit.x, unit.y)
    age = (state.turn - marker.turn) / state.setup.turns if marker else 0.0
    carrier = (unit.carrier - NO_UNIT) / len(state.armies[unit.profile.side])
    gauges = [max(x, 0) / ground.width, max(y, 0) / ground.height, age, carrier]
    return one_of(int(unit.status), STATUSES) + flags(marks) + gauges


def observe(state: Steel, seat: int) -> dict[str, list[float]]:
    setup, orders, ask = state.setup, state.orders, None if state.over else state.asking()
    support = [ask.bombardments / 2, float(ask.air_strike)] if isinstance(ask, CallSupport) else [0.0, 0.0]
    blocks: dict[str, list[float]] = {
        "side": [float(seat), float(seat == state.to_act)],
        "turn": [state.turn / setup.turns],
        "card": [float(card == state.card) for card in CARDS],
        "cards to come": [float(left) for left in state.sequence],
        "sky": [float(state.starshell), float(state.weather == "fog"), float(state.weather == "rain")],
        "losses": [state.lost[side] / force.points for side, force in enumerate(setup.forces)],
        "orders": [
            min(1.0, orders.cpts / MANY_CPTS),
            orders.allowance / LONGEST_ALLOWANCE,
            orders.legs / MOST_LEGS,
            float(orders.tested),
        ],
        "support": support + [float(failed) for failed in state.radio_failed],
        "decks": [left / MOST_COPIES for deck in [*state.support, state.events] for left in deck],
    }
    for name, army in zip(("first army", "second army"), state.armies, strict=True):
        blocks[name] = block = []
        for unit in army:
            block.extend(_unit(state, unit))
    return blocks
