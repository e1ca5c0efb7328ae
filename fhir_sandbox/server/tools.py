"""Running a pack's tool. It makes its requests as the agent, so the log, the gate, faults and scopes hold."""

import re
from datetime import datetime
from functools import partial
from urllib.parse import quote

import httpx
from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response

from fhir_sandbox.client.tools.definitions import Asked, Tool, no_such_tool
from fhir_sandbox.client.tools.toolbox import Toolbox, ToolResult
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.core.packs.pack import failure_in
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.sandbox.briefing import briefing, pack_tools
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.server.exchange import read_body
from fhir_sandbox.server.inline import InlineTransport
from fhir_sandbox.server.scheduling import scheduler_of
from fhir_sandbox.tasks.job import Job

_ANY_SIZE = 10**11
_TRIES = 50


class _Refused(Exception):
    def __init__(self, result: ToolResult) -> None:
        self.result = result


def add_tools_route(app: FastAPI, sandboxes: Sandboxes) -> None:
    def run(id: str, name: str, body: bytes, toolbox: Toolbox) -> Response:
        if (found := (tools := pack_tools(sandboxes, id)).get(name)) is None:
            raise FhirError(404, no_such_tool(name, tools))

        has_written = False  # after which calling it again is not safe

        def send(request: str, body: Json) -> Json:
            nonlocal has_written
            method, _, path = request.partition(" ")
            # A fault's "nothing was done" would be false of a tool that has written, so it tries again by itself.
            for _ in range(_TRIES if has_written else 1):
                if (result := toolbox.request(Asked(method, path, body))).status not in (429, 503):
                    break
            if result.status not in (200, 201):
                raise _Refused(result)
            has_written |= method != "GET"
            return loads(result.text)

        about = briefing(sandboxes, id)
        job = Job(about["prompt"], datetime.fromisoformat(about["now"]), send, packs=sandboxes.packs)
        try:
            given = Tool.declared(found.declaration).read(body.decode("utf-8-sig", "replace").strip())
            return Response(dumps(found.function(job, **given)), media_type="application/json")
        except _Refused as refused:  # as the agent would have been told, had it sent that request
            pause = re.findall(r"^Retry-After: (\d+)$", refused.result.text, re.MULTILINE)
            again = {"Retry-After": pause[0]} if pause and refused.result.status != 202 and not has_written else {}
            return Response(refused.result.text, refused.result.status or 500, again, "text/plain")
        except ValueError as error:
            raise FhirError(422, str(error), "business-rule") from None
        except Exception as error:
            cause = failure_in(found.path, error, f"tools/{found.path.name}")
            raise sandboxes.outages.fail(id, 500, cause) from None

    async def tool(request: Request) -> Response:
        body, toolbox = await read_body(request, sandboxes.limits), toolbox_for(request)
        toolbox.max_bytes = _ANY_SIZE
        return await scheduler_of(request).patiently(
            partial(run, request.path_params["id"], request.path_params["name"], body, toolbox)
        )

    app.router.add_route("/s/{id}/tools/{name}", tool, ["POST"])


def toolbox_for(request: Request) -> Toolbox:
    """It calls this application with the caller's token, and the caller's Host for links."""
    root = f"{request.scope['scheme']}://inline.invalid"
    headers = [(name, value) for name, value in request.headers.raw if name in (b"host", b"authorization")]
    client = httpx.Client(transport=InlineTransport(request.app, root), headers=headers, trust_env=False)
    return Toolbox(client, f"{root}/s/{quote(request.path_params['id'], safe='')}")
