"""One FHIR request to a sandbox, from its arrival to its reply.

The steps are, in this order: parse, budget, authenticate, personality, faults, try the write, gate, commit, log. They
take place in one database transaction. Any waiting, at the gate or for a delay, comes afterwards, and holds none.
"""

import time
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.event_loop import Scheduler
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.dispatcher import restricted
from fhir_sandbox.fhir.rest.interaction import perform
from fhir_sandbox.fhir.rest.messages import Request, Response, request_event, resources_shown
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.sandbox import request_log
from fhir_sandbox.sandbox.commit import commit
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.guards import faults, gate, refused_writes
from fhir_sandbox.sandbox.guards.budget import RequestCounter
from fhir_sandbox.sandbox.guards.rate_limit import RATE_LIMIT, over_limit
from fhir_sandbox.sandbox.guards.result_limit import within_result_limit
from fhir_sandbox.sandbox.guards.tokens import authenticate
from fhir_sandbox.sandbox.reactions import Reactions
from fhir_sandbox.sandbox.request_context import RequestContext
from fhir_sandbox.sandbox.state import State

_POLL_SECONDS = 0.05
_QUICK = ("read", "vread", "search-type", "search-system", "search-compartment", "create", "update", "delete")


async def handle(base: FhirBase, request: Request, scheduler: Scheduler) -> Response:
    """Returns the response, which is an OperationOutcome if the request is refused."""
    outages = base.sandboxes.outages
    counter = RequestCounter(base.sandboxes)
    try:
        context, response = await scheduler.quickly(lambda: _process(base, copy(request), counter))
        if response.held and context.sandbox.state.settings.waits_at_gate:
            response = await _wait_for_decision(context, response.held, scheduler)
        if base.id in outages:  # before the reply, since another worker may grade
            with suppress(Unavailable):
                await scheduler.blocking(outages.log)
    except FhirError as error:
        if isinstance(error, Unavailable):
            outages.note(base.id, error)
        return Response.refusing(error)

    if context.faults.struck == "lost-reply":
        return faults.lost_reply()
    if context.faults.struck == "delay":
        await scheduler.pause(context.faults.delay_seconds)
    return response


def _process(base: FhirBase, request: Request, counter: RequestCounter) -> tuple[RequestContext, Response]:
    """Takes the request through its transaction. A refused request is logged too."""
    database = base.sandboxes.database
    event_loop.may_be_slow(database.shared or not request.url or len(request.body) > event_loop.SMALL_BODY)
    call = _parse(base, request)
    event_loop.may_be_slow(request.interaction not in _QUICK)
    writes = isinstance(call, Call) and call.writes

    with base.sandboxes.enter(base.id, writes) as sandbox:
        if writes or not _is_changed_by_reads(sandbox.state):
            return _transact(RequestContext(base, sandbox, request), call, counter)
    with base.sandboxes.enter(base.id, writes=True) as sandbox:
        return _transact(RequestContext(base, sandbox, request), call, counter)


def _is_changed_by_reads(state: State) -> bool:
    """A read may set an event off, or count towards a rate limit."""
    personality = state.settings.personality
    return state.progress.timeline.watches_reads or bool(personality and personality.rate_limit)


def _transact(
    context: RequestContext, call: Call | FhirError, counter: RequestCounter
) -> tuple[RequestContext, Response]:
    sandbox = context.sandbox
    number = counter.count(sandbox)
    try:
        counter.require_within_budget(sandbox, number)
        _authenticate(context)
        held_reply = partial(gate.reply, sandbox, context.base, context.access)
        fhir = context.base.fhir_context(sandbox, context.access, held_reply)
        taken = _meet_personality(context, fhir, call) if fhir.personality else call
        if isinstance(taken, FhirError):
            raise taken
        context.faults = faults.draw(sandbox.state, number)
        response = _answer(context, fhir, taken)
    except FhirError as error:
        response = Response.refusing(error)
        if isinstance(call, Call):
            response.entries = request_log.entries_not_carried_out(call, error.status)
    if sandbox.transaction.writes:
        _tell_parts_of_reads(context, response)
        sandbox.save()
    request_log.log_request(context, response)
    return context, response


def _tell_parts_of_reads(context: RequestContext, response: Response) -> None:
    progress = context.sandbox.state.progress
    if not progress.timeline.watches_reads or progress.ending or context.faults.struck == "lost-reply":
        return
    shown = resources_shown(response)
    if shown:
        context.reactions = context.reactions or Reactions(context.sandbox)
        context.reactions.after_read(shown)


def _parse(base: FhirBase, request: Request) -> Call | FhirError:
    """Returns the refusal of a bad request, which must first meet the budget and the token like any other."""
    try:
        return base.parse(request)
    except Unavailable:
        raise
    except FhirError as error:
        return error


def _authenticate(context: RequestContext) -> None:
    request = context.request
    state = context.sandbox.state
    if state.settings.smart and request.interaction != "capabilities":
        context.access = authenticate(context.base, context.sandbox, request.headers.get("authorization", ""))


def _meet_personality(context: RequestContext, fhir: Context, call: Call | FhirError) -> Call | FhirError:
    """Returns the call as the personality takes it, or its refusal. Each entry of a bundle counts towards the rate."""
    rules = fhir.search_rules
    assert rules
    entries = [copy(entry) for entry in call.entries] if isinstance(call, Call) else []
    taken = restricted(call, context.request, rules)
    if isinstance(call, Call) and context.sandbox.state.task:
        sent = replace(call, entries=entries)
        refused_writes.keep_not_offered(context, fhir, call, sent, is_refused=isinstance(taken, FhirError))
    limit = rules.personality.rate_limit
    if limit is None or context.request.interaction in ("capabilities", "$approval"):
        return taken
    refusal = over_limit(context.sandbox.state.progress, limit, max(1, len(entries)))
    if refusal is None:
        return taken
    context.faults.struck = RATE_LIMIT
    if isinstance(taken, Call):
        refused_writes.keep_for_grading(context, taken)
    return refusal


def _answer(context: RequestContext, fhir: Context, call: Call) -> Response:
    """Raises FhirError, and then the record has not changed."""
    _turn_away_if_unlucky(context, call)
    response = _write(context, fhir, call) if call.writes else perform(fhir, call)
    if not response.held:
        context.faults.strikes("delay")
    has_written = call.writes or call.route.interaction == "$approval"
    return within_result_limit(context.request, response, has_written)


def _turn_away_if_unlucky(context: RequestContext, call: Call) -> None:
    """Raises the FhirError of a 429 or a 503."""
    kind = next((kind for kind in faults.TURNED_AWAY if context.faults.strikes(kind)), None)
    if kind is None:
        return
    refused_writes.keep_for_grading(context, call)
    raise faults.turned_away(kind)


def _write(context: RequestContext, fhir: Context, call: Call) -> Response:
    """Tries the write first, since the faults and the gate depend on what it would change."""
    sandbox = context.sandbox
    twin = None
    is_gated = sandbox.state.settings.gate
    try:
        with commit(sandbox, fhir, call, is_sure=not (is_gated or context.faults.may_strike("conflict"))) as write:
            if context.faults.conflicts_with(call, write):
                write.take_back()
            elif is_gated and write.changes:
                twin = gate.find_twin(context, fhir)
                write.take_back()
    except FhirError as error:
        if error.status == 403:
            refused_writes.keep_for_grading(context, call, refused_writes.BEYOND_SCOPES)
        raise
    if context.access:
        refused_writes.keep_forbidden_entries(context, call, write.response)

    if write.is_kept:
        context.reactions = write.reactions
        if context.faults.may_strike("lost-reply") and write.changes:
            context.faults.strikes("lost-reply")
        return write.response
    if context.faults.struck == "conflict":
        refused_writes.keep_turned_away(context, write)
        sandbox.state.progress.ids.issued = write.ids_issued  # no later write gets the ids that it was given
        return faults.conflict(sandbox, fhir, call, write.changes)

    number = twin or gate.hold(context, write)
    response = gate.waiting(context.base, number)
    response.held = number
    response.entries = request_log.entries_not_carried_out(call, response.status)
    response.patients = request_event(context.request, write.response).patients
    return response


async def _wait_for_decision(context: RequestContext, number: int, scheduler: Scheduler) -> Response:
    """Returns the reply to a held write once it is decided, or a 202 after the setting `gate_wait`."""
    settings = context.sandbox.state.settings
    if settings.gate_policy:
        await scheduler.blocking(partial(gate.consult_policy, context, number))
    deadline = time.monotonic() + settings.gate_wait
    while True:
        response = await scheduler.blocking(partial(gate.poll, context, number))
        if await scheduler.has_hung_up():  # after the poll, so that no later decision counts as seen
            await scheduler.blocking(partial(request_log.log_deferral, context, number, hung_up=True))
            return response
        if response.status != 202:
            break
        if time.monotonic() >= deadline or context.base.sandboxes.closing.is_set():
            await scheduler.blocking(partial(request_log.log_deferral, context, number))
            return response
        await scheduler.pause(_POLL_SECONDS)

    response = within_result_limit(context.request, response, has_written=True)
    is_lost = response.status < 400 and context.faults.strikes("lost-reply")
    # The decision has its own event, so the reply is logged only where it says more.
    if is_lost or context.faults.strikes("delay") or response.returned or response.searched:
        await scheduler.blocking(partial(request_log.log_late_reply, context, response, number))
    if context.sandbox.state.progress.timeline.watches_reads:
        await scheduler.blocking(partial(_tell_parts_of_late_reply, context, response))
    return response


def _tell_parts_of_late_reply(context: RequestContext, response: Response) -> None:
    with context.base.sandboxes.enter(context.base.id, writes=True) as sandbox:
        if sandbox.state.top.layer == context.sandbox.state.top.layer:
            later = RequestContext(context.base, sandbox, context.request, faults=context.faults)
            _tell_parts_of_reads(later, response)
            if later.reactions:
                later.reactions.save()
