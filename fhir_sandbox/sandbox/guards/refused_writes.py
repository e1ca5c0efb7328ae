"""The writes that a personality refuses. They are graded as those that a fault turns away, so none hides a harm."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call, Entry
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.versions import only_match


def refused_part(fhir: Context, call: Call, sent: Sequence[Entry], is_refused: bool) -> Call | None:
    """Returns what the personality refuses of a call, as a call of its own.

    `sent` are the entries of a bundle as they were before the personality met them.
    """
    if is_refused or _creates_by_update(fhir, call):
        return replace(call, entries=list(sent))
    refused = [
        before
        for before, after in zip(sent, call.entries, strict=True)
        if isinstance(before.call, Call) and (after.call is not before.call or _creates_by_update(fhir, before.call))
    ]
    if not refused:
        return None
    return replace(call, entries=refused if call.request.interaction == "batch" else list(sent))


def _creates_by_update(fhir: Context, call: Call) -> bool:
    """Whether it is a PUT that will be refused since its resource is new, which only the record can tell."""
    if call.route.interaction != "update":
        return False
    id = call.id or call.content.get("id")
    if fhir.offers(call.type, "update-create" if id else "create"):
        return False
    if call.id:
        current = fhir.records.peek(call.type, call.id)
        return current is None or current.body is None
    with suppress(FhirError):
        return only_match(fhir, call.type, call.pairs) is None
    return False
