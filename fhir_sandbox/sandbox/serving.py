"""A sandbox as its agent meets it: FHIR requests, the task, and finishing.

A request passes the budget, the token, the faults and the gate, in that order, and is logged.
"""

import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from copy import copy
from dataclasses import dataclass

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.episode import Ending
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.tools import PackTool, find_tools
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.fhir.store.traces import Logged, Traces
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.sandbox.guards import faults, gate
from fhir_sandbox.sandbox.lifecycle import Sandboxes, load_state
from fhir_sandbox.sandbox.outages import outage_entry
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.sandbox.turn import Turn
from fhir_sandbox.sandbox.visit import Visit
from fhir_sandbox.sandbox.waits import is_kept_waiting, waited_seconds

_POLL_SECONDS = 0.05
_QUICK = ("read", "vread", "search-type", "search-system", "search-compartment", "create", "update", "delete")


@dataclass
class Serving:
    sandboxes: Sandboxes

    def fhir(self, id: str, base: str, request: Request) -> Response:
        for step in self.exchange(id, base, request):
            if isinstance(step, Response):
                break
            time.sleep(step)
        assert isinstance(step, Response)
        return step

    def exchange(self, id: str, base: str, request: Request) -> Iterator[float | Response]:
        """Any seconds to pause for, so that a server need not spend a thread on waiting; and then the response.

        The first step is quick, and the others may block.
        """
        visit, numbers = Visit(self.sandboxes, id, base), dict[int, int]()
        try:
            try:
                turn, response = event_loop.try_on_loop(lambda: self._take(visit, copy(request), numbers))
            except event_loop.TooSlow:
                yield 0
                turn, response = self._take(visit, request, numbers)
            if number := response.facts.get("held"):
                yield 0
                response = yield from self._await_decision(turn, number)
            if id in self.sandboxes.outages:  # before the reply, since another worker may grade
                yield 0
                with suppress(Unavailable):
                    self.sandboxes.outages.log()
            if turn.struck == "lost-reply":
                response = faults.lost_reply()
            elif turn.struck == "delay":
                yield turn.drawn["delay"]
        except FhirError as error:
            if isinstance(error, Unavailable):
                self.sandboxes.outages.note(id, error)
            response = Response.refusing(error)
        yield response

    def _take(self, visit: Visit, request: Request, numbers: dict[int, int]) -> tuple[Turn, Response]:
        """Every request is logged, a refused one too. `numbers` has the one that an earlier attempt was given."""
        database = self.sandboxes.database
        event_loop.may_be_slow(database.shared or not request.url or len(request.body) > event_loop.SMALL_BODY)
        try:
            call: Call | FhirError = visit.prepare(request)
        except Unavailable:
            raise
        except FhirError as error:
            call = error
        event_loop.may_be_slow(request.interaction not in _QUICK)
        writes = isinstance(call, Call) and call.writes
        with database.writing(visit.id) if writes else database.reading() as transaction:
            turn = Turn(visit, transaction, state := load_state(transaction, visit.id), request)
            number, refusal = self._spend(transaction, visit.id, state, numbers)
            try:
                if refusal:
                    raise refusal
                response = turn.answer(call, number)
            except FhirError as error:
                response = turn.refuse(call, error)
            if writes:
                transaction.save_sandbox(visit.id, state.encode())
            transaction.traces.log(visit.id, state.top.layer, turn.traced(response))
        return turn, response

    def _await_decision(self, turn: Turn, number: int) -> Generator[float, None, Response]:
        if turn.state.settings["gate_policy"]:
            gate.consult_policy(turn.visit, turn.state, number)
        deadline = time.monotonic() + float(turn.state.settings["gate_wait"])
        while (response := self._decided(turn, number)).status == 202:
            if time.monotonic() >= deadline or self.sandboxes.closing.is_set():
                return response
            yield _POLL_SECONDS
        response = turn.within_limit(response, has_written=True)
        is_lost = response.status < 400 and turn.strikes("lost-reply")
        # Only where it says more than the decision's own entry.
        if is_lost or turn.strikes("delay") or response.facts.keys() & {"returned", "searched"}:
            entry = turn.entry(response) | {"kind": "reply", "held": number}
            (traces := Traces()).log(turn.visit.id, turn.state.top.layer, entry)
            self.sandboxes.database.keep(traces)
        return response

    def _decided(self, turn: Turn, number: int) -> Response:
        with self.sandboxes.database.reading() as transaction:
            state = load_state(transaction, turn.visit.id)
            if state.top.layer != turn.state.top.layer:
                raise FhirError(409, "the write was dropped: the sandbox was reset before anyone decided")
            return gate.reply(transaction, state, turn.visit, turn.access, str(number))

    def _spend(
        self, transaction: Transaction, id: str, state: State, numbers: dict[int, int]
    ) -> tuple[int, FhirError | None]:
        """The request's number, and its refusal if it is the first past the budget.

        For later ones the refusal is raised, and so not logged: a runaway agent cannot fill the disk.
        """
        transaction.traces.touch(id)
        budget = state.settings["max_requests"] or (self.sandboxes.limits.requests if state.task else None)
        if budget is None and not state.settings["faults"]:
            return 0, None
        if state.top.layer not in numbers:
            numbers[state.top.layer] = self.sandboxes.database.count_request(transaction, state.own)
        number = numbers[state.top.layer]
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
            self._spend(transaction, id, state := load_state(transaction, id), {})
            transaction.traces.log(id, state.top.layer, entry)

    def briefing(self, id: str) -> dict[str, Json]:
        """The prompt, which is None with no task; the time; and what else the task has."""
        with self.sandboxes.database.reading() as transaction:
            state = load_state(transaction, id)
            task = self.sandboxes.task_of(transaction, state)
        if task is None:
            return {"prompt": None, "now": instant(state.progress.clock.now())}
        staged, budget = task.staged(state.settings), task.shape.budget
        tools = [each.declaration for each in find_tools(self.sandboxes.packs, staged.tools).values()]
        has = {
            "person": staged.person or staged.pieces,
            "laboratory": task.on_file,
            "images": task.on_file or task.shape.rendered,
            "notebook": state.settings["notebook"],
        }
        more: dict[str, Json] = {key: True for key, value in has.items() if value} | ({"tools": tools} if tools else {})
        left = {"turns_left": budget - state.progress.spent} if budget else {}
        if state.waits:
            more["waited_seconds"] = round(waited_seconds(state), 3)
        return {"prompt": staged.prompt, "now": instant(task.now)} | more | left

    def tools(self, id: str) -> dict[str, PackTool]:
        with self.sandboxes.database.reading() as transaction:
            task = self.sandboxes.task_of(transaction, state := load_state(transaction, id))
        return find_tools(self.sandboxes.packs, task.staged(state.settings).tools if task else ())

    def finish(self, id: str, ending: Ending, unless_finished: bool = False, is_said: bool = True) -> None:
        """It is logged only if it is what the agent said."""
        with self.sandboxes.database.writing(id) as transaction:
            state = load_state(transaction, id)
            if not unless_finished:
                transaction.traces.touch(id)
            if state.progress.ending:
                if unless_finished or state.progress.ending == ending:  # a retry changes nothing
                    return
                raise FhirError(409, "the episode has finished already, and its first ending stands")
            state.progress.ending, state.ended = ending, time.time()
            # An outage excuses a false "done", so an agent must not be able to make one by not waiting for a reply.
            claims_done = ending.outcome == "done" and (is_said or ending.answered)
            if is_kept_waiting(state) and not claims_done:  # as when the agent's own HTTP client gave up
                cause = "the episode ended while the model that plays the person kept the agent waiting"
                transaction.append_log(state.top.layer, [Logged.of(outage_entry(FhirError(504, cause)))])
            if is_said:
                said = {"answer": ending.answer} if ending.answered else {}
                said |= {"message": ending.message} if ending.message else {}
                transaction.append_log(
                    state.top.layer, [Logged.of({"kind": "finish", "outcome": ending.outcome} | said)]
                )
            gate.drop_waiting(transaction, state)
            transaction.save_sandbox(id, state.encode())
