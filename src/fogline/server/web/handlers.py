"""Serves a route through Litestar, which checks its parameters and describes it."""

from inspect import Parameter, Signature, signature
from typing import Annotated, Any, get_args, get_origin

from litestar import Request, Response, params
from litestar.handlers import HTTPRouteHandler
from litestar.openapi import ResponseSpec
from litestar.response import Stream
from msgspec import Meta

from fogline.server.club.host import ClubHost
from fogline.server.club.players import KEY_HEADER
from fogline.server.routes.problems import Problem
from fogline.server.routes.route import Caller, Events, File, Route

AnyRequest = Request[Any, Any, Any]
ANSWERS: dict[object, object] = {File: Response[bytes], Events: Stream}
PROBLEMS = {
    status: ResponseSpec(Problem, description=meaning, generate_examples=False)
    for status, meaning in {
        400: "The request cannot be read.",
        403: "The token does not allow this.",
        404: "There is no such thing.",
        409: "The step is stale.",
        413: "The request is too large.",
        422: "The move is illegal, or a name or value is unknown.",
        429: "A limit has been reached.",
    }.items()
}


def handler_for(route: Route, host: ClubHost) -> HTTPRouteHandler:
    declared = signature(route.function)

    async def handle(request: AnyRequest, **given: object) -> object:
        if "host" in declared.parameters:
            given["host"] = host
        if "request" in declared.parameters:
            key = request.headers.get(KEY_HEADER)
            player = None if key is None else await host.player_with(key, may_enrol=route.method == "POST")
            given["request"] = Caller(request.headers, player)
        return _response(await route.function(**given))

    parameters = [Parameter("request", Parameter.KEYWORD_ONLY, annotation=AnyRequest)] + [
        each.replace(kind=Parameter.KEYWORD_ONLY, annotation=_limited(each.annotation))
        for each in declared.parameters.values()
        if each.name not in ("host", "request")
    ]
    answer = ANSWERS.get(declared.return_annotation, declared.return_annotation)
    handle.__signature__ = Signature(parameters, return_annotation=answer)  # type: ignore[attr-defined]
    handle.__annotations__ = {each.name: each.annotation for each in parameters} | {"return": answer}
    handle.__name__, handle.__doc__ = route.function.__name__, route.function.__doc__
    handler = HTTPRouteHandler(
        route.path,
        http_method=route.method,  # type: ignore[arg-type]
        status_code=route.status,
        media_type=route.media_type,
        responses=PROBLEMS,
    )
    return handler(handle)


def _limited(hint: Any) -> Any:
    """Litestar has its own way to state the limits of a query's parameter."""
    if get_origin(hint) is Annotated and isinstance(limits := get_args(hint)[1], Meta):
        return Annotated[
            get_args(hint)[0], params.Parameter(ge=limits.ge, le=limits.le, max_length=limits.max_length)
        ]
    return hint


def _response(answer: object) -> object:
    if isinstance(answer, Events):
        return Stream(answer.chunks, media_type="text/event-stream", headers={"x-accel-buffering": "no"})
    if isinstance(answer, File):
        headers = {"content-disposition": f'attachment; filename="{answer.name}"'} if answer.name else None
        return Response(answer.content, media_type=answer.media_type, headers=headers)
    return answer
