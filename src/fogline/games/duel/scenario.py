"""The keys of a scenario file: the map, the forces and the weather deck."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import astuple

from fogline.base.errors import quoted
from fogline.base.words import counted
from fogline.engine.scenarios.scenario import Check, Scenario, Section, Text
from fogline.games.duel.names import HE177_CARDS, LONGEST_DELAY, ROUTE_CARDS
from fogline.games.duel.rules.layout import Layout, Places, repeats

T = TypeVar("T")
HexNumber = Annotated[int, Meta(ge=1, le=199)]
Word = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,12}$", description="up to 12 of a-z, 0-9 and -")]
Stock = Annotated[int, Meta(ge=0, le=20)]
SmallStock = Annotated[int, Meta(ge=0, le=10)]
TinyStock = Annotated[int, Meta(ge=0, le=4)]
BritishStock = Annotated[int, Meta(ge=0, le=12)]
MOST_GUNS = 20
LONGEST_ROUTE = 24

# What the published game has. A file that departs from these has a handicap.
USUAL_SQUADRONS = 4
USUAL_SQUADRON_VALUE = 2
LEAST_CITY, RICHEST_CITY = 15, 30
USUAL_MARKERS, BLITZ_MARKERS, BLITZ_BRITISH_MARKERS = 40, 50, 12
# The sheet's optional rules that are there only to help one side.
FAVOURS = {
    "richer-spoof": "the Spoof Raid is worth 2 more",
    "spoof-ignores-grms": "ground markers do not score against the Spoof Raid",
    "richer-he177": "the He177's strike is worth 2 more",
}


class Row(Section, frozen=True):
    # Where its first hex lies, in half hexes from the west; odd and even by turns.
    x: Annotated[int, Meta(ge=-40, le=40)]
    # West to east, each a number and B (Britain), S (sea), C (continent), K (coast) or W (both lands).
    hexes: Text


class BritishAirfield(Section, frozen=True):
    name: Word  # what moves call it
    hex: HexNumber  # where it lies, in Britain


class City(Section, frozen=True):
    name: Text  # as the map shows it
    hex: HexNumber  # where it lies
    value: Annotated[int, Meta(ge=1, le=40)]  # what a strike on it scores
    colour: Literal["green", "yellow", "red"]  # only a guide to its difficulty


class BritishCity(Section, frozen=True):
    name: Text  # as the map shows it
    hex: HexNumber  # where it lies
    he177: Annotated[int, Meta(ge=1, le=40)]  # what a strike by the He177 scores
    v1: Annotated[int, Meta(ge=1, le=40)]  # what a V1 scores


class SquadronType(Section, frozen=True):
    name: Word  # what moves call it
    title: Text  # what players see
    aircraft: Literal["me110", "do217", "he219"]  # how it is drawn
    tank: Annotated[int, Meta(ge=2, le=16)]  # its fuel when full


UHU = SquadronType(name="uhu", title="Uhu", aircraft="he219", tank=12)  # joins them in Baby Blitz


class MarkerMix(Section, frozen=True):
    flak: Stock = 0  # flak guns
    searchlight: Stock = 0  # searchlights
    radar: Stock = 0  # radars
    balloon: SmallStock = 0  # barrage balloons
    bunker: SmallStock = 0  # civil bunkers
    fire: SmallStock = 0  # fire departments
    truck: SmallStock = 0  # fuel trucks
    smoke: SmallStock = 0  # smoke screens
    quad_flak: TinyStock = 0  # quad flak
    rail_flak: TinyStock = 0  # railroad flak
    mirror: TinyStock = 0  # acoustic mirrors


class BritishMarkerMix(Section, frozen=True):
    aa: BritishStock = 0  # AA guns
    searchlight: BritishStock = 0  # searchlights
    radar: BritishStock = 0  # radars


class WeatherCard(Section, frozen=True):
    wind: Literal["E", "SE", "SW", "W", "NW", "NE"]  # the way that it blows towards
    moon: Literal["full", "quarter", "new"]  # the moon's phase
    # The turn in which the weather changes, if that option is on.
    changes_on: Annotated[int, Meta(ge=1, le=LONGEST_ROUTE)]
    summer: bool = False  # whether it is a short summer night
    cloud: tuple[HexNumber, ...] = ()  # the hexes in cloud; any that the map lacks are passed over
    storm: tuple[HexNumber, ...] = ()  # the hexes with a thunderstorm
    fog: tuple[HexNumber, ...] = ()  # the hexes in fog


class Region(Section, frozen=True):
    """A name written across the map, between two hexes."""

    name: Text  # written across the map
    between: tuple[HexNumber, HexNumber]  # the two hexes that it lies between


class BabyBlitz(Section, frozen=True):
    """What the option `baby-blitz` adds to the map and the forces."""

    # The targets of the He177 and the V1s.
    british_cities: Annotated[tuple[BritishCity, ...], Meta(min_length=1)]
    markers: MarkerMix  # in place of the basic or advanced mix
    british_markers: BritishMarkerMix  # the British ground defences
    rows: Annotated[tuple[Row, ...], Meta(max_length=14)] = ()  # more hexes for the same rows
    # More British airfields.
    british_airfields: Annotated[tuple[BritishAirfield, ...], Meta(max_length=12)] = ()
    german_airfields: tuple[HexNumber, ...] = ()  # more hexes with a German airfield


class DuelScenario(Scenario, frozen=True, kw_only=True):
    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=14)]  # the map, from north to south
    # Where British aircraft start and land.
    british_airfields: Annotated[tuple[BritishAirfield, ...], Meta(min_length=2, max_length=12)]
    german_airfields: tuple[HexNumber, ...]  # the hexes that have one
    cities: Annotated[tuple[City, ...], Meta(min_length=1)]  # the German cities that can be bombed
    # The German night fighters, up to six.
    squadrons: Annotated[tuple[SquadronType, ...], Meta(min_length=1, max_length=6)]
    basic_markers: MarkerMix  # the German ground markers
    advanced_markers: MarkerMix  # the markers with the option advanced-resources
    weather: Annotated[tuple[WeatherCard, ...], Meta(min_length=1, max_length=60)]  # the weather deck
    baby_blitz: BabyBlitz | None = None  # what the option baby-blitz adds to the map and the forces
    regions: tuple[Region, ...] = ()  # only drawn, and only the first 40
    rivers: tuple[tuple[HexNumber, ...], ...] = ()  # only drawn: up to 40 chains of up to 60 hexes
    # The most compass cards in a British route, out and home.
    route_cards: Annotated[int, Meta(ge=2, le=LONGEST_ROUTE)] = ROUTE_CARDS

    mosquito_grounded: bool = False  # whether the Mosquito stays on its airfield all night

    def layout(self, blitz: BabyBlitz | None) -> Layout:
        parts: dict[str, DuelScenario | BabyBlitz] = {"": self, "baby-blitz.": blitz} if blitz else {"": self}
        rows, bases, airfields = [], Places(), Places()
        for within, part in parts.items():
            rows += [(f"{within}rows[{n + 1}]", n, row.x, row.hexes) for n, row in enumerate(part.rows)]
            bases += places_of(f"{within}british-airfields", part.british_airfields)
            airfields += keyed(f"{within}german-airfields", part.german_airfields)
        british_cities = places_of("baby-blitz.british-cities", blitz.british_cities if blitz else ())
        return Layout(rows, bases, airfields, places_of("cities", self.cities), british_cities)

    def checks(self) -> Sequence[Check]:
        return [
            lambda: self.layout(None).mistakes_in_rows(),
            lambda: self.layout(None).mistakes_in_places(),
            lambda: self.layout(None).mistakes_for_a_raid(self.route_cards),
            self._gaps,
            self._mistakes_in_names,
            self._mistakes_in_forces,
            self._mistakes_for_baby_blitz,
        ]

    def _gaps(self) -> Iterator[str]:
        for key, blitz in (("rows", None), ("baby-blitz.rows", self.baby_blitz)):
            if gap := self.layout(blitz).gap():
                yield f"{key}: the map may have no gap that a straight flight would have to cross, as {gap}"
                return

    def _mistakes_in_names(self) -> Iterator[str]:
        fields = keyed("british-airfields", self.british_airfields)
        fields += keyed(
            "baby-blitz.british-airfields", self.baby_blitz.british_airfields if self.baby_blitz else ()
        )
        yield from repeats([(f"{key}.name", field.name) for key, field in fields])
        names = [(f"{key}.name", squadron.name) for key, squadron in keyed("squadrons", self.squadrons)]
        yield from repeats(names)
        yield from (
            f"{key}: the name {name} is kept for Baby Blitz" for key, name in names if name == UHU.name
        )

    def _mistakes_in_forces(self) -> Iterator[str]:
        if len(self.german_airfields) < len(self.squadrons) + bool(self.baby_blitz):
            uhu = ", and one for the Uhu" if self.baby_blitz else ""
            yield f"german-airfields: there must be one for each squadron{uhu}"
        mixes = {"basic-markers": self.basic_markers, "advanced-markers": self.advanced_markers}
        mixes |= {"baby-blitz.markers": self.baby_blitz.markers} if self.baby_blitz else {}
        for key, mix in mixes.items():
            if mix.flak + mix.rail_flak > MOST_GUNS:
                yield f"{key}: flak and rail-flak together may be {MOST_GUNS} markers at most"

    def _mistakes_for_baby_blitz(self) -> Iterator[str]:
        if self.baby_blitz is None:
            return
        layout = self.layout(self.baby_blitz)
        yield from layout.mistakes_in_rows() + layout.mistakes_in_places() + layout.mistakes_for_raiders()
        if len(layout.bases) < 4:
            yield "baby-blitz.british-airfields: four aircraft need four British airfields in all"
        if not self.layout(None).mistakes_for_a_raid(self.route_cards):
            yield from layout.mistakes_for_two_raids(self.route_cards)

    def _blitz_in_play(self) -> BabyBlitz | None:
        return self.baby_blitz if self.options.get("baby-blitz") else None

    def _markers_in_play(self) -> tuple[str, int]:
        """The key of the German mix that the file's own options use, and how many markers it has."""
        key, mix = "basic-markers", self.basic_markers
        if blitz := self._blitz_in_play():
            key, mix = "baby-blitz.markers", blitz.markers
        elif self.options.get("advanced-resources"):
            key, mix = "advanced-markers", self.advanced_markers
        return key, sum(astuple(mix))

    def warnings(self) -> list[str]:
        key, markers = self._markers_in_play()
        found = [] if markers else [f"{key}: the German has no ground marker to place"]
        found += repeats([(f"{key}.name", quoted(city.name)) for key, city in keyed("cities", self.cities)])
        found += repeats(
            [(f"{key}.title", quoted(each.title)) for key, each in keyed("squadrons", self.squadrons)]
        )
        return [*self._cities_out_of_reach(), *found, *self._odd_weather(), *self._hexes_off_the_map()]

    def _cities_out_of_reach(self) -> Iterator[str]:
        trips = self.layout(self._blitz_in_play()).round_trips()
        for city, (key, _, trip) in zip(self.cities, trips, strict=True):
            if trip > self.route_cards:
                yield (
                    f"{key}: {city.name} is out of the bomber's reach. There and back takes {trip} cards, "
                    f"and route-cards is {self.route_cards}"
                )
        for key, at, trip in self.layout(self.baby_blitz).he177_trips():
            if trip > HE177_CARDS:
                yield f"{key}: hex {at} is out of the He177's reach, at {trip} cards there and back"

    def _odd_weather(self) -> Iterator[str]:
        last_turn = self.route_cards + (LONGEST_DELAY if self._blitz_in_play() else 0)
        for key, card in keyed("weather", self.weather):
            if both := set(card.cloud) & set(card.storm):
                yield f"{key}.cloud: hex {min(both)} has a thunderstorm too, so its cloud counts for nothing"
            if self.options.get("weather-change") and card.changes_on > last_turn:
                yield f"{key}.changes-on: the raids are over by turn {last_turn}, so this change never comes"

    def _hexes_off_the_map(self) -> Iterator[str]:
        """One warning for each part of the file, since a map that was cut down leaves many."""
        terrain = self.layout(self.baby_blitz).terrain
        skies = [
            (f"{key}.{kind}", hexes)
            for key, card in keyed("weather", self.weather)
            for kind, hexes in (("cloud", card.cloud), ("storm", card.storm), ("fog", card.fog))
        ]
        regions = [(f"{key}.between", region.between) for key, region in keyed("regions", self.regions)]
        for part, lists in (
            ("weather", skies),
            ("rivers", keyed("rivers", self.rivers)),
            ("regions", regions),
        ):
            if lost := [(key, at) for key, hexes in lists for at in hexes if at not in terrain]:
                (key, at), others = lost[0], len({at for _, at in lost}) - 1
                more = f", like {others} more in the {part}" if others else ""
                yield f"{key}: hex {at} is not on the map and is passed over{more}"

    def handicap(self) -> str:
        words = "; ".join(self._departures())
        return f"{words[0].upper()}{words[1:]}." if words else ""

    def _departures(self) -> Iterator[str]:
        blitz, (_, markers) = self._blitz_in_play(), self._markers_in_play()
        if (value := self.options.get("squadron-value", USUAL_SQUADRON_VALUE)) != USUAL_SQUADRON_VALUE:
            yield f"a squadron scores {value} instead of {USUAL_SQUADRON_VALUE}"
        values = [city.value for city in self.cities]
        if min(values) < LEAST_CITY or max(values) > RICHEST_CITY:
            yield f"cities are worth {min(values)} to {max(values)} instead of {LEAST_CITY} to {RICHEST_CITY}"
        counts = [
            ("the German has", len(self.squadrons) + bool(blitz), "squadron", USUAL_SQUADRONS + bool(blitz)),
            ("the German has", markers, "ground marker", BLITZ_MARKERS if blitz else USUAL_MARKERS),
            ("a route has", self.route_cards, "card", ROUTE_CARDS),
        ]
        if blitz:
            british = sum(astuple(blitz.british_markers))
            counts.append(("the British have", british, "ground marker", BLITZ_BRITISH_MARKERS))
        for who, count, thing, usual in counts:
            if count != usual:
                yield f"{who} {counted(count, thing)} instead of {usual}"
        if self.mosquito_grounded:
            yield "no Mosquito flies"
        yield from (words for option, words in FAVOURS.items() if self.options.get(option))


def keyed(key: str, entries: Iterable[T]) -> list[tuple[str, T]]:
    return [(f"{key}[{number}]", entry) for number, entry in enumerate(entries, 1)]


def places_of(key: str, entries: Iterable[BritishAirfield | City | BritishCity]) -> Places:
    return [(f"{each}.hex", entry.hex) for each, entry in keyed(key, entries)]
