"""The keys of a scenario file: the deck, the roster, the forces and the mission."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, convert, field

from fogline.base.errors import suggestion
from fogline.engine.scenarios.scenario import Scenario, Section, Text, read_file
from fogline.games.flames.names import (
    ALTITUDES,
    ELEMENT_CLASSES,
    GUN_TYPES,
    ROCKET_CARRIERS,
    SEATS,
    AircraftClass,
    Altitude,
    Border,
    CardType,
    Rating,
    Side,
    Store,
)

Word = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]{0,15}\Z", description="up to 16 of a-z, 0-9 and -")]
Title = Annotated[str, Meta(min_length=1, max_length=16)]
Small = Annotated[int, Meta(ge=0, le=9)]
Copies = Annotated[int, Meta(ge=0, le=40)]
Points = Annotated[int, Meta(ge=0, le=10)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Rounds = Annotated[int, Meta(ge=1, le=12)]
BothSides = tuple[Small, Small]  # a rating: normal, crippled
DECK_SIZES = range(20, 201)
FORMATION_STORES = ("bombs", "torpedo", "canisters")


class CardRow(Section, frozen=True):
    name: Word  # what moves call it
    type: CardType  # which card's rules it follows
    border: Border  # red attacks, blue answers, and white does either
    copies: tuple[Copies, Copies, Copies, Copies]  # by bombing result: miss, hit, direct, vital
    answered_by: tuple[CardType, ...]  # the types of card that answer it
    bursts: Small = 0  # what a gun card costs
    damage: Small = 0  # what a gun card does
    strafe: Small = 0  # the points when it is turned up in a strafing run
    flak: Small = 0  # the damage when it is turned up as flak


class AircraftType(Section, frozen=True):
    title: Title  # what players see
    # Decides whether it flies in elements or in formation, and what it is worth.
    aircraft_class: AircraftClass = field(name="class")
    limits: tuple[Positive, Positive]  # the damage that cripples it, and the damage that destroys it
    nation: Literal["britain", "germany", "usa", "ussr", "other"] = "other"  # how it is painted
    engines: Annotated[int, Meta(ge=1, le=4)] = 1  # how many it has
    performance: BothSides = (0, 0)  # a leader's hand size; this and the next nine are [normal, crippled]
    horsepower: BothSides = (0, 0)  # the cards that a leader draws in a turn
    bursts: BothSides = (0, 0)  # what a leader can spend on gun cards
    offensive: BothSides = (0, 0)  # a wingman's cards when it attacks
    defensive: BothSides = (0, 0)  # a wingman's cards when it is attacked
    gunner: BothSides = (0, 0)  # its rear gunner's rating
    bomb: BothSides = (0, 0)  # the cards turned up when it bombs
    turret_defense: BothSides = (0, 0)  # a formation aircraft's cards when it is attacked
    turret_support: BothSides = (0, 0)  # the cards that it adds to another in formation
    speed: BothSides = (0, 0)  # how far a formation aircraft advances in a round
    ceiling: Altitude = "very-high"  # its highest level
    turbocharger: bool = False  # whether it keeps its draw in thin air
    thrust: Annotated[int, Meta(ge=0, le=4)] = 0  # its Full Throttle counters
    norden: bool = False  # whether it has a Norden bomb sight
    stores: tuple[Store, ...] = ()  # besides bombs, which any type with a Bomb rating may carry
    cargo: Annotated[int, Meta(ge=0, le=8)] = 0  # the most cargo that it can carry

    def ratings(self) -> dict[Rating, tuple[int, int]]:
        return {
            "performance": self.performance,
            "horsepower": self.horsepower,
            "bursts": self.bursts,
            "offensive": self.offensive,
            "defensive": self.defensive,
            "gunner": self.gunner,
            "bomb": self.bomb,
            "turret_defense": self.turret_defense,
            "turret_support": self.turret_support,
            "speed": self.speed,
        }

    def carries(self, store: Store) -> bool:
        return store == "none" or store in self.stores or (store == "bombs" and self.bomb[0] > 0)

    def mistakes(self, name: str) -> Iterator[str]:
        if self.limits[0] > self.limits[1]:
            yield f"{name} is destroyed before it is crippled"
        if "rockets" in self.stores and name not in ROCKET_CARRIERS:
            yield f"{name} is not one of the types that carry rockets ({', '.join(ROCKET_CARRIERS)})"
        if self.aircraft_class in ELEMENT_CLASSES:
            if not self.performance[0] >= self.performance[1] >= 1:
                yield f"{name} needs a performance of at least 1, which crippling does not raise"
            if "canisters" in self.stores or self.cargo:
                yield f"{name} flies in elements, so it carries no cargo or canisters"
        elif self.thrust or not set(self.stores) <= set(FORMATION_STORES):
            yield f"{name} flies in formation, so it has no thrust, and only {', '.join(FORMATION_STORES)}"


class ElementEntry(Section, frozen=True):
    """A leader and a wingman. Where `aircraft` or `store` is a list, the owner picks."""

    name: Word  # what players and moves call it
    side: Side  # who flies it
    # A type from the roster, or several for the owner to pick from.
    aircraft: Word | Annotated[tuple[Word, ...], Meta(min_length=1, max_length=4)]
    # What it carries, or several for the owner to pick from.
    store: Store | Annotated[tuple[Store, ...], Meta(min_length=1, max_length=4)] = "none"
    fuel_limit: bool = False  # whether it must leave three rounds after dropping its tanks
    rocket_carrier: bool = False  # whether the option of that name replaces its aircraft

    def loadouts(self, carriers: tuple[str, ...]) -> list[tuple[str, Store]]:
        types = (self.aircraft,) if isinstance(self.aircraft, str) else self.aircraft
        stores = (self.store,) if isinstance(self.store, str) else self.store
        return list(product(carriers if self.rocket_carrier else types, stores))


class FormationEntry(Section, frozen=True):
    name: Word  # what players and moves call it
    aircraft: Word  # a type from the roster
    store: Store = "none"  # what it carries
    cargo: Small = 0  # its points of cargo


class Mission(Section, frozen=True):
    side: Side  # who flies the mission
    target: Text = "the target"  # what players see
    scenery: Literal["port", "works", "airfield"] = "works"  # how the target is drawn
    flak: Annotated[int, Meta(ge=0, le=6)] = 0  # the cards of flak that each aircraft takes over the target
    values: tuple[Points, Points, Points] = (0, 0, 0)  # the points for a hit, a direct and a vital
    cap: Annotated[int, Meta(ge=0, le=999)] = 25  # the most points that the target can give
    strike_rounds: tuple[Rounds, ...] = ()  # the rounds in which elements may strike
    formation: Annotated[tuple[FormationEntry, ...], Meta(max_length=6)] = ()  # the bombers and transports
    level: Altitude = "medium"  # where the formation starts
    target_distance: Positive = 9  # how far the formation flies to the target
    home_distance: Positive = 15  # how far it flies in all, to be safe


class Bonus(Section, frozen=True):
    allies: Annotated[int, Meta(ge=0, le=99)] = 0  # for the Allies
    axis: Annotated[int, Meta(ge=0, le=99)] = 0  # for the Axis


class FlamesScenario(Scenario, frozen=True, kw_only=True):
    """flames.scenario.list: at most six elements, six formation aircraft and twelve rounds."""

    setting: Text = ""  # the place and year
    rounds: Rounds  # the game ends after this many
    first: Side  # the side that moves first
    start: tuple[Altitude, Altitude]  # the lowest and highest levels at which an element may start
    bonus: Bonus = Bonus()  # victory points given outright
    # The fighting pairs, each a leader and a wingman.
    elements: Annotated[tuple[ElementEntry, ...], Meta(min_length=1, max_length=6)]
    mission: Mission | None = None  # a target to strike, or a formation to bring through
    deck: Annotated[tuple[CardRow, ...], Meta(max_length=80)]  # the action cards, 20 to 200 in all
    roster: Annotated[dict[Word, AircraftType], Meta(max_length=200)]  # the types of aircraft, by name

    def formation(self) -> tuple[FormationEntry, ...]:
        return self.mission.formation if self.mission else ()

    def mistakes(self) -> list[str]:
        by_key = {
            "deck": self._deck_mistakes(),
            "elements": self._force_mistakes(),
            "mission": self._mission_mistakes(),
        } | {f"roster.{name}": aircraft.mistakes(name) for name, aircraft in self.roster.items()}
        return list(dict.fromkeys(f"{key}: {mistake}" for key, found in by_key.items() for mistake in found))

    def _deck_mistakes(self) -> Iterator[str]:
        if (size := sum(sum(row.copies) for row in self.deck)) not in DECK_SIZES:
            yield f"the deck has {size} cards, and needs {DECK_SIZES[0]} to {DECK_SIZES[-1]}"
        yield from _repeated("card", [row.name for row in self.deck])
        for row in self.deck:
            if not sum(row.copies):
                yield f"the deck has no copy of {row.name}"
            if (row.type in GUN_TYPES) != (row.bursts > 0) or (row.bursts > 0) != (row.damage > 0):
                yield f"{row.name}: gun cards need bursts and damage, and no other card has either"

    def _force_mistakes(self) -> Iterator[str]:
        if ALTITUDES.index(self.start[0]) > ALTITUDES.index(self.start[1]):
            yield "start names its lower level first"
        names = [f"{element.name}{end}" for element in self.elements for end in ("", "-1", "-2")]
        yield from _repeated("name", names + [entry.name for entry in self.formation()])
        for element in self.elements:
            loadouts = element.loadouts(ROCKET_CARRIERS)
            yield from _repeated(f"pick of {element.name}", [" with ".join(pick) for pick in loadouts])
            for aircraft, store in loadouts:
                yield from self._flight_mistakes(aircraft, store, self.start[0], in_element=True)
        sides = {element.side for element in self.elements}
        sides |= {self.mission.side} if self.mission and self.mission.formation else set()
        yield from (f"the {side} side has no aircraft" for side in SEATS if side not in sides)

    def _mission_mistakes(self) -> Iterator[str]:
        if (mission := self.mission) is None:
            return
        if mission.target_distance > mission.home_distance:
            yield "the target lies beyond the home distance"
        if max(mission.strike_rounds, default=0) > self.rounds:
            yield f"a strike round comes after the last round, {self.rounds}"
        for entry in mission.formation:
            yield from self._flight_mistakes(entry.aircraft, entry.store, mission.level, in_element=False)
            if entry.aircraft in self.roster and entry.cargo > self.roster[entry.aircraft].cargo:
                yield f"{entry.aircraft} cannot carry {entry.cargo} cargo"

    def _flight_mistakes(self, name: str, store: Store, level: Altitude, in_element: bool) -> Iterator[str]:
        if (aircraft := self.roster.get(name)) is None:
            yield f"{name} is not in the roster{suggestion(name, self.roster)}"
            return
        if (aircraft.aircraft_class in ELEMENT_CLASSES) != in_element:
            yield f"{name} cannot fly in {'an element' if in_element else 'the formation'}"
        if not aircraft.carries(store):
            yield f"{name} cannot carry {store}"
        if ALTITUDES.index(aircraft.ceiling) < ALTITUDES.index(level):
            yield f"{name} would start above its ceiling"


def _repeated(kind: str, names: list[str]) -> Iterator[str]:
    return (f"the {kind} {name} is used twice" for name, times in Counter(names).items() if times > 1)


@cache
def standard_deck() -> tuple[CardRow, ...]:
    """The deck of the built-in scenarios, which the calculator draws from."""
    rows = read_file(Path(__file__).parent / "scenarios" / "parts" / "deck.toml")["deck"]
    return convert(rows, tuple[CardRow, ...])
