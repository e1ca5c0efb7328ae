"""The routes that an agent is given. None reaches a goal, a reset or another sandbox."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response

from fhir_sandbox.core.events import RefusalEvent
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.sandbox import pipeline, talking
from fhir_sandbox.sandbox.briefing import briefing
from fhir_sandbox.sandbox.ending import finish, read_ending
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.guards.budget import log_other_request
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.notebook import read_notebook, write_notebook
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

    async def task(request: Request) -> Response:
        id = request.path_params["id"]
        return json_response(
            await blocking(request, briefing, sandboxes, id) | {"fhir_url": urls(request, id)["fhir_url"]}
        )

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

    async def say(request: Request) -> Response:
        text = (await read_object(request, limits, ("text",))).get("text")
        return json_response(
            await scheduler_of(request).patiently(partial(talking.say, sandboxes, request.path_params["id"], text))
        )

    async def notebook(request: Request) -> Response:
        where = sandboxes, request.path_params["id"]
        if request.method in ("GET", "HEAD"):
            return json_response(await blocking(request, read_notebook, *where))
        text = (await read_object(request, limits, ("text",))).get("text")
        return json_response(await blocking(request, write_notebook, *where, text))

    # Plain routes: FastAPI's own would spend more on each request than a read does.
    for base_path in ("/s/{id}/fhir", "/fhir"):
        app.router.add_route(base_path + "/{path:path}", fhir, _METHODS)
        app.router.add_route(base_path, fhir, _METHODS)
    app.router.add_route("/s/{id}/task", task, ["GET"])
    app.router.add_route("/s/{id}/notebook", noting_refusals("notebook", notebook), ["GET", "POST", "PUT"])
    for name, route in (("finish", end), ("say", say)):
        app.router.add_route(f"/s/{{id}}/{name}", noting_refusals(name, route), ["POST"])
