"""The server's own changes of a Subscription. They draw no id, move no clock, set nothing off and are not logged."""

from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.writing import SANDBOX, Draft
from fhir_sandbox.sandbox.loaded import LoadedSandbox


def set_status(
    sandbox: LoadedSandbox, records: Records, id: str, status: str, error: str | None = None, at: int | None = None
) -> None:
    """Writes a version, unless the Subscription is so already. The caller saves the sandbox."""
    current = records.peek("Subscription", id)
    subscription = current.resource if current else None
    if current is None or subscription is None:
        return
    if (subscription.get("status"), subscription.get("error")) == (status, error):
        return
    subscription["status"] = status
    subscription.pop("error", None)
    if error:
        subscription["error"] = error
    updated = max(current.updated, at or sandbox.now)
    records.append([Draft("Subscription", id, subscription, updated, current, "PUT", SANDBOX)])
    sandbox.state.top = records.view[-1]


def end_expired(sandbox: LoadedSandbox, records: Records) -> None:
    """Turns off each Subscription whose `end` the sandbox's clock has reached."""
    hooks = sandbox.state.progress.hooks
    if hooks is None:
        return
    for id, subscriber in list(hooks.subscribers.items()):
        if subscriber.end is not None and subscriber.end <= sandbox.now:
            hooks.remove(id)
            set_status(sandbox, records, id, "off", at=subscriber.end)


def end_revoked(sandbox: LoadedSandbox, records: Records, grant_id: str) -> None:
    """Turns off each Subscription that a token of this SMART launch wrote last."""
    hooks = sandbox.state.progress.hooks
    if hooks is None:
        return
    for id in list(hooks.subscribers):
        if hooks.creators[id].grant_id == grant_id:
            hooks.remove(id)
            set_status(sandbox, records, id, "off", "the launch that made it was revoked")
