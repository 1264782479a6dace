"""The review of a finished match."""

from fogline.server import jobs
from fogline.server.host import Host
from fogline.server.routes.route import Caller, get
from fogline.server.routes.shapes import check_over, visitor


@get("/api/matches/{match:str}/review")
async def review_match(host: Host, request: Caller, match: str) -> jobs.Reviewed:
    """The findings of `fogline review --json`, then their words and pictures. A token names the reader."""
    async with host.looking_at(match) as table:
        check_over(table, "A review")
        player = visitor(request, table)
    return (await host.reviews_of(table))[player.seat if player else None]
