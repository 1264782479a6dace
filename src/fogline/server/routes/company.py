"""The people at a match: who they are, chat, standing orders, and giving up a seat or the game."""

import time
from typing import Annotated

from msgspec import Meta, Struct

from fogline.server import limits
from fogline.server.host import Host
from fogline.server.hosted import ChatLine, HostedMatch
from fogline.server.routes.route import Caller, get, post
from fogline.server.routes.shapes import Body, Word, seated, visitor
from fogline.server.routes.starting import play_url
from fogline.server.seating import Player


class Participant(Struct):
    place: str
    name: str
    bot: str | None
    person: bool  # a person holds this place, even if a bot is now playing it
    invited: bool  # the invitation is still open
    wants_rematch: bool
    is_asked_for: bool  # the server's host has been asked to issue it again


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
    chat_read: int
    days_a_move: int
    seconds_left: float | None  # for the move that is due; below 0 once they have run out
    is_organiser: bool
    is_challenge: bool
    is_watchable: bool
    rematch: str | None
    possible_orders: list[str]


class Said(Body):
    text: Annotated[str, Meta(max_length=limits.LONGEST_CHAT_LINE)]


class Read(Body):
    lines: Annotated[int, Meta(ge=0)]


class Orders(Body):
    orders: Annotated[list[Word], Meta(max_length=50)]


class Handover(Body):
    bot: Word | None


def participants(players: list[Player]) -> list[Participant]:
    return [
        Participant(
            p.place, p.name, p.bot, p.is_claimed, p.invitation is not None, p.wants_rematch, p.is_asked_for
        )
        for p in players
    ]


def company_of(host: Host, request: Caller, table: HostedMatch, player: Player | None) -> Company:
    """Chat and orders are for the players: a spectator may be anyone who has the game's address."""
    terms, seating, deadline = table.match.terms, table.seating, table.seating.deadline(table.acting)
    place, orders, chat = (player.place, player.orders, [*table.chat]) if player else (None, [], [])
    return Company(
        place,
        participants(seating.players),
        orders,
        chat,
        seating.real_dice,
        seating.from_record,
        play_url(host, request, table.id, for_others=True),
        table.id in host.streams.delayed,
        table.damage,
        seating.begun if table.is_move_of(player) else [],
        player.chat_read if player else 0,
        seating.days_a_move,
        None if deadline is None else deadline - time.time(),
        request.player is not None and request.player == seating.organiser,
        seating.is_challenge and bool(seating.open_places),
        seating.is_watchable,
        seating.rematch,
        [order.name for order in terms.game.standing_orders if order.applies(terms.setup)],
    )


@get("/api/matches/{match:str}/company")
async def view_company(host: Host, request: Caller, match: str) -> Company:
    async with host.looking_at(match) as table:
        return company_of(host, request, table, visitor(request, table))


@post("/api/matches/{match:str}/chat")
async def say(host: Host, request: Caller, match: str, data: Said) -> Company:
    async with host.changing(match) as table:
        table.say(player := seated(request, table), data.text)
        return company_of(host, request, table, player)


@post("/api/matches/{match:str}/orders")
async def give_orders(host: Host, request: Caller, match: str, data: Orders) -> Company:
    async with host.changing(match) as table:
        table.give_orders(player := seated(request, table), data.orders)
        return company_of(host, request, table, player)


@post("/api/matches/{match:str}/handover")
async def hand_over(host: Host, request: Caller, match: str, data: Handover) -> Company:
    """Lets a bot play this place, or with null takes it back."""
    async with host.changing(match) as table:
        player = seated(request, table)
        table.check_no_move_is_begun()
        if data.bot != player.bot:
            player.bot = None if data.bot is None else host.bots.check(data.bot)
            does = f"handed the seat to the bot {host.bots.label(player.bot)}" if player.bot else "is back"
            table.announce(f"{table.name_of(player)} {does}.", player)
        table.follow_orders()
        return company_of(host, request, table, player)


@post("/api/matches/{match:str}/resign")
async def resign(host: Host, request: Caller, match: str) -> Company:
    async with host.changing(match) as table:
        table.match.resign((player := seated(request, table)).seat)
        return company_of(host, request, table, player)


@post("/api/matches/{match:str}/read")
async def mark_chat_read(host: Host, request: Caller, match: str, data: Read) -> Company:
    async with host.changing(match) as table:
        player = seated(request, table)
        player.chat_read = max(player.chat_read, min(data.lines, len(table.chat)))
        return company_of(host, request, table, player)
