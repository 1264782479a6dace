"""Taking a seat, by an invitation or from the lobby, and getting one back."""

import logging
import time

from msgspec import Struct

from fogline.base.errors import InvalidInput, unknown
from fogline.server import limits
from fogline.server.club.host import ClubHost
from fogline.server.club.players import known
from fogline.server.hosted import HostedMatch
from fogline.server.limits import RequestRefused
from fogline.server.routes.company import Company, company_of
from fogline.server.routes.lists import Listed, entry_for, read_glance
from fogline.server.routes.route import Caller, get, post
from fogline.server.routes.shapes import Body, Name, Word, seated, visitor
from fogline.server.routes.starting import Ticket, play_url
from fogline.server.seating import Player

CLAIMED = "This invitation has already been claimed, or belongs to another game."


class Claim(Body):
    invite: Word | None = None  # none for an open challenge
    name: Name = ""


class Claimed(Struct):
    place: str
    token: str
    url: str


class Invitation(Struct):
    place: str
    host_name: str
    is_open: bool  # to this caller, who may be asking again after a broken connection


class Place(Body):
    place: Word
    invite: Word | None = None  # the one by which it was claimed, from a player who has lost it


class Listing(Body):
    is_challenge: bool
    is_watchable: bool


class Lobby(Struct):
    challenges: list[Listed]
    games: list[Listed]


class Health(Struct):
    status: str


async def _invited(
    host: ClubHost, request: Caller, table: HostedMatch, invite: str | None
) -> tuple[Player, bool]:
    """The place, and whether this caller may claim it."""
    seating, mine = table.seating, table.seating.held_by(request.player)
    if invite is None:
        if again := [player for player in mine if player.spent == ""]:
            return again[0], True
        if seating.is_challenge and seating.open_places:
            return seating.open_places[0], True
        raise RequestRefused(403, "This game is not open to all, or somebody else has been quicker.")
    for player in seating.players:
        if player.was_claimed_by(invite):
            return player, player in mine
    place = await host.disk.do(host.disk.people.reissued_place, table.id, invite)
    if invited := seating.invited_by(invite) or seating.player_at(place):
        return invited, True
    raise RequestRefused(403, CLAIMED)


@post("/api/matches/{match:str}/invitation")
async def read_invitation(host: ClubHost, request: Caller, match: str, data: Claim) -> Invitation:
    """Says what an invitation is to, without using it up."""
    async with host.looking_at(match) as table:
        player, is_open = await _invited(host, request, table, data.invite)
        return Invitation(player.place, table.seating.host_name, is_open)


@post("/api/matches/{match:str}/claim")
async def claim_seat(host: ClubHost, request: Caller, match: str, data: Claim) -> Claimed:
    """Turns an invitation into a token. It works once, but the key that claimed it may ask again."""
    async with host.changing(match) as table:
        player, is_open = await _invited(host, request, table, data.invite)
        if not is_open:
            raise RequestRefused(403, CLAIMED)
        is_retry = request.player in player.owners and (not data.invite or player.was_claimed_by(data.invite))
        was_held = player.is_claimed
        # Before the claim is stored, for an invitation that is lost is less harm than one that works twice.
        if not is_retry:
            await host.disk.do(host.disk.people.spend_reissue, match, player.place)
        token = player.claim(data.invite or "", data.name, request.player)
        if was_held and not is_retry:
            table.announce(f"The table's host has issued the seat of {table.name_of(player)} again.", player)
            host.streams.hang_up(match)
        elif not is_retry:
            table.seating.turn_began = time.time()
    return Claimed(player.place, token, f"{play_url(host, request, match)}#token={token}")


def _place(table: HostedMatch, place: str) -> Player:
    players = {player.place: player for player in table.seating.players}
    if place not in players:
        raise unknown("seat", place, players)
    return players[place]


@post("/api/matches/{match:str}/invitations")
async def invite_again(host: ClubHost, request: Caller, match: str, data: Place) -> Ticket:
    """A new link for a place that nobody has claimed, for the game's maker, who had the old one."""
    async with host.changing(match) as table:
        if known(request) != table.seating.organiser:
            raise RequestRefused(403, "Only the player who made this game can invite to it.")
        if (player := _place(table, data.place)) not in table.seating.open_places:
            raise RequestRefused(403, "That seat has been claimed. Only the table's host can issue it again.")
        return Ticket(f"{play_url(host, request, match, for_others=True)}#invite={player.issue_invitation()}")


@post("/api/matches/{match:str}/lost-seat")
async def ask_for_seat(host: ClubHost, request: Caller, match: str, data: Place) -> Company:
    """Asks the server's host to issue a place again. The new link goes to the host alone."""
    async with host.changing(match) as table:
        lost = _place(table, data.place)
        asker = None if data.invite and lost.was_claimed_by(data.invite) else seated(request, table)
        if not lost.is_claimed:
            raise InvalidInput("Nobody has claimed that seat, so nobody has lost it.")
        if not lost.is_asked_for:
            lost.is_asked_for = True
            table.announce(
                f"The table's host has been asked to issue the seat of {table.name_of(lost)} again.", asker
            )
            command = f"fogline matches invite -- {match} {lost.place}"
            logging.getLogger("fogline").warning("A player has lost a seat. To issue it again: %s", command)
        return company_of(host, request, table, asker)


@post("/api/matches/{match:str}/listing")
async def list_in_lobby(host: ClubHost, request: Caller, match: str, data: Listing) -> Company:
    async with host.changing(match) as table:
        player = visitor(request, table)
        if known(request) != table.seating.organiser:
            raise RequestRefused(403, "Only the player who made this game can list it.")
        table.seating.is_challenge, table.seating.is_watchable = data.is_challenge, data.is_watchable
        return company_of(host, request, table, player)


@get("/api/lobby")
async def read_lobby(host: ClubHost) -> Lobby:
    """The games that their makers have asked to have listed."""
    lobby = Lobby([], [])
    for glance in await host.disk.glances(
        await host.disk.do(host.disk.store.in_lobby, limits.MOST_GAMES_LISTED)
    ):
        if read := read_glance(glance):
            is_open = read[1].is_challenge and read[1].open_places
            (lobby.challenges if is_open else lobby.games).append(entry_for(glance.match, *read, []))
    return lobby


@get("/api/health")
async def check_health(host: ClubHost) -> Health:
    """200 while the server answers and can read its database."""
    await host.disk.do(host.disk.people.fact, "")
    return Health("ok")
