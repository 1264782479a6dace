"""The games themselves: their descriptions, manuals and odds."""

from typing import Any

import msgspec
from litestar import Response, get, post
from markdown_it import MarkdownIt

from fogline.engine.manual import SOURCES, Rule
from fogline.engine.odds import calculator
from fogline.engine.registry import all_games, find_game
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


@get("/api/games/{game:str}", responses=PROBLEMS)
async def describe_game(game: str) -> dict[str, Any]:
    found = find_game(game)
    scenarios = [found.built_in(name) for name in found.scenarios]
    return found.summary() | {
        "designer": found.designer,
        "blurb": found.blurb,
        "side_titles": found.side_titles,
        "has_secrets": found.has_secrets,
        "introduction": found.introduction,
        "scenarios": [
            {"name": name, "title": scenario.title, "summary": scenario.summary, "minutes": scenario.minutes}
            for name, scenario in zip(found.scenarios, scenarios, strict=True)
        ],
        "options": [option.described() for option in found.settings],
        "option_sets": dict(found.option_sets),
        "orders": [
            {"name": o.name, "label": o.label, "warning": o.warning, "against_bots": o.against_bots}
            for o in found.standing_orders
        ],
        "procedures": [calculator.form(calculation) for calculation in found.calculations],
    }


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
async def list_bots(host: Host) -> list[dict[str, str]]:
    return [{"name": name, "label": label} for name, label in host.bots.offered().items()]


ROUTES = [list_games, describe_game, read_manual, picture_game, work_out_odds, roll_once, list_bots]
