"""Seeded faults. Which one strikes depends on the seed, the task and the request's number alone."""

import hashlib
from dataclasses import dataclass

from fhir_sandbox.core.episode import Change
from fhir_sandbox.fhir.r4.outcome import UPDATE_CONFLICT, FhirError, Issue
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.versions import etag
from fhir_sandbox.fhir.store.writing import SANDBOX, Draft
from fhir_sandbox.sandbox.commit import PendingWrite
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.tasks.fault_rates import read_rates

_DELAY_SECONDS = (0.5, 3.0)
TURNED_AWAY = {"429": "too many requests", "503": "the server is unavailable"}
LOST = 504


@dataclass
class Faults:
    """The faults that were drawn for one request. Of those that apply to it, only the first strikes."""

    drawn: frozenset[str] = frozenset()
    delay_seconds: float = 0
    struck: str | None = None

    def may_strike(self, kind: str) -> bool:
        return self.struck is None and kind in self.drawn

    def strikes(self, kind: str) -> bool:
        if self.may_strike(kind):
            self.struck = kind
        return self.struck == kind

    def conflicts_with(self, call: Call, write: PendingWrite) -> bool:
        return self.may_strike("conflict") and bool(_contested(call, write.changes)) and self.strikes("conflict")


def draw(state: State, number: int) -> Faults:
    """Returns the faults of the episode's request with this number."""
    if not state.settings.faults:
        return Faults()

    def chance(name: str) -> float:
        seed = f"{state.settings.fault_seed}/{state.task}/{number}/{name}"
        return int.from_bytes(hashlib.blake2b(seed.encode(), digest_size=6).digest()) / 2**48

    rates = read_rates(state.settings.faults)
    drawn = frozenset(kind for kind, rate in rates.items() if chance(kind) < rate)
    least, most = _DELAY_SECONDS
    return Faults(drawn, least + (most - least) * chance("seconds"))


def turned_away(kind: str) -> FhirError:
    error = FhirError(int(kind), f"{TURNED_AWAY[kind]}; try again in a second")
    error.headers["Retry-After"] = "1"
    return error


def _contested(call: Call, changes: list[Change]) -> Change | None:
    """Returns a change that could meet a conflict. The entries of a batch stand alone, so none can fail the whole."""
    if call.request.interaction == "batch":
        return None
    return next((change for change in changes if change.before), None)


def conflict(sandbox: LoadedSandbox, context: Context, call: Call, changes: list[Change]) -> Response:
    """Someone else saves the resource first, unchanged, so that the agent's ETag really is stale."""
    change = _contested(call, changes)
    assert change
    previous = context.records.peek(change.type, change.resource.partition("/")[2])
    assert previous
    draft = Draft(previous.type, previous.id, previous.resource, context.clock.tick(), previous, "PUT", SANDBOX)
    [version] = context.records.append([draft])
    sandbox.state.top = context.records.view[-1]
    cause = f"someone else has just saved {change.resource}, which is now at {etag(version)}; read it again, then retry"
    issues = [Issue("conflict", cause, detail=UPDATE_CONFLICT)]
    response = Response.refusing(FhirError(412 if "if-match" in call.request.headers else 409, issues))
    response.touched = [version]
    return response


def lost_reply() -> Response:
    """Returns what a proxy would say, which cannot tell whether the server acted."""
    return Response.refusing(FhirError(LOST, "the server did not answer in time"))
