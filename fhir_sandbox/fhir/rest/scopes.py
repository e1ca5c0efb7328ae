"""What a token's scopes ask of a write. What they ask of reading is in the store, beneath every interaction."""

from collections.abc import Iterable
from dataclasses import replace

from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.outcome import Issue
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.fhir.rest.call import Call, Write
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.search.parameters import ANY_TYPE
from fhir_sandbox.fhir.search.scopes import Access, Permission

_NEEDS: dict[str, Permission] = {"POST": "c", "PUT": "u", "PATCH": "u", "DELETE": "d"}


def check_scopes(context: Context, call: Call, write: Write) -> None:
    """Checks a write that is in place. It must lie within the scopes both before and after.

    A patient's scope also keeps it from referring to another chart.
    """
    records = context.records
    need = _NEEDS[call.write_method]
    access = records.access
    if access is None:
        return
    access.require(write.type, need)
    if write.type in access.everywhere(need) and write.type != "Binary":
        return
    written = records.peek(write.type, write.id)
    if write.previous and not records.permits(write.previous, need):
        raise access.beyond_reach(write.type, need, f"{write.reference} is not in it")
    if written and not records.permits(written, need):
        fix = "; give it a securityContext that is" if write.type == "Binary" else ""
        raise access.beyond_reach(write.type, need, f"this {write.type} would not be in it{fix}")
    if not access.is_confined_to_chart(write.type, need):
        in_any_chart = records.seen_with(replace(access, patient=None))
        if write.type in access.everywhere(need) or written is None or in_any_chart.permits(written, need):
            return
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


def warn_of_queries(context: Context, response: Response, types: Iterable[str]) -> None:
    """A search that a scope's query narrows says so, since "there is none" may be false."""
    access = context.records.access
    if access is None or not access.has_queries:
        return
    scopes = []
    for type_name in types:
        scopes += access.queried("s") if type_name == ANY_TYPE else access.narrowing(type_name, "s")
    if scopes:
        within = " ".join(dict.fromkeys(map(str, scopes)))
        response.warn([Issue("suppressed", f"matches outside the token's scope {within} are left out")])
