"""A view as numbers from -1 to 1, for learners."""

from collections.abc import Sequence

from fogline.engine.blocks import flags, one_of, tally
from fogline.games.duel.names import HIGH, LAST_TURN, LONGEST_DELAY, UNCHOSEN
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.state import Duel

Blocks = dict[str, list[float]]


def by_hex(state: Duel, hexes: Sequence[int], most: int = 1) -> list[float]:
    places = state.setup.hex_places
    return tally([places.get(at, -1) for at in hexes], len(places), most)


def bomber_blocks(state: Duel, name: str, bomber: Bomber) -> Blocks:
    plan, cards = bomber.plan, state.setup.route_cards
    marks = flags([bomber.has_struck(), bomber.finished, plan.spoof, plan.feint, plan.home != UNCHOSEN])
    gauges = [bomber.altitude / HIGH, min(1.0, bomber.flown / cards), min(1.0, len(plan.route) / cards)]
    gauges.append((plan.delay - bomber.waited) / LONGEST_DELAY)
    return {
        name: by_hex(state, [bomber.hex or plan.origin]) + gauges + marks,
        f"{name} target": by_hex(state, [plan.target]),
        f"{name} route": by_hex(state, plan.route, 2),
        f"{name} route end": by_hex(state, [plan.end()]),
        f"{name} next card": by_hex(state, plan.route[bomber.flown : bomber.flown + 1]),
    }


def aircraft_blocks(state: Duel) -> Blocks:
    setup, blocks = state.setup, Blocks()
    for number, bomber in enumerate(state.bombers):
        blocks |= bomber_blocks(state, f"bomber {number + 1}", bomber)
    for number, mosquito in enumerate(state.mosquitos):
        gauges = [mosquito.altitude / HIGH, mosquito.markers / setup.rules.mosquito_load]
        gauges += [float(mosquito.may_fly_on), *one_of(mosquito.start, len(setup.british_airfields))]
        blocks[f"mosquito {number + 1}"] = by_hex(state, [mosquito.hex]) + gauges
    for number, squadron in enumerate(state.squadrons):
        gauges = [squadron.altitude / HIGH, squadron.fuel / setup.tanks[number], float(squadron.acted)]
        blocks[f"squadron {number + 1}"] = by_hex(state, [squadron.hex]) + gauges
    for number, v1 in enumerate(state.v1s):
        gauges = [float(v1.launched), float(v1.finished), v1.moves / 4, len(v1.path) / 3]
        blocks[f"v1 {number + 1}"] = by_hex(state, [v1.hex]) + gauges
    return blocks | (bomber_blocks(state, "he177", state.he177) if setup.rules.baby_blitz else {})


def option_blocks(state: Duel) -> Blocks:
    rules, blocks = state.setup.rules, Blocks()
    if rules.weather_change:
        blocks["new wind"] = one_of(state.new_wind, 6)
    if rules.medals or rules.special_fuel:
        blocks["medals"] = [min(1.0, count / 20) for count in state.medals] + one_of(state.aids_used, 4)
        blocks["stakes"] = by_hex(state, state.stakes, 4)
    if rules.window:
        plotted = [bomber.plan.route[card - 1] for bomber in state.bombers for card in bomber.plan.windows]
        blocks["window"] = [state.windows / 2, *by_hex(state, plotted)]
        blocks["wilde sau"] = by_hex(state, state.saus, 2) + by_hex(state, state.sorties, 2)
    if rules.baby_blitz:
        blocks["raids"] = [
            float(state.is_joint()),
            state.shared / state.setup.route_cards,
            float(state.roles_shown),
        ]
    return blocks


def observe(state: Duel, seat: int) -> Blocks:
    setup = state.setup
    blocks = {
        "side": [float(state.side_of(seat))],
        "clock": [state.night / setup.rules.nights, state.turn / LAST_TURN],
        "lead": [max(-1.0, min(1.0, (state.vp[seat] - state.vp[1 - seat]) / 50))],
        "weather card": one_of(state.card, len(setup.weather)),
        "target markers": by_hex(state, state.target_markers, 6),
        "airfield hits": by_hex(state, state.airfield_hits, 6),
    }
    markers = {kind: by_hex(state, state.markers[kind], 8) for kinds in setup.kinds for kind in kinds}
    return blocks | aircraft_blocks(state) | markers | option_blocks(state)
