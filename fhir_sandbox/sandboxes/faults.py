"""Seeded faults. Which one strikes depends on the seed, the task and the request's number alone."""

import hashlib
from typing import NamedTuple

from fhir_sandbox.grading.episode import Change
from fhir_sandbox.r4.outcome import FhirError
from fhir_sandbox.rest.call import Call
from fhir_sandbox.rest.context import Context
from fhir_sandbox.rest.messages import Response
from fhir_sandbox.rest.versions import etag
from fhir_sandbox.sandboxes.state import State
from fhir_sandbox.store.writing import SANDBOX, Draft
from fhir_sandbox.tasks.fault_rates import read_rates

_DELAY_SECONDS = (0.5, 3.0)
_TURNED_AWAY = {"429": "too many requests", "503": "the server is unavailable"}


class Fault(NamedTuple):
    kind: str
    seconds: float  # of a delay


def draw(state: State, number: int, call: Call) -> Fault | None:
    def chance(name: str) -> float:
        seed = f"{state.settings['fault_seed']}/{state.task}/{number}/{name}"
        return int.from_bytes(hashlib.blake2b(seed.encode(), digest_size=6).digest()) / 2**48

    for kind, rate in read_rates(state.settings["faults"] or "").items():
        if chance(kind) < rate and _can_strike(kind, call):
            least, most = _DELAY_SECONDS
            return Fault(kind, least + (most - least) * chance("seconds") if kind == "delay" else 0)
    return None


def _can_strike(kind: str, call: Call) -> bool:
    if kind == "conflict":  # the entries of a batch stand alone, so none can fail the whole
        calls = [entry.call for entry in call.entries] if call.request.interaction == "transaction" else [call]
        return any(isinstance(each, Call) and each.route.plan and each.request.method != "POST" for each in calls)
    return call.writes or kind != "lost-reply"


def turn_away(kind: str) -> None:
    """Raises FhirError for the faults that strike before anything is done."""
    if kind in _TURNED_AWAY:
        error = FhirError(int(kind), f"{_TURNED_AWAY[kind]}; try again in a second")
        error.headers["Retry-After"] = "1"
        raise error


def contested(changes: list[Change]) -> Change | None:
    return next((each for each in changes if each.before), None)


def conflict(context: Context, call: Call, change: Change) -> Response:
    """Someone else saves the resource first, unchanged, so that the agent's ETag really is stale."""
    previous = context.records.peek(change.type, change.resource.partition("/")[2])
    assert previous
    draft = Draft(previous.type, previous.id, previous.resource, context.clock.tick(), previous, "PUT", SANDBOX)
    [version] = context.records.append([draft])
    cause = f"someone else has just saved {change.resource}, which is now at {etag(version)}; read it again, then retry"
    response = Response.refusing(FhirError(412 if "if-match" in call.request.headers else 409, cause))
    response.touched = [version]
    return response


def lost_reply() -> Response:
    """As from a proxy, which cannot tell whether the server acted."""
    return Response.refusing(FhirError(504, "the server did not answer in time"))
