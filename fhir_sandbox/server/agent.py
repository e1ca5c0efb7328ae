"""The routes that an agent is given. None reaches a goal, a reset or another sandbox."""

import re
from collections.abc import Awaitable, Callable

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response

from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest import messages
from fhir_sandbox.sandbox import talking
from fhir_sandbox.sandbox.ending import read_ending
from fhir_sandbox.sandbox.notebook import read_notebook, write_notebook
from fhir_sandbox.sandbox.serving import Serving
from fhir_sandbox.server.exchange import fhir_response, json_response, read_fhir_request, read_object, urls
from fhir_sandbox.server.inline import blocking, patiently, pause

Route = Callable[[Request], Awaitable[Response]]
_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
_BASE = re.compile(r"(?:/s/[^/]+)?/fhir(?=/|$)")


def add_agent_routes(app: FastAPI, serving: Serving) -> None:
    limits = serving.sandboxes.limits

    async def fhir(request: Request) -> Response:
        id, base, own = await read_fhir_request(request, limits, _BASE)
        steps = serving.exchange(id, base, own)
        step = next(steps)
        while not isinstance(step, messages.Response):
            if step:
                await pause(request, step)
            step = await blocking(request, steps.__next__)
        return fhir_response(step)

    async def task(request: Request) -> Response:
        id = request.path_params["id"]
        return json_response(
            await blocking(request, serving.briefing, id) | {"fhir_url": urls(request, id)["fhir_url"]}
        )

    def noting_refusals(name: str, route: Route) -> Route:
        async def noted(request: Request) -> Response:
            try:
                return await route(request)
            except FhirError as error:
                entry = {"kind": "refusal", "method": "POST", "url": name, "status": error.status, "error": str(error)}
                await blocking(request, serving.note, request.path_params["id"], entry)
                raise

        return noted

    async def finish(request: Request) -> Response:
        ending = read_ending(await read_object(request, limits, ("answer", "outcome", "message")))
        await blocking(request, serving.finish, request.path_params["id"], ending)
        return json_response({"finished": True})

    async def say(request: Request) -> Response:
        text = (await read_object(request, limits, ("text",))).get("text")
        return json_response(await patiently(request, talking.say, serving.sandboxes, request.path_params["id"], text))

    async def notebook(request: Request) -> Response:
        where = serving.sandboxes, request.path_params["id"]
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
    for name, route in (("finish", finish), ("say", say)):
        app.router.add_route(f"/s/{{id}}/{name}", noting_refusals(name, route), ["POST"])
