"""The application with no socket and no event loop: a request runs to its end in the caller's thread."""

from typing import Any

import httpx
from starlette.types import ASGIApp, Message

from fhir_sandbox.core.event_loop import run_inline

INLINE = "fhir_sandbox.inline"  # in the scope


class InlineTransport(httpx.BaseTransport):
    """`root` is the URL that the application stands for. No other can be reached through it."""

    def __init__(self, app: ASGIApp, root: str) -> None:
        self._app = app
        self._root = httpx.URL(root)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        url = request.url
        root = self._root
        if url.netloc != root.netloc:
            raise httpx.ConnectError(f"this client reaches {root} alone", request=request)
        raw_path = url.raw_path.partition(b"?")[0].removeprefix(root.raw_path.rstrip(b"/"))
        headers = [(name.lower(), value) for name, value in request.headers.raw if name.lower() != b"accept-encoding"]
        scope: dict[str, Any] = {
            "type": "http",
            "http_version": "1.1",
            "method": request.method,
            "scheme": url.scheme,
            "path": url.path.removeprefix(root.path.rstrip("/")),
            "raw_path": raw_path,
            "query_string": url.query,
            "headers": headers,
            "server": (url.host, url.port),
            INLINE: True,
        }
        sent: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": request.read()}

        async def send(message: Message) -> None:
            sent.append(message)

        run_inline(self._app(scope, receive, send))  # type: ignore[arg-type]
        body = b"".join(message.get("body", b"") for message in sent) if request.method != "HEAD" else b""
        return httpx.Response(sent[0]["status"], headers=sent[0]["headers"], content=body)
