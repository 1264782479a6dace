"""The workshop. The page holds the draft, so each request brings its whole text."""

from typing import Annotated

from msgspec import Meta, Struct

from fogline.base.errors import InvalidInput
from fogline.engine.registry import find_game
from fogline.lab import workshop
from fogline.lab.intervals import rate
from fogline.server import limits
from fogline.server.host import Host
from fogline.server.routes.route import post
from fogline.server.routes.shapes import Body, Given, Word

Distance = Annotated[float, Meta(ge=-1e5, le=1e5)]
Count = Annotated[int, Meta(ge=0, le=limits.TRIAL_GAMES)]


class DraftAsked(Body):
    file: bytes | None = None
    scenario: Word | None = None
    seed: int | None = None


class ChangeAsked(Body):
    file: bytes
    grip: Word
    drag: tuple[Distance, Distance] | None = None
    values: Given | None = None


class TrialAsked(Body):
    file: bytes
    won: Count = 0
    drawn: Count = 0
    lost: Count = 0


class Trial(Struct):
    won: int  # by the first seat
    drawn: int
    lost: int
    games: int  # in a whole trial
    share: float
    low: float
    high: float


@post("/api/games/{game:str}/drafts")
async def examine_draft(host: Host, game: str, data: DraftAsked) -> workshop.Draft:
    """Of a file, a built-in scenario or a generated battle. With none of them, of a blank scenario."""
    if data.file is None:
        return await host.designers.serve(workshop.opened, find_game(game).id, data.scenario, data.seed)
    return await host.designers.serve(workshop.examined, find_game(game).id, data.file)


@post("/api/games/{game:str}/draft-changes")
async def change_draft(host: Host, game: str, data: ChangeAsked) -> workshop.Draft:
    """Drags one of a draft's grips, or gives its fields new values."""
    change = data.drag or data.values or {}
    return await host.designers.serve(workshop.changed, find_game(game).id, data.file, data.grip, change)


@post("/api/games/{game:str}/trials")
async def go_on_with_trial(host: Host, game: str, data: TrialAsked) -> Trial:
    """Plays the next few games between scripted bots, and adds them to the counts so far."""
    numbers = range(data.won + data.drawn + data.lost, limits.TRIAL_GAMES)
    if not numbers:
        raise InvalidInput(f"A trial ends after {limits.TRIAL_GAMES} games.")
    winners = await host.designers.serve(
        workshop.winners, find_game(game).id, data.file, numbers, limits.TRIAL_STEP_SECONDS
    )
    won, drawn, lost = (
        data.won + winners.count(0),
        data.drawn + winners.count(None),
        data.lost + winners.count(1),
    )
    share = rate(won + drawn / 2, won + drawn + lost)
    return Trial(won, drawn, lost, limits.TRIAL_GAMES, share.value, share.low, share.high)
