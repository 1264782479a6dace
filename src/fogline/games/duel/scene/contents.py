"""What stands in one hex, in as much detail as there is room for. Lengths are pixels."""

from collections.abc import Callable, Iterator
from itertools import chain, product

from fogline.drawing.cards import InfoCard, inspectable
from fogline.drawing.hexes import hexagon
from fogline.drawing.labels import Label, box_at
from fogline.drawing.lettering import width_of
from fogline.drawing.svg import Point, Svg, at, el
from fogline.games.duel.names import BRITISH, GERMAN
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene import symbols
from fogline.games.duel.scene.aircraft import Aircraft, stack_card
from fogline.games.duel.scene.builder import DuelBuilder, Tag
from fogline.games.duel.scene.legend import markers_card
from fogline.games.duel.scene.packing import GAP, Item, Layout, Row, pack, width_of_row
from fogline.games.duel.scene.symbols import Sized

LEAST_LABELLED = 25  # a smaller counter is too much hidden by its label, and is a last resort
LEAST_FOR_NAMES = 54  # in a narrower hex, counters wear no label
LEAST_FOR_KINDS = 44  # in a narrower hex, markers are only counted


class Contents:
    def __init__(
        self, builder: DuelBuilder, number: int, aircraft: list[Aircraft], markers: dict[str, int]
    ) -> None:
        self.builder = builder
        self.number = number
        self.aircraft = aircraft
        self.markers = dict(sorted(markers.items(), key=lambda each: each[0] not in builder.picked))
        self.width = 3**0.5 * builder.radius / builder.unit
        self.drawn: list[Svg] = []
        self.named = False

    def draw(self) -> list[Svg]:
        builder, tags = self.builder, self.builder.tags[self.number]
        if self.markers:
            # The whole hex opens this card, since a finger could not pick out one marker.
            card = markers_card(
                builder.setup, f"Markers in {builder.setup.name_of(self.number)}", self.markers
            )
            blank = hexagon(builder.places[self.number], builder.radius, fill="transparent")
            builder.under.insert(0, inspectable(card, blank))
        brief = [self.tag(tag, tag.short) for tag in tags if tag.short]
        piles, total = self.piles(15), self.marker_total()
        pack(
            self.layouts(tags, brief),
            Layout([*brief, *self.landmarks(small=True)], [*piles, *total]),
            self.width,
        )
        if (name := builder.setup.city_names.get(self.number)) and not self.named:
            x, y = builder.places[self.number]
            below_its_value = x, y - 0.37 * self.width * builder.unit + 21 * builder.unit
            builder.labels.add(Label(below_its_value, name, hue.MOONLIGHT, halo=hue.INK, rank=3, reach=7))
        return self.drawn

    def layouts(self, tags: list[Tag], brief: Row) -> Iterator[Layout]:
        """From the fullest down: a city's name gives way first, then markers, then aircraft."""
        full = [self.tag(tag, tag.words) for tag in tags]
        plain = self.landmarks()
        heads = [*self.named_heads(plain), plain, self.landmarks(small=True)]
        labelled, bare = list(self.labelled_formations()), self.bare_formations()
        kinds, counts = self.markers_by_kind(), self.markers_counted()
        for planes, foot in chain(
            product(labelled, kinds), product(labelled, counts), product(bare, kinds + counts)
        ):
            for notes, head in product([full, brief] if tags else [full], heads):
                if notes and planes:
                    yield Layout([*head, *notes], planes, foot)
                yield Layout(head, [*planes, *notes], foot)
        yield Layout(plain, [*self.piles(18), *brief, *self.marker_total()])

    def place(self, offset: Point) -> Point:
        (x, y), unit = self.builder.places[self.number], self.builder.unit
        return x + offset[0] * unit, y + offset[1] * unit

    def fixture(self, symbol: Sized) -> Item:
        def draw(offset: Point) -> None:
            place, unit = self.place(offset), self.builder.unit
            self.builder.labels.keep_clear(box_at(place, symbol.width * unit, symbol.height * unit))
            self.drawn.append(at(place, symbol.art, scale=unit, pointer_events="none"))

        return Item(symbol.width, symbol.height, draw)

    def tag(self, tag: Tag, words: str) -> Item:
        plate = symbols.plate(words, tag.colour, fuel=tag.fuel and words == tag.short)
        return self.fixture(plate._replace(art=el("g", plate.art, class_="offer")))

    def landmarks(self, small: bool = False) -> list[Item]:
        setup, found = self.builder.setup, []
        for town in setup.scenario.cities:
            if town.hex == self.number:
                found.append(symbols.plate(str(town.value), hue.CITY_COLOURS[town.colour]))
        if port := setup.british_cities.get(self.number):
            found.append(symbols.plate(f"{port.he177}·{port.v1}", hue.SIDE_COLOURS[BRITISH]))
        size = 13 if found or small else round(min(34, max(14, 0.21 * self.width)))
        found += [symbols.airfield(hue.RUNWAY, size)] * setup.has_german_airfield[self.number]
        fields = len(setup.british_airfields_in(self.number))
        found += [symbols.airfield(hue.SIDE_COLOURS[BRITISH], size)] * (min(1, fields) if port else fields)
        return list(map(self.fixture, found))

    def named_heads(self, landmarks: Row) -> list[Row]:
        """Keeps room for a city's label: beside its value if one row can hold both, and else beneath."""
        words, size = self.builder.setup.city_names.get(self.number), min(16, max(10, self.width / 8.2))
        if not words:
            return []

        def draw(offset: Point) -> None:
            self.named = True
            self.builder.labels.add(
                Label(self.place(offset), words, hue.MOONLIGHT, halo=hue.INK, rank=4, size=size)
            )

        name = Item(width_of(words, size * 1.02) + 3, 1.28 * size + 1, draw)
        return [
            [name, *landmarks] if width_of_row([name, *landmarks]) < self.width - GAP else [*landmarks, name]
        ]

    def chips(self, size: int) -> list[Item]:
        return [self.fixture(symbols.chip(kind, count, size)) for kind, count in self.markers.items()]

    def markers_by_kind(self) -> list[Row]:
        sizes = dict.fromkeys((round(min(30, max(14, 0.19 * self.width))), 14))
        return [self.chips(size) for size in sizes] if self.width >= LEAST_FOR_KINDS else []

    def markers_counted(self) -> list[Row]:
        """The first few kinds and a count of the rest, or only a count."""
        counts = list(self.markers.values())
        few = [shown for shown in (5, 2, 1) if shown + 1 < len(counts) and self.width >= LEAST_FOR_KINDS]
        rows = [[*self.chips(14)[:shown], self.fixture(symbols.heap(sum(counts[shown:])))] for shown in few]
        return [*rows, self.marker_total()]

    def marker_total(self) -> list[Item]:
        if len(self.markers) == 1:
            return [self.fixture(symbols.chip(*next(iter(self.markers.items())), 13))]
        return [self.fixture(symbols.heap(sum(self.markers.values())))] if self.markers else []

    def labelled_formations(self) -> Iterator[Row]:
        largest = round(min(56, 0.37 * self.width))
        if not self.aircraft:
            yield []
        elif self.width >= LEAST_FOR_NAMES:
            for size in dict.fromkeys((largest, LEAST_LABELLED)) if largest >= LEAST_LABELLED else ():
                yield [self.counter(each, size, symbols.hung_under) for each in self.aircraft]
            yield [self.counter(each, 22, symbols.set_beside) for each in self.aircraft]
            yield [self.counter(each, 20, symbols.hung_under) for each in self.aircraft]

    def bare_formations(self) -> list[Row]:
        return [*([self.counter(each, size) for each in self.aircraft] for size in (22, 18)), self.piles(22)]

    def counter(
        self, plane: Aircraft, size: int, attach: Callable[[Sized, Sized], Sized] | None = None
    ) -> Item:
        """`attach` joins its label to it."""
        picked = plane.name in self.builder.picked
        symbol = symbols.counter(plane.side, plane.model, plane.altitude, plane.heading, size, picked)
        if attach and (label := plane.label + plane.aside * (len(self.aircraft) == 1)):
            print_size = symbols.SMALL if size < 34 else symbols.LARGE
            symbol = attach(symbol, symbols.strip(plane.side, label, plane.fuel, print_size))
        return Item(symbol.width, symbol.height, lambda offset: self.put(plane, plane.card, symbol, offset))

    def piles(self, size: int) -> list[Item]:
        sides = [[each for each in self.aircraft if each.side == side] for side in (BRITISH, GERMAN)]
        return [self.pile(stack, size) for stack in sides if stack]

    def pile(self, stack: list[Aircraft], size: int) -> Item:
        """One counter with a count. The rest lie beneath it, so that each still slides."""
        if len(stack) == 1:
            return self.counter(stack[0], size)
        picked = any(each.name in self.builder.picked for each in stack)
        top = symbols.pile(stack[0].side, len(stack), size, picked)

        def draw(offset: Point) -> None:
            card = stack_card(stack)
            for each in stack:
                self.builder.grips.pop(each.name, None)  # the tray has them one by one
                if picked and each.name not in self.builder.picked:
                    self.builder.scene.carried.pop(each.name, None)  # a drag takes the one in hand
                beneath = symbols.counter(each.side, each.model, each.altitude, each.heading, size - 4, False)
                self.put(each, card, top if each is stack[-1] else beneath, offset)

        return Item(top.width, top.height, draw)

    def put(self, plane: Aircraft, card: InfoCard, symbol: Sized, offset: Point) -> None:
        unit = self.builder.unit
        art = at((0, 0), symbol.art, scale=unit, opacity=0.6 if plane.spent else None)
        size = symbol.width * unit, symbol.height * unit
        self.drawn.append(self.builder.piece(plane.name, self.place(offset), size, card, art))
