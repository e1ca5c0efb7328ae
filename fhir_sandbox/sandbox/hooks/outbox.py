"""Taking calls from a Subscription's queue, and noting how they went. Each function is one short transaction.

The queue is saved with its sandbox, so it is the same for every worker. A worker claims its first call for a while,
which keeps the others from making that call or a later one. If the worker dies, its claim lapses.
"""

import time
from typing import NamedTuple
from urllib.parse import quote

from fhir_sandbox.fhir.r4.dates import SECOND
from fhir_sandbox.fhir.store.records import Row
from fhir_sandbox.fhir.subscriptions.channel import Channel, read_channel
from fhir_sandbox.sandbox import leases
from fhir_sandbox.sandbox.hooks.sending import CALL_SECONDS, HookRequest, is_worth_repeating
from fhir_sandbox.sandbox.hooks.state import Call, Creator, Failure, Hooks, Queue
from fhir_sandbox.sandbox.hooks.status import end_expired
from fhir_sandbox.sandbox.hooks.tally import count_delivery, count_failure
from fhir_sandbox.sandbox.lifecycle import DEFAULT, Sandboxes
from fhir_sandbox.sandbox.loaded import LoadedSandbox

RETRY_SECONDS = (0.5, 1, 2)
_CLAIM_SECONDS = CALL_SECONDS + 5


class Outlook(NamedTuple):
    """What there is to do for a Subscription."""

    number: int | None = None  # of the first call that waits
    endpoint: str = ""  # of that call
    due_in: float = 0  # seconds
    ends_in: float | None = None  # the seconds to its `end`, in a sandbox whose clock runs


class Claim(NamedTuple):
    layer: int  # a reset ends it
    number: int
    request: HookRequest


class Outbox(NamedTuple):
    """Its methods raise FhirError if the sandbox is gone, or the database is."""

    sandboxes: Sandboxes
    sandbox_id: str
    id: str  # of the Subscription

    def look(self) -> Outlook:
        with self.sandboxes.enter(self.sandbox_id) as sandbox:
            hooks = _hooks_of(sandbox)
            subscriber = hooks.subscribers.get(self.id)
            outlook = Outlook()
            if subscriber and subscriber.end is not None and not sandbox.state.progress.clock.frozen:
                outlook = Outlook(ends_in=(subscriber.end - sandbox.now) / SECOND)
            queue = hooks.queues.get(self.id)
            if not (queue and queue.waiting):
                return outlook
            call = queue.waiting[0]
            due = max(queue.busy_until, subscriber.chain.rest_end if subscriber else 0)
            return Outlook(call.number, self._channel(sandbox, call).endpoint, due - time.time(), outlook.ends_in)

    def end_if_expired(self) -> None:
        with self.sandboxes.enter(self.sandbox_id, writes=True) as sandbox:
            end_expired(sandbox, sandbox.records())
            sandbox.save()

    def claim(self, number: int) -> Claim | None:
        """Returns None if another worker has been quicker."""
        with self.sandboxes.enter(self.sandbox_id, writes=True) as sandbox:
            queue = self._queue_led_by(sandbox, number)
            if queue is None or queue.busy_until > time.time():
                return None
            queue.is_sending = True
            queue.busy_until = time.time() + _CLAIM_SECONDS
            sandbox.save()
            return Claim(sandbox.state.top.layer, number, self._request(sandbox, queue))

    def release(self, claim: Claim) -> None:
        """Leaves a call that was broken off for the next server."""
        with self.sandboxes.enter(self.sandbox_id, writes=True) as sandbox:
            queue = self._claimed_queue(sandbox, claim)
            if queue:
                queue.is_sending = False
                queue.busy_until = 0
                sandbox.save()

    def settle(self, claim: Claim, failure: Failure | None) -> None:
        with self.sandboxes.enter(self.sandbox_id, writes=True) as sandbox:
            queue = self._claimed_queue(sandbox, claim)
            if queue:
                self._settle(sandbox, queue, failure)
                sandbox.save()

    def _settle(self, sandbox: LoadedSandbox, queue: Queue, failure: Failure | None) -> None:
        hooks = _hooks_of(sandbox)
        call = queue.waiting[0]
        subscriber = hooks.subscribers.get(self.id)
        is_current = subscriber is not None and subscriber.version == call.version
        queue.is_sending = False
        # While a hook is failing, each call is tried once, so that its queue does not grow.
        may_repeat = is_current and not queue.is_failing and queue.attempts < len(RETRY_SECONDS)
        if failure and may_repeat and is_worth_repeating(failure):
            queue.busy_until = time.time() + RETRY_SECONDS[queue.attempts]
            queue.attempts += 1
            return
        del queue.waiting[0]
        queue.attempts = 0
        queue.busy_until = 0
        if failure:
            count_failure(sandbox, sandbox.records(), self.id, queue, failure, is_current, call.number)
        else:
            count_delivery(sandbox, sandbox.records(), self.id, queue, is_current)
        if subscriber is None:
            hooks.remove(self.id)

    def _claimed_queue(self, sandbox: LoadedSandbox, claim: Claim) -> Queue | None:
        return self._queue_led_by(sandbox, claim.number) if sandbox.state.top.layer == claim.layer else None

    def _queue_led_by(self, sandbox: LoadedSandbox, number: int) -> Queue | None:
        queue = _hooks_of(sandbox).queues.get(self.id)
        return queue if queue and queue.waiting and queue.waiting[0].number == number else None

    def _channel(self, sandbox: LoadedSandbox, call: Call) -> Channel:
        """Returns the channel as it was when the call was set off."""
        version = sandbox.records().peek("Subscription", self.id, call.version)
        assert version and version.resource
        return read_channel(version.resource)

    def _request(self, sandbox: LoadedSandbox, queue: Queue) -> HookRequest:
        call = queue.waiting[0]
        channel = self._channel(sandbox, call)
        [version] = sandbox.records().load([Row(call.row_id, 0)])
        method, url = channel.request_about(version.reference)
        headers = [
            *channel.headers,
            *_url_headers(sandbox, queue.creator),
            ("Sandbox-Subscription", f"Subscription/{self.id}"),
            ("Sandbox-Call", str(call.number)),
        ]
        if channel.payload is None:
            return HookRequest(method, url, headers, b"")
        if all(name.lower() != "content-type" for name, _ in headers):
            headers.append(("Content-Type", channel.payload))
        return HookRequest(method, url, headers, version.body or b"")


def _hooks_of(sandbox: LoadedSandbox) -> Hooks:
    return sandbox.state.progress.hooks or Hooks()


def _url_headers(sandbox: LoadedSandbox, creator: Creator) -> list[tuple[str, str]]:
    """A leased sandbox's URLs are those of its episode, which are the ones that a run gives to the agent."""
    root = quote(creator.root or sandbox.hook_service.root, safe=":/[]%")  # its host came in a header
    path = f"/s/{sandbox.id}"
    fhir_path = "/fhir" if sandbox.id == DEFAULT else f"{path}/fhir"
    if leases.is_leased(sandbox.transaction, sandbox.id):
        path = leases.episode_prefix(sandbox.state) + path
        fhir_path = f"{path}/fhir"
    return [("Sandbox-URL", root + path), ("Sandbox-FHIR-Base", root + (creator.path or fhir_path))]


def unfinished_outboxes(sandboxes: Sandboxes) -> list[Outbox]:
    """Returns those in which a server that has stopped may have left something to do."""
    with sandboxes.database.reading() as transaction:
        saved = transaction.sandboxes_holding(b'"hooks":{')
    outboxes = []
    for sandbox_id, state in saved:
        hooks = sandboxes.states.decode(state).progress.hooks or Hooks()
        outboxes += [Outbox(sandboxes, sandbox_id, id) for id in hooks.queues.keys() | hooks.subscribers.keys()]
    return outboxes
