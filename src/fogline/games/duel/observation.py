"""A view as numbers from -1 to 1, for learners."""

from collections.abc import Sequence

from fogline.games.duel.names import HIGH, LAST_TURN, MARKERS, MOSQUITO_MARKERS, ROUTE_CARDS, UNCHOSEN
from fogline.games.duel.state import Duel


def observe(state: Duel, seat: int) -> dict[str, list[float]]:
    setup, plan = state.setup, state.plan

    def by_hex(hexes: Sequence[int], most: int = 1) -> list[float]:
        return [min(1.0, hexes.count(at) / most) for at in setup.grid.hexes]

    blocks = {
        "side": [float(state.side_of(seat))],
        "clock": [state.night / setup.nights, state.turn / LAST_TURN, state.bomber.flown / ROUTE_CARDS],
        "lead": [max(-1.0, min(1.0, (state.vp[seat] - state.vp[1 - seat]) / 50))],
        "weather card": [float(card == state.card) for card in range(len(setup.weather))],
        "target": by_hex([plan.target]),
        "route": by_hex(plan.route, 2),
        "next card": by_hex(plan.route[state.bomber.flown : state.bomber.flown + 1]),
        "airfields chosen": [
            float(field != UNCHOSEN) for field in (plan.start, plan.home, plan.mosquito_start)
        ],
        "bomber": [*by_hex([state.bomber.hex]), state.bomber.altitude / HIGH, float(state.bomber.struck)],
        "mosquito": [
            *by_hex([state.mosquito.hex]),
            state.mosquito.altitude / HIGH,
            state.mosquito.markers / MOSQUITO_MARKERS,
        ],
        "target markers": by_hex(state.target_markers, MOSQUITO_MARKERS),
        "airfield hits": by_hex(state.airfield_hits, MOSQUITO_MARKERS),
    }
    for number, squadron in enumerate(state.squadrons):
        gauges = [squadron.altitude / HIGH, squadron.fuel / setup.tanks[number], float(squadron.acted)]
        blocks[f"squadron {number + 1}"] = by_hex([squadron.hex]) + gauges
    return blocks | {kind: by_hex(state.markers[kind], 8) for kind in MARKERS}
