"""What the scenario and options fix, as tables that every state of a match shares."""

from typing import Final

from fogline.games.steel.moves import Moves
from fogline.games.steel.names import FIRST, GRID, NEITHER, SEATS, SECOND, EventKind, Light
from fogline.games.steel.options import Options
from fogline.games.steel.pieces import Profile
from fogline.games.steel.rules.spotting_range import Sight
from fogline.games.steel.scenario import SteelScenario
from fogline.geometry.lines import Spot
from fogline.geometry.polygons import rectangle

NIGHT_CARD_COPIES: Final = 2


class Night:
    """steel.night.optional: which of the module's rules are in force. By day none is."""

    def __init__(self, fallen: bool, options: Options) -> None:
        self.fallen = fallen
        self.no_detachments = fallen and options.no_detachments
        self.movement = fallen and options.night_movement
        self.skilled = fallen and options.skilled_night_fighters
        self.fire = fallen and options.night_fire
        self.spotting = fallen and options.night_spotting
        self.moonlight = fallen and options.moonlight
        self.flares = fallen and options.flares
        self.infrared = fallen and options.infrared
        self.artillery = fallen and options.night_artillery
        self.no_air = fallen and options.no_air_strikes
        self.starshells = fallen and options.starshells
        self.assault = fallen and options.night_assault
        self.rally = fallen and options.night_rally
        self.events = fallen and options.night_events


class Force:
    """One side's force list, zone and dice."""

    def __init__(self, scenario: SteelScenario, side: int) -> None:
        army = scenario.armies()[side]
        entries = [entry for entry in army.units for _ in range(entry.count)]
        self.name: str = army.name
        self.profiles = [
            Profile(side, index, army.name, scenario.types[entry.type], entry)
            for index, entry in enumerate(entries)
        ]
        self.points = sum([profile.points for profile in self.profiles])
        self.skilled: bool = army.skilled
        self.command_dice: int = army.command_dice
        self.command_die: int = army.command_die
        self.support_deck = army.support.counts()
        self.zone = army.zone.polygon()
        self._places = [scenario.ground().places_in(self.zone, foot) for foot in (False, True)]

    def places(self, foot: bool) -> list[Spot]:
        return self._places[int(foot)]


class Objective:
    def __init__(self, name: str, spot: Spot, points: int, owner: int) -> None:
        self.name = name
        self.x, self.y = spot
        self.points = points
        self.owner = owner


class EventCard:
    def __init__(self, kind: EventKind, copies: int, side: int = NEITHER) -> None:
        self.kind: EventKind = kind
        self.copies = copies
        self.side = side


def event_cards(scenario: SteelScenario, night: bool) -> list[EventCard]:
    """steel.event.deck, and what steel.night.events makes of it."""
    deck = scenario.events
    cards = [EventCard("lull", deck.lull)]
    for side in (FIRST, SECOND):
        cards.append(EventCard("initiative", deck.initiative, side))
        cards.append(EventCard("leadership", deck.leadership, side))
        cards.append(EventCard("radio-failure", deck.radio_failure, side))
    if not night:
        return [
            *cards,
            EventCard("clear", deck.clear),
            EventCard("fog", deck.fog),
            EventCard("rain", deck.rain),
        ]
    cards += [EventCard("friendly-fire", NIGHT_CARD_COPIES, side) for side in (FIRST, SECOND)]
    return [*cards, EventCard("turn-ends", NIGHT_CARD_COPIES)]


class Setup:
    def __init__(self, scenario: SteelScenario, options: Options) -> None:
        self.scenario = scenario
        self.turns: int = scenario.turns
        night = self.night = Night(scenario.light != "day" and not options.daylight, options)
        self.friendly_fire_repeats = options.friendly_fire_repeats
        self.lasting_spots = options.lasting_spots
        self.open_table = options.open_table

        # steel.table.light
        self.light: Light = "dark" if night.fallen else "day"
        if night.moonlight and scenario.light == "moonlight":
            self.light = "moonlight"
        ground = self.ground = scenario.ground()
        lights: list[Light] = [self.light if night.spotting else "day", "starshell"]
        self._sights = [
            Sight(ground, light, fog, night.infrared) for light in lights for fog in (False, True)
        ]
        self.grid = rectangle(0, 0, ground.width, ground.height).grid(GRID)

        self.forces = [Force(scenario, side) for side in (FIRST, SECOND)]
        self.objectives = [
            Objective(each.name, each.at, each.points, SEATS.index(each.owner))
            for each in scenario.objectives
        ]
        self.events = event_cards(scenario, night.events)
        most_units = max([len(force.profiles) for force in self.forces])
        self.moves = Moves(most_units, len(self.objectives), ground.width, ground.height)

    def sight(self, starshell: bool, fog: bool) -> Sight:
        return self._sights[2 * int(starshell) + int(fog)]

    def event_deck(self) -> list[int]:
        return [card.copies for card in self.events]
