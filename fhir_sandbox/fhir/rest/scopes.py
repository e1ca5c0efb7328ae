"""What a token's scopes ask of a write. What they ask of reading is in the store, beneath every interaction."""

from collections.abc import Iterable

from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.fhir.rest.call import Call, Write
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.search.scopes import Access, Permission

_NEEDS: dict[str, Permission] = {"POST": "c", "PUT": "u", "PATCH": "u", "DELETE": "d"}


def check_scopes(context: Context, call: Call, write: Write) -> None:
    """Checks a write that is in place. A patient's scope keeps it in that chart, with no reference to another."""
    records = context.records
    need = _NEEDS[call.write_method]
    access = records.access
    if access is None:
        return
    access.require(write.type, need)
    if write.type in access.everywhere(need):
        return
    if write.previous and not records.permits(write.previous, need):
        raise access.beyond_chart(f"{write.reference} is not in it")
    written = records.peek(write.type, write.id)
    if written and not records.permits(written, need):
        fix = "; give it a securityContext that is" if write.type == "Binary" else ""
        raise access.beyond_chart(f"this {write.type} would not be in it{fix}")
    chart = records.seen_with(Access(access.client, "patient/*.r", access.patient))
    before = write.previous.resource if write.previous else None
    older = {link.text for link in validate(before).links} if before else set()
    for link in write.links:
        target = references.local_target(link.text) if link.is_reference and link.text not in older else None
        if target is None:
            continue
        referred_to = records.peek(target.type, target.id)
        if referred_to and not chart.permits(referred_to, "r"):
            raise access.beyond_chart(f"{link.path} refers to {target}, which is not in it")


def require_types(context: Context, asked_for: Iterable[str]) -> None:
    """A type that `_type` names is never left out in silence."""
    if context.records.access:
        for type_name in asked_for:
            context.records.access.require(type_name, "s")
