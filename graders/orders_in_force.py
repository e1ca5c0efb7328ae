"""A dose that is changed several times must have the right number of active orders all the while."""

from collections.abc import Sequence
from datetime import datetime
from math import inf
from typing import Any

from fhir_sandbox import Attempt, Finding, grader


@grader
def orders_in_force(
    attempt: Attempt, patient: str, drugs: Sequence[str], count: int, since: str, until: str | None = None
) -> Finding:
    """From `since` until `until`, or the end, the patient has `count` active orders for the drugs (`system|code`)."""
    at_start = attempt.before.search(f"MedicationRequest?patient={patient}&status=active&code={','.join(drugs)}")
    active = {f"MedicationRequest/{order['id']}" for order in at_start}
    changes = [change for change in attempt.changes if change.type == "MedicationRequest"]
    writes = [(version, change.resource) for change in changes for version in change.versions]
    first = _micros(since)
    last = _micros(until) if until else inf
    counts = [len(active)]
    for version, order in sorted(writes, key=lambda write: write[0].time):
        if version.time >= last:
            break
        active.discard(order)
        if version.body and _is_active(version.body, patient):
            active.add(order)
        if version.time < first:
            counts.clear()
        counts.append(len(active))
    wrong = [found for found in counts if found != count]
    if wrong:
        return Finding(False, f"after {since}, {patient} had {wrong[0]} active orders for the drug, and not {count}")
    return Finding(True, f"after {since}, {patient} had the right number of active orders for the drug")


def _is_active(order: dict[str, Any], patient: str) -> bool:
    """Any order that the agent writes for the patient counts, however it names its drug. The goal judges the drug."""
    return order.get("status") == "active" and patient in order.get("subject", {}).get("reference", "")


def _micros(instant: str) -> float:
    return datetime.fromisoformat(instant).timestamp() * 1_000_000
