"""Importing this registers the Gymnasium environment."""

from fhir_sandbox.core.errors import require_extra

require_extra("gym", "gymnasium", "fhir_sandbox.integrations.gym")

import gymnasium  # noqa: E402

gymnasium.register("FhirSandbox-v0", f"{__name__}.environment:Environment")
