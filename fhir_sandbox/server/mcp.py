"""A sandbox over MCP's streamable HTTP. Its errors are JSON-RPC's, which is what MCP's clients show."""

from collections.abc import Awaitable, Callable
from functools import cache

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from fhir_sandbox.client.tools.toolbox import Toolbox
from fhir_sandbox.core.errors import InputError, require_extra
from fhir_sandbox.core.events import TokenEvent
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.guards.budget import log_other_request
from fhir_sandbox.sandbox.guards.tokens import authenticate
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.server.exchange import json_response, read_body, urls
from fhir_sandbox.server.inline import INLINE
from fhir_sandbox.server.scheduling import blocking
from fhir_sandbox.server.tools import toolbox_for

Answer = Callable[[Toolbox, bytes, Scope, Receive, Send], Awaitable[None]]
_INVALID_REQUEST = -32600


def add_mcp_route(app: FastAPI, sandboxes: Sandboxes) -> None:
    def admit(request: Request) -> Answer:
        """Raises FhirError."""
        if INLINE in request.scope:
            raise FhirError(501, "MCP needs a server that listens on a socket")
        id = request.path_params["id"]
        base = FhirBase(sandboxes, id, urls(request, id)["fhir_url"])
        if base.state().settings.smart:
            try:
                with sandboxes.enter(id) as sandbox:
                    authenticate(base, sandbox, request.headers.get("authorization", ""))
            except FhirError as error:
                log_other_request(sandboxes, id, TokenEvent(error.status, error=f"MCP: {error}"))
                raise
        return _load_sdk()

    async def mcp(request: Request) -> Response:
        try:
            answer = await blocking(request, admit, request)
            body = await read_body(request, sandboxes.limits)
        except FhirError as error:
            if error.status >= 500:
                sandboxes.outages.note(request.path_params["id"], error)
            return mcp_refusal(error)
        return _SdkResponse(answer, toolbox_for(request), body)

    app.router.add_route("/s/{id}/mcp", mcp, ["POST"])


def mcp_refusal(error: FhirError) -> Response:
    refusal = {"jsonrpc": "2.0", "id": None, "error": {"code": _INVALID_REQUEST, "message": str(error)}}
    response = json_response(refusal, error.status)
    response.headers.update(error.headers)
    return response


@cache
def _load_sdk() -> Answer:
    try:
        require_extra("mcp", "mcp", "MCP")
    except InputError as error:
        raise FhirError(501, str(error)) from None
    from fhir_sandbox.server.mcp_protocol import answer_post

    return answer_post


class _SdkResponse(Response):
    """A response that the SDK writes and sends itself."""

    def __init__(self, answer: Answer, toolbox: Toolbox, body: bytes) -> None:
        self._answer = answer
        self._toolbox = toolbox
        self._request_body = body

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._answer(self._toolbox, self._request_body, scope, receive, send)
