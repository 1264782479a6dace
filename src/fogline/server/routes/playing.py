"""Looking at a match and moving in it."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from fogline.base.errors import InvalidInput
from fogline.base.modifier import Modifier
from fogline.drawing.scene import Scene
from fogline.drawing.screen import DESKTOP, Screen
from fogline.engine.view import Line, Move, View
from fogline.server import limits
from fogline.server.host import Host
from fogline.server.hosted import HostedMatch
from fogline.server.routes.route import Caller, Events, File, get, post
from fogline.server.routes.shapes import (
    Body,
    Faces,
    SeatView,
    Word,
    check_over,
    seat_view,
    seated,
    visitor,
)
from fogline.server.seating import Player

Since = Annotated[int, Meta(ge=0, le=2**31)]
Short = Annotated[str, Meta(max_length=2000)]
Pixels = Annotated[int, Meta(ge=100, le=20_000)]
MOST_MOVES_HELPED = 500


class AtStep(Body):
    step: Word


class Gesture(AtStep, kw_only=True):
    move: Word | None = None
    moves: Annotated[tuple[Word, ...], Meta(max_length=limits.MOST_MOVES_IN_A_GESTURE)] = ()
    faces: Faces | None = None


class Drawn(Struct):
    step: str
    heading: str
    scores: dict[str, int]
    titles: dict[str, str]
    ground_key: str
    scene: Scene


@get("/api/matches/{match:str}")
async def view_match(
    host: Host, request: Caller, match: str, since: Since = 0, brief: bool = False
) -> SeatView:
    """A `brief` view leaves out the list of moves."""
    async with host.looking_at(match) as table:
        return seat_view(table, visitor(request, table), since, brief)


@post("/api/matches/{match:str}/moves")
async def make_move(
    host: Host, request: Caller, match: str, data: Gesture, since: Since = 0, brief: bool = False
) -> SeatView:
    """Plays `move`, or several `moves` as one gesture."""
    async with host.changing(match) as table:
        player = seated(request, table)
        if (data.move is None) != bool(data.moves):
            raise InvalidInput("Send one code as `move`, or a list of them as `moves`.")
        table.check_step(player, data.step)
        complaint = table.play(player, data.moves or [str(data.move)], data.faces)
        if complaint is None:
            return seat_view(table, player, since, brief)
    raise complaint


@post("/api/matches/{match:str}/undo")
async def undo_move(
    host: Host, request: Caller, match: str, data: AtStep, since: Since = 0, brief: bool = False
) -> SeatView:
    async with host.changing(match) as table:
        player = seated(request, table)
        table.check_step(player, data.step)
        table.undo(player)
        return seat_view(table, player, since, brief)


@post("/api/matches/{match:str}/help")
async def finish_phase(
    host: Host, request: Caller, match: str, data: AtStep, since: Since = 0, brief: bool = False
) -> SeatView:
    """The scripted bot moves for the player until the phase ends, or a set-up awaits confirmation."""
    async with host.changing(match) as table:
        player = seated(request, table)
        table.check_step(player, data.step)
        table.check_turn(player)
        table.check_no_move_is_begun()
        phase = (view := table.view(player)).phase
        planned: list[str] = []
        for made in range(MOST_MOVES_HELPED):
            planned = planned or await host.bots.help(view, table.thinking_seed(player))
            code = planned.pop(0)
            if made and view.state.move_table().verb_of(view.judge(code)).confirms:
                break
            table.match.play_gesture([code], joined=made > 0, by="The helper played for you.")
            table.follow_orders()
            if not table.is_move_of(player) or (view := table.view(player)).phase != phase:
                break
        return seat_view(table, player, since, brief)


@get("/api/matches/{match:str}/suggestion")
async def suggest_move(host: Host, request: Caller, match: str) -> Move:
    async with host.looking_at(match) as table:
        table.check_turn(player := seated(request, table))
        view = table.view(player)
    return view.move(view.judge(await host.bots.advise(view)))


@get("/api/matches/{match:str}/scene")
async def draw_scene(
    host: Host,
    request: Caller,
    match: str,
    focus: Short = "",
    ground: Short = "",
    at: Since | None = None,
    seen_by: Short | None = None,
    width: Pixels = DESKTOP.width,
    height: Pixels = DESKTOP.height,
    tray: Pixels = DESKTOP.tray_width,
    zoom: Annotated[float, Meta(ge=1, le=8)] = 1,
) -> Drawn:
    """The page's picture of a view, now or after `at` lines of its log. A known `ground` is left out."""
    async with host.looking_at(match) as table:
        player = visitor(request, table)
        view = table.view(player) if at is None else _earlier(table, player, at, seen_by)
    key, scene = await host.draw(view, focus, Screen(width, height, tray, zoom), ground)
    shown = view.as_dict(len(view.log), with_moves=False)
    return Drawn(view.step, view.state.heading(), shown["scores"], shown["titles"], key, scene)


def _earlier(table: HostedMatch, player: Player | None, lines: int, seen_by: str | None) -> View:
    if seen_by is None:
        return table.match.earlier_view(player.seat if player else None, lines)
    check_over(table, "Another side's view")
    everything = seen_by == "everything"
    return table.match.earlier_view(None if everything else seen_by, lines, everything)


@get("/api/matches/{match:str}/scores")
async def read_scores(host: Host, request: Caller, match: str) -> dict[str, list[Modifier]]:
    """For each seat, the lines that add up to its score."""
    async with host.looking_at(match) as table:
        return table.view(visitor(request, table)).score_sheets()


@get("/api/matches/{match:str}/log")
async def read_log(host: Host, match: str, seen_by: Short = "everything") -> list[Line]:
    """A finished game's log as one seat saw it, or with every secret."""
    async with host.looking_at(match) as table:
        return list(_earlier(table, None, 0, seen_by).log)


@get("/api/matches/{match:str}/events", media_type="text/event-stream")
async def stream_events(host: Host, request: Caller, match: str) -> Events:
    host.streams.check_room()
    async with host.looking_at(match) as table:
        player = visitor(request, table)

    async def events() -> AsyncIterator[bytes]:
        with host.streams.watching(match, player.place if player else None) as watcher:
            async with host.looking_at(match) as current:
                watcher.look_at(current)
            async for event in watcher.events():
                yield event

    return Events(events())


@get("/api/matches/{match:str}/record")
async def download_record(host: Host, match: str) -> File:
    async with host.looking_at(match) as table:
        check_over(table, "The record")
    record = await asyncio.to_thread(table.match.record)
    return File(msgspec.json.encode(record), "application/json", f"{record.game}-{table.id}.json")
