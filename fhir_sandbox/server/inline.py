"""The application with no socket and no event loop: a request runs to its end in the caller's thread."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, ParamSpec, TypeVar

import httpx
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.types import ASGIApp, Message

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.threads import in_own_thread

P = ParamSpec("P")
T = TypeVar("T")
INLINE = "fhir_sandbox.inline"  # in the scope


async def blocking(request: Request, function: Callable[P, T], *given: P.args, **named: P.kwargs) -> T:
    """How a route calls what may block."""
    if INLINE in request.scope:
        return function(*given, **named)
    return await run_in_threadpool(function, *given, **named)


async def patiently(request: Request, function: Callable[P, T], *given: P.args, **named: P.kwargs) -> T:
    """For what may wait for minutes, on a model or at the gate, and so must not fill the pool."""
    if INLINE in request.scope:
        return function(*given, **named)
    return await asyncio.wrap_future(in_own_thread(partial(function, *given, **named)))


async def quickly(request: Request, work: Callable[[], T]) -> T:
    """For work that says when it is about to be slow, and can then be started again."""
    with suppress(event_loop.TooSlow):
        return event_loop.try_on_loop(work)
    return await blocking(request, work)


async def pause(request: Request, seconds: float) -> None:
    if INLINE in request.scope:
        time.sleep(seconds)
    else:
        await asyncio.sleep(seconds)


class InlineTransport(httpx.BaseTransport):
    """`root` is the URL that the application stands for. No other can be reached through it."""

    def __init__(self, app: ASGIApp, root: str) -> None:
        self._app, self._root = app, httpx.URL(root)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        url, root = request.url, self._root
        if url.netloc != root.netloc:
            raise httpx.ConnectError(f"this client reaches {root} alone", request=request)
        raw_path = url.raw_path.partition(b"?")[0].removeprefix(root.raw_path.rstrip(b"/"))
        headers = [(name.lower(), value) for name, value in request.headers.raw if name.lower() != b"accept-encoding"]
        scope: dict[str, Any] = {
            "type": "http",
            "http_version": "1.1",
            "method": request.method,
            "scheme": url.scheme,
            INLINE: True,
        }
        scope |= {"path": url.path.removeprefix(root.path.rstrip("/")), "raw_path": raw_path, "query_string": url.query}
        scope |= {"headers": headers, "server": (url.host, url.port)}
        sent: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": request.read()}

        async def send(message: Message) -> None:
            sent.append(message)

        _run(self._app(scope, receive, send))  # type: ignore[arg-type]
        body = b"".join(each.get("body", b"") for each in sent) if request.method != "HEAD" else b""
        return httpx.Response(sent[0]["status"], headers=sent[0]["headers"], content=body)


def _run(call: Coroutine[Any, Any, None]) -> None:
    try:
        call.send(None)
    except StopIteration:
        return
    call.close()
    raise SandboxError("this route needs a server that listens on a socket")
