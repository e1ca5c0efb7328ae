"""What a token's scopes ask of a write. What they ask of reading is in the store, beneath every interaction."""

from collections.abc import Iterable

from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.fhir.rest.call import Call, Write
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.search.scopes import Access, Permission

_NEEDS: dict[str, Permission] = {"POST": "c", "PUT": "u", "PATCH": "u", "DELETE": "d"}


def check_scopes(context: Context, call: Call, write: Write) -> None:
    """Once it is in place. Under a patient's scope it must start and end in that chart, and refer to no other."""
    records, need = context.records, _NEEDS[call.write_method]
    if (access := records.access) is None:
        return
    access.require(write.type, need)
    if write.type in access.everywhere(need):
        return
    if write.previous and not records.permits(write.previous, need):
        raise access.beyond_chart(f"{write.reference} is not in it")
    if (written := records.peek(write.type, write.id)) and not records.permits(written, need):
        fix = "; give it a securityContext that is" if write.type == "Binary" else ""
        raise access.beyond_chart(f"this {write.type} would not be in it{fix}")
    chart = records.seen_with(Access(access.client, "patient/*.r", access.patient))
    before = write.previous.resource if write.previous else None
    older = {link.text for link in validate(before).links} if before else set()
    for link in write.links:
        target = references.target(link.text) if link.is_reference and link.text not in older else None
        if (
            target
            and not target.base
            and (found := records.peek(target.type, target.id))
            and not chart.permits(found, "r")
        ):
            raise access.beyond_chart(f"{link.path} refers to {target}, which is not in it")


def require_types(context: Context, asked_for: Iterable[str]) -> None:
    """A type that `_type` names is never left out in silence."""
    if access := context.records.access:
        for type_name in asked_for:
            access.require(type_name, "s")
