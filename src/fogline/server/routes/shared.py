"""The routes that need no server, which the pocket edition has too."""

from fogline.server.routes import (
    battles,
    companion,
    company,
    games,
    lists,
    odds,
    playing,
    review,
    starting,
    workshop,
)
from fogline.server.routes.route import routes_in

ROUTES = routes_in(games, odds, companion, battles, workshop, starting, playing, review, company, lists)
