"""Seeded faults. Which one strikes depends on the seed, the task and the request's number alone."""

import hashlib

from fhir_sandbox.core.episode import Change
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.versions import etag
from fhir_sandbox.fhir.store.writing import SANDBOX, Draft
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.tasks.fault_rates import read_rates

_DELAY_SECONDS = (0.5, 3.0)
TURNED_AWAY = {"429": "too many requests", "503": "the server is unavailable"}
LOST = 504


def draw(state: State, number: int) -> dict[str, float]:
    """The kinds that may strike this request, each with the seconds that a delay would take."""

    def chance(name: str) -> float:
        seed = f"{state.settings['fault_seed']}/{state.task}/{number}/{name}"
        return int.from_bytes(hashlib.blake2b(seed.encode(), digest_size=6).digest()) / 2**48

    (least, most), rates = _DELAY_SECONDS, read_rates(state.settings["faults"] or "")
    return {kind: least + (most - least) * chance("seconds") for kind, rate in rates.items() if chance(kind) < rate}


def turned_away(kind: str) -> FhirError:
    error = FhirError(int(kind), f"{TURNED_AWAY[kind]}; try again in a second")
    error.headers["Retry-After"] = "1"
    return error


def contested(call: Call, changes: list[Change]) -> Change | None:
    """The entries of a batch stand alone, so none can fail the whole."""
    return next((each for each in changes if each.before and call.request.interaction != "batch"), None)


def conflict(context: Context, call: Call, changes: list[Change]) -> Response:
    """Someone else saves the resource first, unchanged, so that the agent's ETag really is stale."""
    change = contested(call, changes)
    assert change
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
    return Response.refusing(FhirError(LOST, "the server did not answer in time"))
