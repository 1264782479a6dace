"""What the scenario and options fix, as tables that every state of a match shares."""

from fogline.games.continent.moves import Moves
from fogline.games.continent.names import ATTACKER, DEFENDER, SEATS, USUAL_BASES
from fogline.games.continent.options import Options
from fogline.games.continent.pieces import Unit, mustered
from fogline.games.continent.rules.forces import Listing
from fogline.games.continent.rules.routes import Routes
from fogline.games.continent.scenario import ContinentScenario, Objective
from fogline.geometry.polygons import Polygon


class Goal:
    def __init__(self, objective: Objective) -> None:
        self.name: str = objective.name
        self.area: Polygon = objective.polygon()
        self.score: int = objective.score
        self.exit_for = None if objective.side is None else SEATS.index(objective.side)


class Setup:
    def __init__(self, scenario: ContinentScenario, options: Options) -> None:
        self.scenario = scenario
        self.options = options
        self.turns: int = scenario.turns
        self.ground = scenario.ground()
        self.goals = [Goal(objective) for objective in scenario.objectives]
        self.titles: list[str] = [force.title for force in scenario.forces]
        self.homes: list[str] = [force.home for force in scenario.forces]
        self.listings = scenario.listings(options)
        self.first_attacker = len(scenario.defender.units)
        self.chiefs = [
            [each.number for each in self.listings if each.side == side and each.chief != "none"]
            for side in (DEFENDER, ATTACKER)
        ]
        self.baggage = [
            [each.number for each in self.listings if each.side == side and each.is_baggage]
            for side in (DEFENDER, ATTACKER)
        ]
        self.most_bases: int = max([USUAL_BASES, *[listing.bases for listing in self.listings]])
        self.zones = [scenario.forces[each.side].zone_for(each).polygon() for each in self.listings]
        self.army = [mustered(listing) for listing in self.listings]
        self.moves = Moves([listing.id for listing in self.listings], self.most_bases)
        self._routes = [Routes(self.ground, False), Routes(self.ground, True)]
        self._sites: dict[int, list[Unit]] = {}

    def sites(self, listing: Listing) -> list[Unit]:
        """Poses in which the unit could deploy on an empty table: a grid of them, facing the enemy."""
        if listing.number not in self._sites:
            self._sites[listing.number] = self.scenario.sites(self.ground, listing)
        return self._sites[listing.number]

    def routes(self, listing: Listing) -> Routes:
        return self._routes[int(listing.is_foot)]
