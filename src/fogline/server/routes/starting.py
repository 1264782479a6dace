"""Starting a match: afresh, from a record, or from a position of a finished game."""

import asyncio
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from fogline.base.errors import InvalidInput
from fogline.engine.dice import Dice
from fogline.engine.game import Game, Terms
from fogline.engine.match import Match, read_seed
from fogline.engine.registry import find_game
from fogline.engine.scenarios import scenario as scenarios
from fogline.server import jobs, limits
from fogline.server.host import Host
from fogline.server.routes.route import Caller, post
from fogline.server.routes.shapes import Body, Given, Name, Word, check_over
from fogline.server.seating import HUMAN, INVITE, Player, Seating, check_places, places_of

UPLOADED = "The scenario file"
Seats = Annotated[dict[Word, Word], Meta(max_length=20)]


class TermsAsked(Body, kw_only=True):
    scenario: Word | None = None
    scenario_file: bytes | None = None
    options: Given | None = None

    def terms(self, game: Game) -> Terms:
        if self.scenario_file is None:
            return game.terms(game.built_in(self.scenario), self.options)
        if self.scenario is not None:
            raise InvalidInput("Give either a scenario's name or a scenario file, not both.")
        data = scenarios.read_bytes(self.scenario_file, UPLOADED)
        return game.terms(game.scenario_from(data, UPLOADED), self.options)

    def warnings(self, scenario: scenarios.Scenario) -> list[str]:
        if self.scenario_file is None or not (found := scenario.warnings()):
            return []
        return list(map(str, scenarios.located(found, scenarios.read_bytes(self.scenario_file, UPLOADED))))


class NewMatch(TermsAsked, kw_only=True):
    game: Word
    seats: Seats
    seed: int | None = None
    name: Name = ""
    real_dice: bool = False
    days_a_move: Annotated[int, Meta(ge=0, le=limits.MOST_DAYS_A_MOVE)] = 0
    is_challenge: bool = False  # any visitor may take an invited seat
    is_watchable: bool = False  # the lobby lists it for spectators


class Upload(Body):
    file: bytes
    seats: Seats | None = None


class Again(Body):
    seats: Seats
    name: Name = ""


class Branch(Again, kw_only=True):
    at: int
    seen_by: Word | None = None


class Ticket(Struct, omit_defaults=True):
    url: str
    token: str | None = None


class Started(Struct):
    id: str
    game: str
    seats: dict[str, Ticket]


class Agreed(Struct):
    title: str
    summary: str
    minutes: int
    options: dict[str, bool | int | str]
    places: dict[str, list[str]]
    sides: list[str]
    handicap: str
    warnings: list[str]


def play_url(host: Host, request: Caller, match: str, for_others: bool = False) -> str:
    """Secrets follow a `#`, which browsers send to no server, log or referrer."""
    public, asked = host.settings.public_url, request.headers.get("host", "")
    if public and (for_others or asked.lower() == host.settings.public_host):
        return f"{public}/play/{match}"
    return f"{request.headers.get('origin') or f'http://{asked}'}/play/{match}"


def _seat(host: Host, match: Match, wanted: Seats, name: str) -> Seating:
    check_places(match, wanted)
    players = [
        Player(place, bot=None if who in (HUMAN, INVITE) else host.bots.check(who))
        for place, who in wanted.items()
    ]
    people = [player for player in players if player.bot is None]
    seating = Seating(players, host_name=name.strip())
    if hosts := [player for player in people if wanted[player.place] == HUMAN]:
        hosts[0].name = name.strip()
    if len(people) == 1:
        seating.against_bots = people[0].seat
        people[0].orders = [order.name for order in match.terms.game.standing_orders if order.against_bots]
    return seating


async def _start(host: Host, request: Caller, match: Match, seating: Seating, wanted: Seats) -> Started:
    tokens = {p.place: p.issue_token() for p in seating.players if wanted[p.place] == HUMAN}
    invitations = {p.place: p.issue_invitation() for p in seating.players if wanted[p.place] == INVITE}
    seating.organiser = request.player
    for player in seating.players:
        player.owners = [request.player] if request.player and player.place in tokens else []
    table = await host.add(match, seating)
    here, there = play_url(host, request, table.id), play_url(host, request, table.id, for_others=True)
    tickets = {place: Ticket(f"{here}#token={token}", token) for place, token in tokens.items()}
    tickets |= {place: Ticket(f"{there}#invite={secret}") for place, secret in invitations.items()}
    return Started(table.id, match.terms.game.id, tickets)


@post("/api/games/{game:str}/terms")
async def check_terms(game: str, data: TermsAsked) -> Agreed:
    """Checks a scenario and options as a new match would, and says which places there are."""
    terms = await asyncio.to_thread(data.terms, find_game(game))
    scenario, places = terms.scenario, places_of(Match.start(terms, Dice()))
    warnings = await asyncio.to_thread(data.warnings, scenario)
    return Agreed(
        scenario.title,
        scenario.summary,
        scenario.minutes,
        terms.options,
        places,
        terms.side_titles,
        scenario.handicap(),
        warnings,
    )


@post("/api/matches", 201)
async def new_match(host: Host, request: Caller, data: NewMatch) -> Started:
    host.new_matches.count_one()
    terms = await asyncio.to_thread(data.terms, find_game(data.game))
    match = Match.start(terms, Dice(read_seed(data.seed)))
    seating = _seat(host, match, data.seats, data.name)
    if data.real_dice and set(data.seats.values()) != {HUMAN}:
        raise InvalidInput(f"Real dice are for a game at one screen, where every seat is {HUMAN!r}.")
    seating.real_dice, seating.days_a_move = data.real_dice, data.days_a_move
    seating.is_challenge, seating.is_watchable = data.is_challenge, data.is_watchable
    return await _start(host, request, match, seating, data.seats)


@post("/api/records", 201)
async def upload_record(host: Host, request: Caller, data: Upload) -> Started:
    """Opens a saved record as a match, at one screen unless `seats` says otherwise."""
    host.new_matches.count_one()
    match = await asyncio.to_thread(jobs.match_in, await host.uploads.serve(jobs.checked_record, data.file))
    wanted = data.seats or dict.fromkeys(match.seats, HUMAN)
    seating = msgspec.structs.replace(_seat(host, match, wanted, ""), from_record=True)
    return await _start(host, request, match, seating, wanted)


@post("/api/matches/{match:str}/rematch", 201)
async def rematch(host: Host, request: Caller, match: str, data: Again) -> Started:
    """A new match on the same scenario and options. Friends agree on one through `rematch-offer`."""
    host.new_matches.count_one()
    async with host.looking_at(match) as table:
        again = Match.start(table.match.terms, Dice())
    seating = _seat(host, again, data.seats, data.name)
    seating.real_dice = table.seating.real_dice and set(data.seats.values()) == {HUMAN}
    return await _start(host, request, again, seating, data.seats)


@post("/api/matches/{match:str}/branches", 201)
async def branch(host: Host, request: Caller, match: str, data: Branch) -> Started:
    """Plays on from where a finished game stood after `at` lines of the log of `seen_by`."""
    host.new_matches.count_one()
    async with host.looking_at(match) as table:
        check_over(table, "Playing on from an earlier position")
    everything = data.seen_by == "everything"
    forked = await asyncio.to_thread(
        table.match.branch, None if everything else data.seen_by, data.at, everything
    )
    if forked.over:
        raise InvalidInput("The game is over in that position. Step back to an earlier one.")
    seating = msgspec.structs.replace(_seat(host, forked, data.seats, data.name), from_record=True)
    return await _start(host, request, forked, seating, data.seats)
