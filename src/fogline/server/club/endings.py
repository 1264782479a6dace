"""How a game between friends ends and goes on: by the clock, and with a rematch."""

import time

from msgspec.structs import replace

from fogline.base.errors import IllegalMove
from fogline.engine.dice import Dice
from fogline.engine.match import Match
from fogline.server.club.host import ClubHost
from fogline.server.routes.company import Company, Handover, company_of
from fogline.server.routes.route import Caller, post
from fogline.server.routes.shapes import Body, seated
from fogline.server.seating import Player, Seating


class RematchOffer(Body):
    wanted: bool = True


@post("/api/matches/{match:str}/timeout")
async def call_time(host: ClubHost, request: Caller, match: str, data: Handover) -> Company:
    """Once the other side's days have run out: hands its seat to `bot`, or with null claims the win."""
    async with host.changing(match) as table:
        player, seating = seated(request, table), table.seating
        deadline, absent = seating.deadline(table.acting), table.match.to_act
        if deadline is None or absent is None or absent == player.seat or time.time() < deadline:
            raise IllegalMove("The other side has not run out of time.")
        late = f"{table.match.view().title_of(absent)} ran out of time"
        if data.bot is None:
            table.match.resign(absent)
            seating.ran_out_of_time = True
            table.announce(f"{late}, and {table.name_of(player)} claimed the win.", player)
        else:
            bot = host.bots.check(data.bot)
            # Every place of the seat, since which of them is to move may be a secret.
            for each in seating.players:
                each.bot = each.bot or (bot if each.seat == absent else None)
            seating.begun = []
            table.announce(
                f"{late}, so the bot {host.bots.label(bot)} plays on until the player is back.", player
            )
        return company_of(host, request, table, player)


@post("/api/matches/{match:str}/rematch-offer")
async def offer_rematch(host: ClubHost, request: Caller, match: str, data: RematchOffer) -> Company:
    """Offers a rematch with sides swapped, or accepts one. It begins once every player wants it."""
    async with host.changing(match) as table:
        player, seating = seated(request, table), table.seating
        if not table.match.over:
            raise IllegalMove("A rematch waits until this game is over.")
        if seating.rematch is None:
            host.new_matches.count_one()
            for each in (player, *seating.held_by(request.player)):
                each.wants_rematch = data.wanted
            if all(each.wants_rematch for each in seating.players if each.is_claimed):
                again = Match.start(table.match.terms, Dice())
                seating.rematch = (await host.add(again, _across_the_table(seating, again.seats))).id
        return company_of(host, request, table, player)


def _across_the_table(seating: Seating, seats: tuple[str, str]) -> Seating:
    """Sides of different sizes are not swapped, or someone would be left without a place."""
    first, second = ([player for player in seating.players if player.seat == seat] for seat in seats)
    players = []
    for here, comer in zip(
        first + second, second + first if len(first) == len(second) else first + second, strict=True
    ):
        moved = Player(here.place, comer.name, owners=[*comer.owners], orders=[*comer.orders])
        if not comer.is_claimed:
            moved = replace(moved, bot=comer.bot, invitation=comer.invitation)
        players.append(moved if comer.owners else replace(moved, token=comer.token))
    return Seating(
        players,
        organiser=seating.organiser,
        host_name=seating.host_name,
        is_watchable=seating.is_watchable,
        days_a_move=seating.days_a_move,
    )
