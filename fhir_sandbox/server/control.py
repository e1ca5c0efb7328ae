"""The routes of whoever owns the server. Each needs the token."""

import secrets
from collections.abc import Awaitable, Callable

from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from fhir_sandbox.grading.episode import Ending
from fhir_sandbox.r4.lossless import Json, show
from fhir_sandbox.r4.outcome import FhirError
from fhir_sandbox.sandboxes import review
from fhir_sandbox.sandboxes.serving import Serving
from fhir_sandbox.server.exchange import json_response, read_object, urls

Body = dict[str, Json]
Handler = Callable[[Request, str, Body], Response]


def require_token(request: Request) -> None:
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    token: str = request.app.state.token
    if scheme.lower() != "bearer" or not secrets.compare_digest(given.strip().encode("latin-1"), token.encode()):
        error = FhirError(401, "control routes need the header Authorization: Bearer TOKEN, with the server's token")
        error.headers["WWW-Authenticate"] = "Bearer"
        raise error


def add_control_routes(app: FastAPI, serving: Serving) -> None:
    sandboxes = serving.sandboxes

    def described(request: Request, id: str, status: int = 200) -> Response:
        return json_response({"id": id} | urls(request, id) | {"prompt": serving.briefing(id)["prompt"]}, status)

    def open_sandbox(request: Request, _: str, body: Body) -> Response:
        task, parent = body.get("task"), _text(body, "from")
        if parent is not None and task is not None:
            raise FhirError(400, "a fork has its parent's task; give task or from, not both")
        if parent is not None:
            return described(request, sandboxes.fork(parent, body.get("settings")), 201)
        return described(
            request, sandboxes.open(None if task is None else sandboxes.task(task), body.get("settings")), 201
        )

    def reset(request: Request, id: str, body: Body) -> Response:
        sandboxes.reset(id, None if body.get("task") is None else sandboxes.task(body["task"]))
        return described(request, id)

    def describe(request: Request, id: str, _body: Body) -> Response:
        return json_response({"id": id} | urls(request, id) | review.describe(sandboxes, id))

    def diff(_request: Request, id: str, _body: Body) -> Response:
        keys = ("action", "resource", "before", "after")
        return json_response(
            {"changes": [{key: getattr(each, key) for key in keys} for each in review.diff(sandboxes, id)]}
        )

    def log(_request: Request, id: str, _body: Body) -> Response:
        return json_response({"log": review.log(sandboxes, id)})

    def grade(_request: Request, id: str, body: Body) -> Response:
        instead = {"answered": True, "answer": body["answer"]} if "answer" in body else {}
        return json_response(review.grade_sandbox(sandboxes, id, **instead).verdict)

    def end(_request: Request, id: str, body: Body) -> Response:
        """In one step, so that no late write falls between the record and its verdict."""
        failure = _text(body, "failure")
        serving.finish(id, Ending("answer" in body, body.get("answer")), unless_finished=True)
        return json_response(review.grade_sandbox(sandboxes, id, failure=failure)._asdict())

    def delete(_request: Request, id: str, _body: Body) -> Response:
        sandboxes.delete(id)
        return Response(status_code=204)

    def guarded(handler: Handler, keys: tuple[str, ...]) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            require_token(request)
            body = await read_object(request, sandboxes.limits, keys) if keys else {}
            return await run_in_threadpool(handler, request, request.path_params.get("id", ""), body)

        return endpoint

    routes: list[tuple[str, str, Handler, tuple[str, ...]]] = [
        ("POST", "", open_sandbox, ("task", "from", "settings")),
        ("GET", "/{id}", describe, ()),
        ("POST", "/{id}/reset", reset, ("task",)),
        ("GET", "/{id}/diff", diff, ()),
        ("GET", "/{id}/log", log, ()),
        ("POST", "/{id}/grade", grade, ("answer",)),
        ("POST", "/{id}/end", end, ("answer", "failure")),
        ("DELETE", "/{id}", delete, ()),
    ]
    for method, path, handler, keys in routes:
        app.router.add_route(f"/control/sandboxes{path}", guarded(handler, keys), [method])


def _text(body: Body, key: str) -> str | None:
    if not isinstance(value := body.get(key), str | None):
        raise FhirError(400, f"{key} must be a string, not {show(value)}")
    return value
