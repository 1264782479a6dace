"""The companion. Nothing is stored here: the page sends what it remembers, and gets it back changed."""

import asyncio
from dataclasses import asdict
from typing import Any

from msgspec import Struct

from fogline.base.errors import InvalidInput
from fogline.engine.companion.aid import Phase, Status
from fogline.engine.companion.case import Progress
from fogline.engine.companion.sitting import LONGEST_WORDS, Sitting, Step
from fogline.engine.game import Game
from fogline.engine.odds import calculator
from fogline.engine.options import HOUSE_RULES, chosen
from fogline.engine.registry import find_game
from fogline.engine.values import Setting, Values, read_values
from fogline.server.routes.route import get, post
from fogline.server.routes.shapes import Body, Word
from fogline.server.routes.starting import TermsAsked


class Aid(Struct):
    phases: list[Phase]
    deeds: dict[str, str]
    noun: str  # for one of its pieces, if it has any
    traits: list[calculator.Setting]
    templates: dict[str, Values]
    settings: list[calculator.Setting]
    sides_that_score: int
    can_muster: bool


class Following(Body):
    sitting: Sitting
    step: Step | None = None
    changed: tuple[Word, Word] | None = None  # a piece, and the trait that its others must now suit


class Followed(Struct):
    sitting: Sitting
    statuses: dict[str, Status]
    standing: str
    progress: Progress | None


def _settings(game: Game) -> list[Setting]:
    return [
        each for each in game.settings if each.group == HOUSE_RULES or each.name in game.companion.settings
    ]


def _with_companion(name: str) -> Game:
    if not (game := find_game(name)).companion.deeds:
        raise InvalidInput(f"{game.title} has no companion. The calculator has its odds.")
    return game


@get("/api/games/{game:str}/companion")
async def describe_companion(game: str) -> Aid:
    found = _with_companion(game)
    companion, forces = found.companion, found.companion.forces
    return Aid(
        [*companion.phases],
        {name: deed.title for name, deed in companion.deeds.items()},
        forces.noun if forces else "",
        [calculator.Setting(**asdict(t), rare=t.group == "rare") for t in (forces.traits if forces else ())],
        dict(forces.templates()) if forces else {},
        [calculator.Setting(**asdict(option)) for option in _settings(found)],
        companion.sides_that_score,
        companion.muster is not None,
    )


@post("/api/games/{game:str}/muster")
async def muster_forces(game: str, data: TermsAsked) -> Sitting:
    """A new sitting, with a scenario's forces and numbers."""
    found = _with_companion(game)
    terms = await asyncio.to_thread(data.terms, found)
    changed = {o.name: terms.options[o.name] for o in _settings(found) if terms.options[o.name] != o.default}
    sitting = Sitting((terms.side_titles[0], terms.side_titles[1]), options=changed)
    if found.companion.muster:
        found.companion.muster(terms.setup, sitting)
    sitting.sides = sitting.sides[0][:LONGEST_WORDS], sitting.sides[1][:LONGEST_WORDS]
    for piece in sitting.pieces:
        piece.name = piece.name[:LONGEST_WORDS]
    found.companion.unfold(sitting)
    found.companion.fold(sitting)
    return sitting


@post("/api/games/{game:str}/companion")
async def follow_game(game: str, data: Following) -> Followed:
    """Takes a step, if there is one, and says how everything then stands."""
    return await asyncio.to_thread(_follow, _with_companion(game), data)


def _follow(game: Game, data: Following) -> Followed:
    companion, forces, sitting, progress = game.companion, game.companion.forces, data.sitting, None
    values = read_values("option", game.settings, sitting.options)
    options: Any = chosen(game.options, values) if isinstance(game.options, type) else values
    companion.unfold(sitting)
    for piece in sitting.pieces:
        if forces and data.changed and data.changed[0] == piece.id:
            piece.values |= forces.suit(piece, data.changed[1])
    if data.step:
        sitting, progress = companion.take(sitting, data.step, options)
    statuses = (
        {piece.id: forces.status(piece, sitting, options) for piece in sitting.pieces} if forces else {}
    )
    standing = companion.standing(sitting, options) if companion.standing else ""
    companion.fold(sitting)
    return Followed(sitting, statuses, standing, progress)
