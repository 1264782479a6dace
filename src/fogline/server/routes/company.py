"""The people at a match: claiming a seat, chat, standing orders, resigning, and each browser's own list."""

import sqlite3
from typing import Annotated

from litestar import get, post
from msgspec import Meta, Struct

from fogline.server import limits
from fogline.server.host import Host
from fogline.server.hosted import ChatLine, HostedMatch, Summary
from fogline.server.limits import RequestRefused
from fogline.server.routes.shapes import PROBLEMS, AnyRequest, Body, Name, Word, seated, visitor
from fogline.server.routes.starting import play_url
from fogline.server.seating import Player, Seating
from fogline.server.storage.restoring import read_row
from fogline.server.storage.store import Store


class Participant(Struct):
    place: str
    name: str
    bot: str | None
    person: bool  # a person holds this place, even if a bot is now playing it
    invited: bool  # the invitation is still open


class Company(Struct):
    place: str | None
    players: list[Participant]
    orders: list[str]
    chat: list[ChatLine]
    real_dice: bool
    from_record: bool
    address: str  # of this game, as other devices reach it
    is_delayed: bool  # its bot is waiting for a share of a busy machine
    damage: list[str]
    begun: list[str]  # this player's gesture that awaits its real dice


class Claim(Body):
    invite: Word
    name: Name = ""


class Claimed(Struct):
    place: str
    token: str
    url: str


class Said(Body):
    text: Annotated[str, Meta(max_length=limits.LONGEST_CHAT_LINE)]


class Orders(Body):
    orders: Annotated[list[Word], Meta(max_length=50)]


class Handover(Body):
    bot: Word | None


class Held(Body):
    id: Word
    tokens: Annotated[list[Word], Meta(max_length=20)]


class Holdings(Body):
    matches: Annotated[list[Held], Meta(max_length=300)]


class Listed(Struct):
    id: str
    summary: Summary
    places: list[str]
    yours: bool
    players: list[Participant]
    is_damaged: bool = False


def _participants(players: list[Player]) -> list[Participant]:
    return [
        Participant(p.place, p.name, p.bot, p.token is not None, p.invitation is not None) for p in players
    ]


def _company(host: Host, request: AnyRequest, table: HostedMatch, player: Player | None) -> Company:
    """Chat and orders are for the players: a spectator may be anyone who has the game's address."""
    seating = table.seating
    place, orders, chat = (player.place, player.orders, [*table.chat]) if player else (None, [], [])
    return Company(
        place,
        _participants(seating.players),
        orders,
        chat,
        seating.real_dice,
        seating.from_record,
        play_url(host, request, table.id, for_others=True),
        table.id in host.streams.delayed,
        table.damage,
        seating.begun if table.is_move_of(player) else [],
    )


@get("/api/matches/{match:str}/company", responses=PROBLEMS)
async def view_company(host: Host, request: AnyRequest, match: str) -> Company:
    async with host.looking_at(match) as table:
        return _company(host, request, table, visitor(request, table))


@post("/api/matches/{match:str}/claim", status_code=200, responses=PROBLEMS)
async def claim_seat(host: Host, request: AnyRequest, match: str, data: Claim) -> Claimed:
    """Turns an invitation, the part of its link after `#invite=`, into a token. It works once."""
    async with host.changing(match) as table:
        player = table.seating.invited_by(data.invite)
        player.name, token = data.name.strip(), player.issue_token()
    return Claimed(player.place, token, f"{play_url(host, request, match)}#token={token}")


@post("/api/matches/{match:str}/chat", status_code=200, responses=PROBLEMS)
async def say(host: Host, request: AnyRequest, match: str, data: Said) -> Company:
    async with host.changing(match) as table:
        table.say(player := seated(request, table), data.text)
        return _company(host, request, table, player)


@post("/api/matches/{match:str}/orders", status_code=200, responses=PROBLEMS)
async def give_orders(host: Host, request: AnyRequest, match: str, data: Orders) -> Company:
    async with host.changing(match) as table:
        table.give_orders(player := seated(request, table), data.orders)
        return _company(host, request, table, player)


@post("/api/matches/{match:str}/handover", status_code=200, responses=PROBLEMS)
async def hand_over(host: Host, request: AnyRequest, match: str, data: Handover) -> Company:
    """Lets a bot play this place, or with null takes it back."""
    async with host.changing(match) as table:
        player = seated(request, table)
        table.check_no_move_is_begun()
        player.bot = None if data.bot is None else host.bots.check(data.bot)
        table.follow_orders()
        return _company(host, request, table, player)


@post("/api/matches/{match:str}/resign", status_code=200, responses=PROBLEMS)
async def resign(host: Host, request: AnyRequest, match: str) -> Company:
    async with host.changing(match) as table:
        table.match.resign((player := seated(request, table)).seat)
        return _company(host, request, table, player)


def _listed(store: Store, held: Held) -> Listed | None:
    try:
        glance = store.glance(held.id)
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        glance = b"", b""
    if glance is None:
        return None
    summary, seating = read_row(glance[0], Summary), read_row(glance[1], Seating)
    if summary is None or seating is None:
        unread = Summary("", "A damaged game", "", "", {}, None, over=False, winner=None)
        return Listed(held.id, unread, [], yours=False, players=[], is_damaged=True)
    try:
        mine = [seating.holder_of(token) for token in held.tokens]
    except RequestRefused:
        return None
    acting = seating.player_at(summary.place)
    yours = acting is not None and acting in mine and acting.bot is None
    if not yours and summary.place:
        summary.place = summary.place.partition("/")[0]  # which of them is moving may be a secret
    return (
        Listed(held.id, summary, [p.place for p in mine], yours, _participants(seating.players))
        if mine
        else None
    )


@post("/api/my-matches", status_code=200, responses=PROBLEMS)
async def list_my_matches(host: Host, data: Holdings) -> list[Listed]:
    """The matches to which these tokens belong. No route lists anyone else's."""
    found = await host.on_disk(lambda: [_listed(host.store, held) for held in data.matches])
    return [listed for listed in found if listed]


ROUTES = [view_company, claim_seat, say, give_orders, hand_over, resign, list_my_matches]
