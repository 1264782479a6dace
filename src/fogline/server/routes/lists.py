"""A browser's own list of games."""

from typing import Annotated

from msgspec import Meta, Struct

from fogline.server import limits
from fogline.server.host import Host
from fogline.server.hosted import Summary
from fogline.server.limits import RequestRefused
from fogline.server.routes.company import Participant, participants
from fogline.server.routes.route import post
from fogline.server.routes.shapes import Body, Word
from fogline.server.seating import Player, Seating
from fogline.server.storage.restoring import read_row
from fogline.server.storage.rows import Glance

Tokens = Annotated[list[Word], Meta(max_length=20)]


class Held(Body):
    id: Word
    tokens: Tokens


class Holdings(Body):
    matches: Annotated[list[Held], Meta(max_length=limits.MOST_GAMES_LISTED)]


class Listed(Struct):
    id: str
    summary: Summary
    places: list[str]
    yours: bool
    players: list[Participant]
    is_damaged: bool = False
    since: float = 0.0  # when the move last changed hands, in seconds since 1970; 0 if that is not known
    deadline: float | None = None
    unread: int = 0  # lines of chat
    rematch: str | None = None


def read_glance(glance: Glance) -> tuple[Summary, Seating] | None:
    summary, seating = read_row(glance.summary, Summary), read_row(glance.seating, Seating)
    return (summary, seating) if summary and seating else None


def damaged(match: str) -> Listed:
    unread = Summary("", "A damaged game", "", "", {}, None, over=False, winner=None)
    return Listed(match, unread, [], yours=False, players=[], is_damaged=True)


def entry_for(match: str, summary: Summary, seating: Seating, mine: list[Player]) -> Listed:
    acting = seating.player_at(summary.place)
    yours = acting is not None and acting in mine and acting.bot is None
    if not yours and summary.place:
        summary.place = summary.place.partition("/")[0]  # which of them is moving may be a secret
    unread = max(0, summary.chat_lines - max(player.chat_read for player in mine)) if mine else 0
    summary.chat_lines = 0
    return Listed(
        match,
        summary,
        [player.place for player in mine],
        yours,
        participants(seating.players),
        since=seating.turn_began,
        deadline=seating.deadline(acting),
        unread=unread,
        rematch=seating.rematch,
    )


def _listed(glance: Glance, tokens: list[str]) -> Listed | None:
    if (read := read_glance(glance)) is None:
        return damaged(glance.match)
    try:
        mine = [read[1].holder_of(token) for token in tokens]
    except RequestRefused:
        return None
    return entry_for(glance.match, *read, mine) if mine else None


@post("/api/my-matches")
async def list_my_matches(host: Host, data: Holdings) -> list[Listed]:
    """The matches to which these tokens belong."""
    glances = {each.match: each for each in await host.shelf.glances([held.id for held in data.matches])}
    found = (_listed(glances[held.id], held.tokens) for held in data.matches if held.id in glances)
    return [listed for listed in found if listed]
