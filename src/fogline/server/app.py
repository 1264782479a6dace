"""Joins the routes into one application, and gives every error the same shape."""

import logging
from importlib.metadata import version

from litestar import Litestar, Response
from litestar.config.compression import CompressionConfig
from litestar.di import Provide
from litestar.exceptions import HTTPException
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.types import ASGIApp

from fogline.base.errors import FoglineError, IllegalMove, OutOfFaces
from fogline.drawing.svg import Svg
from fogline.server import limits
from fogline.server.cache import Cache
from fogline.server.guard import Guard
from fogline.server.host import Host
from fogline.server.limits import RequestRefused
from fogline.server.patches import Patching
from fogline.server.routes import battles, company, games, pages, playing, review, starting
from fogline.server.routes.shapes import AnyRequest, Problem

LONGEST_ERROR = 8000
# A stream must not wait for a buffer to fill.
COMPRESSION = CompressionConfig("gzip", gzip_compress_level=4, exclude="/events$")


def _explain(request: AnyRequest, error: Exception) -> Response[Problem]:
    if isinstance(error, FoglineError):
        rule = error.rule if isinstance(error, IllegalMove) else None
        sides = error.sides if isinstance(error, OutOfFaces) else None
        status = error.status if isinstance(error, RequestRefused) else 422
        return Response(Problem(str(error)[:LONGEST_ERROR], rule, sides), status_code=status)
    if isinstance(error, HTTPException) and error.status_code < 500:
        faults = error.extra if isinstance(error.extra, list) else []
        causes = "; ".join(f"{fault.get('key', 'body')}: {fault['message']}" for fault in faults)
        text = f"Cannot read the request. {causes}" if causes else error.detail
        return Response(Problem(text[:LONGEST_ERROR]), status_code=error.status_code, headers=error.headers)
    logging.getLogger("fogline").error("A request failed.", exc_info=error)
    return Response(Problem("The table met a fault of its own. Nothing was changed."), status_code=500)


def make_app(host: Host) -> ASGIApp:
    async def provide_host() -> Host:
        return host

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
        [
            route
            for module in (games, battles, starting, playing, review, company, pages)
            for route in module.ROUTES
        ],
        dependencies={"host": Provide(provide_host)},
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
