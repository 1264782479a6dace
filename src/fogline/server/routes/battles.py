"""Quick battles: a game's army lists, and a scenario file made from them."""

from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from fogline.engine.registry import find_game
from fogline.engine.scenarios.battles import ForcePick, Troops
from fogline.lab.quick_battle import maker_of
from fogline.server import jobs
from fogline.server.host import Host
from fogline.server.routes.route import post
from fogline.server.routes.shapes import Body, Word


class BattleAsked(Body):
    seed: int
    points: int | None = None
    forces: Annotated[dict[Word, ForcePick], Meta(max_length=2)] = field(default_factory=dict)


class Muster(Struct):
    army: str
    points: int
    units: dict[str, int]
    troops: list[Troops]  # its list, with the most of each that these points allow


class Generated(Struct):
    file: bytes
    picture: str
    points: int
    least_points: int
    most_points: int
    most_units: int
    armies: dict[str, str]  # every list's title
    forces: dict[str, Muster]


@post("/api/games/{game:str}/battles")
async def generate_battle(host: Host, game: str, data: BattleAsked) -> Generated:
    """Makes a scenario file, which starts a match as any other `scenario_file` does."""
    found = find_game(game)
    maker = maker_of(found)
    battle, file, picture = await host.calculators.serve(
        jobs.battle, found.id, data.seed, data.points, data.forces
    )
    forces = {
        seat: Muster(
            force.army.name,
            force.points,
            force.units,
            [replace(troops, most=maker.most_of(troops, battle.points)) for troops in force.army.troops],
        )
        for seat, force in zip(found.seats, battle.forces, strict=True)
    }
    armies = {army.name: army.title for army in maker.armies}
    limits = maker.least_points, maker.most_points, maker.most_units
    return Generated(file.encode(), picture, battle.points, *limits, armies, forces)
