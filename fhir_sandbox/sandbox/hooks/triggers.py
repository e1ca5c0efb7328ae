"""Which Subscriptions a kept write sets off. It is decided in the write's transaction, and the calls are queued."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby

from fhir_sandbox.core.episode import AGENT
from fhir_sandbox.core.events import HookEvent, Notification
from fhir_sandbox.fhir.r4.dates import instant, micros
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import patients_in
from fhir_sandbox.fhir.rest.subscriptions import require_workable
from fhir_sandbox.fhir.rest.versions import version_path
from fhir_sandbox.fhir.search.query import Among
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.sandbox.hooks import loops
from fhir_sandbox.sandbox.hooks.state import Call, Creator, Failure, Hooks, Queue, Subscriber
from fhir_sandbox.sandbox.hooks.status import set_status
from fhir_sandbox.sandbox.hooks.tally import count_failure, warn
from fhir_sandbox.sandbox.inner_requests import inner_context
from fhir_sandbox.sandbox.loaded import LoadedSandbox

MOST_WAITING = 10_000  # calls of one Subscription
# Every request loads the queues. So once they are long in all, only a Subscription that keeps up gets more room.
_CROWDED = 20_000
_MOST_WAITING_IF_CROWDED = 100
_MOST_WAITING_IN_ALL = 30_000
_SANDBOX_PATH = re.compile(r"(/e/\d+)?(/s/[^/]+)?/fhir$")


def is_watched(sandbox: LoadedSandbox) -> bool:
    hooks = sandbox.state.progress.hooks
    return hooks is not None and bool(hooks.subscribers)


class Triggers:
    """The caller saves the sandbox, and logs the events that it is given."""

    def __init__(self, sandbox: LoadedSandbox, records: Records) -> None:
        self._sandbox = sandbox
        self._records = records
        self._linked: set[str] = set()  # the Subscriptions that this transaction has set off

    def adopt_setup(self) -> None:
        """The setup's Subscriptions are the agent's. One that this server would refuse stays plain data."""
        for id in self._sandbox.hook_service.subscriptions_of(self._sandbox.task):
            version = self._records.peek("Subscription", id)
            assert version
            with suppress(_Unworkable):
                self._turn_on(version, self._fhir)
                self._hooks.creators[id] = Creator(is_agent=True)

    def after_writes(self, versions: Sequence[Version], agents: Context | None = None) -> list[HookEvent]:
        """Takes the versions in the order written. `agents` is the context of the agent's request, if it wrote them."""
        events = []
        for are_subscriptions, run in groupby(versions, lambda version: version.type == "Subscription"):
            written = list(run)
            events += self._set_off(written)
            if are_subscriptions:
                for version in written:
                    self._follow(version, agents)
        return events

    @cached_property
    def _hooks(self) -> Hooks:
        progress = self._sandbox.state.progress
        progress.hooks = progress.hooks or Hooks()
        return progress.hooks

    @cached_property
    def _fhir(self) -> Context:
        """A context in which to read criteria. Nothing is written through it."""
        return inner_context(self._sandbox, self._records, stamp=int, new_id=str)

    def _follow(self, version: Version, agents: Context | None) -> None:
        """Turns the Subscription on or off, as this version of it says."""
        hooks = self._hooks
        subscription = version.resource
        if subscription is None:
            hooks.remove(version.id)
            hooks.creators.pop(version.id, None)
            return
        creator = hooks.creators.get(version.id, Creator())
        if agents:
            creator = self._agent_behind(agents, creator.accesses)
        hooks.creators[version.id] = creator
        if subscription.get("status") == "off":
            hooks.remove(version.id)
            return
        try:
            self._turn_on(version, replace(agents, records=self._records) if agents else self._fhir)
        except _Unworkable as fault:  # as what a part writes may be
            hooks.remove(version.id)
            self._set_status_of(version, "error", str(fault))

    def _agent_behind(self, fhir: Context, earlier: list[Access]) -> Creator:
        accesses = list(dict.fromkeys(filter(None, [*earlier, fhir.records.access])))
        path = _SANDBOX_PATH.search(fhir.base)
        assert path
        root = fhir.base[: path.start()]
        grant_id = fhir.records.access.grant_id if fhir.records.access else None
        return Creator(True, accesses, None if root == self._sandbox.hook_service.root else root, path[0], grant_id)

    def _turn_on(self, version: Version, fhir: Context) -> None:
        """Raises _Unworkable."""
        subscription = version.resource or {}
        try:
            criteria = require_workable(fhir, subscription)
        except Unavailable:
            raise
        except FhirError as error:
            raise _Unworkable(str(error)) from None
        end = micros(subscription["end"]) if "end" in subscription else None
        has_payload = "payload" in subscription["channel"]
        subscriber = Subscriber(version.number, criteria, has_payload, end)
        if version.id in self._hooks.subscribers:
            subscriber.chain = self._hooks.subscribers[version.id].chain
        self._hooks.subscribers[version.id] = subscriber
        if version.id in self._hooks.queues:
            self._hooks.queues[version.id].is_failing = False
        self._set_status_of(version, "active")
        if end is not None and not self._sandbox.state.progress.clock.frozen:
            self._alert_courier(version.id)  # which turns it off in time

    def _set_status_of(self, version: Version, status: str, error: str | None = None) -> None:
        if self._records.peek(version.type, version.id) == version:  # a batch may have written it again
            set_status(self._sandbox, self._records, version.id, status, error)

    def _set_off(self, versions: Sequence[Version]) -> list[HookEvent]:
        events = []
        for id, subscriber in list(self._hooks.subscribers.items()):
            matches = self._matches(id, subscriber, versions)
            if not matches:
                continue
            room = self._room_for(id)
            for position, version in enumerate(matches):
                events.append(self._queue(id, subscriber, version, has_room=position < room))
            self._alert_courier(id)
            self._stop_if_looping(id, subscriber)
        return events

    def _matches(self, id: str, subscriber: Subscriber, versions: Sequence[Version]) -> list[Version]:
        """Returns the versions that the creator's own search would find, in their order."""
        candidates = [
            version
            for version in versions
            if version.type == subscriber.criteria.type and version.body is not None
            if subscriber.end is None or version.updated < subscriber.end
        ]
        if not candidates:
            return []
        try:
            branch = subscriber.criteria.branch(self._fhir.setting)
            found = {version.row_id for version in candidates}
            accesses: Sequence[Access | None] = self._hooks.creators[id].accesses
            for access in accesses or [None]:
                narrowed = replace(branch, criteria=(Among(tuple(found)), *branch.criteria))
                found = {row.row_id for row in self._records.seen_with(access).measure([narrowed])}
        except Unavailable:
            raise
        except FhirError as error:  # the write must stand
            failure = Failure("unsent", f"its criteria could not be applied to a write: {error}")
            count_failure(self._sandbox, self._records, id, self._queue_of(id), failure, is_current=True)
            return []
        return [version for version in candidates if version.row_id in found]

    def _queue_of(self, id: str) -> Queue:
        creator = self._hooks.creators[id]
        queue = self._hooks.queues.setdefault(id, Queue(creator))
        queue.creator = creator
        return queue

    def _room_for(self, id: str) -> int:
        queues = self._hooks.queues
        own = len(queues[id].waiting) if id in queues else 0
        in_all = sum(len(queue.waiting) for queue in queues.values())
        ample = min(MOST_WAITING - own, _CROWDED - in_all)
        scarce = min(_MOST_WAITING_IF_CROWDED - own, _MOST_WAITING_IN_ALL - in_all)
        return max(ample, scarce)

    def _queue(self, id: str, subscriber: Subscriber, version: Version, has_room: bool) -> HookEvent:
        hooks = self._hooks
        hooks.calls += 1
        queue = self._queue_of(id)
        if has_room:
            queue.waiting.append(Call(hooks.calls, version.row_id, subscriber.version))
        else:
            failure = Failure("unsent", "too many calls were waiting for the hook, so some were dropped")
            count_failure(self._sandbox, self._records, id, queue, failure, is_current=True, number=hooks.calls)

        now = instant(self._sandbox.now, self._sandbox.zone)
        is_agents = queue.creator.is_agent
        if is_agents:
            hooks.has_called_agent = True
            hooks.unfinished += 1
            if version.author != AGENT:
                self._end_wait(Notification(now, f"Subscription/{id} was set off, and its hook is called."))
        return HookEvent(
            hooks.calls,
            f"Subscription/{id}",
            version_path(version),
            patients=tuple(sorted(patients_in(version))),
            payload=subscriber.has_payload,
            is_read=subscriber.has_payload and is_agents,
        )

    def _end_wait(self, notification: Notification) -> None:
        waiting = self._sandbox.state.progress.timeline.hook_notifications
        if all(earlier.text != notification.text for earlier in waiting):
            waiting.append(notification)

    def _stop_if_looping(self, id: str, subscriber: Subscriber) -> None:
        if self._sandbox.state.task or id in self._linked:
            return
        self._linked.add(id)
        loops.add_link(subscriber.chain, time.time())
        if loops.is_a_loop(subscriber.chain):
            self._hooks.remove(id)
            set_status(self._sandbox, self._records, id, "off", loops.LOOPING)
            warn(id, loops.LOOPING)

    def _alert_courier(self, id: str) -> None:
        sandbox = self._sandbox
        sandbox.transaction.after_commit[sandbox.id, id] = partial(sandbox.hook_service.alert, sandbox.id, id)


class _Unworkable(Exception):
    """This server would refuse the Subscription."""
