"""The routes that an agent is given. None reaches a goal, a reset or another sandbox."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response

from fhir_sandbox.core.events import RefusalEvent
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.parts.part import RoutedAction
from fhir_sandbox.parts.registry import ROUTED_ACTIONS
from fhir_sandbox.sandbox import clock, pipeline
from fhir_sandbox.sandbox.actions import call_action
from fhir_sandbox.sandbox.briefing import briefing
from fhir_sandbox.sandbox.ending import finish, read_ending
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.guards.budget import log_other_request
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.server.exchange import fhir_response, json_response, read_fhir_request, read_object, urls
from fhir_sandbox.server.scheduling import blocking, scheduler_of

Route = Callable[[Request], Awaitable[Response]]
_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
_BASE = re.compile(r"(?:/s/[^/]+)?/fhir(?=/|$)")


def add_agent_routes(app: FastAPI, sandboxes: Sandboxes) -> None:
    limits = sandboxes.limits

    async def fhir(request: Request) -> Response:
        id, base_url, fhir_request = await read_fhir_request(request, limits, _BASE)
        response = await pipeline.handle(FhirBase(sandboxes, id, base_url), fhir_request, scheduler_of(request))
        return fhir_response(response)

    def read_briefing(id: str) -> dict[str, Json]:
        with sandboxes.enter(id) as sandbox:
            return briefing(sandbox)

    async def task(request: Request) -> Response:
        id = request.path_params["id"]
        about = await blocking(request, read_briefing, id)
        return json_response(about | {"fhir_url": urls(request, id)["fhir_url"]})

    def noting_refusals(name: str, route: Route) -> Route:
        async def noted(request: Request) -> Response:
            try:
                return await route(request)
            except FhirError as error:
                event = RefusalEvent("POST", name, error.status, error=str(error))
                await blocking(request, log_other_request, sandboxes, request.path_params["id"], event)
                raise

        return noted

    async def end(request: Request) -> Response:
        ending = read_ending(await read_object(request, limits, ("answer", "outcome", "message")))
        await blocking(request, finish, sandboxes, request.path_params["id"], ending)
        return json_response({"finished": True})

    async def wait(request: Request) -> Response:
        asked = await read_object(request, limits, clock.WAIT_KEYS)
        waited = await blocking(request, clock.wait, sandboxes, request.path_params["id"], asked)
        return json_response(waited.as_json())

    async def act(action: RoutedAction, request: Request) -> Response:
        arguments = await read_object(request, limits, action.keys) if action.keys else {}
        call = partial(call_action, sandboxes, request.path_params["id"], action, arguments)
        return json_response(await scheduler_of(request).patiently(call))

    # Plain routes: FastAPI's own would spend more on each request than a read does.
    for base_path in ("/s/{id}/fhir", "/fhir"):
        app.router.add_route(base_path + "/{path:path}", fhir, _METHODS)
        app.router.add_route(base_path, fhir, _METHODS)
    app.router.add_route("/s/{id}/task", task, ["GET"])
    app.router.add_route("/s/{id}/finish", noting_refusals("finish", end), ["POST"])
    app.router.add_route("/s/{id}/wait", noting_refusals("wait", wait), ["POST"])
    for action in ROUTED_ACTIONS:
        route = noting_refusals(action.route, partial(act, action))
        app.router.add_route(f"/s/{{id}}/{action.route}", route, list(action.methods))
