"""The review page and its routes. Only this machine can reach them, and only with the token."""

import secrets
import socket
import threading
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import msgspec
from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.server.control import require_token
from fhir_sandbox.server.exchange import json_response, read_object
from fhir_sandbox.server.hosting import Address, listen, local_url, running
from fhir_sandbox.server.live import page_response
from fhir_sandbox.server.origins import OriginPolicy
from fhir_sandbox.server.pages.assembly import assemble

_THIS_MACHINE = "127.0.0.1"
_LIMITS = Limits(body_mb=1)


class Reviews(Protocol):
    """What the page asks of a saved run. Each method raises InputError."""

    def about(self) -> Json: ...

    def lists(self, author: str) -> Json: ...

    def show_all_verdicts(self, author: str) -> Json: ...

    def open(self, author: str, attempt: str, with_verdict: bool) -> Json: ...

    def chart(self, attempt: str, patient: str | None) -> Json: ...

    def decide(self, author: str, attempt: str, sent: Json) -> Json: ...


@dataclass(frozen=True)
class HostedReview:
    link: str  # to the page, with the token
    single_use_link: str  # for a browser's command line, which other users of the machine can read
    stopped: threading.Event


class _Sent(msgspec.Struct):
    """The body of a request. Each route reads the keys that it needs."""

    author: str = ""
    attempt: str = ""  # TASK@TRIAL
    with_verdict: bool = False
    patient: str | None = None
    decision: Json = None


@contextmanager
def host_review(reviews: Reviews, ports: Sequence[int]) -> Iterator[HostedReview]:
    """Serves while entered, on the first of the ports that is free. Raises InputError."""
    token = secrets.token_hex(16)
    ticket = secrets.token_hex(16)
    with _listen_on_one_of(ports) as listener, running(_create_app(reviews, token, ticket), listener) as stopped:
        url = local_url(listener)
        yield HostedReview(f"{url}/#token={token}", f"{url}/#ticket={ticket}", stopped)


def _listen_on_one_of(ports: Sequence[int]) -> socket.socket:
    for port in ports[:-1]:
        with suppress(InputError):
            return listen(Address(_THIS_MACHINE, port))
    return listen(Address(_THIS_MACHINE, ports[-1]))


def _create_app(reviews: Reviews, token: str, ticket: str) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.token = token
    app.state.ticket = ticket
    app.state.origins = OriginPolicy((), _THIS_MACHINE, token)
    routes: dict[str, Callable[[_Sent], Json]] = {
        "about": lambda _: reviews.about(),
        "lists": lambda sent: reviews.lists(sent.author),
        "verdicts": lambda sent: reviews.show_all_verdicts(sent.author),
        "attempt": lambda sent: reviews.open(sent.author, sent.attempt, sent.with_verdict),
        "chart": lambda sent: reviews.chart(sent.attempt, sent.patient),
        "decisions": lambda sent: reviews.decide(sent.author, sent.attempt, sent.decision),
    }
    for name, answer in routes.items():
        app.router.add_route(f"/review/{name}", _route(answer), ["POST"])
    app.router.add_route("/review/token", _redeem_ticket, ["POST"])
    app.router.add_route("/", partial(_show, page_response(assemble("review"))), ["GET"])
    for kind in (FhirError, InputError):
        app.add_exception_handler(kind, _refuse)
    return app


async def _show(page: Response, _: Request) -> Response:
    return page


def _route(answer: Callable[[_Sent], Json]) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        _require_own_page(request)
        require_token(request)
        body = await read_object(request, _LIMITS, _Sent.__struct_fields__)
        try:
            sent = msgspec.convert(body, _Sent)
        except msgspec.ValidationError as error:
            raise InputError(f"the body is not as the review page sends it: {error}") from None
        return json_response(await run_in_threadpool(answer, sent))

    return respond


async def _redeem_ticket(request: Request) -> Response:
    _require_own_page(request)
    body = await read_object(request, _LIMITS, ["ticket"])
    state = request.app.state
    given = str(body.get("ticket")).encode()
    if state.ticket is None or not secrets.compare_digest(given, state.ticket.encode()):
        raise FhirError(401, "this link works only once; open the one that the command printed")
    state.ticket = None
    return json_response({"token": state.token})


def _require_own_page(request: Request) -> None:
    try:
        request.app.state.origins.check(request.scope)
    except FhirError:  # whose advice names options of `serve`
        raise FhirError(403, "only the review page may ask this; open the link that the command printed") from None


async def _refuse(_: Request, error: Exception) -> Response:
    status = error.status if isinstance(error, FhirError) else 400
    return json_response({"error": str(error)}, status)
