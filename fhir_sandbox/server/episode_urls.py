"""URLs that serve for one episode of a leased sandbox, so that a late agent cannot act in the next.

`/e/{episode}/s/{id}/...` is `/s/{id}/...` until the sandbox is reset, and is refused from then on.
"""

import re

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest import messages
from fhir_sandbox.sandbox import leases
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.server.exchange import EPISODE_PREFIX, fhir_response
from fhir_sandbox.server.scheduling import blocking

_EPISODE_URL = re.compile(rb"(?P<prefix>/e/(?P<episode>\d{1,18}))/s/(?P<id>[\w-]+)(?P<route>/[^/]*)?")


class EpisodeUrls:
    def __init__(self, app: ASGIApp, sandboxes: Sandboxes) -> None:
        self._app = app
        self._sandboxes = sandboxes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        url = _EPISODE_URL.match(scope.get("raw_path", b""))
        if url is None:
            return await self._app(scope, receive, send)
        id = url["id"].decode()
        is_fhir = url["route"] in (b"/fhir", b"/mcp", b"/tools")
        try:
            await blocking(Request(scope), leases.require_episode, self._sandboxes, id, int(url["episode"]), is_fhir)
        except FhirError as refusal:
            return await fhir_response(messages.Response.refusing(refusal))(scope, receive, send)
        length = len(url["prefix"])
        plain = {"path": scope["path"][length:], "raw_path": scope["raw_path"][length:]}
        return await self._app({**scope, **plain, EPISODE_PREFIX: url["prefix"].decode()}, receive, send)
