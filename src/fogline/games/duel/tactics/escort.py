"""The Mosquitos: they clear the bombers' way, mark the target at the last moment, and lie in wait.

In Baby Blitz the second one guards Britain for as long as raiders are about.
"""

from typing import Final

from fogline.engine.dice import Dice
from fogline.games.duel.names import (
    AA,
    AIMS,
    AIRFIELD,
    BRITISH,
    BRITISH_RADAR,
    FIRE,
    FLAK,
    GROUND,
    HIGH,
    LOW,
    MIRROR,
    QUAD_FLAK,
    RADAR,
    RAIL_FLAK,
    SEARCHLIGHT,
)
from fogline.games.duel.phases.mosquito import MosquitoAsk
from fogline.games.duel.rules.mosquito_drops import drops_for, price_of_a_hit
from fogline.games.duel.rules.rail_flak import heavy_rail_flak
from fogline.games.duel.rules.reckoning import visibility
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.courses import best_of
from fogline.games.duel.tactics.fighters import squadrons_in_reach
from fogline.games.duel.tactics.hunt import hunt_in

WHIM: Final = 0.9


def is_to_be_struck(state: Duel, at: int, arriving: bool) -> bool:
    return any(
        b.plan.target == at and not b.plan.spoof and (not b.has_struck() or (arriving and b.is_striking()))
        for b in state.bombers
    )


def worth_of_destroying(state: Duel, kind: str, at: int, hits: int, arriving: bool) -> float:
    """What one marker fewer saves, with that many hits to spend. A bomber that is `arriving` counts too."""
    visits = int(arriving)
    for bomber in state.bombers:
        visits += 0 if bomber.finished else bomber.plan.route[bomber.flown :].count(at)
    met = (1.0 if state.airborne_at(at) else 0.0) if arriving else 0.4
    rules, flak = state.setup.rules, state.count(FLAK, at) + heavy_rail_flak(state, at)
    if kind == MIRROR or (kind == RAIL_FLAK and not rules.heavy_rail_flak):
        return float(visits)
    if kind in (FLAK, RAIL_FLAK):
        silenced = rules.searchlight_value * state.count(SEARCHLIGHT, at) / flak if flak <= hits else 0.0
        return visits * (rules.flak_score(state.bombers[0].altitude == LOW) + silenced)
    if kind == SEARCHLIGHT:
        return rules.searchlight_value * visits * (met + int(flak > 0)) + int(
            is_to_be_struck(state, at, arriving)
        )
    if kind == RADAR:
        squadrons = state.airborne_at(at) if arriving else 2.7
        return rules.radar_value * visits * met * squadrons / state.count(RADAR, at)
    return float(kind == FIRE and is_to_be_struck(state, at, arriving))


class Sortie:
    """One Mosquito's view of its turn."""

    def __init__(self, state: Duel) -> None:
        ask = state.asking()
        assert isinstance(ask, MosquitoAsk)
        self.state = state
        self.mosquito = state.mosquitos[ask.number]
        self.on_guard = ask.number == 1 and state.raiders_go_on()
        self.chances: list[float] = hunt_in(state).chances[0]
        raids = sorted(
            [each for each in state.bombers if not each.finished], key=lambda each: each.plan.spoof
        )
        # Dropping anywhere but in a bomber's next hex would give its route away.
        self.due: list[int] = [b.plan.route[b.flown] for b in raids if b.waited == b.plan.delay]
        self.ahead: list[int] = raids[0].plan.route[raids[0].flown :] if raids else []
        self.mark: int = state.setup.rules.target_marker_value
        marking = any(not each.has_struck() for each in raids[:1])
        self.keeping: float = max(0.3, 0.9 * self.mark if marking else 0.0)
        for at in self.ahead[1:] if self.mosquito.markers else []:
            self.keeping = max(self.keeping, 0.75 * self.best_bomb(at))

    def worth_of_a_bomb(self, aim: str, at: int) -> float:
        state, price = self.state, price_of_a_hit(self.state, at)
        if aim == AIRFIELD:
            return 0.8 * state.squadrons_at(at, GROUND) / price
        if at not in state.markers[aim]:
            return 0.0
        aimed = self.mosquito.aims.count(aim) if at == self.mosquito.hex else 0
        return worth_of_destroying(state, aim, at, self.mosquito.markers // price + aimed, False) / price

    def best_bomb(self, at: int) -> float:
        return max([self.worth_of_a_bomb(aim, at) for aim in (FLAK, SEARCHLIGHT, RADAR)])

    def worth_of_dropping(self, at: int, altitude: int) -> float:
        markers = self.mosquito.markers
        if not markers or at not in self.due:
            return 0.0
        each = float(self.mark if is_to_be_struck(self.state, at, False) else 0)
        gain = self.best_bomb(at) - max(each, self.keeping) if altitude == LOW else 0.0
        return markers * each + min(3, markers) * max(0.0, gain)

    def worth_of_waiting(self, at: int, altitude: int) -> float:
        """Squadrons go where they expect the bomber, and pay to take off beneath a Mosquito."""
        state, low = self.state, int(altitude == LOW)
        near = min(2, len(squadrons_in_reach(state, at)))
        worth = -low * (0.2 + state.count(QUAD_FLAK, at)) - self.danger_from_the_uhu(at)
        if self.on_guard:
            return worth + self.worth_of_guarding(at, low)
        if not self.ahead:
            return worth + 0.1 * near
        worth += max(0, near * state.setup.rules.mosquito_value - low) * (
            2 * self.chances[at] + 0.25 * int(at in self.due)
        )
        astray = state.setup.grid.distance(at, self.ahead[min(1, len(self.ahead) - 1)]) - 2
        return worth + 0.4 * state.squadrons_at(at, GROUND) - max(0, astray)

    def danger_from_the_uhu(self, at: int) -> float:
        state, weather = self.state, self.state.weather()
        if not state.setup.rules.baby_blitz:
            return 0.0
        uhu = state.squadrons[state.setup.uhu]
        reach = 1 if uhu.altitude == GROUND else min(2, uhu.fuel // 2)
        if not uhu.hex or state.setup.grid.distance(uhu.hex, at) > reach:
            return 0.0
        return max(0, 2 + visibility(NO_DICE, 1, weather.sky[at], weather.moon, False)) - 0.8 * state.count(
            AA, at
        )

    def worth_of_guarding(self, at: int, low: int) -> float:
        state, he177, distances = self.state, self.state.he177, self.state.setup.grid.distances[at]
        city, radar = int(at in state.setup.british_cities), int(state.count(BRITISH_RADAR, at) > 0)
        worth = 0.3 * city
        if not he177.finished:
            chance = 0.2 + 0.3 * city * int(not he177.has_struck()) if distances[he177.hex] == 1 else 0.0
            worth += chance * (3 + 2 * radar - low) - 0.4 * max(0, distances[he177.hex] - 1)
        for v1 in state.v1s:
            if v1.launched and not v1.finished and distances[v1.hex] <= 2:
                worth += 0.35 * low * city * (1 + radar)
        return worth

    def worth_of_hex(self, at: int, altitude: int) -> float:
        return self.worth_of_waiting(at, altitude) + self.worth_of_dropping(at, altitude)

    def worth_of_drop(self, move: int) -> float:
        """Above 0 if it is better dropped than kept."""
        state, moves, at = self.state, self.state.setup.moves, self.mosquito.hex
        verb = moves.table.verb_of(move)
        with_medal = verb is moves.medal_mark or verb is moves.medal_bomb
        price = (1.1 if state.medals[BRITISH] < 8 else 0.8) if with_medal else self.keeping
        if verb is moves.bomb or verb is moves.medal_bomb:
            return self.worth_of_a_bomb(AIMS[verb.arg(move)], at) - price
        if not is_to_be_struck(state, at, False):
            return -1.0
        return self.mark - (price if price > 1.3 * self.mark or with_medal else 0.9 * self.mark)


def fly_mosquito(state: Duel, dice: Dice) -> int:
    sortie, grid, moves, worths = Sortie(state), state.setup.grid, [], []
    here = sortie.mosquito.hex
    for altitude in (HIGH, LOW):
        near = {at: sortie.worth_of_hex(at, altitude) for at in grid.hexes if grid.distance(here, at) <= 2}
        for first in [here, *grid.neighbours[here]]:
            ends = [first] if first == here else [first, *grid.neighbours[first]]
            moves.append(state.setup.moves.mosquito.of(first, altitude))
            worths.append(max([near[at] for at in ends]) + 0.3 * WHIM * dice.fraction())
    return best_of(moves, worths)


def over_hex(state: Duel, dice: Dice) -> int:
    sortie, moves = Sortie(state), state.setup.moves
    mosquito = sortie.mosquito
    if mosquito.hex in sortie.due and (drops := drops_for(state, mosquito)):
        worths = [sortie.worth_of_drop(move) for move in drops]
        if max(worths) > 0:
            return best_of(drops, worths)
    ways, worths = [moves.hold.of()], [sortie.worth_of_waiting(mosquito.hex, mosquito.altitude)]
    for at in state.setup.grid.neighbours[mosquito.hex] if mosquito.may_fly_on else []:
        ways.append(moves.onward.of(at))
        worths.append(sortie.worth_of_hex(at, mosquito.altitude))
    return best_of(ways, [worth + WHIM * dice.fraction() for worth in worths])
