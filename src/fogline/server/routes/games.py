"""The games themselves: their descriptions, manuals and odds."""

from dataclasses import asdict
from typing import Any

import msgspec
from litestar import Response, get, post
from markdown_it import MarkdownIt

from fogline.engine.manual import SOURCES, Rule
from fogline.engine.odds import calculator
from fogline.engine.registry import all_games, find_game
from fogline.engine.values import Values
from fogline.server import jobs
from fogline.server.host import Host
from fogline.server.routes.shapes import PROBLEMS, Body, Faces, Given

_pictures: dict[str, str] = {}


class Asked(Body):
    inputs: Given = msgspec.field(default_factory=dict)


class RollAsked(Asked):
    faces: Faces | None = None


@get("/api/games")
async def list_games() -> list[dict[str, Any]]:
    return [game.summary() for game in all_games()]


class ScenarioEntry(msgspec.Struct):
    name: str
    title: str
    summary: str
    minutes: int
    handicap: str


class OrderEntry(msgspec.Struct):
    name: str
    label: str
    warning: str
    against_bots: bool


class Game(msgspec.Struct):
    id: str
    title: str
    designer: str
    blurb: str
    seats: list[str]
    side_titles: list[str]
    first_sides: list[str]  # as the first scenario calls them
    has_secrets: bool
    has_quick_battles: bool
    introduction: list[str]
    scenarios: list[ScenarioEntry]
    options: list[calculator.Setting]
    option_sets: dict[str, Values]
    orders: list[OrderEntry]
    procedures: list[calculator.Procedure]


class Bot(msgspec.Struct):
    name: str
    label: str


@get("/api/games/{game:str}", responses=PROBLEMS)
async def describe_game(game: str) -> Game:
    found = find_game(game)
    scenarios = {name: found.built_in(name) for name in found.scenarios}
    return Game(
        id=found.id,
        title=found.title,
        designer=found.designer,
        blurb=found.blurb,
        seats=list(found.seats),
        side_titles=list(found.side_titles),
        first_sides=found.terms(found.built_in()).side_titles,
        has_secrets=found.has_secrets,
        has_quick_battles=found.quick_battles is not None,
        introduction=list(found.introduction),
        scenarios=[
            ScenarioEntry(name, each.title, each.summary, each.minutes, each.handicap())
            for name, each in scenarios.items()
        ],
        options=[calculator.Setting(**asdict(option)) for option in found.settings],
        option_sets=dict(found.option_sets),
        orders=[OrderEntry(o.name, o.label, o.warning, o.against_bots) for o in found.standing_orders],
        procedures=[calculator.form(calculation) for calculation in found.calculations],
    )


class Manual(msgspec.Struct):
    html: str
    rules: list[Rule]
    sources: dict[str, str]


@get("/api/games/{game:str}/manual", responses=PROBLEMS)
async def read_manual(game: str) -> Manual:
    manual = find_game(game).manual
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(manual.markdown)
    return Manual(html, list(manual.rules.values()), SOURCES)


@get("/api/games/{game:str}/picture", media_type="image/svg+xml", responses=PROBLEMS)
async def picture_game(host: Host, game: str) -> Response[str]:
    if find_game(game).id not in _pictures:
        _pictures[game] = await host.calculators.serve(jobs.picture, game)
    return Response(_pictures[game], media_type="image/svg+xml")


@post("/api/games/{game:str}/odds/{procedure:str}", status_code=200, responses=PROBLEMS)
async def work_out_odds(host: Host, game: str, procedure: str, data: Asked) -> calculator.Answer:
    inputs = find_game(game).calculation(procedure).procedure.read(data.inputs)
    return await host.calculators.serve(jobs.answer, game, procedure, inputs)


@post("/api/games/{game:str}/rolls/{procedure:str}", status_code=200, responses=PROBLEMS)
async def roll_once(game: str, procedure: str, data: RollAsked) -> calculator.Rolled:
    return calculator.roll(find_game(game).calculation(procedure), data.inputs, data.faces)


@get("/api/bots")
async def list_bots(host: Host) -> list[Bot]:
    return [Bot(name, label) for name, label in host.bots.offered().items()]


ROUTES = [list_games, describe_game, read_manual, picture_game, work_out_odds, roll_once, list_bots]
