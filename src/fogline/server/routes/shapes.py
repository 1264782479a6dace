"""What the routes share: the shapes of requests and answers, and reading a token."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from fogline.engine.records.history import StandIn
from fogline.engine.view import Line, Move
from fogline.server import limits
from fogline.server.hosted import HostedMatch
from fogline.server.limits import RequestRefused
from fogline.server.routes.route import Caller
from fogline.server.seating import Player

Word = Annotated[str, Meta(max_length=200)]
Name = Annotated[str, Meta(max_length=limits.LONGEST_NAME)]
Given = Annotated[dict[Word, bool | int | Word], Meta(max_length=200)]
Faces = Annotated[list[Annotated[int, Meta(ge=0, le=1000)]], Meta(max_length=1000)]


class Body(Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class SeatView(Struct):
    game: str
    scenario: str
    options: dict[str, bool | int | str]
    seat: str | None
    side: str | None
    step: str
    to_act: str | None
    place: str | None
    yours: bool
    over: bool
    winner: str | None
    can_undo: bool
    seeded: bool
    prompt: str
    titles: dict[str, str]
    scores: dict[str, int]
    moves: list[Move]
    log: list[Line]
    log_length: int
    undo_is_takeback: bool = False
    stand_ins: list[StandIn] = []


def seat_view(table: HostedMatch, player: Player | None, since: int, brief: bool) -> SeatView:
    view = table.view(player)
    shown: dict[str, Any] = view.as_dict(since, with_moves=not brief) | {"yours": table.is_move_of(player)}
    if view.is_my_move and not shown["yours"]:
        shown |= {
            "moves": [],
            "prompt": f"Waiting for {'your bot' if player is table.acting else view.place}.",
        }
    if table.seating.ran_out_of_time and view.resigned:
        shown["prompt"] = (
            f"{view.title_of(view.resigned)} ran out of time. {view.title_of(str(view.winner))} won."
        )
    if player:
        match = table.match
        stand_ins = match.history.stand_ins(match.seats.index(player.seat))
        shown["stand_ins"] = [each for each in stand_ins if each.line >= since]
        shown["undo_is_takeback"] = match.undo_is_takeback(player.seat)
    return SeatView(**shown)


def visitor(request: Caller, table: HostedMatch) -> Player | None:
    """The player whose token came with the request, or None for a spectator."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() == "basic":
        raise RequestRefused(
            403, "This table cannot stand behind a Basic password, since seats' tokens use the same header."
        )
    if scheme.lower() != "bearer":
        raise RequestRefused(403, "Send a seat's token as `Authorization: Bearer TOKEN`.")
    return table.seating.holder_of(token.strip(), request.player)


def seated(request: Caller, table: HostedMatch) -> Player:
    player = visitor(request, table)
    if player is None:
        raise RequestRefused(
            403, "Only a player may do this. Send a seat's token as `Authorization: Bearer TOKEN`."
        )
    return player


def check_over(table: HostedMatch, what: str) -> None:
    if not table.match.over:
        raise RequestRefused(
            403, f"{what} would show the other side's secrets, so it waits until the game is over."
        )
