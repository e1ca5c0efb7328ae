"""Orders that a task wants placed, and then withdrawn once something has happened, as when a pharmacy has no stock."""

from collections.abc import Iterator, Sequence

import msgspec

from fhir_sandbox.core.episode import Change
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.core.steps import Step
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.grading.accounting import entry_misses
from fhir_sandbox.tasks.goal import Entry

_WITHDRAWN = ("cancelled", "stopped", "revoked", "on-hold")


def only_awaits_withdrawal(entry: Entry, change: Change, solution: Sequence[Step], scope: Scope) -> bool:
    """Whether the change is an order that the solution places too, and that would meet the entry once withdrawn."""
    order = change.after
    if entry.action != "create" or order is None or len(change.by_agent) != 1:
        return False
    withdrawn = (msgspec.structs.replace(change, after=version) for version in _withdrawn(order))
    if not any(entry_misses(entry, version, scope) == [] for version in withdrawn):
        return False
    posted = [step.body for step in solution if step.request == f"POST {change.type}" and not step.status]
    alike = [body for body in posted if isinstance(body, dict) and body.get("status") == order.get("status")]
    return any(not entry.pattern.misses(version, scope) for body in alike for version in _withdrawn(body))


def _withdrawn(order: Resource) -> Iterator[Resource]:
    return (order | {"status": status} for status in _WITHDRAWN)
