"""A sandbox as its agent meets it: FHIR requests, the task, and finishing.

A request passes the budget, the token, the faults and the gate, in that order, and is logged.
"""

import re
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Lock

from fhir_sandbox.grading.episode import Ending
from fhir_sandbox.r4.dates import instant
from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.r4.outcome import FhirError
from fhir_sandbox.rest.call import Call
from fhir_sandbox.rest.context import Context
from fhir_sandbox.rest.interaction import perform
from fhir_sandbox.rest.messages import RESULT_LIMIT, Request, Response, log_entry
from fhir_sandbox.sandboxes import faults, gate
from fhir_sandbox.sandboxes.lifecycle import Sandboxes, load_state
from fhir_sandbox.sandboxes.state import State
from fhir_sandbox.sandboxes.tokens import authenticate
from fhir_sandbox.sandboxes.visit import Visit, try_write
from fhir_sandbox.search.scopes import Access
from fhir_sandbox.store.transaction import Logged, Transaction

_COUNTED_SANDBOXES = 20_000
_POLL_SECONDS = 0.05


@dataclass
class _Turn:
    """One request, within its database transaction."""

    visit: Visit
    transaction: Transaction
    state: State
    request: Request
    access: Access | None = None
    fault: faults.Fault | None = None

    def answer(self, call: Call | FhirError, number: int) -> Response:
        """Raises FhirError, and then nothing has changed."""
        state = self.state
        if state.settings["smart"] and self.request.interaction != "capabilities":
            self.access = authenticate(self.visit, state, self.request.headers.get("authorization", ""))
        if isinstance(call, FhirError):
            raise call
        self.fault = faults.draw(state, number, call)
        kind = self.fault.kind if self.fault else ""
        faults.turn_away(kind)
        approval = partial(gate.reply, self.transaction, state, self.visit, self.access)
        context = self.visit.context(self.transaction, state, self.access, approval)
        is_plain = not call.writes or not (state.settings["gate"] or kind in ("conflict", "lost-reply"))
        response = perform(context, call) if is_plain else self._write(context, call, kind)
        state.top = context.records.view[-1]
        return _within_limit(self.request, call, response)

    def _write(self, context: Context, call: Call, kind: str) -> Response:
        """The gate and these faults depend on what the write would change, so it is tried first."""
        gated, fault = self.state.settings["gate"], self.fault
        if kind != "delay":
            self.fault = None  # unless it strikes
        contested = faults.contested if kind == "conflict" else lambda changes: None
        tried = try_write(context, call, lambda changes: not gated and not contested(changes))
        if change := contested(tried.changes):
            self.fault = fault
            return faults.conflict(context, call, change)
        if kind == "lost-reply" and tried.changes:
            self.fault = fault
        if tried.kept:
            return tried.response
        return gate.hold(self.transaction, self.state, self.visit, self.request, self.access, tried)

    def refuse(self, call: Call | FhirError, error: FhirError) -> Response:
        response = Response.refusing(error)
        if isinstance(call, Call) and call.id and "type" in call.names:  # so that the trail says whose it is
            found = self.transaction.records(self.state.view).peek(call.type, call.id)
            response.touched = [found] if found else []
        return response

    def entry(self, response: Response) -> dict[str, Json]:
        entry = log_entry(self.request, response)
        if self.access:
            entry["by"] = self.access.client
        if self.fault:
            entry["fault"] = self.fault.kind
        if entry.get("fault") == "lost-reply":
            return _unseen(entry) | {"status": faults.lost_reply().status}
        return entry


def _within_limit(request: Request, call: Call, response: Response) -> Response:
    """A tool's result is never cut short: the model would miss what it was credited with having read."""
    limit = request.headers.get(RESULT_LIMIT, "")
    if not re.fullmatch(r"[0-9]{1,12}", limit) or len(response.body) <= int(limit):
        return response
    cause = f"the reply has {len(response.body):,} bytes, and a tool gives {int(limit):,} at most"
    if not call.writes:
        raise FhirError(400, f"{cause}; narrow the search, or use _count, _elements or _summary", "too-costly")
    shorter = Response.noting(response.status, f"it was carried out, but {cause}; search to see what was written")
    return replace(response, body=shorter.body, is_outcome=True, facts=_unseen(response.facts))


def _unseen(facts: dict[str, Json]) -> dict[str, Json]:
    """What the agent never got is no evidence that it looked."""
    kept = {key: value for key, value in facts.items() if key not in ("returned", "searched")}
    return kept | ({"entries": list(map(_unseen, facts["entries"]))} if "entries" in facts else {})


@dataclass
class Serving:
    sandboxes: Sandboxes
    _requests: OrderedDict[int, int] = field(default_factory=OrderedDict)  # by top layer; the log has the same count
    _counting: Lock = field(default_factory=Lock)

    def fhir(self, id: str, base: str, request: Request) -> Response:
        for step in self.exchange(id, base, request):
            if isinstance(step, Response):
                break
            time.sleep(step)
        assert isinstance(step, Response)
        return step

    def exchange(self, id: str, base: str, request: Request) -> Iterator[float | Response]:
        """Any seconds to pause for, so that a server need not spend a thread on waiting; and then the response."""
        visit = Visit(self.sandboxes, id, base)
        try:
            turn, response = self._take(visit, request)
            fault, number = turn.fault, response.facts.get("held")
            if number and turn.state.settings["gate_policy"]:
                gate.consult_policy(visit, turn.state, number)
            if fault and fault.kind == "lost-reply":
                response = faults.lost_reply()
            elif number:
                deadline = time.monotonic() + float(turn.state.settings["gate_wait"])
                while (response := self._decided(turn, number)).status == 202 and time.monotonic() < deadline:
                    if self.sandboxes.closing.is_set():
                        break
                    yield _POLL_SECONDS
            if fault and fault.seconds:
                yield fault.seconds
        except FhirError as error:
            response = Response.refusing(error)
        yield response

    def _take(self, visit: Visit, request: Request) -> tuple[_Turn, Response]:
        """Every request is logged, a refused one too."""
        database = self.sandboxes.database
        try:
            call: Call | FhirError = visit.prepare(request)
        except FhirError as error:
            call = error
        writes = isinstance(call, Call) and call.writes
        with database.writing() if writes else database.reading() as transaction:
            turn = _Turn(visit, transaction, state := load_state(transaction, visit.id), request)
            number, refusal = self._spend(transaction, visit.id, state)
            try:
                if refusal:
                    raise refusal
                response = turn.answer(call, number)
            except FhirError as error:
                response = turn.refuse(call, error)
            if writes:
                transaction.save_sandbox(visit.id, state.encode())
                transaction.append_log(state.top.layer, [Logged.of(turn.entry(response))])
            else:
                database.log_later(state.top.layer, Logged.of(turn.entry(response)))
        return turn, response

    def _decided(self, turn: _Turn, number: int) -> Response:
        with self.sandboxes.database.reading() as transaction:
            state = load_state(transaction, turn.visit.id)
            if state.top.layer != turn.state.top.layer:
                raise FhirError(409, "the write was dropped: the sandbox was reset before anyone decided")
            return gate.reply(transaction, state, turn.visit, turn.access, str(number))

    def _spend(self, transaction: Transaction, id: str, state: State) -> tuple[int, FhirError | None]:
        """The request's number, and its refusal if it is the first past the budget.

        For later ones the refusal is raised, and so not logged: a runaway agent cannot fill the disk.
        """
        self.sandboxes.database.touch_later(id)
        budget = state.settings["max_requests"] or (self.sandboxes.limits.requests if state.task else None)
        if budget is None and not state.settings["faults"]:
            return 0, None
        with self._counting:
            spent = self._requests.pop(state.top.layer, None)
            number = self._requests[state.top.layer] = 1 + (
                transaction.count_requests(state.own) if spent is None else spent
            )
            if len(self._requests) > _COUNTED_SANDBOXES:
                self._requests.popitem(last=False)
        if budget is None or number <= budget:
            return number, None
        option = "max_requests" if state.settings["max_requests"] else "--max-requests"
        refusal = FhirError(429, f"the episode has used its budget of {budget:,} requests ({option}); finish now")
        if number > budget + 1:
            raise refusal
        return number, refusal

    def note(self, id: str, entry: dict[str, Json]) -> None:
        """Logs a request that is not FHIR's, within the same budget."""
        with suppress(FhirError), self.sandboxes.database.reading() as transaction:
            self._spend(transaction, id, state := load_state(transaction, id))
            self.sandboxes.database.log_later(state.top.layer, Logged.of(entry))

    def briefing(self, id: str) -> dict[str, Json]:
        """The prompt, which is None with no task, and the time."""
        with self.sandboxes.database.reading() as transaction:
            state = load_state(transaction, id)
            task = self.sandboxes.task_of(transaction, state)
        return {"prompt": task and task.prompt, "now": instant(task.now if task else state.progress.clock.now())}

    def finish(self, id: str, ending: Ending, unless_finished: bool = False) -> None:
        with self.sandboxes.database.writing() as transaction:
            state = load_state(transaction, id)
            if not unless_finished:
                self.sandboxes.database.touch_later(id)
            if state.progress.ending:
                if unless_finished or state.progress.ending == ending:  # a retry changes nothing
                    return
                raise FhirError(409, "the episode has finished already, and its first ending stands")
            state.progress.ending = ending
            if not unless_finished:
                said = {"answer": ending.answer} if ending.answered else {}
                said |= {"message": ending.message} if ending.message else {}
                transaction.append_log(
                    state.top.layer, [Logged.of({"kind": "finish", "outcome": ending.outcome} | said)]
                )
            gate.drop_waiting(transaction, state)
            transaction.save_sandbox(id, state.encode())
