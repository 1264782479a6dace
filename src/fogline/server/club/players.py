"""The routes of a player's key: his name and games on any device, replacing it, and his notices."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from fogline.base.errors import BadRecord, InvalidInput
from fogline.server import limits
from fogline.server.club.host import ClubHost, checked_key
from fogline.server.hosted import HostedMatch
from fogline.server.limits import RequestRefused
from fogline.server.routes.lists import Held, Listed, damaged, entry_for, read_glance
from fogline.server.routes.route import Caller, get, post
from fogline.server.routes.shapes import Body, Name, Word
from fogline.server.seating import Player, Seating

KEY_HEADER = "x-player-key"
EVERY_GAME = -1  # as SQLite takes a limit


class Visit(Body):
    matches: Annotated[tuple[Held, ...], Meta(max_length=limits.MOST_GAMES_LISTED)] = ()  # they join the key
    name: Name | None = None
    only: Word | None = None  # lists this game alone


class Me(Struct):
    name: str
    games: list[Listed]
    address: str  # of the table, as other devices reach it


class OtherKey(Body):
    key: Word


class KeyCard(Struct):
    link: str
    code: str  # the link as a QR code, in a data address


class Named(Struct):
    name: str


class DeviceKeys(Struct):
    p256dh: Word
    auth: Word


class Subscription(Body):
    endpoint: Annotated[str, Meta(max_length=2000)]
    keys: DeviceKeys | None = None  # without them it is given up


class PushKey(Struct):
    key: str


def known(request: Caller) -> str:
    if request.player is not None:
        return request.player
    if KEY_HEADER in request.headers:
        raise RequestRefused(410, "This key has been replaced, so it no longer opens any game.")
    raise RequestRefused(403, f"This needs a player's key, in the header {KEY_HEADER}.")


def table_address(host: ClubHost, request: Caller) -> str:
    return (
        host.settings.public_url or request.headers.get("origin") or f"http://{request.headers.get('host')}"
    )


def _to_join(seating: Seating, tokens: list[str], me: str) -> list[Player]:
    """A link that strays into an opponent's browser must not show him the other side."""
    holders, own_seats = [], {player.seat for player in seating.held_by(me)}
    for token in tokens:
        with suppress(RequestRefused):
            holders.append(seating.holder_of(token))
    is_rivals = [bool(each.owners and own_seats and each.seat not in own_seats) for each in holders]
    return [each for each, bars in zip(holders, is_rivals, strict=True) if me not in each.owners and not bars]


@post("/api/me")
async def visit(host: ClubHost, request: Caller, data: Visit) -> Me:
    """This key's name and games. The seats of any tokens that come with it join it."""
    me, people = known(request), host.disk.people
    tokens = {held.id: held.tokens for held in data.matches}
    unreadable = []
    for glance in await host.disk.glances([*tokens]):
        if (read := read_glance(glance)) is None:
            unreadable.append(glance.match)
        elif _to_join(read[1], tokens[glance.match], me):
            try:
                async with host.changing(glance.match) as table:
                    for player in _to_join(table.seating, tokens[glance.match], me):
                        player.join(me)
            except BadRecord:
                unreadable.append(glance.match)
    if data.name is not None:
        await host.disk.do(people.rename, me, data.name.strip())
    held = (
        [data.only]
        if data.only
        else await host.disk.do(host.disk.store.held_by, me, limits.MOST_GAMES_LISTED)
    )
    games = {match: damaged(match) for match in unreadable}
    for glance in await host.disk.glances(held):
        if (read := read_glance(glance)) is None:
            games[glance.match] = damaged(glance.match)
        elif (mine := read[1].held_by(me)) or read[1].organiser == me:
            games[glance.match] = entry_for(glance.match, *read, mine)
    return Me(await host.disk.do(people.name_of, me), [*games.values()], table_address(host, request))


@get("/api/me/key")
async def show_key(host: ClubHost, request: Caller) -> KeyCard:
    import segno

    known(request)
    link = f"{table_address(host, request)}/#key={request.headers[KEY_HEADER]}"
    return KeyCard(link, segno.make_qr(link).svg_data_uri(scale=5, light="white"))


async def _changing_each(host: ClubHost, player: str) -> AsyncIterator[HostedMatch]:
    for match in await host.disk.do(host.disk.store.held_by, player, EVERY_GAME):
        with suppress(BadRecord):
            async with host.changing(match) as table:
                yield table


@post("/api/me/key")
async def replace_key(host: ClubHost, request: Caller, data: OtherKey) -> Named:
    """Shuts out the old key, and whoever has come to its seats by a link. It is safe to send twice."""
    me = await host.player_with(data.key, may_enrol=False)
    if me is None:
        me = known(request)
        if (await host.disk.do(host.disk.people.look_up, checked_key(data.key)))[0]:
            raise InvalidInput("That key has been used before. Make a new one.")
        await host.change_keys(host.disk.people.replace_key, me, data.key)
    async for table in _changing_each(host, me):
        for player in table.seating.held_by(me):
            # Those who held it before him have lent it to him, and keep it.
            del player.owners[player.owners.index(me) + 1 :]
            player.token = player.token if player.owners[0] != me else None
        host.streams.hang_up(table.id)
    return Named(await host.disk.do(host.disk.people.name_of, me))


@post("/api/me/adopt")
async def adopt_key(host: ClubHost, request: Caller, data: OtherKey) -> Named:
    """Checks a key from another device, and makes one player of the two."""
    if (owner := await host.player_with(data.key, may_enrol=False)) is None:
        raise RequestRefused(403, "This table knows no such key. It may have been replaced, or cut short.")
    if (me := request.player) and me != owner:
        for glance in await host.disk.glances(await host.disk.do(host.disk.store.held_by, me, EVERY_GAME)):
            seating = (read_glance(glance) or (None, Seating([])))[1]
            mine, his = ({player.seat for player in seating.held_by(each)} for each in (me, owner))
            if mine and his and mine != his:
                raise RequestRefused(
                    403, "That key plays against you in one of your games, so it is not yours."
                )
        async for table in _changing_each(host, me):
            for player in table.seating.held_by(me):
                player.owners = [*dict.fromkeys(owner if each == me else each for each in player.owners)]
            if table.seating.organiser == me:
                table.seating.organiser = owner
        await host.change_keys(host.disk.people.merge, me, owner)
    return Named(await host.disk.do(host.disk.people.name_of, owner))


@get("/api/push")
async def read_push_key(host: ClubHost) -> PushKey:
    return PushKey(await host.push.public_key())


@post("/api/me/push")
async def subscribe(host: ClubHost, request: Caller, data: Subscription) -> Subscription:
    me, people = known(request), host.disk.people
    if data.keys is None:
        await host.disk.do(people.unsubscribe, me, data.endpoint)
    elif host.push.allows(data.endpoint):
        await host.disk.do(people.subscribe, me, data.endpoint, msgspec.json.encode(data.keys).decode())
    else:
        raise InvalidInput(
            "This table does not know your browser's push service. Its host can add it with --push-service."
        )
    return data
