"""The review of a finished match."""

import asyncio

import msgspec
from litestar import get

from fogline.server import jobs, limits
from fogline.server.host import Host
from fogline.server.routes.shapes import PROBLEMS, check_over


@get("/api/matches/{match:str}/review", responses=PROBLEMS)
async def review_match(host: Host, match: str) -> jobs.Reviewed:
    """The findings as `fogline review --json` gives them, then in words, and their chart as SVG."""
    async with host.looking_at(match) as table:
        check_over(table, "A review")
    if table.reviewed is None:
        record = msgspec.json.encode(await asyncio.to_thread(table.match.record)).decode()
        table.reviewed = await host.calculators.serve(jobs.review, record, limits.REVIEW_SECONDS)
    return table.reviewed


ROUTES = [review_match]
