"""Telling the client of a SearchParameter that cannot take effect."""

import re

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.search.custom import is_draft
from fhir_sandbox.fhir.search.custom_definition import types_under
from fhir_sandbox.fhir.search.query import Query


def definition_faults(context: Context, resource: Resource | None) -> list[Issue]:
    """Says why a valid SearchParameter could not take effect. The resource is None for a deletion."""
    faults = context.setting.custom.faults(resource) if resource else []
    return [fault._replace(message=f"it cannot take effect: {fault.message}") for fault in faults]


def require_effective(context: Context, resource: Resource | None) -> None:
    """Raises FhirError for such a fault. A draft is unfinished by its own word, so it gets only a warning."""
    faults = definition_faults(context, resource)
    if faults and resource and not is_draft(resource):
        raise FhirError(422, faults)


def overruled_warnings(context: Context, query: Query) -> list[Issue]:
    """A search by a built-in name keeps its meaning, and says so if a loaded SearchParameter would give it another."""
    own: set[str] = set()
    linked: set[str] = set()  # beyond a chain, where the type is another
    for key, text in query.used:
        names = re.split(r"[.:,]", text if key.startswith(("_sort", "_include", "_revinclude")) else key)
        own.update(name.removeprefix("-") for name in names)
        if "." in key or key.startswith(("_has", "_include", "_revinclude")):
            linked.update(names)
    searched = {branch.type for branch in query.branches}
    warnings = []
    for fault in context.faulty_parameters:
        is_of_type = any(searched.intersection(types_under(base)) for base in fault.bases)
        if fault.code in linked or (fault.code in own and is_of_type):
            stored = context.records.peek("SearchParameter", fault.id)
            if stored and str(stored.number) == fault.version:  # the sandbox has not changed it since
                warnings.append(Issue("not-supported", str(fault)))
    return warnings
