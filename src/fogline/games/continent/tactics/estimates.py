"""What a volley or a charge is worth, in points. The chances are the procedures' own exact odds."""

from functools import lru_cache
from typing import Any, Final, NamedTuple

from fogline.games.continent.names import Quality, UnitType, Weapon
from fogline.games.continent.phases.activation import distance_inputs
from fogline.games.continent.phases.march_or_charge import fight_from
from fogline.games.continent.phases.shooting import volley_inputs
from fogline.games.continent.pieces import Unit
from fogline.games.continent.procedures import move_distance
from fogline.games.continent.rules.combat_tables import charge_guns, close_combat
from fogline.games.continent.rules.fights import fight_inputs
from fogline.games.continent.rules.scoring import BAGGAGE_POINTS, points_for
from fogline.games.continent.rules.shooting_tables import POINT_BLANK, ranges, shooting
from fogline.games.continent.setup import Setup
from fogline.games.continent.state import Continent

TOWARDS_BREAKING: Final = 25.0  # what a unit is worth beyond its cost
MARKERS_SHARE: Final = 0.65  # of a unit's stake, for as many as would destroy it
Inputs = tuple[tuple[str, Any], ...]


class Toll(NamedTuple):
    """The chance that a unit is destroyed, and its mean losses over the outcomes in which it is not."""

    destroyed: float
    markers: float
    bases: float


def stake(unit: Unit) -> float:
    return 2.0 * BAGGAGE_POINTS if unit.listing.is_baggage else unit.listing.cost + TOWARDS_BREAKING


def marker_worth(unit: Unit) -> float:
    return MARKERS_SHARE / unit.listing.destroyed_at * stake(unit)


def _worth(unit: Unit, toll: Toll) -> float:
    marker = marker_worth(unit)
    left = stake(unit) - points_for(unit) / 2 - unit.markers * marker
    return toll.destroyed * left + toll.markers * marker + toll.bases * (unit.listing.base_cost + marker)


def _toll(outcomes: list[tuple[float, bool, int, int]]) -> Toll:
    destroyed = markers = bases = 0.0
    for chance, gone, gained, lost in outcomes:
        if gone:
            destroyed += chance
        else:
            markers += chance * gained
            bases += chance * lost
    return Toll(destroyed, markers, bases)


@lru_cache(maxsize=20_000)
def _volley_toll(inputs: Inputs) -> Toll:
    odds = shooting.enumerate(dict(inputs))
    return _toll([(float(p), o.destroyed, o.markers_gained, o.bases_lost) for o, p in odds.items()])


def volley_worth(state: Continent, shooter: Unit, target: Unit) -> float:
    inputs, listing = volley_inputs(state, shooter, target), shooter.listing
    # Every range in a band has the same odds.
    bands = (POINT_BLANK, listing.effective_range, listing.maximum_range)
    inputs["range_mm"] = min(
        [min(band, listing.maximum_range) for band in bands if band >= inputs["range_mm"]]
    )
    return _worth(target, _volley_toll(tuple(inputs.items())))


@lru_cache(maxsize=16)
def _house_numbers(setup: Setup) -> Inputs:
    """Those that bear on a volley at troops in the open."""
    options = setup.options
    return (
        ("disorder_on", options.disorder_on),
        ("base_lost_on", options.base_lost_on),
        ("maxim_dice", options.maxim_dice),
        ("long_range_penalty", options.long_range_penalty),
        ("destroyed_at", options.destroyed_at),
    )


@lru_cache(maxsize=4096)
def _hits(
    troop: UnitType,
    weapon: Weapon,
    quality: Quality,
    untrained: bool,
    markers: int,
    moved: bool,
    house: Inputs,
) -> list[float]:
    shooter = {"shooter": troop, "weapon": weapon, "quality": quality, "untrained": untrained, "bases": 1}
    effective, maximum = ranges(weapon, untrained)
    found = []
    for band in (min(POINT_BLANK, maximum), effective, maximum):
        toll = _volley_toll(
            tuple((shooter | {"markers": markers, "moved": moved, "range_mm": band}).items()) + house
        )
        found.append(toll.markers + 1.5 * toll.bases + dict(house)["destroyed_at"] * toll.destroyed)
    return found


class Fire:
    """About how many markers' worth of harm one base or gun does to troops in the open, by range."""

    def __init__(self, setup: Setup, unit: Unit, moved: bool) -> None:
        listing = unit.listing
        self.effective, self.maximum = listing.effective_range, listing.maximum_range
        self.point_blank = self.close = self.far = 0.0
        if self.maximum:
            hits = _hits(
                listing.troop,
                listing.weapon,
                listing.quality,
                listing.untrained,
                unit.markers,
                moved,
                _house_numbers(setup),
            )
            self.point_blank, self.close, self.far = hits[0], hits[1], hits[2]

    def at(self, length: int) -> float:
        if length > self.maximum:
            return 0.0
        return (
            self.point_blank
            if length <= POINT_BLANK
            else self.close
            if length <= self.effective
            else self.far
        )


@lru_cache(maxsize=20_000)
def _fight_tolls(inputs: Inputs, gun: bool) -> tuple[Toll, Toll]:
    odds: dict[Any, Any] = (charge_guns if gun else close_combat).enumerate(dict(inputs))
    attackers = [
        (float(p), o.attacker_destroyed, o.attacker_markers_gained, o.attacker_bases_lost)
        for o, p in odds.items()
    ]
    if gun:
        return _toll(attackers), _toll([(float(p), o.result == "overrun", 0, 0) for o, p in odds.items()])
    defenders = [
        (float(p), o.defender_destroyed, o.defender_markers_gained, o.defender_bases_lost)
        for o, p in odds.items()
    ]
    return _toll(attackers), _toll(defenders)


def charge_worth(state: Continent, unit: Unit, end: Unit, target: Unit, face: int) -> float:
    """To the charger, who would stand like `end`."""
    if target.listing.is_baggage:
        return stake(target)
    inputs = fight_inputs(state, fight_from(state, unit, target, face), end)
    mine, theirs = _fight_tolls(tuple(inputs.items()), target.listing.is_gun)
    return _worth(target, theirs) - _worth(unit, mine)


@lru_cache(maxsize=256)
def _rolls(inputs: Inputs) -> list[tuple[int, float]]:
    return sorted([(o.distance_mm, float(p)) for o, p in move_distance.enumerate(dict(inputs)).items()])


class Pace:
    """How far a unit goes in one kind of going."""

    def __init__(self, unit: Unit, difficult: bool) -> None:
        self.rolls: list[tuple[int, float]] = _rolls(tuple(distance_inputs(unit, difficult).items()))
        self.longest = self.rolls[-1][0]
        self.usual = (self.rolls[0][0] + self.longest) // 2

    def chance_of(self, length: int) -> float:
        chance = 0.0
        for rolled, p in self.rolls:
            if rolled >= length:
                chance += p
        return chance
