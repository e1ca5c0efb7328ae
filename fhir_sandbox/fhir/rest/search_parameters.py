"""What a write of a SearchParameter is held to, beyond R4."""

from fhir_sandbox.core.lossless_json import Resource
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
