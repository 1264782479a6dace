"""What a scenario and the options fix. It is worked out once, and every state shares it."""

from fogline.base.errors import Refusal
from fogline.base.words import counted
from fogline.games.flames.moves import Moves
from fogline.games.flames.names import (
    ALTITUDES,
    COUNTER,
    ELEMENT_CLASSES,
    NONE,
    SEATS,
    AircraftClass,
    Rating,
    Store,
)
from fogline.games.flames.options import Options
from fogline.games.flames.pieces import Plane
from fogline.games.flames.rules.cards import Card, cards_of, throttle_counter
from fogline.games.flames.rules.critical_tables import LOWERS
from fogline.games.flames.scenario import AircraftType, FlamesScenario, Mission


class Model:
    """A type of aircraft, as its card is printed."""

    def __init__(self, name: str, entry: AircraftType, options: Options) -> None:
        self.name = name
        self.title: str = entry.title
        self.aircraft_class: AircraftClass = entry.aircraft_class
        self.nation: str = entry.nation
        self.engines: int = entry.engines
        self.crippled_at: int = entry.limits[0]
        self.destroyed_at: int = entry.limits[1]
        ratings = entry.ratings()
        self.normal: dict[Rating, int] = {rating: sides[0] for rating, sides in ratings.items()}
        self.crippled: dict[Rating, int] = {rating: sides[1] for rating, sides in ratings.items()}
        self.ceiling = ALTITUDES.index(entry.ceiling)
        self.turbocharger: bool = entry.turbocharger
        self.thrust: int = entry.thrust
        self.norden: bool = entry.norden
        # flames.score.fighters, flames.score.others
        points = (7, 3)
        if self.aircraft_class in ELEMENT_CLASSES:
            points = (options.kill_points, options.cripple_points)
        elif self.aircraft_class == "heavy-bomber":
            points = (options.heavy_bomber_points, 4)
        self.kill_points, self.cripple_points = points

    def printed(self, plane: Plane, rating: Rating) -> int:
        """flames.damage.flip: the value on the side of its card that is up."""
        return (self.crippled if plane.damage >= self.crippled_at else self.normal)[rating]

    def rating(self, plane: Plane, rating: Rating) -> int:
        """flames.aircraft.rating, flames.critical.counters, flames.critical.stacking: less its counters."""
        value = self.printed(plane, rating)
        for counter in plane.counters:
            if rating in LOWERS[counter]:
                value -= 1
        return value

    def gunner(self, plane: Plane) -> int:
        """flames.critical.gunner, flames.gunner.own: the rating of its own gunner, if he lives."""
        return 0 if "gunner" in plane.counters else self.printed(plane, "gunner")

    def has_norden(self, plane: Plane) -> bool:
        """flames.critical.bombsight: whether it has a Norden sight that works."""
        return self.norden and "bomb" not in plane.counters


class Setup:
    """Element n's aircraft are numbered 2n and 2n + 1, and the formation aircraft follow."""

    def __init__(self, scenario: FlamesScenario, options: Options) -> None:
        self.scenario = scenario
        self.options = options
        self.wingman_gunners = options.wingman_gunners
        self.critical_hits = options.critical_hits
        self.last_chance = options.fire_last_chance
        self.first_turn_wingman = options.first_turn_wingman
        self.gunner_bursts: int = options.gunner_bursts
        self.rocket_cards: int = options.rocket_cards
        self.critical_damage: int = options.critical_damage
        self.direct_criticals: int = options.direct_criticals
        self.cargo_hit: int = options.cargo_hit
        self.advantaged_bursts: int = options.advantaged_bursts
        self.tailing_bursts: int = options.tailing_bursts
        self.load_penalty: int = options.load_penalty
        self.disengage_from: int = options.disengage_from
        self.fuel_rounds: int = options.fuel_rounds
        self.cargo_points: int = options.cargo_points
        self.rounds: int = scenario.rounds
        self.first_side = SEATS.index(scenario.first)
        self.lowest_start = ALTITUDES.index(scenario.start[0])
        self.highest_start = ALTITUDES.index(scenario.start[1])
        self.bonus: list[int] = [scenario.bonus.allies, scenario.bonus.axis]

        self.cards = cards_of(scenario.deck)
        self.rows = list({card.row: card for card in self.cards}.values())
        self.row_places: list[int] = [[each.row for each in self.rows].index(card.row) for card in self.cards]
        self.counter = throttle_counter(scenario.deck)

        mission = self.mission = scenario.mission or Mission("allies")
        self.mission_side = SEATS.index(mission.side) if scenario.mission else NONE
        self.flak: int = mission.flak
        self.cap: int = mission.cap
        self.strike_rounds: frozenset[int] = frozenset(mission.strike_rounds)
        self.formation_level = ALTITUDES.index(mission.level)
        self.target_distance: int = mission.target_distance
        self.home_distance: int = mission.home_distance

        carrier = (options.rocket_carrier,)
        picks = [element.loadouts(carrier) for element in scenario.elements]
        flown = [name for pick in picks for name, _ in pick] + [entry.aircraft for entry in mission.formation]
        self.types: list[str] = list(dict.fromkeys(flown))
        self.models = [Model(name, scenario.roster[name], options) for name in self.types]
        self.loadouts = [self._loadouts(pick, options.rockets) for pick in picks]
        self.elements: list[str] = [element.name for element in scenario.elements]
        self.fuel_limits: list[bool] = [element.fuel_limit for element in scenario.elements]
        self.names = [f"{element}-{place}" for element in self.elements for place in (1, 2)]
        self.names += [entry.name for entry in mission.formation]
        groups = [list(range(len(mission.formation)))] if options.one_formation else scenario.groups()
        first = 2 * len(self.elements)
        # For each formation aircraft, the others of its group.
        self.companions: dict[int, list[int]] = {
            first + place: [first + other for other in group if other != place]
            for group in groups
            for place in group
        }
        self.moves = Moves([card.name for card in self.rows], self.types, self.elements, self.names)

        # The refusals that quote a house number. Listing the moves meets them too often to word them anew.
        self.position_bonuses = (
            f"adds {counted(self.advantaged_bursts, 'burst')}, and tailing {self.tailing_bursts}"
        )
        self.few_bursts = Refusal(
            "flames.play.guns", f"Too few bursts are left for this card. Advantaged {self.position_bonuses}."
        )
        self.gunner_limit = "one burst" if self.gunner_bursts == 1 else f"up to {self.gunner_bursts} bursts"
        self.one_card = Refusal(
            "flames.gunner.one-card",
            f"A wingman's gunner fires one In My Sights or Out of the Sun, of {self.gunner_limit}.",
        )
        self.cannot_disengage = Refusal(
            "flames.leave.voluntary",
            f"An aircraft disengages in its own turn, from round {self.disengage_from} on.",
        )

    def _loadouts(self, picks: list[tuple[str, Store]], rockets: bool) -> list[tuple[int, Store]]:
        loadouts: list[tuple[int, Store]] = [
            (self.types.index(name), "none" if store == "rockets" and not rockets else store)
            for name, store in picks
        ]
        return list(dict.fromkeys(loadouts))

    def starting_levels(self, model: int) -> range:
        """flames.setup.order: those that the scenario and the type's ceiling allow."""
        return range(self.lowest_start, min(self.highest_start, self.models[model].ceiling) + 1)

    def card(self, number: int) -> Card:
        return self.counter if number == COUNTER else self.cards[number]
