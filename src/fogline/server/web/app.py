"""Joins the routes into one application, and gives every error the same shape."""

from importlib.metadata import version

from litestar import Litestar, Response
from litestar.config.compression import CompressionConfig
from litestar.exceptions import HTTPException
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.types import ASGIApp

from fogline.drawing.svg import Svg
from fogline.server import limits
from fogline.server.cache import Cache
from fogline.server.club import endings, players, seats
from fogline.server.club.host import ClubHost
from fogline.server.routes import shared
from fogline.server.routes.problems import LONGEST_ERROR, Problem, problem_of
from fogline.server.routes.route import routes_in
from fogline.server.web import pages
from fogline.server.web.guard import Guard
from fogline.server.web.handlers import AnyRequest, handler_for
from fogline.server.web.patches import Patching

ROUTES = [*shared.ROUTES, *routes_in(players, seats, endings)]
# A stream must not wait for a buffer to fill.
COMPRESSION = CompressionConfig("gzip", gzip_compress_level=4, exclude="/events$")


def _explain(request: AnyRequest, error: Exception) -> Response[Problem]:
    if isinstance(error, HTTPException) and error.status_code < 500:
        faults = error.extra if isinstance(error.extra, list) else []
        causes = "; ".join(f"{fault.get('key', 'body')}: {fault['message']}" for fault in faults)
        text = f"Cannot read the request. {causes}" if causes else error.detail
        return Response(Problem(text[:LONGEST_ERROR]), status_code=error.status_code, headers=error.headers)
    status, problem = problem_of(error)
    return Response(problem, status_code=status)


def make_app(host: ClubHost) -> ASGIApp:
    description = OpenAPIConfig(
        title="fogline",
        version=version("fogline"),
        path="/api",
        render_plugins=[JsonRenderPlugin(path="/openapi.json")],
        use_handler_docstrings=True,
        components=Components(security_schemes={"seat": SecurityScheme(type="http", scheme="bearer")}),
        security=[{"seat": []}, {}],
    )
    app = Litestar(
        [*(handler_for(route, host) for route in ROUTES), *pages.ROUTES],
        exception_handlers={Exception: _explain, 404: _explain},
        openapi_config=description,
        middleware=[
            DefineMiddleware(CompressionMiddleware, config=COMPRESSION),
            DefineMiddleware(Patching, sent=Cache[bytes](limits.MEMORY_FOR_PATCHES)),
        ],
        request_max_body_size=limits.LARGEST_UPLOAD,
        type_encoders={Svg: str.__str__},
        logging_config=None,
    )
    return Guard(app, host.settings)
