"""What the scenario and options fix, as tables that every state of a match shares."""

from typing import Final

from fogline.games.continent.moves import Moves
from fogline.games.continent.names import FACING_IN_FROM, MOST_BASES
from fogline.games.continent.options import Options
from fogline.games.continent.pieces import Unit, mustered
from fogline.games.continent.rules.forces import Listing
from fogline.games.continent.rules.placement import why_not_deploy
from fogline.games.continent.scenario import SEATS, ContinentScenario, Objective
from fogline.geometry.facings import facing_towards
from fogline.geometry.polygons import Polygon

SITES_ACROSS: Final = 20  # about how many grid points span an area that is searched for sites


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
        self.listings = scenario.listings()
        self.first_attacker = len(scenario.defender.units)
        self.chiefs = [listing.number for listing in self.listings if listing.chief != "none"]
        self.zones = [scenario.forces[each.side].zone_for(each).polygon() for each in self.listings]
        self.army = [mustered(listing) for listing in self.listings]
        self.moves = Moves([listing.id for listing in self.listings])
        self._sites: dict[int, list[Unit]] = {}

    def sites(self, listing: Listing) -> list[Unit]:
        """Poses in which the unit could deploy on an empty table: a grid of them, facing the enemy."""
        if listing.number not in self._sites:
            self._sites[listing.number] = self._find_sites(listing)
        return self._sites[listing.number]

    def _find_sites(self, listing: Listing) -> list[Unit]:
        unit, zone = self.army[listing.number], self.zones[listing.number]
        areas = [patch.area for patch in self.ground.cover] if listing.ambush else [zone]
        spots = [spot for area in areas for spot in area.grid(_spacing(area))]
        enemy_x, enemy_y = self.scenario.forces[1 - listing.side].zone.polygon().centre
        ahead = FACING_IN_FROM[self.homes[listing.side]]
        for files in [listing.files, *range(1, MOST_BASES + 1)]:
            for turn in (0, 90):
                poses = [
                    unit.posed(
                        x,
                        y,
                        ((facing_towards(x, y, enemy_x, enemy_y) if listing.ambush else ahead) + turn) % 360,
                        files,
                    )
                    for x, y in spots
                ]
                if sites := [
                    posed for posed in poses if why_not_deploy(self.ground, [], posed, zone) is None
                ]:
                    return sites
        return []


def _spacing(area: Polygon) -> int:
    return max(10, (int(area.east - area.west) + int(area.north - area.south)) // SITES_ACROSS)
