"""The one exception that FHIRPath raises."""

from fhir_sandbox.core.errors import SandboxError


class FhirPathError(SandboxError):
    """An expression is wrong, or cannot be evaluated on this resource."""
