"""The review of a finished match."""

import asyncio

import msgspec
from litestar import get

from fogline.server import jobs, limits
from fogline.server.host import Host
from fogline.server.routes.shapes import PROBLEMS, AnyRequest, check_over, visitor


@get("/api/matches/{match:str}/review", responses=PROBLEMS)
async def review_match(host: Host, request: AnyRequest, match: str) -> jobs.Reviewed:
    """The findings of `fogline review --json`, then their words and pictures. A token names the reader."""
    async with host.looking_at(match) as table:
        check_over(table, "A review")
        player = visitor(request, table)
    reader = player.seat if player else None
    if reader not in table.reviews:
        record = msgspec.json.encode(await asyncio.to_thread(table.match.record)).decode()
        table.reviews[reader] = await host.calculators.serve(
            jobs.review, record, limits.REVIEW_SECONDS, reader
        )
    return table.reviews[reader]


ROUTES = [review_match]
