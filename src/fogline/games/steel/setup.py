"""What the scenario and options fix, as tables that every state of a match shares."""

from fogline.games.steel.moves import Moves
from fogline.games.steel.names import FIRST, NEITHER, SEATS, SECOND, EventKind, Light
from fogline.games.steel.options import Options
from fogline.games.steel.pieces import Profile
from fogline.games.steel.rules.ground import Ground, Zone
from fogline.games.steel.rules.routes import Routes
from fogline.games.steel.rules.spotting_range import Sight
from fogline.games.steel.scenario import SteelScenario, Units
from fogline.geometry.lines import Spot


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

    def __init__(self, scenario: SteelScenario, ground: Ground, side: int) -> None:
        army = scenario.armies()[side]
        self.name: str = army.name
        self.zone = Zone(ground, army.zone.polygon(), "your zone")
        self.entries: list[Zone] = []  # where its reinforcements come on
        self.profiles: list[Profile] = []
        for entry in army.units:
            kind, starts = scenario.types[entry.type], entry.starts()
            zone = self._zone_of(scenario, ground, entry)
            for number in range(entry.count):
                start = starts[number] if starts else None
                self.profiles.append(Profile(side, len(self.profiles), army.name, kind, entry, zone, start))
        self.arrivals = {profile.arrives for profile in self.profiles}  # the turns
        self.points = sum([profile.points for profile in self.profiles])
        self.skilled: bool = army.skilled
        self.command_dice: int = army.command_dice
        self.command_die: int = army.command_die
        self.support_deck = army.support.counts()

    def _zone_of(self, scenario: SteelScenario, ground: Ground, entry: Units) -> Zone:
        """Units that come by the same way share one zone."""
        area = scenario.way_on(entry)
        if area is None:
            return self.zone
        for zone in self.entries:
            if zone.area.corners == area.polygon().corners:
                return zone
        name = f"the strip along the {entry.edge} edge" if entry.edge else "the zone marked for it"
        self.entries.append(Zone(ground, area.polygon(), name))
        return self.entries[-1]


class Objective:
    def __init__(self, name: str, spot: Spot, points: int, owner: int) -> None:
        self.name = name
        self.x, self.y = spot
        self.points = points
        self.owner = owner  # NEITHER, if it is neutral


class EventCard:
    def __init__(self, kind: EventKind, copies: int, side: int = NEITHER) -> None:
        self.kind: EventKind = kind
        self.copies = copies
        self.side = side


def event_cards(scenario: SteelScenario, night: bool, house: Options) -> list[EventCard]:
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
    cards += [EventCard("friendly-fire", house.friendly_fire_cards, side) for side in (FIRST, SECOND)]
    return [*cards, EventCard("turn-ends", house.turn_end_cards)]


class Setup:
    def __init__(self, scenario: SteelScenario, options: Options) -> None:
        self.scenario = scenario
        self.turns: int = scenario.turns
        night = self.night = Night(scenario.light != "day" and not options.daylight, options)
        self.options = options
        self.lasting_spots = options.lasting_spots
        self.open_table = options.open_table

        # steel.table.light
        self.light: Light = "dark" if night.fallen else "day"
        if night.moonlight and scenario.light == "moonlight":
            self.light = "moonlight"
        ground = self.ground = scenario.ground()
        lights: list[Light] = [self.light, "starshell"] if night.spotting else ["day", "day"]
        self._sights = [
            Sight(ground, options, light, fog, night.infrared) for light in lights for fog in (False, True)
        ]
        self._routes = [Routes(ground, foot) for foot in (False, True)]

        self.forces = [Force(scenario, ground, side) for side in (FIRST, SECOND)]
        self.objectives = [
            Objective(
                each.name, each.at, each.points, SEATS.index(each.owner) if each.owner in SEATS else NEITHER
            )
            for each in scenario.objectives
        ]
        self.events = event_cards(scenario, night.events, options)
        most_units = max([len(force.profiles) for force in self.forces])
        self.moves = Moves(most_units, len(self.objectives), ground.width, ground.height)

    def sight(self, starshell: bool, fog: bool) -> Sight:
        return self._sights[2 * int(starshell) + int(fog)]

    def routes(self, foot: bool) -> Routes:
        return self._routes[int(foot)]

    def event_deck(self) -> list[int]:
        return [card.copies for card in self.events]
