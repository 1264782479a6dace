"""The keys of a scenario file: the deck, the roster, the forces and the mission."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, convert, field

from fogline.base.words import counted
from fogline.engine.scenarios.scenario import Check, Scenario, Section, Text, read_file
from fogline.games.flames.names import (
    ELEMENT_CLASSES,
    GROUP_SIZES,
    SIDES,
    AircraftClass,
    Altitude,
    Border,
    CardType,
    Rating,
    Side,
    Store,
)
from fogline.games.flames.options import Options
from fogline.games.flames.scenario_checks import checks_of, warnings_about

Word = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]{0,15}\Z", description="up to 16 of a-z, 0-9 and -")]
Title = Annotated[str, Meta(min_length=1, max_length=16)]
Small = Annotated[int, Meta(ge=0, le=9)]
Copies = Annotated[int, Meta(ge=0, le=40)]
Points = Annotated[int, Meta(ge=0, le=10)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Rounds = Annotated[int, Meta(ge=1, le=12)]
BothSides = tuple[Small, Small]  # a rating: normal, crippled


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

    @property
    def in_elements(self) -> bool:
        return self.aircraft_class in ELEMENT_CLASSES


class ElementEntry(Section, frozen=True):
    """A leader and a wingman. Where `aircraft` or `store` is a list, the owner picks."""

    name: Word  # what players and moves call it
    side: Side  # who flies it
    # A type from the roster, or several for the owner to pick from.
    aircraft: Word | Annotated[tuple[Word, ...], Meta(min_length=1, max_length=4)]
    # What it carries, or several for the owner to pick from.
    store: Store | Annotated[tuple[Store, ...], Meta(min_length=1, max_length=4)] = "none"
    fuel_limit: bool = False  # whether it must leave a few rounds after dropping its tanks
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
    # The bombers and transports. Medium bombers make pairs and heavy bombers threes, in this order.
    formation: Annotated[tuple[FormationEntry, ...], Meta(max_length=6)] = ()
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
    bonus: Bonus = Bonus()  # victory points given outright, which players are told of as a handicap
    # The fighting pairs, each a leader and a wingman.
    elements: Annotated[tuple[ElementEntry, ...], Meta(min_length=1, max_length=6)]
    mission: Mission | None = None  # a target to strike, or a formation to bring through
    deck: Annotated[tuple[CardRow, ...], Meta(max_length=80)]  # the action cards, 20 to 200 in all
    roster: Annotated[dict[Word, AircraftType], Meta(max_length=200)]  # the types of aircraft, by name

    def formation(self) -> tuple[FormationEntry, ...]:
        return self.mission.formation if self.mission else ()

    def groups(self) -> list[list[int]]:
        """flames.formation.groups, flames.formation.support: each group's places in the formation."""
        groups: list[list[int]] = []
        latest: dict[str, list[int]] = {}
        for place, entry in enumerate(self.formation()):
            kind = self.roster[entry.aircraft].aircraft_class
            key = kind if kind in GROUP_SIZES else ""
            if key not in latest or len(latest[key]) == GROUP_SIZES.get(key):
                latest[key] = []
                groups.append(latest[key])
            latest[key].append(place)
        return groups

    def checks(self) -> Sequence[Check]:
        return checks_of(self)

    def warnings(self) -> list[str]:
        return warnings_about(self)

    def option(self, name: str) -> bool | int | str:
        """The value that the file starts an option with."""
        return self.options.get(name, getattr(Options(), name.replace("-", "_")))

    def handicap(self) -> str:
        points = (self.bonus.allies, self.bonus.axis)
        return " ".join(
            f"The {side} start with {counted(free, 'free point')}."
            for side, free in zip(SIDES, points, strict=True)
            if free
        )


@cache
def standard_deck() -> tuple[CardRow, ...]:
    """The deck of the built-in scenarios, which the calculator draws from."""
    rows = read_file(Path(__file__).parent / "scenarios" / "parts" / "deck.toml")["deck"]
    return convert(rows, tuple[CardRow, ...])


@cache
def standard_roster() -> dict[str, AircraftType]:
    types = read_file(Path(__file__).parent / "scenarios" / "parts" / "roster.toml")["roster"]
    return convert(types, dict[str, AircraftType])
