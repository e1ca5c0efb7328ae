"""The ASGI application. Every error that it gives is an OperationOutcome."""

import re
from collections.abc import Sequence

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from fhir_sandbox.core.errors import InputError, shorten
from fhir_sandbox.core.task_errors import TaskError, key_of
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.rest import messages
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.sandbox.lifecycle import DEFAULT, Sandboxes
from fhir_sandbox.server.agent import add_agent_routes
from fhir_sandbox.server.control import add_control_routes, require_token
from fhir_sandbox.server.episode_urls import EpisodeUrls
from fhir_sandbox.server.exchange import fhir_response, json_response
from fhir_sandbox.server.live import live_page
from fhir_sandbox.server.mcp import add_mcp_route, mcp_refusal
from fhir_sandbox.server.origins import OriginPolicy, is_mcp
from fhir_sandbox.server.scheduling import blocking
from fhir_sandbox.server.smart import add_smart_discovery, add_smart_routes
from fhir_sandbox.server.tools import add_tools_route

_EXPOSED = ["Location", "Content-Location", "ETag", "Last-Modified", "Retry-After", "WWW-Authenticate", "Warning"]
_DEFAULT_SANDBOX = re.compile(r"/(fhir|s/default)(/|$)")


def create_app(
    sandboxes: Sandboxes,
    token: str,
    public_url: str | None = None,
    allow_origins: Sequence[str] = (),
    listening_on: str = "127.0.0.1",
    serves_default: bool = True,
) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.token = token
    app.state.public_url = public_url and public_url.rstrip("/")
    app.state.outages = sandboxes.outages
    app.state.database = sandboxes.database
    add_smart_discovery(app, sandboxes)
    add_agent_routes(app, sandboxes)
    add_mcp_route(app, sandboxes)
    add_tools_route(app, sandboxes)
    add_control_routes(app, sandboxes)
    add_smart_routes(app, sandboxes)  # late, since each request is tried against the routes in turn
    app.router.add_route("/", live_page, ["GET"])
    app.router.add_route("/health", _health, ["GET"])
    for kind in (FhirError, InputError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _refuse)
    if not serves_default:
        app.add_middleware(_WithoutDefault)  # within EpisodeUrls, so that it sees the plain path
    app.add_middleware(EpisodeUrls, sandboxes)
    app.add_middleware(_CorsAndGzip)
    trusted = [*allow_origins, *_registered_apps(sandboxes)]
    if public_url:
        trusted.append(public_url)
    app.add_middleware(_CheckingOrigin, OriginPolicy(trusted, listening_on, token))
    return app


def _registered_apps(sandboxes: Sandboxes) -> list[str]:
    """SMART has a server allow the origins of its registered clients (app-launch.html, on CORS)."""
    clients = sandboxes.settings.get("smart_clients", ())
    return [uri for client in clients for uri in client.get("redirect_uris") or () if uri.startswith("http")]


class _WithoutDefault:
    """Hides `default` in a run. By comparing its own sandbox with that, an agent would find what its task planted."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        responder = self._app
        if _DEFAULT_SANDBOX.match(scope["path"]):
            cause = "this run does not serve the default sandbox; use your task's URL, or run with --sandbox default"
            responder = fhir_response(messages.Response.refusing(FhirError(404, cause)))
        await responder(scope, receive, send)


class _CheckingOrigin:
    """This comes before CORS, so that a refused page can read nothing, and its request never reaches a sandbox."""

    def __init__(self, app: ASGIApp, policy: OriginPolicy) -> None:
        self._app = app
        self._policy = policy

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        responder = self._app
        try:
            self._policy.check(scope)
        except FhirError as error:
            responder = fhir_response(messages.Response.refusing(error))
            if is_mcp(scope):
                responder = mcp_refusal(error)
        await responder(scope, receive, send)


class _CorsAndGzip:
    """Applies CORS and gzip only to a request that asks for one: passing through them costs a quarter of a read."""

    def __init__(self, app: ASGIApp) -> None:
        self._plain = app
        self._wrapped = CORSMiddleware(
            GZipMiddleware(app, minimum_size=1000, compresslevel=1),
            allow_origins=["*"],
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=_EXPOSED,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for name, value in scope.get("headers", ()):
            if name == b"origin" or (name == b"accept-encoding" and b"gzip" in value):
                return await self._wrapped(scope, receive, send)
        return await self._plain(scope, receive, send)


async def _health(request: Request) -> Response:
    await blocking(request, request.app.state.database.ping)
    return json_response({"status": "ready"})


async def _refuse(request: Request, error: Exception) -> Response:
    refusal = _as_refusal(request, error)
    outages = request.app.state.outages
    is_agents_route = request.scope["path"].startswith(("/s/", "/fhir"))
    id = request.path_params.get("id", DEFAULT)
    if isinstance(error, Unavailable):
        outages.see()
        if is_agents_route:
            outages.note(id, error)
    elif is_agents_route and refusal.status == 500 and not isinstance(error, FhirError):
        await blocking(request, outages.fail, id, refusal.status, str(refusal))
    return fhir_response(messages.Response.refusing(refusal))


def _as_refusal(request: Request, error: Exception) -> FhirError:
    if isinstance(error, FhirError):
        return error
    if isinstance(error, TaskError):
        return FhirError(400, [Issue("invalid", cause, key_of(location)) for location, cause in error.faults])
    if isinstance(error, InputError):
        return FhirError(400, str(error))
    if isinstance(error, ClientDisconnect):
        return FhirError(400, "the connection closed before the body ended")
    if not isinstance(error, HTTPException):
        return FhirError(500, "the server failed; its log has the cause")
    path = request.scope["path"]
    if path.startswith("/control"):
        try:
            require_token(request)
        except FhirError as refusal:
            return refusal
    hint = "; the FHIR base is /fhir, or /s/{id}/fhir for a sandbox of your own" if error.status_code == 404 else ""
    refused = FhirError(error.status_code, f"there is no route for {request.method} {shorten(path)}{hint}")
    refused.headers.update(error.headers or {})
    return refused
