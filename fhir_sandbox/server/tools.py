"""The route of a task's own tools: the actions of a pack's parts, and the functions in a pack's tools/."""

from functools import partial
from urllib.parse import quote

import httpx
from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response

from fhir_sandbox.client.tools.definitions import FhirRequest, Tool, no_such_tool
from fhir_sandbox.client.tools.toolbox import PASSED_ON, Toolbox, ToolResult
from fhir_sandbox.core.lossless_json import Json, loads
from fhir_sandbox.core.packs.pack import failure_in
from fhir_sandbox.core.packs.tools import PackTool
from fhir_sandbox.fhir.r4.dates import moment
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.sandbox.actions import call_action
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.server.exchange import json_response, read_body
from fhir_sandbox.server.inline import InlineTransport
from fhir_sandbox.server.scheduling import scheduler_of
from fhir_sandbox.tasks.job import WAIT, Job, wait_body

_ANY_SIZE = 10**11
_TRIES = 50


class _Refused(Exception):
    def __init__(self, result: ToolResult) -> None:
        self.result = result


def add_tools_route(app: FastAPI, sandboxes: Sandboxes) -> None:
    def call(id: str, name: str, body: bytes, toolbox: Toolbox) -> Response:
        with sandboxes.enter(id) as sandbox:
            tools = sandbox.stage.tools() if sandbox.task else {}
        if name not in tools:
            raise FhirError(404, no_such_tool(name, tools))
        tool = tools[name]
        try:
            arguments = Tool.declared(tool.declaration).read(body.decode("utf-8-sig", "replace").strip())
        except ValueError as error:
            raise FhirError(422, str(error), "business-rule") from None
        if isinstance(tool, PackTool):
            return run_function(tool, arguments, sandbox, toolbox)
        return json_response(call_action(sandboxes, id, tool, arguments))

    def run_function(tool: PackTool, arguments: Json, sandbox: LoadedSandbox, toolbox: Toolbox) -> Response:
        """The function makes its requests as the agent, so the log, the gate, faults and scopes hold."""
        has_written = False  # after which calling it again is not safe
        has_sent = False
        personality = sandbox.state.settings.personality
        # A tool that relies on _sort must be refused, and not given its results in another order.
        fhir_headers = {"Prefer": "handling=strict"} if personality else {}

        def send(request: str, body: Json, headers: dict[str, str] | None = None) -> Json:
            nonlocal has_written, has_sent
            method, _, path = request.partition(" ")
            # A fault's "nothing was done" would be false of a tool that has written, so it tries again by itself.
            # So does one under a rate limit, which might never get through all its requests in one go.
            tries_again = has_written or (has_sent and personality and personality.rate_limit)
            has_sent = True
            for _ in range(_TRIES if tries_again else 1):
                if method == WAIT:
                    result = toolbox.wait(wait_body(path))
                else:
                    result = toolbox.request(FhirRequest(method, path, body, fhir_headers | (headers or {})))
                if result.status not in (429, 503):
                    break
            if result.status not in (200, 201):
                raise _Refused(result)
            has_written |= method != "GET"
            return loads(result.text)

        now = moment(sandbox.told_time, sandbox.zone)
        start = moment(sandbox.stage.scene.now, sandbox.zone)
        job = Job(
            sandbox.stage.prompt, now, send, packs=sandboxes.packs, start=start, has_personality=bool(personality)
        )
        try:
            return json_response(tool.function(job, **arguments))
        except _Refused as refused:  # the agent is told what it would have been, had it sent that request
            result = refused.result
            may_retry = result.retry_after and result.status != 202 and not has_written
            headers = {"Retry-After": str(result.retry_after)} if may_retry else {}
            return Response(result.text, result.status or 500, headers, PASSED_ON)
        except ValueError as error:
            raise FhirError(422, str(error), "business-rule") from None
        except Exception as error:
            cause = failure_in(tool.path, error, f"tools/{tool.path.name}")
            raise sandboxes.outages.fail(sandbox.id, 500, cause) from None

    async def route(request: Request) -> Response:
        body = await read_body(request, sandboxes.limits)
        toolbox = toolbox_for(request)
        toolbox.max_bytes = _ANY_SIZE
        work = partial(call, request.path_params["id"], request.path_params["name"], body, toolbox)
        return await scheduler_of(request).patiently(work)

    app.router.add_route("/s/{id}/tools/{name}", route, ["POST"])


def toolbox_for(request: Request) -> Toolbox:
    """Returns a toolbox that calls this application with the caller's token, and with the caller's Host for links."""
    root = f"{request.scope['scheme']}://inline.invalid"
    headers = [(name, value) for name, value in request.headers.raw if name in (b"host", b"authorization")]
    client = httpx.Client(transport=InlineTransport(request.app, root), headers=headers, trust_env=False)
    return Toolbox(client, f"{root}/s/{quote(request.path_params['id'], safe='')}")
