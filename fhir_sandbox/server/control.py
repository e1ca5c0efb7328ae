"""The routes of whoever owns the server. Each needs the token."""

import re
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import islice
from types import NoneType
from typing import Literal, NamedTuple

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from fhir_sandbox.core.episode import Change, Status
from fhir_sandbox.core.episode_json import episode_to_json
from fhir_sandbox.core.level import NORMAL, Level, read_level
from fhir_sandbox.core.lossless_json import Json, as_list, dumps, loads, show
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.export import NDJSON
from fhir_sandbox.sandbox import clock, judging, leases, review, snapshots, stand_in
from fhir_sandbox.sandbox.audit import audit_events
from fhir_sandbox.sandbox.ending import end_turn, finish, read_ending
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.guards import gate
from fhir_sandbox.sandbox.guards.oauth import ehr_launch
from fhir_sandbox.sandbox.guards.oauth.authority import Authority, OAuthError
from fhir_sandbox.sandbox.guards.tokens import LaunchContext, episode_token
from fhir_sandbox.sandbox.lifecycle import Sandboxes, Started
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.server.exchange import (
    EPISODE_PREFIX,
    fhir_response,
    json_response,
    read_fhir_request,
    read_object,
    urls,
)
from fhir_sandbox.server.scheduling import blocking, scheduler_of
from fhir_sandbox.tasks.population.loading.account import stored_account
from fhir_sandbox.tasks.possibility.sifting import why_impossible
from fhir_sandbox.tasks.task import Task

Body = dict[str, Json]
Handler = Callable[[Request, str, Body], Response]
_LEASE = "Sandbox-Lease"
_OWN_BASE = re.compile(r"/control/sandboxes/[^/]+/fhir(?=/|$)")


class _Route(NamedTuple):
    method: str
    path: str  # after /control
    handler: Handler
    schedule: Literal["quickly", "blocking", "patiently"]  # the Scheduler's method that runs the handler
    keys: tuple[str, ...] = ()  # that its body may have


def require_token(request: Request) -> None:
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    token: str = request.app.state.token
    if scheme.lower() != "bearer" or not secrets.compare_digest(given.strip().encode("latin-1"), token.encode()):
        error = FhirError(401, "control routes need the header Authorization: Bearer TOKEN, with the server's token")
        error.headers["WWW-Authenticate"] = "Bearer"
        raise error


def add_control_routes(app: FastAPI, sandboxes: Sandboxes) -> None:
    def addresses(request: Request, id: str, state: State) -> Body:
        """Returns what an agent is given."""
        reply: Body = {"id": id, **urls(request, id)}
        if state.settings.smart:
            base = FhirBase(sandboxes, id, reply["fhir_url"])
            reply["access_token"] = episode_token(base, state)
            if ehr_launch.is_offered(state):
                reply["launch"] = ehr_launch.episode_launch(base, state)
        personality = state.settings.personality
        if personality:
            reply["like"] = personality.name
            with sandboxes.enter(id) as sandbox:
                reply["impossible"] = why_impossible(sandbox.task, personality)
        return reply

    def started_response(request: Request, started: Started, status: int = 200) -> Response:
        return json_response(addresses(request, started.id, started.state) | {"prompt": started.prompt}, status)

    def task_in(body: Body) -> Task | None:
        seed, level = _draw_in(body)
        return None if body.get("task") is None else sandboxes.tasks.find(body["task"], seed, level)

    def listing(_request: Request, _id: str, _body: Body) -> Response:
        return json_response(review.listing(sandboxes))

    def open_sandbox(request: Request, _: str, body: Body) -> Response:
        parent = _text(body, "from")
        if parent is None:
            started = sandboxes.open(task_in(body), body.get("settings"))
        elif all(body.get(key) is None for key in ("task", "level", "seed")):
            started = sandboxes.fork(parent, body.get("settings"))
        else:
            raise FhirError(400, "a fork has its parent's task; give task or from, not both, and no level or seed")
        return started_response(request, started, 201)

    def reset(request: Request, id: str, body: Body) -> Response:
        is_leased = leases.require(sandboxes, id, request.headers.get(_LEASE))
        started = sandboxes.reset(id, task_in(body), body.get("settings"))
        if is_leased:
            request.scope[EPISODE_PREFIX] = leases.episode_prefix(started.state)
        return started_response(request, started)

    def describe(request: Request, id: str, _body: Body) -> Response:
        state, about = review.describe(sandboxes, id)
        return json_response(addresses(request, id, state) | about)

    def status(_request: Request, id: str, _body: Body) -> Response:
        return json_response(review.status(sandboxes, id))

    def diff(_request: Request, id: str, _body: Body) -> Response:
        changes, undone = review.diff(sandboxes, id)
        reply = {"changes": list(map(_change_json, changes))}
        # A stale write can wipe out another's change so wholly that the resource is as it began.
        undone_with_others = [_change_json(change) for change in undone if change.is_shared]
        if undone_with_others:
            reply["undone"] = undone_with_others
        return json_response(reply)

    def snapshot(_request: Request, id: str, body: Body) -> Response:
        has_moment = body.get("at") in ("before", "after")
        if not has_moment or (_text(body, "read") is None) == (_text(body, "search") is None):
            raise FhirError(400, 'give at, which is "before" or "after", and either read or search')
        record = snapshots.snapshot(sandboxes, id, at_start=body["at"] == "before")
        if body.get("read") is None:
            return json_response({"resources": record.search(body["search"])})
        return json_response({"resources": as_list(record.read(body["read"]))})

    def log(request: Request, id: str, _body: Body) -> Response:
        start = request.query_params.get("from", "0")
        if not re.fullmatch(r"[0-9]{1,15}", start):
            raise FhirError(400, f"from must be a position in the log, from 0, not {show(start)}")
        return json_response(review.log(sandboxes, id, int(start)))

    def audit(_request: Request, id: str, _body: Body) -> Response:
        logged = review.log(sandboxes, id)
        events = audit_events(logged["log"], logged["recorded"], f"sandbox {id}")
        return Response(b"".join(dumps(event) + b"\n" for event in events), media_type=NDJSON)

    def patients(request: Request, id: str, _body: Body) -> Response:
        from fhir_sandbox.sandbox.patient_search.listing import list_patients

        return json_response(list_patients(sandboxes, id, request.query_params.get("text", "")))

    def hooks(_request: Request, id: str, _body: Body) -> Response:
        return json_response(review.hooks(sandboxes, id))

    def held(_request: Request, id: str, _body: Body) -> Response:
        return json_response(review.held(sandboxes, id))

    def decide(status: Status, request: Request, id: str, body: Body) -> Response:
        by = _text(body, "by") or "owner"
        reason = _text(body, "reason")
        episode = body.get("episode")
        if type(episode) not in (int, NoneType):
            raise FhirError(400, f"episode must be the number that came with the held writes, not {show(episode)}")
        return json_response(gate.decide(sandboxes, id, request.path_params["number"], status, by, reason, episode))

    def move_clock(_request: Request, id: str, body: Body) -> Response:
        wakes = body.pop("wake", False)
        if not isinstance(wakes, bool):
            raise FhirError(400, f"wake must be true or false, not {show(wakes)}")
        return json_response(clock.move_clock(sandboxes, id, body, wakes).as_json())

    def end_agents_turn(request: Request, id: str, body: Body) -> Response:
        leases.require(sandboxes, id, request.headers.get(_LEASE))
        end_turn(sandboxes, id, read_ending(body), is_said="outcome" in body)
        return Response(status_code=204)

    def send_as(_request: Request, id: str, body: Body) -> Response:
        return json_response(stand_in.send_as(sandboxes, id, body)._asdict())

    def launch(request: Request, id: str, body: Body) -> Response:
        authority = Authority.of(FhirBase(sandboxes, id, urls(request, id)["fhir_url"]))
        needs_banner = body.get("need_patient_banner")
        if not isinstance(needs_banner, bool | None):
            raise FhirError(400, f"need_patient_banner must be true or false, not {show(needs_banner)}")
        texts = {key: _text(body, key) for key in ("patient", "encounter", "user", "intent")}
        asked = LaunchContext(need_patient_banner=needs_banner, **texts)
        try:
            return json_response(ehr_launch.start(authority, asked, _text(body, "launch_url")))
        except OAuthError as error:
            raise FhirError(400, str(error)) from None

    def lease(request: Request, id: str, body: Body) -> Response:
        holder = request.headers.get(_LEASE)
        if not holder:
            raise FhirError(400, f"a lease needs the header {_LEASE}, with a value that only its holder knows")
        if request.method == "DELETE":
            leases.release(sandboxes, id, holder)
            return json_response({"seconds": 0})
        leases.take(sandboxes, id, holder, if_empty=bool(body.get("if_empty")))
        return json_response({"seconds": leases.SECONDS})

    def grade(_request: Request, id: str, body: Body) -> Response:
        instead = {"answered": True, "answer": body["answer"]} if "answer" in body else {}
        return json_response(judging.grade_sandbox(sandboxes, id, **instead).verdict)

    def end(request: Request, id: str, body: Body) -> Response:
        """Ends and grades in one step, so that no late write falls between the record and its verdict."""
        failure = _text(body, "failure")
        cause = _text(body, "error")
        leases.require(sandboxes, id, request.headers.get(_LEASE))
        if cause:
            return _ended(judging.grade_broken_off(sandboxes, id, cause))
        finish(sandboxes, id, read_ending(body), by_owner=True, is_said="outcome" in body)
        graded = judging.grade_sandbox(sandboxes, id, failure=failure)
        return _ended(judging.with_people(sandboxes, id, graded))

    def delete(request: Request, id: str, _body: Body) -> Response:
        leases.require(sandboxes, id, request.headers.get(_LEASE))
        sandboxes.delete(id)
        return Response(status_code=204)

    def about(_request: Request, _id: str, _body: Body) -> Response:
        reply = {"population": loads(sandboxes.database.facts["population"]), "settings": sandboxes.settings}
        if sandboxes.hook_service.urls.prefixes:
            reply["calls_hooks"] = True
        return json_response(reply)

    def tasks(_request: Request, _id: str, _body: Body) -> Response:
        return json_response(review.tasks(sandboxes))

    def load_account(_request: Request, _id: str, _body: Body) -> Response:
        return json_response(stored_account(sandboxes.database.facts))

    def population(_request: Request, _id: str, _body: Body) -> Response:
        lines = (resource + b"\n" for resource in sandboxes.database.population())
        return StreamingResponse(iter(lambda: b"".join(islice(lines, 1000)), b""), media_type=NDJSON)

    async def look(request: Request) -> Response:
        require_token(request)
        id, base_url, fhir_request = await read_fhir_request(request, sandboxes.limits, _OWN_BASE)
        return fhir_response(await blocking(request, review.look, FhirBase(sandboxes, id, base_url), fhir_request))

    def guarded(route: _Route) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            require_token(request)
            body = await read_object(request, sandboxes.limits, route.keys) if route.keys else {}
            work = partial(route.handler, request, request.path_params.get("id", ""), body)
            scheduler = scheduler_of(request)
            # A task that is sent whole must be read and checked, which is not quick.
            if route.schedule == "quickly" and not isinstance(body.get("task"), dict):
                return await scheduler.quickly(work)
            if route.schedule == "patiently":
                return await scheduler.patiently(work)
            return await scheduler.blocking(work)

        return endpoint

    one = "/sandboxes/{id}"
    decision = ("reason", "by", "episode")
    routes = [
        _Route("POST", "/sandboxes", open_sandbox, "quickly", ("task", "level", "seed", "from", "settings")),
        _Route("GET", "/sandboxes", listing, "blocking"),
        _Route("GET", one, describe, "blocking"),
        _Route("POST", f"{one}/reset", reset, "quickly", ("task", "level", "seed", "settings")),
        _Route("GET", f"{one}/status", status, "blocking"),
        _Route("GET", f"{one}/diff", diff, "blocking"),
        _Route("POST", f"{one}/snapshot", snapshot, "blocking", ("at", "read", "search")),
        _Route("GET", f"{one}/log", log, "blocking"),
        _Route("GET", f"{one}/audit", audit, "blocking"),
        _Route("GET", f"{one}/patients", patients, "blocking"),
        _Route("GET", f"{one}/hooks", hooks, "blocking"),
        _Route("GET", f"{one}/held", held, "blocking"),
        _Route("POST", one + "/held/{number}/approve", partial(decide, "approved"), "blocking", decision),
        _Route("POST", one + "/held/{number}/reject", partial(decide, "rejected"), "blocking", decision),
        _Route("POST", f"{one}/clock", move_clock, "blocking", (*clock.WAIT_KEYS, "wake")),
        _Route("POST", f"{one}/end-turn", end_agents_turn, "blocking", ("answer", "outcome", "message")),
        _Route("POST", f"{one}/write", send_as, "blocking", tuple(stand_in.OthersRequest.model_fields)),
        _Route("POST", f"{one}/launch", launch, "blocking", ("launch_url", *LaunchContext.__struct_fields__)),
        _Route("POST", f"{one}/grade", grade, "patiently", ("answer",)),
        _Route("POST", f"{one}/end", end, "patiently", ("answer", "outcome", "message", "failure", "error")),
        _Route("POST", f"{one}/lease", lease, "blocking", ("if_empty",)),
        _Route("DELETE", f"{one}/lease", lease, "blocking"),
        _Route("DELETE", one, delete, "quickly"),
        _Route("GET", "/server", about, "blocking"),
        _Route("GET", "/tasks", tasks, "blocking"),
        _Route("GET", "/load-account", load_account, "blocking"),
        _Route("GET", "/population", population, "blocking"),
    ]
    for route in routes:
        app.router.add_route(f"/control{route.path}", guarded(route), [route.method])
    for path in ("/fhir", "/fhir/{path:path}"):
        app.router.add_route(f"/control{one}{path}", look, ["GET"])


def _change_json(change: Change) -> Body:
    """Where others had a hand in it, its versions say who wrote what."""
    keys = ["action", "resource", "before", "after"]
    if change.is_shared:
        keys += ["authors", "versions"]
    return {key: getattr(change, key) for key in keys}


def _ended(graded: judging.Graded) -> Response:
    return json_response({"episode": episode_to_json(graded.episode), "verdict": graded.verdict})


def _draw_in(body: Body) -> tuple[int, Level]:
    """Returns the seed and the level at which to draw the body's task."""
    level = NORMAL if body.get("level") is None else read_level(body["level"])
    seed = 0 if body.get("seed") is None else body["seed"]
    if type(seed) is not int:
        raise FhirError(400, f"seed must be a whole number, not {show(seed)}")
    if (seed, level) != (0, NORMAL) and not isinstance(body.get("task"), str):
        raise FhirError(400, "level and seed are for a task that is named by its id; give an id, or leave them out")
    return seed, level


def _text(body: Body, key: str) -> str | None:
    value = body.get(key)
    if not isinstance(value, str | None):
        raise FhirError(400, f"{key} must be a string, not {show(value)}")
    return value
