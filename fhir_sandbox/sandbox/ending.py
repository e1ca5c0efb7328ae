"""The end of an episode."""

from typing import get_args

from fhir_sandbox.core.episode import Ending, Outcome
from fhir_sandbox.core.lossless_json import Json, show
from fhir_sandbox.fhir.r4.outcome import FhirError


def read_ending(given: dict[str, Json]) -> Ending:
    """From the body of finish. Raises FhirError."""
    outcome, message = given.get("outcome"), given.get("message")
    if outcome is not None and outcome not in get_args(Outcome):
        raise FhirError(400, f"outcome must be {' or '.join(get_args(Outcome))}, not {show(outcome)}")
    if not isinstance(message, str | None):
        raise FhirError(400, f"message must be a string, not {show(message)}")
    return Ending("answer" in given, given.get("answer"), outcome or "done", message)
