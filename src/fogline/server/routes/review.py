"""The review of a finished match."""

from litestar import get

from fogline.server import jobs
from fogline.server.host import Host
from fogline.server.routes.shapes import PROBLEMS, AnyRequest, check_over, visitor


@get("/api/matches/{match:str}/review", responses=PROBLEMS)
async def review_match(host: Host, request: AnyRequest, match: str) -> jobs.Reviewed:
    """The findings of `fogline review --json`, then their words and pictures. A token names the reader."""
    async with host.looking_at(match) as table:
        check_over(table, "A review")
        player = visitor(request, table)
    return (await host.reviews_of(table))[player.seat if player else None]


ROUTES = [review_match]
