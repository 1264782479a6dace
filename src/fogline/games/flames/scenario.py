"""The keys of a scenario file: the deck, the roster, the forces and the mission."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, convert, field

from fogline.base.errors import suggestion
from fogline.base.words import counted
from fogline.engine.scenarios.scenario import Check, Scenario, Section, Text, read_file
from fogline.games.flames.names import (
    ALTITUDES,
    ELEMENT_CLASSES,
    GROUND_STORES,
    GROUP_SIZES,
    GUN_TYPES,
    LOW,
    ROCKET_CARRIERS,
    SEATS,
    SIDES,
    STORES,
    AircraftClass,
    Altitude,
    Border,
    CardType,
    Rating,
    Side,
    Store,
    spaced,
)
from fogline.games.flames.options import Options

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
FORMATION = "mission.formation"
ELEMENT_RATINGS = ("performance", "horsepower", "bursts", "offensive", "defensive", "gunner")
FORMATION_RATINGS = ("turret_defense", "turret_support", "speed")
Entry = TypeVar("Entry")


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
        """Each entry has checks of its own, so that one which cannot be read hides no other."""
        formation = self.mission.formation if isinstance(self.mission, Mission) else ()
        checks: list[Check] = [partial(check, self) for check in WHOLE_CHECKS]
        checks += [partial(_card_mistakes, *entry) for entry in _keyed("deck", self.deck)]
        checks += [partial(_element_mistakes, self, *entry) for entry in _keyed("elements", self.elements)]
        checks += [partial(_member_mistakes, self, *entry) for entry in _keyed(FORMATION, formation)]
        roster = self.roster if isinstance(self.roster, dict) else {}
        return checks + [partial(check, *entry) for entry in roster.items() for check in TYPE_CHECKS]

    def warnings(self) -> list[str]:
        found = [*_deck_warnings(self), *_mission_warnings(self), *_group_warnings(self)]
        for key, element in _keyed("elements", self.elements):
            found += _element_warnings(self, key, element)
        for key, member in _keyed(FORMATION, self.formation()):
            found += _member_warnings(self, key, member)
        for name, kind in self.roster.items():
            found += _type_warnings(name, kind)
        return list(dict.fromkeys(found))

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


# Mistakes: what keeps a file from being played


def _keyed(key: str, entries: Sequence[Entry]) -> list[tuple[str, Entry]]:
    """Each entry with its key. A list that could not be read has none."""
    readable = entries if isinstance(entries, tuple) else ()
    return [(f"{key}[{place}]", entry) for place, entry in enumerate(readable, 1)]


def _repeats(kind: str, names: Iterable[tuple[str, str]]) -> Iterator[str]:
    """Each name comes with its key, and only the first of a key's repeats is told."""
    seen, told = set(), set()
    for key, name in names:
        if name in seen and key not in told:
            told.add(key)
            yield f"{key}: the {kind} {name} is used twice"
        seen.add(name)


def _deck_size(scenario: FlamesScenario) -> Iterator[str]:
    if (size := sum(sum(row.copies) for row in scenario.deck)) not in DECK_SIZES:
        yield f"deck: the deck has {size} cards, and needs {DECK_SIZES[0]} to {DECK_SIZES[-1]}"


def _card_names(scenario: FlamesScenario) -> Iterator[str]:
    rows = _keyed("deck", scenario.deck)
    return _repeats("card", [(f"{key}.name", row.name) for key, row in rows if isinstance(row, CardRow)])


def _callsigns(scenario: FlamesScenario) -> Iterator[str]:
    formation = scenario.mission.formation if isinstance(scenario.mission, Mission) else ()
    names = [
        (f"{key}.name", element.name + end)
        for key, element in _keyed("elements", scenario.elements)
        for end in ("", "-1", "-2")
    ]
    return _repeats(
        "name", names + [(f"{key}.name", each.name) for key, each in _keyed(FORMATION, formation)]
    )


def _sides(scenario: FlamesScenario) -> Iterator[str]:
    sides = {element.side for element in scenario.elements}
    if scenario.mission and scenario.mission.formation:
        sides.add(scenario.mission.side)
    return (f"elements: the {side} side has no aircraft" for side in SEATS if side not in sides)


def _start(scenario: FlamesScenario) -> Iterator[str]:
    if ALTITUDES.index(scenario.start[0]) > ALTITUDES.index(scenario.start[1]):
        yield "start: write the lower level first"


def _route(scenario: FlamesScenario) -> Iterator[str]:
    if (mission := scenario.mission) and mission.target_distance > mission.home_distance:
        yield (
            f"mission.home-distance: the target, at {mission.target_distance}, lies beyond the home distance "
            f"of {mission.home_distance}, which counts the whole flight"
        )


def _strike_rounds(scenario: FlamesScenario) -> Iterator[str]:
    if scenario.mission and (last := max(scenario.mission.strike_rounds, default=0)) > scenario.rounds:
        yield f"mission.strike-rounds: round {last} comes after the last round, {scenario.rounds}"


WHOLE_CHECKS = (_deck_size, _card_names, _callsigns, _sides, _start, _route, _strike_rounds)


def _card_mistakes(key: str, row: CardRow) -> Iterator[str]:
    for field_name, amount in (("bursts", row.bursts), ("damage", row.damage)):
        if row.type in GUN_TYPES and not amount:
            yield f"{key}.{field_name}: gun cards need {field_name} of at least 1, and {row.name} has none"
        elif row.type not in GUN_TYPES and amount:
            yield f"{key}.{field_name}: {row.name} is no gun card, so it has no {field_name}"
    if isinstance(row.copies, tuple) and not sum(row.copies):
        yield f"{key}.copies: the deck has no copy of {row.name}"


def _element_mistakes(scenario: FlamesScenario, key: str, element: ElementEntry) -> Iterator[str]:
    loadouts = element.loadouts(ROCKET_CARRIERS)
    yield from _repeats("pick", [(key, " with ".join(pick)) for pick in loadouts])
    source = f"{key}.rocket-carrier" if element.rocket_carrier else f"{key}.aircraft"
    lowest = scenario.start[0] if isinstance(scenario.start, tuple) else ALTITUDES[0]
    for name, store in loadouts:
        yield from _flight_mistakes(scenario, (source, f"{key}.store"), name, store, lowest, in_element=True)


def _member_mistakes(scenario: FlamesScenario, key: str, member: FormationEntry) -> Iterator[str]:
    assert scenario.mission
    keys, name = (f"{key}.aircraft", f"{key}.store"), member.aircraft
    yield from _flight_mistakes(scenario, keys, name, member.store, scenario.mission.level, in_element=False)
    if name in scenario.roster and member.cargo > (most := scenario.roster[name].cargo):
        yield f"{key}.cargo: {name} cannot carry {member.cargo} cargo, as the roster gives it room for {most}"


def _flight_mistakes(
    scenario: FlamesScenario,
    keys: tuple[str, str],
    name: str,
    store: Store,
    level: Altitude,
    in_element: bool,
) -> Iterator[str]:
    """`keys` are those of the aircraft and of its store."""
    if (kind := scenario.roster.get(name)) is None:
        yield f"{keys[0]}: {name} is not in the roster{suggestion(name, scenario.roster)}"
        return
    if kind.in_elements != in_element:
        where = "an element" if in_element else "the formation"
        yield f"{keys[0]}: {name} cannot fly in {where}, as its class is {kind.aircraft_class}"
    if ALTITUDES.index(kind.ceiling) < ALTITUDES.index(level):
        yield f"{keys[0]}: {name} would start at {level}, above its ceiling of {kind.ceiling}"
    if not kind.carries(store):
        able = ", ".join(each for each in STORES[1:] if kind.carries(each)) or "no store"
        yield f"{keys[1]}: {name} cannot carry {store}. The roster allows it {able}"


def _limits(name: str, kind: AircraftType) -> Iterator[str]:
    if kind.limits[0] > kind.limits[1]:
        yield f"roster.{name}.limits: {name} is destroyed before it is crippled"


def _performance(name: str, kind: AircraftType) -> Iterator[str]:
    if kind.in_elements and not kind.performance[0] >= kind.performance[1] >= 1:
        need = "a performance of at least 1, which crippling does not raise"
        yield f"roster.{name}.performance: {name} needs {need}"


def _equipment(name: str, kind: AircraftType) -> Iterator[str]:
    if kind.in_elements and kind.cargo:
        yield f"roster.{name}.cargo: {name} flies in elements, so it carries no cargo"
    if kind.thrust and not kind.in_elements:
        yield f"roster.{name}.thrust: {name} flies in formation, so it has no thrust"


def _stores(name: str, kind: AircraftType) -> Iterator[str]:
    key = f"roster.{name}.stores"
    if "rockets" in kind.stores and name not in ROCKET_CARRIERS:
        yield f"{key}: {name} is not one of the types that carry rockets ({', '.join(ROCKET_CARRIERS)})"
    if kind.in_elements and "canisters" in kind.stores:
        yield f"{key}: {name} flies in elements, so it carries no canisters"
    if not kind.in_elements and not set(kind.stores) <= set(FORMATION_STORES):
        yield f"{key}: {name} flies in formation, so it carries only {', '.join(FORMATION_STORES)}"


TYPE_CHECKS = (_limits, _performance, _equipment, _stores)


# Warnings: what plays, but can hardly be meant


def _deck_warnings(scenario: FlamesScenario) -> Iterator[str]:
    deck = scenario.deck
    if not any(row.type in GUN_TYPES for row in deck):
        yield "deck: there is no gun card, so no aircraft can shoot at another"
    if not any(sum(row.copies[1:]) for row in deck):
        yield "deck: every card reads miss, so no bomb scores and no hit is critical"
    size = sum(sum(row.copies) for row in deck)
    hands = sum(max(kind.performance[0] for kind, _ in _flown(scenario, each)) for each in scenario.elements)
    if hands >= size:
        yield f"deck: the leaders' hands hold {hands} cards, which leaves none of the {size} to draw"
    for key, row in _keyed("deck", deck):
        if row.type in GUN_TYPES and row.border == "blue":
            yield f"{key}.border: no blue card opens, so no leader can fire {row.name}"


def _flown(scenario: FlamesScenario, element: ElementEntry) -> list[tuple[AircraftType, Store]]:
    loadouts = element.loadouts((str(scenario.option("rocket-carrier")),))
    return [(scenario.roster[name], store) for name, store in loadouts]


def _mission_warnings(scenario: FlamesScenario) -> Iterator[str]:
    if (mission := scenario.mission) is None:
        return
    strikers = [element for element in scenario.elements if element.side == mission.side]
    bombers = [member for member in mission.formation if member.store in GROUND_STORES]
    if not (mission.strike_rounds or any(each.cargo or each.store != "none" for each in mission.formation)):
        yield "mission: with no strike rounds and no formation aircraft with a load, it can score nothing"
    if mission.strike_rounds and not strikers:
        yield f"mission.strike-rounds: only elements strike, and the {mission.side} side has none"
    elif max(mission.strike_rounds, default=99) < ALTITUDES.index(scenario.start[0]) - LOW:
        yield f"mission.strike-rounds: they end before an element can dive from {scenario.start[0]} to low"
    if (bombers or mission.strike_rounds) and not mission.cap:
        yield "mission.cap: with a cap of 0, no strike scores"
    stores = [store for each in strikers for _, store in _flown(scenario, each)]
    if (bombers or "bombs" in stores or "torpedo" in stores) and not any(mission.values):
        yield "mission.values: a hit, a direct and a vital are all worth 0, so no bomb scores"
    elif list(mission.values) != sorted(mission.values):
        yield "mission.values: they fall, although they are for a hit, a direct and a vital, in that order"


def _group_warnings(scenario: FlamesScenario) -> Iterator[str]:
    for group in [] if scenario.option("one-formation") else scenario.groups():
        last = scenario.formation()[group[-1]]
        kind = scenario.roster[last.aircraft].aircraft_class
        if len(group) < GROUP_SIZES.get(kind, 0):
            yield (
                f"{FORMATION}[{group[-1] + 1}]: {spaced(kind)}s fly in groups of {GROUP_SIZES[kind]}, "
                f"and the group of {last.name} has only {len(group)}"
            )


def _element_warnings(scenario: FlamesScenario, key: str, element: ElementEntry) -> Iterator[str]:
    mission, flown, carrier = scenario.mission, _flown(scenario, element), scenario.option("rocket-carrier")
    if element.rocket_carrier and element.aircraft not in (carrier, Options().rocket_carrier):
        yield f"{key}.aircraft: rocket-carrier is on, so {element.name} flies that option's {carrier} instead"
    if element.fuel_limit and all(store != "drop-tanks" for _, store in flown):
        yield f"{key}.fuel-limit: {element.name} has no drop tanks, so the limit never applies"
    strikes = mission and mission.side == element.side and mission.strike_rounds
    for kind, store in flown:
        if store in GROUND_STORES and not strikes:
            yield f"{key}.store: the {element.side} side has no strike round in which to use {store}"
        elif store in ("bombs", "torpedo") and not kind.bomb[0]:
            yield f"{key}.store: with a Bomb rating of 0, the {kind.title} scores nothing with {store}"


def _member_warnings(scenario: FlamesScenario, key: str, member: FormationEntry) -> Iterator[str]:
    mission, kind = scenario.mission, scenario.roster[member.aircraft]
    assert mission
    reach = max(1, kind.speed[0]) * scenario.rounds
    if (member.cargo or member.store != "none") and reach < mission.target_distance:
        yield (
            f"{key}: {member.name} flies {reach} in {counted(scenario.rounds, 'round')}, "
            f"and never reaches the target at {mission.target_distance}"
        )
    if member.store == "torpedo" and mission.level != "very-low":
        yield f"{key}.store: a torpedo scores only at very-low, and the formation flies at {mission.level}"
    if member.store in GROUND_STORES and not kind.bomb[0]:
        yield f"{key}.store: with a Bomb rating of 0, the {kind.title} scores nothing with {member.store}"
    enemies = [each for each in scenario.elements if each.side != mission.side]
    ceiling = max(ALTITUDES.index(flier.ceiling) for each in enemies for flier, _ in _flown(scenario, each))
    if ceiling < ALTITUDES.index(mission.level):
        yield f"mission.level: no enemy can climb to {mission.level}, so none can attack the formation"


def _type_warnings(name: str, kind: AircraftType) -> Iterator[str]:
    unused = FORMATION_RATINGS if kind.in_elements else ELEMENT_RATINGS
    for rating, (normal, crippled) in kind.ratings().items():
        key = f"roster.{name}.{rating.replace('_', '-')}"
        if rating in unused and (normal or crippled):
            yield f"{key}: the class {kind.aircraft_class} has no use for this rating"
        elif crippled > normal:
            yield f"{key}: crippling raises it from {normal} to {crippled}. The normal side comes first"
    if kind.in_elements and not kind.horsepower[0]:
        yield f"roster.{name}.horsepower: with none, {name} can never climb and hardly draws a card"
