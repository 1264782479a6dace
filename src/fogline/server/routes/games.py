"""The games themselves: their descriptions, manuals and odds."""

from dataclasses import asdict
from typing import Any

import msgspec

from fogline.engine.manual import SOURCES, Rule
from fogline.engine.odds import calculator
from fogline.engine.registry import all_games, find_game
from fogline.engine.values import Values
from fogline.server import jobs
from fogline.server.host import Host
from fogline.server.routes.route import File, get

_pictures: dict[str, str] = {}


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
    has_companion: bool
    uses_cards: bool
    introduction: list[str]
    scenarios: list[ScenarioEntry]
    options: list[calculator.Setting]
    option_sets: dict[str, Values]
    orders: list[OrderEntry]
    procedures: list[calculator.Procedure]


class Bot(msgspec.Struct):
    name: str
    label: str


@get("/api/games/{game:str}")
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
        has_companion=bool(found.companion.deeds),
        uses_cards=found.companion.uses_cards,
        introduction=list(found.introduction),
        scenarios=[
            ScenarioEntry(name, each.title, each.summary, each.minutes, each.handicap())
            for name, each in scenarios.items()
        ],
        options=[calculator.Setting(**asdict(option)) for option in found.settings],
        option_sets=dict(found.option_sets),
        orders=[OrderEntry(o.name, o.label, o.warning, o.against_bots) for o in found.standing_orders],
        procedures=[
            calculator.form(each, found.companion.briefing(each.procedure.name).in_sight)
            for each in found.calculations
        ],
    )


class Manual(msgspec.Struct):
    html: str
    rules: list[Rule]
    sources: dict[str, str]


@get("/api/games/{game:str}/manual")
async def read_manual(game: str) -> Manual:
    from markdown_it import MarkdownIt  # the pocket edition lacks it, and has the manuals ready made

    manual = find_game(game).manual
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(manual.markdown)
    return Manual(html, list(manual.rules.values()), SOURCES)


@get("/api/games/{game:str}/picture", media_type="image/svg+xml")
async def picture_game(host: Host, game: str) -> File:
    if find_game(game).id not in _pictures:
        _pictures[game] = await host.calculators.serve(jobs.picture, game)
    return File(_pictures[game].encode(), "image/svg+xml")


@get("/api/bots")
async def list_bots(host: Host) -> list[Bot]:
    return [Bot(name, label) for name, label in host.bots.offered().items()]
