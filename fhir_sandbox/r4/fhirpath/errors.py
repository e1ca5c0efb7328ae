"""The one exception that FHIRPath raises."""

from fhir_sandbox.errors import SandboxError


class FhirPathError(SandboxError):
    """An expression is wrong, or cannot be evaluated on this resource."""
