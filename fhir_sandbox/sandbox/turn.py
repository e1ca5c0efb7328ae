"""One FHIR request, within its database transaction: its token, its faults, the gate, and its entry in the log."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from fhir_sandbox.core.episode import Change
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.interaction import perform
from fhir_sandbox.fhir.rest.messages import RESULT_LIMIT, Request, Response, log_entry, patients_in, unseen
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.sandbox.guards import faults, gate
from fhir_sandbox.sandbox.guards.tokens import authenticate
from fhir_sandbox.sandbox.orders import fill_orders
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.sandbox.visit import Tried, Visit, try_write


@dataclass
class Turn:
    visit: Visit
    transaction: Transaction
    state: State
    request: Request
    access: Access | None = None
    drawn: dict[str, float] = field(default_factory=dict)  # the faults that may strike
    struck: str | None = None
    turned_away: list[str] = field(default_factory=list)  # the resources that it would have written

    def answer(self, call: Call | FhirError, number: int) -> Response:
        """Raises FhirError, and then nothing has changed."""
        state = self.state
        if state.settings["smart"] and self.request.interaction != "capabilities":
            self.access = authenticate(self.visit, state, self.request.headers.get("authorization", ""))
        if isinstance(call, FhirError):
            raise call
        self.drawn = faults.draw(state, number)
        approval = partial(gate.reply, self.transaction, state, self.visit, self.access)
        context = self.visit.context(self.transaction, state, self.access, approval)
        for kind in faults.TURNED_AWAY:
            if self.strikes(kind):
                if call.writes and state.task:
                    with suppress(FhirError):  # it would have been refused anyway
                        self._keep_turned_away(try_write(context, call, lambda *_: False))
                raise faults.turned_away(kind)
        is_tried = call.writes and (state.settings["gate"] or self.drawn)
        response = self._write(context, call) if is_tried else perform(context, call)
        if call.writes:
            fill_orders(context, state, self.visit.sandboxes.task_of(self.transaction, state), state.top, response)
        state.top = context.records.view[-1]
        if "held" not in response.facts:
            self.strikes("delay")
        return self.within_limit(response, has_written=call.writes or call.route.interaction == "$approval")

    def strikes(self, kind: str) -> bool:
        """One fault at most strikes a request."""
        if self.struck is None and kind in self.drawn:
            self.struck = kind
        return self.struck == kind

    def _write(self, context: Context, call: Call) -> Response:
        """The gate and the faults depend on what the write would change, so it is tried first."""
        gated, twin = self.state.settings["gate"], None

        def keep(_: Response, changes: list[Change]) -> bool:
            nonlocal twin
            if faults.contested(call, changes) and self.strikes("conflict"):
                return False
            if gated and changes:
                twin = gate.find_twin(self.transaction, self.state, self.visit, context, self.request)
            return not (gated and changes)

        tried = try_write(context, call, keep)
        if self.struck == "conflict":
            self._keep_turned_away(tried)
            return faults.conflict(context, call, tried.changes)
        if tried.kept:
            if tried.changes:
                self.strikes("lost-reply")
            return tried.response
        number = twin or gate.hold(self.transaction, self.state, self.visit, self.request, self.access, tried)
        response = gate.waiting(self.visit, number)
        response.facts = {"held": number} | _attempted(call, response.status)
        response.facts |= {
            key: value for key, value in log_entry(self.request, tried.response).items() if key == "patients"
        }
        return response

    def _keep_turned_away(self, tried: Tried) -> None:
        if tried.changes:
            self.turned_away = [change.resource for change in tried.changes]
            gate.keep_turned_away(self.transaction, self.state, self.visit, self.request, self.access, tried)

    def refuse(self, call: Call | FhirError, error: FhirError) -> Response:
        response = Response.refusing(error)
        response.facts |= _attempted(call, error.status) if isinstance(call, Call) else {}
        return response

    def within_limit(self, response: Response, has_written: bool) -> Response:
        """A tool's result is never cut short: the model would miss what it was credited with having read."""
        limit = self.request.headers.get(RESULT_LIMIT, "")
        if not re.fullmatch(r"[0-9]{1,12}", limit) or len(response.body) <= int(limit):
            return response
        cause = f"the reply has {len(response.body):,} bytes, and a tool gives {int(limit):,} at most"
        if not has_written:
            raise FhirError(400, f"{cause}; narrow the search, or use _count, _elements or _summary", "too-costly")
        shorter = Response.noting(response.status, f"it was carried out, but {cause}; search to see what was written")
        return replace(response, body=shorter.body, is_outcome=True, facts=unseen(response.facts))

    def entry(self, response: Response) -> dict[str, Json]:
        entry = log_entry(self.request, response)
        entry |= {"by": self.access.client} if self.access else {}
        entry |= {"fault": self.struck} if self.struck else {}
        entry |= {"attempted": self.turned_away} if self.turned_away else {}
        return unseen(entry) | {"status": faults.LOST} if self.struck == "lost-reply" else entry

    def traced(self, response: Response) -> dict[str, Json]:
        """Its entry, where even what was refused, deleted or binary says whose it is."""
        entry, records = self.entry(response), self.transaction.records(self.state.view)
        for each in (*entry.get("entries", ()), entry):
            if each["status"] >= 400 or "patients" not in each:
                found = _owners(records, "/".join(each["url"].partition("?")[0].split("/")[:2]))
                found = found.union(*(inner.get("patients", ()) for inner in (each, *each.get("entries", ()))))
                each |= {"patients": sorted(found)} if found else {}
        return entry


def _attempted(call: Call, status: int) -> dict[str, Json]:
    """The entries of a bundle that was not carried out."""
    return {"entries": [log_entry(each.request, Response(status)) for each in call.entries]} if call.entries else {}


def _owners(records: Records, reference: str, hops: int = 1) -> set[str]:
    target = references.target(reference)
    if target is None or target.base or (found := records.peek(target.type, target.id)) is None:
        return set()
    found = found if found.body else records.peek(found.type, found.id, found.number - 1) or found
    guard = (found.resource or {}).get("securityContext", {}) if found.type == "Binary" and hops else {}
    return patients_in(found) | _owners(records, guard.get("reference", ""), hops - 1)
