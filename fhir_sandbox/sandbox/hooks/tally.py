"""Keeping count of how a Subscription's calls went, and showing that in its status."""

import logging

from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.sandbox.hooks.state import Failure, Queue
from fhir_sandbox.sandbox.hooks.status import set_status
from fhir_sandbox.sandbox.loaded import LoadedSandbox


def count_delivery(sandbox: LoadedSandbox, records: Records, id: str, queue: Queue, is_current: bool) -> None:
    """`is_current` says that the call went by the Subscription as it still is."""
    hooks = sandbox.state.progress.hooks
    assert hooks
    queue.delivered += 1
    hooks.has_reached_agent |= queue.creator.is_agent
    if is_current and queue.is_failing:
        queue.is_failing = False
        set_status(sandbox, records, id, "active")


def count_failure(
    sandbox: LoadedSandbox,
    records: Records,
    id: str,
    queue: Queue,
    failure: Failure,
    is_current: bool,
    number: int | None = None,
) -> None:
    """`number` is that of the call that failed for good."""
    progress = sandbox.state.progress
    hooks = progress.hooks
    assert hooks
    is_news = not queue.is_failing or failure != queue.last_failure
    queue.failed += 1
    queue.last_failure = failure
    if failure.kind != "unanswered":  # a hook that is only slow has had the call
        if queue.creator.is_agent:
            hooks.failure = hooks.failure or failure
        if number and sandbox.state.task and not progress.ending:
            hooks.missed.append(number)
    if is_current and is_news:
        queue.is_failing = True
        set_status(sandbox, records, id, "error", failure.cause)
        warn(id, failure.cause)


def warn(id: str, cause: str) -> None:
    """Tells whoever runs the server that a Subscription's calls are being lost."""
    logging.getLogger("fhir_sandbox").warning("Subscription/%s: %a", id, cause)
