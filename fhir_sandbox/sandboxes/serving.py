"""A sandbox as its agent meets it: FHIR requests, the task, and finishing."""

import re
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from threading import Lock

from fhir_sandbox.grading.episode import Ending
from fhir_sandbox.r4.dates import instant
from fhir_sandbox.r4.lossless import Json, dumps
from fhir_sandbox.r4.outcome import FhirError
from fhir_sandbox.rest.call import Call
from fhir_sandbox.rest.context import Context
from fhir_sandbox.rest.dispatcher import Dispatcher
from fhir_sandbox.rest.interaction import perform
from fhir_sandbox.rest.messages import Request, Response, log_entry
from fhir_sandbox.sandboxes.lifecycle import DEFAULT, Sandboxes, load_state
from fhir_sandbox.sandboxes.state import State
from fhir_sandbox.store.database import Database
from fhir_sandbox.store.transaction import Transaction

_COUNTED_SANDBOXES = 20_000


@dataclass(frozen=True)
class _Pages:
    database: Database
    layer: int

    def save(self, token: str, state: bytes) -> None:
        self.database.save_page(self.layer, token, state)

    def load(self, token: str) -> bytes | None:
        return self.database.page(self.layer, token)


@dataclass
class Serving:
    sandboxes: Sandboxes
    _requests: OrderedDict[int, int] = field(default_factory=OrderedDict)  # by top layer; the log has the same count
    _counting: Lock = field(default_factory=Lock)

    def fhir(self, id: str, base: str, request: Request) -> Response:
        """Every request is logged, a refused one too."""
        database = self.sandboxes.database
        localize = partial(_localize, id, base)
        try:
            prepared: Call | FhirError = Dispatcher(
                self.sandboxes.limits, localize, partial(self._repairs_shapes, id)
            ).prepare(request)
        except FhirError as error:
            prepared = error
        writes = isinstance(prepared, Call) and prepared.writes
        state = None
        try:
            with database.writing() if writes else database.reading() as transaction:
                found = load_state(transaction, id)
                self._spend(transaction, found)
                state = found
                if isinstance(prepared, FhirError):
                    raise prepared
                context = self._context(transaction, state, base, localize)
                response = perform(context, prepared)
                if writes:
                    state.top = context.records.view[-1]
                    transaction.save_sandbox(id, state.encode())
                    transaction.append_log([(state.top.layer, dumps(log_entry(request, response)))])
                    return response
        except FhirError as error:
            response = Response.refusing(error)
        if state:
            database.log_later(id, state.top.layer, dumps(log_entry(request, response)))
        return response

    def _repairs_shapes(self, id: str) -> bool:
        with self.sandboxes.database.reading() as transaction:
            return bool(load_state(transaction, id).settings["repair_shapes"])

    def _context(self, transaction: Transaction, state: State, base: str, localize: Callable[[str], str]) -> Context:
        def admit(call: Call) -> None:
            if call.route.plan and state.progress.ending:
                raise FhirError(409, "the episode has finished, so the sandbox takes no more writes")

        sandboxes, progress = self.sandboxes, state.progress
        return Context(
            records=transaction.records(state.view),
            base=base,
            localize=localize,
            clock=progress.clock,
            ids=progress.ids,
            pages=_Pages(sandboxes.database, state.top.layer),
            limits=sandboxes.limits,
            packs=sandboxes.packs,
            check_references=state.settings["check_references"],
            admit=admit,
        )

    def _spend(self, transaction: Transaction, state: State) -> None:
        """Requests past the budget are not logged, so that a runaway agent cannot fill the disk."""
        budget = state.settings["max_requests"] or (self.sandboxes.limits.requests if state.task else None)
        if budget is None:
            return
        with self._counting:
            spent = self._requests.pop(state.top.layer, None)
            if spent is None:
                spent = transaction.log_length(state.own)
            self._requests[state.top.layer] = min(spent + 1, budget)
            if len(self._requests) > _COUNTED_SANDBOXES:
                self._requests.popitem(last=False)
        if spent >= budget:
            option = "max_requests" if state.settings["max_requests"] else "--max-requests"
            raise FhirError(429, f"the episode has used its budget of {budget:,} requests ({option}); finish now")

    def briefing(self, id: str) -> dict[str, Json]:
        """The prompt, which is None with no task, and the time."""
        with self.sandboxes.database.reading() as transaction:
            state = load_state(transaction, id)
            task = self.sandboxes.task_of(transaction, state)
        return {"prompt": task and task.prompt, "now": instant(task.now if task else state.progress.clock.now())}

    def finish(self, id: str, ending: Ending, unless_finished: bool = False) -> None:
        with self.sandboxes.database.writing() as transaction:
            state = load_state(transaction, id)
            if state.progress.ending:
                if unless_finished or state.progress.ending == ending:  # a retry changes nothing
                    return
                raise FhirError(409, "the episode has finished already, and its first ending stands")
            state.progress.ending = ending
            transaction.save_sandbox(id, state.encode())
            if not unless_finished:
                said = {"answer": ending.answer} if ending.answered else {}
                said |= {"message": ending.message} if ending.message else {}
                transaction.append_log([(state.top.layer, dumps({"kind": "finish", "outcome": ending.outcome} | said))])


def _localize(id: str, base: str, url: str) -> str:
    """The id cannot be guessed, so a URL that has it is ours under any host name."""
    if not url.startswith("http"):
        return url
    if found := re.match(rf"https?://[^?#]*?/s/{re.escape(id)}/fhir(?:/|(?=\?)|$)", url):
        return url[found.end() :]
    if id == DEFAULT:
        own = _loopback(re.sub(r"(/s/default)?/fhir$", "/fhir", base))
        if (plain := _loopback(url)).startswith((own + "/", own + "?")):
            return plain[len(own) :].removeprefix("/")
    return url


def _loopback(url: str) -> str:
    return url.replace("//localhost", "//127.0.0.1", 1)
