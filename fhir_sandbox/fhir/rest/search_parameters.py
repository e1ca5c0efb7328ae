"""Writing a SearchParameter, and listing those that are in effect."""

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.search.custom import is_draft


def definition_faults(context: Context, resource: Resource | None) -> list[Issue]:
    """Says why a valid SearchParameter could not take effect. The resource is None for a deletion."""
    faults = context.setting.custom.faults(resource) if resource else []
    return [fault._replace(message=f"it cannot take effect: {fault.message}") for fault in faults]


def require_effective(context: Context, resource: Resource | None) -> None:
    """Raises FhirError for such a fault. A draft is unfinished by its own word, so it gets only a warning."""
    faults = definition_faults(context, resource)
    if faults and resource and not is_draft(resource):
        raise FhirError(422, faults)


def custom_search_parameters(context: Context) -> dict[str, list[Json]]:
    """Returns the `searchParam` entries that the sandbox's own SearchParameters add to each type."""
    by_type: dict[str, list[Json]] = {}
    for type_name, parameter in context.setting.custom.usable():
        entry = {"name": parameter.name, "definition": parameter.definition, "type": parameter.kind}
        by_type.setdefault(type_name, []).append({key: value for key, value in entry.items() if value})
    return by_type
